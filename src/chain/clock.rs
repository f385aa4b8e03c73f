//! When a block was made.

use jiff::Timestamp;

use super::{Block, undecodable};
use crate::error::{Error, Result};

impl Block {
    pub async fn time(&self) -> Result<Timestamp> {
        let milliseconds: Option<i64> = self.storage("Timestamp", "Now", ()).await?;

        // A chain's first block has no time, which reads as 0.
        let Some(milliseconds) = milliseconds.filter(|milliseconds| *milliseconds > 0) else {
            return Err(Error::unavailable("the block records no time"));
        };
        Timestamp::from_millisecond(milliseconds).map_err(|error| undecodable("time", error))
    }
}
