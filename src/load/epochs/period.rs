//! Windows that are long, or that lie in the past. Their ends are found first, so that nothing is
//! loaded only to be discarded.

use std::ops::RangeInclusive;

use super::EpochStore;
use super::window::{MAX_EPOCHS, too_wide};
use crate::error::{Error, Result};
use crate::subnet::epochs::{Epoch, SpecRun};
use crate::subnet::span::{Period, Span};

/// The winner history reaches about this far, so a window within it needs no search for its edges.
const NEAR_EPOCHS: u64 = 256;
const NEAR_HOURS: f64 = 5.0 * 24.0;
/// How many epochs are held at a time where memory must not grow with the window.
const EPOCHS_A_STEP: u64 = 256;

/// Whether the winner history reaches back over all of `span`.
pub(super) fn is_near(span: Span) -> bool {
    match span {
        Span::Recent => true,
        Span::Hours(hours) => hours <= NEAR_HOURS,
        Span::Epochs(count) => count <= NEAR_EPOCHS,
        Span::Period(_) | Span::Ids { .. } => false,
    }
}

impl EpochStore<'_> {
    /// Splits `span` into the part that has its newest spec, and the runs of older specs before it.
    /// A near span is left whole, as finding the edge would take longer than loading the rest.
    pub async fn narrow_to_newest_spec(self, span: Span) -> Result<(Span, Vec<SpecRun>)> {
        if is_near(span) {
            return Ok((span, Vec::new()));
        }
        let Some(ids) = self.ids_in(span).await? else {
            return Ok((span, Vec::new()));
        };

        let mut runs = self.specs_in(ids.clone()).await;
        let newest = runs.iter().rev().find_map(|run| run.spec);
        // Only what is known to be of another spec is left out here.
        let is_other = |run: &SpecRun| run.spec.is_some() && run.spec != newest;
        let first_of_newest = runs.iter().position(|run| run.spec == newest);
        runs.truncate(first_of_newest.unwrap_or(0));
        runs.truncate(runs.iter().rposition(is_other).map_or(0, |last| last + 1));

        let first = runs.last().map_or(*ids.start(), |run| run.ids.end() + 1);
        let last = *ids.end();
        let ends_now = span.ends_now();
        Ok((
            Span::Ids {
                first,
                last,
                ends_now,
            },
            runs,
        ))
    }

    /// The ended epochs of a span that is not near, oldest first.
    pub(super) async fn far_window(self, span: Span) -> Result<Vec<Epoch>> {
        let Some(ids) = self.ids_in(span).await? else {
            return Ok(Vec::new());
        };
        self.require_within_limit(&ids)?;

        let batch = self.batch(ids).await;
        self.loaded_of(batch)
    }

    /// Shows each ended epoch of `span` to `visit`, oldest first, and keeps none. They may be
    /// [outlines](Self::outline).
    pub async fn skim(self, span: Span, mut visit: impl FnMut(Epoch)) -> Result<()> {
        if is_near(span) {
            self.window(span).await?.into_iter().for_each(visit);
            return Ok(());
        }
        let Some(ids) = self.ids_in(span).await? else {
            return Ok(());
        };
        self.require_within_limit(&ids)?;

        let mut failures = Vec::new();
        let mut has_loaded_any = false;
        for first in ids.clone().step_by(EPOCHS_A_STEP as usize) {
            let last = (first + EPOCHS_A_STEP - 1).min(*ids.end());
            let batch = self.outlines(first..=last).await;
            self.note_unfinished(&batch.unfinished);
            failures.splice(..0, batch.failures);

            has_loaded_any |= !batch.ended.is_empty();
            batch.ended.into_iter().rev().for_each(&mut visit);
        }

        if !has_loaded_any && let Some((_, error)) = failures.first() {
            return Err(error
                .clone()
                .context("no epoch of the window could be loaded"));
        }
        self.note_failures(&failures);
        Ok(())
    }

    async fn ids_in(self, span: Span) -> Result<Option<RangeInclusive<u64>>> {
        let mut period = Period::default();
        match span {
            Span::Ids { first, last, .. } => return Ok(Some(first..=last)),
            Span::Period(given) => period = given,
            Span::Epochs(count) => period.count = Some(count),
            Span::Hours(hours) => period.hours = Some(hours),
            Span::Recent => period.hours = Some(24.0),
        }
        if period.count > Some(MAX_EPOCHS + self.count_stored(&(0..=u64::MAX))) {
            return Err(too_wide());
        }
        self.note_time_since_sync(span);

        // Every epoch is checked against the history, and asking now saves a round trip.
        let (newest, _) = tokio::join!(self.newest_ended(), self.sources.winner_history());
        let ids = match newest? {
            Some(newest @ 1..) => self.ids_of(&period, newest).await?,
            _ => None,
        };
        if ids.is_none() && !span.ends_now() {
            return Err(Error::not_found("no epoch ended in that period")
                .hint("`trajrl trend --by spec` shows when each spec ran"));
        }
        Ok(ids)
    }

    fn require_within_limit(self, ids: &RangeInclusive<u64>) -> Result<()> {
        let count = ids.end() - ids.start() + 1;
        if count.saturating_sub(self.count_stored(ids)) > MAX_EPOCHS {
            return Err(too_wide());
        }
        Ok(())
    }
}
