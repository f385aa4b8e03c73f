use serde::Serialize;

use super::tables;
use crate::analysis::votes::Attempt;
use crate::api::Reply;
use crate::api::epochs::Epoch;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, View, cell};

/// Show one epoch, with every vote
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet epoch 1067"))]
pub struct Args {
    /// Its number
    id: u64,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let names = async {
        Ok(if context.ui.is_json() {
            &[]
        } else {
            api.validators_if_available().await
        })
    };
    let (reply, validators) = tokio::try_join!(api.epoch(args.id), names)?;
    context.show(&Shown {
        attempt: Attempt::of(&reply, validators),
        reply,
    })
}

#[derive(Serialize)]
#[serde(transparent)]
struct Shown {
    reply: Reply<Epoch>,
    #[serde(skip)]
    attempt: Attempt,
}

impl View for Shown {
    fn render(&self, page: &mut Page) {
        let attempt = &self.attempt;
        page.heading(format!("Epoch {}", attempt.epoch));
        page.fields([
            ("Challenger", (&self.reply.epoch.challenger_hotkey).into()),
            ("Pack", (&attempt.pack_hash).into()),
            ("Spec", attempt.spec.into()),
            ("Score", cell::score(attempt.score)),
            ("Winner's", cell::score(attempt.seat_score)),
            ("Seat", cell::status(&attempt.outcome_words)),
            (
                "Ended",
                cell::moment(
                    attempt.ended_at.filter(|_| self.reply.epoch.has_ended()),
                    page.now,
                ),
            ),
        ]);
        page.gap();
        page.table(tables::votes(&attempt.votes));
        page.gap();
        page.table(tables::scenario_scores(&attempt.scenarios));
    }
}
