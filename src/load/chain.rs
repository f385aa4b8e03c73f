//! Reading a subnet from the chain, all at one final block.

use crate::chain::{Block, ChainLook, ChainReader};
use crate::error::Result;
use crate::gaps::Subject;
use crate::subnet::Fact;
use crate::subnet::chain::{BlockStamp, ChainState, Commitments};

/// A subnet on a chain.
pub struct ChainAccess {
    pub chain: ChainReader,
    pub netuid: u16,
}

/// What is read beside the metagraph. Public nodes allow few calls, so a report names the least.
#[derive(Clone, Copy, PartialEq)]
pub enum ChainDetail {
    Vtrust,
    Weights,
    /// Both, and the pending commits.
    Validators,
}

pub async fn state(access: &ChainAccess, detail: ChainDetail) -> Result<ChainState> {
    let netuid = access.netuid;
    let read = async |ChainLook { block, .. }: &ChainLook| {
        let weights = async {
            match detail {
                ChainDetail::Vtrust => Ok(Vec::new()),
                _ => block.weights(netuid).await,
            }
        };
        let vtrust = async {
            match detail {
                ChainDetail::Weights => Fact::NotOffered,
                _ => Fact::of(Subject::Vtrust, block.validator_trust(netuid).await),
            }
        };
        let commits = async {
            match detail {
                ChainDetail::Validators => {
                    Fact::of(Subject::PendingCommits, block.pending_commits(netuid).await)
                }
                _ => Fact::NotOffered,
            }
        };
        let (metagraph, weights, vtrust, mut pending_commits, block) = tokio::join!(
            block.metagraph(netuid),
            weights,
            vtrust,
            commits,
            stamp(block)
        );
        let metagraph = metagraph?;

        // Without commit-reveal the chain takes no commit, so it is no loss if none can be read.
        if !metagraph.commit_reveal.enabled {
            pending_commits = Fact::Known(Vec::new());
        }
        Ok(ChainState {
            netuid,
            block,
            metagraph,
            weights: weights?,
            vtrust,
            pending_commits,
        })
    };
    access.chain.read(read).await
}

pub async fn commitments(access: &ChainAccess) -> Result<Commitments> {
    let netuid = access.netuid;
    let read = async |ChainLook { block, .. }: &ChainLook| {
        let (exists, rows, block) = tokio::join!(
            block.require_subnet(netuid),
            block.commitments(netuid),
            stamp(block)
        );
        exists?;
        Ok(Commitments {
            netuid,
            block,
            rows: rows?,
        })
    };
    access.chain.read(read).await
}

pub(super) async fn stamp(block: &Block) -> BlockStamp {
    BlockStamp {
        number: block.number(),
        made_at: Fact::of(Subject::BlockTime, block.time().await),
    }
}
