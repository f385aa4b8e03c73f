//! Fetching things that are numbered and not listed, as epochs and tempos are. It goes from the
//! newest down, so that a sync that is cut short has got what is most wanted.

use std::collections::HashSet;

use futures_util::{StreamExt, stream};

use super::{ASKED_AT_ONCE, GAPS_SAMPLED, MOST_FAILURES, Progress, Syncer, TRIES_THAT_COUNT};
use crate::error::{Absent, Error, Result};
use crate::gaps::Subject;
use crate::history::{Gap, GapKind, GapRange, Mark};

/// Writing more at a time is no faster, and holds up the requests.
const WRITTEN_AT_ONCE: usize = 16;
/// Between two that exist, a longer run of 404s is taken for a fault and not for a hole.
const LONGEST_HOLE: usize = 5000;

pub trait Series {
    type Item;
    const KIND: GapKind;
    const PLURAL: &str;
    const FIRST: Mark;
    /// After so many in a row that the server does not have, it is taken to have none older.
    const MOST_ABSENT: usize;

    async fn fetch(&self, number: u64) -> Result<Self::Item>;

    /// Returns what is wrong with an item that is worth asking for again.
    fn store(&self, item: Self::Item) -> Result<Option<Error>>;
}

/// What is known before anything is asked for.
pub struct Extent {
    pub newest: u64,
    /// Rising.
    pub stored: Vec<u64>,
    /// One that some other reply speaks of. The search goes at least so far, whatever the 404s.
    pub oldest_named: Option<u64>,
    /// Stored, but to be asked for again.
    pub outdated: Vec<u64>,
}

struct Walk<'a, S: Series> {
    syncer: &'a Syncer<'a>,
    series: &'a S,
    stored: &'a [u64],
    /// The oldest that is known to exist.
    oldest: u64,
    oldest_named: u64,
    /// Failures below the oldest, which are gaps only if an older one turns up.
    below_oldest: Vec<(u64, Error)>,
    unwritten: Vec<(u64, Result<S::Item>)>,
    /// The gaps from earlier syncs.
    old_gaps: HashSet<u64>,
    has_mended_a_gap: bool,
    is_server_down: bool,
    missing: Vec<Gap>,
    done: usize,
    expected: usize,
}

impl Syncer<'_> {
    pub(super) async fn sync_series<S: Series>(&self, series: &S, extent: Extent) -> Result<()> {
        let gaps = self.history.gaps(S::KIND)?;
        let gaps: Vec<u64> = gaps
            .iter()
            .filter_map(|gap| gap.name.parse().ok())
            .collect();
        let (sampled, other_gaps) = gaps.split_at(gaps.len().min(GAPS_SAMPLED));

        let oldest = extent
            .stored
            .first()
            .map_or(extent.newest, |first| extent.newest.min(*first));
        let is_untried = {
            let gaps: HashSet<u64> = gaps.iter().copied().collect();
            let stored = &extent.stored;
            move |number: &u64| stored.binary_search(number).is_err() && !gaps.contains(number)
        };
        let untried = (oldest..=extent.newest).rev().filter(is_untried);

        // Where the start is known, one request tells whether it has moved.
        let is_start_known = self.history.mark(S::FIRST)? == Some(oldest);
        let older = (0..oldest)
            .rev()
            .take(if is_start_known { 1 } else { usize::MAX });

        let mut walk = Walk::new(self, series, &extent, oldest, &gaps);
        let again = extent.outdated.iter().rev().chain(sampled).copied();
        walk.fetch_all(again.chain(untried).chain(older)).await?;

        if is_start_known && walk.oldest < oldest {
            walk.fetch_all((0..walk.oldest).rev()).await?;
        }
        if walk.has_mended_a_gap {
            walk.fetch_all(other_gaps.iter().copied()).await?;
        }
        walk.finish()
    }

    /// For some that are stored, rising. Returns whether the server could be asked for them all.
    pub(super) async fn fetch_again(&self, series: &impl Series, numbers: &[u64]) -> Result<bool> {
        let extent = Extent {
            newest: numbers.last().copied().unwrap_or(0),
            stored: numbers.to_vec(),
            oldest_named: None,
            outdated: Vec::new(),
        };
        let mut walk = Walk::new(self, series, &extent, 0, &[]);
        walk.expected = numbers.len();
        walk.fetch_all(numbers.iter().rev().copied()).await?;

        walk.note_missing();
        Ok(!walk.is_server_down)
    }
}

