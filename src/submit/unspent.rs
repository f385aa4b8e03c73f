//! What this machine's journals say of a hotkey's fees, for `position`.

use std::slice;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::journal::{JournalFolder, Payment};
use super::receipts::{FeeRecords, add_uses};
use crate::chain::Alpha;
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::load::{Sources, miners};
use crate::schema::Time;

/// A fee paid from this machine that could still back a pack.
#[derive(Serialize, JsonSchema)]
pub struct Unspent {
    /// The hotkey that the fee is for.
    pub hotkey: Hotkey,
    /// The subnet that the fee is for.
    pub netuid: u16,
    /// The block that holds the payment. Null if it is not known to have landed.
    pub block: Option<u64>,
    /// The payment's index in that block. Null if it is not known to have landed.
    pub index: Option<u32>,
    /// What was burned, in alpha, or what will be if the payment has yet to land.
    pub amount: Alpha,
    /// The hash of the payment's extrinsic.
    pub extrinsic_hash: String,
    /// When trajrl stops using it as a receipt: 23 hours and 50 minutes after it was signed.
    #[schemars(with = "Time")]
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
            && let Ok(listings) = miners::listings(sources, slice::from_ref(hotkey), None).await
        {
            rows = listings.of_miner(hotkey);
        }
        let find = async |hash: &PackHash| miners::find_submission(sources, hotkey, hash).await;
        add_uses(&mut rows, &journal, now, find).await;

        let records = FeeRecords {
            journal: &journal,
            rows: &rows,
            now,
        };
        let payments = records.unspent().into_iter();
        unspent.extend(payments.map(|payment| Unspent::of(payment, hotkey, journal.netuid)));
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
