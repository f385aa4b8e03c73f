//! What hotkeys have committed on a subnet, as of the newest final block.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::chain::commitments::Commitment;
use crate::gaps::{Gaps, Subject};
use crate::subnet::chain::Commitments;

#[derive(Serialize, JsonSchema)]
pub struct ChainCommitments {
    /// The subnet's number.
    pub netuid: u16,
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// What each hotkey has stored on the subnet, by UID. Hotkeys with no UID come last.
    pub commitments: Vec<Commitment>,
}

pub fn commitments(
    all: Commitments,
    is_wanted: impl Fn(&Commitment) -> bool,
    now: Timestamp,
) -> Report<ChainCommitments> {
    let mut commitments = all.rows;
    commitments.retain(is_wanted);

    let mut gaps = Gaps::default();
    for unread in commitments.iter().filter(|row| row.block.is_none()) {
        let what = Subject::Commitment(unread.hotkey.into());
        gaps.add_missing(what, "it is not in a form that we know");
    }

    let body = ChainCommitments {
        netuid: all.netuid,
        block: all.block.number,
        age: BlockAge::of_stamp(&all.block, now, &mut gaps),
        commitments,
    };
    Report::with_gaps(body, gaps)
}
