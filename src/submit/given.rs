//! `--receipt`: a fee that the user says is paid. It is never followed by a payment.

use jiff::Timestamp;

use super::journal::{Journal, USABLE_SECONDS};
use super::plan::{Instructions, Plan, UsedReceipt};
use super::ports::{Ledger, Ports};
use super::receipts::FeeRecords;
use super::unregistered;
use crate::chain::BLOCK_SECONDS;
use crate::chain::send::ChainPosition;
use crate::chain::stake::Recycling;
use crate::danger::{Danger, DangerKind};
use crate::error::{Error, Result};
use crate::subnet::miners::Submission;
use crate::time;

pub struct Given {
    pub receipt: UsedReceipt,
    network: Option<String>,
    /// Only if it could be read, and the receipt is known to be a fee.
    pub journal: Option<Journal>,
    danger: Option<Danger>,
}

/// What the chain shows at a receipt's position.
enum Finding {
    Fee(Recycling, Timestamp),
    /// Why the platform would not take it.
    Fault(String),
}

impl Given {
    /// Refuses a receipt that the platform would, since that would end the pack's hash for good.
    /// `rows` are the hotkey's submissions.
    pub async fn check<P, L: Ledger>(
        position: ChainPosition,
        order: &Instructions,
        ports: &Ports<'_, P>,
        ledger: Result<L>,
        rows: &[Submission],
    ) -> Result<Self> {
        let (fee, now) = (order.fee, ports.clock.now());
        let mut given = Self {
            receipt: UsedReceipt::earlier(position, None),
            network: None,
            journal: None,
            danger: None,
        };
        let ledger = match ledger {
            Ok(ledger) => ledger,
            Err(doubt) => return Ok(given.unchecked(&doubt)),
        };
        given.network = Some(format!("{}, subnet {}", ledger.name(), fee.netuid));

        // A receipt is given by hand just when the journal cannot be read.
        let empty = Journal::new(&ledger.genesis(), fee.netuid, fee.hotkey.into());
        let stored = ports.journals.open(&empty).ok();
        let is_readable = stored.is_some();
        let mut journal = stored.unwrap_or(empty);

        match look_up(position, order, &ledger, now).await {
            Ok(Finding::Fee(burn, paid_at)) => journal.adopt(&burn, paid_at),
            Ok(Finding::Fault(fault)) => {
                return Err(Error::refused(format!("receipt {position} {fault}"))
                    .hint("check it in a block explorer"));
            }
            // The journal can vouch for what the node has pruned.
            Err(doubt) => match journal.payment_at(position).and_then(|it| it.receipt()) {
                Some((_, burned)) if burned >= fee.amount => {}
                Some((_, burned)) => return Err(fee.underpaid(position, burned)),
                None => return Ok(given.unchecked(&doubt)),
            },
        }
        let payment = journal.payment_at(position).cloned();

        let records = FeeRecords {
            journal: &journal,
            rows,
            now,
        };
        let fault = payment.as_ref().and_then(|it| records.blame(it));
        given.danger = fault.map(|fault| {
            let message = format!(
                "receipt {position} is why the last pack failed, and would make this pack fail \
                 for good too: {}",
                fault.reason
            );
            Danger::new(DangerKind::EarlierFee, message, "leave out --receipt")
        });
        given.receipt.expires_at = payment.map(|it| it.expires_at());
        given.journal = is_readable.then_some(journal);
        Ok(given)
    }

    fn unchecked(mut self, doubt: &Error) -> Self {
        let position = self.receipt.position;
        let message = format!(
            "receipt {position} could not be checked, and a wrong receipt would make this pack \
             fail for good: {doubt}"
        );
        let next_step = "give the fee as --fee, and a node that has that block as --network";
        self.danger = Some(Danger::new(DangerKind::EarlierFee, message, next_step));
        self
    }

    pub fn plan(&self) -> Plan {
        Plan {
            network: self.network.clone(),
            dangers: Vec::from_iter(self.danger.clone()),
            ..Plan::with_receipt(self.receipt)
        }
    }
}

async fn look_up<L: Ledger>(
    position: ChainPosition,
    order: &Instructions,
    ledger: &L,
    now: Timestamp,
) -> Result<Finding> {
    let fee = order.fee;
    let head = ledger.final_number().await?;
    let Some(blocks_ago) = head.checked_sub(position.block) else {
        return Ok(Finding::Fault("is not in a final block yet".to_owned()));
    };
    let age = blocks_ago as f64 * BLOCK_SECONDS;
    if age > USABLE_SECONDS {
        let fault = "is 24 hours old, or too close to that age for the platform to accept it";
        return Ok(Finding::Fault(fault.to_owned()));
    }

    let Some(owner) = ledger.owner(fee, head).await? else {
        return Err(unregistered(fee.hotkey, fee.netuid));
    };
    let mut burns = ledger.burns(fee.netuid, position.block).await?.into_iter();
    let Some(burn) = burns.find(|burn| burn.position == position && burn.hotkey == fee.hotkey)
    else {
        let netuid = fee.netuid;
        let fault = format!("is not a recycle_alpha on this hotkey and subnet {netuid}");
        return Ok(Finding::Fault(fault));
    };
    Ok(match fee.fault_in(&burn, owner) {
        Some(fault) => Finding::Fault(fault),
        None => Finding::Fee(burn, time::shift(now, -age)),
    })
}
