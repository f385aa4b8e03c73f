//! Finding where a period begins and ends, from a few of its epochs.
//!
//! The API has no list of epochs, but times and specs rise with their ids. So each round tries some
//! ids between those that are known to lie on different sides of an edge: three rounds find one
//! among 4,000.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use futures_util::future::join_all;

use super::EpochStore;
use crate::error::{Absent, Error, Kind, Result};
use crate::gaps::Subject;
use crate::subnet::epochs::{Epoch, SpecRun};
use crate::subnet::span::Period;
use crate::time::{self, HOUR};

/// How many epochs are tried at a time: one less than may be in flight.
const PROBES_A_ROUND: usize = 15;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    /// With the epoch's spec, if the search tells specs apart.
    Within(Option<u64>),
    After,
    Unknown,
}

/// What has been learned of each id that was tried.
struct EdgeSearch(BTreeMap<u64, Result<Side>>);

impl EdgeSearch {
    fn of(ids: &RangeInclusive<u64>) -> Self {
        let below = (ids.start().saturating_sub(1), Ok(Side::Before));
        let above = (ids.end().saturating_add(1), Ok(Side::After));
        Self(BTreeMap::from([below, above]))
    }

    /// Rising, and without the failures that their neighbours make up for.
    fn sides(&self) -> Vec<(u64, Side)> {
        let mut sides = Vec::new();
        let mut has_met_an_epoch = false;
        for (place, (&id, outcome)) in self.0.iter().enumerate() {
            has_met_an_epoch |= place > 0 && outcome.is_ok();
            let side = match outcome {
                Ok(side) => *side,
                Err(error) if error.is_absent(Absent::Record) && !has_met_an_epoch => Side::Before,
                Err(_) => Side::Unknown,
            };

            let last_known = sides.iter().rposition(|(_, side)| *side != Side::Unknown);
            if let Some(last_known) = last_known.filter(|&known| sides[known].1 == side) {
                sides.truncate(last_known + 1);
            }
            sides.push((id, side));
        }
        sides
    }

    /// Evenly spaced, wherever an edge has yet to be found.
    fn next_probes(&self) -> Vec<u64> {
        let sides = self.sides();
        // That both ends failed says little of what lies between them.
        let is_blind = sides.len() == 4 && self.0.len() == 4 && self.runs_within().is_empty();
        let is_edge = |low, high| low != high || (is_blind && low == Side::Unknown);

        let neighbours = sides.iter().zip(&sides[1..]);
        let open: Vec<_> = neighbours
            .filter(|((low, low_side), (high, high_side))| {
                is_edge(*low_side, *high_side) && high - low > 1
            })
            .map(|((low, _), (high, _))| (*low, high - low))
            .collect();

        let mut probes = Vec::new();
        for &(low, width) in &open {
            let parts = width.min((PROBES_A_ROUND / open.len()).max(1) as u64 + 1);
            let offset = |part| (u128::from(width) * u128::from(part) / u128::from(parts)) as u64;
            probes.extend((1..parts).map(|part| low + offset(part)));
        }
        probes
    }

    /// The stretches that could not be placed, each with the reason.
    fn blind_spots(&self) -> Vec<(RangeInclusive<u64>, Error)> {
        let sides = self.sides();
        let runs = sides.chunk_by(|(_, one), (_, next)| one == next);

        let mut spots = Vec::new();
        for run in runs.filter(|run| run[0].1 == Side::Unknown) {
            let (first, last) = (run[0].0, run[run.len() - 1].0);
            if let Err(error) = &self.0[&last] {
                spots.push((first..=last, error.clone()));
            }
        }
        spots
    }

    fn runs_within(&self) -> Vec<SpecRun> {
        let sides = self.sides();
        let mut runs = Vec::new();
        for run in sides.chunk_by(|(_, one), (_, next)| one == next) {
            if let (first, Side::Within(spec)) = run[0] {
                let ids = first..=run[run.len() - 1].0;
                runs.push(SpecRun { spec, ids });
            }
        }
        runs
    }
}

