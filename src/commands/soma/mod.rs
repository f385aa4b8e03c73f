//! `trajrl soma`: entering SOMA, subnet 114, and following its rounds.

mod key;
mod leaderboard;
mod rounds;
mod upload;

use super::{Context, Exit, examples};
use crate::error::Result;
use crate::settings::{SOMA_DASHBOARD_URL, SOMA_PLATFORM_URL, SOMA_SIGNER, parse_http_url};
use crate::soma::dashboard::SomaDashboard;
use crate::soma::platform::SomaPlatform;

const DEMO_DASHBOARD_URL: &str = "https://demo.invalid/dashboard";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    servers: ServerArgs,
    #[command(subcommand)]
    command: SomaCommand,
}

#[derive(clap::Args)]
struct ServerArgs {
    /// SOMA's platform [default: https://platform.thesoma.ai]
    #[arg(long, global = true, value_name = "URL", alias = "platform_url")]
    platform_url: Option<String>,
    /// SOMA's dashboard page [default: https://thesoma.ai/dashboard]
    #[arg(long, global = true, value_name = "URL")]
    dashboard_url: Option<String>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum SomaCommand {
    Rounds(rounds::Args),
    Leaderboard(leaderboard::Args),
    Upload(upload::Args),
    /// Manage the OpenRouter key to which your evaluation runs are billed
    #[command(subcommand, after_help = examples!("trajrl soma key add"))]
    Key(key::KeyCommand),
}

pub async fn run(Args { servers, command }: Args, context: &Context<'_>) -> Result<Exit> {
    match command {
        SomaCommand::Rounds(_) => rounds::run(&servers, context).await,
        SomaCommand::Leaderboard(args) => leaderboard::run(args, &servers, context).await,
        SomaCommand::Upload(args) => upload::run(args, &servers, context).await,
        SomaCommand::Key(command) => key::run(command, &servers, context).await,
    }
}

impl ServerArgs {
    fn platform<'a>(&self, context: &'a Context) -> Result<SomaPlatform<'a>> {
        context.require_live("SOMA's platform")?;
        let http = context.http()?;

        let settings = &context.settings;
        let base = settings.get(
            &SOMA_PLATFORM_URL,
            self.platform_url.as_deref(),
            parse_http_url,
        )?;
        let signer = settings.optional(&SOMA_SIGNER, None, str::parse)?;
        Ok(SomaPlatform {
            http,
            base: base.value,
            signer: signer.map(|signer| signer.value),
        })
    }

    fn dashboard<'a>(&self, context: &'a Context) -> Result<SomaDashboard<'a>> {
        let flag = if context.global.demo {
            Some(DEMO_DASHBOARD_URL)
        } else {
            self.dashboard_url.as_deref()
        };

        let url = context
            .settings
            .get(&SOMA_DASHBOARD_URL, flag, parse_http_url)?;
        Ok(SomaDashboard {
            http: context.http()?,
            url: url.value,
        })
    }
}
