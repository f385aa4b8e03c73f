//! `trajrl history`: the local database.

mod query;
mod status;
mod sync;

use super::{Context, Exit};
use crate::error::Result;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum HistoryCommand {
    Sync(sync::Args),
    Status(status::Args),
    Query(query::Args),
}

impl HistoryCommand {
    pub async fn run(self, context: &Context<'_>) -> Result<Exit> {
        match self {
            Self::Sync(args) => sync::run(args, context).await,
            Self::Status(args) => status::run(args, context),
            Self::Query(args) => query::run(args, context).await,
        }
    }
}
