use super::views::contest::UnderContest;
use crate::api::Reply;
use crate::api::seat::Leaderboard;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Cell, Page, Table, View, cell};

/// List miners by their last score, with their place in the queue
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet leaderboard"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.verbatim_api()?;
    let reply = async { api.leaderboard().await.cloned() };
    context.show(&UnderContest::load(context, reply).await?)
}

impl View for Reply<Leaderboard> {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.miners)
                .right("UID", |row| row.uid)
                .left("Miner", |row| cell::hotkey(&row.hotkey))
                .prose("Name", |row| &row.name)
                .optional()
                .right("Last score", |row| {
                    cell::score(row.last_score)
                        .styled_if(row.last_qualified == Some(false), cell::BAD)
                })
                .right("Epoch", |row| row.last_epoch_id)
                .right("Queue", |row| {
                    row.queue_position.map_or_else(cell::blank, Cell::from)
                })
                .left("Seat", |row| {
                    cell::mark(row.is_winner == Some(true), "holds it", cell::GOOD)
                })
                .or_say("No miner has been scored or queued."),
        );
    }
}
