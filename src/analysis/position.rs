//! Where a miner's pack stands, and when it should run.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::contest::Contest;
use super::deep::SubmissionRow;
use crate::chain::BLOCK_SECONDS;
use crate::ids::Hotkey;
use crate::rules::queue::cooldown_end;
use crate::schema::Time;
use crate::stats;
use crate::subnet::challenge::Challenge;
use crate::subnet::miners::{Roster, Submission};
use crate::subnet::seat::{Holding, Leaderboard};
use crate::subnet::submissions::Queued;
use crate::time;

/// How many recent epochs set the pace.
const EPOCHS_FOR_PACE: usize = 24;
/// A gap between two epochs of this many configured lengths is an empty queue, not a long epoch.
const IDLE_GAP: f64 = 1.5;

/// When the coming epochs should start.
#[derive(Clone, Copy)]
pub struct Schedule {
    epoch_seconds: Option<f64>,
    /// When the epoch in progress should end; now, if none is.
    next_start: Option<Timestamp>,
}

impl Schedule {
    pub fn new(challenge: Option<&Challenge>, history: &[Holding], now: Timestamp) -> Self {
        let configured_blocks = challenge.and_then(|state| state.config.epoch_length_blocks);
        let configured = configured_blocks.map(|blocks| blocks as f64 * BLOCK_SECONDS);

        // Epochs can close early, so recent ones are a better guide than the configured length.
        let recent = history.windows(2).take(EPOCHS_FOR_PACE);
        let lengths = recent.filter_map(|pair| seconds_per_epoch(&pair[1], &pair[0]));
        let is_credible = |seconds: &f64| {
            *seconds > 0.0 && configured.is_none_or(|most| *seconds <= most * IDLE_GAP)
        };
        let epoch_seconds = stats::mean(lengths.filter(is_credible)).or(configured);

        let remaining = challenge.and_then(|state| seconds_remaining(state, epoch_seconds, now));
        Self {
            epoch_seconds,
            next_start: remaining.map(|seconds| time::shift(now, seconds)),
        }
    }

    /// When the pack at `place` in the queue, counted from 1, should start.
    pub fn start_of(&self, place: usize) -> Option<Timestamp> {
        let wait = self.epoch_seconds? * (place - 1) as f64;
        Some(time::shift(self.next_start?, wait))
    }
}

fn seconds_per_epoch(earlier: &Holding, later: &Holding) -> Option<f64> {
    let epochs = later.epoch_id?.checked_sub(earlier.epoch_id?)?;
    let seconds = time::seconds_between(earlier.recorded_at?, later.recorded_at?);
    (epochs > 0).then(|| seconds / epochs as f64)
}

fn seconds_remaining(state: &Challenge, epoch_seconds: Option<f64>, now: Timestamp) -> Option<f64> {
    let Some(epoch) = state.running() else {
        return Some(0.0);
    };
    let elapsed = match (state.current_block, epoch.start_block, epoch.created_at) {
        (Some(current), Some(start), _) => current.saturating_sub(start) as f64 * BLOCK_SECONDS,
        (_, _, Some(created_at)) => time::seconds_between(created_at, now),
        _ => 0.0,
    };
    Some((epoch_seconds? - elapsed).max(0.0))
}

/// The queue without the pack that is running, which the server may still list.
pub fn waiting<'a>(queue: &'a [Queued], challenge: Option<&Challenge>) -> Vec<&'a Queued> {
    let running = challenge.and_then(Challenge::running);
    let being_scored = running.and_then(|epoch| epoch.challenger_pack_hash.as_ref());
    queue
        .iter()
        .filter(|row| being_scored.is_none() || row.pack_hash.as_ref() != being_scored)
        .collect()
}

/// Counted from 1.
pub fn place_in_queue(hotkey: &Hotkey, waiting: &[&Queued]) -> Option<usize> {
    let index = waiting
        .iter()
        .position(|row| row.miner_hotkey.as_ref() == Some(hotkey))?;
    Some(index + 1)
}

