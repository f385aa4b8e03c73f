//! Finding the epochs of a stretch of time. The API has no list of them, and their lengths vary.

use std::collections::BTreeSet;

use futures_util::stream::{self, StreamExt};
use jiff::Timestamp;

use super::Api;
use super::epochs::Epoch;
use super::logs::{LogEntry, LogFilter};
use crate::error::{Absent, Error, Result};
use crate::time;

pub const MAX_EPOCHS: u64 = 5000;
/// How many epochs are tried at a time where the winner history cannot say which exist.
const PROBE: u64 = 16;
const DAY: f64 = 86_400.0;

#[derive(Clone, Copy)]
pub enum Span {
    /// The last 24 hours; on a subnet idle for longer, the last 24 in which it ran.
    Recent,
    Hours(f64),
    /// The newest that have ended.
    Epochs(u64),
}

/// Epochs as they are loaded, by falling id.
#[derive(Default)]
struct Loaded {
    ended: Vec<Epoch>,
    failures: Vec<(u64, Error)>,
}

impl Api {
    /// The ended epochs of `span`, oldest first. Those that fail to load are noted as missing, unless all do.
    pub async fn window(&self, span: Span) -> Result<Vec<Epoch>> {
        let (newest, history) = tokio::join!(self.newest_ended_epoch(), self.longest_history());
        let Some(newest) = newest? else {
            return Ok(Vec::new());
        };
        let history = self
            .tolerate("the winner history", history)
            .into_iter()
            .flatten();
        let dated: Vec<(u64, Timestamp)> = history
            .filter_map(|row| Some((row.epoch_id?, row.recorded_at?)))
            .collect();
        let seconds = match span {
            Span::Epochs(count) => {
                return self
                    .walk_back(newest, (newest + 1).saturating_sub(count), None, &dated)
                    .await;
            }
            Span::Hours(hours) => hours * 3600.0,
            Span::Recent => DAY,
        };
        let epochs = self
            .since(time::shift(self.now(), -seconds), newest, &dated)
            .await?;
        if !epochs.is_empty() || !matches!(span, Span::Recent) {
            return Ok(epochs);
        }
        match self
            .epochs([newest])
            .await
            .first()
            .and_then(Epoch::ended_at)
        {
            Some(last_end) => {
                self.since(time::shift(last_end, -DAY), newest, &dated)
                    .await
            }
            None => Ok(epochs),
        }
    }

    async fn since(
        &self,
        start: Timestamp,
        newest: u64,
        dated: &[(u64, Timestamp)],
    ) -> Result<Vec<Epoch>> {
        let last_before = dated
            .iter()
            .filter(|(_, at)| *at < start)
            .map(|(id, _)| *id)
            .max();
        if let (None, Some(&(oldest, oldest_at))) = (last_before, dated.iter().min()) {
            let pace = time::seconds_between(oldest_at, self.now())
                / (newest.saturating_sub(oldest) + 1) as f64;
            if dated.len() > 100
                && newest > MAX_EPOCHS
                && time::seconds_between(start, self.now()) > pace * 1.2 * MAX_EPOCHS as f64
            {
                return Err(too_wide());
            }
        }
        self.walk_back(
            newest,
            last_before.map_or(0, |id| id + 1),
            Some(start),
            dated,
        )
        .await
    }

    /// Loads from `newest` down to `floor`, stopping early at `start` or where the server's epochs begin.
    async fn walk_back(
        &self,
        newest: u64,
        floor: u64,
        start: Option<Timestamp>,
        dated: &[(u64, Timestamp)],
    ) -> Result<Vec<Epoch>> {
        let is_too_old = |epoch: &Epoch| {
            epoch
                .ended_at()
                .zip(start)
                .is_some_and(|(at, start)| at < start)
        };
        let surely_wanted = dated
            .iter()
            .map(|(id, _)| *id)
            .filter(|id| *id >= floor)
            .min();
        let (mut loaded, mut above, mut step) = (Loaded::default(), newest + 1, PROBE);
        let mut lowest = surely_wanted.unwrap_or(above).min(above);
        while above > floor {
            if newest + 1 - above >= MAX_EPOCHS {
                return Err(too_wide());
            }
            lowest = lowest
                .saturating_sub(step)
                .max(floor)
                .max((newest + 1).saturating_sub(MAX_EPOCHS));
            let before = loaded.ended.len();
            self.load((lowest..above).rev(), &mut loaded).await;
            let is_at_beginning = loaded
                .failures
                .last()
                .is_some_and(|(id, error)| *id == lowest && error.is_absent(Absent::Record));
            if loaded.ended.len() == before
                || is_at_beginning
                || loaded.ended[before..].iter().any(is_too_old)
            {
                break;
            }
            (above, step) = (lowest, (step * 2).min(4 * PROBE));
        }
        let Loaded {
            mut ended,
            mut failures,
        } = loaded;
        let first = ended
            .last()
            .map(Epoch::id)
            .into_iter()
            .chain(surely_wanted)
            .min()
            .unwrap_or(u64::MAX);
        let last_too_old = ended.iter().find(|epoch| is_too_old(epoch)).map(Epoch::id);
        ended.retain(|epoch| Some(epoch.id()) > last_too_old);
        failures.retain(|(id, error)| {
            Some(*id) > last_too_old && (*id >= first || !error.is_absent(Absent::Record))
        });
        if let (true, Some((_, error))) = (ended.is_empty(), failures.first()) {
            return Err(error
                .clone()
                .context("no epoch of the window could be loaded"));
        }
        self.note_failures(failures);
        ended.reverse();
        Ok(ended)
    }

