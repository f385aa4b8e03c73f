//! Finding the newest epochs. The API has no list of them, and their lengths vary.

use futures_util::future::join;
use futures_util::stream::{self, StreamExt};
use jiff::Timestamp;

use super::EpochStore;
use super::period::is_near;
use crate::error::{Absent, Error, Result};
use crate::gaps::Subject;
use crate::history::Mark;
use crate::http::MOST_STREAMS;
use crate::subnet::epochs::Epoch;
use crate::subnet::span::Span;
use crate::time::{self, DAY, HOUR};

pub const MAX_EPOCHS: u64 = 5000;
/// How many epochs are tried at a time where the winner history cannot say which exist.
const PROBE: u64 = 16;
const LARGEST_PROBE: u64 = 64;
/// More than the requests that may be in flight, so that one waiting to try again does not hold up
/// the rest.
const EPOCHS_AT_ONCE: usize = MOST_STREAMS + 16;
pub(super) const NOT_ENDED: &str = "it should have ended, but the server does not say so";
/// More failed epochs in a row than this are listed as one stretch.
const MOST_LISTED_SINGLY: usize = 64;

/// The outcome of asking for several epochs, each part by falling id.
#[derive(Default)]
pub struct EpochBatch {
    pub ended: Vec<Epoch>,
    pub unfinished: Vec<u64>,
    pub failures: Vec<(u64, Error)>,
}

impl EpochBatch {
    pub(super) async fn load(
        ids: impl IntoIterator<Item = u64>,
        load: impl AsyncFn(u64) -> Result<Epoch>,
    ) -> Self {
        let mut ids: Vec<u64> = ids.into_iter().collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        let load = &load;
        let requests = stream::iter(ids).map(|id| async move { (id, load(id).await) });
        let mut outcomes: Vec<_> = requests.buffer_unordered(EPOCHS_AT_ONCE).collect().await;
        outcomes.sort_by_key(|(id, _)| std::cmp::Reverse(*id));

        let mut batch = Self::default();
        for (id, outcome) in outcomes {
            match outcome {
                Ok(epoch) if epoch.row.has_ended() => batch.ended.push(epoch),
                Ok(_) => batch.unfinished.push(id),
                Err(error) => batch.failures.push((id, error)),
            }
        }
        batch
    }
}

/// An epoch that the winner history has, and when it ended.
#[derive(Clone, Copy)]
struct Landmark {
    id: u64,
    at: Timestamp,
}

/// How far back a window goes.
struct Reach {
    /// No epoch below this one is wanted.
    lowest_id: u64,
    /// Nor is any that ended before this.
    start: Option<Timestamp>,
    /// The lowest id that is known both to exist and to be wanted.
    lowest_known: Option<u64>,
}

impl Reach {
    fn new(lowest_id: u64, start: Option<Timestamp>, landmarks: &[Landmark]) -> Self {
        let ids = landmarks.iter().map(|landmark| landmark.id);
        let lowest_known = ids.filter(|id| *id >= lowest_id).min();
        Self {
            lowest_id,
            start,
            lowest_known,
        }
    }

    fn is_too_old(&self, epoch: &Epoch) -> bool {
        epoch
            .ended_at()
            .zip(self.start)
            .is_some_and(|(end, start)| end < start)
    }
}

