//! Meeting the platform's demand for a fee. Nothing else signs or sends a payment.

use super::{Credit, Payer};
use crate::api::uploads::Demand;
use crate::chain::Alpha;
use crate::chain::send::{ChainPosition, Signed};
use crate::danger::Accepted;
use crate::error::{Error, Result};
use crate::submit::fee;
use crate::submit::journal::{Payment, PaymentState};
use crate::submit::plan::UsedReceipt;
use crate::submit::ports::{Ledger, Platform};
use crate::submit::preflight::{self, Preflight};
use crate::submit::receipts::Receipt;
use crate::submit::search::Mark;
use crate::submit::tracking::{Fate, Tracker};
use crate::submit::{RUN_AGAIN, outcome_unknown};
use crate::subnet::miners::Submission;
use crate::wallet::Key;

pub enum Next {
    Upload(UsedReceipt),
    /// Another run has submitted the pack meanwhile.
    AlreadyIn(Submission),
}

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    /// Answers the platform's `demand`, which came in reply to an upload with the present credit.
    /// Every receipt that could do is offered before anything is paid, and a run pays at most once.
    pub async fn meet(&mut self, demand: Demand, accepted: &Accepted) -> Result<Next> {
        if let Credit::Receipt(receipt) = self.credit {
            if !demand.may_be_spent() {
                return Err(not_accepted(receipt.position, demand.refusal));
            }
            self.called_spent.push(receipt.position);
        }

        let order = self.order;
        let is_met = demand.require_met_by(order.fee.amount, order.is_fee_from_flag);
        if let Credit::InFlight(signed) = &self.credit {
            is_met.map_err(|error| still_open(signed, error))?;
            return self.send_again(signed.clone(), accepted).await;
        }
        is_met?;

        if let Some(offer) = self.offer_another()? {
            return Ok(offer);
        }
        if !self.may_sign
            && let Some(position) = self.unaccounted_for().or(self.called_spent.last().copied())
        {
            return Err(not_accepted(position, demand.refusal));
        }
        if let Some(obstacle) = &self.obstacle
            && self.how_to_pay_elsewhere.is_none()
        {
            return Err(obstacle.clone());
        }
        self.pay(demand, accepted).await
    }

    /// An upload with the best receipt that has not been tried, if there is one.
    fn offer_another(&mut self) -> Result<Option<Next>> {
        let Some(receipt) = self.unspent_receipt()?.or_else(|| self.spare_receipt()) else {
            return Ok(None);
        };
        self.credit = Credit::Receipt(receipt);
        Ok(Some(Next::Upload(receipt.into())))
    }

    /// A receipt that the platform calls spent, though none of its packs accounts for that.
    fn unaccounted_for(&self) -> Option<ChainPosition> {
        let spent = self.records().spent();
        let mut called_spent = self.called_spent.iter().copied();
        called_spent.find(|position| !spent.contains(position))
    }

    /// The order matters. The password may take any time, so it comes first. The platform is asked
    /// after the chain, so it has heard of whatever a fee up to that nonce has backed.
    async fn pay(&mut self, demand: Demand, accepted: &Accepted) -> Result<Next> {
        let coldkey_or_advice = match &self.how_to_pay_elsewhere {
            Some(advice) => Err(advice.clone()),
            None => Ok(self.unlock_coldkey()?),
        };

        let head = self.catch_up().await?;
        if let Some(row) = self.check_again(accepted).await? {
            return Ok(Next::AlreadyIn(row));
        }
        if let Some(offer) = self.offer_another()? {
            return Ok(offer);
        }
        if let Some(position) = self.unaccounted_for() {
            return Err(not_accepted(position, demand.refusal));
        }
        self.learn_of_other_hotkeys().await?;
        self.require_credible_amount()?;
        accepted.require(&self.earlier_fee_dangers())?;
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

    /// Makes the free checks again. Returns the pack's submission if there now is one.
    async fn check_again(&mut self, accepted: &Accepted) -> Result<Option<Submission>> {
        let survey = self.ports.platform.survey().await;
        let survey = survey.map_err(preflight::unchecked)?;

        let (order, now) = (self.order, self.ports.clock.now());
        match preflight::judge(&survey, order.fee.hotkey, &order.pack_hash, now)? {
            Preflight::AlreadyIn(row) => Ok(Some(row)),
            Preflight::Clear(clearance) => {
                if let Some(doubt) = clearance.unchecked {
                    return Err(doubt);
                }
                accepted.require(clearance.stoppage.as_slice())?;
                self.learn(clearance.rows).await;
                Ok(None)
            }
        }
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
        self.may_sign = false;
        let signed = self
            .ledger
            .sign(fee, coldkey, head.block, head.nonce)
            .await?;

        for position in self.passed_over() {
            if let Some(payment) = self.journal.payment_at(position) {
                payment.close();
            }
        }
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

    /// Sends an earlier run's payment again, byte for byte. The chain can apply it only once, and
    /// only if the coldkey has done nothing since that run's search.
    async fn send_again(&mut self, signed: Signed, accepted: &Accepted) -> Result<Next> {
        if let Some(obstacle) = &self.obstacle {
            return Err(obstacle.clone());
        }
        let submitted = self.check_again(accepted).await;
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

        let mut expires_at = self.ports.clock.now();
        for payment in &mut self.journal.payments {
            if payment.extrinsic.hash == signed.hash {
                payment.state = state;
                expires_at = payment.expires_at();
            }
        }
        // The payment is on record already, so the next run can read its fate from the chain again.
        let _ = self.ports.journals.save(&self.journal);

        let position = match fate {
            Fate::Succeeded(position) => position,
            Fate::Void(reason) => return Err(reason.context("no alpha was burned by this payment")),
        };
        if let PaymentState::Paid { burned, .. } = state
            && Alpha(burned) < self.order.fee.amount
        {
            return Err(self.order.fee.underpaid(position, Alpha(burned)));
        }

        let user = self.ports.user;
        user.note(&format!("the fee is paid; its receipt is {position}"));
        let receipt = Receipt {
            position,
            expires_at,
            seems_spent: false,
        };
        self.credit = Credit::Receipt(receipt);
        Ok(Next::Upload(UsedReceipt {
            reused: false,
            ..receipt.into()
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
