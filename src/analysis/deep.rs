//! A closer look at one of the top miners.

use jiff::Timestamp;
use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::{Ranked, ScenarioScore};
use super::votes::VoteRow;
use crate::api::logs::LogEntry;
use crate::api::miners::{Miner, Submission};
use crate::api::validators::Validator;

#[derive(Serialize)]
pub struct Drilldown {
    pub hotkey: String,
    pub uid: Option<u16>,
    pub rank: usize,
    pub pack_hash: Option<String>,
    pub score: f64,
    pub epoch: Option<u64>,
    pub validators: Vec<VoteRow>,
    pub strongest: Vec<ScenarioScore>,
    pub weakest: Vec<ScenarioScore>,
    /// `None` if they could not be loaded.
    pub recent_submissions: Option<Vec<SubmissionRow>>,
    /// Looked up for the top three only.
    pub eval_logs: Option<Vec<LogEntry>>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct SubmissionRow {
    pub pack_hash: Option<String>,
    pub status: Option<String>,
    pub reason: Option<String>,
    pub submitted_at: Option<Timestamp>,
}

impl From<&Submission> for SubmissionRow {
    fn from(row: &Submission) -> Self {
        let Submission {
            pack_hash,
            eval_status: status,
            eval_reason: reason,
            submitted_at,
            ..
        } = row.clone();
        Self {
            pack_hash,
            status,
            reason,
            submitted_at,
        }
    }
}

pub fn drilldown(
    entry: &Ranked,
    all: &[Verdict<'_>],
    validators: &[Validator],
    miner: Option<&Miner>,
    eval_logs: Option<Vec<LogEntry>>,
) -> Drilldown {
    let own: Vec<_> = all
        .iter()
        .filter(|verdict| verdict.subject() == (entry.epoch, &entry.hotkey))
        .copied()
        .collect();
    // A report on one validator's scores has only its verdict, and the miner's record has the others'.
    let reports = miner
        .map(|miner| &miner.validators)
        .filter(|reports| entry.epoch.is_none() && reports.len() > own.len());
    let mut strongest = entry.scenarios.clone();
    strongest.sort_by(|a, b| b.score.total_cmp(&a.score));
    let rest = strongest.split_off(strongest.len().div_ceil(2).min(3));
    Drilldown {
        hotkey: entry.hotkey.clone(),
        uid: entry.uid,
        rank: entry.rank,
        pack_hash: entry.pack_hash.clone(),
        score: entry.score,
        epoch: entry.epoch,
        validators: reports.map_or_else(
            || VoteRow::of_verdicts(&own, validators),
            |reports| VoteRow::of_reports(reports),
        ),
        strongest,
        weakest: rest.into_iter().rev().take(3).collect(),
        recent_submissions: miner
            .map(|miner| miner.recent_submissions.iter().map(Into::into).collect()),
        eval_logs,
    }
}
