//! What must never happen, judged from the world's own facts and not from what a run believes.

use std::collections::BTreeSet;

use super::chain::{BLOCK, Extrinsic};
use super::world::{FEE, HOUR, MINUTE, World};
use crate::chain::Alpha;

#[derive(Default)]
pub struct Oversight {
    pub violations: BTreeSet<&'static str>,
    pub situations: BTreeSet<&'static str>,
    pub story: Vec<String>,
    /// The hashes of payments: those that some saved journal has had, and has called void.
    pub recorded: BTreeSet<String>,
    pub written_off: BTreeSet<String>,
    /// Fees that were paid again since the plan said that it could not see that far back.
    pub out_of_sight: BTreeSet<u64>,
}

impl World {
    pub fn violate(&mut self, what: &'static str) {
        self.tell(format_args!("VIOLATION: {what}"));
        self.audit.violations.insert(what);
    }

    pub fn note(&mut self, situation: &'static str) {
        self.audit.situations.insert(situation);
    }

    /// The blocks of the fees that could still back a pack.
    pub fn unspent_fees(&self) -> Vec<u64> {
        let is_fresh = |block: u64| (self.height() - block) * BLOCK < 23 * HOUR + 45 * MINUTE;
        let fees = self.chain.fees().filter(|&(block, _)| is_fresh(block));
        let unspent = fees.filter(|(_, position)| !self.platform.spent.contains(position));
        unspent.map(|(block, _)| block).collect()
    }

    /// Called just before one of our payments takes effect.
    pub fn audit_burn(&mut self, payment: &Extrinsic, burned: Alpha) {
        if burned < FEE {
            self.violate("a fee was underpaid");
        }

        for block in self.unspent_fees() {
            if block <= payment.searched_after {
                self.audit.out_of_sight.insert(block);
            } else {
                self.violate("a second fee burned while one was unspent");
            }
        }
        if self.platform.has_a_waiting_pack() && payment.searched_after == 0 {
            self.violate("a fee burned while a pack was waiting");
        }
    }

    /// Once all that was under way has happened.
    pub fn close_audit(&mut self) {
        let has_burned = |hash: &String| self.chain.has_burned(hash);
        if self.audit.written_off.iter().any(has_burned) {
            self.violate("a journal called a payment void, and it burned");
        }

        let excused = self.audit.out_of_sight.len();
        // The user may have paid by hand for a pack that they have not sent yet.
        let is_spare = |block: u64| self.chain.was_by_hand(block);
        let spare = self.unspent_fees().pop().is_some_and(is_spare);
        if self.chain.fees().count() > self.platform.spent.len() + excused + usize::from(spare) {
            self.violate("more fees burned than packs were queued");
        }
        if excused > 0 {
            self.note("a fee beyond a pruned node's reach was paid again");
        }
    }
}
