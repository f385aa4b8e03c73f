//! Why a pack won or lost, or why it never ran.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::audit::{AuditInputs, Finding, Focus};
use crate::analysis::contest::Contest;
use crate::analysis::evidence::Verdict;
use crate::analysis::explain::{self, ScenarioAccount, TestFailures};
use crate::analysis::losses::{self, Loss};
use crate::analysis::seat::{SeatHistory, are_different};
use crate::analysis::spending::{ModelCost, Spending};
use crate::analysis::votes::VoteRow;
use crate::analysis::{distrust, recount};
use crate::gaps::Gaps;
use crate::ids::{Hotkey, PackHash};
use crate::rules::consensus::QUORUM;
use crate::rules::queue::Stage;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::dossiers::{PackDossier, Scoring};
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::ValidatorLog;
use crate::subnet::meter::Meters;
use crate::subnet::miners::PackRecord;
use crate::subnet::statuses::{EpochOutcome, SubmissionStatus};

#[derive(Serialize, JsonSchema)]
pub struct Explanation {
    /// The hotkey of the miner who submitted the pack.
    pub hotkey: Hotkey,
    /// The miner's UID.
    pub uid: Option<u16>,
    /// The pack's hash.
    pub pack_hash: PackHash,
    /// The status of the submission, as the platform gives it.
    pub status: Option<SubmissionStatus>,
    /// The platform's reason for that status. Null if it gives none.
    pub reason: Option<String>,
    /// The epoch in which the pack was scored. Null if it has had none, or none was found.
    pub epoch: Option<u64>,
    /// How its epoch ended, or with no epoch, the same as `status`.
    pub outcome: Option<PackOutcome>,
    /// Why the pack won, lost or has not run, in a sentence.
    pub summary: String,
    /// The pack's consensus score, in points. With no epoch, the mean of any validators' scores.
    pub score: Option<f64>,
    /// The score that it had to beat to take the seat, in points.
    pub bar: Option<f64>,
    /// The score less the bar, in points: negative for a pack that fell short.
    pub gap: Option<f64>,
    /// The rule that set the bar, in words. Null if the bar or the seated winner is not known.
    pub rule: Option<String>,
    /// The UID of the miner who held the seat when the pack was scored.
    pub winner_uid: Option<u16>,
    /// The hotkey of the miner who held the seat when the pack was scored.
    pub winner_hotkey: Option<Hotkey>,
    /// What that winner scored in its own epoch, in points. Null if that is unknown, or was under
    /// another spec.
    pub winner_score: Option<f64>,
    /// Why points were missed, by cause. Specific faults come before failed tests, and among them
    /// the costliest comes first.
    pub causes: Vec<Loss>,
    /// Each validator's vote on the pack, highest score first.
    pub votes: Vec<VoteRow>,
    /// The audit's findings that cast doubt on these votes. Null if there could be no audit.
    pub distrusted: Option<Vec<Finding>>,
    /// What one run of the pack cost, in US dollars, as the mean over the validators.
    pub cost_usd: Option<f64>,
    /// What one run of the winner's pack cost in its own epoch, in US dollars, as the mean over the
    /// validators. Null if that is unknown, or was under another spec.
    pub winner_cost_usd: Option<f64>,
    /// What one run spent on each model, beside the winner's. This pack's costliest comes first.
    pub cost_by_model: Vec<ModelCost>,
    /// The pack's score in each scenario beside the winner's, most points lost first.
    pub scenarios: Vec<ScenarioAccount>,
    /// The score less the sum of the scenarios' scores, in points. Null if they add up, as is
    /// usual, or are unknown.
    pub unaccounted: Option<f64>,
    /// The tests that failed in the validators' logs, from the scenario that lost most points down.
    pub failed_tests: Vec<TestFailures>,
    /// How many validators' log archives were read and held results. A rejection's holds none.
    pub archives_read: usize,
    #[serde(skip)]
    pub is_waiting: bool,
}

/// Its epoch's outcome, or for a pack that has had none, its status.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum PackOutcome {
    /// How the pack's epoch ended.
    Ran(EpochOutcome),
    /// The status of a submission that has no known epoch.
    DidNotRun(SubmissionStatus),
}

