//! What hotkeys have committed on a subnet, as of the newest final block.

use jiff::Timestamp;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::chain::commitments::Commitment;
use crate::chain::{Block, ChainLook, ChainReader};
use crate::error::Result;
use crate::gaps::Gaps;

#[derive(Serialize)]
pub struct ChainCommitments {
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    pub commitments: Vec<Commitment>,
}

pub async fn load(
    chain: &ChainReader,
    netuid: u16,
    is_wanted: impl Fn(&Commitment) -> bool,
    now: Timestamp,
) -> Result<Report<ChainCommitments>> {
    let read = async |look: &ChainLook| report(&look.block, netuid, &is_wanted, now).await;
    chain.read(read).await
}

async fn report(
    block: &Block,
    netuid: u16,
    is_wanted: impl Fn(&Commitment) -> bool,
    now: Timestamp,
) -> Result<Report<ChainCommitments>> {
    let (subnet, commitments, time) = tokio::join!(
        block.require_subnet(netuid),
        block.commitments(netuid),
        block.time()
    );
    subnet?;
    let mut commitments = commitments?;
    commitments.retain(is_wanted);

    let mut gaps = Gaps::default();
    for unread in commitments.iter().filter(|row| row.block.is_none()) {
        let what = format!("the commitment of {}", unread.hotkey);
        gaps.add_missing(what, "it is not in a form that we know");
    }

    let body = ChainCommitments {
        netuid,
        block: block.number(),
        age: BlockAge::new(time, now, &mut gaps),
        commitments,
    };
    Ok(Report::with_gaps(body, gaps))
}
