//! What other fees say against paying a new one: burns that are no receipt for this pack, and the
//! fees of the user's other hotkeys.

use super::Payer;
use crate::chain::Alpha;
use crate::danger::{Danger, DangerKind};
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::submit::journal::{Journal, Payment};
use crate::submit::ports::{Ledger, Platform};
use crate::submit::receipts::FeeRecords;
use crate::subnet::miners::Submission;
use crate::time::{self, DAY};

/// A hotkey that has paid nothing for this long has nothing to tell of today's fee.
const RECENT_SECONDS: f64 = 7.0 * DAY;

/// Another hotkey of the user's. Its journal is read and added to, but never saved.
pub(super) struct OtherHotkey {
    journal: Journal,
    rows: Vec<Submission>,
}

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    /// Takes in the hotkeys that have paid from this machine lately, and the rest of the wallet's.
    pub(super) fn find_other_hotkeys(&mut self) {
        let since = time::shift(self.ports.clock.now(), -RECENT_SECONDS);
        for journal in self.ports.journals.others(&self.journal) {
            if journal.payments.iter().any(|it| it.signed_at > since) {
                let rows = Vec::new();
                self.others.push(OtherHotkey { journal, rows });
            }
        }
        for hotkey in &self.order.other_hotkeys {
            self.journal_of_other(hotkey.clone());
        }
    }

    pub(super) fn journal_of_other(&mut self, hotkey: Hotkey) -> &mut Journal {
        let mut others = self.others.iter();
        let known = others.position(|other| other.journal.hotkey == hotkey);
        let place = known.unwrap_or_else(|| {
            let journal = Journal::new(&self.ledger.genesis(), self.order.fee.netuid, hotkey);
            let rows = Vec::new();
            self.others.push(OtherHotkey { journal, rows });
            self.others.len() - 1
        });
        &mut self.others[place].journal
    }

    /// Asks the platform for the other hotkeys' submissions.
    pub(super) async fn learn_of_other_hotkeys(&mut self) -> Result<()> {
        if self.others.is_empty() {
            return Ok(());
        }

        let hotkeys = self.others.iter().map(|it| it.journal.hotkey.clone());
        let hotkeys: Vec<_> = hotkeys.collect();
        let listings = self.ports.platform.listings(&hotkeys).await;
        let listings = listings.map_err(|error| {
            error.context("cannot tell whether another hotkey's fee is spent, so no fee is paid")
        })?;
        for other in &mut self.others {
            other.rows = listings.of_miner(&other.journal.hotkey);
        }
        Ok(())
    }

    fn records_of_others(&self) -> impl Iterator<Item = FeeRecords<'_>> {
        self.others.iter().map(|other| FeeRecords {
            journal: &other.journal,
            rows: &other.rows,
            now: self.ports.clock.now(),
        })
    }

    /// Fails if the platform has found this amount too small, for any of the user's hotkeys, and
    /// `--fee` does not name it.
    pub(super) fn require_credible_amount(&self) -> Result<()> {
        let amount = self.order.fee.amount;
        for records in self.records_of_others().chain([self.records()]) {
            if let Some(reason) = records.doubt_about(amount)
                && !self.order.is_fee_from_flag
            {
                let hotkey = &records.journal.hotkey;
                return Err(Error::refused(format!(
                    "{amount} alpha may be too small a fee, since a pack of {hotkey} failed \
                     because of its fee"
                ))
                .cause(reason)
                .hint("find out the platform's fee, and give it as --fee ALPHA"));
            }
        }
        Ok(())
    }

    /// Each reason to doubt that a new fee is needed.
    pub(super) fn earlier_fee_dangers(&self) -> Vec<Danger> {
        let is_given_up = |payment: &Payment| {
            let position = payment.position();
            position.is_some_and(|position| self.order.pay_again.contains(&position))
        };
        let mut dangers = self.search_dangers.clone();

        let fee = self.order.fee.amount;
        for payment in self.records().unspent() {
            if let Some((position, burned)) = payment.receipt()
                && burned < fee
                && !is_given_up(payment)
            {
                dangers.push(Danger::new(
                    DangerKind::EarlierFee,
                    format!(
                        "the burn of {burned} alpha at {position} is unspent, but was not used, \
                         as it is less than the fee of {fee}"
                    ),
                    format!("if the platform's fee is no more than that, give --fee {burned}"),
                ));
            }
        }

        for records in self.records_of_others() {
            let unspent = records.unspent().into_iter();
            let unspent = unspent.filter(|payment| !is_given_up(payment));
            dangers.extend(unspent.map(|it| self.unspent_by(&records.journal.hotkey, it)));
        }
        dangers
    }

    fn unspent_by(&self, hotkey: &Hotkey, payment: &Payment) -> Danger {
        let until = time::to_minute(payment.expires_at());
        let mut message = match payment.receipt() {
            Some((position, burned)) => format!(
                "hotkey {hotkey} has an unspent fee of {burned} alpha: receipt {position}, good \
                 until {until}"
            ),
            None => format!(
                "hotkey {hotkey} has sent a fee of {} alpha, which may have landed",
                Alpha(payment.amount)
            ),
        };
        if payment.packs.contains(&self.order.pack_hash) {
            message += ". It was paid for this very pack, and a hash belongs to its first sender";
        }
        let next_step = "submit with that hotkey, which uses its fee";
        Danger::new(DangerKind::EarlierFee, message, next_step)
    }
}
