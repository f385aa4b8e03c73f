//! The contest period by period. Epochs are added one at a time, and only a day's are held.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use jiff::tz::Offset;
use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::sync::LEAST_VOTES;
use super::votes::Identity;
use super::{seat, soundness};
use crate::ids::Hotkey;
use crate::schema::Time;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::validators::{self, Validator};
use crate::time::{self, DAY};

/// The length of a period.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grain {
    /// A day, in UTC.
    Day,
    /// A week from Monday, in UTC.
    Week,
    /// As long as one spec was in force.
    Spec,
}

/// The contest, period by period.
#[derive(Serialize, JsonSchema)]
pub struct Trend {
    /// What each period covers. A change of spec also starts a new period.
    pub by: Grain,
    /// The periods, oldest first. A day or a week in which no epoch ended is left out.
    pub periods: Vec<TrendPeriod>,
    /// Each validator's work over all the periods, by UID, with those no longer listed last.
    pub validators: Vec<ValidatorWork>,
}

/// The epochs of one day, week or spec.
#[derive(Serialize, JsonSchema)]
pub struct TrendPeriod {
    /// The start of its day or week, in UTC. If a spec begins it, when its first epoch ended.
    #[schemars(with = "Option<Time>")]
    pub start: Option<Timestamp>,
    /// When its last epoch ended.
    #[schemars(with = "Option<Time>")]
    pub end: Option<Timestamp>,
    /// The number of the spec that its epochs ran under.
    pub spec: Option<u64>,
    /// The number of its first epoch.
    pub first_epoch: u64,
    /// The number of its last epoch.
    pub last_epoch: u64,
    /// The number of epochs in it.
    pub epochs: usize,
    /// The number of its epochs that missed quorum.
    pub missed_quorum: usize,
    /// The number of different hotkeys that were the challenger.
    pub challengers: usize,
    /// The number of its epochs in which the challenger took the seat.
    pub takeovers: usize,
    /// The seat's score at the period's end, in points.
    pub seat_score: Option<f64>,
    /// The median of the challengers' consensus scores, in points. Null if none got one.
    pub median_score: Option<f64>,
    /// The highest score that its spec allows, in points.
    pub ceiling: Option<f64>,
    /// `seat_score` as a share of `ceiling`, from 0 to 1.
    pub seat_share: Option<f64>,
    /// `median_score` as a share of `ceiling`, from 0 to 1.
    pub median_share: Option<f64>,
    /// Each validator's work in the period, by UID, with those no longer listed last.
    pub validators: Vec<ValidatorWork>,
}

/// One validator's votes over a period.
#[derive(Serialize, JsonSchema)]
pub struct ValidatorWork {
    #[serde(flatten)]
    pub validator: Identity,
    /// The number of votes that it cast, rejections included.
    pub votes: usize,
    /// The number of its votes that were rejections.
    pub rejected: usize,
    /// The share of epochs in which it cast a vote that was not a rejection, from 0 to 1.
    /// Periods before its first vote do not count.
    pub participation: Option<f64>,
    /// The mean of its score less its peers' median, as a share of the ceiling: negative if lower.
    /// Votes that show a fault are left out. Null with fewer than 8 votes to judge by.
    pub bias: Option<f64>,
    /// The total cost of its votes' model calls, in US dollars. Null if none states a cost.
    pub spend_usd: Option<f64>,
}

#[derive(Clone, Copy, Default)]
struct WorkTally {
    epochs: usize,
    votes: usize,
    rejected: usize,
    sound_votes: usize,
    sum_of_distances: f64,
    spend_usd: Option<f64>,
}

impl WorkTally {
    fn add(&mut self, other: &Self) {
        self.epochs += other.epochs;
        self.votes += other.votes;
        self.rejected += other.rejected;
        self.sound_votes += other.sound_votes;
        self.sum_of_distances += other.sum_of_distances;
        self.spend_usd = stats::sum(self.spend_usd.into_iter().chain(other.spend_usd));
    }

    fn of(&self, validator: Identity) -> ValidatorWork {
        let mean_distance = stats::round(self.sum_of_distances / self.sound_votes as f64);
        ValidatorWork {
            validator,
            votes: self.votes,
            rejected: self.rejected,
            participation: stats::ratio(self.votes - self.rejected, self.epochs),
            bias: (self.sound_votes >= LEAST_VOTES).then_some(mean_distance),
            spend_usd: self.spend_usd,
        }
    }
}

/// A period that may get more epochs.
#[derive(Default)]
struct OpenPeriod {
    start: Option<Timestamp>,
    /// The start of its day or week.
    slot: Option<Timestamp>,
    spec: Option<u64>,
    ceiling: Option<f64>,
    ids: Vec<u64>,
    end: Option<Timestamp>,
    missed_quorum: usize,
    takeovers: usize,
    challengers: HashSet<Hotkey>,
    scores: Vec<f64>,
    seat_score: Option<f64>,
    /// The epochs of the latest day, whose votes have yet to be counted.
    day: Vec<Epoch>,
    work: BTreeMap<Hotkey, WorkTally>,
}

impl OpenPeriod {
    /// Where no spec is named, another ceiling tells of another spec.
    fn is_comparable(&self, epoch: &Epoch) -> bool {
        let ceilings = self.ceiling.zip(ceiling_of(epoch));
        self.spec == epoch.row.spec_number
            && (self.spec.is_some() || ceilings.is_none_or(|(own, other)| own == other))
    }

