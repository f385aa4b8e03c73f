//! The weights that validators set on a subnet's first mechanism, and those still sealed.

use serde::Serialize;

use super::{Block, SUBTENSOR, undecodable};
use crate::address::Address;
use crate::error::Result;

const COMMITS: &str = "TimelockedWeightCommits";

/// Its hotkey, its block, the sealed weights, and the round of drand that opens them.
type StoredCommit = ([u8; 32], u64, Vec<u8>, u64);

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Weight {
    pub uid: u16,
    /// Of all the weight that this validator gives.
    pub share: f64,
    /// As the chain stores it, up to 65535.
    pub raw: u16,
}

/// Weights that are committed under a time lock, and that the chain has yet to reveal.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PendingCommit {
    pub block: u64,
    pub reveal_round: u64,
}

/// Largest first, without the targets that get none.
fn shares(mut row: Vec<(u16, u16)>) -> Vec<Weight> {
    row.retain(|(_, raw)| *raw > 0);
    row.sort_by_key(|&(uid, raw)| (std::cmp::Reverse(raw), uid));

    let total: f64 = row.iter().map(|(_, raw)| f64::from(*raw)).sum();
    let weights = row.into_iter().map(|(uid, raw)| Weight {
        uid,
        share: f64::from(raw) / total,
        raw,
    });
    weights.collect()
}

impl Block {
    /// By the UID that set them, in its order.
    pub async fn weights(&self, netuid: u16) -> Result<Vec<(u16, Vec<Weight>)>> {
        let mut setters = Vec::new();
        for (uid, row) in self.entries(SUBTENSOR, "Weights", netuid).await? {
            let row = row.ok_or_else(|| undecodable("Weights", "a row does not decode"))?;
            setters.push((uid, shares(row)));
        }

        setters.sort_by_key(|(uid, _)| *uid);
        Ok(setters)
    }

    /// Each with the hotkey that made it, oldest first.
    pub async fn pending_commits(&self, netuid: u16) -> Result<Vec<(Address, PendingCommit)>> {
        if !self.has_storage(SUBTENSOR, COMMITS) {
            return Err(self.lacks(COMMITS));
        }
        let by_epoch: Vec<(u64, Option<Vec<StoredCommit>>)> =
            self.entries(SUBTENSOR, COMMITS, netuid).await?;

        let mut commits = Vec::new();
        for (_, queue) in by_epoch {
            let queue = queue.ok_or_else(|| undecodable(COMMITS, "a row does not decode"))?;
            for (hotkey, block, _, reveal_round) in queue {
                let commit = PendingCommit {
                    block,
                    reveal_round,
                };
                commits.push((Address(hotkey), commit));
            }
        }

        commits.sort_by_key(|(_, commit)| commit.block);
        Ok(commits)
    }
}
