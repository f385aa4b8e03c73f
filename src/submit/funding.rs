//! Where an upload's receipt comes from: nowhere, the user, or a [`Payer`].

use super::given::Given;
use super::journal::Journal;
use super::payer::{Next, Payer};
use super::plan::{Instructions, Plan};
use super::ports::{Ledger, Platform, Ports};
use super::preflight::Clearance;
use crate::api::uploads::Demand;
use crate::chain::{Alpha, MAIN_GENESIS};
use crate::danger::{Accepted, Danger};
use crate::error::{Error, Result};

pub enum Funding<'a, P, L> {
    /// `--fee 0`.
    Nothing,
    Given(Box<Given>),
    Payer(Box<Payer<'a, P, L>>),
}

impl<'a, P: Platform, L: Ledger> Funding<'a, P, L> {
    pub async fn prepare(
        order: &'a Instructions,
        ports: &'a Ports<'a, P>,
        connect: impl AsyncFnOnce() -> Result<L>,
        clearance: Clearance,
    ) -> Result<Self> {
        if order.fee.amount == Alpha::ZERO && order.receipt.is_none() {
            return Ok(Self::Nothing);
        }

        let ledger = guarded(order, connect).await;
        if let Some(position) = order.receipt {
            let given = Given::check(position, order, ports, ledger, &clearance.rows).await?;
            return Ok(Self::Given(Box::new(given)));
        }
        let payer = Payer::prepare(order, ports, ledger?, clearance).await?;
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

    pub fn stoppage(&self) -> Option<Danger> {
        match self {
            Self::Payer(payer) => payer.stoppage.clone(),
            Self::Nothing | Self::Given(_) => None,
        }
    }

    /// The hotkey's journal, and whether it may be saved: one that could not be read must not be
    /// written over.
    pub fn journal(&mut self) -> Option<(&mut Journal, bool)> {
        match self {
            Self::Payer(payer) => Some((&mut payer.journal, payer.is_journal_readable)),
            Self::Given(given) => given.journal.as_mut().map(|journal| (journal, true)),
            Self::Nothing => None,
        }
    }

    pub async fn meet(&mut self, demand: Demand, accepted: &Accepted) -> Result<Next> {
        match self {
            Self::Payer(payer) => payer.meet(demand, accepted).await,
            Self::Nothing => Err(demand
                .refusal
                .context("the platform asks for a fee")
                .hint("leave out --fee 0, or give --receipt BLOCK-INDEX")),
            Self::Given(given) => Err(demand
                .refusal
                .context(format!(
                    "receipt {} was not accepted, and no new fee was paid",
                    given.receipt.position
                ))
                .hint("it is spent or mistyped; check it, or leave out --receipt")),
        }
    }
}

async fn guarded<L: Ledger>(
    order: &Instructions,
    connect: impl AsyncFnOnce() -> Result<L>,
) -> Result<L> {
    if order.fee.amount == Alpha::ZERO {
        return Err(Error::refused("--fee 0 never contacts the chain"));
    }

    order.route.check_before_connecting()?;
    let ledger = connect().await?;
    order.route.check(ledger.genesis() == MAIN_GENESIS)?;
    Ok(ledger)
}
