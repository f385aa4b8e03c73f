//! Epochs, the seat and the spec.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::BEHIND_UNTIL_RESET;
use crate::analysis::target::Target;
use crate::lenient::FromJson;
use crate::reports::snapshot::Snapshot;
use crate::subnet::seat::Seat;
use crate::subnet::statuses::EpochOutcome;
use crate::time;
use crate::watch::events::Event;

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
    #[serde(default)]
    is_closed: bool,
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

    /// Whether the contest was closed when its state was last known, and `snapshot` lacks that.
    pub fn may_be_closed_unseen(&self, snapshot: &Snapshot) -> bool {
        self.is_closed && snapshot.api().contest.state.is_none()
    }

    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let contest = &snapshot.api().contest;
        self.is_closed = contest
            .state
            .map_or(self.is_closed, |_| contest.is_closed());
        self.learn_epochs(snapshot, events);

        let Some(target) = &snapshot.api().target else {
            return;
        };
        // The chain tells of the new payee, once the weights have followed.
        let seat = self.learn_seat(target);
        events.extend(seat.map(|event| event.echo_if(snapshot.chain.is_some())));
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

        // After a long absence, the oldest epochs have left the window.
        let rows = || snapshot.api().epochs.iter().flatten().rev();
        let next = self
            .told_later
            .last()
            .map_or(told_up_to, |last| told_up_to.max(*last))
            + 1;
        let mut passed_over = rows()
            .next()
            .map_or(0, |row| row.epoch.saturating_sub(next));
        for row in rows() {
            if row.epoch <= told_up_to || !self.told_later.insert(row.epoch) {
                continue;
            }
            events.push(Event::epoch_ended(row, std::mem::take(&mut passed_over)));
            if row.outcome == Some(EpochOutcome::NoQuorum) {
                events.push(Event::quorum_missed(row));
            }
        }

        while self.told_later.len() > EPOCHS_REMEMBERED {
            self.told_up_to = self.told_later.pop_first();
        }
    }

    fn learn_seat(&mut self, target: &Target) -> Option<Event> {
        let new = target.seat.as_ref();
        if new.is_some_and(|seat| seat.hotkey.is_none()) {
            return None;
        }

        let holder = new.map(|seat| json!(seat));
        let known = self.seat.replace(KnownSeat { holder })?;
        let old = known.holder.and_then(|seat| Seat::from_json(&seat).ok());
        has_changed_hands(old.as_ref(), new).then(|| Event::seat_changed(old.as_ref(), new))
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
