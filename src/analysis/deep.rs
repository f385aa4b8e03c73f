//! A closer look at one of the top miners.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::Ranked;
use super::recount::ScenarioScore;
use super::votes::VoteRow;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::subnet::logs::LogEntry;
use crate::subnet::miners::{Miner, Submission};
use crate::subnet::statuses::SubmissionStatus;
use crate::subnet::validators::Validator;

/// How many of a pack's strongest and weakest scenarios are named.
const EXTREMES: usize = 3;

/// A closer look at one of the top miners, by its best pack.
#[derive(Serialize, JsonSchema)]
pub struct Drilldown {
    /// The miner's hotkey.
    pub hotkey: Hotkey,
    /// The miner's UID. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// Its best pack's place on the leaderboard, from 1.
    pub rank: usize,
    /// The hash of that pack.
    pub pack_hash: Option<PackHash>,
    /// That pack's score on the leaderboard, in points.
    pub score: f64,
    /// The number of the epoch that scored the pack. Null if the scores are not from epochs.
    pub epoch: Option<u64>,
    /// Each validator's vote on the pack, highest score first.
    pub validators: Vec<VoteRow>,
    /// The pack's best scenarios, at most three, highest score first.
    pub strongest: Vec<ScenarioScore>,
    /// The worst of its other scenarios, at most three, lowest score first.
    pub weakest: Vec<ScenarioScore>,
    /// The miner's recent submissions, in the API's order. Null if they could not be loaded.
    pub recent_submissions: Option<Vec<SubmissionRow>>,
    /// Logs that validators uploaded about that pack. Null if they could not be loaded.
    pub eval_logs: Option<Vec<LogEntry>>,
}

/// A pack that a miner submitted, and how far it has got.
#[derive(Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct SubmissionRow {
    /// The hash of the submitted pack.
    pub pack_hash: Option<PackHash>,
    /// The platform's status for the submission, such as `pending_eval`.
    pub status: Option<SubmissionStatus>,
    /// The platform's reason for that status. Null if it gives none.
    pub reason: Option<String>,
    /// When the pack was submitted.
    #[schemars(with = "Option<Time>")]
    pub submitted_at: Option<Timestamp>,
}

impl From<&Submission> for SubmissionRow {
    fn from(row: &Submission) -> Self {
        Self {
            pack_hash: row.pack_hash.clone(),
            status: row.eval_status.clone(),
            reason: row.eval_reason.clone(),
            submitted_at: row.submitted_at,
        }
    }
}

/// `verdicts` are every validator's, on every pack.
pub fn drilldown(
    hotkey: &Hotkey,
    entry: &Ranked,
    verdicts: &[Verdict<'_>],
    validators: &[Validator],
    miner: Option<&Miner>,
    eval_logs: Option<Vec<LogEntry>>,
) -> Drilldown {
    let is_own = |verdict: &Verdict<'_>| verdict.subject() == (entry.epoch, Some(hotkey));
    let own: Vec<_> = verdicts.iter().copied().filter(is_own).collect();
    // A report on one validator's scores has only its verdict. The miner's record has the others'.
    let votes = match miner {
        Some(miner) if entry.epoch.is_none() && miner.validators.len() > own.len() => {
            VoteRow::of_reports(&miner.validators)
        }
        _ => VoteRow::of_verdicts(&own, validators),
    };

    let mut strongest = entry.scenarios.clone();
    strongest.sort_by(|a, b| b.score.total_cmp(&a.score));
    let rest = strongest.split_off(strongest.len().div_ceil(2).min(EXTREMES));

    Drilldown {
        hotkey: hotkey.clone(),
        uid: entry.uid,
        rank: entry.rank,
        pack_hash: entry.pack_hash.clone(),
        score: entry.score,
        epoch: entry.epoch,
        validators: votes,
        strongest,
        weakest: rest.into_iter().rev().take(EXTREMES).collect(),
        recent_submissions: miner
            .map(|miner| miner.recent_submissions.iter().map(Into::into).collect()),
        eval_logs,
    }
}
