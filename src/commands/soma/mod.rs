//! `trajrl soma`: entering SOMA, subnet 114, and following its rounds.

mod key;
mod leaderboard;
mod rounds;
mod upload;

use url::Url;

use super::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::http::{self, Limit};
use crate::settings::{self, parse_http_url};
use crate::soma::page::Page;
use crate::soma::platform::Platform;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    servers: Servers,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Args)]
struct Servers {
    /// SOMA's platform [default: https://platform.thesoma.ai]
    #[arg(long, global = true, value_name = "URL", alias = "platform_url")]
    platform_url: Option<String>,
    /// SOMA's dashboard page [default: https://thesoma.ai/dashboard]
    #[arg(long, global = true, value_name = "URL")]
    dashboard_url: Option<String>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    Rounds(rounds::Args),
    Leaderboard(leaderboard::Args),
    Upload(upload::Args),
    /// Manage the OpenRouter key to which your evaluation runs are billed
    #[command(subcommand, after_help = examples!("trajrl soma key add"))]
    Key(key::Command),
}

pub async fn run(Args { servers, command }: Args, context: &Context<'_>) -> Result<Exit> {
    match command {
        Command::Rounds(_) => rounds::run(&servers, context).await,
        Command::Leaderboard(args) => leaderboard::run(args, &servers, context).await,
        Command::Upload(args) => upload::run(args, &servers, context).await,
        Command::Key(command) => key::run(command, &servers, context).await,
    }
}

impl Servers {
    fn platform<'a>(&self, context: &'a Context) -> Result<Platform<'a>> {
        context.require_live("SOMA's platform")?;
        Ok(Platform {
            http: context.http()?,
            base: context
                .settings
                .get(
                    &settings::SOMA_PLATFORM_URL,
                    self.platform_url.as_deref(),
                    parse_http_url,
                )?
                .value,
            signer: context
                .settings
                .optional(&settings::SOMA_SIGNER, None, str::parse)?
                .map(|signer| signer.value),
        })
    }

    /// The dashboard for a round, or for the one that it opens on.
    async fn page(&self, round: Option<u64>, context: &Context<'_>) -> Result<Page> {
        let flag = if context.global.demo {
            Some("https://demo.invalid/dashboard")
        } else {
            self.dashboard_url.as_deref()
        };
        let mut url: Url = context
            .settings
            .get(&settings::SOMA_DASHBOARD_URL, flag, parse_http_url)?
            .value;
        if let Some(round) = round {
            url.query_pairs_mut()
                .append_pair("comp", &round.to_string());
        }
        let mut response = context.http()?.get(&url, Limit::API_REPLY).await?;
        if !response.status.is_success() {
            return Err(
                Error::unavailable(format!("could not read {}", http::public(&url)))
                    .cause(response.complaint())
                    .hint("check --dashboard-url, or try again later"),
            );
        }
        let bytes = response.bytes()?;
        // The strict check is many times quicker than the lenient one.
        Ok(Page::new(&std::str::from_utf8(&bytes).map_or_else(
            |_| String::from_utf8_lossy(&bytes),
            Into::into,
        )))
    }
}
