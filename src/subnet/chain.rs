//! A subnet as the chain has it, at the newest final block.

use jiff::Timestamp;

use super::Fact;
use crate::address::Address;
use crate::chain::commitments::Commitment;
use crate::chain::metagraph::Metagraph;
use crate::chain::weights::{PendingCommit, Weight};

/// The block that was read.
pub struct BlockStamp {
    pub number: u64,
    pub made_at: Fact<Timestamp>,
}

pub struct ChainState {
    pub netuid: u16,
    pub block: BlockStamp,
    pub metagraph: Metagraph,
    /// Each with the UID that set them. It is empty if they were not asked for.
    pub weights: Vec<(u16, Vec<Weight>)>,
    /// By UID.
    pub vtrust: Fact<Vec<f64>>,
    pub pending_commits: Fact<Vec<(Address, PendingCommit)>>,
}

/// What hotkeys have committed on a subnet.
pub struct Commitments {
    pub netuid: u16,
    pub block: BlockStamp,
    pub rows: Vec<Commitment>,
}
