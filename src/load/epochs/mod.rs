//! The one store that hands out epochs: from the local history or the cache, or else from the server.
//!
//! An epoch that has ended should never change, so it is kept. But a sick server can send a wrong
//! one and a healthy one can be reset, so only a whole epoch is relied on, and only for as long as
//! the winner history agrees with it.

mod amendments;
mod edges;
mod period;
mod reading;
mod search;
mod window;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub use reading::EpochReading;
use tokio::sync::OnceCell;

use self::amendments::{is_contradicted, may_have_changed};
use self::reading::{EPOCHS_HINT, no_epoch, read_fresh, read_stored};
use self::window::{EpochBatch, NOT_ENDED};
use super::claim::when_absent;
use super::history::outline_of;
use super::{Claim, Sources};
use crate::error::{Absent, Error, Result};
use crate::gaps::Subject;
use crate::history::Mark;
use crate::subnet::epochs::Epoch;

const ENDPOINT: &str = "/api/epoch/*";
const CONTRADICTED: &str = "the epoch and the winner history disagree on what became of the seat";
/// A little over a day's epochs.
const MOST_READ_EARLY: usize = 64;

/// Hands out epochs. One of many that fails to load is noted among the caveats of its sources.
#[derive(Clone, Copy)]
pub struct EpochStore<'a> {
    sources: &'a Sources,
}

/// What the store has learned in one pass.
#[derive(Default)]
pub(super) struct LoadedEpochs {
    by_id: RefCell<HashMap<u64, Rc<OnceCell<Claim<Epoch>>>>>,
    /// Epochs from the cache that were parsed while a reply was awaited, and are not yet checked.
    read_early: RefCell<HashMap<u64, EpochReading>>,
    /// Whether the server has changed epochs that the local history stored.
    is_past_amended: OnceCell<bool>,
}

impl LoadedEpochs {
    pub(super) fn all(&self) -> Vec<Epoch> {
        let requests = self.by_id.borrow();
        requests
            .values()
            .filter_map(|cell| cell.get()?.sound().cloned())
            .collect()
    }
}

impl Sources {
    pub fn epochs(&self) -> EpochStore<'_> {
        EpochStore { sources: self }
    }
}

