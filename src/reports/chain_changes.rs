//! What differs on a subnet between two blocks.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::changes::{self, Change};
use crate::analysis::lineup::Lineup;
use crate::analysis::outline::SubnetOutline;
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::schema::Time;
use crate::subnet::Subnet;

#[derive(Serialize, JsonSchema)]
pub struct ChainChanges {
    /// The subnet's number.
    pub netuid: u16,
    /// The earlier of the two blocks that were compared.
    pub from_block: u64,
    /// When the earlier block was made.
    #[schemars(with = "Option<Time>")]
    pub from_time: Option<Timestamp>,
    /// The later of the two blocks that were compared.
    pub to_block: u64,
    /// When the later block was made.
    #[schemars(with = "Option<Time>")]
    pub to_time: Option<Timestamp>,
    /// What differs between the two blocks, by kind and then by UID.
    pub changes: Vec<Change>,
    /// Whether every figure of both blocks was read.
    #[serde(skip)]
    pub is_whole: bool,
}

pub fn changes(
    subnet: &Subnet,
    from: &SubnetOutline,
    to: &SubnetOutline,
) -> Result<Report<ChainChanges>> {
    let present = subnet.chain.require()?;
    if from.block >= to.block {
        let message = format!(
            "the start, block {}, is not before the end, block {}",
            from.block, to.block
        );
        let hint = "choose an earlier start, and check that the node is not behind";
        return Err(Error::invalid(message).hint(hint));
    }

    let mut gaps = subnet.caveats.clone();
    BlockAge::new(present.made_at, subnet.now, &mut gaps);
    for end in [from, to] {
        for (figure, why) in &end.unread {
            gaps.add_missing(
                Subject::OnChain(format!("{figure} at block {}", end.block)),
                why,
            );
        }
    }

    let lineup = Lineup::of(subnet);
    let mut changes = changes::between(from, to);
    for change in &mut changes {
        if let Some(hotkey) = change.hotkey {
            change.name = lineup.identity(&hotkey.into()).name;
        }
    }
    let body = ChainChanges {
        netuid: present.netuid,
        from_block: from.block,
        from_time: from.made_at,
        to_block: to.block,
        to_time: to.made_at,
        changes,
        is_whole: from.unread.is_empty() && to.unread.is_empty(),
    };
    Ok(Report::with_gaps(body, gaps.sorted()))
}
