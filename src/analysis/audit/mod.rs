//! Checking the server's consensus and the validators' conduct against the rules.

mod epochs;
pub mod quorum;
mod seat;
pub mod validators;

use jiff::Timestamp;
use serde::Serialize;

use super::competition::WinnerChange;
use crate::api::epochs::Epoch;
use crate::api::miners::Roster;
use crate::api::seat::Seat;
use crate::api::validators::Validator;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    SeatUidReassigned,
    ConsensusMismatch,
    QuorumMissed,
    IncompleteVote,
    WrongPackVote,
    BiasedValidator,
    StuckValidator,
    SilentValidator,
    WeightsOffSeat,
}

#[derive(Serialize)]
pub struct Finding {
    pub kind: Kind,
    pub epoch: Option<u64>,
    /// The validator that it is about; for a reassigned UID, the winner.
    pub hotkey: Option<String>,
    pub detail: String,
}

impl Finding {
    fn new(kind: Kind, epoch: Option<&Epoch>, hotkey: Option<&str>, detail: String) -> Self {
        Self {
            kind,
            epoch: epoch.map(Epoch::id),
            hotkey: hotkey.map(str::to_owned),
            detail,
        }
    }
}

pub struct Inputs<'a> {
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

#[derive(Serialize)]
pub struct Audit {
    pub first_epoch: Option<u64>,
    pub last_epoch: Option<u64>,
    pub epochs: usize,
    pub findings: Vec<Finding>,
    pub validators: Vec<validators::Conduct>,
    pub quorum: quorum::Headroom,
    pub notes: Vec<String>,
}

pub fn audit(inputs: &Inputs<'_>) -> Audit {
    let (mut findings, mut notes) = (Vec::new(), Vec::new());
    let sound = epochs::check(inputs, &mut findings);
    let validators = validators::judge(inputs, sound, &mut findings);
    seat::check(inputs, &mut findings, &mut notes);
    if inputs.epochs.len() < validators::LEAST_VOTES {
        notes.push(
            "So few epochs cannot show a validator's bias, and under 3 cannot show one that is stuck or silent."
                .to_owned(),
        );
    }
    findings.sort_by_key(|finding| (finding.kind, finding.epoch));
    Audit {
        first_epoch: inputs.epochs.first().map(Epoch::id),
        last_epoch: inputs.epochs.last().map(Epoch::id),
        epochs: inputs.epochs.len(),
        findings,
        validators,
        quorum: quorum::headroom(inputs),
        notes,
    }
}
