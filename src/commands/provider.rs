//! Where statements come from, and whom to trust for them.

use std::time::Duration;

use url::Url;

use super::Context;
use super::options::ChainArgs;
use super::sources;
use crate::error::{Error, Result};
use crate::gaps::{Gaps, WarningKind};
use crate::load::{self, Sources, Wanted};
use crate::provider::Provider;
use crate::reports::statement::following::{self, Following, Prescription};
use crate::reports::statement::latest::{self, StatementOutcome};
use crate::reports::{Report, statement};
use crate::settings::{self, Setting, SettingSource, parse_http_url};
use crate::statement::trust::{self, Trust};
use crate::subnet::source::SourceState;

/// The provider is not known to be live, so a report that can do without it hardly waits.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Statements")]
pub struct ProviderArgs {
    /// The site that signs statements [default: https://provider.trajrl.com, but none with a
    /// --base-url of your own]
    #[arg(long, value_name = "URL")]
    provider_url: Option<String>,
    /// The key that must have signed the statements; without this flag, no statement counts as
    /// valid
    #[arg(long, value_name = "HOTKEY")]
    master_hotkey: Option<String>,
    /// The key that must receive the emission that no miner earned
    #[arg(long, value_name = "HOTKEY")]
    owner_hotkey: Option<String>,
}

impl ProviderArgs {
    /// `None` for someone who reads another API and names no provider: the public one's
    /// statements are not about their subnet, and they may not want it contacted.
    pub fn url(&self, context: &Context) -> Result<Option<Setting<Url>>> {
        let flag = self.provider_url.as_deref();
        let url = context
            .settings
            .get(&settings::PROVIDER_URL, flag, parse_http_url)?;

        let is_wanted = context.is_usual_api()? || url.source != SettingSource::Default;
        Ok(is_wanted.then_some(url))
    }

    /// `netuid` is that flag's value, where the command has one.
    pub fn trust(&self, context: &Context, netuid: Option<&str>) -> Result<Trust> {
        let given = &context.settings;
        let master = self.master_hotkey.as_deref();
        let owner = self.owner_hotkey.as_deref();

        let netuid = given.get(&settings::STATEMENT_NETUID, netuid, settings::parse_netuid)?;
        let master = given.optional(&settings::MASTER_HOTKEY, master, str::parse)?;
        let owner = given.optional(&settings::OWNER_HOTKEY, owner, trust::parse_key)?;
        let team = given.optional(&settings::TEAM_KEYS, None, trust::parse_keys)?;
        let rails = given.get(&settings::PINNED_RAILS, None, trust::parse_rails)?;

        Ok(Trust {
            netuid: netuid.value,
            master: master.map(|setting| setting.value),
            owner: owner.map(|setting| setting.value),
            team: team.map(|setting| setting.value).unwrap_or_default(),
            rails: rails.value,
        })
    }

    /// A replay asks the provider that was recorded, if one was.
    pub fn provider<'a>(&self, context: &'a Context, trust: Trust) -> Result<Option<Provider<'a>>> {
        let http = context.http()?;
        if !context.is_live() {
            let url = http.recorded_provider();
            return Ok(url.map(|url| Provider::new(http, url, trust, None)));
        }

        let Some(Setting { value: url, .. }) = self.url(context)? else {
            return Ok(None);
        };
        http.record_provider(&url);
        let data_folder = context.settings.data_folder();
        Ok(Some(Provider::new(http, url, trust, data_folder)))
    }

    pub async fn add_statement_if_wanted<T>(&self, report: &mut Report<T>, context: &Context<'_>) {
        if report.wants_statement() {
            self.add_statement(report, context).await;
        }
    }

    /// A report that worked before statements existed must not fail for a setting of theirs.
    pub async fn add_statement<T>(&self, report: &mut Report<T>, context: &Context<'_>) {
        let trust = self.trust(context, None);
        match trust.and_then(|trust| self.provider(context, trust)) {
            Ok(Some(provider)) => {
                let latest = tokio::time::timeout(PATIENCE, latest_statement(Some(&provider)));
                match latest.await {
                    Ok(Some(Ok(latest))) => report.add_statement(latest),
                    _ => report.set_provider_state(SourceState::Unavailable),
                }
            }
            Ok(None) => {}
            Err(error) => {
                let message = format!("the latest statement was not asked for: {error}");
                report
                    .gaps
                    .add_warning(WarningKind::UnknownSetting, message);
            }
        }
    }

    /// For a monitor, which has nothing to say of statements until a signer is pinned.
    pub fn pinned_provider<'a>(&self, context: &'a Context) -> Result<Option<Provider<'a>>> {
        let master = self.master_hotkey.as_deref();
        if context
            .settings
            .lookup(&settings::MASTER_HOTKEY, master)?
            .is_none()
        {
            return Ok(None);
        }

        let provider = self.provider(context, self.trust(context, None)?)?;
        if provider.is_none() && context.is_live() {
            let advice = "statements are not followed: with this --base-url, give --provider-url";
            context.ui.warn(advice);
        }
        Ok(provider)
    }

    pub fn required_provider<'a>(
        &self,
        context: &'a Context,
        trust: Trust,
    ) -> Result<Provider<'a>> {
        match self.provider(context, trust)? {
            Some(provider) => Ok(provider),
            None if context.is_live() => Err(Error::usage(
                "with a --base-url of your own, there is no default provider of statements",
            )
            .hint("name one with --provider-url or TRAJRL_API")),
            None if context.global.offline => {
                Err(Error::unavailable("the local history has no statement")
                    .hint("run `trajrl history sync` with a provider"))
            }
            None => Err(Error::unavailable("the recording holds no statement")
                .hint("replay it with the command and flags that recorded it")),
        }
    }
}

/// The latest statement in brief, if there is a provider to ask.
pub async fn latest_statement(provider: Option<&Provider<'_>>) -> Option<StatementOutcome> {
    let provider = provider?;
    let check = async {
        let latest = provider.latest().await?;
        let recency = statement::recency(&latest, provider.now());
        let dossier = load::statements::served(provider, latest, None).await;
        statement::check_latest(dossier, &provider.trust, recency)
    };
    Some(Box::pin(check).await.map(latest::in_brief))
}

/// Which validators' weights on chain are those of the `recent` statements.
pub async fn followers(
    sources: &Sources,
    recent: &[Prescription],
    gaps: &mut Gaps,
) -> Result<Following> {
    let subnet = load::subnet(sources, Wanted::validators()).await;
    following::following(&subnet, recent, gaps)
}

/// The flags of `statement` and `statements`.
#[derive(clap::Args)]
pub struct StatementArgs {
    /// Say which validators' weights on chain follow the statements
    #[arg(long)]
    chain: bool,
    #[command(flatten)]
    pub provider: ProviderArgs,
    #[command(flatten)]
    node: ChainArgs,
}

impl StatementArgs {
    pub fn trust(&self, context: &Context) -> Result<Trust> {
        self.provider.trust(context, self.node.netuid_flag())
    }

    /// `None` without `--chain`.
    pub fn chain<'a>(&self, trust: &Trust, context: &'a Context) -> Result<Option<&'a Sources>> {
        let key = &settings::STATEMENT_NETWORK;
        let open = || sources::about_chain(&self.node, key, trust.netuid, true, context);
        self.chain.then(open).transpose()
    }
}
