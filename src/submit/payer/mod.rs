//! Finding a fee that is already paid, and paying one only if there is none.

mod other_fees;
mod paying;
mod planning;
mod searching;

use self::other_fees::OtherHotkey;
use super::fee::{self, Funds};
use super::journal::{Journal, Payment, PaymentState};
use super::plan::Instructions;
use super::ports::{Ledger, Platform, Ports};
use super::preflight::Clearance;
use super::receipts::{self, FeeRecords, Receipt};
use super::search::Search;
use super::tracking::{Fate, Tracker};
use super::{outcome_unknown, stoppage, unregistered};
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::{ChainPosition, Signed};
use crate::danger::Danger;
use crate::error::{Absent, Error, Result};
use crate::ids::PackHash;
use crate::subnet::miners::Submission;
use crate::time;

pub use self::paying::Next;

/// What there is to back the pack with.
enum Credit {
    Receipt(Receipt),
    /// An earlier run's payment, which is in no final block and whose lifetime is not over.
    InFlight(Signed),
    Nothing,
}

pub struct Payer<'a, P, L> {
    order: &'a Instructions,
    ports: &'a Ports<'a, P>,
    ledger: L,
    /// Changes are saved only on the way to a payment or an upload, so a dry run writes nothing.
    pub(super) journal: Journal,
    /// If not, `journal` began empty, and nothing is paid.
    pub(super) is_journal_readable: bool,
    owner: Address,
    /// The hotkey's submissions, as last seen.
    rows: Vec<Submission>,
    others: Vec<OtherHotkey>,
    credit: Credit,
    /// Whether the run may yet sign a payment. One that began with a receipt never does.
    may_sign: bool,
    /// Of the last day. It is made only if the journal has nothing to offer.
    search: Option<Search>,
    /// What the search could not cover, and the burns it found that can be no receipt.
    search_dangers: Vec<Danger>,
    funds: Option<Funds>,
    /// Why the chain makes a fee pointless, where the platform gave no such reason.
    pub(super) stoppage: Option<Danger>,
    /// Why this run will not pay. It is no refusal yet: the platform may have its fee switched off.
    obstacle: Option<Error>,
    /// For a coldkey that cannot sign here. It is said only where a payment would be signed, since
    /// a user who follows it pays with none of our checks.
    how_to_pay_elsewhere: Option<Error>,
    /// The receipts that the platform has turned down in this run.
    called_spent: Vec<ChainPosition>,
}

impl<'a, P: Platform, L: Ledger> Payer<'a, P, L> {
    /// Reads the journal and the chain. Nothing is signed or written.
    pub async fn prepare(
        order: &'a Instructions,
        ports: &'a Ports<'a, P>,
        ledger: L,
        clearance: Clearance,
    ) -> Result<Self> {
        let fee = order.fee;
        let head = ledger.final_number().await?;
        let Some(owner) = ledger.owner(fee, head).await? else {
            return Err(unregistered(fee.hotkey, fee.netuid));
        };

        let empty = Journal::new(&ledger.genesis(), fee.netuid, fee.hotkey.into());
        let stored = ports.journals.open(&empty);
        let mut payer = Self {
            is_journal_readable: stored.is_ok(),
            obstacle: clearance.unchecked.or(stored.as_ref().err().cloned()),
            journal: stored.unwrap_or(empty),
            order,
            ports,
            ledger,
            owner,
            rows: Vec::new(),
            others: Vec::new(),
            credit: Credit::Nothing,
            may_sign: false,
            search: None,
            search_dangers: Vec::new(),
            funds: None,
            stoppage: None,
            how_to_pay_elsewhere: None,
            called_spent: Vec::new(),
        };
        payer.learn(clearance.rows).await;
        payer.credit = payer.find_credit(head).await?;

        if let Credit::InFlight(signed) = &payer.credit {
            let doubt = payer.obstacle.take();
            payer.obstacle = doubt.map(|doubt| paying::still_open(signed, doubt));
        }
        if clearance.stoppage.is_none() && !matches!(payer.credit, Credit::Receipt(_)) {
            let burns = payer
                .ledger
                .burns_everything(fee.netuid, &clearance.validators, head);
            payer.stoppage = stoppage::on_chain(burns.await);
        }
        payer.may_sign = matches!(payer.credit, Credit::Nothing);
        if payer.may_sign {
            let doubt = payer.learn_of_other_hotkeys().await.err();
            // Without their packs, every fee of theirs would seem unspent.
            if doubt.is_some() {
                payer.others.clear();
            }
            payer.obstacle = payer.obstacle.take().or(doubt);
        }
        if payer.may_sign && payer.obstacle.is_none() {
            payer.obstacle = payer.check_means(head).await.err();
        }
        Ok(payer)
    }

    /// Takes in what the platform has of the hotkey's packs.
    async fn learn(&mut self, mut rows: Vec<Submission>) {
        let find = async |hash: &PackHash| self.ports.platform.find(hash).await;
        receipts::add_uses(&mut rows, &self.journal, self.ports.clock.now(), find).await;
        self.rows = rows;
    }

