//! Searching the chain for fees that are already paid, and taking in what is found.

use std::time::Duration;

use super::Payer;
use crate::chain::BLOCK_SECONDS;
use crate::chain::stake::Recycling;
use crate::danger::{Danger, DangerKind};
use crate::error::{Error, Kind, Result};
use crate::submit::journal::{Payment, USABLE_SECONDS};
use crate::submit::ports::{Ledger, Platform};
use crate::submit::search::{Mark, Search, Searcher, Shortfall};
use crate::time;

const USABLE_BLOCKS: u64 = (USABLE_SECONDS / BLOCK_SECONDS) as u64;
const HALF_A_BLOCK: Duration = Duration::from_secs(6);

impl<P: Platform, L: Ledger> Payer<'_, P, L> {
    /// Searches as far back from `head` as a receipt lasts.
    pub(super) async fn search_last_day(&mut self, head: u64) -> Result<()> {
        let floor = head.saturating_sub(USABLE_BLOCKS);
        let search = self.search(floor, head).await?;
        self.search_dangers.extend(unsearched_part(&search));
        self.search = Some(search);
        Ok(())
    }

    /// Extends the search to the newest final block, once all that the coldkey has sent is final.
    pub(super) async fn catch_up(&mut self) -> Result<Mark> {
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

    /// Searches the blocks after `floor`, and takes each of the coldkey's burns into the journal of
    /// its hotkey.
    async fn search(&mut self, floor: u64, head: u64) -> Result<Search> {
        let known = self.journal.payments.iter().filter_map(Payment::position);
        let searcher = Searcher {
            ledger: &self.ledger,
            user: self.ports.user,
            netuid: self.order.fee.netuid,
            coldkey: self.owner,
            known_blocks: known.map(|position| position.block).collect(),
        };

        let head_time = self.ports.clock.now();
        let search = searcher.run(floor, head).await.map_err(unsearched)?;

        for burn in search.burns.iter().rev() {
            let age = (head - burn.position.block) as f64 * BLOCK_SECONDS;
            let paid_at = time::shift(head_time, -age);
            let is_own = burn.hotkey == self.order.fee.hotkey;

            if burn.is_direct && is_own {
                self.journal.adopt(burn, paid_at);
            } else if burn.is_direct {
                let journal = self.journal_of_other(burn.hotkey.into());
                journal.adopt(burn, paid_at);
            } else if is_own && !self.order.pay_again.contains(&burn.position) {
                self.search_dangers.push(wrapped(burn));
            }
        }
        Ok(search)
    }
}

fn unsearched(cause: Error) -> Error {
    cause
        .context("cannot tell whether a fee is already paid, so no fee is paid")
        .with_kind(Kind::Unavailable)
}

/// The danger in a search that did not cover the day.
fn unsearched_part(search: &Search) -> Option<Danger> {
    let (why, next_step) = match search.shortfall? {
        Shortfall::Pruned => (
            "no node in use has older state",
            "give an archive node as --network",
        ),
        Shortfall::TooBusy => (
            "the coldkey has made too many extrinsics",
            "if you paid before that, give --receipt BLOCK-INDEX",
        ),
    };
    let message = format!(
        "the search for a fee that is already paid covers only the last {}, after block {}, since \
         {why}",
        time::length(search.seconds()),
        search.reached
    );
    Some(Danger::new(DangerKind::EarlierFee, message, next_step))
}

fn wrapped(burn: &Recycling) -> Danger {
    let message = format!(
        "the burn of {} alpha at {} was not used: it is in a batch or a proxy's call, which the \
         platform does not take",
        burn.amount, burn.position
    );
    let next_step = "if it was meant as this fee, ask the subnet's operators before you pay again";
    Danger::new(DangerKind::EarlierFee, message, next_step)
}
