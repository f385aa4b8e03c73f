use jiff::Timestamp;
use serde_json::Value;

use super::views::{names, tables};
use crate::analysis::audit::quorum::Turnout;
use crate::analysis::votes::Names;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::challenge::{self, CurrentEpoch};
use crate::schema::Prints;
use crate::subnet::challenge::{ChallengeConfig, LiveVote};
use crate::ui::{Cell, Page, Table, View, cell};

/// Show the epoch in progress, and the votes so far
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet challenge"))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {}

fn prints() -> Prints {
    Prints::json::<CurrentEpoch>()
        .with_contest()
        .sections("votes=current_submissions epoch=current_epoch rules=config")
}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = async { sources.challenge_state().await.verbatim(sources) };
    let (subnet, reply) = load::subnet_with(sources, Wanted::challenge(), reply).await?;
    context.show_report(challenge::current_epoch(&subnet, reply.clone()))
}

impl View for CurrentEpoch {
    fn render(&self, page: &mut Page) {
        let state = &self.reply;
        match state.running() {
            Some(epoch) => {
                page.heading(format!("Epoch {}", Cell::from(epoch.id)));
                page.fields([
                    ("Challenger", (&epoch.challenger_hotkey).into()),
                    ("Pack", (&epoch.challenger_pack_hash).into()),
                    ("Spec", epoch.spec_number.into()),
                    (
                        "Progress",
                        tables::progress(state.progress(), self.is_stalled),
                    ),
                ]);
                page.gap();
                page.table(votes(&state.current_submissions, &self.names, page.now));
            }
            None if !self.is_believed => {
                page.line("The server does not say whether an epoch is in progress.")
            }
            None => page.line("No epoch is in progress."),
        }

        if let Some(known) = &self.turnout {
            turnout(page, known);
        }
        rules(page, &state.config);
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}

fn votes<'a>(votes: &'a [LiveVote], known: &Names, now: Timestamp) -> Table<'a, LiveVote> {
    Table::of(votes)
        .left("Validator", |vote| match &vote.validator_name {
            Some(name) => name.into(),
            None => names::validator(known, &vote.validator_hotkey),
        })
        .right("Score", |vote| cell::score(vote.challenger_score))
        .left("Qualified", |vote| cell::yes_no(vote.challenger_qualified))
        .right("Winner's score", |vote| cell::score(vote.winner_score))
        .optional()
        .right("Voted", |vote| cell::ago(vote.created_at, now))
        .or_say("No validator has voted yet.")
        .named("votes")
}

fn turnout(page: &mut Page, turnout: &Turnout) {
    let stake = turnout.share.map(|share| {
        format!(
            "{} of {} ({}), where quorum needs {}",
            cell::amount(turnout.voted_stake, 0),
            cell::amount(turnout.active_stake, 0),
            cell::percent(share),
            cell::percent(turnout.required),
        )
    });
    let awaited: Vec<_> = turnout.awaited.iter().map(|row| row.label()).collect();

    page.gap();
    page.fields([
        ("Stake voted", stake.into()),
        ("Yet to vote", awaited.join(", ").into()),
    ]);
}

fn rules(page: &mut Page, config: &ChallengeConfig) {
    let length = config
        .epoch_length_blocks
        .map(|blocks| format!("{blocks} blocks at most"));
    let cooldown = config
        .miner_cooldown_hours
        .map(|hours| format!("{hours} h"));

    page.heading("Rules");
    page.fields([
        ("Epoch length", length.into()),
        ("Quorum", cell::percent(config.quorum_fraction)),
        (
            "Winner's margin",
            cell::percent(config.winner_protection_margin),
        ),
        ("Cooldown", cooldown.into()),
    ]);
    if config.winner_protection_margin.is_some() {
        page.note(
            "The bar also depends on the seat's score and age; `trajrl target` shows the score to \
             beat.",
        );
    }
}
