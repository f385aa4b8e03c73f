//! Filling what a refresh lacks from the one before, and remembering how old that makes it.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::reports::snapshot::{ApiParts, Part, Snapshot};

impl Snapshot {
    /// Fills what failed to load with what `earlier` had, so that a gap blanks no pane.
    pub fn or_earlier(mut self, earlier: &Self) -> Self {
        if self.gaps.missing.is_empty() {
            return self;
        }

        let mut filler = Filler {
            earlier,
            stale: HashMap::new(),
        };
        filler.fill(Part::Chain, &mut self.chain, &earlier.chain);
        filler.fill(Part::Chain, &mut self.own_keys, &earlier.own_keys);
        filler.fill(Part::Backing, &mut self.backing, &earlier.backing);
        filler.fill(Part::Statement, &mut self.statement, &earlier.statement);
        filler.fill(Part::Audit, &mut self.audit, &earlier.audit);
        if let Some(old) = &earlier.api {
            filler.fill_api(self.api.get_or_insert_default(), old);
        }

        self.stale = filler.stale;
        self
    }
}

struct Filler<'a> {
    earlier: &'a Snapshot,
    stale: HashMap<Part, Timestamp>,
}

impl Filler<'_> {
    fn fill_api(&mut self, fresh: &mut ApiParts, old: &ApiParts) {
        if old.has_whole_positions && !fresh.has_whole_positions {
            fresh.hotkeys = None;
            fresh.has_whole_positions = true;
        }
        // A halt must stay in sight, but that the contest was running says nothing of now.
        if fresh.contest.state.is_none() && old.contest.has_stopped() {
            fresh.contest = old.contest.clone();
        }

        self.fill(Part::Epoch, &mut fresh.epoch, &old.epoch);
        self.fill(Part::Target, &mut fresh.target, &old.target);
        self.fill(Part::Hotkeys, &mut fresh.hotkeys, &old.hotkeys);
        self.fill(Part::Leaderboard, &mut fresh.leaderboard, &old.leaderboard);
        self.fill(Part::Submissions, &mut fresh.submissions, &old.submissions);
        self.fill(Part::Queue, &mut fresh.queue, &old.queue);
        self.fill(Part::Epochs, &mut fresh.epochs, &old.epochs);
        self.fill(Part::Validators, &mut fresh.validators, &old.validators);
        self.fill(
            Part::Validators,
            &mut fresh.validator_states,
            &old.validator_states,
        );
        self.fill(Part::Matrix, &mut fresh.matrix, &old.matrix);
    }

    fn fill<T: Clone>(&mut self, part: Part, fresh: &mut Option<T>, old: &Option<T>) {
        if fresh.is_some() || old.is_none() {
            return;
        }

        fresh.clone_from(old);
        let since = self.earlier.stale.get(&part).unwrap_or(&self.earlier.at);
        self.stale.insert(part, *since);
    }
}
