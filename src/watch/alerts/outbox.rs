//! What one destination has been told, and has yet to be. `docs/formats.md` describes the file.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files::{Lock, MIB, StoredFormat};
use crate::reports::snapshot::Snapshot;
use crate::reports::statement::latest::StatementOutcome;
use crate::time::{self, DAY};
use crate::watch::events::Event;
use crate::watch::memory::Memory;

const FORMAT: StoredFormat = StoredFormat {
    name: "the record of deliveries",
    version: 1,
    version_key: "version",
    // Far more than is ever kept, since a file that cannot be read stops all alerts.
    max_bytes: 256 * MIB,
    is_private: false,
    remedy: "delete it; every open finding is then told again",
};
const MOST_PENDING: usize = 1000;
/// An event can hold a server's words, of any length.
const MOST_PENDING_BYTES: usize = 8 << 20;
const REFUSED_UNTIL_DROPPED: f64 = 7.0 * DAY;

#[derive(Default, Serialize, Deserialize)]
struct StoredOutbox {
    version: u32,
    /// When the newest look that `memory` has taken in began.
    looked_at: Option<Timestamp>,
    pending: Vec<PendingEvent>,
    memory: Memory,
}

#[derive(Serialize, Deserialize)]
pub struct PendingEvent {
    pub event: Value,
    pub refusals: u32,
}

pub struct Outbox {
    path: PathBuf,
    stored: StoredOutbox,
    _lock: Lock,
}

/// Named by a hash, since `key` holds the destination's address.
pub fn path(data_folder: &Path, key: &str) -> PathBuf {
    let name = hex::encode(&Sha256::digest(key)[..16]);
    data_folder.join("alerts").join(name + ".json")
}

impl Outbox {
    /// `None` while another run has it.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        let Some(lock) = Lock::try_take(&path.with_extension("lock"))? else {
            return Ok(None);
        };

        let stored = FORMAT.read(path)?.unwrap_or_else(|| StoredOutbox {
            version: FORMAT.version,
            ..StoredOutbox::default()
        });
        Ok(Some(Self {
            path: path.to_owned(),
            stored,
            _lock: lock,
        }))
    }

    /// A slow run's look is passed over if a later run has got here first.
    pub fn learn(
        &mut self,
        began_at: Timestamp,
        look: Result<&Snapshot, &Error>,
        statement: Option<&StatementOutcome>,
    ) -> Vec<Event> {
        // A time that has yet to come means only that the clock was put back.
        let is_later = |other: Timestamp| began_at < other && other <= Timestamp::now();
        if self.stored.looked_at.is_some_and(is_later) {
            return Vec::new();
        }

        self.stored.looked_at = Some(began_at);
        self.stored.memory.learn(look, statement)
    }

    pub fn push(&mut self, event: Value) {
        self.pending().push(PendingEvent { event, refusals: 0 });
    }

    /// Oldest first.
    pub fn pending(&mut self) -> &mut Vec<PendingEvent> {
        &mut self.stored.pending
    }

    /// Keeps the file from growing for ever. Returns how many events were given up.
    pub fn trim(&mut self, now: Timestamp) -> usize {
        let pending = self.pending();
        let count_before = pending.len();

        pending.retain(|pending| {
            let at = pending.event["at"].as_str().and_then(time::parse);
            let age = at.map_or(0.0, |at| time::seconds_between(at, now));
            pending.refusals == 0 || age < REFUSED_UNTIL_DROPPED
        });
        pending.drain(..pending.len() - count_newest_that_fit(pending));
        count_before - pending.len()
    }

    pub fn save(&self) -> Result<()> {
        FORMAT.write(&self.path, &self.stored)
    }
}

/// The newest fits whatever its size, so that it is at least tried.
fn count_newest_that_fit(events: &[PendingEvent]) -> usize {
    let mut bytes = 0;
    for (count, pending) in events.iter().rev().enumerate() {
        bytes += pending.event.to_string().len();
        if count == MOST_PENDING || (count > 0 && bytes > MOST_PENDING_BYTES) {
            return count;
        }
    }
    events.len()
}
