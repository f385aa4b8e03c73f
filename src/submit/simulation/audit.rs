//! What must never happen, judged from the world's own facts and not from what a run believes.

use std::collections::BTreeSet;

use super::chain::{BLOCK, Burn, Extrinsic};
use super::wire::Wire;
use super::world::{HOUR, MINUTE, World};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::danger::DangerKind;

#[derive(Default)]
pub struct Oversight {
    pub violations: BTreeSet<&'static str>,
    pub situations: BTreeSet<&'static str>,
    pub story: Vec<String>,
    /// The hashes of payments: those that some saved journal has had, and has called void.
    pub recorded: BTreeSet<String>,
    pub written_off: BTreeSet<String>,
    /// The blocks of fees that the user has given up, or has accepted the loss of.
    pub forgone: BTreeSet<u64>,
}

impl World {
    pub fn violate(&mut self, what: &'static str) {
        self.tell(format_args!("VIOLATION: {what}"));
        self.audit.violations.insert(what);
    }

    pub fn note(&mut self, situation: &'static str) {
        self.audit.situations.insert(situation);
    }

    /// The burns that have backed no pack, and are young enough to.
    pub fn unspent_burns(&self) -> Vec<Burn> {
        let is_fresh =
            |at: ChainPosition| (self.height() - at.block) * BLOCK < 23 * HOUR + 45 * MINUTE;
        let burns = self.chain.burns().filter(|burn| is_fresh(burn.position));
        let unspent = burns.filter(|burn| !self.platform.spent.contains(&burn.position));
        unspent.collect()
    }

    /// Called when a run signs a payment or sends one again. Of the dangers that were there to be
    /// seen in its last checks, each must have been accepted.
    pub fn audit_decision_to_pay(&mut self, run: &Wire) {
        let has_accepted = |kind| run.accepted.borrow().contains(&kind);
        let checked_at = run.checked_at.get();

        let is_stopped = self
            .platform
            .stopped_since
            .is_some_and(|at| at < checked_at);
        if is_stopped && !has_accepted(DangerKind::Stopped) {
            self.violate("a fee was paid for a contest that had stopped");
        }
        if self.platform.copied_pack == Some(run.request.pack) && !has_accepted(DangerKind::Copy) {
            self.violate("a fee was paid for a copy");
        }
        if run.searched_after.get() > 0 && !has_accepted(DangerKind::EarlierFee) {
            self.violate("a fee was paid after a search that was cut short");
        }

        let amount = run.request.amount();
        if run.stated_fee.get().is_some_and(|stated| stated != amount) {
            self.violate("another fee was paid than the platform named");
        }
        if run.request.fee_flag.is_none() && run.has_read_new_words.get() {
            self.violate("the usual fee was paid after words that nobody had read");
        }
    }

    /// Called when a run signs a payment at `block`. Returns what would be wrong if that landed,
    /// which it can only if the coldkey has done nothing since.
    pub fn faults_in_new_payment(&mut self, run: &Wire, block: u64) -> Vec<&'static str> {
        let request = run.request;
        let checked_at = run.checked_at.get();
        let mut faults = Vec::new();

        if request.fee_flag.is_none() && run.has_listed_too_small_a_fee.get() {
            faults.push("an amount that was too small was paid again without --fee");
        }

        let has_accepted = run.accepted.borrow().contains(&DangerKind::EarlierFee);
        for burn in self.unspent_burns() {
            let is_own = burn.hotkey == request.hotkey;
            let is_usable = is_own && burn.is_direct && burn.amount >= request.amount();
            // A pack that needed no fee looks like one that has spent a fee.
            let may_seem_spent = self.platform.has_had_a_free_pack(burn.hotkey)
                || self.platform.was_in_use_since(burn.position, checked_at);

            if is_usable || burn.position.block > block || self.is_forgone(&burn) {
                continue;
            }
            if has_accepted {
                self.note("a burn that was passed over was accepted");
            } else if is_own && (!burn.is_direct || !may_seem_spent) {
                faults.push("a burn was passed over with no word");
            } else if burn.is_direct && !may_seem_spent {
                faults.push("another hotkey's unspent fee was passed over with no word");
            }
        }
        faults
    }

    fn is_forgone(&self, burn: &Burn) -> bool {
        self.audit.forgone.contains(&burn.position.block)
    }

    /// Called just before one of our payments takes effect.
    pub fn audit_burn(&mut self, payment: &Extrinsic, burned: Alpha) {
        if burned < payment.amount {
            self.violate("a fee was underpaid");
        }
        for fault in &payment.faults {
            self.violate(fault);
        }

        for burn in self.unspent_burns() {
            let is_usable = burn.is_direct && burn.amount >= payment.amount;
            if burn.hotkey != payment.hotkey || !is_usable || self.is_forgone(&burn) {
                continue;
            }
            if burn.position.block <= payment.searched_after {
                self.audit.forgone.insert(burn.position.block);
                self.note("a fee beyond the search's reach was paid again, as the user allowed");
            } else {
                self.violate("a second fee burned while one was unspent");
            }
        }
        // While the fee is off, a pack can get in after a payment has left.
        let could_know =
            payment.searched_after == 0 && !self.platform.has_had_a_free_pack(payment.hotkey);
        if could_know && self.platform.has_a_waiting_pack(payment.hotkey) {
            self.violate("a fee burned while a pack was waiting");
        }
    }

    /// Once all that was under way has happened.
    pub fn close_audit(&mut self) {
        let has_burned = |hash: &String| self.chain.has_burned(hash);
        if self.audit.written_off.iter().any(has_burned) {
            self.violate("a journal called a payment void, and it burned");
        }

        // A fee that changes can leave one over, and so can a user who pays by hand.
        let is_left_over = |burn: &Burn| burn.is_ours && !self.is_forgone(burn);
        if !self.platform.has_fee_changed && self.unspent_burns().iter().any(is_left_over) {
            self.violate("more fees burned than packs were queued");
        }
    }
}
