//! Saying what a run will do about the fee. It never burns more than is said here.

use super::{Credit, Payer};
use crate::chain::{Alpha, BLOCK_SECONDS};
use crate::gaps::{Warning, WarningKind};
use crate::submit::plan::{Plan, SearchReach, StakeChange, UsedReceipt};
use crate::submit::ports::{Ledger, Platform};
use crate::submit::search::Shortfall;
use crate::time;

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    pub fn plan(&self) -> Plan {
        let fee = self.order.fee;
        let receipt = match &self.credit {
            Credit::Receipt(receipt) => Some(receipt),
            _ => None,
        };
        let mut plan = Plan {
            network: Some(format!("{}, subnet {}", self.ledger.name(), fee.netuid)),
            payment: self.describe_payment(),
            searched: self.reach(),
            receipt: receipt.map(|receipt| UsedReceipt::earlier(receipt.position)),
            ..Plan::default()
        };

        match (&self.obstacle, receipt) {
            (Some(obstacle), None) => {
                plan.obstacle = Some(obstacle.to_string());
                let next_step = obstacle.next_step();
                let message = format!("a fee could not be paid: {obstacle}; {next_step}");
                plan.warnings
                    .push(Warning::new(WarningKind::FeeObstacle, message));
            }
            (Some(_), Some(_)) => {}
            (None, Some(receipt)) if !receipt.was_found => {}
            (None, _) => self.add_burn(&mut plan),
        }
        plan
    }

    fn add_burn(&self, plan: &mut Plan) {
        let amount = self.order.fee.amount;
        plan.coldkey = Some(self.owner);
        plan.may_burn = amount;
        plan.stake = self.funds.map(|funds| StakeChange {
            before: funds.stake.total,
            after: Alpha(funds.stake.total.0.saturating_sub(amount.0)),
        });

        if let Some(shortfall) = self.describe_shortfall() {
            let message = format!(
                "{shortfall}; if you paid before that from elsewhere, give --receipt BLOCK-INDEX"
            );
            plan.warnings
                .push(Warning::new(WarningKind::PartialSearch, message));
        }
    }

    fn describe_payment(&self) -> String {
        let amount = self.order.fee.amount;
        match &self.credit {
            Credit::Receipt(receipt) if receipt.was_found && self.obstacle.is_none() => format!(
                "receipt {}, found on chain, is offered first; {amount} alpha is burned for good \
                 only if the platform calls it spent",
                receipt.position
            ),
            Credit::Receipt(receipt) => format!("none now: receipt {} is used", receipt.position),
            Credit::InFlight(_) => format!(
                "{amount} alpha, by an earlier run's payment that has not landed yet; it is sent \
                 again, and can burn only once"
            ),
            Credit::Nothing => {
                format!("{amount} alpha, burned for good if the platform asks for a fee")
            }
        }
    }

    fn reach(&self) -> Option<SearchReach> {
        let search = self.search.as_ref()?;
        Some(SearchReach {
            after_block: search.reached,
            seconds: (search.head.block - search.reached) as f64 * BLOCK_SECONDS,
            is_complete: search.shortfall.is_none(),
        })
    }

    /// How far the search reached and why no further, if it did not cover the day.
    pub(super) fn describe_shortfall(&self) -> Option<String> {
        let why = match self.search.as_ref()?.shortfall? {
            Shortfall::Pruned => "no node in use has older state",
            Shortfall::TooBusy => "the coldkey has made too many extrinsics",
        };
        let reach = self.reach()?;
        Some(format!(
            "the search for a fee that is already paid covers only the last {}, after block {}, \
             since {why}",
            time::length(reach.seconds),
            reach.after_block
        ))
    }
}
