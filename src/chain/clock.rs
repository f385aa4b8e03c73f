//! When a block was made.

use jiff::Timestamp;

use super::listing::StoredValues;
use super::{Block, undecodable};
use crate::error::{Error, Result};

/// A block is final within a minute or so. This leaves room for a clock that is a little off.
pub const STALE_AFTER_SECONDS: f64 = 300.0;

impl Block {
    /// It costs a call, unless the time has come with other entries.
    pub async fn time(&self) -> Result<Timestamp> {
        let read = async || time_of(self.storage("Timestamp", "Now", ()).await?);
        self.made_at.get_or_init(read).await.clone()
    }

    pub(super) fn time_key(&self) -> Option<Vec<u8>> {
        self.key("Timestamp", "Now", ())
    }

    /// The time among `values`, which were asked for with [`Block::time_key`].
    pub(super) fn time_in(&self, values: &StoredValues<'_>) -> Result<Timestamp> {
        let time = values.only("Timestamp", "Now").and_then(time_of);
        let _ = self.made_at.set(time.clone());
        time
    }
}

fn time_of(milliseconds: Option<i64>) -> Result<Timestamp> {
    // A chain's first block has no time, which reads as 0.
    let Some(milliseconds) = milliseconds.filter(|milliseconds| *milliseconds > 0) else {
        return Err(Error::unavailable("the block records no time"));
    };
    Timestamp::from_millisecond(milliseconds).map_err(|error| undecodable("time", error))
}
