//! Which of a journal's receipts can still back a pack, going by the platform's records.
//!
//! The platform does not say which receipt a pack spent, so a receipt only ever seems spent. Such a
//! one is still offered before a new fee is paid: being wrong then costs a refused upload, and not
//! a fee.
//!
//! Two faults of the platform still cost a fee. It may call a receipt spent, and list a pack that
//! no other fee accounts for. Or every one of its lists may hide a waiting pack.

use futures_util::future::join_all;
use jiff::Timestamp;

use super::fee::Fee;
use super::journal::{Journal, Payment, PaymentState};
use super::wording::ReceiptFault;
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::error::{Error, Result};
use crate::ids::PackHash;
use crate::rules::queue::{CLOCK_TOLERANCE_SECONDS, RECEIPT_SECONDS, Stage};
use crate::subnet::miners::Submission;
use crate::time;

/// A found fee's time is worked out from the final block, which is up to a minute or so behind.
const FINALITY_SECONDS: f64 = 120.0;
/// How far out that time may be at the worst, as it takes every block for 12 seconds.
const FOUND_TIME_MARGIN_SECONDS: f64 = 2.0 * time::HOUR;

/// A fee that may back a pack.
#[derive(Clone, Copy)]
pub(super) struct Receipt {
    pub position: ChainPosition,
    pub expires_at: Timestamp,
    pub seems_spent: bool,
}

/// A hotkey's journal beside its submissions.
pub(super) struct FeeRecords<'a> {
    pub journal: &'a Journal,
    pub rows: &'a [Submission],
    pub now: Timestamp,
}

impl FeeRecords<'_> {
    /// The unspent receipt to upload with, other than those `passed_over`. An error names one that
    /// will not do, since only the user may give a fee up.
    pub fn choose(&self, fee: Fee, passed_over: &[ChainPosition]) -> Result<Option<Receipt>> {
        let mut unspent = self.unspent();
        unspent.sort_by_key(|payment| (payment.was_found(), std::cmp::Reverse(payment.signed_at)));

        let mut obstacle = None;
        for payment in unspent {
            let Some((position, burned)) = payment.receipt() else {
                continue;
            };
            if passed_over.contains(&position) {
                continue;
            }

            if let Some(fault) = self.blame(payment) {
                obstacle = Some(blamed(position, fault.reason, passed_over));
            } else if burned >= fee.amount {
                return Ok(Some(Receipt {
                    position,
                    expires_at: payment.expires_at(),
                    seems_spent: false,
                }));
            } else if !payment.was_found() {
                obstacle = Some(fee.underpaid(position, burned));
            }
        }
        obstacle.map_or(Ok(None), Err)
    }

    /// A receipt that seems spent, and would do if it is not.
    pub fn spare(&self, fee: Fee, passed_over: &[ChainPosition]) -> Option<Receipt> {
        let spent = self.spent();
        let newest_first = self.journal.payments.iter().rev();
        let mut open = newest_first.filter(|payment| payment.is_open(self.now));
        open.find_map(|payment| {
            let (position, burned) = payment.receipt()?;
            let would_do = burned >= fee.amount && self.blame(payment).is_none();
            let is_spare = spent.contains(&position) && !passed_over.contains(&position);
            (would_do && is_spare).then_some(Receipt {
                position,
                expires_at: payment.expires_at(),
                seems_spent: true,
            })
        })
    }

    /// The payments that no pack accounts for and that have not expired, whether or not they are
    /// known to have landed.
    pub fn unspent(&self) -> Vec<&Payment> {
        let spent = self.spent();
        let is_unspent = |payment: &&Payment| match payment.position() {
            Some(position) => payment.is_open(self.now) && !spent.contains(&position),
            None => payment.state == PaymentState::Signed && self.now < payment.expires_at(),
        };
        self.journal.payments.iter().filter(is_unspent).collect()
    }

    /// The receipts that packs account for, one for each pack that is queued or being checked.
    ///
    /// A pack goes to the newest receipt that it was sent with. One that was sent from elsewhere
    /// goes to the last fee before it, or else to one whose estimated time is a little after.
    pub fn spent(&self) -> Vec<ChainPosition> {
        let holds_a_receipt = |row: &&Submission| {
            row.stage().has_spent_its_receipt() || row.stage() == Stage::Checking
        };
        let mut packs: Vec<_> = self.rows.iter().filter(holds_a_receipt).collect();
        packs.sort_by_key(|row| row.submitted_at);

        let mut spent = Vec::new();
        let mut unclaimed = Vec::new();
        for payment in self.journal.payments.iter().rev() {
            let Some(position) = payment.position() else {
                continue;
            };
            let own = packs.iter().position(|row| {
                let is_in_time = row.submitted_at.is_none() || delay(payment, row).is_some();
                is_in_time && payment.packs.iter().any(|hash| row.is_of(hash))
            });
            match own {
                Some(place) => {
                    packs.remove(place);
                    spent.push(position);
                }
                None => unclaimed.push(payment),
            }
        }

        for row in packs {
            let fees = unclaimed.iter().enumerate();
            let delays = fees.filter_map(|(place, fee)| Some((delay(fee, row)?, place)));
            let remoteness = |seconds: f64| (seconds < -FINALITY_SECONDS, seconds.abs() as u64);
            if let Some((_, nearest)) = delays.min_by_key(|(seconds, _)| remoteness(*seconds)) {
                spent.extend(unclaimed.remove(nearest).position());
            }
        }
        spent
    }

    /// Why a pack failed, if it failed for its fee and `amount` is not known to be more than that.
    pub fn doubt_about(&self, amount: Alpha) -> Option<&str> {
        self.rows.iter().find_map(|row| {
            let fault = row.fault_in_receipt().filter(|it| it.is_about_amount)?;
            let mut payments = self.journal.payments.iter();
            let payment = payments.rfind(|own| own.packs.iter().any(|hash| row.is_of(hash)));
            let burned = payment.and_then(Payment::receipt).map(|(_, burned)| burned);
            burned
                .is_none_or(|burned| amount <= burned)
                .then_some(fault.reason)
        })
    }

    /// The fault, if the last pack that had this receipt failed because of it.
    pub fn blame(&self, payment: &Payment) -> Option<ReceiptFault<'_>> {
        let row_of = |hash: &PackHash| self.rows.iter().find(|row| row.is_of(hash));
        if let Some(last) = payment.packs.iter().rev().find_map(row_of) {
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

/// The seconds from a payment to a submission, if that could have been sent with its receipt.
fn delay(payment: &Payment, row: &Submission) -> Option<f64> {
    let margin = if payment.was_found() {
        FOUND_TIME_MARGIN_SECONDS
    } else {
        CLOCK_TOLERANCE_SECONDS
    };
    let seconds = time::seconds_between(payment.signed_at, row.submitted_at?);
    (-margin..RECEIPT_SECONDS)
        .contains(&seconds)
        .then_some(seconds)
}

/// The same receipt would end the next pack's hash too.
fn blamed(position: ChainPosition, reason: &str, given_up: &[ChainPosition]) -> Error {
    let all = given_up.iter().chain([&position]);
    let flags: Vec<_> = all.map(|own| format!("--pay-again {own}")).collect();
    let flags = flags.join(" ");

    Error::refused(format!("receipt {position} is why the last pack failed"))
        .cause(reason)
        .hint(format!(
            "find out the platform's fee, and pay it with --fee ALPHA {flags}"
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
