//! The one way by which an epoch reaches a report: from the local history or the cache, or else
//! from the server.
//!
//! An epoch that has ended should never change, so it is kept. But a sick server can send a wrong
//! one and a healthy one can be reset, so only a whole epoch is relied on, and only for as long as
//! the winner history agrees with it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use url::Url;

use super::Api;
use super::amendments::{is_contradicted, may_have_changed};
use super::epoch_reading::{EPOCHS_HINT, EpochReading, no_epoch, read_fresh, read_stored};
use super::epochs::Epoch;
use super::remembered::outline_of;
use super::request::when_absent;
use super::window::{EpochBatch, NOT_ENDED};
use crate::error::{Absent, Error, Result};

const CONTRADICTED: &str = "the epoch and the winner history disagree on what became of the seat";

impl Api {
    pub async fn epoch(&self, id: u64) -> Result<Epoch> {
        let once = self.look.epochs.borrow_mut().entry(id).or_default().clone();
        let epoch = once.get(self.load_epoch(id)).await?;
        self.believed(epoch.clone())
    }

    /// An epoch that may lack its reply and its scenarios' results, since the local history gives
    /// the rest twenty times as fast.
    pub(super) async fn outline(&self, id: u64) -> Result<Epoch> {
        match self.remembered_outlines(&(id..=id)).await.pop() {
            Some(outline) => Ok(outline),
            None => self.epoch(id).await,
        }
    }

    /// The same for many, which this look does not hold on to.
    pub(super) async fn outlines(&self, ids: RangeInclusive<u64>) -> EpochBatch {
        let remembered = self.remembered_outlines(&ids).await;
        let is_lacking = |id: &u64| remembered.binary_search_by_key(id, |it| it.id).is_err();
        let load = async |id| self.believed(self.load_epoch(id).await?);

        let mut batch = EpochBatch::load(ids.filter(is_lacking), load).await;
        batch.ended.extend(remembered);
        batch.ended.sort_by_key(|epoch| Reverse(epoch.id));
        batch
    }

    /// From the server, for the history to store. A doubtful one is a failure.
    pub async fn epoch_to_store(&self, id: u64) -> Result<EpochReading> {
        let (reading, history) = tokio::join!(self.fetch_epoch(id), self.history_if_sound());
        let reading = reading?;
        if let Some(doubt) = reading.epoch.doubt {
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

    /// Whether the cache has that epoch, with `text` somewhere in its reply.
    pub(super) fn cached_epoch_holds(&self, id: u64, text: &str) -> bool {
        let kept = self.http.kept(&self.epoch_url(id));
        let body = kept.and_then(|packed| packed.unpack());
        body.is_some_and(|body| memchr::memmem::find(&body, text.as_bytes()).is_some())
    }

    fn believed(&self, epoch: Epoch) -> Result<Epoch> {
        if let Some(reason) = &epoch.doubt {
            self.doubt(reason)?;
        }
        Ok(epoch)
    }

    fn epoch_url(&self, id: u64) -> Url {
        self.url(&["epoch", &id.to_string()], &[])
    }

    async fn load_epoch(&self, id: u64) -> Result<Epoch> {
        let url = self.epoch_url(id);
        let mut remembered = self.remembered_epoch(id).await;
        if let Some(reading) = &remembered
            && may_have_changed(&reading.epoch, self.history_if_sound().await)
        {
            remembered = None;
        }

        let is_trusted = remembered.is_some() && self.trusts_local_history_at(id).await;
        if let Some(reading) = remembered.take_if(|reading| reading.is_final && is_trusted) {
            return Ok(self.recorded(reading));
        }
        // What is wrong in the history is as likely to be wrong in the cache.
        if remembered.is_none()
            && let Some(epoch) = self.kept_epoch(id, &url).await
        {
            return Ok(epoch);
        }

        let (fetched, history) = tokio::join!(self.fetch_epoch(id), self.history_if_sound());
        let reading = match (fetched, remembered) {
            (Ok(reading), _) => reading,
            (Err(_), Some(reading)) if !reading.is_final => return Ok(self.recorded(reading)),
            (Err(error), Some(reading)) if error.is_absent(Absent::Record) => {
                return Ok(self.recorded(reading));
            }
            (Err(error), _) => return Err(error),
        };
        self.note_flaws(&["epoch", "*"], &reading.flaws);

        let epoch = reading.epoch;
        if epoch.doubt.is_none() && is_contradicted(&epoch, history) {
            self.note_missing(format!("a consistent account of epoch {id}"), CONTRADICTED);
        } else if reading.is_final {
            self.http.keep(&url, &epoch.body);
        }
        Ok(epoch)
    }

    pub(super) async fn fetch_epoch(&self, id: u64) -> Result<EpochReading> {
        let url = self.epoch_url(id);
        let body = self.fetch(&url).await;
        let body = body.map_err(|error| when_absent(error, no_epoch(id), EPOCHS_HINT))?;
        read_fresh(id, url, body).await
    }

    async fn kept_epoch(&self, id: u64, url: &Url) -> Option<Epoch> {
        let packed = self.http.kept(url)?;
        let reading = read_stored(id, url.clone(), packed).await?;

        if !reading.is_final || may_have_changed(&reading.epoch, self.history_if_sound().await) {
            self.http.forget(url);
            return None;
        }
        Some(self.recorded(reading))
    }

    pub(super) async fn remembered_epoch(&self, id: u64) -> Option<EpochReading> {
        let packed = self.recall(|history| history.epoch_reply(id))??;
        read_stored(id, self.epoch_url(id), packed).await
    }

    /// Oldest first. A recording needs each reply.
    async fn remembered_outlines(&self, ids: &RangeInclusive<u64>) -> Vec<Epoch> {
        if self.http.is_recording() || !self.trusts_local_history_at(*ids.start()).await {
            return Vec::new();
        }
        let Some(records) = self.recall(|history| history.epochs(ids)) else {
            return Vec::new();
        };

        let history = self.history_if_sound().await;
        let complete = records.into_iter().filter(|record| record.is_complete);
        let mut outlines: Vec<Epoch> = complete.map(outline_of).collect();
        if history.iter().any(|row| row.epoch_id <= Some(*ids.end())) {
            outlines.retain(|outline| !may_have_changed(outline, history));
        }
        outlines
    }

    /// For an epoch that is used without a request.
    fn recorded(&self, reading: EpochReading) -> Epoch {
        let epoch = reading.epoch;
        self.note_flaws(&["epoch", "*"], &reading.flaws);
        if self.http.is_recording()
            && let Some(body) = epoch.body.unpack()
        {
            self.http.record_kept(&self.epoch_url(epoch.id), body);
        }
        epoch
    }
}
