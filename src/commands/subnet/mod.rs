//! `trajrl subnet`: everything that reads the API.

mod analyze;
mod arguments;
mod download;
mod gather;
mod logs;
mod miner;
mod position;
mod scores;
mod status;
mod submissions;
mod tables;
mod validators;

use super::Context;
use crate::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Status(status::Args),
    Analyze(analyze::Args),
    Position(position::Args),
    Validators(validators::Args),
    Scores(scores::Args),
    Submissions(submissions::Args),
    Miner(miner::Args),
    Download(download::Args),
    Logs(logs::Args),
}

/// Whether `analyze` may ask which validator is meant.
#[derive(Clone, Copy, PartialEq)]
pub enum Picker {
    Offered,
    Never,
}

impl Command {
    pub async fn run(self, context: &Context<'_>, picker: Picker) -> Result<()> {
        let _busy = context.ui.busy("Asking the API");
        match self {
            Self::Status(args) => status::run(args, context).await,
            Self::Analyze(args) => analyze::run(args, context, picker).await,
            Self::Position(args) => position::run(args, context).await,
            Self::Validators(args) => validators::run(args, context).await,
            Self::Scores(args) => scores::run(args, context).await,
            Self::Submissions(args) => submissions::run(args, context).await,
            Self::Miner(args) => miner::run(args, context).await,
            Self::Download(args) => download::run(args, context).await,
            Self::Logs(args) => logs::run(args, context).await,
        }
    }
}
