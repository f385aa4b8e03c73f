//! Where validators' weight goes, by a cycle log or by their weight targets.
//!
//! The chain's weights come first. Without the chain, each validator's stake is split evenly among
//! the targets that it reports. If none reports any, and in the v5 era, a table in one of the three
//! newest cycle logs is used.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::backing::{Backed, Pay};
use super::votes::Identity;
use crate::archive::cycle::WeightTable;
use crate::ids::Hotkey;
use crate::schema::Time;
use crate::stats;
use crate::subnet::logs::LogEntry;
use crate::subnet::miners::Roster;
use crate::subnet::validators::Validator;

/// Where the validators' weight goes.
#[derive(Default, Serialize, JsonSchema)]
pub struct Weights {
    /// Where the weights come from. Null if none are known.
    pub source: Option<WeightSource>,
    /// The UID of the row that has `is_winner`. Null if none has.
    pub winner_uid: Option<u16>,
    /// The share of the weight on the burn UID, from 0 to 1. Of several such UIDs, the largest.
    pub burn: Option<f64>,
    /// One row for each UID, largest weight first. From a cycle log, the winner comes first.
    pub rows: Vec<WeightedMiner>,
    /// The cycle log that the weights were read from. Null for any other source.
    pub log: Option<LogReference>,
}

/// Where weights were read from.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WeightSource {
    /// The table in one validator's cycle log.
    CycleLog,
    /// The UIDs that validators tell the API they weight. A validator's targets count equally.
    WeightTargets,
    /// The weights on chain.
    Chain,
}

/// The cycle log that a table of weights was read from.
#[derive(Serialize, JsonSchema)]
pub struct LogReference {
    /// The validator that uploaded the log.
    pub validator: Option<Identity>,
    /// The ID of the evaluation cycle that the log is of.
    pub eval_id: Option<String>,
    /// When the log was uploaded.
    #[schemars(with = "Option<Time>")]
    pub created_at: Option<Timestamp>,
    /// Whether the chain accepted the weights. Null if the log does not say.
    pub weights_set: Option<bool>,
}

/// Whether a miner met the conditions for any weight, in the eras that had some.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gate {
    Pass,
    Fail,
}

/// One UID and the weight that it gets.
#[derive(Default, Serialize, JsonSchema)]
pub struct WeightedMiner {
    /// The UID that the row is about.
    pub uid: Option<u16>,
    /// The hotkey that holds the UID. Null if unknown, or if it has changed hands since the log.
    pub hotkey: Option<Hotkey>,
    /// Its share of the weight, from 0 to 1: by validators' stake, or as the cycle log gives it.
    pub weight: Option<f64>,
    /// Its score in the cycle log, in points. Null if the log gives none, or for other sources.
    pub score: Option<f64>,
    /// Its pack's cost in the cycle log, in US dollars. Null if not given, or for other sources.
    pub cost_usd: Option<f64>,
    /// Whether it met the conditions for any weight. Null unless a cycle log says.
    pub gate: Option<Gate>,
    /// Whether it is the cycle log's winner, or for other sources the most backed miner that is not
    /// a burn UID or known to be unpaid. It need not hold the seat.
    pub is_winner: bool,
    /// Whether the UID is the subnet owner's, so that weight on it is burned.
    pub is_burn: bool,
    /// The validators that give it weight. Empty if the source is a cycle log.
    pub validators: Vec<Identity>,
}

impl Weights {
    pub fn from_log(
        table: WeightTable,
        log: &LogEntry,
        validators: &[Validator],
        roster: &Roster,
    ) -> Self {
        let mut rows = Vec::new();
        for row in table.rows {
            // The log has only a hotkey's start, and its UID may have changed hands since.
            let holder = row.uid.and_then(|uid| roster.hotkey(uid));
            let is_same = |holder: &&Hotkey| {
                row.hotkey_start
                    .as_ref()
                    .is_some_and(|start| holder.as_str().starts_with(start))
            };
            rows.push(WeightedMiner {
                uid: row.uid,
                hotkey: holder.filter(is_same).cloned(),
                weight: row.weight,
                score: row.score,
                cost_usd: row.cost_usd,
                gate: row
                    .passed_gate
                    .map(|passed| if passed { Gate::Pass } else { Gate::Fail }),
                is_winner: row.is_winner,
                ..WeightedMiner::default()
            });
        }
        if let Some(burn) = table.burn {
            rows.push(WeightedMiner {
                uid: Some(burn.uid),
                hotkey: roster.hotkey(burn.uid).cloned(),
                weight: Some(burn.weight),
                is_burn: true,
                ..WeightedMiner::default()
            });
        }
        rows.sort_by(|a, b| {
            b.is_winner
                .cmp(&a.is_winner)
                .then(stats::falling(a.weight, b.weight))
        });

        let log = LogReference {
            validator: log
                .validator_hotkey
                .as_ref()
                .map(|hotkey| Identity::of(hotkey, validators)),
            eval_id: log.eval_id.clone(),
            created_at: log.created_at,
            weights_set: table.was_set,
        };
        Self::new(WeightSource::CycleLog, rows, Some(log))
    }

    /// The winner is the most backed miner, unless the chain shows that it is paid nothing.
    pub fn from_backing(source: WeightSource, backing: Vec<Backed>) -> Self {
        if backing.is_empty() {
            return Self::default();
        }

        let is_unpaid = |pay: &Pay| pay.emission_share == Some(0.0);
        let winner = backing
            .iter()
            .find(|backed| !backed.is_burn && !backed.pay.as_ref().is_some_and(is_unpaid))
            .map(|backed| backed.uid);
        let rows = backing.into_iter().map(|backed| WeightedMiner {
            uid: Some(backed.uid),
            hotkey: backed.hotkey,
            weight: backed.share,
            is_winner: Some(backed.uid) == winner,
            is_burn: backed.is_burn,
            validators: backed.validators,
            ..WeightedMiner::default()
        });
        Self::new(source, rows.collect(), None)
    }

    fn new(source: WeightSource, rows: Vec<WeightedMiner>, log: Option<LogReference>) -> Self {
        Self {
            source: Some(source),
            winner_uid: rows
                .iter()
                .find(|row| row.is_winner)
                .and_then(|row| row.uid),
            // The owner may hold several UIDs.
            burn: (rows.iter().filter(|row| row.is_burn))
                .try_fold(0.0, |sum, row| Some(sum + row.weight?)),
            rows,
            log,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_burn_is_the_weight_of_all_the_owners_uids() {
        let burn = |rows: &[(bool, Option<f64>)]| {
            let rows = rows.iter().map(|&(is_burn, weight)| WeightedMiner {
                is_burn,
                weight,
                ..WeightedMiner::default()
            });
            Weights::new(WeightSource::Chain, rows.collect(), None).burn
        };
        let miner = (false, Some(0.25));
        assert_eq!(
            burn(&[(true, Some(0.5)), miner, (true, Some(0.25))]),
            Some(0.75)
        );
        assert_eq!(burn(&[miner]), Some(0.0));
        assert_eq!(burn(&[(true, None), miner]), None);
    }
}
