//! The sections of the report that only epochs can fill.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use serde::Serialize;

use crate::api::epochs::{Epoch, Outcome};
use crate::api::miners::Roster;
use crate::api::seat::{Holding, Takeover};
use crate::stats;
use crate::time;

fn count(epochs: &[Epoch], outcome: Outcome) -> usize {
    epochs
        .iter()
        .filter(|epoch| epoch.epoch.outcome() == outcome)
        .count()
}

#[derive(Serialize)]
pub struct Throughput {
    pub epochs: usize,
    pub finalized: usize,
    pub missed_quorum: usize,
    pub hours: Option<f64>,
    pub epochs_per_hour: Option<f64>,
    pub median_epoch_minutes: Option<f64>,
}

pub fn throughput(epochs: &[Epoch]) -> Throughput {
    let seconds = |first: &Epoch, last: &Epoch| {
        Some(time::seconds_between(
            first.epoch.created_at?,
            last.ended_at()?,
        ))
    };
    let span = epochs
        .first()
        .zip(epochs.last())
        .and_then(|(first, last)| seconds(first, last));
    let hours = span
        .filter(|seconds| *seconds >= 1.0)
        .map(|seconds| seconds / 3600.0);
    Throughput {
        epochs: epochs.len(),
        finalized: epochs.len() - count(epochs, Outcome::NoQuorum),
        missed_quorum: count(epochs, Outcome::NoQuorum),
        hours: hours.map(stats::round),
        epochs_per_hour: hours.map(|hours| stats::round(epochs.len() as f64 / hours)),
        median_epoch_minutes: stats::median(
            epochs
                .iter()
                .filter_map(|epoch| Some(seconds(epoch, epoch)? / 60.0)),
        ),
    }
}

#[derive(Serialize)]
pub struct Competition {
    pub distinct_packs: usize,
    pub distinct_miners: usize,
    pub seats_held: usize,
    pub seats_taken: usize,
    /// Between one change of seat and the next, over the changes that the report lists.
    pub mean_tenure_epochs: Option<f64>,
}

pub fn competition(epochs: &[Epoch], changes: &[WinnerChange]) -> Competition {
    let rows = || epochs.iter().map(|epoch| &epoch.epoch);
    Competition {
        distinct_packs: rows()
            .filter_map(|row| row.challenger_pack_hash.as_ref())
            .collect::<HashSet<_>>()
            .len(),
        distinct_miners: rows()
            .map(|row| &row.challenger_hotkey)
            .collect::<HashSet<_>>()
            .len(),
        seats_held: count(epochs, Outcome::Held),
        seats_taken: count(epochs, Outcome::Taken),
        mean_tenure_epochs: stats::mean(
            changes
                .windows(2)
                .map(|pair| (pair[0].epoch - pair[1].epoch) as f64),
        ),
    }
}

#[derive(Serialize)]
pub struct Contender {
    pub hotkey: String,
    pub uid: Option<u16>,
    pub epochs: usize,
    pub best_score: Option<f64>,
    pub mean_score: Option<f64>,
    pub seats_taken: usize,
}

/// The ten miners that were the challenger most often.
pub fn miner_pool(epochs: &[Epoch], roster: &Roster) -> Vec<Contender> {
    let miners = stats::group(
        epochs
            .iter()
            .map(|epoch| (&epoch.epoch.challenger_hotkey, &epoch.epoch)),
    );
    let contenders = miners.into_iter().map(|(hotkey, rows)| {
        let scores = stats::sorted(rows.iter().filter_map(|row| row.consensus_score));
        Contender {
            hotkey: hotkey.clone(),
            uid: roster.uid(hotkey),
            epochs: rows.len(),
            best_score: scores.last().copied(),
            mean_score: stats::mean(scores),
            seats_taken: rows
                .iter()
                .filter(|row| row.outcome() == Outcome::Taken)
                .count(),
        }
    });
    let mut pool: Vec<_> = contenders.collect();
    pool.sort_by(|a, b| {
        b.epochs
            .cmp(&a.epochs)
            .then(stats::falling(a.best_score, b.best_score))
    });
    pool.truncate(10);
    pool
}

#[derive(Clone, Default, Serialize)]
pub struct WinnerChange {
    pub epoch: u64,
    pub hotkey: String,
    pub uid: Option<u16>,
    pub pack_hash: Option<String>,
    pub score: Option<f64>,
    pub defeated_score: Option<f64>,
    pub spec: Option<u64>,
    pub at: Option<Timestamp>,
}

/// The changes of seat, newest first. The history has the packs, and the takeovers reach further back.
pub fn winner_changes(history: &[Holding], takeovers: &[Takeover]) -> Vec<WinnerChange> {
    let mut changes = BTreeMap::new();
    for row in history.iter().filter(|row| row.changed_from_prev) {
        let Some(epoch) = row.epoch_id else { continue };
        let change = WinnerChange {
            epoch,
            hotkey: row.winner_hotkey.clone(),
            uid: row.winner_uid,
            pack_hash: row.winner_pack_hash.clone(),
            score: row.winner_score,
            at: row.recorded_at,
            ..WinnerChange::default()
        };
        changes.insert(epoch, change);
    }
    for row in takeovers {
        let Some(epoch) = row.epoch_id else { continue };
        let change = changes.entry(epoch).or_insert_with(|| WinnerChange {
            epoch,
            hotkey: row.winner_hotkey.clone(),
            uid: row.winner_uid,
            score: row.winner_score,
            at: row.finalized_at,
            ..WinnerChange::default()
        });
        (change.defeated_score, change.spec) = (row.defeated_score, row.spec_number);
    }
    changes.into_values().rev().collect()
}
