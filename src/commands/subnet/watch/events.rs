//! What changed between two snapshots.

use jiff::Timestamp;
use serde::Serialize;

use super::snapshot::Snapshot;
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::Identity;
use crate::api::seat::Seat;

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
pub struct Dated<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    at: Timestamp,
}

impl<'a> Event<'a> {
    pub fn at(self, at: Timestamp) -> Dated<'a> {
        Dated { event: self, at }
    }
}

pub fn between<'a>(before: &'a Snapshot, after: &'a Snapshot) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    if let Some((old, new)) = before.epochs.as_ref().zip(after.epochs.as_ref()) {
        let last_seen = old.first().map(|row| row.epoch);
        for row in new.iter().rev().filter(|row| Some(row.epoch) > last_seen) {
            events.push(Event::EpochEnded(row));
            events.extend(
                (row.outcome.as_deref() == Some("no_quorum")).then_some(Event::QuorumMissed(row)),
            );
        }
    }
    if let Some((old, new)) = before.target.as_ref().zip(after.target.as_ref()) {
        let (from, to) = (old.seat.as_ref(), new.seat.as_ref());
        let identify = |seat: &'a Seat| (&seat.hotkey, &seat.pack_hash);
        events.extend(
            (from.map(identify) != to.map(identify)).then_some(Event::SeatChanged { from, to }),
        );
        events.extend(
            old.spec
                .zip(new.spec)
                .filter(|(from, to)| from != to)
                .map(|(from, to)| Event::SpecChanged { from, to }),
        );
    }
    if let Some((old, new)) = before
        .silent_validators
        .as_ref()
        .zip(after.silent_validators.as_ref())
    {
        events.extend(
            new.iter()
                .filter(|row| old.iter().all(|known| known.hotkey != row.hotkey))
                .map(Event::ValidatorSilent),
        );
    }
    if let Some((old, new)) = before.hotkeys.as_ref().zip(after.hotkeys.as_ref()) {
        let state = |own: &'a Position| {
            (
                &own.submission.pack_hash,
                &own.submission.status,
                own.is_running,
                &own.later_submission,
            )
        };
        events.extend(
            old.iter()
                .zip(new)
                .filter(|(old, new)| state(old) != state(new))
                .map(|(_, new)| Event::SubmissionChanged(new)),
        );
    }
    events
}
