use super::views::contest::{self, UnderContest};
use super::views::tables;
use crate::api::Reply;
use crate::api::challenge::Challenge;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Cell, Page, Table, View, cell};

/// Show the epoch in progress, and the votes so far
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet challenge"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.verbatim_api()?;
    context.show(&UnderContest::load(context, api.challenge_verbatim()).await?)
}

impl View for UnderContest<&Reply<Challenge>> {
    fn render(&self, page: &mut Page) {
        contest::notice(page, &self.contest);

        let state = self.reply;
        let now = page.now;
        match state.running() {
            Some(epoch) => {
                page.heading(format!("Epoch {}", Cell::from(epoch.id)));
                page.fields([
                    ("Challenger", (&epoch.challenger_hotkey).into()),
                    ("Pack", (&epoch.challenger_pack_hash).into()),
                    ("Spec", epoch.spec_number.into()),
                    (
                        "Progress",
                        tables::progress(state.progress(), &self.contest),
                    ),
                ]);
                page.gap();
                page.table(
                    Table::of(&state.current_submissions)
                        .left("Validator", |vote| {
                            cell::named(&vote.validator_name, &vote.validator_hotkey)
                        })
                        .right("Score", |vote| cell::score(vote.challenger_score))
                        .left("Qualified", |vote| cell::yes_no(vote.challenger_qualified))
                        .right("Winner's", |vote| cell::score(vote.winner_score))
                        .optional()
                        .right("Voted", |vote| cell::ago(vote.created_at, now))
                        .or_say("No validator has voted yet."),
                );
            }
            None if state.is_doubtful() => {
                page.line("The reply does not show whether an epoch is in progress.")
            }
            None => page.line("No epoch is in progress."),
        }

        let config = &state.config;
        page.heading("Rules");
        page.fields([
            (
                "Epoch length",
                config
                    .epoch_length_blocks
                    .map(|blocks| format!("{blocks} blocks at most"))
                    .into(),
            ),
            ("Quorum", cell::percent(config.quorum_fraction)),
            (
                "Winner's margin",
                cell::percent(config.winner_protection_margin),
            ),
            (
                "Cooldown",
                config
                    .miner_cooldown_hours
                    .map(|hours| format!("{hours} h"))
                    .into(),
            ),
        ]);
    }
}
