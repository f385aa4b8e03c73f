//! How fast epochs run, who contests them, and how the seat changes hands.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::Roster;
use crate::subnet::seat::{Holding, Takeover};
use crate::subnet::statuses::EpochOutcome;
use crate::time::{self, HOUR, MINUTE};

const MINERS_IN_POOL: usize = 10;

fn count(epochs: &[Epoch], outcome: &EpochOutcome) -> usize {
    epochs
        .iter()
        .filter(|epoch| epoch.row.outcome() == Some(outcome))
        .count()
}

/// How fast the window's epochs ran.
#[derive(Serialize, JsonSchema)]
pub struct Throughput {
    /// The number of epochs in the window.
    pub epochs: usize,
    /// The number of those that did not miss quorum.
    pub finalized: usize,
    /// The number of those that missed quorum.
    pub missed_quorum: usize,
    /// The time from the start of the first epoch to the end of the last, in hours.
    pub hours: Option<f64>,
    /// The pace, in epochs per hour: `epochs` divided by `hours`.
    pub epochs_per_hour: Option<f64>,
    /// The median length of an epoch, in minutes.
    pub median_epoch_minutes: Option<f64>,
}

pub fn throughput(epochs: &[Epoch]) -> Throughput {
    let missed_quorum = count(epochs, &EpochOutcome::NoQuorum);
    let hours = seconds_spanned(epochs)
        .filter(|seconds| *seconds >= 1.0)
        .map(|seconds| seconds / HOUR);
    let lengths = epochs.chunks(1).filter_map(seconds_spanned);

    Throughput {
        epochs: epochs.len(),
        finalized: epochs.len() - missed_quorum,
        missed_quorum,
        hours: hours.map(stats::round),
        epochs_per_hour: hours.map(|hours| stats::round(epochs.len() as f64 / hours)),
        median_epoch_minutes: stats::median(lengths.map(|seconds| seconds / MINUTE)),
    }
}

/// From the start of the first to the end of the last.
fn seconds_spanned(epochs: &[Epoch]) -> Option<f64> {
    let start = epochs.first()?.row.created_at?;
    let end = epochs.last()?.ended_at()?;
    Some(time::seconds_between(start, end))
}

/// Who contested the window's epochs, and how the seat changed hands.
#[derive(Serialize, JsonSchema)]
pub struct Competition {
    /// The number of different packs that were the challenger.
    pub distinct_packs: usize,
    /// The number of different hotkeys that were the challenger.
    pub distinct_miners: usize,
    /// The number of epochs that reached quorum and in which the challenger did not take the seat.
    pub seats_held: usize,
    /// The number of epochs in which the challenger took the seat.
    pub seats_taken: usize,
    /// The mean time between two changes of seat, in epochs, over all of `winner_changes`, which
    /// can reach back before the window. Null with fewer than two changes.
    pub mean_tenure_epochs: Option<f64>,
}

pub fn competition(epochs: &[Epoch], changes: &[WinnerChange]) -> Competition {
    let packs: HashSet<_> = epochs
        .iter()
        .filter_map(|epoch| epoch.row.challenger_pack_hash.as_ref())
        .collect();
    let miners: HashSet<_> = epochs
        .iter()
        .filter_map(|epoch| epoch.row.challenger_hotkey.as_ref())
        .collect();
    let tenures = changes
        .windows(2)
        .map(|pair| (pair[0].epoch - pair[1].epoch) as f64);

    Competition {
        distinct_packs: packs.len(),
        distinct_miners: miners.len(),
        seats_held: count(epochs, &EpochOutcome::Held),
        seats_taken: count(epochs, &EpochOutcome::Taken),
        mean_tenure_epochs: stats::mean(tenures),
    }
}

/// One miner's record as the challenger in the window.
#[derive(Serialize, JsonSchema)]
pub struct Contender {
    /// The miner's hotkey.
    pub hotkey: Hotkey,
    /// The miner's UID today. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// The number of epochs in which it was the challenger.
    pub epochs: usize,
    /// Its highest consensus score, in points. Null if it got none.
    pub best_score: Option<f64>,
    /// The mean of its consensus scores, in points. Null if it got none.
    pub mean_score: Option<f64>,
    /// The number of epochs in which it took the seat.
    pub seats_taken: usize,
}

/// The miners that were the challenger most often.
pub fn miner_pool(epochs: &[Epoch], roster: &Roster) -> Vec<Contender> {
    let challengers = epochs
        .iter()
        .filter_map(|epoch| Some((epoch.row.challenger_hotkey.as_ref()?, epoch)));

    let mut pool = Vec::new();
    for (hotkey, own) in stats::group(challengers) {
        let scores = stats::sorted(own.iter().filter_map(|epoch| epoch.row.consensus_score));
        pool.push(Contender {
            hotkey: hotkey.clone(),
            uid: roster.uid(hotkey),
            epochs: own.len(),
            best_score: scores.last().copied(),
            mean_score: stats::mean(scores),
            seats_taken: own.iter().filter(|epoch| epoch.took_seat()).count(),
        });
    }

    pool.sort_by(|a, b| {
        b.epochs
            .cmp(&a.epochs)
            .then(stats::falling(a.best_score, b.best_score))
    });
    pool.truncate(MINERS_IN_POOL);
    pool
}

/// One change of seat.
#[derive(Clone, Serialize, JsonSchema)]
pub struct WinnerChange {
    /// The number of the epoch in which the seat was taken.
    pub epoch: u64,
    /// The new winner's hotkey.
    pub hotkey: Hotkey,
    /// The new winner's UID, as the API's record of the change gives it.
    pub uid: Option<u16>,
    /// The winning pack's hash. Null if the API's winner history does not give it.
    pub pack_hash: Option<PackHash>,
    /// The score that took the seat, in points.
    pub score: Option<f64>,
    /// The score of the winner that it replaced, in points. Null if unknown or there was none.
    pub defeated_score: Option<f64>,
    /// The number of the spec that the seat was won under.
    pub spec: Option<u64>,
    /// When the seat changed hands.
    #[schemars(with = "Option<Time>")]
    pub at: Option<Timestamp>,
}

/// The changes of seat, newest first. The history has the packs, and the takeovers reach further
/// back.
pub fn winner_changes(history: &[Holding], takeovers: &[Takeover]) -> Vec<WinnerChange> {
    let mut changes = BTreeMap::new();

    for row in history
        .iter()
        .filter(|row| row.changed_from_prev == Some(true))
    {
        let Some(epoch) = row.epoch_id else { continue };
        let change = WinnerChange {
            epoch,
            hotkey: row.winner_hotkey.clone(),
            uid: row.winner_uid,
            pack_hash: row.winner_pack_hash.clone(),
            score: row.winner_score,
            defeated_score: None,
            spec: None,
            at: row.recorded_at,
        };
        changes.insert(epoch, change);
    }

    for row in takeovers {
        let Some(epoch) = row.epoch_id else { continue };
        let change = changes.entry(epoch).or_insert_with(|| WinnerChange {
            epoch,
            hotkey: row.winner_hotkey.clone(),
            uid: row.winner_uid,
            pack_hash: None,
            score: row.winner_score,
            defeated_score: None,
            spec: None,
            at: row.finalized_at,
        });
        change.uid = change.uid.or(row.winner_uid);
        change.defeated_score = row.defeated_score;
        change.spec = row.spec_number;
    }

    changes.into_values().rev().collect()
}
