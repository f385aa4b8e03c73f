//! What an audit looks at, and what it can find.

use jiff::Timestamp;
use serde::Serialize;

use crate::analysis::competition::WinnerChange;
use crate::api::epochs::Epoch;
use crate::api::miners::Roster;
use crate::api::seat::Seat;
use crate::api::validators::Validator;
use crate::ids::Hotkey;
use crate::lenient::open_enum;

pub struct AuditInputs<'a> {
    /// Oldest first.
    pub epochs: &'a [Epoch],
    pub validators: &'a [Validator],
    pub roster: &'a Roster,
    pub seat: Option<&'a Seat>,
    /// Newest first.
    pub changes: &'a [WinnerChange],
    pub quorum_fraction: f64,
    pub now: Timestamp,
}

open_enum! {
    /// In the order in which findings are listed.
    pub enum FindingKind {
        SeatUidReassigned = "seat_uid_reassigned",
        ConsensusMismatch = "consensus_mismatch",
        QuorumMissed = "quorum_missed",
        IncompleteVote = "incomplete_vote",
        WrongPackVote = "wrong_pack_vote",
        BiasedValidator = "biased_validator",
        StuckValidator = "stuck_validator",
        SilentValidator = "silent_validator",
        WeightsOffSeat = "weights_off_seat",
    }
}

#[derive(Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub epoch: Option<u64>,
    /// The validator that it is about; for a reassigned UID, the winner.
    pub hotkey: Option<Hotkey>,
    pub detail: String,
}

impl Finding {
    pub(super) fn new(kind: FindingKind, detail: String) -> Self {
        Self {
            kind,
            epoch: None,
            hotkey: None,
            detail,
        }
    }

    pub(super) fn in_epoch(self, epoch: &Epoch) -> Self {
        Self {
            epoch: Some(epoch.id),
            ..self
        }
    }

    pub(super) fn about(self, hotkey: &Hotkey) -> Self {
        Self {
            hotkey: Some(hotkey.clone()),
            ..self
        }
    }
}
