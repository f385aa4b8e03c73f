use futures_util::future::join_all;
use serde::Serialize;

use super::arguments::PackSubject;
use super::{gather, tables};
use crate::analysis::evidence::Verdict;
use crate::analysis::explain::{self, Failure, ScenarioAccount};
use crate::analysis::seat::Contest;
use crate::analysis::votes::{VoteRow, label};
use crate::api::Api;
use crate::api::epochs::{Epoch, Outcome};
use crate::api::logs::{LogEntry, LogFilter};
use crate::api::lookup::PackId;
use crate::api::miners::PackRecord;
use crate::archive::evaluation::{self, Evaluation};
use crate::commands::{Context, Exit, examples};
use crate::error::{Absent, OrNone, Result};
use crate::rules::queue::Stage;
use crate::stats;
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

const FAILURES_SHOWN: usize = 12;

/// Explain why a pack won or lost
///
/// It sets the pack's scenarios beside the seated winner's, and gathers the tests that failed from every validator's
/// log. For a pack that never ran, it gives the reason.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet explain --uid 63", "trajrl subnet explain 4bf2aa2b04e2"))]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
}

#[derive(Default, Serialize)]
struct Explanation {
    hotkey: String,
    uid: Option<u16>,
    pack_hash: String,
    status: Option<String>,
    reason: Option<String>,
    epoch: Option<u64>,
    /// The epoch's, or for a pack that has had none, its status.
    outcome: Option<String>,
    summary: String,
    score: Option<f64>,
    bar: Option<f64>,
    /// The score less the bar: negative for a pack that fell short.
    gap: Option<f64>,
    rule: Option<String>,
    winner_uid: Option<u16>,
    winner_hotkey: Option<String>,
    votes: Vec<VoteRow>,
    scenarios: Vec<ScenarioAccount>,
    failed_tests: Vec<Failure>,
    archives_read: usize,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    // These are wanted later, and asking now saves round trips.
    let ahead = async {
        Ok(tokio::join!(
            gather::seat_history(api),
            api.validators(),
            api.leaderboard(),
            api.roster()
        ))
    };
    let (explanation, _) = tokio::try_join!(
        async { load(api, args.pack.resolve(api).await?).await },
        ahead
    )?;
    context.show_with_missing(&explanation)
}

async fn load(api: &Api, id: PackId) -> Result<Explanation> {
    let filter = LogFilter {
        miner: Some(&id.hotkey),
        pack_hash: Some(&id.hash),
        ..LogFilter::default()
    };
    let (record, logs) = tokio::join!(api.pack_record(&id.hotkey, &id.hash), api.logs(filter, 200));
    let logs = api
        .tolerate("the pack's logs", logs)
        .map(|reply| reply.data)
        .unwrap_or_default();
    let record = if logs.is_empty() {
        record?.data
    } else {
        api.tolerate("the pack's record", record)
            .map(|reply| reply.data)
            .unwrap_or_default()
    };
    let stage = Stage::of(record.eval_status.as_deref());
    let may_have_run = !logs.is_empty()
        || !(stage.is_waiting() || matches!(stage, Stage::Failed | Stage::Skipped));
    let epochs = async {
        if may_have_run {
            api.epochs_among(&id.hotkey, Some(&id.hash), &logs, 1).await
        } else {
            Ok(Vec::new())
        }
    };
    let (epochs, archives) = tokio::join!(epochs, archives(api, &logs));
    let (epochs, failed_tests, votes) = (
        epochs?,
        explain::failures(&archives),
        VoteRow::of_reports(&record.validators),
    );
    let explanation = Explanation {
        uid: record
            .miner_uid
            .or(api.roster_if_available().await.uid(&id.hotkey)),
        status: record.eval_status.clone(),
        reason: record.eval_reason.clone(),
        outcome: record.eval_status.clone(),
        summary: without_an_epoch(api, &id, &record).await,
        score: stats::mean(votes.iter().filter_map(|vote| vote.score)),
        votes,
        archives_read: archives.len(),
        failed_tests,
        hotkey: id.hotkey.clone(),
        pack_hash: id.hash.clone(),
        ..Explanation::default()
    };
    Ok(match epochs.first() {
        Some(epoch) => with_epoch(api, epoch, explanation).await,
        None => explanation,
    })
}

