//! Epochs, the seat and the spec.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::target::Target;
use crate::lenient::FromJson;
use crate::reports::snapshot::Snapshot;
use crate::subnet::seat::Seat;
use crate::subnet::statuses::EpochOutcome;
use crate::time::{self, MINUTE};
use crate::watch::events::Event;

/// A server that stays behind for this long has been reset, and is not merely serving an old copy.
const BEHIND_UNTIL_RESET: f64 = 15.0 * MINUTE;
/// More than a day's window holds.
const EPOCHS_REMEMBERED: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
pub struct KnownContest {
    /// The newest epoch to have ended.
    newest: Option<u64>,
    /// Since when looks have shown an earlier one.
    behind_since: Option<Timestamp>,
    /// No epoch up to this one is news.
    told_up_to: Option<u64>,
    /// Epochs can load out of order, so the later ones are listed.
    told_later: BTreeSet<u64>,
    seat: Option<KnownSeat>,
    spec: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct KnownSeat {
    /// As the API gave it; `None` for an empty seat.
    holder: Option<Value>,
}

impl KnownContest {
    /// Whether `snapshot` is of an earlier time than one before it, as from a stale cache.
    pub fn is_ahead_of(&mut self, snapshot: &Snapshot) -> bool {
        let epochs = self.newest.zip(snapshot.api().newest_ended_epoch);
        if epochs.is_none_or(|(known, shown)| shown >= known) {
            self.behind_since = None;
            return false;
        }

        let since = *self.behind_since.get_or_insert(snapshot.at);
        time::seconds_between(since, snapshot.at) < BEHIND_UNTIL_RESET
    }

    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        self.learn_epochs(snapshot, events);

        let Some(target) = &snapshot.api().target else {
            return;
        };
        self.learn_seat(target, events);
        if let Some(to) = target.spec
            && let Some(from) = self.spec.replace(to)
            && from != to
        {
            events.push(Event::spec_changed(from, to));
        }
    }

    fn learn_epochs(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let Some(newest) = snapshot.api().newest_ended_epoch else {
            return;
        };
        let before = self.newest.replace(newest);
        let was_reset = before.is_some_and(|known| newest < known);
        let Some(told_up_to) = self.told_up_to.filter(|_| !was_reset) else {
            self.told_up_to = Some(newest);
            self.told_later.clear();
            return;
        };

        for row in snapshot.api().epochs.iter().flatten().rev() {
            if row.epoch <= told_up_to || !self.told_later.insert(row.epoch) {
                continue;
            }
            events.push(Event::epoch_ended(row));
            if row.outcome == Some(EpochOutcome::NoQuorum) {
                events.push(Event::quorum_missed(row));
            }
        }

        while self.told_later.len() > EPOCHS_REMEMBERED {
            self.told_up_to = self.told_later.pop_first();
        }
    }

    fn learn_seat(&mut self, target: &Target, events: &mut Vec<Event>) {
        let new = target.seat.as_ref();
        if new.is_some_and(|seat| seat.hotkey.is_none()) {
            return;
        }

        let holder = new.map(|seat| json!(seat));
        let Some(known) = self.seat.replace(KnownSeat { holder }) else {
            return;
        };
        let old = known.holder.and_then(|seat| Seat::from_json(&seat).ok());
        if has_changed_hands(old.as_ref(), new) {
            events.push(Event::seat_changed(old.as_ref(), new));
        }
    }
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
