//! Which of a journal's receipts can still back a pack, going by the platform's records.
//!
//! A receipt is taken for spent only on evidence: that mistake costs a fee, while the reverse costs
//! one refused upload.

use futures_util::future::join_all;
use jiff::Timestamp;
use serde::Serialize;

use super::fee::Fee;
use super::journal::{Journal, JournalFolder, Payment, PaymentState};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::load::{Sources, miners};
use crate::subnet::miners::Submission;
use crate::time;

/// A found fee's time is worked out from the final block, which is up to a minute or so behind.
const FINALITY_SECONDS: f64 = 120.0;

/// A fee that may back a pack.
#[derive(Clone, Copy)]
pub(super) struct Receipt {
    pub position: ChainPosition,
    pub paid_at: Timestamp,
    /// Whether it was found on chain, and so may have been spent without the journal's knowing.
    pub was_found: bool,
}

/// A journal beside the hotkey's submissions.
pub(super) struct FeeRecords<'a> {
    pub journal: &'a Journal,
    pub rows: &'a [Submission],
    pub now: Timestamp,
}

impl FeeRecords<'_> {
    /// The receipt to upload with, other than those `passed_over`. An error names one that is
    /// unspent and will not do, since only the user may give a fee up.
    pub fn choose(&self, fee: Fee, passed_over: &[ChainPosition]) -> Result<Option<Receipt>> {
        let mut unspent: Vec<_> = self.unspent().collect();
        unspent.sort_by_key(|payment| (payment.was_found(), std::cmp::Reverse(payment.signed_at)));

        let mut obstacle = None;
        for payment in unspent {
            let Some((position, burned)) = payment.receipt() else {
                continue;
            };
            if passed_over.contains(&position) {
                continue;
            }

            if let Some(reason) = self.blame(payment) {
                obstacle = Some(blamed(position, reason, passed_over));
            } else if burned >= fee.amount {
                return Ok(Some(Receipt {
                    position,
                    paid_at: payment.signed_at,
                    was_found: payment.was_found(),
                }));
            } else if !payment.was_found() {
                obstacle = Some(fee.underpaid(position, burned));
            }
        }
        obstacle.map_or(Ok(None), Err)
    }

    fn unspent(&self) -> impl Iterator<Item = &Payment> {
        let counted = self.spent_by_count();
        self.journal.payments.iter().filter(move |payment| {
            let is_counted = payment.position().is_some_and(|own| counted.contains(&own));
            let is_spent = self.has_queued_a_pack(payment) || (payment.was_found() && is_counted);
            payment.is_open(self.now) && !is_spent
        })
    }

    /// What was burned for the newest pack, if the platform found that too little.
    pub fn amount_found_too_small(&self) -> Option<Alpha> {
        let newest = self.rows.iter().max_by_key(|row| row.submitted_at)?;
        if !newest.had_too_small_a_fee() {
            return None;
        }

        let mut payments = self.journal.payments.iter();
        let payment = payments.rfind(|own| own.packs.iter().any(|hash| newest.is_of(hash)))?;
        payment.receipt().map(|(_, burned)| burned)
    }

    pub fn has_queued_a_pack(&self, payment: &Payment) -> bool {
        self.uses(payment)
            .any(|row| row.stage().has_spent_its_receipt())
    }

    /// The submissions of the packs that were sent with a payment's receipt, oldest first.
    fn uses(&self, payment: &Payment) -> impl Iterator<Item = &Submission> {
        let row_of = |hash: &PackHash| self.rows.iter().find(|row| row.is_of(hash));
        payment.packs.iter().filter_map(row_of)
    }

    /// The platform does not say which receipt a pack spent. But whenever as many packs have been
    /// queued as fees were paid before them, all of those fees are spent.
    fn spent_by_count(&self) -> Vec<ChainPosition> {
        let mut events: Vec<(Timestamp, Option<ChainPosition>)> = Vec::new();
        for payment in &self.journal.payments {
            if payment.position().is_some() && self.now < payment.expires_at() {
                events.push((payment.signed_at, payment.position()));
            }
        }
        for row in self.rows {
            if let Some(at) = row.submitted_at
                && row.stage().has_spent_its_receipt()
                && !self.had_an_expired_fee(row)
            {
                events.push((at, None));
            }
        }
        events.sort_by_key(|&(at, fee)| (at, fee.is_some()));

        let mut spent = Vec::new();
        let mut fees = Vec::new();
        let mut packs = 0;
        for (_, fee) in events {
            match fee {
                Some(position) => fees.push(position),
                None => packs += 1,
            }
            if packs >= fees.len() {
                spent.append(&mut fees);
                packs = 0;
            }
        }
        spent
    }

    /// Such a pack leaves the count with its fee, or it would be charged to another.
    fn had_an_expired_fee(&self, row: &Submission) -> bool {
        let mut payments = self.journal.payments.iter();
        let last_offered = payments.rfind(|own| own.packs.iter().any(|hash| row.is_of(hash)));
        last_offered.is_some_and(|payment| payment.expires_at() <= self.now)
    }

    /// The platform's reason, if the last pack that had this receipt failed because of it.
    fn blame(&self, payment: &Payment) -> Option<&str> {
        if let Some(last) = self.uses(payment).last() {
            return last.fault_in_receipt();
        }

        // It may have been sent from elsewhere.
        let paid_at = time::shift(payment.signed_at, -FINALITY_SECONDS);
        let newest = self.rows.iter().max_by_key(|row| row.submitted_at)?;
        if newest.submitted_at? < paid_at {
            return None;
        }
        newest.fault_in_receipt()
    }
}

