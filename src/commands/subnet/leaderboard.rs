use super::views::contest::UnderContest;
use super::views::listings;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::subnet::Reply;
use crate::subnet::seat::Leaderboard;
use crate::ui::{Page, View};

/// List miners by their last score, with their place in the queue
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet leaderboard"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = async { sources.leaderboard().await.verbatim(sources).cloned() };
    context.show(&UnderContest::load(context, reply).await?)
}

impl View for Reply<Leaderboard> {
    fn render(&self, page: &mut Page) {
        page.table(listings::leaderboard(&self.miners));
    }
}
