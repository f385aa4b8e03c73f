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

#[derive(Serialize, JsonSchema)]
pub struct Throughput {
    pub epochs: usize,
    pub finalized: usize,
    pub missed_quorum: usize,
    pub hours: Option<f64>,
    pub epochs_per_hour: Option<f64>,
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

#[derive(Serialize, JsonSchema)]
pub struct Competition {
    pub distinct_packs: usize,
    pub distinct_miners: usize,
    pub seats_held: usize,
    pub seats_taken: usize,
    /// Between one change of seat and the next, over the changes that the report lists.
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

#[derive(Serialize, JsonSchema)]
pub struct Contender {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub epochs: usize,
    pub best_score: Option<f64>,
    pub mean_score: Option<f64>,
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

#[derive(Clone, Serialize, JsonSchema)]
pub struct WinnerChange {
    pub epoch: u64,
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    pub pack_hash: Option<PackHash>,
    pub score: Option<f64>,
    pub defeated_score: Option<f64>,
    pub spec: Option<u64>,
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
