use serde_json::Value;

use super::arguments::Subject;
use super::own;
use super::views::tables;
use crate::analysis::deep::SubmissionRow;
use crate::analysis::votes::{Attempt, VoteRow};
use crate::commands::output::raw_flag;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::miner::{self, Profile};
use crate::schema::Prints;
use crate::subnet::miners::Miner;
use crate::ui::{Link, Page, Table, View, cell};

/// Show one miner: its packs, its scores, and why any was refused
///
/// If you name no miner, it shows your own hotkey. No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet miner",
    "trajrl subnet miner --uid 63",
    "trajrl subnet miner 5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY",
))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    miner: Subject,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<Profile>().sections(
        "recent-epochs=recent_epochs votes=recent_epochs.votes \
         scenarios=recent_epochs.scenarios submissions=recentSubmissions validators \
         scenario-summary=scenarioSummary",
    )
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let who = match args.miner.who() {
        Some(who) => who,
        None => own::miner(&args.wallet, context).await?,
    };
    let (subnet, dossier) = load::miners::dossier(context.sources()?, who).await?;
    context.show_report(miner::profile(&subnet, dossier))
}

impl View for Profile {
    fn render(&self, page: &mut Page) {
        let miner = &self.reply.data;
        let now = page.now;
        let scored = self
            .recent_epochs
            .iter()
            .find_map(|attempt| Some((attempt.score?, attempt.epoch)));
        let has_reports = !miner.validators.is_empty() && self.recent_epochs.is_empty();
        let ban = miner.banned_until.map_or("yes".to_owned(), |until| {
            format!("until {}", cell::moment(until, now))
        });

        page.heading(format!("Miner {}", self.hotkey.label(miner.uid)));
        page.fields([
            (
                "Hotkey",
                miner.hotkey.as_ref().unwrap_or(&self.hotkey).into(),
            ),
            ("Coldkey", (&miner.ownerkey).into()),
            (
                "Seat",
                cell::mark(miner.is_winner == Some(true), "holds the seat", cell::GOOD),
            ),
            ("Active", cell::yes_no(miner.is_active)),
            (
                "Banned",
                cell::mark(miner.is_banned == Some(true), &ban, cell::BAD),
            ),
            ("Pack", (&miner.pack_hash).into()),
            ("Rank", miner.rank.into()),
            (
                "Last score",
                scored
                    .map(|(score, epoch)| format!("{score:.3} in epoch {epoch}"))
                    .into(),
            ),
            (
                "Score",
                cell::score(miner.score.filter(|_| scored.is_none())),
            ),
            (
                "Qualified",
                cell::yes_no(miner.qualified.filter(|_| has_reports)),
            ),
            (
                "Cost",
                cell::usd(miner.total_cost_usd.filter(|_| has_reports)),
            ),
            (
                "Confidence",
                miner.confidence.as_ref().filter(|_| has_reports).into(),
            ),
        ]);

        if has_reports {
            render_reports(page, miner);
        }
        render_attempts(page, &self.recent_epochs);

        page.heading("Recent submissions");
        let submissions: Vec<SubmissionRow> =
            miner.recent_submissions.iter().map(Into::into).collect();
        let table = tables::submissions(&submissions, now);
        page.table(table.opens(|row| Link::pack(&self.hotkey, &row.pack_hash)));

        if !miner.ban_record.failed_packs.is_empty() {
            page.heading("Failed packs");
            let failed = Table::of(&miner.ban_record.failed_packs)
                .left("Pack", |pack| cell::hash(&pack.pack_hash));
            page.table(failed.prose("Reason", |pack| &pack.reason));
        }
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}

fn render_reports(page: &mut Page, miner: &Miner) {
    page.heading("Validators");
    page.table(tables::votes(&VoteRow::of_reports(&miner.validators)).named("validators"));

    page.section("scenario-summary", "Scenarios");
    page.table(
        Table::of(&miner.scenario_summary)
            .left("Scenario", |row| &row.name)
            .right("Score", |row| cell::score(row.avg_score))
            .right("Cost", |row| cell::usd(row.avg_cost))
            .optional()
            .right("Qualified", |row| {
                Some(format!("{} of {}", row.qual_count?, row.validator_count?))
            }),
    );
}

fn render_attempts(page: &mut Page, attempts: &[Attempt]) {
    let now = page.now;
    let Some(latest) = attempts.first() else {
        return;
    };

    page.heading("Recent epochs");
    page.table(
        Table::of(attempts)
            .opens(|attempt| Link::epoch(attempt.epoch))
            .right("Epoch", |attempt| attempt.epoch)
            .right("Spec", |attempt| attempt.spec)
            .left("Pack", |attempt| cell::hash(&attempt.pack_hash))
            .right("Score", |attempt| cell::score(attempt.score))
            .right("Winner's", |attempt| cell::score(attempt.seat_score))
            .left("Seat", |attempt| tables::outcome(attempt.outcome.as_ref()))
            .right("Ended", |attempt| cell::ago(attempt.ended_at, now))
            .optional(),
    );

    page.heading(format!("Votes in epoch {}", latest.epoch));
    page.table(tables::votes(&latest.votes));
    if !latest.scenarios.is_empty() {
        page.heading(format!(
            "Scenarios in epoch {}, weakest first",
            latest.epoch
        ));
        page.table(tables::scenario_scores(&latest.scenarios));
    }
}