    async fn load(&self, ids: impl IntoIterator<Item = u64>, into: &mut Loaded) {
        // More than the requests that may be in flight, so that one waiting to try again does not hold up the rest.
        let replies = stream::iter(ids)
            .map(|id| async move { (id, self.epoch(id).await.map(|reply| reply.data)) });
        let mut replies: Vec<_> = replies.buffer_unordered(64).collect().await;
        replies.sort_by_key(|(id, _)| std::cmp::Reverse(*id));
        for (id, reply) in replies {
            match reply {
                Ok(epoch) if epoch.epoch.has_ended() => into.ended.push(epoch),
                Ok(_) => {}
                Err(error) => into.failures.push((id, error)),
            }
        }
    }

    fn note_failures(&self, failures: Vec<(u64, Error)>) {
        for (id, error) in failures {
            self.tolerate::<()>(format!("epoch {id}"), Err(error));
        }
    }

    /// Those of `ids` that have ended, newest first. Those that fail to load are noted as missing.
    pub async fn epochs(&self, ids: impl IntoIterator<Item = u64>) -> Vec<Epoch> {
        let mut loaded = Loaded::default();
        self.load(ids, &mut loaded).await;
        self.note_failures(loaded.failures);
        loaded.ended
    }

    pub async fn newest_ended_epoch(&self) -> Result<Option<u64>> {
        let challenge = self.challenge().await;
        if let Ok(Some(current)) = challenge.as_ref().map(|state| &state.current_epoch)
            && let Some(id) = current.id
        {
            return Ok(if current.has_ended() {
                Some(id)
            } else {
                id.checked_sub(1)
            });
        }
        let history = match (challenge, self.longest_history().await) {
            (Err(error), _) if error.is_absent(Absent::Endpoint) => return Err(error),
            (Err(error), Err(_)) | (Ok(_), Err(error)) => return Err(error),
            (challenge, Ok(history)) => {
                self.tolerate("the epoch in progress", challenge);
                history
            }
        };
        // No epoch is running. After the history's last row there may be some that missed quorum, which it omits.
        let mut newest = history.iter().filter_map(|row| row.epoch_id).max();
        for _ in 0..MAX_EPOCHS / PROBE {
            let (next, mut loaded) = (newest.unwrap_or(0) + 1, Loaded::default());
            self.load(next..next + PROBE, &mut loaded).await;
            newest = loaded.ended.first().map(Epoch::id).or(newest);
            if newest != Some(next + PROBE - 1) {
                loaded.failures.retain(|(id, error)| {
                    *id == newest.unwrap_or(0) + 1 && !error.is_absent(Absent::Record)
                });
                self.note_failures(loaded.failures);
                break;
            }
        }
        Ok(newest)
    }

    /// The newest ended epochs in which `hotkey` was the challenger, however old.
    pub async fn epochs_of(&self, hotkey: &str, most: usize) -> Vec<Epoch> {
        let filter = LogFilter {
            miner: Some(hotkey),
            ..LogFilter::default()
        };
        let (logs, ..) = tokio::join!(self.logs(filter, 200), self.challenge(), self.leaderboard());
        let logs = self
            .tolerate("the miner's logs", logs)
            .map(|reply| reply.data)
            .unwrap_or_default();
        self.tolerate(
            "the miner's epochs",
            self.epochs_among(hotkey, None, &logs, most).await,
        )
        .unwrap_or_default()
    }

    /// The same, given the logs that name them; with `pack_hash`, only that pack's.
    pub async fn epochs_among(
        &self,
        hotkey: &str,
        pack_hash: Option<&str>,
        logs: &[LogEntry],
        most: usize,
    ) -> Result<Vec<Epoch>> {
        if !self.has_epochs().await {
            return Ok(Vec::new());
        }
        let standings = self
            .tolerate("the leaderboard", self.leaderboard().await)
            .into_iter()
            .flat_map(|board| &board.miners);
        let mut ids: BTreeSet<u64> = logs.iter().filter_map(LogEntry::epoch).collect();
        ids.extend(
            standings
                .filter(|row| row.hotkey == hotkey)
                .filter_map(|row| row.last_epoch_id),
        );
        if pack_hash.is_some() {
            let history = self
                .tolerate("the winner history", self.longest_history().await)
                .into_iter()
                .flatten();
            let wins = history.filter(|row| {
                row.changed_from_prev && row.winner_pack_hash.as_deref() == pack_hash
            });
            ids.extend(wins.filter_map(|row| row.epoch_id));
        }
        let is_wanted = |epoch: &Epoch| {
            let row = &epoch.epoch;
            row.challenger_hotkey == hotkey
                && pack_hash.is_none_or(|hash| row.challenger_pack_hash.as_deref() == Some(hash))
        };
        // Two more than wanted, as one may be in progress and one another pack's.
        let mut loaded = Loaded::default();
        self.load(ids.into_iter().rev().take(most + 2), &mut loaded)
            .await;
        let Loaded {
            ended: mut epochs,
            failures,
        } = loaded;
        epochs.retain(is_wanted);
        if let Some((id, error)) = failures
            .iter()
            .find(|(_, error)| epochs.is_empty() && !error.is_absent(Absent::Record))
        {
            return Err(error.clone().context(format!("could not load epoch {id}")));
        }
        self.note_failures(failures);
        if epochs.is_empty() {
            // No source knows of an epoch that missed quorum and left no logs.
            epochs = self
                .window(Span::Recent)
                .await?
                .into_iter()
                .rev()
                .filter(is_wanted)
                .collect();
        }
        epochs.truncate(most);
        Ok(epochs)
    }
}

fn too_wide() -> Error {
    Error::usage(format!(
        "that window is over the limit of {MAX_EPOCHS} epochs"
    ))
    .hint("ask for fewer hours, or use --epochs")
}
