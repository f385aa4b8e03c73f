//! The score that takes the seat, now and in the epochs to come.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::position::Schedule;
use super::seat::{Ceiling, CeilingSource, are_different};
use crate::rules::bar::{Defence, OLDEST_AGE, Rule};
use crate::schema::Time;
use crate::stats;
use crate::subnet::seat::Seat;

/// The score that takes the seat, now and in the epochs to come.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Target {
    /// The number of the epoch in progress, or else of the next.
    pub epoch: Option<u64>,
    /// The winner that holds the seat. Null if the seat is empty.
    pub seat: Option<Seat>,
    /// The seat's score, in points. Null if unknown or the seat is empty.
    pub seat_score: Option<f64>,
    /// How long the winner's hotkey has held the seat, in epochs. Null if unknown or it is empty.
    pub seat_age: Option<u64>,
    /// The number of the spec in force.
    pub spec: Option<u64>,
    /// The highest score that the spec allows, in points.
    pub ceiling: Option<f64>,
    /// Where `ceiling` comes from. Null if the ceiling is unknown.
    pub ceiling_source: Option<CeilingSource>,
    /// The score that a challenger must be above in `epoch`, in points. 0 for an empty seat.
    pub bar: Option<f64>,
    /// The rule by which trajrl works out the bar, in words.
    pub rule: String,
    /// The bar in each epoch from `epoch` until it stops falling, if the seat does not change
    /// hands. Empty if it is unknown, the seat is empty or the contest is closed.
    pub schedule: Vec<FutureBar>,
    /// The turn of the first queued pack of the hotkeys asked about. Null if none is found.
    pub queued: Option<Turn>,
    /// The turn that a pack submitted now would get.
    /// Null unless the contest is running and the queue is known.
    pub if_submitted_now: Option<Turn>,
    /// Reasons to doubt the bar or the ceiling, in sentences.
    pub caveats: Vec<String>,
    #[serde(skip)]
    pub is_contest_running: bool,
}

/// The bar in one epoch, if the seat does not change hands before it.
#[derive(Clone, Serialize, JsonSchema)]
pub struct FutureBar {
    /// The epoch's number.
    pub epoch: u64,
    /// How long the winner will have held the seat by then, in epochs.
    pub age: u64,
    /// The score that a challenger must be above in that epoch, in points.
    pub bar: f64,
}

/// When a pack in the queue should run, and what it must beat then.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Turn {
    /// The pack's place in the queue, where 1 runs next.
    pub queue_position: usize,
    /// The number of the epoch that should score it. Null unless the contest is running.
    pub epoch: Option<u64>,
    /// When that epoch should start. Null if unknown or the contest is not running.
    #[schemars(with = "Option<Time>")]
    pub eta: Option<Timestamp>,
    /// The score that it must beat then, in points, if the seat does not change hands.
    /// Null if unknown or the contest is not running.
    pub bar: Option<f64>,
}

pub struct TargetInputs {
    pub seat: Option<Seat>,
    pub seat_age: Option<u64>,
    /// The spec under which the seat was won.
    pub seat_spec: Option<u64>,
    pub epoch: Option<u64>,
    /// Whether `epoch` has begun.
    pub is_in_progress: bool,
    pub is_contest_closed: bool,
    pub is_contest_running: bool,
    pub spec: Option<u64>,
    pub ceiling: Option<Ceiling>,
    pub margin: f64,
    pub schedule: Schedule,
    pub own_place: Option<usize>,
    pub queue_length: Option<usize>,
    pub now: Timestamp,
}

pub fn target(inputs: &TargetInputs) -> Target {
    let rule = match inputs.seat {
        Some(_) => inputs.rule().describe(),
        None => "an empty seat goes to any qualified challenger".to_owned(),
    };
    let queue_length = inputs.queue_length.filter(|_| inputs.is_contest_running);
    let new_place = queue_length.map(|length| length + 1);
    let epochs_of_decay = OLDEST_AGE.saturating_sub(inputs.seat_age.unwrap_or(0));

    Target {
        is_contest_running: inputs.is_contest_running,
        epoch: inputs.epoch,
        seat: inputs.seat.clone(),
        seat_score: inputs.seat.as_ref().and_then(|seat| seat.score),
        seat_age: inputs.seat_age,
        spec: inputs.spec,
        ceiling: inputs.ceiling.map(|ceiling| ceiling.score),
        ceiling_source: inputs.ceiling.map(|ceiling| ceiling.source),
        bar: inputs.bar_after(0),
        rule,
        schedule: (0..=epochs_of_decay)
            .filter(|_| !inputs.is_contest_closed)
            .filter_map(|later| inputs.future_bar(later))
            .collect(),
        queued: inputs.own_place.map(|place| inputs.turn(place)),
        if_submitted_now: new_place.map(|place| inputs.turn(place)),
        caveats: inputs.caveats(),
    }
}

impl TargetInputs {
    fn rule(&self) -> Rule {
        Rule::in_force(self.spec, self.now)
    }

    fn bar_after(&self, epochs: u64) -> Option<f64> {
        let Some(seat) = &self.seat else {
            return Some(0.0);
        };
        let defence = Defence {
            score: seat.score?,
            ceiling: self.ceiling.map(|ceiling| ceiling.score),
            age: self.seat_age.map(|age| age + epochs),
            margin: self.margin,
        };
        self.rule().bar(defence).map(stats::round)
    }

    fn future_bar(&self, later: u64) -> Option<FutureBar> {
        Some(FutureBar {
            epoch: self.epoch? + later,
            age: self.seat_age? + later,
            bar: self.bar_after(later)?,
        })
    }

    fn turn(&self, place: usize) -> Turn {
        if !self.is_contest_running {
            return Turn {
                queue_position: place,
                epoch: None,
                eta: None,
                bar: None,
            };
        }

        // With no epoch in progress, `epoch` is already the first in the queue's.
        let later = if self.is_in_progress {
            place
        } else {
            place - 1
        } as u64;
        Turn {
            queue_position: place,
            epoch: self.epoch.map(|epoch| epoch + later),
            eta: self.schedule.start_of(place),
            bar: self.bar_after(later),
        }
    }

    fn caveats(&self) -> Vec<String> {
        let mut caveats = Vec::new();

        match self.ceiling {
            Some(ceiling) if ceiling.source == CeilingSource::Votes => caveats.push(
                "This spec is new to trajrl, \
                 so the ceiling is the number of scenarios in its votes."
                    .to_owned(),
            ),
            None if self.seat.is_some() => caveats.push(
                "This spec is new to trajrl and has no votes yet, so its ceiling is unknown."
                    .to_owned(),
            ),
            _ => {}
        }

        if let Some(won) = self.seat_spec
            && are_different(self.seat_spec, self.spec)
        {
            caveats.push(format!(
                "The seat was won under spec {won}, whose scores are on another scale, so the \
                 contest for the seat may start again."
            ));
        }
        caveats
    }
}
