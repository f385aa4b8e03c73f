//! Whether the contest is running, worked out from what the server holds and never from the date.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::{backing, payout};
use crate::chain::BLOCK_SECONDS;
use crate::rules::consensus::LONGEST_KNOWN_EPOCH_BLOCKS;
use crate::schema::Time;
use crate::subnet::Subnet;
use crate::subnet::challenge::Challenge;
use crate::subnet::epochs::EpochRow;
use crate::subnet::miners::Roster;
use crate::subnet::submissions::Queued;
use crate::subnet::validators::Validator;
use crate::time::{self, DAY};

/// An epoch ends by its last block at the latest, so after three lengths it is not merely slow.
const EPOCHS_OF_PATIENCE: f64 = 3.0;
const IDLE_UNTIL_CLOSED: f64 = 7.0 * DAY;
/// A share that would be shown as 100.0%.
const ALL: f64 = 0.9995;

/// Whether the contest is running.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ContestState {
    /// Packs are being scored, or are waiting and not overdue.
    Running,
    /// No epoch is in progress, and no pack is waiting.
    Idle,
    /// There is a pack to score, but nothing has moved for three epochs' length.
    Halted,
    /// No pack is waiting, and no epoch has ended for over a week.
    Closed,
}

/// Whether the contest is running, and what is burned while it is not.
#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Contest {
    /// Whether the contest is running. Null if it cannot be told, as on a server without epochs.
    pub state: Option<ContestState>,
    /// When the last epoch ended.
    #[schemars(with = "Option<Time>")]
    pub last_epoch_at: Option<Timestamp>,
    /// The share of the miners' emission that is burned, from 0 to 1; without the chain, the share
    /// of weight that the API says is. Null unless the contest is idle, halted or closed.
    pub burned_share: Option<f64>,
    /// Whether the chain was read, and so has told the reader who is paid.
    #[serde(skip)]
    pub is_beside_chain: bool,
}

impl Contest {
    /// What could not be loaded leaves the state unknown.
    pub fn of(subnet: &Subnet) -> Self {
        let Some(challenge) = subnet.challenge() else {
            return Self::default();
        };
        let queue = subnet.queue.known().map(|reply| reply.as_slice());
        let last_epoch_at = subnet.last_epoch.known().and_then(|last| last.ended_at);

        let mut contest = Self {
            state: state(challenge, queue, last_epoch_at, subnet.now),
            last_epoch_at,
            burned_share: None,
            is_beside_chain: subnet.chain().is_some(),
        };
        if contest.has_stopped() {
            contest.burned_share = match subnet.chain() {
                Some(chain) => payout::burned_share(chain),
                None => burned_share(subnet.validators()),
            };
        }
        contest
    }

    /// Only then can a pack be promised a turn.
    pub fn is_running(&self) -> bool {
        self.state == Some(ContestState::Running)
    }

    pub fn is_halted(&self) -> bool {
        self.state == Some(ContestState::Halted)
    }

    pub fn is_closed(&self) -> bool {
        self.state == Some(ContestState::Closed)
    }

    /// Whether it is known not to be running.
    pub fn has_stopped(&self) -> bool {
        self.state.is_some() && !self.is_running()
    }

    /// What a reader must know first. There is nothing to say of a contest that is running.
    pub fn notice(&self, now: Timestamp) -> Option<String> {
        let since = match self.last_epoch_at {
            Some(at) => format!(
                "since {} ({})",
                time::to_minute(at),
                time::relative(at, now)
            ),
            None => "that we know of".to_owned(),
        };
        let state = match self.state? {
            ContestState::Running => return None,
            ContestState::Idle => "is idle: no pack is waiting, and",
            ContestState::Halted => "is halted: packs are waiting, but",
            ContestState::Closed => "has stopped: no pack is waiting, and",
        };

        let notice = format!("The contest {state} no epoch has ended {since}.");
        let burn = match self.burned_share {
            _ if self.is_beside_chain => return Some(notice),
            Some(share) if share >= ALL => {
                "The API says that all weight is being burned, so the seat earns nothing."
                    .to_owned()
            }
            Some(share) if share > 0.0 => {
                let percent = share * 100.0;
                format!("The API says that {percent:.1}% of the weight is being burned.")
            }
            Some(_) => "The API says that no weight is being burned.".to_owned(),
            None => "Whether weight is being burned is not known.".to_owned(),
        };
        Some(format!("{notice} {burn}"))
    }
}

/// The `queue` matters only when no epoch is in progress.
fn state(
    challenge: &Challenge,
    queue: Option<&[Queued]>,
    last_epoch_at: Option<Timestamp>,
    now: Timestamp,
) -> Option<ContestState> {
    let waiting_since = match (challenge.running(), queue) {
        (Some(epoch), _) => start_of(epoch, challenge, now),
        (None, None) => return None,
        (None, Some([])) => {
            let idle_for = last_epoch_at.map(|at| time::seconds_between(at, now));
            let is_closed = idle_for.is_some_and(|seconds| seconds > IDLE_UNTIL_CLOSED);
            return Some(if is_closed {
                ContestState::Closed
            } else {
                ContestState::Idle
            });
        }
        (None, Some(queue)) => queue.iter().filter_map(|row| row.submitted_at).min(),
    };

    // A pack that has just come to an idle subnet has not been kept waiting.
    let last_movement = waiting_since.max(last_epoch_at)?;
    let is_overdue = time::seconds_between(last_movement, now) > patience(challenge);
    Some(if is_overdue {
        ContestState::Halted
    } else {
        ContestState::Running
    })
}

fn burned_share(validators: &[Validator]) -> Option<f64> {
    if backing::is_all_burned(validators) {
        return Some(1.0);
    }

    let backed = backing::by_targets(validators, &Roster::default());
    match backed.iter().find(|row| row.is_burn) {
        Some(burn) => burn.share,
        None => (!backed.is_empty()).then_some(0.0),
    }
}

fn start_of(epoch: &EpochRow, challenge: &Challenge, now: Timestamp) -> Option<Timestamp> {
    epoch.created_at.or_else(|| {
        let elapsed = challenge.progress()?.elapsed_blocks as f64 * BLOCK_SECONDS;
        Some(time::shift(now, -elapsed))
    })
}

/// In seconds.
fn patience(challenge: &Challenge) -> f64 {
    let current = challenge.progress().map(|progress| progress.length_blocks);
    let blocks = current
        .max(challenge.config.epoch_length_blocks)
        .filter(|blocks| *blocks > 0);
    EPOCHS_OF_PATIENCE * blocks.unwrap_or(LONGEST_KNOWN_EPOCH_BLOCKS) as f64 * BLOCK_SECONDS
}
