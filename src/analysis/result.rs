//! What became of a pack in its epoch.

use schemars::JsonSchema;
use serde::Serialize;

use super::seat::SeatHistory;
use crate::ids::PackHash;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::seat::Holding;
use crate::subnet::statuses::EpochOutcome;

/// What became of a pack in its epoch.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// It took the seat.
    Won,
    /// It did not take the seat.
    Lost,
    /// It lost whatever its score, as half of the validators or more gave it nothing.
    Unqualified,
    /// Too little stake voted, and the pack is not tried again.
    NoQuorum,
}

/// What became of a pack in its epoch.
#[derive(Clone, Serialize, JsonSchema)]
pub struct PackResult {
    /// The number of the epoch in which the pack was the challenger.
    pub epoch: u64,
    /// The pack's hash.
    pub pack_hash: Option<PackHash>,
    /// Whether it took the seat. Null if the server does not say, or contradicts itself.
    pub outcome: Option<Decision>,
    /// Its consensus score, in points. Null if it got none.
    pub score: Option<f64>,
    /// The score that it had to beat, in points, as trajrl works it out. 0 for an empty seat.
    pub bar: Option<f64>,
    /// `score` less `bar`, in points: negative for a pack that fell short.
    pub gap: Option<f64>,
}

impl PackResult {
    pub fn of(epoch: &Epoch, seats: &SeatHistory, history: &[Holding]) -> Self {
        let score = epoch.row.consensus_score;
        let bar = seats.bar(epoch).map(|bar| bar.score);
        Self {
            epoch: epoch.id,
            pack_hash: epoch.row.challenger_pack_hash.clone(),
            outcome: decision(epoch, history),
            score,
            bar,
            gap: score.zip(bar).map(|(score, bar)| stats::round(score - bar)),
        }
    }
}

fn decision(epoch: &Epoch, history: &[Holding]) -> Option<Decision> {
    let row = &epoch.row;
    let holding = history.iter().find(|held| held.epoch_id == Some(epoch.id));
    let seated = holding.and_then(|held| held.winner_pack_hash.as_ref());
    let packs = seated.zip(row.challenger_pack_hash.as_ref());
    if packs.is_some_and(|(seated, own)| (seated == own) != epoch.took_seat()) {
        return None;
    }

    match row.outcome()? {
        EpochOutcome::Taken => Some(Decision::Won),
        EpochOutcome::Held if row.consensus_qualified == Some(false) => Some(Decision::Unqualified),
        EpochOutcome::Held => Some(Decision::Lost),
        EpochOutcome::NoQuorum => Some(Decision::NoQuorum),
        _ => None,
    }
}
