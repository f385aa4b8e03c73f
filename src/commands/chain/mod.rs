//! `trajrl chain`: a subnet as the chain sees it.

mod changes;
mod commitments;
mod health;
mod metagraph;
mod settings;
pub mod view;
mod weights;

use super::{Context, Exit};
use crate::error::Result;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum ChainCommand {
    Commitments(commitments::Args),
    Metagraph(metagraph::Args),
    Weights(weights::Args),
    Settings(settings::Args),
    Changes(changes::Args),
    Health(health::Args),
}

impl ChainCommand {
    pub async fn run(self, context: &Context<'_>) -> Result<Exit> {
        let _busy = context.ui.busy("Asking the chain");
        match self {
            Self::Commitments(args) => commitments::run(args, context).await,
            Self::Metagraph(args) => metagraph::run(args, context).await,
            Self::Weights(args) => weights::run(args, context).await,
            Self::Settings(args) => settings::run(args, context).await,
            Self::Changes(args) => changes::run(args, context).await,
            Self::Health(args) => health::run(args, context).await,
        }
    }
}
