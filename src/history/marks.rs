//! Single values that say how far the syncs have got.

use std::str::FromStr;

use super::History;
use crate::error::Result;

#[derive(Clone, Copy)]
pub enum Mark {
    Api,
    Provider,
    FirstSyncedAt,
    /// The server has no epoch below this one.
    FirstEpoch,
    /// The newest that had ended, whether or not it was stored.
    NewestEpoch,
    /// This epoch was found amended, and the older ones have yet to be asked for again.
    RecheckBelow,
    /// The challengers up to this epoch have had their own records read.
    MinersReadUpTo,
    FirstTempo,
    NewestTempo,
    /// Every log up to this time is in the index.
    LogsWholeUntil,
    /// The newest and the oldest log of a walk down the list that has yet to finish.
    LogWalkFrom,
    LogWalkAt,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Api => "api",
            Self::Provider => "provider",
            Self::FirstSyncedAt => "first_synced_at",
            Self::FirstEpoch => "first_epoch",
            Self::NewestEpoch => "newest_epoch",
            Self::RecheckBelow => "recheck_below",
            Self::MinersReadUpTo => "miners_read_up_to",
            Self::FirstTempo => "first_tempo",
            Self::NewestTempo => "newest_tempo",
            Self::LogsWholeUntil => "logs_whole_until",
            Self::LogWalkFrom => "log_walk_from",
            Self::LogWalkAt => "log_walk_at",
        }
    }
}

impl History {
    pub fn mark<T: FromStr>(&self, mark: Mark) -> Result<Option<T>> {
        let sql = "SELECT value FROM marks WHERE name = ?";
        let text: Option<String> = self.row(sql, [mark.name()], |row| row.get(0))?;
        Ok(text.and_then(|text| text.parse().ok()))
    }

    pub fn set_mark(&self, mark: Mark, value: impl ToString) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO marks (name, value) VALUES (?, ?)";
        self.execute(sql, (mark.name(), value.to_string()))
    }

    pub fn clear_mark(&self, mark: Mark) -> Result<()> {
        self.execute("DELETE FROM marks WHERE name = ?", [mark.name()])
    }
}
