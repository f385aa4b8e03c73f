//! What the local history holds, in the subnet's own types.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Sources;
use crate::error::Result;
use crate::gaps::WarningKind;
use crate::history::{EpochRecord, History, TakeoverRecord, VoteRecord};
use crate::http::PackedBody;
use crate::ids::Hotkey;
use crate::subnet::epochs::{Ballot, Epoch, EpochRow, ScenarioResults, Vote};
use crate::subnet::seat::Takeover;
use crate::subnet::statuses::{EpochOutcome, SubmissionStatus};

/// The history of the API in use: `None` if there is none, or why it cannot be opened.
pub type LocalHistory = Result<Option<Rc<History>>>;

impl Sources {
    /// Reads the local history. `None` if there is none. One that cannot be read is warned of, and the
    /// server is asked instead.
    pub fn read_history<T>(&self, read: impl FnOnce(&History) -> Result<T>) -> Option<T> {
        let outcome = match &self.history {
            Ok(history) => read(history.as_ref()?),
            Err(error) => Err(error.clone()),
        };
        if let Err(error) = &outcome {
            let message = format!("{error}; `trajrl history status` says what to do");
            self.warn(WarningKind::UnusableHistory, message);
        }
        outcome.ok()
    }

    pub fn has_local_history(&self) -> bool {
        matches!(self.history, Ok(Some(_)))
    }

    /// The `listed` takeovers, and after them the older ones that only the local history has.
    pub(super) fn with_forgotten_takeovers(&self, listed: &[Takeover]) -> Vec<Takeover> {
        let oldest = listed.iter().filter_map(|row| row.epoch_id).min();
        let older =
            self.read_history(|history| history.takeovers_before(oldest.unwrap_or(u64::MAX)));
        let older = older.into_iter().flatten().map(takeover_of);
        listed.iter().cloned().chain(older).collect()
    }
}

/// A miner's stored submissions, as rows of the API's list, newest first.
///
/// A pack that had an epoch is listed even if no sync saw its submission, and its epoch outranks a
/// status that was stored while it still waited.
pub(super) fn submissions_of(history: &History, miner: &Hotkey) -> Result<Vec<Value>> {
    let stored = history.submissions_of(miner)?;
    let parsed = stored
        .iter()
        .filter_map(|row| serde_json::from_str(row).ok());
    let mut rows: Vec<Value> = parsed.collect();

    for epoch in history.epochs_of(miner)? {
        let status = match epoch.outcome.as_deref().map(EpochOutcome::from) {
            Some(EpochOutcome::NoQuorum) => SubmissionStatus::Exhausted,
            _ => SubmissionStatus::Completed,
        };
        let Some(hash) = epoch.pack_hash else {
            continue;
        };

        match rows.iter_mut().find(|row| row["packHash"] == hash.as_str()) {
            Some(row) if row["evalStatus"] == SubmissionStatus::PendingEval.as_str() => {
                row["evalStatus"] = json!(status);
            }
            Some(_) => {}
            None => rows.push(json!({
                "minerHotkey": miner,
                "packHash": hash,
                "evalStatus": status,
                "evalReason": null,
                "submittedAt": null,
            })),
        }
    }
    Ok(rows)
}

fn takeover_of(record: TakeoverRecord) -> Takeover {
    Takeover {
        epoch_id: Some(record.epoch),
        winner_hotkey: record.winner,
        winner_uid: record.uid,
        winner_score: record.score,
        defeated_score: record.defeated_score,
        spec_number: record.spec,
        cumulative_emission: None,
        finalized_at: record.ended_at,
    }
}

/// An epoch without its reply and its scenarios' results, from a complete record.
pub(super) fn outline_of(record: EpochRecord) -> Epoch {
    let row = EpochRow {
        id: Some(record.id),
        status: None,
        outcome: record.outcome.as_deref().map(EpochOutcome::from),
        spec_number: record.spec,
        challenger_hotkey: record.challenger,
        challenger_pack_hash: record.pack_hash,
        consensus_score: record.score,
        consensus_qualified: record.qualified,
        winner_score: record.seat_score,
        start_block: None,
        end_block: None,
        created_at: record.started_at,
        finalized_at: record.ended_at,
    };
    Epoch {
        id: record.id,
        row,
        votes: record.votes.into_iter().map(vote_of).collect(),
        has_whole_votes: true,
        body: Arc::new(PackedBody::stored(Vec::new())),
    }
}

fn vote_of(record: VoteRecord) -> Vote {
    let ballot = Ballot {
        pack_hash: record.pack_hash,
        score: record.score,
        qualified: record.qualified,
        rejected: Some(record.rejected),
        rejection_detail: record.rejection,
        scenario_results: ScenarioResults::totals(record.scenario_count as usize, record.cost_usd),
    };
    Vote {
        validator_hotkey: record.validator,
        submitted_at: record.submitted_at,
        challenger: ballot,
    }
}
