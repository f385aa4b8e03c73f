//! Noticing that the server no longer tells what the local history stored, as after a reset.
//!
//! The winner history vouches for the newest 200 epochs, one by one. Nothing vouches for older
//! ones, so if any of those 200 has changed, the older ones are asked for again too.

use super::Api;
use super::epoch_source::may_have_changed;
use super::epochs::Epoch;
use super::remembered::outline_of;
use crate::gaps::WarningKind;
use crate::history::Mark;

impl Api {
    /// Those in the local history of which the winner history now tells otherwise, oldest first.
    pub async fn outdated_epochs(&self) -> Vec<u64> {
        let history = self.history_if_sound().await;
        let oldest = history.iter().filter_map(|row| row.epoch_id).min();
        let ids = oldest.unwrap_or(u64::MAX)..=u64::MAX;
        let records = self.recall(|local| local.epochs(&ids)).unwrap_or_default();

        // An outline's time may be a guess, so the reply has the last word.
        let outlines = records.into_iter().map(outline_of);
        let suspects = outlines.filter(|outline| may_have_changed(outline, history));
        let readings = suspects.filter_map(|outline| self.remembered_epoch(outline.id));
        readings
            .filter(|reading| may_have_changed(&reading.epoch, history))
            .map(|reading| reading.epoch.id)
            .collect()
    }

    /// Whether the local history has a complete epoch of that id, with another result.
    pub fn is_amendment(&self, epoch: &Epoch) -> bool {
        let records = self.recall(|history| history.epochs(&(epoch.id..=epoch.id)));
        let stored = records.and_then(|mut records| records.pop_if(|record| record.is_complete));

        stored.map(outline_of).is_some_and(|stored| {
            let (before, now) = (&stored.row, &epoch.row);
            before.challenger_pack_hash != now.challenger_pack_hash
                || before.consensus_score != now.consensus_score
                || before.outcome() != now.outcome()
        })
    }

    pub(super) async fn trusts_local_history_at(&self, id: u64) -> bool {
        if !self.has_local_history() || self.http.is_refreshing() {
            return false;
        }
        let history = self.history_if_sound().await;
        if history
            .iter()
            .filter_map(|row| row.epoch_id)
            .any(|oldest| oldest <= id)
        {
            return true;
        }

        let verdict = &self.look.is_past_amended;
        let is_amended = verdict
            .get(async { Ok(self.is_past_amended().await) })
            .await;
        matches!(is_amended, Ok(false))
    }

    async fn is_past_amended(&self) -> bool {
        let unfinished = self.recall(|history| history.mark::<u64>(Mark::RecheckBelow));
        if unfinished.flatten().is_none() && !self.has_amended_an_epoch().await {
            return false;
        }

        let message = "the server has changed epochs that the local history stored";
        if self.http.offline_age().is_some() {
            self.note_missing("a check of the older epochs", message);
        } else {
            let advice = "older ones are downloaded until `trajrl history sync` has run";
            self.warn(WarningKind::EpochChanged, format!("{message}, so {advice}"));
        }
        true
    }

    /// The epoch itself is asked for, since the winner history may only word things otherwise.
    async fn has_amended_an_epoch(&self) -> bool {
        let Some(&suspect) = self.outdated_epochs().await.first() else {
            return false;
        };
        let fresh = self.fetch_epoch(suspect).await;
        fresh.is_ok_and(|fresh| fresh.is_final && self.is_amendment(&fresh.epoch))
    }
}
