//! Why a pack won or lost, or why it never ran.

use futures_util::future::join_all;
use serde::Serialize;

use super::{Report, contest, distrust, gather};
use crate::analysis::audit::Finding;
use crate::analysis::competition::WinnerChange;
use crate::analysis::evidence::Verdict;
use crate::analysis::explain::{self, ScenarioAccount, TestFailures};
use crate::analysis::losses::{self, Loss, ValidatorLog};
use crate::analysis::recount;
use crate::analysis::seat::{Opponent, SeatHistory, are_different};
use crate::analysis::spending::{ModelCost, Spending};
use crate::analysis::votes::VoteRow;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::logs::{LogEntry, LogFilter, PAGE};
use crate::api::lookup::{PackId, WhichPack};
use crate::api::miners::PackRecord;
use crate::api::statuses::{EpochOutcome, SubmissionStatus};
use crate::archive::evaluation;
use crate::error::{Absent, Result};
use crate::ids::{Hotkey, PackHash};
use crate::rules::queue::Stage;
use crate::stats;

#[derive(Serialize)]
pub struct Explanation {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub pack_hash: PackHash,
    pub status: Option<SubmissionStatus>,
    pub reason: Option<String>,
    pub epoch: Option<u64>,
    pub outcome: Option<PackOutcome>,
    pub summary: String,
    pub score: Option<f64>,
    pub bar: Option<f64>,
    /// The score less the bar: negative for a pack that fell short.
    pub gap: Option<f64>,
    pub rule: Option<String>,
    pub winner_uid: Option<u16>,
    pub winner_hotkey: Option<Hotkey>,
    /// What the winner scored in its own epoch, under the same spec.
    pub winner_score: Option<f64>,
    pub causes: Vec<Loss>,
    pub votes: Vec<VoteRow>,
    /// The audit's findings against those who voted. `None` if there could be no audit.
    pub distrusted: Option<Vec<Finding>>,
    /// Of one run, as the mean over the validators.
    pub cost_usd: Option<f64>,
    pub winner_cost_usd: Option<f64>,
    pub cost_by_model: Vec<ModelCost>,
    pub scenarios: Vec<ScenarioAccount>,
    /// What of the score its scenarios do not add up to. It is usually `None`.
    pub unaccounted: Option<f64>,
    /// Those of the scenarios that lost the most points first.
    pub failed_tests: Vec<TestFailures>,
    /// Those that hold results, which a rejection's does not.
    pub archives_read: usize,
    #[serde(skip)]
    pub is_waiting: bool,
}

/// Its epoch's outcome, or for a pack that has had none, its status.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PackOutcome {
    Ran(EpochOutcome),
    DidNotRun(SubmissionStatus),
}

/// The epoch in which a pack was scored, and what is known around it.
struct Scoring {
    epoch: Epoch,
    seats: SeatHistory,
    /// The one in which the seated winner was scored, if that was under the same spec.
    winners_epoch: Option<Epoch>,
    distrusted: Option<Vec<Finding>>,
}

pub async fn load(api: &Api, which: &WhichPack) -> Result<Report<Explanation>> {
    // All but the contest are wanted later, and asking now saves round trips.
    let ask_ahead = async {
        let (contest, ..) = tokio::join!(
            contest::load(api),
            gather::seat_history(api),
            api.validators(),
            api.leaderboard(),
            api.roster()
        );
        Ok(contest)
    };
    let (explanation, contest) = tokio::try_join!(explain(api, which), ask_ahead)?;
    Ok(Report::new(api, explanation).during(contest))
}

async fn explain(api: &Api, which: &WhichPack) -> Result<Explanation> {
    let id = api.pack_id(which).await?;
    let (record, logs) = record_and_logs(api, &id).await?;
    let (scoring, archives) = tokio::join!(scoring(api, &id, &record, &logs), archives(api, &logs));
    let scoring = scoring?;

    let mut with_results: Vec<_> = archives.iter().map(|log| &log.evaluation).collect();
    with_results.retain(|evaluation| !evaluation.episodes.is_empty());

    let votes = VoteRow::of_reports(&record.validators);
    let mut explanation = Explanation {
        uid: record
            .miner_uid
            .or(api.roster_if_available().await.uid(&id.hotkey)),
        status: record.eval_status.clone(),
        reason: record.eval_reason.clone(),
        epoch: None,
        outcome: record.eval_status.clone().map(PackOutcome::DidNotRun),
        summary: why_no_epoch(api, &id, &record).await.to_owned(),
        score: stats::mean(votes.iter().filter_map(|vote| vote.score)),
        bar: None,
        gap: None,
        rule: None,
        winner_uid: None,
        winner_hotkey: None,
        winner_score: None,
        causes: losses::of_logs(&with_results, None),
        votes,
        distrusted: None,
        cost_usd: None,
        winner_cost_usd: None,
        cost_by_model: Vec::new(),
        scenarios: Vec::new(),
        unaccounted: None,
        failed_tests: explain::failures(&with_results),
        archives_read: with_results.len(),
        is_waiting: matches!(record.stage(), Stage::Checking | Stage::Queued),
        hotkey: id.hotkey,
        pack_hash: id.hash,
    };
    if let Some(scoring) = scoring {
        add_scoring(api, scoring, &archives, &mut explanation).await;
    }
    Ok(explanation)
}

