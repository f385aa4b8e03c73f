use super::views::contest::under_contest;
use super::views::listings;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::seat::Leaderboard;
use crate::ui::{Page, ReplyView};

/// List miners by their last score, with their place in the queue
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet leaderboard"))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {}

fn prints() -> Prints {
    Prints::json::<Reply<Leaderboard>>()
        .with_contest()
        .sections("leaderboard=miners")
}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = async { sources.leaderboard().await.verbatim(sources).cloned() };
    context.show_report(under_contest(context, reply).await?)
}

impl ReplyView for Leaderboard {
    fn render(&self, page: &mut Page) {
        page.table(listings::leaderboard(&self.miners));
    }
}
