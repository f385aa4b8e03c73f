use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::views::contest::under_contest;
use super::views::tables;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ids::PackHash;
use crate::load;
use crate::schema::Prints;
use crate::subnet::seat::{Takeover, Takeovers};
use crate::subnet::{Extended, RowKeys};
use crate::ui::{Page, Table, View, cell};

/// List every takeover of the seat, and its pack
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet winners"))]
#[command(add = Prints::json::<Winners>().with_contest().sections("winners=takeovers"))]
#[command(arg = raw_flag())]
pub struct Args {}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
struct Winners {
    reply: Extended<Takeovers, WinningPack>,
    /// By epoch.
    #[serde(skip)]
    packs: HashMap<u64, PackHash>,
}

#[derive(Clone, Serialize, JsonSchema)]
struct WinningPack {
    /// The hash of the pack that took the seat.
    pack_hash: Option<PackHash>,
}

impl RowKeys for WinningPack {
    type Row = Takeover;
    const LIST: &str = "takeovers";
}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let winners = async {
        let (reply, packs) = match context.ui.is_raw() {
            true => (
                sources.takeovers().await.verbatim(sources)?.clone(),
                HashMap::new(),
            ),
            false => load::winners::with_packs(sources).await?,
        };
        let reply = Extended::new(reply, |row: &Takeover| WinningPack {
            pack_hash: row.epoch_id.and_then(|epoch| packs.get(&epoch).cloned()),
        });
        Ok(Winners { reply, packs })
    };
    context.show_report(under_contest(context, winners).await?)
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

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
