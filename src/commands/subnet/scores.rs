use serde_json::Value;

use super::arguments::ValidatorSubject;
use super::views::tables;
use super::window::WindowArgs;
use crate::analysis::votes;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::scores::{self, GivenScore, ScoredEpochs, Scores};
use crate::schema::Prints;
use crate::stats;
use crate::subnet::validators::ScoreEntry;
use crate::ui::{Page, Table, View, cell};

/// Show the scores that one validator gave
///
/// If you name no validator, it shows the first one listed. The server has kept no per-validator
/// scores since May 2026, so these are normally the validator's votes in recent epochs, which JSON
/// output has under `votes`.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet scores --uid 0",
    "trajrl subnet scores 5 --epochs 10",
))]
#[command(add = Prints::json::<Scores>().sections("scores=votes entries"))]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    validator: ValidatorSubject,
    #[command(flatten)]
    window: WindowArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let which = args.validator.which();
    let (subnet, hotkey, reply) =
        load::scores::given_by(sources, which.as_ref(), args.window.span()?).await?;

    context.show_report(scores::scores(&subnet, &hotkey, reply)?)
}

impl View for Scores {
    fn render(&self, page: &mut Page) {
        page.section("scores", format!("Scores from {}", self.validator.label()));
        match &self.from_epochs {
            Some(epochs) => render_votes(page, epochs, &self.votes),
            None => render_entries(page, &self.reply),
        }
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}

fn render_votes(page: &mut Page, epochs: &ScoredEpochs, votes: &[GivenScore]) {
    let Some(window) = &epochs.window else {
        return page.note("No epoch ended in this window; `trajrl status` says why.");
    };
    tables::describe_window(page, window);
    page.table(
        Table::of(votes)
            .right("Epoch", |vote| vote.epoch)
            .right("UID", |vote| vote.uid)
            .left("Miner", |vote| cell::hotkey(&vote.hotkey))
            .optional()
            .left("Pack", |vote| cell::hash(&vote.pack_hash))
            .right("Score", |vote| cell::score(vote.score))
            .right("Consensus", |vote| cell::score(vote.consensus_score))
            .right("Cost", |vote| cell::usd(vote.cost_usd))
            .optional()
            .prose("Verdict", |vote| {
                tables::verdict(vote.qualified, vote.rejection.as_deref())
            })
            .or_say("It cast no vote in this window. It may only be setting weights."),
    );
}

fn render_entries(page: &mut Page, entries: &[ScoreEntry]) {
    let now = page.now;
    let rejection = |entry: &ScoreEntry| {
        votes::rejection(
            entry.rejected,
            &entry.rejection_stage,
            &entry.rejection_detail,
        )
    };
    let score = |entry: &ScoreEntry| entry.score.filter(|_| rejection(entry).is_none());
    let mut entries: Vec<_> = entries.iter().collect();
    entries.sort_by(|a, b| stats::falling(score(a), score(b)));

    page.table(
        Table::of(entries)
            .right("UID", |entry| entry.uid)
            .left("Miner", |entry| cell::hotkey(&entry.miner_hotkey))
            .left("Pack", |entry| cell::hash(&entry.pack_hash))
            .right("Score", |entry| cell::score(score(entry)))
            .right("Cost", |entry| cell::usd(entry.cost_usd))
            .optional()
            .right("Weight", |entry| cell::decimal(entry.weight, 2))
            .optional()
            .right("Scored", |entry| cell::ago(entry.created_at, now))
            .optional()
            .prose("Verdict", |entry| {
                tables::verdict(entry.qualified, rejection(entry).as_deref())
            })
            .or_say("It has scored no miner in the last 24 hours."),
    );
}
