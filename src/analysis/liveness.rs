//! Whether a validator is running, and whether it is also doing the work.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::votes::Identity;
use crate::ids::Hotkey;
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::Submission;
use crate::subnet::statuses::SubmissionStatus;
use crate::subnet::validators::{Validator, ValidatorRow};
use crate::time::{self, HOUR, MINUTE};

/// Three missed heartbeats.
pub const ALIVE_SECONDS: f64 = 30.0 * MINUTE;
/// Three of the longest epochs known to have been used.
const SCORING_SECONDS: f64 = 6.0 * HOUR;

/// Whether a validator is running, and whether it is scoring packs.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Liveness {
    /// Heard from in the last 30 minutes, and has scored a pack in the last 6 hours.
    Scoring,
    /// Scoring, but the audit finds an error in its votes that makes them worthless.
    Faulty,
    /// Heard from in the last 30 minutes, but with no score for 6 hours. It may only set weights.
    Alive,
    /// Not heard from in the last 30 minutes.
    Offline,
}

impl Liveness {
    /// By its heartbeat alone, which cannot show that it is faulty.
    pub fn of(validator: &ValidatorRow, now: Timestamp) -> Self {
        let is_within = |at: Option<Timestamp>, seconds| {
            at.is_some_and(|at| time::seconds_between(at, now) <= seconds)
        };

        if !is_within(validator.last_sign_of_life(), ALIVE_SECONDS) {
            Self::Offline
        } else if is_within(validator.last_scored(), SCORING_SECONDS) {
            Self::Scoring
        } else {
            Self::Alive
        }
    }

    /// As [`Self::of`], but where the list gives no time of a last score, the votes do.
    pub fn given_votes(validator: &Validator, epochs: &[Epoch], now: Timestamp) -> Self {
        let listed = Self::of(validator, now);
        if listed != Self::Alive || validator.last_scored().is_some() {
            return listed;
        }

        let has_voted_lately = epochs
            .iter()
            .filter(|epoch| epoch.vote_of(&validator.hotkey).is_some())
            .filter_map(Epoch::ended_at)
            .any(|end| time::seconds_between(end, now) <= SCORING_SECONDS);
        if has_voted_lately {
            Self::Scoring
        } else {
            listed
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Scoring => "scoring",
            Self::Faulty => "faulty",
            Self::Alive => "alive",
            Self::Offline => "offline",
        }
    }
}

/// How many epochs a validator has missed in a row, if that makes it inactive. `epochs` are oldest
/// first.
pub fn silence(validator: &Hotkey, epochs: &[Epoch]) -> Option<usize> {
    let missed: Vec<_> = epochs
        .iter()
        .rev()
        .take_while(|epoch| epoch.vote_of(validator).is_none())
        .collect();

    // An epoch that nearly everyone missed says little of any one of them.
    let telling = missed
        .iter()
        .filter(|epoch| !epoch.missed_quorum() && epoch.has_whole_votes);
    (telling.count() >= EPOCHS_TO_INACTIVE).then_some(missed.len())
}

/// Counts of the validators and the submissions that the API lists.
#[derive(Serialize, JsonSchema)]
pub struct StatusSummary {
    /// The number of validators that the API lists.
    /// Null if it lists none: a subnet always has some.
    pub validators: Option<usize>,
    /// The number of validators that are not offline, scoring or not. Null if none is listed.
    pub alive: Option<usize>,
    /// The number of validators that are scoring and not faulty. Null if none is listed.
    pub scoring: Option<usize>,
    /// Each validator's state, in the order in which the validators are listed.
    pub states: Vec<ValidatorState>,
    /// The number of listed submissions with each status, most common first.
    pub submissions: Vec<StatusCount>,
}

/// A validator and its state.
#[derive(Clone, Serialize, JsonSchema)]
pub struct ValidatorState {
    #[serde(flatten)]
    pub validator: Identity,
    /// Whether it is running, and whether it is scoring packs.
    pub state: Liveness,
}

/// How many submissions have one status.
#[derive(Serialize, JsonSchema)]
pub struct StatusCount {
    /// The platform's status, such as `pending_eval`. Null for submissions that have none.
    pub status: Option<SubmissionStatus>,
    /// The number of listed submissions with this status.
    pub count: usize,
}

/// In the order of `validators`.
pub fn states(validators: &[Validator], now: Timestamp) -> Vec<ValidatorState> {
    let state = |row: &Validator| ValidatorState {
        validator: Identity::of(&row.hotkey, validators),
        state: Liveness::of(row, now),
    };
    validators.iter().map(state).collect()
}

/// The state of a row of the API's list. One that is not among `states` goes by its heartbeat.
pub fn state_of(row: &ValidatorRow, states: &[ValidatorState], now: Timestamp) -> Liveness {
    let mut states = states.iter();
    let known = states.find(|it| Some(&it.validator.hotkey) == row.hotkey.as_ref());
    known.map_or(Liveness::of(row, now), |known| known.state)
}

pub fn summary(states: Vec<ValidatorState>, submissions: &[Submission]) -> StatusSummary {
    let words = submissions
        .iter()
        .map(|row| row.eval_status.as_ref().map(SubmissionStatus::as_str));
    let counts = stats::tally(words)
        .into_iter()
        .map(|(word, count)| StatusCount {
            status: word.map(Into::into),
            count,
        });

    let count = |is_counted: fn(Liveness) -> bool| {
        let counted = states.iter().filter(|row| is_counted(row.state));
        (!states.is_empty()).then(|| counted.count())
    };
    StatusSummary {
        validators: count(|_| true),
        alive: count(|state| state != Liveness::Offline),
        scoring: count(|state| state == Liveness::Scoring),
        states,
        submissions: counts.collect(),
    }
}