/// Where a miner's pack stands. The pack is the one that is waiting, or else the latest.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Position {
    /// The miner's hotkey.
    pub hotkey: Hotkey,
    /// The miner's UID. Null if unknown or it holds none.
    pub uid: Option<u16>,
    // The pack that is waiting, or else the latest.
    #[serde(flatten)]
    pub submission: SubmissionRow,
    /// Its pack's place in the queue, where 1 runs next. Null if it is not found in the queue.
    pub queue_position: Option<usize>,
    /// Whether the miner is the challenger of the epoch in progress.
    pub is_running: Option<bool>,
    /// Whether the epoch in progress is long overdue.
    #[serde(skip)]
    pub is_stalled: bool,
    /// When its pack's epoch should start. Null unless it is queued and the contest is running.
    #[schemars(with = "Option<Time>")]
    pub eta: Option<Timestamp>,
    /// When the hotkey may submit again. Null if no cooldown is known to be in force.
    #[schemars(with = "Option<Time>")]
    pub cooldown_until: Option<Timestamp>,
    /// Its latest score on the API's leaderboard, in points. Null if that shows none.
    pub last_score: Option<f64>,
    /// The number of its latest epoch on the API's leaderboard. Null if that shows none.
    pub last_epoch: Option<u64>,
    /// Whether the miner holds the seat.
    pub is_winner: Option<bool>,
    /// The newest submission, if it came after the waiting pack and so was turned down. Else null.
    pub later_submission: Option<SubmissionRow>,
    /// False if something that bears on its status could not be loaded.
    #[serde(skip)]
    pub is_whole: bool,
    #[serde(skip)]
    pub is_on_roster: Option<bool>,
}

/// What all hotkeys' positions are read from.
pub struct PositionInputs<'a> {
    pub waiting: Vec<&'a Queued>,
    pub challenge: Option<&'a Challenge>,
    pub leaderboard: Option<&'a Leaderboard>,
    pub roster: &'a Roster,
    pub contest: &'a Contest,
    pub schedule: Schedule,
    pub has_every_record: bool,
    pub now: Timestamp,
}

/// `submissions` are the hotkey's own, newest first.
pub fn position(
    inputs: &PositionInputs<'_>,
    hotkey: &Hotkey,
    submissions: &[Submission],
) -> Position {
    let main = submissions
        .iter()
        .position(|row| row.stage().is_waiting())
        .unwrap_or(0);
    let later = submissions.first().filter(|_| main > 0);
    let cooldown_end = cooldown_end(submissions.iter().filter_map(|row| row.submitted_at));

    let queue_position = place_in_queue(hotkey, &inputs.waiting);
    let eta = queue_position.and_then(|place| inputs.schedule.start_of(place));
    let is_running = inputs.challenge.map(|state| {
        state
            .running()
            .is_some_and(|epoch| epoch.has_challenger(hotkey))
    });
    let standing = inputs.leaderboard.and_then(|board| board.row_of(hotkey));
    let is_winner = inputs.leaderboard.and_then(|board| match &board.winner {
        Some(seat) => seat.hotkey.as_ref().map(|winner| winner == hotkey),
        None => standing.map_or(Some(false), |row| row.is_winner),
    });

    Position {
        hotkey: hotkey.clone(),
        uid: inputs.roster.uid(hotkey),
        is_on_roster: inputs.roster.holds(hotkey),
        submission: submissions.get(main).map(Into::into).unwrap_or_default(),
        queue_position,
        is_running,
        is_stalled: inputs.contest.is_halted(),
        eta: eta.filter(|_| inputs.contest.is_running()),
        cooldown_until: cooldown_end.filter(|end| *end > inputs.now),
        last_score: standing.and_then(|row| row.last_score),
        last_epoch: standing.and_then(|row| row.last_epoch_id),
        is_winner,
        later_submission: later.map(Into::into),
        is_whole: inputs.has_every_record && inputs.challenge.is_some(),
    }
}
