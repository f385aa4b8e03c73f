//! `trajrl pack`: making and examining packs.

mod build;
mod check;
mod diff;
mod hash;
mod show;
pub mod upload;

use super::{Context, Exit};
use crate::error::Result;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum PackCommand {
    Build(build::Args),
    #[command(visible_alias = "validate")]
    Check(check::Args),
    Hash(hash::Args),
    Diff(diff::Args),
    Show(show::Args),
    Upload(upload::Args),
}

impl PackCommand {
    pub async fn run(self, context: &Context<'_>) -> Result<Exit> {
        match self {
            Self::Build(args) => build::run(args, context),
            Self::Check(args) => check::run(args, context).await,
            Self::Diff(args) => diff::run(args, context).await,
            Self::Show(args) => show::run(args, context).await,
            Self::Upload(args) => upload::run(args, context).await,
            Self::Hash(args) => hash::run(args, context),
        }
    }
}
