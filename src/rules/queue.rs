//! How a pack enters the queue, since 24 June 2026.

use jiff::Timestamp;

use crate::time;

/// From one stored submission of a hotkey to its next, even if the first fails.
const COOLDOWN_SECONDS: f64 = 1200.0;

/// How long after its block a fee receipt is accepted.
pub const RECEIPT_SECONDS: f64 = 24.0 * 3600.0;

/// How far a signed timestamp may be from the platform's clock.
pub const CLOCK_TOLERANCE_SECONDS: f64 = 300.0;

pub const MAX_REQUEST_BYTES: usize = 64 * 1024;

pub const COPYRIGHT_TERMS: &str =
    "By the subnet's terms, the copyright in a pack that earns a reward passes to trajrl.com.";

/// When a hotkey that made submissions at these times may make another.
pub fn cooldown_end(submitted: impl Iterator<Item = Timestamp>) -> Option<Timestamp> {
    submitted
        .max()
        .map(|last| time::shift(last, COOLDOWN_SECONDS))
}

/// Where a submission stands, from the API's open-ended status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The platform has yet to check it, and its receipt is not spent.
    Checking,
    /// It failed the checks. Its receipt is free again, and its hash is finished.
    Failed,
    /// It came while the hotkey had another pack waiting, and was discarded.
    Skipped,
    Queued,
    /// Its epoch missed quorum, and it gets no other.
    Exhausted,
    /// It reached the queue, and may have left it.
    Accepted,
    Unknown,
}

impl Stage {
    pub fn is_waiting(self) -> bool {
        matches!(self, Self::Checking | Self::Queued)
    }

    pub fn has_spent_its_receipt(self) -> bool {
        matches!(self, Self::Queued | Self::Exhausted | Self::Accepted)
    }

    /// Whether the pack will never be scored.
    pub fn is_dead(self) -> bool {
        matches!(self, Self::Failed | Self::Skipped | Self::Exhausted)
    }
}
