//! Where a miner's pack stands, and when it should run.

use jiff::Timestamp;
use serde::Serialize;

use super::deep::SubmissionRow;
use crate::api::epochs::Challenge;
use crate::api::miners::Submission;
use crate::api::seat::{Holding, Leaderboard};
use crate::api::submissions::Queued;
use crate::chain::BLOCK_SECONDS;
use crate::rules::queue::cooldown_end;
use crate::stats;
use crate::time;

/// When the coming epochs should start.
#[derive(Clone, Copy)]
pub struct Schedule {
    epoch_seconds: Option<f64>,
    /// When the epoch in progress should end; now, if none is.
    next_start: Option<Timestamp>,
}

impl Schedule {
    /// Epochs can close early, so recent ones are a better guide than the configured length.
    pub fn new(challenge: Option<&Challenge>, history: &[Holding], now: Timestamp) -> Self {
        let lengths = history.windows(2).take(24).filter_map(|pair| {
            let epochs = pair[0]
                .epoch_id?
                .checked_sub(pair[1].epoch_id?)
                .filter(|epochs| *epochs > 0)?;
            Some(time::seconds_between(pair[1].recorded_at?, pair[0].recorded_at?) / epochs as f64)
        });
        let configured = challenge
            .and_then(|state| state.config.epoch_length_blocks)
            .map(|blocks| blocks as f64 * BLOCK_SECONDS);
        // A longer gap between two epochs is an empty queue, not a long epoch.
        let lengths = lengths.filter(|seconds| {
            *seconds > 0.0 && configured.is_none_or(|most| *seconds <= most * 1.5)
        });
        let epoch_seconds = stats::mean(lengths).or(configured);
        let remaining = challenge.and_then(|state| match state.running() {
            Some(epoch) => {
                let by_blocks = || {
                    Some(
                        state.current_block?.saturating_sub(epoch.start_block?) as f64
                            * BLOCK_SECONDS,
                    )
                };
                let elapsed =
                    by_blocks().or_else(|| Some(time::seconds_between(epoch.created_at?, now)));
                Some((epoch_seconds? - elapsed.unwrap_or(0.0)).max(0.0))
            }
            None => Some(0.0),
        });
        Self {
            epoch_seconds,
            next_start: remaining.map(|seconds| time::shift(now, seconds)),
        }
    }

    /// When the pack at `place` in the queue, counted from 1, should start.
    pub fn start_of(&self, place: usize) -> Option<Timestamp> {
        Some(time::shift(
            self.next_start?,
            self.epoch_seconds? * (place - 1) as f64,
        ))
    }
}

#[derive(Clone, Serialize)]
pub struct Position {
    pub hotkey: String,
    pub uid: Option<u16>,
    /// The pack that is waiting, or else the latest.
    #[serde(flatten)]
    pub submission: SubmissionRow,
    pub queue_position: Option<usize>,
    pub is_running: Option<bool>,
    pub eta: Option<Timestamp>,
    pub cooldown_until: Option<Timestamp>,
    pub last_score: Option<f64>,
    pub last_epoch: Option<u64>,
    pub is_winner: Option<bool>,
    /// One that came after the pack that is waiting, and so was turned down.
    pub later_submission: Option<SubmissionRow>,
    /// False if something that bears on its status could not be loaded.
    #[serde(skip)]
    pub is_whole: bool,
}

/// What all hotkeys' positions are read from.
pub struct Field<'a> {
    pub queue: &'a [Queued],
    pub challenge: Option<&'a Challenge>,
    pub leaderboard: Option<&'a Leaderboard>,
    pub schedule: Schedule,
    pub has_every_record: bool,
    pub now: Timestamp,
}

/// The queue without the pack that is running, which the server may still list.
pub fn waiting<'a>(
    queue: &'a [Queued],
    challenge: Option<&'a Challenge>,
) -> impl Iterator<Item = &'a Queued> {
    let running = challenge
        .and_then(Challenge::running)
        .and_then(|epoch| epoch.challenger_pack_hash.as_ref());
    queue
        .iter()
        .filter(move |row| running.is_none() || row.pack_hash.as_ref() != running)
}

/// Counted from 1.
pub fn place_in_queue(
    hotkey: &str,
    queue: &[Queued],
    challenge: Option<&Challenge>,
) -> Option<usize> {
    waiting(queue, challenge)
        .position(|row| row.miner_hotkey == hotkey)
        .map(|index| index + 1)
}

impl Field<'_> {
    /// `rows` are the hotkey's submissions, newest first.
    pub fn position(&self, hotkey: &str, uid: Option<u16>, rows: &[Submission]) -> Position {
        let main = rows
            .iter()
            .position(|row| row.stage().is_waiting())
            .unwrap_or(0);
        let queue_position = place_in_queue(hotkey, self.queue, self.challenge);
        let standing = self.leaderboard.and_then(|board| {
            board
                .miners
                .iter()
                .find(|standing| standing.hotkey == hotkey)
        });
        Position {
            hotkey: hotkey.to_owned(),
            uid,
            submission: rows.get(main).unwrap_or(&Submission::default()).into(),
            queue_position,
            is_running: self.challenge.map(|state| {
                state
                    .running()
                    .is_some_and(|epoch| epoch.challenger_hotkey == hotkey)
            }),
            eta: queue_position.and_then(|place| self.schedule.start_of(place)),
            cooldown_until: cooldown_end(rows.iter().filter_map(|row| row.submitted_at))
                .filter(|end| *end > self.now),
            last_score: standing.and_then(|standing| standing.last_score),
            last_epoch: standing.and_then(|standing| standing.last_epoch_id),
            is_winner: self.leaderboard.map(|board| {
                board
                    .winner
                    .as_ref()
                    .is_some_and(|seat| seat.hotkey == hotkey)
            }),
            is_whole: self.has_every_record && self.challenge.is_some(),
            later_submission: rows.first().filter(|_| main > 0).map(Into::into),
        }
    }
}
