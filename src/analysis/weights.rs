//! Where validators' weight goes.

use jiff::Timestamp;
use serde::Serialize;

use super::votes::Identity;
use crate::api::logs::LogEntry;
use crate::api::miners::Roster;
use crate::api::validators::Validator;
use crate::archive::cycle::WeightTable;
use crate::rules::BURN_UID;
use crate::stats;

#[derive(Default, Serialize)]
pub struct Weights {
    pub source: Option<Source>,
    pub winner_uid: Option<u16>,
    /// The share of the weight that is burned.
    pub burn: Option<f64>,
    pub rows: Vec<Row>,
    pub log: Option<LogReference>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    CycleLog,
    WeightTargets,
}

#[derive(Serialize)]
pub struct LogReference {
    pub validator: Identity,
    pub eval_id: Option<String>,
    pub created_at: Option<Timestamp>,
    pub weights_set: Option<bool>,
}

#[derive(Default, Serialize)]
pub struct Row {
    pub uid: Option<u16>,
    pub hotkey: Option<String>,
    pub weight: Option<f64>,
    pub score: Option<f64>,
    pub cost_usd: Option<f64>,
    pub gate: Option<&'static str>,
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
        let miners = table.rows.into_iter().map(|row| {
            // The log has only a hotkey's start, and its UID may have changed hands since.
            let holder = row.uid.and_then(|uid| roster.hotkey(uid));
            let hotkey = holder.filter(|whole| {
                row.hotkey_start
                    .as_ref()
                    .is_some_and(|start| whole.starts_with(start))
            });
            Row {
                uid: row.uid,
                hotkey: hotkey.map(str::to_owned),
                weight: row.weight,
                score: row.score,
                cost_usd: row.cost_usd,
                gate: row
                    .passed_gate
                    .map(|passed| if passed { "pass" } else { "fail" }),
                is_winner: row.is_winner,
                ..Row::default()
            }
        });
        let burned = table.burn.map(|burn| Row {
            uid: Some(burn.uid),
            hotkey: roster.hotkey(burn.uid).map(str::to_owned),
            weight: Some(burn.weight),
            is_burn: true,
            ..Row::default()
        });
        let mut rows: Vec<Row> = miners.chain(burned).collect();
        rows.sort_by(|a, b| {
            b.is_winner
                .cmp(&a.is_winner)
                .then(stats::falling(a.weight, b.weight))
        });
        let log = LogReference {
            validator: Identity::of(&log.validator_hotkey, validators),
            eval_id: log.eval_id.clone(),
            created_at: log.created_at,
            weights_set: table.was_set,
        };
        Self::new(Source::CycleLog, rows, Some(log))
    }

    pub fn from_targets(validators: &[Validator], roster: &Roster) -> Self {
        let backing = backing(&even_split(validators), |uid| {
            roster.hotkey(uid).map(str::to_owned)
        });
        let winner = backing
            .iter()
            .find(|backed| !backed.is_burn)
            .map(|backed| backed.uid);
        let rows = backing.into_iter().map(|backed| Row {
            uid: Some(backed.uid),
            hotkey: backed.hotkey,
            weight: backed.share,
            is_winner: Some(backed.uid) == winner,
            is_burn: backed.is_burn,
            validators: backed.validators,
            ..Row::default()
        });
        match rows.collect::<Vec<_>>() {
            rows if rows.is_empty() => Self::default(),
            rows => Self::new(Source::WeightTargets, rows, None),
        }
    }

    fn new(source: Source, rows: Vec<Row>, log: Option<LogReference>) -> Self {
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

/// A validator, and the part of its weight that each UID gets.
pub struct Backer {
    pub validator: Identity,
    pub stake: Option<f64>,
    pub parts: Vec<(u16, f64)>,
}

/// The API names a validator's targets but not their amounts, so each gets an equal part.
pub fn even_split(validators: &[Validator]) -> Vec<Backer> {
    let backer = |validator: &Validator| {
        let targets = validator.targets();
        let parts = targets
            .iter()
            .map(|&uid| (uid, 1.0 / targets.len() as f64))
            .collect();
        Backer {
            validator: Identity::of(&validator.hotkey, validators),
            stake: validator.stake,
            parts,
        }
    };
    validators.iter().map(backer).collect()
}

#[derive(Clone, Serialize)]
pub struct Backed {
    pub uid: u16,
    pub hotkey: Option<String>,
    pub stake: Option<f64>,
    /// Of the stake that backs anyone.
    pub share: Option<f64>,
    pub validators: Vec<Identity>,
    pub is_burn: bool,
}

/// The stake behind each UID, largest first.
pub fn backing(backers: &[Backer], hotkey_of: impl Fn(u16) -> Option<String>) -> Vec<Backed> {
    let active: Vec<_> = backers
        .iter()
        .filter(|backer| !backer.parts.is_empty())
        .collect();
    let total: f64 = active.iter().filter_map(|backer| backer.stake).sum();
    let by_uid = stats::group(active.iter().flat_map(|backer| {
        backer
            .parts
            .iter()
            .map(move |&(uid, part)| (uid, (backer, part)))
    }));
    let backed = by_uid.into_iter().map(|(uid, parts)| {
        let stake = parts
            .iter()
            .filter_map(|(backer, part)| Some(backer.stake? * part))
            .reduce(|sum, stake| sum + stake);
        // A lone validator's parts are the shares, whatever its stake.
        let share = if active.len() == 1 {
            Some(parts[0].1)
        } else {
            stake.filter(|_| total > 0.0).map(|stake| stake / total)
        };
        Backed {
            uid,
            hotkey: hotkey_of(uid),
            stake: stake.map(stats::round),
            share: share.map(stats::round),
            validators: parts
                .iter()
                .map(|(backer, _)| backer.validator.clone())
                .collect(),
            is_burn: uid == BURN_UID,
        }
    });
    let mut backed: Vec<_> = backed.collect();
    backed.sort_by(|a, b| {
        stats::falling(a.share, b.share).then(b.validators.len().cmp(&a.validators.len()))
    });
    backed
}

pub fn is_all_burned(validators: &[Validator]) -> bool {
    let mut targets = validators.iter().flat_map(Validator::targets).peekable();
    targets.peek().is_some() && targets.all(|uid| uid == BURN_UID)
}
