//! Finding a miner's or a pack's epochs, which no endpoint lists.

use std::collections::BTreeSet;

use super::EpochStore;
use super::window::MAX_EPOCHS;
use crate::error::{Absent, Result};
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::load::logs;
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::LogEntry;
use crate::subnet::span::Span;

/// How far back the server is asked: about five days, in a second or two.
const EPOCHS_ASKED_FOR: u64 = 256;
const EPOCHS_A_STEP: u64 = 64;

impl EpochStore<'_> {
    /// The `most` newest ended epochs in which `miner` was the challenger, however old; with
    /// `pack_hash`, only that pack's. `logs` are some that may name them.
    pub async fn of_miner(
        self,
        miner: &Hotkey,
        pack_hash: Option<&PackHash>,
        logs: &[LogEntry],
        most: usize,
    ) -> Result<Vec<Epoch>> {
        if !self.sources.has_epochs().await {
            return Ok(Vec::new());
        }
        let is_wanted = |epoch: &Epoch| {
            epoch.row.has_challenger(miner)
                && (pack_hash.is_none() || epoch.row.challenger_pack_hash.as_ref() == pack_hash)
        };

        // Two more than wanted, as one may be in progress and one another pack's.
        let ids = self.likely_ids(miner, pack_hash, logs).await;
        let batch = self.batch(ids.into_iter().rev().take(most + 2)).await;
        let mut epochs: Vec<_> = batch.ended.into_iter().filter(is_wanted).collect();

        // An older epoch must not pass for the last one, when a newer could not be read.
        let mut failures = batch.failures.iter();
        let newest_found = epochs.first().map(|epoch| epoch.id);
        if let Some((id, error)) = failures.find(|(_, error)| !error.is_absent(Absent::Record))
            && (epochs.is_empty() || (most == 1 && Some(*id) > newest_found))
        {
            return Err(error.clone().context(format!("could not load epoch {id}")));
        }
        self.note_failures(&batch.failures);

        if epochs.is_empty() {
            // No source knows of an epoch that missed quorum and left no logs.
            epochs = match pack_hash {
                Some(hash) => Box::pin(self.of_hash(hash.as_str())).await?,
                None => Box::pin(self.window(Span::Recent))
                    .await?
                    .into_iter()
                    .rev()
                    .collect(),
            };
            epochs.retain(is_wanted);
        }
        epochs.truncate(most);
        Ok(epochs)
    }

    /// The newest of those, for a caller that has no other use for the logs.
    pub async fn last_of_miner(
        self,
        miner: &Hotkey,
        pack_hash: Option<&PackHash>,
    ) -> Result<Option<Epoch>> {
        let mut logs = logs::of_miner(self.sources, miner).await;
        logs.retain(|log| pack_hash.is_none() || log.pack_hash.as_ref() == pack_hash);
        Ok(Box::pin(self.of_miner(miner, pack_hash, &logs, 1))
            .await?
            .pop())
    }

    /// The epochs that `logs`, the local history, the leaderboard and the winner history name.
    async fn likely_ids(
        self,
        miner: &Hotkey,
        pack_hash: Option<&PackHash>,
        logs: &[LogEntry],
    ) -> BTreeSet<u64> {
        let sources = self.sources;
        let mut ids: BTreeSet<u64> = logs.iter().filter_map(LogEntry::epoch).collect();

        let stored = sources.read_history(|history| history.epochs_of(miner));
        for record in stored.into_iter().flatten() {
            if pack_hash.is_none() || record.pack_hash.as_ref() == pack_hash {
                ids.insert(record.id);
            }
        }

        let leaderboard = sources.leaderboard().await.believed();
        if let Some(board) = sources.optional(Subject::Leaderboard, leaderboard) {
            ids.extend(board.row_of(miner).and_then(|row| row.last_epoch_id));
        }

        if pack_hash.is_some() {
            let history = sources.winner_history().await.believed();
            let history = sources.optional(Subject::WinnerHistory, history);
            for row in history.into_iter().flat_map(|reply| reply.iter()) {
                if row.changed_from_prev == Some(true) && row.winner_pack_hash.as_ref() == pack_hash
                {
                    ids.extend(row.epoch_id);
                }
            }
        }
        ids
    }

    /// Some ended epochs whose packs' hashes start with `prefix`, newest first. It looks in the
    /// cache, which holds whatever a table has shown, and then at the newest on the server.
    pub async fn of_hash(self, prefix: &str) -> Result<Vec<Epoch>> {
        if !self.sources.has_epochs().await {
            return Ok(Vec::new());
        }
        let Some(newest) = self.newest_ended().await? else {
            return Ok(Vec::new());
        };
        let is_wanted = |epoch: &Epoch| {
            let hash = epoch.row.challenger_pack_hash.as_ref();
            hash.is_some_and(|hash| hash.as_str().starts_with(prefix))
        };

        let api = &self.sources.api;
        let quoted = format!("\"{prefix}");
        let is_likely = |id: &u64| {
            let body = api
                .http
                .kept(&api.epoch_url(*id))
                .and_then(|packed| packed.unpack());
            body.is_some_and(|body| memchr::memmem::find(&body, quoted.as_bytes()).is_some())
        };
        let likely = (newest.saturating_sub(MAX_EPOCHS)..=newest).filter(is_likely);
        let mut found = self.batch(likely).await.ended;
        found.retain(is_wanted);

        let mut failure = None;
        let mut above = newest + 1;
        while found.is_empty() && above > 1 && newest + 1 - above < EPOCHS_ASKED_FOR {
            let lowest = above.saturating_sub(EPOCHS_A_STEP).max(1);
            let batch = self.batch(lowest..above).await;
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