/// Either is enough to go on, as is its epoch.
async fn record_and_logs(api: &Api, id: &PackId) -> Result<(PackRecord, Vec<LogEntry>)> {
    let filter = LogFilter {
        miner: Some(&id.hotkey),
        pack_hash: Some(&id.hash),
        ..LogFilter::default()
    };
    let (record, logs) = tokio::join!(
        api.pack_record(&id.hotkey, &id.hash),
        api.logs_if_available("the pack's logs", filter, PAGE),
    );

    let record = record.map(|reply| reply.data);
    let logs = logs.unwrap_or_default();
    if logs.is_empty() && (record.is_ok() || !has_had_an_epoch(api, id).await) {
        return Ok((record?, logs));
    }
    let record = api.tolerate("the pack's record", record);
    Ok((record.unwrap_or_default(), logs))
}

async fn has_had_an_epoch(api: &Api, id: &PackId) -> bool {
    let epochs = Box::pin(gather::epochs_of_miner(
        api,
        &id.hotkey,
        Some(&id.hash),
        &[],
        1,
    ))
    .await;
    epochs.is_ok_and(|epochs| !epochs.is_empty())
}

/// `None` if it has had no epoch.
async fn scoring(
    api: &Api,
    id: &PackId,
    record: &PackRecord,
    logs: &[LogEntry],
) -> Result<Option<Scoring>> {
    let Some(epoch) = epoch_of(api, id, record, logs).await? else {
        return Ok(None);
    };
    let seats = gather::seat_history(api).await;
    let winners_id = opponent(&seats, &epoch).map(|winner| winner.epoch);
    let (mut winners, distrusted) =
        tokio::join!(api.epochs(winners_id), distrust::load(api, &epoch));

    let spec = epoch.row.spec_number;
    Ok(Some(Scoring {
        winners_epoch: winners.pop_if(|other| !are_different(other.row.spec_number, spec)),
        epoch,
        seats,
        distrusted,
    }))
}

fn opponent<'a>(seats: &'a SeatHistory, epoch: &Epoch) -> Option<&'a WinnerChange> {
    match seats.opponent(epoch) {
        Opponent::Winner(change) => Some(change),
        Opponent::EmptySeat | Opponent::Unknown => None,
    }
}

async fn epoch_of(
    api: &Api,
    id: &PackId,
    record: &PackRecord,
    logs: &[LogEntry],
) -> Result<Option<Epoch>> {
    let has_not_run = matches!(
        record.stage(),
        Stage::Checking | Stage::Queued | Stage::Failed | Stage::Skipped
    );
    if has_not_run && logs.is_empty() {
        return Ok(None);
    }
    let mut epochs = gather::epochs_of_miner(api, &id.hotkey, Some(&id.hash), logs, 1).await?;
    Ok(epochs.pop())
}

/// The newest archive of each validator, from the pack's last epoch.
async fn archives(api: &Api, logs: &[LogEntry]) -> Vec<ValidatorLog> {
    let last_epoch = logs.iter().filter_map(LogEntry::epoch).max();
    let of_epoch = logs.iter().filter(|log| log.epoch() == last_epoch);
    let by_validator = stats::group(of_epoch.map(|log| (&log.validator_hotkey, log)));
    let newest = by_validator
        .into_iter()
        .filter_map(|(_, logs)| logs.into_iter().max_by_key(|log| log.created_at));

    let read = async |log: &LogEntry| {
        let validator = log
            .validator_hotkey
            .as_ref()
            .map_or("a validator", Hotkey::as_str);
        let evaluation = api.archive(log).await.and_then(evaluation::read);
        Some(ValidatorLog {
            validator: log.validator_hotkey.clone(),
            evaluation: api.tolerate(format!("the archive from {validator}"), evaluation)?,
        })
    };
    join_all(newest.map(read))
        .await
        .into_iter()
        .flatten()
        .collect()
}