impl EpochStore<'_> {
    /// The ended epochs of `span`, oldest first. Those that fail to load are noted as missing,
    /// unless all do.
    pub async fn window(self, span: Span) -> Result<Vec<Epoch>> {
        if !is_near(span) {
            return Box::pin(self.far_window(span)).await;
        }
        self.note_time_since_sync(span);

        let (newest, ()) = join(self.newest_ended(), self.prepare()).await;
        let history = self.sources.winner_history().await;
        let Some(newest) = newest? else {
            return Ok(Vec::new());
        };
        let history = self
            .sources
            .optional(Subject::WinnerHistory, history.believed());
        let history = history.map_or(&[][..], |reply| reply);
        let landmarks: Vec<_> = history
            .iter()
            .filter_map(|row| {
                Some(Landmark {
                    id: row.epoch_id?,
                    at: row.recorded_at?,
                })
            })
            .collect();

        match span {
            Span::Epochs(count) => {
                let reach = Reach::new((newest + 1).saturating_sub(count), None, &landmarks);
                self.walk_back(newest, &reach).await
            }
            Span::Hours(hours) => {
                self.since(
                    time::shift(self.sources.now(), -hours * HOUR),
                    newest,
                    &landmarks,
                )
                .await
            }
            _ => self.last_active_day(newest, &landmarks).await,
        }
    }

    async fn last_active_day(self, newest: u64, landmarks: &[Landmark]) -> Result<Vec<Epoch>> {
        let epochs = self
            .since(time::shift(self.sources.now(), -DAY), newest, landmarks)
            .await?;
        if !epochs.is_empty() {
            return Ok(epochs);
        }

        let last_end = self.ended([newest]).await.first().and_then(Epoch::ended_at);
        match last_end.or(landmarks.iter().map(|landmark| landmark.at).max()) {
            Some(end) => self.since(time::shift(end, -DAY), newest, landmarks).await,
            None => Ok(epochs),
        }
    }

    async fn since(
        self,
        start: Timestamp,
        newest: u64,
        landmarks: &[Landmark],
    ) -> Result<Vec<Epoch>> {
        let earlier = landmarks.iter().filter(|landmark| landmark.at < start);
        let last_before = earlier.map(|landmark| landmark.id).max();

        let reach = Reach::new(last_before.map_or(0, |id| id + 1), Some(start), landmarks);
        self.walk_back(newest, &reach).await
    }

    /// Loads from `newest` down, until `reach` or the server's epochs end.
    async fn walk_back(self, newest: u64, reach: &Reach) -> Result<Vec<Epoch>> {
        let lowest_allowed = (newest + 1).saturating_sub(MAX_EPOCHS);
        let mut all = EpochBatch::default();
        let mut above = newest + 1;
        // The first round takes all that the history vouches for, and a few more.
        let mut lowest = reach.lowest_known.unwrap_or(above).min(above);
        let mut step = PROBE;

        while above > reach.lowest_id {
            if above <= lowest_allowed {
                return Err(too_wide());
            }
            lowest = lowest
                .saturating_sub(step)
                .max(reach.lowest_id)
                .max(lowest_allowed);
            let batch = self.batch(lowest..above).await;

            let is_before_first =
                |(id, error): &(u64, Error)| *id == lowest && error.is_absent(Absent::Record);
            let is_done = batch.ended.is_empty()
                || batch.failures.last().is_some_and(is_before_first)
                || batch.ended.iter().any(|epoch| reach.is_too_old(epoch));
            all.ended.extend(batch.ended);
            all.unfinished.extend(batch.unfinished);
            all.failures.extend(batch.failures);
            if is_done {
                break;
            }

            above = lowest;
            step = (step * 2).min(LARGEST_PROBE);
        }

        self.within_reach(all, reach)
    }

    /// Drops what the walk overshot, and notes what it should have found and did not.
    fn within_reach(self, batch: EpochBatch, reach: &Reach) -> Result<Vec<Epoch>> {
        let EpochBatch {
            mut ended,
            mut unfinished,
            mut failures,
        } = batch;
        let oldest_loaded = ended.last().map(|epoch| epoch.id);
        let first_to_exist = oldest_loaded
            .into_iter()
            .chain(reach.lowest_known)
            .min()
            .unwrap_or(u64::MAX);
        let last_too_old = ended
            .iter()
            .find(|epoch| reach.is_too_old(epoch))
            .map(|epoch| epoch.id);

        ended.retain(|epoch| Some(epoch.id) > last_too_old);
        failures.retain(|(id, error)| {
            Some(*id) > last_too_old && (*id >= first_to_exist || !error.is_absent(Absent::Record))
        });
        unfinished.retain(|id| Some(*id) > last_too_old);
        self.loaded_of(EpochBatch {
            ended,
            unfinished,
            failures,
        })
    }

    /// The epochs of `batch`, oldest first. Those that did not load are noted as missing, unless
    /// none did.
    pub(super) fn loaded_of(self, mut batch: EpochBatch) -> Result<Vec<Epoch>> {
        if batch.ended.is_empty()
            && let Some((_, error)) = batch.failures.first()
        {
            return Err(error
                .clone()
                .context("no epoch of the window could be loaded"));
        }

        self.note_failures(&batch.failures);
        self.note_unfinished(&batch.unfinished);
        batch.ended.reverse();
        Ok(batch.ended)
    }

    pub async fn batch(self, ids: impl IntoIterator<Item = u64>) -> EpochBatch {
        EpochBatch::load(ids, async |id| self.get(id).await).await
    }

    /// Notes `failures`, which are by falling id, as missing.
    pub(super) fn note_failures(self, failures: &[(u64, Error)]) {
        for run in failures.chunk_by(|(id, _), (next, _)| *id == next + 1) {
            match run {
                [(last, error), .., (first, _)] if run.len() > MOST_LISTED_SINGLY => {
                    self.sources
                        .note_missing(Subject::Epochs(*first, *last), error);
                }
                _ => {
                    for (id, error) in run {
                        self.sources.note_missing(Subject::Epochs(*id, *id), error);
                    }
                }
            }
        }
    }

    pub(super) fn note_unfinished(self, ids: &[u64]) {
        for &id in ids {
            self.sources
                .note_missing(Subject::Epochs(id, id), NOT_ENDED);
        }
    }

    /// Those of `ids` that have ended, newest first. Those that fail to load are noted as missing.
    pub async fn ended(self, ids: impl IntoIterator<Item = u64>) -> Vec<Epoch> {
        let batch = self.batch(ids).await;
        self.note_failures(&batch.failures);
        batch.ended
    }

    /// Those of `ids` that have ended, newest first. One that the server does not have is no gap.
    pub async fn ended_if_any(self, ids: impl IntoIterator<Item = u64>) -> Vec<Epoch> {
        let mut batch = self.batch(ids).await;
        batch
            .failures
            .retain(|(_, error)| !error.is_absent(Absent::Record));
        self.note_failures(&batch.failures);
        batch.ended
    }

    /// A window that should end now, read from an old history, lacks its most telling part.
    pub(super) fn note_time_since_sync(self, span: Span) {
        let age = self.sources.api.http.offline_age();
        if let Some(age) = age.filter(|age| *age > DAY && span.ends_now()) {
            let why = format!("the last sync was {} ago", time::length(age));
            self.sources.note_missing(Subject::TimeSinceSync, why);
        }
    }

    /// The id of the newest epoch to have ended. `None` if none has.
    pub async fn newest_ended(self) -> Result<Option<u64>> {
        let challenge = self.sources.challenge().await.believed();
        if let Ok(state) = challenge
            && let Some(current) = &state.current_epoch
            && let Some(id) = current.id
        {
            return Ok(if current.has_ended() {
                Some(id)
            } else {
                id.checked_sub(1)
            });
        }

        let history = match (&challenge, self.sources.winner_history().await.believed()) {
            (_, Ok(history)) => history,
            (Err(error), Err(_)) => return self.newest_synced_instead(error.clone()),
            (Ok(_), Err(error)) => return self.newest_synced_instead(error),
        };
        self.sources.optional(Subject::RunningEpoch, challenge);

        let newest_listed = history.iter().filter_map(|row| row.epoch_id).max();
        Ok(self.newest_ended_after(newest_listed).await)
    }

    /// Offline, the epochs are still of use when the last syncs could not read the present.
    fn newest_synced_instead(self, error: Error) -> Result<Option<u64>> {
        let newest = self
            .sources
            .read_history(|history| history.mark(Mark::NewestEpoch))
            .flatten();
        if newest.is_none() || !self.sources.is_offline() {
            return Err(error);
        }
        self.sources
            .note_missing(Subject::WhichEpochIsNewest, error);
        Ok(newest)
    }

    /// After the history's last row there may be epochs that missed quorum, which it omits.
    async fn newest_ended_after(self, mut newest: Option<u64>) -> Option<u64> {
        for _ in 0..MAX_EPOCHS / PROBE {
            let next = newest.unwrap_or(0) + 1;
            let mut batch = self.batch(next..next + PROBE).await;
            if let Some(epoch) = batch.ended.first() {
                newest = Some(epoch.id);
            }

            if newest != Some(next + PROBE - 1) {
                let following = newest.unwrap_or(0) + 1;
                batch
                    .failures
                    .retain(|(id, error)| *id == following && !error.is_absent(Absent::Record));
                self.note_failures(&batch.failures);
                break;
            }
        }
        newest
    }
}

pub(super) fn too_wide() -> Error {
    Error::usage(format!(
        "that window is over the limit of {MAX_EPOCHS} epochs"
    ))
    .hint(
        "ask for fewer epochs, or run `trajrl history sync`: stored epochs do not count towards \
         the limit",
    )
}
