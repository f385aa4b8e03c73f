//! Submitting by upload: the free checks, a plan, the upload, and a fee only if the platform asks.
//!
//! [`WebRun::prepare`] only reads. The caller shows the plan, and calls [`WebRun::carry_out`] once
//! the user agrees. A run may end at any point, and the next one carries on.

use std::any::Any;

use super::funding::Funding;
use super::payer::Next;
use super::plan::{Instructions, Plan, UsedReceipt};
use super::ports::{Ledger, Platform, Ports};
use super::preflight::{self, Preflight};
use super::upload::{self, UploadOutcome};
use crate::chain::Alpha;
use crate::error::{Error, Result};
use crate::subnet::miners::Submission;

pub enum Prepared<'a, P, L> {
    AlreadyIn(Delivery),
    Ready(WebRun<'a, P, L>),
}

pub struct WebRun<'a, P, L> {
    pub uid: Option<u16>,
    order: &'a Instructions,
    ports: &'a Ports<'a, P>,
    funding: Funding<'a, P, L>,
    _lock: Option<Box<dyn Any>>,
}

/// A pack that the platform has.
pub struct Delivery {
    pub row: Submission,
    /// Anyone who has it can read the pack, so it is shown only on request.
    pub pack_url: Option<String>,
    pub receipt: Option<UsedReceipt>,
    pub was_already_in: bool,
}

impl<'a, P: Platform, L: Ledger> WebRun<'a, P, L> {
    /// `connect` is called only if a fee is in play, and the guard allows its network.
    pub async fn prepare(
        order: &'a Instructions,
        ports: &'a Ports<'a, P>,
        connect: impl AsyncFnOnce() -> Result<L>,
    ) -> Result<Prepared<'a, P, L>> {
        let hotkey = order.fee.hotkey;
        let mut lock = None;
        if order.fee.amount > Alpha::ZERO && !order.is_dry_run {
            lock = Some(ports.journals.lock(hotkey)?);
        }

        let survey = ports.platform.survey().await?;
        let verdict = preflight::judge(&survey, hotkey, &order.pack_hash, ports.clock.now())?;
        let clearance = match verdict {
            Preflight::AlreadyIn(row) => return Ok(Prepared::AlreadyIn(Delivery::earlier(row))),
            Preflight::Clear(clearance) => clearance,
        };

        Ok(Prepared::Ready(Self {
            uid: clearance.uid,
            order,
            ports,
            funding: Funding::prepare(order, ports, connect, clearance).await?,
            _lock: lock,
        }))
    }

    pub fn plan(&self) -> Plan {
        self.funding.plan()
    }

    /// An upload with no receipt records nothing while the fee is on, and with it off is the
    /// submission. So the platform is always asked before anything is paid.
    pub async fn carry_out(mut self) -> Result<Delivery> {
        let mut receipt = self.plan().receipt;
        loop {
            let demand = match self.upload(receipt).await? {
                UploadOutcome::WantsReceipt(demand) => demand,
                UploadOutcome::Stored(row, pack_url) => {
                    return Ok(Delivery {
                        row,
                        pack_url,
                        receipt,
                        was_already_in: false,
                    });
                }
            };

            match self.funding.meet(demand).await? {
                Next::Upload(next) => receipt = Some(next),
                Next::AlreadyIn(row) => return Ok(Delivery::earlier(row)),
            }
        }
    }

    async fn upload(&mut self, receipt: Option<UsedReceipt>) -> Result<UploadOutcome> {
        let (order, ports) = (self.order, self.ports);
        let Some(UsedReceipt { position, .. }) = receipt else {
            ports.user.progress("Uploading");
            return upload::send(ports, &order.pack_hash, None).await;
        };

        self.funding.note_use(position, order, ports)?;
        ports.user.progress("Uploading with the receipt");
        let outcome = upload::send(ports, &order.pack_hash, Some(position)).await;
        outcome.map_err(|error| {
            let hint = format!(
                "{}; receipt {position} is not lost: the same command reuses it for a day",
                error.next_step()
            );
            error.hint(hint)
        })
    }
}

impl Delivery {
    fn earlier(row: Submission) -> Self {
        Self {
            row,
            pack_url: None,
            receipt: None,
            was_already_in: true,
        }
    }

    /// Follows the pack until the platform has queued or refused it.
    pub async fn wait<P: Platform>(
        mut self,
        order: &Instructions,
        ports: &Ports<'_, P>,
    ) -> Result<Self> {
        self.row = upload::wait(ports, &order.pack_hash, self.row).await?;
        Ok(self)
    }

    /// Why the pack will never be scored, if it will not.
    pub fn failure(&self, order: &Instructions) -> Option<Error> {
        if !self.row.stage().is_dead() {
            return None;
        }

        let error = preflight::finished(&self.row);
        match order.receipt {
            Some(position) if self.row.fault_in_receipt().is_none() => Some(error.hint(format!(
                "change the pack, and submit it with --receipt {position} again, which is not spent"
            ))),
            _ => Some(error),
        }
    }
}
