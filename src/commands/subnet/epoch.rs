use serde::Serialize;
use serde_json::Value;

use super::views::tables;
use crate::analysis::votes::Attempt;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::subnet::epochs::{Epoch, EpochRow};
use crate::subnet::statuses::EpochOutcome;
use crate::subnet::validators::Validator;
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
    let sources = context.sources()?;
    let epoch = async { sources.epochs().claim(args.id).await.verbatim(sources) };
    let (subnet, epoch) = load::subnet_with(sources, Wanted::validators(), epoch).await?;

    sources.add_caveats(subnet.gaps());
    context.show(&OneEpoch::of(&epoch, subnet.validators())?)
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
