//! The chain as the journal of last resort: finding the fees that a coldkey has burned.
//!
//! No storage lists them. But the coldkey's nonce rises with each of its extrinsics, so halving a
//! span of blocks whose ends differ leads to each one.

use super::ports::{Ledger, User};
use crate::address::Address;
use crate::chain::stake::Recycling;
use crate::chain::{Alpha, BLOCK_SECONDS};
use crate::error::{Absent, OrNone, Result};
use crate::time;

/// Enough for about 250 extrinsics in a day, which takes a public node over an hour.
const MOST_READS: usize = 1500;

/// A block, and the coldkey's nonce at its end.
#[derive(Clone, Copy)]
pub struct Mark {
    pub block: u64,
    pub nonce: u64,
}

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    Pruned,
    TooBusy,
}

pub struct Search {
    /// Where it began. A payment with this nonce can land only if the search missed none since.
    pub head: Mark,
    /// Every block after this one was covered.
    pub reached: u64,
    pub shortfall: Option<Shortfall>,
    /// The coldkey's, out of its stake on any hotkey. Newest first.
    pub burns: Vec<Recycling>,
}

impl Search {
    /// How long a time it covers.
    pub fn seconds(&self) -> f64 {
        (self.head.block - self.reached) as f64 * BLOCK_SECONDS
    }
}

pub struct Searcher<'a, L> {
    pub ledger: &'a L,
    pub user: &'a dyn User,
    pub netuid: u16,
    pub coldkey: Address,
    /// Blocks that are known to hold one of its extrinsics, which saves finding them again.
    pub known_blocks: Vec<u64>,
}

impl<L: Ledger> Searcher<'_, L> {
    /// Covers the blocks after `floor` and up to `head`, newest first. A failure of the node is a
    /// failure, and never a search that found nothing.
    pub async fn run(&self, floor: u64, head: u64) -> Result<Search> {
        let head = Mark {
            block: head,
            nonce: self.ledger.nonce(self.coldkey, head).await?,
        };
        let mut search = Search {
            head,
            reached: floor,
            shortfall: None,
            burns: Vec::new(),
        };
        if head.block <= floor {
            return Ok(search);
        }

        // All after `upper` is covered. Below it lie the blocks read so far, the nearest last.
        let mut upper = head;
        let mut lower = vec![(floor, self.nonce_if_kept(floor).await?)];
        let mut reads = 2;

        while let Some(&(block, nonce)) = lower.last() {
            // Nothing comes before a coldkey's first extrinsic, so that needs no old state.
            let nonce = nonce.or((upper.nonce == 0).then_some(0));
            let is_quiet = nonce == Some(upper.nonce);
            if !is_quiet && block + 1 < upper.block {
                if reads == MOST_READS {
                    search.shortfall = Some(Shortfall::TooBusy);
                    break;
                }
                let middle = self.split(block, upper.block);
                lower.push((middle, self.nonce_if_kept(middle).await?));
                reads += 1;
                continue;
            }

            let burns = if is_quiet {
                Some(Vec::new())
            } else {
                let length = time::length((head.block - upper.block) as f64 * BLOCK_SECONDS);
                let doing =
                    format!("Looking on chain for a fee that is already paid: {length} back");
                self.user.progress(&doing);
                let burns = self.ledger.burns(self.netuid, upper.block).await;
                burns.or_none(Absent::OldState)?
            };
            let own = burns.iter().flatten();
            let own = own.filter(|burn| burn.payer == self.coldkey && burn.amount > Alpha::ZERO);
            search.burns.extend(own.cloned());

            let (Some(nonce), Some(_)) = (nonce, burns) else {
                search.shortfall = Some(Shortfall::Pruned);
                break;
            };
            upper = Mark { block, nonce };
            lower.pop();
        }

        search.reached = upper.block;
        Ok(search)
    }

    async fn nonce_if_kept(&self, block: u64) -> Result<Option<u64>> {
        let nonce = self.ledger.nonce(self.coldkey, block).await;
        nonce.or_none(Absent::OldState)
    }

    /// A block strictly between the two: on either side of a known extrinsic, or else half way.
    fn split(&self, older: u64, newer: u64) -> u64 {
        let edges = self.known_blocks.iter();
        let edges = edges.flat_map(|&block| [block, block.saturating_sub(1)]);
        let between = edges.filter(|&block| older < block && block < newer);
        between.max().unwrap_or(older.midpoint(newer))
    }
}
