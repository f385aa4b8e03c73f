//! How old the block is that a report was read from. A node that has stopped following the chain
//! answers as readily as one that has not.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::chain::STALE_AFTER_SECONDS;
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::schema::Time;
use crate::subnet::chain::BlockStamp;
use crate::time;

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
pub struct BlockAge {
    /// When the block was made.
    #[schemars(with = "Option<Time>")]
    pub block_time: Option<Timestamp>,
    /// The block's age, in seconds. Null if its time is unknown, or over 5 minutes in the future.
    pub block_age_seconds: Option<i64>,
    /// Whether the block is over 5 minutes old, as when the node has stopped following the chain.
    /// Null if its age is unknown.
    pub block_is_stale: Option<bool>,
}

impl BlockAge {
    pub fn of_stamp(block: &BlockStamp, now: Timestamp, gaps: &mut Gaps) -> Self {
        if let Err(error) = &block.made_at {
            gaps.add_missing(Subject::OnChain("the block's time".to_owned()), error);
        }
        Self::new(block.made_at.clone().ok(), now, gaps)
    }

    /// Warns in `gaps` if the block cannot be taken for the present.
    pub fn new(made_at: Option<Timestamp>, now: Timestamp, gaps: &mut Gaps) -> Self {
        let Some(made_at) = made_at else {
            return Self::default();
        };

        let age = time::seconds_between(made_at, now);
        let length = time::length(age);
        if age < -STALE_AFTER_SECONDS {
            let message = format!(
                "the node's newest final block is dated {length} from now, so its age is unknown; \
                 check this machine's clock"
            );
            gaps.add_warning(WarningKind::BlockInFuture, message);
            return Self {
                block_time: Some(made_at),
                ..Self::default()
            };
        }

        let is_stale = age > STALE_AFTER_SECONDS;
        if is_stale {
            let message = format!(
                "the node's newest final block is {length} old, so this is not the chain as it is \
                 now; choose another node with --network, or check this machine's clock"
            );
            gaps.add_warning(WarningKind::StaleBlock, message);
        }
        Self {
            block_time: Some(made_at),
            block_age_seconds: Some(age.max(0.0) as i64),
            block_is_stale: Some(is_stale),
        }
    }
}
