use serde::Serialize;
use serde_json::Value;

use super::views::tables;
use crate::analysis::votes::Attempt;
use crate::api::epochs::{Epoch, EpochRow};
use crate::api::statuses::EpochOutcome;
use crate::api::validators::Validator;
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

#[derive(Serialize)]
#[serde(transparent)]
pub struct OneEpoch {
    reply: Value,
    #[serde(skip)]
    row: EpochRow,
    #[serde(skip)]
    attempt: Attempt,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.verbatim_api()?;
    // Only the table has validators' names.
    let names = async {
        if context.ui.is_json() {
            &[]
        } else {
            api.validators_if_available().await
        }
    };
    let (epoch, validators) = tokio::join!(api.epoch(args.id), names);
    context.show(&OneEpoch::of(&epoch?, validators)?)
}

impl OneEpoch {
    pub fn of(epoch: &Epoch, validators: &[Validator]) -> Result<Self> {
        Ok(Self {
            reply: epoch.reply()?,
            attempt: Attempt::of(epoch, validators),
            row: epoch.row.clone(),
        })
    }
}

impl View for OneEpoch {
    fn render(&self, page: &mut Page) {
        let attempt = &self.attempt;
        page.heading(format!("Epoch {}", attempt.epoch));
        page.fields([
            ("Challenger", (&self.row.challenger_hotkey).into()),
            ("Pack", (&attempt.pack_hash).into()),
            ("Spec", attempt.spec.into()),
            ("Score", cell::score(attempt.score)),
            ("Winner's score", cell::score(attempt.seat_score)),
            (
                "Outcome",
                tables::outcome_in_words(attempt.outcome.as_ref()),
            ),
            (
                "Ended",
                cell::moment(attempt.ended_at.filter(|_| self.row.has_ended()), page.now),
            ),
        ]);
        if attempt.outcome == Some(EpochOutcome::Taken) {
            let scores = attempt.score.zip(attempt.seat_score);
            tables::explain_lower_winners(page, scores.into_iter());
        }

        page.gap();
        page.table(tables::votes(&attempt.votes));
        page.gap();
        page.table(tables::scenario_scores(&attempt.scenarios));
    }
}
