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

#[derive(Serialize, JsonSchema)]
pub struct Drilldown {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub rank: usize,
    pub pack_hash: Option<PackHash>,
    pub score: f64,
    pub epoch: Option<u64>,
    pub validators: Vec<VoteRow>,
    pub strongest: Vec<ScenarioScore>,
    pub weakest: Vec<ScenarioScore>,
    /// `None` if they could not be loaded, as are the logs.
    pub recent_submissions: Option<Vec<SubmissionRow>>,
    pub eval_logs: Option<Vec<LogEntry>>,
}

#[derive(Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct SubmissionRow {
    pub pack_hash: Option<PackHash>,
    pub status: Option<SubmissionStatus>,
    pub reason: Option<String>,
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
