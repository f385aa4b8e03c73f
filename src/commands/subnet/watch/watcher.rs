//! Looking at the subnet, and delivering what is news.

use std::rc::Rc;
use std::time::Duration;

use futures_util::future::join_all;
use jiff::Timestamp;

use super::delivery::DeliveryArgs;
use crate::commands::Context;
use crate::commands::provider::latest_statement;
use crate::commands::subnet::refresh::{RefreshArgs, is_users_mistake};
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::load::choice::SourceChoice;
use crate::load::{self, Sources, Wanted};
use crate::provider::Provider;
use crate::reports::audit::WantedFindings;
use crate::reports::snapshot::{self, Snapshot};
use crate::reports::statement::latest;
use crate::subnet::lookup::{WhichValidator, Who};
use crate::subnet::source::{Source, SourceState};
use crate::watch::alerts::{Subscription, Webhook};
use crate::watch::memory::Look;

pub struct Watcher<'a> {
    pub context: &'a Context<'a>,
    /// Whether the last delivery that was logged failed.
    pub is_undelivered: bool,
    pub interval: Duration,
    pub wanted: WantedFindings,
    sources: &'a Sources,
    provider: Option<Rc<Provider<'a>>>,
    miners: Vec<Who>,
    /// Looked up once, so that a UID's next holder is not taken for the user.
    hotkeys: Option<Vec<Hotkey>>,
    subscriptions: Vec<Subscription>,
    ping: Option<(Webhook, Duration)>,
}

impl<'a> Watcher<'a> {
    pub fn new(
        miners: Vec<Who>,
        args: &RefreshArgs,
        delivery: &DeliveryArgs,
        context: &'a Context<'a>,
    ) -> Result<Self> {
        let wanted = args.findings.wanted(context)?;
        let sources =
            context.choose_sources(args.sources.choice(context)?.with_hyperparameters())?;
        let scope = scope(&wanted, args.sources.chain, sources.choice());
        Ok(Self {
            subscriptions: delivery.subscriptions(&scope, context)?,
            ping: delivery.ping(context)?.zip(Some(context.timeout()?.value)),
            sources,
            provider: args.provider.pinned_provider(context)?.map(Rc::new),
            interval: args.interval(context),
            is_undelivered: false,
            hotkeys: None,
            context,
            wanted,
            miners,
        })
    }

    /// A watch that has somebody to tell outlasts an outage at its start, unless it `is_once`.
    pub async fn first_answer(&mut self, is_once: bool) -> Result<Look> {
        let mut refresh = self.look_first().await;
        let mut has_warned = false;

        loop {
            if let Some(mistake) = self.mistake_in(&refresh) {
                return Err(mistake);
            }
            let Err(error) = &refresh.outcome else {
                return Ok(refresh);
            };

            self.deliver_and_log(&refresh).await;
            if is_once || (self.subscriptions.is_empty() && self.ping.is_none()) {
                return Err(error.clone());
            }
            if !std::mem::replace(&mut has_warned, true) {
                let ui = self.context.ui;
                ui.warn(format_args!("{error}; trying until it answers"));
            }
            refresh = self.wait_and_look().await;
        }
    }

    /// A mistake of the user's, which ends a watch that has only begun.
    pub fn mistake_in(&self, refresh: &Look) -> Option<Error> {
        match &refresh.outcome {
            // A name that used to fit is no typo: that validator has gone, which is news.
            Ok(_) if self.subscriptions.iter().any(Subscription::has_history) => None,
            Ok(snapshot) => snapshot.mistake.clone(),
            Err(error) => is_users_mistake(error).then(|| error.clone()),
        }
    }

    pub async fn look_first(&mut self) -> Look {
        self.look(self.sources).await
    }

    pub async fn look_again(&mut self) -> Look {
        self.look(&self.sources.renewed()).await
    }

    pub async fn wait_and_look(&mut self) -> Look {
        tokio::time::sleep(self.interval).await;
        self.look_again().await
    }

    async fn look(&mut self, sources: &Sources) -> Look {
        let began_at = Timestamp::now();
        let provider = self.provider.clone();
        let (mut outcome, statement) = tokio::join!(
            Box::pin(self.load(sources)),
            latest_statement(provider.as_deref())
        );

        if let (Ok(snapshot), Some(look)) = (&mut outcome, &statement) {
            latest::note_gaps(look, &mut snapshot.gaps);
            snapshot.sources.provider = match look {
                Ok(_) => SourceState::Ok,
                Err(_) => SourceState::Unavailable,
            };
            snapshot.statement = look.as_ref().ok().map(|report| report.body.clone());
        }
        let choice = sources.choice();
        let asked = [
            choice.reads_api.then_some(Source::Api),
            choice.chain.as_ref().map(|_| Source::Chain),
        ];
        Look {
            began_at,
            sources: asked.into_iter().flatten().collect(),
            outcome,
            statement,
        }
    }

    async fn load(&mut self, sources: &Sources) -> Result<Snapshot> {
        if self.hotkeys.is_none() {
            self.hotkeys = Some(sources.miner_hotkeys(&self.miners).await?);
        }
        let hotkeys = self.hotkeys.as_deref().unwrap_or_default();

        let subnet = load::miners::with_own(sources, Wanted::snapshot(), hotkeys).await;
        let snapshot = snapshot::snapshot(&subnet, &self.wanted)?;
        sources.add_caveats(snapshot.gaps.clone());
        Ok(snapshot)
    }

    /// Returns a failure for each destination that has not had all its events, and for the ping.
    pub async fn deliver(&self, refresh: &Look) -> Vec<Error> {
        let now = self.context.now();
        let subscriptions = self.subscriptions.iter();
        let mut outcomes = join_all(subscriptions.map(|to| to.deliver(refresh, now))).await;
        // A ping says that all is watched, which is untrue while a named validator cannot be found.
        if let (Some((address, timeout)), Ok(snapshot)) = (&self.ping, &refresh.outcome)
            && !snapshot.gaps.lacks(&Subject::WantedValidators)
        {
            outcomes.push(address.ping(*timeout).await);
        }
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    /// Says on stderr when deliveries start to fail, and when they work again.
    pub async fn deliver_and_log(&mut self, refresh: &Look) {
        let failures = self.deliver(refresh).await;
        let ui = self.context.ui;

        if !self.is_undelivered {
            for error in &failures {
                ui.warn(format_args!("{error}; {}", error.next_step()));
            }
        } else if failures.is_empty() {
            ui.note("deliveries are working again");
        }
        self.is_undelivered = !failures.is_empty();
    }
}

/// What decides which findings a watch sees. Stored deliveries are found by it, so a change here
/// would have every open finding told again.
fn scope(wanted: &WantedFindings, has_chain_flag: bool, sources: &SourceChoice) -> String {
    let validators = wanted.validators.iter().map(|which| match which {
        WhichValidator::Exactly(Who::Uid(uid)) => format!("uid {uid}"),
        WhichValidator::Exactly(Who::Hotkey(hotkey)) => format!("hotkey {hotkey}"),
        WhichValidator::Named(name) => format!("name {}", name.to_lowercase()),
    });

    let mut lines: Vec<_> = validators.collect();
    lines.extend(wanted.ignored.iter().map(|kind| format!("ignore {kind}")));
    if let Some(chain) = &sources.chain {
        if has_chain_flag || !sources.reads_api {
            lines.push(format!("chain {}", chain.netuid));
        }
        let reader = chain.reader.as_ref().filter(|_| !sources.reads_api);
        lines.extend(reader.map(|reader| format!("network {}", reader.network)));
    }
    lines.sort();
    lines.dedup();
    lines.join("\n")
}