async fn why_no_epoch(api: &Api, id: &PackId, record: &PackRecord) -> &'static str {
    let challenge = api.challenge().await;
    let is_v5 = challenge
        .as_ref()
        .is_err_and(|error| error.is_absent(Absent::Endpoint));
    let challenge = gather::if_offered(api, "the epoch in progress", challenge);

    let running = challenge.and_then(|state| state.running());
    if running.is_some_and(|epoch| epoch.challenger_pack_hash.as_ref() == Some(&id.hash)) {
        if contest::load(api).await.is_halted() {
            return "Its epoch has begun, and is long overdue.";
        }
        return "It is being scored now.";
    }

    match record.stage() {
        Stage::Failed => "It never ran: it failed the platform's checks.",
        Stage::Skipped => "It never ran: the platform discarded it.",
        Stage::Checking => "It has not run yet: the platform has still to check it.",
        Stage::Queued if challenge.is_none() && !is_v5 => {
            "It has no score yet: it is in the queue, or being scored now."
        }
        Stage::Queued => "It has not run yet: it is in the queue.",
        Stage::Exhausted => "Its epoch missed quorum, so it has no score.",
        _ if is_v5 => {
            "This server has no epochs: each validator scored it on its own, \
             and the score is their mean."
        }
        _ => "Its epoch could not be found, by its logs or among the recent ones.",
    }
}

async fn add_scoring(
    api: &Api,
    scoring: Scoring,
    logs: &[ValidatorLog],
    explanation: &mut Explanation,
) {
    let Scoring {
        epoch,
        seats,
        winners_epoch: comparable,
        distrusted,
    } = scoring;
    let epoch = &epoch;
    let validators = api.validators_if_available().await;
    let winner = opponent(&seats, epoch);

    let own = recount::scenario_scores(epoch, validators);
    let winners = comparable
        .as_ref()
        .map(|other| recount::scenario_scores(other, validators));
    let score = epoch.row.consensus_score;
    let bar = seats.bar(epoch);
    let gap = score
        .zip(bar)
        .map(|(score, bar)| stats::round(score - bar.score));

    let meters = api.meters(epoch);
    let spending = Spending::of(epoch, &meters);
    let winners_spending = comparable.as_ref().map_or_else(Spending::default, |other| {
        Spending::of(other, &api.meters(other))
    });
    explanation.causes = losses::of_epoch(epoch, validators, &meters, logs);
    explanation.cost_usd = spending.total;
    explanation.winner_cost_usd = winners_spending.total;
    explanation.cost_by_model = spending.beside(&winners_spending);

    explanation.distrusted = distrusted;
    explanation.epoch = Some(epoch.id);
    explanation.outcome = epoch.row.outcome().cloned().map(PackOutcome::Ran);
    explanation.summary = result_in_words(epoch, gap, winner.is_some());
    explanation.score = score;
    explanation.bar = bar.map(|bar| bar.score);
    explanation.gap = gap;
    explanation.rule = winner.and(bar).map(|bar| bar.rule.describe());
    explanation.winner_uid = winner.and_then(|winner| winner.uid);
    explanation.winner_hotkey = winner.map(|winner| winner.hotkey.clone());
    explanation.winner_score = comparable.and_then(|other| other.row.consensus_score);
    explanation.votes = VoteRow::of_verdicts(&Verdict::all_of(epoch), validators);
    explanation.scenarios = explain::scenarios(
        epoch,
        &own,
        &winners.unwrap_or_default(),
        &explanation.failed_tests,
    );
    explanation.unaccounted = score.and_then(|score| recount::unaccounted(score, &own));
    explain::order_by_points_lost(&mut explanation.failed_tests, &explanation.scenarios);
}

fn result_in_words(epoch: &Epoch, gap: Option<f64>, had_opponent: bool) -> String {
    use EpochOutcome::{Held, NoQuorum, Taken};

    match (epoch.row.outcome(), gap) {
        (Some(NoQuorum), _) => {
            "Its epoch missed quorum, so it has no score, and it gets no other epoch.".to_owned()
        }
        (Some(Taken), Some(gap)) if gap > 0.0 && had_opponent => {
            format!("It took the seat, {gap:.3} above the bar.")
        }
        (Some(Taken), _) => "It took the seat.".to_owned(),
        _ if epoch.row.consensus_qualified == Some(false) => {
            "It lost: no more than half of the validators found it qualified.".to_owned()
        }
        (Some(Held), Some(gap)) if gap <= 0.0 => {
            format!("It lost: it fell {:.3} short of the bar.", -gap)
        }
        (Some(Held), Some(_)) => "It lost, though it was above the bar as we work it out; \
                                  the rule may have changed."
            .to_owned(),
        (Some(Held), None) => "It did not take the seat.".to_owned(),
        _ => "The server does not say whether it took the seat.".to_owned(),
    }
}