impl<'a, S: Series> Walk<'a, S> {
    fn new(
        syncer: &'a Syncer<'a>,
        series: &'a S,
        extent: &'a Extent,
        oldest: u64,
        gaps: &[u64],
    ) -> Self {
        let oldest_named = extent
            .oldest_named
            .map_or(oldest, |named| named.min(oldest));
        let count = (extent.newest - oldest_named).saturating_add(1) as usize;

        Self {
            syncer,
            series,
            stored: &extent.stored,
            oldest,
            oldest_named,
            below_oldest: Vec::new(),
            unwritten: Vec::new(),
            old_gaps: gaps.iter().copied().collect(),
            has_mended_a_gap: false,
            is_server_down: false,
            missing: Vec::new(),
            done: 0,
            expected: count.saturating_sub(extent.stored.len()),
        }
    }

    /// Stops early past the start of the series, or when the server seems to be down.
    async fn fetch_all(&mut self, numbers: impl Iterator<Item = u64>) -> Result<()> {
        let series = self.series;
        let requests =
            stream::iter(numbers).map(async |number| (number, series.fetch(number).await));
        let mut replies = requests.buffered(ASKED_AT_ONCE);

        let (mut failed_in_a_row, mut absent_in_a_row) = (0, 0);
        while !self.is_server_down
            && let Some((number, outcome)) = replies.next().await
        {
            match &outcome {
                Ok(_) => (failed_in_a_row, absent_in_a_row) = (0, 0),
                Err(error) if error.is_absent(Absent::Record) => absent_in_a_row += 1,
                Err(_) => failed_in_a_row += 1,
            }
            self.is_server_down =
                failed_in_a_row >= MOST_FAILURES || absent_in_a_row > LONGEST_HOLE;

            self.take(number, outcome)?;
            if number < self.oldest.min(self.oldest_named)
                && self.below_oldest.len() >= S::MOST_ABSENT
            {
                break;
            }
        }
        self.write()
    }

    fn take(&mut self, number: u64, outcome: Result<S::Item>) -> Result<()> {
        match outcome {
            Err(error) if number < self.oldest => self.below_oldest.push((number, error)),
            outcome => {
                if number < self.oldest {
                    self.oldest = number;
                    let passed = self.below_oldest.drain(..);
                    self.unwritten
                        .extend(passed.map(|(number, error)| (number, Err(error))));
                }
                self.unwritten.push((number, outcome));
                self.done += 1;
            }
        }

        if self.unwritten.len() >= WRITTEN_AT_ONCE {
            self.write()?;
            (self.syncer.on_progress)(Progress {
                things: S::PLURAL,
                done: self.done,
                total: Some(self.expected).filter(|expected| *expected >= self.done),
            });
        }
        Ok(())
    }

    fn write(&mut self) -> Result<()> {
        let history = self.syncer.history;
        let outcomes = std::mem::take(&mut self.unwritten);
        history.atomically(|| {
            for (number, outcome) in outcomes {
                self.write_one(number, outcome)?;
            }
            Ok(())
        })
    }

    fn write_one(&mut self, number: u64, outcome: Result<S::Item>) -> Result<()> {
        let (history, now) = (self.syncer.history, self.syncer.sources.now());
        let name = number.to_string();

        let is_stored = self.stored.binary_search(&number).is_ok();
        let error = match outcome {
            // Forgotten by the server, and so as whole as it will ever be.
            Err(error) if is_stored && error.is_absent(Absent::Record) => {
                return history.close_gap(S::KIND, &name);
            }
            Err(error) => error,
            Ok(item) => match self.series.store(item)? {
                Some(flaw) => return history.note_gap(S::KIND, &name, &flaw, now).map(drop),
                None => {
                    self.has_mended_a_gap |= self.old_gaps.contains(&number);
                    return history.close_gap(S::KIND, &name);
                }
            },
        };

        let gap = history.note_gap(S::KIND, &name, &error, now)?;
        if gap.tries <= TRIES_THAT_COUNT && S::KIND.is_amiss(&gap) {
            self.missing.push(gap);
        }
        Ok(())
    }

    fn note_missing(&mut self) {
        for range in GapRange::all_of(S::KIND, std::mem::take(&mut self.missing)) {
            self.syncer
                .sources
                .note_missing(Subject::Unsynced(range.to_string()), &range.reason);
        }
    }

    fn finish(mut self) -> Result<()> {
        let (sources, history) = (self.syncer.sources, self.syncer.history);
        self.note_missing();

        let mut errors = self.below_oldest.iter().map(|(_, error)| error);
        match errors.find(|error| !error.is_absent(Absent::Record)) {
            Some(error) => sources.note_missing(Subject::AnyBefore(S::PLURAL, self.oldest), error),
            None if self.is_server_down => {
                let why = "they were not asked for, as the server kept failing";
                sources.note_missing(Subject::Remaining(S::PLURAL), why);
            }
            None => history.set_mark(S::FIRST, self.oldest)?,
        }
        self.syncer.warn_of_lasting_gaps(S::KIND)
    }
}
