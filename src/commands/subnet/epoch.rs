use std::mem;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::views::tables;
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::{Attempt, VoteRow};
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::epochs::{Epoch, EpochReply, EpochRow};
use crate::subnet::statuses::EpochOutcome;
use crate::subnet::validators::Validator;
use crate::ui::{Page, View, cell};

/// Show one epoch, with every vote
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet epoch 1067"))]
#[command(add = Prints::json::<OneEpoch>().sections("votes scenarios epoch"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Its number
    id: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct OneEpoch {
    #[serde(flatten)]
    reply: Reply<EpochReply>,
    /// What each validator made of the challenger's pack.
    votes: Vec<VoteRow>,
    /// The pack's score in each scenario, counting the votes as consensus does.
    scenarios: Vec<ScenarioScore>,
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
        let raw = epoch.reply()?.as_object_mut().map(mem::take);
        let mut attempt = Attempt::of(epoch, validators);
        Ok(Self {
            reply: Reply {
                raw: raw.unwrap_or_default(),
                data: EpochReply {},
            },
            votes: mem::take(&mut attempt.votes),
            scenarios: mem::take(&mut attempt.scenarios),
            attempt,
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
        page.table(tables::votes(&self.votes));
        page.gap();
        page.table(tables::scenario_scores(&self.scenarios));
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