/// The newest archive of each validator, from the pack's last epoch.
async fn archives(api: &Api, logs: &[LogEntry]) -> Vec<Evaluation> {
    let epoch = logs.iter().map(LogEntry::epoch).max().flatten();
    let by_validator = stats::group(
        logs.iter()
            .filter(|log| log.epoch() == epoch)
            .map(|log| (&log.validator_hotkey, log)),
    );
    let read = async |(validator, logs): (&String, Vec<&LogEntry>)| {
        let newest = logs.into_iter().max_by_key(|log| log.created_at)?;
        api.tolerate(
            format!("the archive from {validator}"),
            api.archive(newest).await.and_then(evaluation::read),
        )
    };
    join_all(by_validator.into_iter().map(read))
        .await
        .into_iter()
        .flatten()
        .collect()
}

async fn without_an_epoch(api: &Api, id: &PackId, record: &PackRecord) -> String {
    let challenge = api.tolerate(
        "the epoch in progress",
        api.challenge().await.or_none(Absent::Endpoint),
    );
    let running = challenge.flatten().and_then(|state| state.running());
    match Stage::of(record.eval_status.as_deref()) {
        _ if running.is_some_and(|epoch| epoch.challenger_pack_hash.as_ref() == Some(&id.hash)) => {
            "It is being scored now."
        }
        Stage::Failed => "It never ran: it failed the platform's checks.",
        Stage::Skipped => "It never ran: the platform discarded it.",
        Stage::Checking => "It has not run yet: the platform has still to check it.",
        Stage::Queued if challenge.is_none() => "It has no score yet: it is in the queue, or being scored now.",
        Stage::Queued => "It has not run yet: it is in the queue.",
        Stage::Exhausted => "Its epoch missed quorum, so it has no score.",
        _ if matches!(challenge, Some(None)) => {
            "This server has no epochs: each validator scored it on its own, and the score is their mean."
        }
        _ => "Its epoch could not be found: no log names one, and it is not among the recent ones.",
    }
    .to_owned()
}

async fn with_epoch(api: &Api, epoch: &Epoch, explanation: Explanation) -> Explanation {
    let (row, seats) = (&epoch.epoch, gather::seat_history(api).await);
    let winner = if let Contest::Against(change) = seats.contest(epoch) {
        Some(change)
    } else {
        None
    };
    let winners_epoch = api.epochs(winner.map(|winner| winner.epoch)).await;
    let (bar, rule) = seats.bar(epoch).unzip();
    let gap = row
        .consensus_score
        .zip(bar)
        .map(|(score, bar)| stats::round(score - bar));
    let summary = match (row.outcome(), gap) {
        (Outcome::NoQuorum, _) => {
            "Its epoch missed quorum, so it has no score, and it gets no other epoch.".to_owned()
        }
        (Outcome::Taken, Some(gap)) if gap > 0.0 && winner.is_some() => {
            format!("It took the seat, {gap:.3} above the bar.")
        }
        (Outcome::Taken, _) => "It took the seat.".to_owned(),
        _ if row.consensus_qualified == Some(false) => {
            "It lost: no more than half of the validators found it qualified.".to_owned()
        }
        (Outcome::Held, Some(gap)) if gap <= 0.0 => {
            format!("It lost: it fell {:.3} short of the bar.", -gap)
        }
        (Outcome::Held, Some(_)) => {
            "It lost, though it was above the bar as we work it out; the rule may have changed."
                .to_owned()
        }
        _ => "It did not take the seat.".to_owned(),
    };
    Explanation {
        epoch: Some(epoch.id()),
        outcome: row.outcome.clone().or(row.status.clone()),
        summary,
        score: row.consensus_score,
        bar,
        gap,
        rule: rule
            .filter(|_| winner.is_some())
            .map(|rule| rule.describe()),
        winner_uid: winner.and_then(|winner| winner.uid),
        winner_hotkey: winner.map(|winner| winner.hotkey.clone()),
        votes: VoteRow::of_verdicts(&Verdict::all_of(epoch), api.validators_if_available().await),
        scenarios: explain::scenarios(epoch, winners_epoch.first(), &explanation.failed_tests),
        ..explanation
    }
}

