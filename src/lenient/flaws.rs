//! A count of what was wrong with the values in a reply.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// A field that should have a value has none.
    Unknown,
    /// A value is there, but is not of its field's type.
    Unreadable,
    /// A row has no hotkey, and was left out.
    Anonymous,
    /// A row came again, and was left out.
    Repeated,
}

#[derive(Debug, Default)]
pub struct Flaws {
    current_field: &'static str,
    counts: BTreeMap<(Flaw, &'static str), usize>,
}

impl Flaws {
    /// Puts later flaws down to `field`. Returns the field before.
    pub(super) fn enter(&mut self, field: &'static str) -> &'static str {
        std::mem::replace(&mut self.current_field, field)
    }

    pub(super) fn note(&mut self, flaw: Flaw) {
        self.note_in(self.current_field, flaw);
    }

    pub fn note_in(&mut self, field: &'static str, flaw: Flaw) {
        *self.counts.entry((flaw, field)).or_default() += 1;
    }

    pub fn add(&mut self, other: &Self) {
        for (key, count) in &other.counts {
            *self.counts.entry(*key).or_default() += count;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Each flaw, its field, and how often it was met.
    pub fn iter(&self) -> impl Iterator<Item = (Flaw, &'static str, usize)> {
        self.counts
            .iter()
            .map(|(&(flaw, field), &count)| (flaw, field, count))
    }
}
