//! The score that takes the seat, now and in the epochs to come.

use jiff::Timestamp;
use serde::Serialize;

use super::position::Schedule;
use super::seat::CeilingSource;
use crate::api::seat::Seat;
use crate::rules::bar::{Defence, OLDEST_AGE, Rule};
use crate::stats;

#[derive(Clone, Serialize)]
pub struct Target {
    /// The epoch in progress, or else the next.
    pub epoch: Option<u64>,
    pub seat: Option<Seat>,
    pub seat_score: Option<f64>,
    pub seat_age: Option<u64>,
    pub spec: Option<u64>,
    pub ceiling: Option<f64>,
    pub ceiling_source: Option<CeilingSource>,
    pub bar: Option<f64>,
    pub rule: String,
    /// Until the bar stops falling, if the seat does not change hands.
    pub schedule: Vec<Step>,
    /// For the hotkey that was asked about.
    pub queued: Option<Turn>,
    pub if_submitted_now: Option<Turn>,
    pub caveats: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct Step {
    pub epoch: u64,
    pub age: u64,
    pub bar: f64,
}

#[derive(Clone, Serialize)]
pub struct Turn {
    pub queue_position: usize,
    pub epoch: Option<u64>,
    pub eta: Option<Timestamp>,
    pub bar: Option<f64>,
}

pub struct Inputs {
    pub seat: Option<Seat>,
    /// The spec under which the seat was won.
    pub seat_spec: Option<u64>,
    pub epoch: Option<u64>,
    pub is_running: bool,
    pub spec: Option<u64>,
    pub ceiling: Option<(f64, CeilingSource)>,
    pub margin: f64,
    pub schedule: Schedule,
    pub own_place: Option<usize>,
    pub queue_length: Option<usize>,
    pub now: Timestamp,
}

pub fn target(inputs: Inputs) -> Target {
    let Inputs {
        seat,
        spec,
        epoch,
        margin,
        ..
    } = inputs;
    let (rule, (ceiling, ceiling_source)) =
        (Rule::in_force(spec, inputs.now), inputs.ceiling.unzip());
    let seat_age = seat
        .as_ref()
        .and_then(|seat| Some(epoch?.saturating_sub(seat.since_epoch_id?)));
    let bar_after = |epochs: u64| match &seat {
        Some(seat) => rule
            .bar(Defence {
                score: seat.score?,
                ceiling,
                age: seat_age.map(|age| age + epochs),
                margin,
            })
            .map(stats::round),
        None => Some(0.0),
    };
    let step = |later: u64| {
        Some(Step {
            epoch: epoch? + later,
            age: seat_age? + later,
            bar: bar_after(later)?,
        })
    };
    let turn = |place: usize| {
        let later = place as u64 - u64::from(!inputs.is_running);
        Turn {
            queue_position: place,
            epoch: epoch.map(|epoch| epoch + later),
            eta: inputs.schedule.start_of(place),
            bar: bar_after(later),
        }
    };
    let caveats = [
        matches!(ceiling_source, Some(CeilingSource::Votes))
            .then(|| "This spec is new to trajrl, so the ceiling is the number of scenarios in its votes.".to_owned()),
        (ceiling.is_none() && seat.is_some())
            .then(|| "This spec is new to trajrl and has no votes yet, so its ceiling is unknown.".to_owned()),
        inputs.seat_spec.filter(|won| spec.is_some_and(|spec| spec != *won)).map(|won| {
            format!("The seat was won under spec {won}, whose scores are on another scale; it may be contested afresh.")
        }),
    ];
    Target {
        epoch,
        seat_score: seat.as_ref().and_then(|seat| seat.score),
        seat_age,
        spec,
        ceiling,
        ceiling_source,
        bar: bar_after(0),
        rule: if seat.is_some() {
            rule.describe()
        } else {
            "an empty seat goes to any qualified challenger".to_owned()
        },
        schedule: (0..=OLDEST_AGE.saturating_sub(seat_age.unwrap_or(0)))
            .filter_map(step)
            .collect(),
        queued: inputs.own_place.map(turn),
        if_submitted_now: inputs.queue_length.map(|length| turn(length + 1)),
        caveats: caveats.into_iter().flatten().collect(),
        seat,
    }
}
