//! Meeting the platform's demand for a fee. Nothing else signs or sends a payment.

use std::time::Duration;

use super::{Credit, Payer, unsearched};
use crate::api::uploads::Demand;
use crate::chain::Alpha;
use crate::chain::send::{ChainPosition, Signed};
use crate::error::{Error, Result};
use crate::rules::queue::Stage;
use crate::submit::journal::{Payment, PaymentState};
use crate::submit::plan::UsedReceipt;
use crate::submit::ports::{Ledger, Platform};
use crate::submit::preflight::{self, Preflight};
use crate::submit::receipts::Receipt;
use crate::submit::search::Mark;
use crate::submit::tracking::{Fate, Tracker};
use crate::submit::{RUN_AGAIN, fee, outcome_unknown};
use crate::subnet::miners::Submission;
use crate::time;
use crate::wallet::Key;

const HALF_A_BLOCK: Duration = Duration::from_secs(6);
/// How far out a found fee's time may be, as it is worked out from block numbers.
const TIME_MARGIN_SECONDS: f64 = 2.0 * 3600.0;

pub enum Next {
    Upload(UsedReceipt),
    /// Another run has submitted the pack meanwhile.
    AlreadyIn(Submission),
}

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    /// Answers the platform's `demand`, which came in reply to an upload with the present credit.
    /// A run pays at most once: the credit is then its own receipt, whose refusal ends the run.
    pub async fn meet(&mut self, demand: Demand) -> Result<Next> {
        if let Credit::Receipt(receipt) = self.credit {
            if !(receipt.was_found && demand.may_be_spent) {
                return Err(not_accepted(receipt.position, demand.refusal));
            }
            self.called_spent.push(receipt);
            if let Some(another) = self.usable_receipt()? {
                return Ok(self.offer(another));
            }
        }

        if let Some(obstacle) = &self.obstacle
            && self.how_to_pay_elsewhere.is_none()
        {
            return Err(obstacle.clone());
        }
        match &self.credit {
            Credit::InFlight(signed) => self.send_again(signed.clone()).await,
            _ => self.pay().await,
        }
    }

    fn offer(&mut self, receipt: Receipt) -> Next {
        self.credit = Credit::Receipt(receipt);
        Next::Upload(UsedReceipt::earlier(receipt.position))
    }

    /// The order matters. The password may take any time, so it comes first. The platform is asked
    /// after the chain, so it has heard of whatever a fee up to that nonce has backed.
    async fn pay(&mut self) -> Result<Next> {
        let coldkey_or_advice = match &self.how_to_pay_elsewhere {
            Some(advice) => Err(advice.clone()),
            None => Ok(self.unlock_coldkey()?),
        };

        let head = self.catch_up().await?;
        if let Some(row) = self.check_again().await? {
            return Ok(Next::AlreadyIn(row));
        }
        if let Some(receipt) = self.usable_receipt()? {
            return Ok(self.offer(receipt));
        }
        self.confirm_spent()?;
        self.confirm_funds(head.block).await?;

        let coldkey = coldkey_or_advice?;
        let signed = self.sign_and_record(&coldkey, head).await?;
        self.send(&signed).await
    }

    fn unlock_coldkey(&self) -> Result<Key> {
        let coldkey = self.ports.user.unlock_coldkey()?;
        if coldkey.address() != self.owner {
            return Err(fee::not_the_owner(coldkey.address(), self.owner));
        }
        Ok(coldkey)
    }

    /// Extends the search to the newest final block, once all that the coldkey has sent is final.
    async fn catch_up(&mut self) -> Result<Mark> {
        let clock = self.ports.clock;
        let deadline = time::shift(clock.now(), self.order.finality.as_secs_f64());
        self.ports.user.progress("Checking once more");

        loop {
            // Only a courtesy: a payment that loses its nonce to another extrinsic burns nothing.
            let next_nonce = self.ledger.next_nonce(self.owner).await.unwrap_or(0);
            let head = self.extend_search().await?;
            if next_nonce <= head.nonce {
                return Ok(head);
            }

            if clock.now() >= deadline {
                return Err(Error::refused(
                    "another extrinsic of the coldkey is not final yet, and it may be this fee",
                )
                .hint("nothing was paid; wait a minute, then run the same command again"));
            }
            let user = self.ports.user;
            user.progress("Waiting for another extrinsic of the coldkey to be final");
            clock.sleep(HALF_A_BLOCK.min(self.order.finality)).await;
        }
    }

    async fn extend_search(&mut self) -> Result<Mark> {
        let overtaken = || {
            unsearched(Error::unavailable("the chain has moved on too far"))
                .hint("run the same command again")
        };
        let mut whole = self.search.take().ok_or_else(overtaken)?;

        let head = self.ledger.final_number().await.map_err(unsearched)?;
        if head > whole.head.block {
            let newer = self.search(whole.head.block, head).await?;
            if newer.shortfall.is_some() {
                return Err(overtaken());
            }
            whole.head = newer.head;
        }
        Ok(self.search.insert(whole).head)
    }

    /// Makes the free checks again. Returns the pack's submission if there now is one.
    async fn check_again(&mut self) -> Result<Option<Submission>> {
        let survey = self.ports.platform.survey().await;
        let survey = survey.map_err(preflight::unchecked)?;

        let (order, now) = (self.order, self.ports.clock.now());
        match preflight::judge(&survey, order.fee.hotkey, &order.pack_hash, now)? {
            Preflight::AlreadyIn(row) => Ok(Some(row)),
            Preflight::Clear(clearance) => {
                if let Some(doubt) = clearance.unchecked {
                    return Err(doubt);
                }
                self.learn(clearance.rows).await;
                Ok(None)
            }
        }
    }

    /// A receipt is spent by a pack, so lists that show none since it was paid are hiding one.
    fn confirm_spent(&self) -> Result<()> {
        for receipt in &self.called_spent {
            let since = time::shift(receipt.paid_at, -TIME_MARGIN_SECONDS);
            let could_have_spent_it = |row: &Submission| {
                row.stage() != Stage::Failed && row.submitted_at.is_none_or(|at| at >= since)
            };

            if !self.rows.iter().any(could_have_spent_it) {
                let position = receipt.position;
                let how = format!("it calls receipt {position} spent, and lists no pack since");
                return Err(
                    preflight::unchecked(preflight::contradiction(&how)).hint(format!(
                        "run the same command again later; if it really is spent, --pay-again \
                     {position} pays a new fee"
                    )),
                );
            }
        }
        Ok(())
    }

    async fn confirm_funds(&self, block: u64) -> Result<()> {
        let fee = self.order.fee;
        if self.ledger.owner(fee, block).await? != Some(self.owner) {
            return Err(
                Error::refused("the hotkey has lost its UID or changed hands meanwhile")
                    .hint("nothing was paid; run the same command again"),
            );
        }

        let funds = self.ledger.funds(fee, self.owner, block).await?;
        fee.check_funds(funds, self.owner)
    }

    async fn sign_and_record(&mut self, coldkey: &Key, head: Mark) -> Result<Signed> {
        let fee = self.order.fee;
        let signed_at = self.ports.clock.now();
        let signed = self
            .ledger
            .sign(fee, coldkey, head.block, head.nonce)
            .await?;

        self.close_finished_receipts();
        self.journal.payments.push(Payment {
            signed_at,
            amount: fee.amount.0,
            extrinsic: signed.clone(),
            state: PaymentState::Signed,
            packs: Vec::new(),
        });
        self.ports.journals.save(&self.journal).map_err(|error| {
            error.context("nothing was paid, since the payment could not be recorded first")
        })?;
        Ok(signed)
    }

    /// Writes down why a new fee is due, while the platform still lists the evidence.
    fn close_finished_receipts(&mut self) {
        let evidence = self.evidence();
        let payments = self.journal.payments.iter();
        let queued = payments.filter(|payment| evidence.has_queued_a_pack(payment));

        let mut finished = self.passed_over();
        finished.extend(queued.filter_map(Payment::position));
        for position in finished {
            if let Some(payment) = self.journal.payment_at(position) {
                payment.close();
            }
        }
    }

    /// Sends an earlier run's payment again, byte for byte. The chain can apply it only once, and
    /// only if the coldkey has done nothing since that run's search.
    async fn send_again(&mut self, signed: Signed) -> Result<Next> {
        let submitted = self.check_again().await;
        if let Some(row) = submitted.map_err(|error| still_open(&signed, error))? {
            return Ok(Next::AlreadyIn(row));
        }

        // Looked for after the funds were read: had it just landed, they would seem short.
        let head = self.ledger.final_number().await;
        let head = head.map_err(|error| still_open(&signed, error))?;
        let funds = self.confirm_funds(head).await;
        let fate = Tracker::new(&self.ledger, &signed).look().await;

        match (fate, funds) {
            (Ok(Some(fate)), _) => self.conclude(&signed, fate).await,
            (Err(error), _) | (_, Err(error)) => Err(still_open(&signed, error)),
            (Ok(None), Ok(())) => self.send(&signed).await,
        }
    }

    async fn send(&mut self, signed: &Signed) -> Result<Next> {
        let (clock, user) = (self.ports.clock, self.ports.user);
        let progress = |doing: &str| user.progress(&format!("Paying the fee. {doing}"));

        // Once the bytes have left, a refusal proves nothing: a gateway may have passed them on.
        let objection = self.ledger.broadcast(signed).await.err();
        let fate = Tracker::new(&self.ledger, signed)
            .follow(objection, self.order.finality, clock, &progress)
            .await
            .map_err(|error| still_open(signed, error))?;

        self.conclude(signed, fate).await
    }

    async fn conclude(&mut self, signed: &Signed, fate: Fate) -> Result<Next> {
        let state = self.state_after(&fate).await;
        let state = state.map_err(|error| still_open(signed, error))?;

        let mut paid_at = self.ports.clock.now();
        for payment in &mut self.journal.payments {
            if payment.extrinsic.hash == signed.hash {
                payment.state = state;
                paid_at = payment.signed_at;
            }
        }
        let saved = self.ports.journals.save(&self.journal);

        let position = match fate {
            Fate::Succeeded(position) => position,
            // Should that not have been saved, the next run reads it from the chain again.
            Fate::Void(reason) => return Err(reason.context("no alpha was burned by this payment")),
        };
        saved.map_err(|error| {
            let message = format!("the fee was paid at {position}, but that could not be recorded");
            outcome_unknown(message, error, RUN_AGAIN)
        })?;
        if let PaymentState::Paid { burned, .. } = state
            && Alpha(burned) < self.order.fee.amount
        {
            return Err(self.order.fee.underpaid(position, Alpha(burned)));
        }

        let user = self.ports.user;
        user.note(&format!("the fee is paid; its receipt is {position}"));
        self.credit = Credit::Receipt(Receipt {
            position,
            paid_at,
            was_found: false,
        });
        Ok(Next::Upload(UsedReceipt {
            position,
            reused: false,
        }))
    }
}

pub(super) fn still_open(signed: &Signed, cause: Error) -> Error {
    let message = format!(
        "the payment {} was sent, and may take effect up to block {}",
        signed.hash, signed.last_block
    );
    outcome_unknown(message, cause, RUN_AGAIN)
}

fn not_accepted(position: ChainPosition, refusal: Error) -> Error {
    refusal
        .context(format!(
            "receipt {position} was not accepted, and no new fee was paid"
        ))
        .hint(format!(
            "run the same command to try it once more; if it really is spent, --pay-again \
             {position} pays a new fee"
        ))
}
