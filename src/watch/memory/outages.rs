//! When a source that fails is worth waking someone for.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::subnet::source::Source;
use crate::watch::events::Event;

/// An outage is told at this many failures, and is over after this many good looks in a row. So a
/// source that flaps has one outage.
const LOOKS: u32 = 2;

/// How much of a source one look saw.
pub enum Sight {
    Whole,
    Partial(Error),
    None(Error),
}

/// A part that is lost for good must not hide the loss of the rest, so each source has two.
#[derive(Default, Serialize, Deserialize)]
pub struct Outages {
    total: BTreeMap<Source, Outage>,
    partial: BTreeMap<Source, Outage>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outage {
    /// The looks that have failed since it last stayed up, and when the first was.
    failures: u32,
    since: Option<Timestamp>,
    good_looks: u32,
}

pub enum Turn {
    Began,
    /// With when it began, if that is known.
    Ended(Option<Timestamp>),
}

impl Outage {
    /// One that has been told.
    pub fn told() -> Self {
        Self {
            failures: LOOKS,
            ..Self::default()
        }
    }

    pub fn learn(&mut self, has_failed: bool, at: Timestamp) -> Option<Turn> {
        if has_failed {
            self.since = self.since.or((self.failures == 0).then_some(at));
            self.failures = self.failures.saturating_add(1);
            self.good_looks = 0;
            return (self.failures == LOOKS).then_some(Turn::Began);
        }

        self.good_looks += 1;
        if self.good_looks < LOOKS {
            return None;
        }
        let past = std::mem::take(self);
        (past.failures >= LOOKS).then_some(Turn::Ended(past.since))
    }
}

impl Outages {
    pub fn note_told(&mut self, source: Source) {
        self.total.insert(source, Outage::told());
    }

    pub fn learn(&mut self, source: Source, sight: &Sight, at: Timestamp, events: &mut Vec<Event>) {
        let total = self.total.entry(source).or_default();
        let total = total.learn(matches!(sight, Sight::None(_)), at);
        let partial = self.partial.entry(source).or_default();
        let partial = match sight {
            Sight::None(_) => None,
            _ => partial.learn(matches!(sight, Sight::Partial(_)), at),
        };

        // If both end at one look, that is one piece of news.
        let end = [&total, &partial].into_iter().find_map(|turn| match turn {
            Some(Turn::Ended(since)) => Some(*since),
            _ => None,
        });
        events.extend(end.map(|since| Event::recovered(source.key(), since, at)));
        match (sight, total, partial) {
            (Sight::None(error), Some(Turn::Began), _) => {
                events.push(Event::outage(source, error, false))
            }
            (Sight::Partial(error), _, Some(Turn::Began)) => {
                events.push(Event::outage(source, error, true))
            }
            _ => {}
        }
    }
}