impl EpochStore<'_> {
    /// One epoch, whether or not it has ended or can be believed. It is loaded once.
    pub async fn claim(self, id: u64) -> Claim<Epoch> {
        let cell = self
            .sources
            .epochs
            .by_id
            .borrow_mut()
            .entry(id)
            .or_default()
            .clone();
        cell.get_or_init(|| Box::pin(self.load(id))).await.clone()
    }

    /// One epoch, whether or not it has ended. A doubtful one is an error.
    pub async fn get(self, id: u64) -> Result<Epoch> {
        self.claim(id).await.believed()
    }

    /// An ended epoch from the server, for the local history to store. A doubtful one is an error.
    pub async fn fetch_to_store(self, id: u64) -> Result<EpochReading> {
        let (reading, history) = tokio::join!(self.fetch(id), self.sources.sound_winner_history());
        let reading = reading?;
        if let Some(doubt) = reading.doubt {
            return Err(doubt);
        }
        if !reading.epoch.row.has_ended() {
            return Err(Error::unavailable(NOT_ENDED));
        }
        if is_contradicted(&reading.epoch, history) {
            return Err(Error::unavailable(CONTRADICTED));
        }
        Ok(reading)
    }

    /// Whether the local history has every epoch that the server had at the last sync.
    pub fn is_history_whole(self) -> bool {
        let ends = self.sources.read_history(|history| {
            let first = history.mark::<u64>(Mark::FirstEpoch)?;
            Ok(first.zip(history.mark(Mark::NewestEpoch)?))
        });
        ends.flatten().is_some_and(|(first, newest)| {
            self.count_stored(&(first..=newest)) > newest.saturating_sub(first)
        })
    }

    fn count_stored(self, ids: &RangeInclusive<u64>) -> u64 {
        let count = self
            .sources
            .read_history(|history| history.count_epochs(ids));
        count.unwrap_or(0)
    }

    /// An epoch that may lack its reply and its scenarios' results, since the local history gives
    /// the rest twenty times as fast.
    async fn outline(self, id: u64) -> Result<Epoch> {
        match self.stored_outlines(&(id..=id)).await.pop() {
            Some(outline) => Ok(outline),
            None => self.get(id).await,
        }
    }

    /// The same for many, which the store does not hold on to.
    async fn outlines(self, ids: RangeInclusive<u64>) -> EpochBatch {
        let stored = self.stored_outlines(&ids).await;
        let is_lacking = |id: &u64| stored.binary_search_by_key(id, |it| it.id).is_err();
        let load = async |id| self.load(id).await.believed();

        let mut batch = EpochBatch::load(ids.filter(is_lacking), load).await;
        batch.ended.extend(stored);
        batch.ended.sort_by_key(|epoch| Reverse(epoch.id));
        batch
    }

    /// The outlines that the local history can be trusted for, oldest first. There are none while
    /// recording, since a recording needs each reply.
    async fn stored_outlines(self, ids: &RangeInclusive<u64>) -> Vec<Epoch> {
        if self.sources.api.http.is_recording() || !self.trusts_local_history_at(*ids.start()).await
        {
            return Vec::new();
        }
        let Some(records) = self.sources.read_history(|history| history.epochs(ids)) else {
            return Vec::new();
        };

        let history = self.sources.sound_winner_history().await;
        let complete = records.into_iter().filter(|record| record.is_complete);
        let mut outlines: Vec<Epoch> = complete.map(outline_of).collect();
        if history.iter().any(|row| row.epoch_id <= Some(*ids.end())) {
            outlines.retain(|outline| !may_have_changed(outline, history));
        }
        outlines
    }

    /// Tries the local history, then the cache, then the server.
    async fn load(self, id: u64) -> Claim<Epoch> {
        let sources = self.sources;
        let mut stored = self.read_from_history(id).await;
        if let Some(reading) = &stored
            && may_have_changed(&reading.epoch, sources.sound_winner_history().await)
        {
            stored = None;
        }

        let is_trusted = stored.is_some() && self.trusts_local_history_at(id).await;
        if let Some(reading) = stored.take_if(|reading| reading.is_final && is_trusted) {
            return self.use_kept(reading);
        }
        // What is wrong in the history is as likely to be wrong in the cache.
        if stored.is_none()
            && let Some(reading) = self.read_from_cache(id).await
        {
            return self.use_kept(reading);
        }

        let (fetched, history) = tokio::join!(self.fetch(id), sources.sound_winner_history());
        let reading = match (fetched, stored) {
            (Ok(reading), _) => reading,
            (Err(error), Some(stored)) if !stored.is_final || error.is_absent(Absent::Record) => {
                return self.use_kept(stored);
            }
            (Err(error), _) => return Err(error).into(),
        };
        sources.count_flaws(ENDPOINT, &reading.flaws);

        if reading.doubt.is_none() && is_contradicted(&reading.epoch, history) {
            sources.note_missing(Subject::ConsistentEpoch(id), CONTRADICTED);
        } else if reading.is_final {
            sources
                .api
                .http
                .keep(&sources.api.epoch_url(id), &reading.epoch.body);
        }
        reading.into_claim()
    }

    async fn fetch(self, id: u64) -> Result<EpochReading> {
        let api = &self.sources.api;
        let body = api.epoch(id).await;
        let body = body.map_err(|error| when_absent(error, no_epoch(id), EPOCHS_HINT))?;
        read_fresh(id, api.epoch_url(id), body).await
    }

    /// Loads the winner history, which every epoch is checked against. While that is on its way, it
    /// parses the newest epochs in the cache, which is most of a warm run's work.
    pub(super) async fn prepare(self) {
        tokio::select! {
            biased;
            _ = self.sources.winner_history() => {}
            never = self.read_cache_meanwhile() => match never {},
        }
    }

    /// It never returns, as it only fills the time until a reply comes.
    async fn read_cache_meanwhile(self) -> Infallible {
        let (api, loaded) = (&self.sources.api, &self.sources.epochs);
        let challenge = self.sources.challenge().await.believed().ok();
        let running = challenge.and_then(|state| state.current_epoch.as_ref()?.id);

        for id in (0..running.unwrap_or(0)).rev().take(MOST_READ_EARLY) {
            let url = api.epoch_url(id);
            if let Some(kept) = api.http.kept(&url)
                && let Some(reading) = read_stored(id, url, kept).await
            {
                loaded.read_early.borrow_mut().insert(id, reading);
            }
        }
        std::future::pending().await
    }

    /// An entry that is not whole, or that the winner history speaks against, is thrown away.
    async fn read_from_cache(self, id: u64) -> Option<EpochReading> {
        let api = &self.sources.api;
        let url = api.epoch_url(id);
        let read_early = self.sources.epochs.read_early.borrow_mut().remove(&id);
        let reading = match read_early {
            Some(reading) => reading,
            None => read_stored(id, url.clone(), api.http.kept(&url)?).await?,
        };

        if !reading.is_final
            || may_have_changed(&reading.epoch, self.sources.sound_winner_history().await)
        {
            api.http.forget(&url);
            return None;
        }
        Some(reading)
    }

    async fn read_from_history(self, id: u64) -> Option<EpochReading> {
        let packed = self
            .sources
            .read_history(|history| history.epoch_reply(id))??;
        read_stored(id, self.sources.api.epoch_url(id), packed).await
    }

    /// Hands out an epoch that took no request. A recording needs its reply all the same.
    fn use_kept(self, reading: EpochReading) -> Claim<Epoch> {
        let api = &self.sources.api;
        self.sources.count_flaws(ENDPOINT, &reading.flaws);
        if api.http.is_recording()
            && let Some(body) = reading.epoch.body.unpack()
        {
            api.http.record_kept(&api.epoch_url(reading.epoch.id), body);
        }
        reading.into_claim()
    }
}
