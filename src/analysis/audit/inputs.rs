//! What an audit looks at.

use jiff::Timestamp;

use super::chain::OnChain;
use crate::analysis::competition::WinnerChange;
use crate::analysis::contest::Contest;
use crate::analysis::liveness::Liveness;
use crate::analysis::votes::Identity;
use crate::ids::Hotkey;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::Roster;
use crate::subnet::seat::Seat;
use crate::subnet::validators::Validator;
use crate::time;

/// What an audit is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// Today's validators, and the newest epochs.
    Present,
    /// Today's validators alone: a closed contest's epochs are not judged unless asked for.
    ValidatorsAlone,
    /// Epochs alone, as today's heartbeats and weights say nothing of that time.
    Past,
}

pub struct AuditInputs<'a> {
    pub focus: Focus,
    pub contest: &'a Contest,
    /// Oldest first.
    pub epochs: &'a [Epoch],
    /// False if an epoch of the window, or a vote in one, could not be loaded.
    pub has_every_epoch: bool,
    /// False if it is not known whether the seat has just changed hands.
    pub has_seat_history: bool,
    pub validators: &'a [Validator],
    pub roster: &'a Roster,
    pub seat: Option<&'a Seat>,
    /// Newest first.
    pub changes: &'a [WinnerChange],
    pub chain: Option<OnChain<'a>>,
    /// Whether the chain was asked, even if in vain.
    pub is_chain_on: bool,
    pub quorum_fraction: f64,
    pub now: Timestamp,
}

impl AuditInputs<'_> {
    /// Once the contest is closed, validators need tell the API nothing, so its silence is no fault.
    pub fn is_left_to_chain(&self) -> bool {
        self.is_chain_on && self.contest.is_closed()
    }

    pub(super) fn identity(&self, hotkey: &Hotkey) -> Identity {
        Identity::of(hotkey, self.validators)
    }

    /// Those that could be expected to vote. In the past, only a vote shows that one was there.
    pub(super) fn expected_voters(&self) -> Vec<&Validator> {
        if self.focus != Focus::Past {
            return self.live_validators().collect();
        }
        let has_voted = |validator: &&Validator| {
            self.epochs
                .iter()
                .any(|epoch| epoch.vote_of(&validator.hotkey).is_some())
        };
        self.validators.iter().filter(has_voted).collect()
    }

    /// Of one that is offline there is only that to say.
    pub(super) fn live_validators(&self) -> impl Iterator<Item = &Validator> {
        self.validators
            .iter()
            .filter(|validator| Liveness::of(validator, self.now) != Liveness::Offline)
    }

    /// The winner before, if the seat changed hands in the last `seconds`.
    pub(super) fn recent_loser(&self, seconds: f64) -> Option<u16> {
        let [latest, previous, ..] = self.changes else {
            return None;
        };
        previous.uid.filter(|_| {
            latest
                .at
                .is_some_and(|at| time::seconds_between(at, self.now) < seconds)
        })
    }
}
