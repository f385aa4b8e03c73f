//! Submissions, in the queue and wherever else they are listed.

use jiff::Timestamp;

use super::miners::Submission;
use super::statuses::SubmissionStatus;
use crate::error::{Absent, Error, OrNone, Result};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{RowId, record};
use crate::subnet::Row;

record! {
    pub struct Queued one per (submission_id, pack_hash) {
        /// The submission's id: a number, unless the server sends other text.
        submission_id: Option<String> as RowId,
        /// The hotkey of the miner who submitted it.
        miner_hotkey: Option<Hotkey> = expected,
        /// That miner's UID.
        miner_uid: Option<u16>,
        /// The pack's hash.
        pack_hash: Option<PackHash> = expected,
        /// When the pack was submitted.
        submitted_at: Option<Timestamp>,
        /// Whether it could be picked now. False while its miner has an older pack in the queue.
        eligible_now: Option<bool>,
    }
}

impl Row for Queued {
    const LIST: &str = "queue";
    const MEANING: &str = "The packs that are waiting, in the order in which they will run.";
}

impl Submission {
    pub fn is_of(&self, pack_hash: &PackHash) -> bool {
        self.pack_hash.as_ref() == Some(pack_hash)
    }

    pub fn is_by(&self, hotkey: &Hotkey) -> bool {
        self.miner_hotkey.as_ref() == Some(hotkey)
    }
}

/// Submissions from every endpoint that lists any. None of them has all, and each words a status
/// its own way.
pub struct Listings {
    /// In pick order.
    pub queue: Vec<Queued>,
    /// A server of the v5 era has none.
    pub has_queue: bool,
    pub listed: Vec<Submission>,
    /// Why a miner's own record could not be read. Only that is sure to list a pack that is still
    /// being checked.
    pub gap: Option<Error>,
}

impl Listings {
    /// From the queue, the newest submissions, and some miners' own records.
    pub fn of(
        queue: Result<Vec<Queued>>,
        newest: Result<Vec<Submission>>,
        miners: Vec<Result<Vec<Submission>>>,
    ) -> Result<Self> {
        let mut listed = newest?;
        let mut gap = None;
        for recent in miners {
            match recent {
                Ok(rows) => listed.extend(rows),
                Err(error) => gap = gap.or(Some(error)),
            }
        }

        let queue = queue.or_none(Absent::Endpoint)?;
        Ok(Self {
            has_queue: queue.is_some(),
            queue: queue.unwrap_or_default(),
            listed,
            gap,
        })
    }

    /// A submission may come more than once, the most exact account first.
    pub fn rows(&self) -> impl Iterator<Item = Submission> {
        let queued = self.queue.iter().map(|row| Submission {
            id: row.submission_id.clone(),
            miner_hotkey: row.miner_hotkey.clone(),
            pack_hash: row.pack_hash.clone(),
            eval_status: Some(SubmissionStatus::PendingEval),
            eval_reason: None,
            submitted_at: row.submitted_at,
        });
        queued.chain(self.listed.iter().cloned())
    }

    /// One row for each of a miner's packs, newest first.
    pub fn of_miner(&self, hotkey: &Hotkey) -> Vec<Submission> {
        let mut seen = std::collections::HashSet::new();
        let mut rows: Vec<_> = self
            .rows()
            .filter(|row| row.is_by(hotkey) && seen.insert(row.pack_hash.clone()))
            .collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.submitted_at));
        rows
    }

    pub fn find(&self, hotkey: &Hotkey, hash: &PackHash) -> Option<Submission> {
        self.rows().find(|row| row.is_by(hotkey) && row.is_of(hash))
    }
}
