//! Whether a validator is running, and whether it is also doing the work.

use jiff::Timestamp;
use serde::Serialize;

use super::votes::Identity;
use crate::api::miners::Submission;
use crate::api::validators::Validator;
use crate::stats;
use crate::time;

/// Three missed heartbeats.
const ALIVE_SECONDS: f64 = 30.0 * 60.0;
/// Three of the longest epochs known to have been used.
const SCORING_SECONDS: f64 = 6.0 * 3600.0;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Scoring,
    /// Sending heartbeats but no scores. It may only be setting weights.
    Alive,
    Offline,
}

impl State {
    pub fn of(validator: &Validator, now: Timestamp) -> Self {
        let within = |at: Option<Timestamp>, seconds| {
            at.is_some_and(|at| time::seconds_between(at, now) <= seconds)
        };
        if !within(
            validator.last_seen.max(validator.last_scored()),
            ALIVE_SECONDS,
        ) {
            Self::Offline
        } else if within(validator.last_scored(), SCORING_SECONDS) {
            Self::Scoring
        } else {
            Self::Alive
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Scoring => "scoring",
            Self::Alive => "alive",
            Self::Offline => "offline",
        }
    }
}

#[derive(Serialize)]
pub struct Health {
    pub validators: usize,
    /// Includes those that are scoring.
    pub alive: usize,
    pub scoring: usize,
    pub states: Vec<ValidatorState>,
    pub submissions: Vec<StatusCount>,
}

#[derive(Serialize)]
pub struct ValidatorState {
    #[serde(flatten)]
    pub validator: Identity,
    pub state: State,
}

#[derive(Serialize)]
pub struct StatusCount {
    pub status: Option<String>,
    pub count: usize,
}

pub fn health(validators: &[Validator], submissions: &[Submission], now: Timestamp) -> Health {
    let state = |row: &Validator| ValidatorState {
        validator: Identity::of(&row.hotkey, validators),
        state: State::of(row, now),
    };
    let states: Vec<_> = validators.iter().map(state).collect();
    let statuses = stats::tally(submissions.iter().map(|submission| &submission.eval_status));
    Health {
        validators: states.len(),
        alive: states
            .iter()
            .filter(|row| row.state != State::Offline)
            .count(),
        scoring: states
            .iter()
            .filter(|row| row.state == State::Scoring)
            .count(),
        states,
        submissions: statuses
            .into_iter()
            .map(|(status, count)| StatusCount {
                status: status.clone(),
                count,
            })
            .collect(),
    }
}