pub fn explanation(subnet: &Subnet, pack: PackDossier) -> Report<Explanation> {
    let PackDossier {
        id,
        record,
        logs,
        scoring,
    } = pack;
    let mut with_results: Vec<_> = logs.iter().map(|log| &log.evaluation).collect();
    with_results.retain(|evaluation| !evaluation.episodes.is_empty());

    let votes = VoteRow::of_reports(&record.validators);
    let mut explanation = Explanation {
        uid: record.miner_uid.or(subnet.roster().uid(&id.hotkey)),
        status: record.eval_status.clone(),
        reason: record.eval_reason.clone(),
        epoch: None,
        outcome: record.eval_status.clone().map(PackOutcome::DidNotRun),
        summary: why_no_epoch(subnet, &id.hash, &record).to_owned(),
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

    let mut gaps = Gaps::default();
    if let Some(scoring) = scoring {
        add_scoring(subnet, scoring, &logs, &mut explanation, &mut gaps);
    }
    Report::of(subnet, explanation).and(gaps)
}

fn why_no_epoch(subnet: &Subnet, hash: &PackHash, record: &PackRecord) -> &'static str {
    let challenge = subnet.challenge();
    let is_v5 = !subnet.challenge.is_offered();

    let running = challenge.and_then(|state| state.running());
    if running.is_some_and(|epoch| epoch.challenger_pack_hash.as_ref() == Some(hash)) {
        if Contest::of(subnet).is_halted() {
            return "Its epoch has begun, and is long overdue.";
        }
        return "It is being scored now.";
    }

    match record.stage() {
        Stage::Failed => "The pack never ran: it failed the platform's checks.",
        Stage::Skipped => "The pack never ran: the platform discarded it.",
        Stage::Checking => "The pack has not run yet: it is waiting for the platform's checks.",
        Stage::Queued if challenge.is_none() && !is_v5 => {
            "The pack has no score yet: it is in the queue, or being scored now."
        }
        Stage::Queued => "The pack has not run yet: it is in the queue.",
        Stage::Exhausted => "Its epoch missed quorum, so it has no score.",
        _ if is_v5 => {
            "This server has no epochs: each validator scored it on its own, \
             and the score is their mean."
        }
        _ => "Its epoch could not be found, by its logs or among the recent ones.",
    }
}

fn add_scoring(
    subnet: &Subnet,
    scoring: Scoring,
    logs: &[ValidatorLog],
    explanation: &mut Explanation,
    gaps: &mut Gaps,
) {
    let epoch = &scoring.epoch;
    let validators = subnet.validators();
    let seats = SeatHistory::of(subnet);
    let winner = seats.defender(epoch);
    // Scores under another spec cannot be set beside these.
    let comparable = scoring
        .winners_epoch
        .filter(|other| !are_different(other.row.spec_number, epoch.row.spec_number));

    let own = recount::scenario_scores(epoch, validators);
    let winners = comparable
        .as_ref()
        .map(|other| recount::scenario_scores(other, validators));
    let score = epoch.row.consensus_score;
    let bar = seats.bar(epoch);
    let gap = score
        .zip(bar)
        .map(|(score, bar)| stats::round(score - bar.score));

    let mut meters_of = |epoch| Meters::read(epoch).or_note(gaps).unwrap_or_default();
    let meters = meters_of(epoch);
    let spending = Spending::of(epoch, &meters);
    let winners_spending = comparable.as_ref().map_or_else(Spending::default, |other| {
        Spending::of(other, &meters_of(other))
    });
    explanation.causes = losses::of_epoch(epoch, validators, &meters, logs);
    explanation.cost_usd = spending.total;
    explanation.winner_cost_usd = winners_spending.total;
    explanation.cost_by_model = spending.beside(&winners_spending);

    explanation.distrusted = scoring
        .neighbours
        .map(|epochs| distrusted_voters(subnet, epoch, &epochs));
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

/// The findings against those who voted in `epoch`, from an audit of the `epochs` around it.
fn distrusted_voters(subnet: &Subnet, epoch: &Epoch, epochs: &[Epoch]) -> Vec<Finding> {
    let inputs = AuditInputs {
        has_every_epoch: false,
        has_seat_history: false,
        focus: Focus::Past,
        contest: &Contest::default(),
        epochs,
        validators: subnet.validators(),
        roster: subnet.roster(),
        seat: None,
        changes: &[],
        chain: None,
        is_chain_on: false,
        quorum_fraction: QUORUM,
        now: subnet.now,
    };
    distrust::in_epoch(epoch, &inputs)
}

fn result_in_words(epoch: &Epoch, gap: Option<f64>, had_opponent: bool) -> String {
    use EpochOutcome::{Held, NoQuorum, Taken};

    match (epoch.row.outcome(), gap) {
        (Some(NoQuorum), _) => {
            "Its epoch missed quorum, so it has no score, and it will not be tried again."
                .to_owned()
        }
        (Some(Taken), Some(gap)) if gap > 0.0 && had_opponent => {
            format!("It took the seat, {gap:.3} above the bar.")
        }
        (Some(Taken), _) => "It took the seat.".to_owned(),
        _ if epoch.row.consensus_qualified == Some(false) => {
            "It lost: no more than half of the validators found it qualified.".to_owned()
        }
        (Some(Held), Some(gap)) if gap <= 0.0 => {
            format!(
                "It lost: it fell {:.3} short of the bar, the score needed to take the seat.",
                -gap
            )
        }
        (Some(Held), Some(_)) => {
            "It lost, though it was above the bar that trajrl calculates; the rule may have \
             changed."
                .to_owned()
        }
        (Some(Held), None) => "It did not take the seat.".to_owned(),
        _ => "The server does not say whether it took the seat.".to_owned(),
    }
}