    fn records(&self) -> FeeRecords<'_> {
        FeeRecords {
            journal: &self.journal,
            rows: &self.rows,
            now: self.ports.clock.now(),
        }
    }

    /// Those that the user has given up, or the platform has turned down.
    fn passed_over(&self) -> Vec<ChainPosition> {
        [&self.called_spent[..], &self.order.pay_again].concat()
    }

    fn unspent_receipt(&self) -> Result<Option<Receipt>> {
        self.records().choose(self.order.fee, &self.passed_over())
    }

    fn spare_receipt(&self) -> Option<Receipt> {
        self.records().spare(self.order.fee, &self.passed_over())
    }

    /// Asks the chain no more than it must: first about the journal's own payments, then the rest.
    async fn find_credit(&mut self, head: u64) -> Result<Credit> {
        if let Some(receipt) = self.own_receipt() {
            return Ok(Credit::Receipt(receipt));
        }
        if let Some(signed) = self.settle().await? {
            return Ok(Credit::InFlight(signed));
        }
        if let Some(receipt) = self.own_receipt() {
            return Ok(Credit::Receipt(receipt));
        }

        let user = self.ports.user;
        user.progress("Looking on chain for a fee that is already paid");
        self.find_other_hotkeys();
        if let Err(error) = self.search_last_day(head).await {
            self.obstacle.get_or_insert(error);
        }
        let receipt = self.unspent_receipt()?;
        Ok(receipt.map_or(Credit::Nothing, Credit::Receipt))
    }

    /// An unspent receipt that this machine paid for. One that it only found is reason to search
    /// again, as it may have been spent in another fee's place.
    fn own_receipt(&mut self) -> Option<Receipt> {
        let receipt = self.unspent_receipt().ok()??;
        let payment = self.journal.payment_at(receipt.position)?;
        (!payment.was_found()).then_some(receipt)
    }

    /// Finds out what became of each payment whose fate the journal does not have. Returns one that
    /// may yet land.
    async fn settle(&mut self) -> Result<Option<Signed>> {
        for place in 0..self.journal.payments.len() {
            let payment = self.journal.payments[place].clone();
            if payment.state != PaymentState::Signed {
                continue;
            }

            match self.trace(&payment.extrinsic).await {
                Ok(Some(state)) => self.journal.payments[place].state = state,
                Ok(None) if Alpha(payment.amount) == self.order.fee.amount => {
                    return Ok(Some(payment.extrinsic));
                }
                Ok(None) => return Err(other_amount(&payment)),
                Err(_) if self.is_long_past(&payment) => {}
                Err(error) => return Err(self.untraceable(&payment, error)),
            }
        }
        Ok(None)
    }

    /// `None` if it may yet land.
    async fn trace(&self, signed: &Signed) -> Result<Option<PaymentState>> {
        match Tracker::new(&self.ledger, signed).look().await? {
            Some(fate) => self.state_after(&fate).await.map(Some),
            None => Ok(None),
        }
    }

    /// Only its event says how much a payment burned.
    async fn state_after(&self, fate: &Fate) -> Result<PaymentState> {
        let Fate::Succeeded(position) = *fate else {
            return Ok(PaymentState::Void);
        };

        let unread = format!("it succeeded at {position}, but what it burned could not be read");
        match self
            .ledger
            .burns(self.order.fee.netuid, position.block)
            .await
        {
            Ok(burns) => match burns.iter().find(|burn| burn.position == position) {
                Some(burn) => Ok(PaymentState::of(burn)),
                None => Err(Error::unavailable(unread)),
            },
            Err(error) => Err(error.context(unread)),
        }
    }

    /// Whether or not it landed, it can no longer land nor back a pack.
    fn is_long_past(&self, payment: &Payment) -> bool {
        time::seconds_between(payment.expires_at(), self.ports.clock.now()) > 3600.0
    }

    fn untraceable(&self, payment: &Payment, cause: Error) -> Error {
        let hash = &payment.extrinsic.hash;
        let journal = self.ports.journals.place_of(&self.journal);
        outcome_unknown(
            format!("cannot tell whether the earlier payment {hash} went through"),
            cause,
            &format!(
                "run again, with an archive node as --network if this one has pruned the block; or \
                 look the extrinsic up in a block explorer, and give --receipt BLOCK-INDEX --allow \
                 earlier-fee if it succeeded, or move {journal} away if it did not"
            ),
        )
    }

    /// All that can be checked of a new payment without unlocking the coldkey.
    async fn check_means(&mut self, block: u64) -> Result<()> {
        let fee = self.order.fee;
        self.require_credible_amount()?;

        let funds = self.ledger.funds(fee, self.owner, block).await?;
        self.funds = Some(funds);
        fee.check_funds(funds, self.owner)?;

        match self.ports.user.coldkey_address() {
            Ok(Some(stated)) if stated != self.owner => Err(fee::not_the_owner(stated, self.owner)),
            Ok(_) => Ok(()),
            Err(error) => {
                let mut hint = fee.how_to_pay_elsewhere();
                if !error.is_absent(Absent::LocalFile) {
                    hint = format!("{}; or {hint}", error.next_step());
                }

                let error = error.context("the coldkey cannot sign here");
                self.how_to_pay_elsewhere = Some(error.clone().hint(hint));
                Err(error.hint(
                    "pay nothing yet; if the platform asks for a fee, trajrl will tell you \
                         how to pay it",
                ))
            }
        }
    }
}

fn other_amount(payment: &Payment) -> Error {
    let amount = Alpha(payment.amount);
    Error::refused(format!(
        "an earlier run signed a payment of {amount} alpha, which may still land"
    ))
    .hint(format!(
        "run with --fee {amount} to finish it, or wait until it lapses after block {}, within 15 \
         minutes",
        payment.extrinsic.last_block
    ))
}
