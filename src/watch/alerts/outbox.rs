//! What one destination has been told, and has yet to be. `docs/formats.md` describes the file.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::failure::{Reason, Undelivered};
use crate::error::{Error, Result};
use crate::files::{Lock, MIB, StoredFormat};
use crate::time::{self, DAY};
use crate::watch::events::Event;
use crate::watch::memory::{Look, Memory};

const FORMAT: StoredFormat = StoredFormat {
    name: "the record of deliveries",
    version: 2,
    version_key: "version",
    // Far more than is ever kept, since a file that cannot be read stops all alerts.
    max_bytes: 256 * MIB,
    is_private: false,
    remedy: "delete it; an alert is then sent again for every open finding",
};
const MOST_PENDING: usize = 1000;
/// An event can hold a server's words, of any length.
const MOST_PENDING_BYTES: usize = 8 << 20;
const REFUSED_UNTIL_DROPPED: f64 = 7.0 * DAY;
/// An event that is turned down this often no longer holds up those behind it.
const REFUSALS_UNTIL_PASSED: u32 = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Outbox {
    version: u32,
    /// When the newest look that `memory` has taken in began.
    looked_at: Option<Timestamp>,
    /// The destination has asked to be left alone until then.
    retry_at: Option<Timestamp>,
    /// Oldest first.
    pending: Vec<PendingEvent>,
    memory: Memory,
}

#[derive(Serialize, Deserialize)]
struct PendingEvent {
    event: Value,
    refusals: u32,
}

/// The file of an outbox, which no other run has while this lasts.
pub struct OutboxFile {
    path: PathBuf,
    _lock: Lock,
}

/// Named by a hash, since `key` holds the destination's address.
pub fn path(data_folder: &Path, key: &str) -> PathBuf {
    let name = hex::encode(&Sha256::digest(key)[..16]);
    data_folder.join("alerts").join(name + ".json")
}

impl OutboxFile {
    /// `None` while another run has it.
    pub fn open(path: &Path) -> Result<Option<(Self, Outbox)>> {
        let Some(lock) = Lock::try_take(&path.with_extension("lock"))? else {
            return Ok(None);
        };

        let outbox = Outbox {
            version: FORMAT.version,
            ..FORMAT.read(path)?.unwrap_or_default()
        };
        let file = Self {
            path: path.to_owned(),
            _lock: lock,
        };
        Ok(Some((file, outbox)))
    }

    pub fn save(&self, outbox: &Outbox) -> Result<()> {
        FORMAT.write(&self.path, outbox)
    }
}

impl Outbox {
    /// Queues what is news in `look` and `is_wanted`. A slow run's look is passed over if a later
    /// run has got here first.
    pub fn learn(&mut self, look: &Look, is_wanted: impl Fn(&Event) -> bool, now: Timestamp) {
        // A time that has yet to come means only that the clock was put back.
        let is_later = |other: Timestamp| look.began_at < other && other <= Timestamp::now();
        if self.looked_at.is_some_and(is_later) {
            return;
        }

        self.looked_at = Some(look.began_at);
        for event in self.memory.learn(look).into_iter().filter(is_wanted) {
            let event = event.to_json(now);
            self.pending.push(PendingEvent { event, refusals: 0 });
        }
    }

    pub fn count_pending(&self) -> usize {
        self.pending.len()
    }

    /// Sends in order, as far as it can, and saves after each step. Returns the last failure to send.
    pub async fn send_pending(
        &mut self,
        send: impl AsyncFn(&Value) -> Result<(), Undelivered>,
        save: impl Fn(&Self) -> Result<()>,
    ) -> Result<Option<Error>> {
        if let Some(at) = self.retry_at.filter(|at| *at > Timestamp::now()) {
            let error = Error::unavailable(format!(
                "it asked for a pause until {}",
                time::to_minute(at)
            ));
            return Ok(Some(
                error.hint("the alerts will be sent at a later refresh"),
            ));
        }

        let mut last_failure = None;
        let mut place = 0;
        while let Some(pending) = self.pending.get(place) {
            let Err(failure) = send(&pending.event).await else {
                self.pending.remove(place);
                save(self)?;
                continue;
            };

            last_failure = Some(failure.error);
            let refused = match failure.reason {
                Reason::Failed => break,
                Reason::Refused => place..place + 1,
                Reason::Gone => place..self.pending.len(),
                Reason::Busy(pause) => {
                    let seconds = pause.as_secs_f64().min(DAY) + 1.0;
                    self.retry_at = Some(time::shift(Timestamp::now(), seconds));
                    0..0
                }
            };
            self.pending[refused]
                .iter_mut()
                .for_each(|it| it.refusals += 1);
            save(self)?;
            if failure.reason != Reason::Refused
                || self.pending[place].refusals <= REFUSALS_UNTIL_PASSED
            {
                break;
            }
            place += 1;
        }
        Ok(last_failure)
    }

    /// Keeps the file from growing for ever. Returns how many events were given up.
    pub fn trim(&mut self, now: Timestamp) -> usize {
        let pending = &mut self.pending;
        let count_before = pending.len();

        pending.retain(|pending| {
            let at = pending.event["at"].as_str().and_then(time::parse);
            let age = at.map_or(0.0, |at| time::seconds_between(at, now));
            pending.refusals == 0 || age < REFUSED_UNTIL_DROPPED
        });
        pending.drain(..pending.len() - count_newest_that_fit(pending));
        count_before - pending.len()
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
