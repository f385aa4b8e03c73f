//! Submissions that have left the server's list, but are still among their miners' last five.

use futures_util::{StreamExt, stream};

use super::{ASKED_AT_ONCE, Syncer};
use crate::error::{Absent, OrNone, Result};
use crate::gaps::Subject;
use crate::history::{KnownRow, Mark};
use crate::load;

impl Syncer<'_> {
    /// A miner's record is asked for once, when it has had an epoch whose submission no sync saw.
    pub(super) async fn sync_miners(&self) -> Result<()> {
        let (sources, history) = (self.sources, self.history);
        let (Some(newest), Ok(roster)) = (
            history.mark::<u64>(Mark::NewestEpoch)?,
            sources.roster().await.believed(),
        ) else {
            return Ok(());
        };
        let after = history.mark(Mark::MinersReadUpTo)?.unwrap_or(0);
        let mut miners = history.challengers_lacking_submissions(after)?;
        miners.retain(|miner| roster.holds(miner) == Some(true));

        let requests = stream::iter(&miners)
            .map(async |miner| (miner, load::miners::record(sources, miner).await.believed()));
        let mut records = requests.buffer_unordered(ASKED_AT_ONCE);
        let mut failures = 0;
        while let Some((miner, record)) = records.next().await {
            let record = record.or_none(Absent::Record);
            failures += usize::from(record.is_err());
            let Some(Some(record)) = sources.optional(Subject::MinerRecords, record) else {
                continue;
            };

            // A record words a status less exactly than the list does.
            let rows = record.submissions_of(miner);
            history.atomically(|| self.store_submissions(rows, KnownRow::Keep))?;
        }

        // One record that always fails must not have all the others asked for again.
        let has_every_epoch = history.mark::<u64>(Mark::FirstEpoch)?.is_some();
        if has_every_epoch && (failures <= 1 || failures < miners.len()) {
            history.set_mark(Mark::MinersReadUpTo, newest)?;
        }
        Ok(())
    }
}
