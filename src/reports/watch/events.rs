//! What changed between two snapshots.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::Serialize;

use super::snapshot::Snapshot;
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::Identity;
use crate::api::seat::Seat;
use crate::api::statuses::EpochOutcome;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event<'a> {
    Snapshot(&'a Snapshot),
    SeatChanged {
        from: Option<&'a Seat>,
        to: Option<&'a Seat>,
    },
    SpecChanged {
        from: u64,
        to: u64,
    },
    EpochEnded(&'a EpochSummary),
    QuorumMissed(&'a EpochSummary),
    ValidatorSilent(&'a Identity),
    SubmissionChanged(&'a Position),
    Outage {
        error: String,
    },
    Recovered,
}

#[derive(Serialize)]
pub struct DatedEvent<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    at: Timestamp,
}

impl<'a> Event<'a> {
    pub fn at(self, at: Timestamp) -> DatedEvent<'a> {
        DatedEvent { event: self, at }
    }
}

/// The epochs that have been told of. It outlasts a snapshot, since an epoch can be missing from
/// one, and neither its absence nor its return is news.
pub struct ToldEpochs {
    /// No epoch up to this one is news. It is `None` until a snapshot shows which is the newest.
    up_to: Option<u64>,
    later: BTreeSet<u64>,
}

impl ToldEpochs {
    pub fn as_of(first: &Snapshot) -> Self {
        Self {
            up_to: first.newest_ended_epoch,
            later: BTreeSet::new(),
        }
    }

    /// Oldest first.
    pub fn news<'a>(&mut self, snapshot: &'a Snapshot) -> Vec<Event<'a>> {
        let Some(up_to) = self.up_to else {
            self.up_to = snapshot.newest_ended_epoch;
            return Vec::new();
        };

        let mut events = Vec::new();
        for row in snapshot.epochs.iter().flatten().rev() {
            if row.epoch <= up_to || !self.later.insert(row.epoch) {
                continue;
            }
            events.push(Event::EpochEnded(row));
            if row.outcome == Some(EpochOutcome::NoQuorum) {
                events.push(Event::QuorumMissed(row));
            }
        }
        events
    }
}

/// Every change but the end of an epoch. A part that either snapshot lacks gives no event.
pub fn between<'a>(before: &'a Snapshot, after: &'a Snapshot) -> Vec<Event<'a>> {
    let mut events = Vec::new();

    if let (Some(old), Some(new)) = (&before.target, &after.target) {
        if has_changed_hands(old.seat.as_ref(), new.seat.as_ref()) {
            events.push(Event::SeatChanged {
                from: old.seat.as_ref(),
                to: new.seat.as_ref(),
            });
        }
        if let (Some(from), Some(to)) = (old.spec, new.spec)
            && from != to
        {
            events.push(Event::SpecChanged { from, to });
        }
    }

    if let (Some(old), Some(new)) = (&before.silent_validators, &after.silent_validators) {
        let is_new = |row: &&Identity| old.iter().all(|known| known.hotkey != row.hotkey);
        events.extend(new.iter().filter(is_new).map(Event::ValidatorSilent));
    }

    if let (Some(old), Some(new)) = (&before.hotkeys, &after.hotkeys) {
        for (old, new) in old.iter().zip(new) {
            if has_moved(old, new) {
                events.push(Event::SubmissionChanged(new));
            }
        }
    }
    events
}

fn has_changed_hands(old: Option<&Seat>, new: Option<&Seat>) -> bool {
    match (old, new) {
        (Some(old), Some(new)) => {
            are_known_to_differ(&old.hotkey, &new.hotkey)
                || are_known_to_differ(&old.pack_hash, &new.pack_hash)
        }
        _ => old.is_some() != new.is_some(),
    }
}

fn are_known_to_differ<T: PartialEq>(old: &Option<T>, new: &Option<T>) -> bool {
    old.is_some() && new.is_some() && old != new
}

fn has_moved(old: &Position, new: &Position) -> bool {
    old.submission.pack_hash != new.submission.pack_hash
        || old.submission.status != new.submission.status
        || old.is_running != new.is_running
        || old.later_submission != new.later_submission
}
