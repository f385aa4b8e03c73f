//! Saying what a run will do about the fee. It never burns more than is said here.

use super::{Credit, Payer};
use crate::chain::Alpha;
use crate::submit::plan::{Plan, SearchReach, StakeChange};
use crate::submit::ports::{Ledger, Platform};

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    pub fn plan(&self) -> Plan {
        let fee = self.order.fee;
        let amount = fee.amount;
        let mut plan = match &self.credit {
            Credit::Receipt(receipt) => Plan::with_receipt((*receipt).into()),
            Credit::InFlight(_) => self.plan_to_burn(format!(
                "{amount} alpha, by an earlier run's payment that has not landed yet; it is sent \
                 again, and can burn only once"
            )),
            Credit::Nothing => self.plan_to_burn(self.describe_new_payment()),
        };

        plan.network = Some(format!("{}, subnet {}", self.ledger.name(), fee.netuid));
        plan.searched = self.search.as_ref().map(|search| SearchReach {
            after_block: search.reached,
            seconds: search.seconds(),
            is_complete: search.shortfall.is_none(),
        });
        plan
    }

    fn plan_to_burn(&self, payment: String) -> Plan {
        let plan = Plan {
            payment,
            needs_a_fee: true,
            dangers: self.earlier_fee_dangers(),
            obstacle: self.obstacle.clone(),
            ..Plan::default()
        };
        if plan.obstacle.is_some() {
            return plan;
        }

        let amount = self.order.fee.amount;
        Plan {
            coldkey: Some(self.owner),
            may_burn: amount,
            stake: self.funds.map(|funds| StakeChange {
                before: funds.stake.total,
                after: Alpha(funds.stake.total.0.saturating_sub(amount.0)),
            }),
            ..plan
        }
    }

    fn describe_new_payment(&self) -> String {
        let amount = self.order.fee.amount;
        let payment = format!("{amount} alpha, burned for good if the platform asks for a fee");
        match self.spare_receipt() {
            Some(spare) => {
                let position = spare.position;
                format!("{payment}; receipt {position} seems spent, but is offered first")
            }
            None => payment,
        }
    }
}
