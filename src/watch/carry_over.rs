//! Filling what a refresh lacks from the one before, and remembering how old that makes it.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::reports::snapshot::{Part, Snapshot};

impl Snapshot {
    /// Fills what failed to load with what `earlier` had, so that a gap blanks no pane.
    pub fn or_earlier(mut self, earlier: &Self) -> Self {
        if self.gaps.missing.is_empty() {
            return self;
        }

        let had_positions = earlier.hotkeys.is_some() && earlier.has_whole_positions();
        if had_positions && !self.has_whole_positions() {
            self.hotkeys = None;
        }
        // A halt must stay in sight, but that the contest was running says nothing of now.
        if self.contest.state.is_none() && earlier.contest.has_stopped() {
            self.contest = earlier.contest.clone();
        }

        let mut filler = Filler {
            earlier,
            stale: HashMap::new(),
        };
        filler.fill(Part::Epoch, &mut self.epoch, &earlier.epoch);
        filler.fill(Part::Target, &mut self.target, &earlier.target);
        filler.fill(Part::Hotkeys, &mut self.hotkeys, &earlier.hotkeys);
        filler.fill(
            Part::Leaderboard,
            &mut self.leaderboard,
            &earlier.leaderboard,
        );
        filler.fill(Part::Backing, &mut self.backing, &earlier.backing);
        filler.fill(
            Part::Submissions,
            &mut self.submissions,
            &earlier.submissions,
        );
        filler.fill(Part::Queue, &mut self.queue, &earlier.queue);
        filler.fill(Part::Epochs, &mut self.epochs, &earlier.epochs);
        filler.fill(Part::Validators, &mut self.validators, &earlier.validators);
        filler.fill(
            Part::Validators,
            &mut self.validator_states,
            &earlier.validator_states,
        );
        filler.fill(Part::Matrix, &mut self.matrix, &earlier.matrix);
        filler.fill(Part::Statement, &mut self.statement, &earlier.statement);
        filler.fill(Part::Audit, &mut self.audit, &earlier.audit);

        self.stale = filler.stale;
        self
    }
}

struct Filler<'a> {
    earlier: &'a Snapshot,
    stale: HashMap<Part, Timestamp>,
}

impl Filler<'_> {
    fn fill<T: Clone>(&mut self, part: Part, fresh: &mut Option<T>, old: &Option<T>) {
        if fresh.is_some() || old.is_none() {
            return;
        }

        fresh.clone_from(old);
        let since = self.earlier.stale.get(&part).unwrap_or(&self.earlier.at);
        self.stale.insert(part, *since);
    }
}
