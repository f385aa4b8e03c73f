//! Finding a pack's epoch when no list names it, as happens once its logs are gone.

use super::Api;
use super::epochs::Epoch;
use super::window::MAX_EPOCHS;
use crate::error::{Absent, Result};
use crate::ids::{Hotkey, PackHash};

/// How far back the server is asked: about five days, in a second or two.
const EPOCHS_ASKED_FOR: u64 = 256;
const EPOCHS_A_STEP: u64 = 64;

impl Api {
    /// The epochs that the local history has of a miner, or with `pack_hash` of one of its packs.
    pub fn remembered_epochs_of(&self, miner: &Hotkey, pack_hash: Option<&PackHash>) -> Vec<u64> {
        let mut records = self
            .recall(|history| history.epochs_of(miner))
            .unwrap_or_default();
        records.retain(|record| pack_hash.is_none() || record.pack_hash.as_ref() == pack_hash);
        records.iter().map(|record| record.id).collect()
    }

    /// Some ended epochs whose packs' hashes start with `prefix`, newest first. It looks in the
    /// cache, which holds whatever a table has shown, and then at the newest on the server.
    pub async fn epochs_of_hash(&self, prefix: &str) -> Result<Vec<Epoch>> {
        if !self.has_epochs().await {
            return Ok(Vec::new());
        }
        let Some(newest) = self.newest_ended_epoch().await? else {
            return Ok(Vec::new());
        };
        let is_wanted = |epoch: &Epoch| {
            let hash = epoch.row.challenger_pack_hash.as_ref();
            hash.is_some_and(|hash| hash.as_str().starts_with(prefix))
        };

        let ids = newest.saturating_sub(MAX_EPOCHS)..=newest;
        let likely = ids.filter(|id| self.cached_epoch_holds(*id, &format!("\"{prefix}")));
        let mut found = self.epoch_batch(likely).await.ended;
        found.retain(is_wanted);

        let mut failure = None;
        let mut above = newest + 1;
        while found.is_empty() && above > 1 && newest + 1 - above < EPOCHS_ASKED_FOR {
            let lowest = above.saturating_sub(EPOCHS_A_STEP).max(1);
            let batch = self.epoch_batch(lowest..above).await;
            let mut errors = batch.failures.into_iter().map(|(_, error)| error);
            failure = failure.or(errors.find(|error| !error.is_absent(Absent::Record)));
            if batch.ended.is_empty() {
                break;
            }

            found.extend(batch.ended.into_iter().filter(is_wanted));
            above = lowest;
        }

        match failure {
            Some(error) if found.is_empty() => Err(error),
            _ => Ok(found),
        }
    }
}
