use crate::api::Reply;
use crate::api::seat::Takeovers;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, Table, View, cell};

/// List every takeover of the seat
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet winners"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    context.show(context.verbatim_api()?.takeovers().await?)
}

impl View for Reply<Takeovers> {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(&self.takeovers)
                .right("Epoch", |row| row.epoch_id)
                .right("Spec", |row| row.spec_number)
                .right("UID", |row| row.winner_uid)
                .left("Winner", |row| cell::hotkey(&row.winner_hotkey))
                .right("Score", |row| cell::score(row.winner_score))
                .right("Beat", |row| cell::score(row.defeated_score))
                .right("Alpha earned", |row| {
                    cell::amount(row.cumulative_emission, 1)
                })
                .optional()
                .right("When", |row| cell::ago(row.finalized_at, now))
                .optional()
                .or_say("Nobody has taken the seat yet."),
        );
    }
}
