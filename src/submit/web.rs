//! Submitting by upload: the free checks, a plan, the upload, and a fee only if the platform asks.
//!
//! [`WebRun::prepare`] only reads. The caller shows the plan, and calls [`WebRun::carry_out`] once
//! the user agrees. A run may end at any point, and the next one carries on.

use std::any::Any;

use jiff::Timestamp;

use super::funding::Funding;
use super::payer::Next;
use super::plan::{Instructions, Plan, UsedReceipt};
use super::ports::{Ledger, Platform, Ports};
use super::preflight::{self, Preflight};
use super::upload::{self, UploadOutcome};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::danger::{Accepted, Danger};
use crate::error::{Error, Kind, Result};
use crate::gaps::{Warning, WarningKind};
use crate::pack::copies::CopyCheck;
use crate::rules::queue::Stage;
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
    stoppage: Option<Danger>,
    copy_check: CopyCheck,
    /// Without it, the journal is not written.
    lock: Option<Box<dyn Any>>,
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
        let (mut lock, mut unwritable) = (None, None);
        if order.fee.amount > Alpha::ZERO && !order.is_dry_run {
            match ports.journals.lock(hotkey) {
                Ok(held) => lock = Some(held),
                // No fee is paid without a journal, but one that is paid must not go to waste.
                Err(error) if error.kind == Kind::Io => unwritable = Some(error),
                Err(error) => return Err(error),
            }
        }

        let (survey, copy_check) =
            tokio::join!(ports.platform.survey(), ports.platform.check_for_copies());
        let verdict = preflight::judge(&survey?, hotkey, &order.pack_hash, ports.clock.now())?;
        let mut clearance = match verdict {
            Preflight::AlreadyIn(row) => return Ok(Prepared::AlreadyIn(Delivery::earlier(row))),
            Preflight::Clear(clearance) => clearance,
        };

        let outage = copy_check.outage.clone().filter(|_| !order.is_copy_allowed);
        let outage = outage.map(|error| {
            error
                .context("cannot tell whether this pack is a copy, so no fee is paid")
                .hint("run the same command again later, or add --allow copy")
        });
        clearance.unchecked = unwritable.or(clearance.unchecked).or(outage);

        let (uid, stoppage) = (clearance.uid, clearance.stoppage.clone());
        let funding = Funding::prepare(order, ports, connect, clearance).await?;
        Ok(Prepared::Ready(Self {
            uid,
            stoppage: stoppage.or_else(|| funding.stoppage()),
            funding,
            order,
            ports,
            copy_check,
            lock,
        }))
    }

    pub fn plan(&self) -> Plan {
        let mut plan = self.funding.plan();
        plan.warnings.extend(self.copy_check.warnings.clone());

        // These are dangers to a fee, so where none would be paid they are only worth knowing.
        let copies = self.copy_check.copies.iter();
        let stoppage = self
            .stoppage
            .iter()
            .map(|it| (it, WarningKind::ContestStopped));
        for (danger, kind) in stoppage.chain(copies.map(|it| (it, WarningKind::NearCopy))) {
            if plan.needs_a_fee {
                plan.dangers.push(danger.clone());
            } else {
                plan.warnings.push(Warning::new(kind, &danger.message));
            }
        }

        if let Some(obstacle) = &plan.obstacle {
            let mut message =
                format!("if the platform asks for a fee, this run cannot pay it: {obstacle}");
            // Its next step may be to stake more, which nobody should do for a stopped contest.
            if self.stoppage.is_none() {
                message += &format!("; {}", obstacle.next_step());
            }
            let warning = Warning::new(WarningKind::FeeObstacle, message);
            plan.warnings.push(warning);
        }
        plan
    }

    /// An upload with no receipt records nothing while the fee is on, and with it off is the
    /// submission. So the platform is always asked before anything is paid.
    pub async fn carry_out(mut self, accepted: &Accepted) -> Result<Delivery> {
        let plan = self.plan();
        accepted.require(&plan.dangers)?;

        let mut receipt = plan.receipt;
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

            match self.funding.meet(demand, accepted).await? {
                Next::Upload(next) => receipt = Some(next),
                Next::AlreadyIn(row) => return Ok(Delivery::earlier(row)),
            }
        }
    }

    async fn upload(&mut self, receipt: Option<UsedReceipt>) -> Result<UploadOutcome> {
        let (order, ports) = (self.order, self.ports);
        let Some(receipt) = receipt else {
            ports.user.progress("Uploading");
            return upload::send(ports, &order.pack_hash, None).await;
        };

        let position = receipt.position;
        self.note_use(position)?;
        ports.user.progress("Uploading with the receipt");
        let outcome = upload::send(ports, &order.pack_hash, Some(position)).await;
        outcome.map_err(|error| {
            let Some(until) = receipt.lasts(ports.clock.now()) else {
                return error;
            };
            let step = error.next_step();
            let hint =
                format!("{step}; receipt {position} is not lost: the same command uses it {until}");
            error.hint(hint)
        })
    }

    /// Records that a receipt is about to back the pack. The upload does not wait for a disk that
    /// fails: the receipt would expire meanwhile, and the chain still shows it.
    fn note_use(&mut self, position: ChainPosition) -> Result<()> {
        let Some((journal, is_readable)) = self.funding.journal() else {
            return Ok(());
        };
        journal.note_use(position, &self.order.pack_hash, self.ports.clock.now())?;

        let may_save = is_readable && self.lock.is_some();
        if !may_save || self.ports.journals.save(journal).is_err() {
            let news = format!("receipt {position} is used, though the journal cannot record that");
            self.ports.user.note(&news);
        }
        Ok(())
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
    pub fn failure(&self, order: &Instructions, now: Timestamp) -> Option<Error> {
        let stage = self.row.stage();
        if !stage.is_dead() {
            return None;
        }

        let error = preflight::finished(&self.row);
        let is_free = stage != Stage::Exhausted && self.row.fault_in_receipt().is_none();
        if let Some(receipt) = self.receipt.filter(|_| is_free)
            && let Some(until) = receipt.lasts(now)
        {
            let position = receipt.position;
            let how = match order.receipt {
                Some(_) => "can be given",
                None => "will be used",
            };
            return Some(error.hint(format!(
                "change the pack and submit it; receipt {position} is free again, and {how} {until}"
            )));
        }
        Some(error)
    }
}