impl EpochStore<'_> {
    /// The ids of the epochs in `period`. `None` if none up to `newest` is in it.
    pub(super) async fn ids_of(
        self,
        period: &Period,
        newest: u64,
    ) -> Result<Option<RangeInclusive<u64>>> {
        let end = period.to.unwrap_or_else(|| self.sources.now());
        let counted_back = period.hours.map(|hours| time::shift(end, -hours * HOUR));
        let from = period.from.max(counted_back);
        let place = |epoch: &Epoch| side_of(epoch, &Period { from, ..*period });

        let mut lowest = 1;
        if let (Some(count), None, None) = (period.count, period.to, period.spec) {
            lowest = (newest + 1).saturating_sub(count).max(1);
        }
        let search = self.find_edges(lowest..=newest, place).await;

        let runs = search.runs_within();
        let Some((first, last)) = runs.first().zip(runs.last()) else {
            return match search.blind_spots().pop() {
                Some((_, error)) => Err(error.context("no epoch of the window could be loaded")),
                None => Ok(None),
            };
        };
        for (ids, error) in search.blind_spots() {
            self.sources
                .note_missing(Subject::Epochs(*ids.start(), *ids.end()), error);
        }

        let (first, last) = (*first.ids.start(), *last.ids.end());
        let counted = period.count.map(|count| (last + 1).saturating_sub(count));
        Ok(Some(first.max(counted.unwrap_or(0))..=last))
    }

    /// The runs of each spec among `ids`, oldest first. An epoch that cannot be read is in none.
    pub(super) async fn specs_in(self, ids: RangeInclusive<u64>) -> Vec<SpecRun> {
        let place = |epoch: &Epoch| Side::Within(epoch.row.spec_number);
        self.find_edges(ids, place).await.runs_within()
    }

    async fn find_edges(
        self,
        ids: RangeInclusive<u64>,
        place: impl Fn(&Epoch) -> Side,
    ) -> EdgeSearch {
        let mut search = EdgeSearch::of(&ids);
        // Most periods reach one end or both, which then settles that edge at once.
        let mut probes = vec![*ids.start(), *ids.end()];

        while !probes.is_empty() {
            let epochs = join_all(probes.iter().map(|&id| self.outline(id))).await;
            for (id, epoch) in probes.into_iter().zip(epochs) {
                let side = match epoch {
                    Ok(epoch) => known_side(place(&epoch), id),
                    // The last is known to have ended, so it cannot be before the server's first.
                    Err(error) if id == *ids.end() => Err(error.with_kind(Kind::Unavailable)),
                    Err(error) => Err(error),
                };
                search.0.insert(id, side);
            }
            probes = search.next_probes();
        }
        search
    }
}

fn known_side(side: Side, id: u64) -> Result<Side> {
    if side == Side::Unknown {
        let problem = format!("the server does not say when epoch {id} ended, or under which spec");
        return Err(Error::unavailable(problem));
    }
    Ok(side)
}

fn side_of(epoch: &Epoch, period: &Period) -> Side {
    if period.from.is_some() || period.to.is_some() {
        match epoch.ended_at() {
            None => return Side::Unknown,
            Some(end) if period.from.is_some_and(|from| end < from) => return Side::Before,
            Some(end) if period.to.is_some_and(|to| end >= to) => return Side::After,
            Some(_) => {}
        }
    }

    match (period.spec, epoch.row.spec_number) {
        (Some(_), None) => Side::Unknown,
        (Some(wanted), Some(own)) if own < wanted => Side::Before,
        (Some(wanted), Some(own)) if own > wanted => Side::After,
        _ => Side::Within(None),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn searched(newest: u64, truth: impl Fn(u64) -> Result<Side>) -> (EdgeSearch, usize) {
        let mut search = EdgeSearch::of(&(1..=newest));
        let mut probes = vec![1, newest];
        let mut rounds = 0;
        while !probes.is_empty() {
            search.0.extend(probes.iter().map(|&id| (id, truth(id))));
            probes = search.next_probes();
            rounds += 1;
        }
        (search, rounds)
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        /// Whatever fails, each epoch of the period is either found or said to be missing.
        #[test]
        fn no_epoch_is_lost_in_silence(
            mut edges in prop::array::uniform4(1..5000_u64),
            every_nth_fails in prop::option::of(2..40_u64),
        ) {
            edges.sort_unstable();
            let [first_to_exist, first, last, newest] = edges;
            let fails = |id| every_nth_fails.is_some_and(|nth| id % nth == 0);
            let (search, rounds) = searched(newest, |id| match id {
                _ if fails(id) => Err(Error::unavailable("")),
                _ if id < first_to_exist => Err(Error::absent(Absent::Record, "")),
                _ if id < first => Ok(Side::Before),
                _ if id <= last => Ok(Side::Within(None)),
                _ => Ok(Side::After),
            });

            let found: Vec<_> = search.runs_within().into_iter().map(|run| run.ids).collect();
            let missing: Vec<_> = search.blind_spots().into_iter().map(|(ids, _)| ids).collect();
            for id in first..=last {
                prop_assert!(found.iter().chain(&missing).any(|ids| ids.contains(&id)));
            }
            prop_assert!(found.iter().all(|ids| *ids.start() >= first && *ids.end() <= last));
            if every_nth_fails.is_none() {
                prop_assert_eq!(found, [first..=last]);
                prop_assert!(rounds <= 5 && search.0.len() <= 64);
            }
        }
    }
}
