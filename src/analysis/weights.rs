//! Where validators' weight goes, by a cycle log or by their weight targets.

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

#[derive(Default, Serialize, JsonSchema)]
pub struct Weights {
    pub source: Option<WeightSource>,
    pub winner_uid: Option<u16>,
    /// The share of the weight that is burned.
    pub burn: Option<f64>,
    pub rows: Vec<WeightedMiner>,
    pub log: Option<LogReference>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WeightSource {
    CycleLog,
    WeightTargets,
    Chain,
}

#[derive(Serialize, JsonSchema)]
pub struct LogReference {
    pub validator: Option<Identity>,
    pub eval_id: Option<String>,
    #[schemars(with = "Option<Time>")]
    pub created_at: Option<Timestamp>,
    pub weights_set: Option<bool>,
}

/// Whether a miner met the conditions for any weight, in the eras that had some.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gate {
    Pass,
    Fail,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct WeightedMiner {
    pub uid: Option<u16>,
    pub hotkey: Option<Hotkey>,
    pub weight: Option<f64>,
    pub score: Option<f64>,
    pub cost_usd: Option<f64>,
    pub gate: Option<Gate>,
    pub is_winner: bool,
    pub is_burn: bool,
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
            burn: rows
                .iter()
                .find(|row| row.is_burn)
                .map_or(Some(0.0), |row| row.weight),
            rows,
            log,
        }
    }
}