    fn add(&mut self, epoch: Epoch) {
        let day_of = |epoch: &Epoch| epoch.ended_at().map(start_of_day);
        if self
            .day
            .last()
            .is_some_and(|last| day_of(last) != day_of(&epoch))
        {
            self.count_votes();
        }

        let row = &epoch.row;
        self.ids.push(epoch.id);
        self.end = epoch.ended_at().or(self.end);
        self.ceiling = self
            .ceiling
            .into_iter()
            .chain(ceiling_of(&epoch))
            .reduce(f64::max);
        self.missed_quorum += usize::from(epoch.missed_quorum());
        self.takeovers += usize::from(epoch.took_seat());
        self.challengers.extend(row.challenger_hotkey.clone());
        self.scores.extend(row.consensus_score);
        self.seat_score = if epoch.took_seat() {
            row.consensus_score
        } else {
            row.winner_score.or(self.seat_score)
        };
        self.day.push(epoch);
    }

    fn count_votes(&mut self) {
        let epochs = std::mem::take(&mut self.day);
        let mut work: BTreeMap<&Hotkey, WorkTally> = BTreeMap::new();

        for verdict in epochs.iter().flat_map(Verdict::all_of) {
            work.entry(verdict.validator).or_default().add(&WorkTally {
                votes: 1,
                rejected: verdict.rejection.is_some().into(),
                spend_usd: verdict.cost_usd,
                ..WorkTally::default()
            });
        }
        for distance in soundness::telling_distances(&soundness::sift(&epochs).sound) {
            if let Some(share) = distance.share {
                let tally = work.entry(distance.verdict.validator).or_default();
                tally.sound_votes += 1;
                tally.sum_of_distances += share;
            }
        }

        for (validator, tally) in work {
            self.work.entry(validator.clone()).or_default().add(&tally);
        }
    }
}

pub struct TrendTally<'a> {
    by: Grain,
    /// Today's, for their names.
    listed: &'a [Validator],
    periods: Vec<TrendPeriod>,
    open: Option<OpenPeriod>,
    overall: BTreeMap<Hotkey, WorkTally>,
}

impl<'a> TrendTally<'a> {
    pub fn new(by: Grain, listed: &'a [Validator]) -> Self {
        Self {
            by,
            listed,
            periods: Vec::new(),
            open: None,
            overall: BTreeMap::new(),
        }
    }

    /// Oldest first.
    pub fn add(&mut self, epoch: Epoch) {
        let earlier_slot = self.open.as_ref().and_then(|open| open.slot);
        let slot = epoch
            .ended_at()
            .and_then(|end| self.slot_of(end))
            .max(earlier_slot);
        let is_over = |open: &mut OpenPeriod| open.slot != slot || !open.is_comparable(&epoch);
        if let Some(open) = self.open.take_if(is_over) {
            self.close(open);
        }

        let open = self.open.get_or_insert_with(|| OpenPeriod {
            start: if slot == earlier_slot {
                epoch.ended_at()
            } else {
                slot
            },
            slot,
            spec: epoch.row.spec_number,
            ..OpenPeriod::default()
        });
        open.add(epoch);
    }

    pub fn finish(mut self) -> Trend {
        if let Some(open) = self.open.take() {
            self.close(open);
        }
        Trend {
            by: self.by,
            validators: self.rows(&self.overall),
            periods: self.periods,
        }
    }

    fn slot_of(&self, at: Timestamp) -> Option<Timestamp> {
        let weekday = Offset::UTC.to_datetime(at).weekday();
        let since_monday = f64::from(weekday.to_monday_zero_offset()) * DAY;
        match self.by {
            Grain::Day => Some(start_of_day(at)),
            Grain::Week => Some(time::shift(start_of_day(at), -since_monday)),
            Grain::Spec => None,
        }
    }

    fn close(&mut self, mut open: OpenPeriod) {
        open.count_votes();
        // One that has stopped voting, and is still listed, must show as absent and not vanish.
        let earlier = self.overall.keys();
        for hotkey in earlier.filter(|hotkey| validators::find(self.listed, hotkey).is_some()) {
            open.work.entry(hotkey.clone()).or_default();
        }
        for (hotkey, tally) in &mut open.work {
            tally.epochs = open.ids.len();
            self.overall.entry(hotkey.clone()).or_default().add(tally);
        }

        let median_score = stats::median(open.scores);
        let share = |score: Option<f64>| Some(stats::round(score? / open.ceiling?));
        self.periods.push(TrendPeriod {
            start: open.start,
            end: open.end,
            spec: open.spec,
            first_epoch: open.ids.first().copied().unwrap_or_default(),
            last_epoch: open.ids.last().copied().unwrap_or_default(),
            epochs: open.ids.len(),
            missed_quorum: open.missed_quorum,
            challengers: open.challengers.len(),
            takeovers: open.takeovers,
            seat_score: open.seat_score,
            median_score,
            ceiling: open.ceiling,
            seat_share: share(open.seat_score),
            median_share: share(median_score),
            validators: self.rows(&open.work),
        });
    }

    /// By UID, and those that are no longer listed last.
    fn rows(&self, work: &BTreeMap<Hotkey, WorkTally>) -> Vec<ValidatorWork> {
        let row = |(hotkey, tally): (_, &WorkTally)| tally.of(Identity::of(hotkey, self.listed));
        let mut rows: Vec<_> = work.iter().map(row).collect();
        rows.sort_by_key(|row| row.validator.uid.unwrap_or(u16::MAX));
        rows
    }
}

fn ceiling_of(epoch: &Epoch) -> Option<f64> {
    seat::ceiling(epoch.row.spec_number, [epoch]).map(|ceiling| ceiling.score)
}

fn start_of_day(at: Timestamp) -> Timestamp {
    let second = at.as_second();
    Timestamp::from_second(second - second.rem_euclid(DAY as i64)).unwrap_or(at)
}