/// The same receipt would end the next pack's hash too.
fn blamed(position: ChainPosition, reason: &str, given_up: &[ChainPosition]) -> Error {
    let all = given_up.iter().chain([&position]);
    let flags: Vec<_> = all.map(|own| format!("--pay-again {own}")).collect();
    let flags = flags.join(" ");

    Error::refused(format!("receipt {position} is why the last pack failed"))
        .cause(reason)
        .hint(format!(
            "find out the platform's fee, and pay it with --fee ALPHA {flags}; or \
             insist with --receipt {position}"
        ))
}

/// Adds to `rows` the submissions that open receipts were sent with, which may be too old for any
/// list. One that cannot be read is no evidence, and leaves its receipt unspent.
pub(super) async fn add_uses(
    rows: &mut Vec<Submission>,
    journal: &Journal,
    now: Timestamp,
    find: impl AsyncFn(&PackHash) -> Result<Option<Submission>>,
) {
    let open = journal
        .payments
        .iter()
        .filter(|payment| payment.is_open(now));
    let unlisted = open
        .flat_map(|payment| &payment.packs)
        .filter(|hash| !rows.iter().any(|row| row.is_of(hash)));

    for found in join_all(unlisted.map(|hash| find(hash))).await {
        if let Ok(Some(row)) = found
            && rows.iter().all(|known| known.pack_hash != row.pack_hash)
        {
            rows.push(row);
        }
    }
}

/// A payment that has not landed as far as we know has no block and no index.
#[derive(Serialize)]
pub struct Unspent {
    pub hotkey: Hotkey,
    pub netuid: u16,
    pub block: Option<u64>,
    pub index: Option<u32>,
    pub amount: Alpha,
    pub extrinsic_hash: String,
    pub expires_at: Timestamp,
}

/// The payments in this machine's journals of `hotkey` that could still back a pack. The chain is
/// not asked, and a journal that cannot be read is noted as missing.
pub async fn unspent(journals: &JournalFolder, hotkey: &Hotkey, sources: &Sources) -> Vec<Unspent> {
    let now = sources.now();
    let mut unspent = Vec::new();

    for journal in journals.all_of(hotkey) {
        let Some(journal) = sources.optional(Subject::Journal(hotkey.clone()), journal) else {
            continue;
        };

        let mut rows = Vec::new();
        if journal.payments.iter().any(|payment| payment.is_open(now))
            && let Ok(listings) = miners::listings(sources, hotkey, None).await
        {
            rows = listings.of_miner(hotkey);
        }
        let find = async |hash: &PackHash| miners::find_submission(sources, hotkey, hash).await;
        add_uses(&mut rows, &journal, now, find).await;

        let evidence = FeeRecords {
            journal: &journal,
            rows: &rows,
            now,
        };
        let in_doubt = journal.payments.iter();
        let in_doubt = in_doubt.filter(|own| own.state == PaymentState::Signed);
        for payment in evidence.unspent().chain(in_doubt) {
            if now < payment.expires_at() {
                unspent.push(Unspent::of(payment, hotkey, journal.netuid));
            }
        }
    }
    unspent
}

/// What this machine's journals of `hotkey` say was burned. `None` if it has none, or one that
/// cannot be read.
pub fn total_paid(journals: &JournalFolder, hotkey: &Hotkey) -> Option<Alpha> {
    let mut total = None;
    for journal in journals.all_of(hotkey) {
        let sum: &mut u64 = total.get_or_insert(0);
        for (_, burned) in journal.ok()?.payments.iter().filter_map(Payment::receipt) {
            *sum = sum.saturating_add(burned.0);
        }
    }
    total.map(Alpha)
}

impl Unspent {
    fn of(payment: &Payment, hotkey: &Hotkey, netuid: u16) -> Self {
        let (position, burned) = payment.receipt().unzip();
        Self {
            hotkey: hotkey.clone(),
            netuid,
            block: position.map(|position| position.block),
            index: position.map(|position| position.index),
            amount: burned.unwrap_or(Alpha(payment.amount)),
            extrinsic_hash: payment.extrinsic.hash.clone(),
            expires_at: payment.expires_at(),
        }
    }
}
