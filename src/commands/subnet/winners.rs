use std::collections::HashMap;

use serde::Serialize;

use super::views::tables;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ids::PackHash;
use crate::load;
use crate::subnet::Reply;
use crate::subnet::seat::Takeovers;
use crate::ui::{Page, Table, View, cell};

/// List every takeover of the seat, and its pack
///
/// The JSON is the API's reply, which names no pack; `trajrl epoch N` shows the pack of the
/// takeover in epoch N.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet winners"))]
pub struct Args {}

/// Its JSON is the server's reply, which names no pack.
#[derive(Serialize)]
#[serde(transparent)]
struct Winners {
    reply: Reply<Takeovers>,
    /// By epoch.
    #[serde(skip)]
    packs: HashMap<u64, PackHash>,
}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    if context.ui.is_json() {
        return context.show(&Winners {
            reply: sources.takeovers().await.verbatim(sources)?.clone(),
            packs: HashMap::new(),
        });
    }
    let (reply, packs) = load::winners::with_packs(sources).await?;
    context.show(&Winners { reply, packs })
}

impl View for Winners {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(&self.reply.takeovers)
                .right("Epoch", |row| row.epoch_id)
                .right("Spec", |row| row.spec_number)
                .right("UID", |row| row.winner_uid)
                .left("Winner", |row| cell::hotkey(&row.winner_hotkey))
                .left("Pack", |row| {
                    cell::hash(row.epoch_id.and_then(|epoch| self.packs.get(&epoch)))
                })
                .right("Score", |row| cell::score(row.winner_score))
                .right("Previous", |row| cell::score(row.defeated_score))
                .right("Alpha earned", |row| {
                    cell::amount(row.cumulative_emission, 1)
                })
                .optional()
                .right("When", |row| cell::ago(row.finalized_at, now))
                .optional()
                .or_say("Nobody has taken the seat yet."),
        );

        let takeovers = self.reply.takeovers.iter();
        let scores = takeovers.filter_map(|row| row.winner_score.zip(row.defeated_score));
        tables::explain_lower_winners(page, scores);
    }
}
