//! What is read from the chain beside a subnet's state, all at the newest final block.

use jiff::Timestamp;

use crate::chain::STALE_AFTER_SECONDS;
use crate::chain::commitments::Commitment;
use crate::error::{Error, Result};
use crate::time;

/// The block that was read.
pub struct BlockStamp {
    pub number: u64,
    pub made_at: Result<Timestamp>,
}

/// What hotkeys have committed on a subnet.
pub struct Commitments {
    pub netuid: u16,
    pub block: BlockStamp,
    pub rows: Vec<Commitment>,
}

/// Fails unless a block is known to be recent. A node that has stopped following the chain answers
/// as readily as any, and would clear a validator that has failed since.
pub fn require_recent(made_at: Option<Timestamp>, now: Timestamp) -> Result<()> {
    let problem = match made_at.map(|at| time::seconds_between(at, now)) {
        Some(age) if age.abs() <= STALE_AFTER_SECONDS => return Ok(()),
        Some(age) if age > 0.0 => format!("is {} old", time::length(age)),
        Some(age) => format!("is dated {} from now", time::length(age)),
        None => "is not known to be recent".to_owned(),
    };
    let error = Error::unavailable(format!("the node's newest final block {problem}"));
    Err(error.hint("choose another node with --network, or check this machine's clock"))
}