impl View for Explanation {
    fn render(&self, page: &mut Page) {
        page.heading(format!(
            "Pack {} of {}",
            cell::hash(&self.pack_hash),
            label(self.uid, &self.hotkey)
        ));
        page.line(cell::styled(&self.summary, cell::BOLD));
        page.gap();
        page.fields([
            ("Status", cell::status(&self.status)),
            ("Reason", (&self.reason).into()),
            ("Epoch", self.epoch.into()),
            ("Score", cell::score(self.score)),
            ("Bar", cell::score(self.bar)),
            (
                "Against",
                self.winner_hotkey
                    .as_ref()
                    .map(|hotkey| label(self.winner_uid, hotkey))
                    .into(),
            ),
            ("Rule", cell::styled(&self.rule, cell::DIM)),
        ]);
        if !self.votes.is_empty() {
            page.gap();
            page.table(tables::votes(&self.votes));
        }
        if !self.scenarios.is_empty() {
            self.render_scenarios(page);
        }
        if self.archives_read > 0 {
            self.render_failures(page);
        } else if self.epoch.is_some() {
            page.gap();
            page.note(
                "No validator's log of it could be read, so the tests that failed are not known.",
            );
        }
    }
}

impl Explanation {
    fn render_scenarios(&self, page: &mut Page) {
        let has_winner = self.scenarios.iter().any(|row| row.winner_score.is_some());
        page.heading(format!(
            "Scenarios, by points lost to {}",
            if has_winner {
                "the winner"
            } else {
                "full marks"
            }
        ));
        let mut table = Table::of(&self.scenarios)
            .left("Scenario", |row| &row.name)
            .right("Lost", |row| {
                cell::decimal(row.points_lost, 2).styled_if(row.points_lost < 0.0, cell::GOOD)
            })
            .right("Own", |row| cell::decimal(row.score, 2))
            .right("Winner", |row| cell::decimal(row.winner_score, 2))
            .unless_empty();
        for vote in &self.votes {
            let score = |row: &ScenarioAccount| {
                cell::heat_percent(
                    row.votes
                        .get(&vote.validator.hotkey)
                        .and_then(|score| score.as_f64()),
                )
            };
            table = table
                .right(
                    format!("{:.4}", tables::column_name(&vote.validator)),
                    score,
                )
                .one_of_many();
        }
        page.table(table);
        page.note("Own and Winner are plain means of the votes; each validator's is out of 100.");
    }

    fn render_failures(&self, page: &mut Page) {
        page.heading(format!(
            "Failed tests, from {}",
            plural(self.archives_read, "log")
        ));
        for failure in self.failed_tests.iter().take(FAILURES_SHOWN) {
            let name = failure.name.rsplit("::").next().unwrap_or_default();
            page.line(format!(
                "{} of {}  {}: {name}",
                failure.count, self.archives_read, failure.scenario
            ));
            page.indented(8, cell::styled(&failure.message, cell::BAD));
        }
        match self.failed_tests.len() {
            0 => page.note("None."),
            count if count > FAILURES_SHOWN => page.note(format!(
                "and {} more; --json has all",
                count - FAILURES_SHOWN
            )),
            _ => {}
        }
    }
}
