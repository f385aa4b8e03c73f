//! Where an upload's receipt comes from: nowhere, the user, or a [`Payer`].

use super::journal::{Journal, USABLE_SECONDS};
use super::payer::{Next, Payer};
use super::plan::{Instructions, Plan, UsedReceipt};
use super::ports::{Ledger, Platform, Ports};
use super::preflight::Clearance;
use super::unregistered;
use crate::api::uploads::Demand;
use crate::chain::send::ChainPosition;
use crate::chain::{Alpha, BLOCK_SECONDS, MAIN_GENESIS};
use crate::error::{Error, Kind, Result};
use crate::gaps::{Warning, WarningKind};

pub enum Funding<'a, P, L> {
    /// `--fee 0`.
    Nothing,
    Given(Box<Given>),
    Payer(Box<Payer<'a, P, L>>),
}

/// `--receipt`, which is never followed by a payment.
pub struct Given {
    position: ChainPosition,
    network: Option<String>,
    /// Only if it has this receipt.
    journal: Option<Journal>,
    /// Why it could not be checked on chain.
    doubt: Option<Error>,
}

impl<'a, P: Platform, L: Ledger> Funding<'a, P, L> {
    pub async fn prepare(
        order: &'a Instructions,
        ports: &'a Ports<'a, P>,
        connect: impl AsyncFnOnce() -> Result<L>,
        clearance: Clearance,
    ) -> Result<Self> {
        let uses_chain = order.fee.amount > Alpha::ZERO;

        if let Some(position) = order.receipt {
            let mut given = Given {
                position,
                network: None,
                journal: None,
                doubt: None,
            };
            if uses_chain {
                given
                    .check(order, ports, guarded(order, connect).await)
                    .await?;
            }
            return Ok(Self::Given(Box::new(given)));
        }

        if !uses_chain {
            return Ok(Self::Nothing);
        }
        let ledger = guarded(order, connect).await?;
        let payer = Payer::prepare(order, ports, ledger, clearance).await?;
        Ok(Self::Payer(Box::new(payer)))
    }

    pub fn plan(&self) -> Plan {
        match self {
            Self::Nothing => Plan {
                payment: "none".to_owned(),
                ..Plan::default()
            },
            Self::Given(given) => given.plan(),
            Self::Payer(payer) => payer.plan(),
        }
    }

    /// Records that a receipt is about to back the pack.
    pub fn note_use(
        &mut self,
        used: ChainPosition,
        order: &Instructions,
        ports: &Ports<P>,
    ) -> Result<()> {
        match self {
            Self::Payer(payer) => payer.note_use(used),
            Self::Given(given) => given.note_use(order, ports),
            Self::Nothing => Ok(()),
        }
    }

    pub async fn meet(&mut self, demand: Demand) -> Result<Next> {
        match self {
            Self::Payer(payer) => payer.meet(demand).await,
            Self::Nothing => Err(demand
                .refusal
                .context("the platform asks for a fee")
                .hint("leave out --fee 0, or give --receipt BLOCK-INDEX")),
            Self::Given(given) => Err(demand
                .refusal
                .context(format!(
                    "receipt {} was not accepted, and no new fee was paid",
                    given.position
                ))
                .hint("it is spent or mistyped; check it, or leave out --receipt")),
        }
    }
}

async fn guarded<L: Ledger>(
    order: &Instructions,
    connect: impl AsyncFnOnce() -> Result<L>,
) -> Result<L> {
    order.route.check_before_connecting()?;
    let ledger = connect().await?;
    order.route.check(ledger.genesis() == MAIN_GENESIS)?;
    Ok(ledger)
}

impl Given {
    /// Refuses a receipt that the platform would, since that would end the pack's hash for good.
    /// One that the chain cannot show is left to the user's word.
    async fn check<P, L: Ledger>(
        &mut self,
        order: &Instructions,
        ports: &Ports<'_, P>,
        ledger: Result<L>,
    ) -> Result<()> {
        let (fee, position) = (order.fee, self.position);
        let fault = match ledger {
            Ok(ledger) => {
                self.network = Some(format!("{}, subnet {}", ledger.name(), fee.netuid));
                // A receipt is given by hand just when the journal cannot be read.
                let journal = ports
                    .journals
                    .open(&ledger.genesis(), fee.netuid, fee.hotkey);
                self.journal = journal
                    .ok()
                    .filter(|journal| journal.burned_at(position).is_some());
                fault_on_chain(position, order, &ledger).await
            }
            Err(error) => Err(error),
        };

        match fault {
            Ok(None) => Ok(()),
            Ok(Some(fault)) => Err(Error::refused(format!("receipt {position} {fault}"))
                .hint("check it in a block explorer")),
            Err(doubt) => self.do_without_chain(doubt, order),
        }
    }

    fn do_without_chain(&mut self, doubt: Error, order: &Instructions) -> Result<()> {
        let position = self.position;
        if let Some(journal) = &self.journal
            && let Some(burned) = journal.burned_at(position)
            && burned < order.fee.amount
        {
            return Err(order.fee.underpaid(position, burned));
        }

        let doubt = doubt.context(format!(
            "receipt {position} could not be checked, and a wrong one ends this pack's hash"
        ));
        if order.is_strict {
            return Err(doubt.with_kind(Kind::Unavailable));
        }
        self.doubt = Some(doubt);
        Ok(())
    }

    fn plan(&self) -> Plan {
        let warning =
            |doubt: &Error| Warning::new(WarningKind::UncheckedReceipt, doubt.to_string());
        Plan {
            network: self.network.clone(),
            payment: format!("none now: receipt {} is used", self.position),
            receipt: Some(UsedReceipt::earlier(self.position)),
            warnings: self.doubt.iter().map(warning).collect(),
            ..Plan::default()
        }
    }

    fn note_use<P>(&mut self, order: &Instructions, ports: &Ports<P>) -> Result<()> {
        let Some(journal) = &mut self.journal else {
            return Ok(());
        };
        journal.note_use(self.position, &order.pack_hash, ports.clock.now())?;
        ports.journals.save(journal)
    }
}

/// Why the platform would not take the receipt at `position`, if it would not.
async fn fault_on_chain<L: Ledger>(
    position: ChainPosition,
    order: &Instructions,
    ledger: &L,
) -> Result<Option<String>> {
    let fee = order.fee;
    let head = ledger.final_number().await?;
    let Some(age) = head.checked_sub(position.block) else {
        return Ok(Some("is not in a final block yet".to_owned()));
    };
    if age as f64 * BLOCK_SECONDS > USABLE_SECONDS {
        let fault = "is 24 hours old, or too nearly so for the platform to accept it";
        return Ok(Some(fault.to_owned()));
    }

    let Some(owner) = ledger.owner(fee, head).await? else {
        return Err(unregistered(fee.hotkey, fee.netuid));
    };
    let burns = ledger.burns(fee, position.block).await?;
    Ok(match burns.iter().find(|burn| burn.position == position) {
        Some(burn) => fee.fault_in(burn, owner),
        None => Some(format!(
            "is not a recycle_alpha on this hotkey and subnet {}",
            fee.netuid
        )),
    })
}
