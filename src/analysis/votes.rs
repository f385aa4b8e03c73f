//! Verdicts as rows to show, and who cast them.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::evidence::{NO_REASON, Verdict};
use super::recount::{self, ScenarioScore};
use crate::ids::{Hotkey, PackHash};
use crate::schema;
use crate::schema::Time;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::ValidatorReport;
use crate::subnet::statuses::EpochOutcome;
use crate::subnet::validators::{self, Validator};

/// A validator or a miner, by its hotkey, UID and name.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Identity {
    /// Its hotkey, as an SS58 address.
    pub hotkey: Hotkey,
    /// Its UID on the subnet. Null if unknown.
    pub uid: Option<u16>,
    /// Its display name. Null if none is known.
    pub name: Option<String>,
}

impl Identity {
    pub fn of(hotkey: &Hotkey, validators: &[Validator]) -> Self {
        let known = validators::find(validators, hotkey);
        Self {
            hotkey: hotkey.clone(),
            uid: known.and_then(|validator| validator.uid),
            name: known.and_then(|validator| validator.name.clone()),
        }
    }

    /// For use in a sentence.
    pub fn label(&self) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| self.hotkey.label(self.uid))
    }
}

/// The validators that have a name.
#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct Names(BTreeMap<Hotkey, String>);

impl Names {
    pub fn of(validators: &[Validator]) -> Self {
        let named = validators
            .iter()
            .filter_map(|row| Some((row.hotkey.clone(), row.name.clone()?)));
        Self(named.collect())
    }

    pub fn get(&self, hotkey: &Hotkey) -> Option<&str> {
        self.0.get(hotkey).map(String::as_str)
    }
}

/// In JSON, an object keyed by hotkey.
#[derive(Clone)]
pub struct ScoresByValidator(pub Vec<(Hotkey, Option<f64>)>);

impl ScoresByValidator {
    pub fn given_by(&self, validator: &Hotkey) -> Option<f64> {
        self.0.iter().find(|(hotkey, _)| hotkey == validator)?.1
    }

    pub fn known(&self) -> impl Iterator<Item = f64> {
        self.0.iter().filter_map(|(_, score)| *score)
    }
}

impl Serialize for ScoresByValidator {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(hotkey, score)| (hotkey, score)))
    }
}

schema::same_as!(ScoresByValidator, std::collections::BTreeMap<String, Option<f64>>);

/// One validator's vote on a pack.
#[derive(Clone, Serialize, JsonSchema)]
pub struct VoteRow {
    #[serde(flatten)]
    pub validator: Identity,
    /// The score that it gave the pack, in points. Null if it rejected the pack or gave none.
    pub score: Option<f64>,
    /// Whether the vote is qualified, which under v6 means a score above 0.
    pub qualified: Option<bool>,
    /// Why it rejected the pack. Null if it did not.
    pub rejection: Option<String>,
    /// What its run of the pack cost in model calls, in US dollars.
    pub cost_usd: Option<f64>,
}

impl VoteRow {
    /// Highest score first.
    pub fn of_verdicts(verdicts: &[Verdict<'_>], validators: &[Validator]) -> Vec<Self> {
        by_score(verdicts.iter().map(|verdict| Self {
            validator: Identity::of(verdict.validator, validators),
            score: verdict.score,
            qualified: verdict.qualified,
            rejection: verdict.rejection.map(str::to_owned),
            cost_usd: verdict.cost_usd,
        }))
    }

    /// Highest score first.
    pub fn of_reports(reports: &[ValidatorReport]) -> Vec<Self> {
        by_score(reports.iter().map(|report| {
            let rejection = rejection(
                report.rejected,
                &report.rejection_stage,
                &report.rejection_detail,
            );
            Self {
                validator: Identity {
                    hotkey: report.hotkey.clone(),
                    uid: None,
                    name: report.name.clone(),
                },
                score: report.score.filter(|_| rejection.is_none()),
                qualified: report.qualified,
                rejection,
                cost_usd: report.cost_usd,
            }
        }))
    }
}

fn by_score(rows: impl Iterator<Item = VoteRow>) -> Vec<VoteRow> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| stats::falling(a.score, b.score));
    rows
}

/// The whole reason for a rejection of the v5 era, if it is one. Where the flag is not known, only
/// a rejection has a reason.
pub fn rejection(
    rejected: Option<bool>,
    stage: &Option<String>,
    detail: &Option<String>,
) -> Option<String> {
    let reason = match (stage, detail) {
        (Some(stage), Some(detail)) => Some(format!("{stage}: {detail}")),
        _ => stage.clone().or(detail.clone()),
    };
    match rejected {
        Some(true) => Some(reason.unwrap_or(NO_REASON.to_owned())),
        Some(false) => None,
        None => reason,
    }
}

/// One epoch, from its challenger's side.
#[derive(Serialize, JsonSchema)]
pub struct Attempt {
    /// The epoch's number.
    pub epoch: u64,
    /// The number of the spec that the epoch ran under.
    pub spec: Option<u64>,
    /// How the epoch ended, such as `winner_held`, `winner_replaced` or `aborted_quorum`.
    pub outcome: Option<EpochOutcome>,
    /// The hash of the challenger's pack.
    pub pack_hash: Option<PackHash>,
    /// The challenger's consensus score, in points. Null if it got none.
    pub score: Option<f64>,
    /// The score of the winner that it faced, in points. Null if unknown or the seat was empty.
    pub seat_score: Option<f64>,
    /// When the epoch ended.
    #[schemars(with = "Option<Time>")]
    pub ended_at: Option<Timestamp>,
    /// Each validator's vote, highest score first.
    pub votes: Vec<VoteRow>,
    /// Each scenario's part of the consensus score. Empty if the votes do not show it.
    pub scenarios: Vec<ScenarioScore>,
}

impl Attempt {
    pub fn of(epoch: &Epoch, validators: &[Validator]) -> Self {
        let row = &epoch.row;
        let verdicts = Verdict::all_of(epoch);
        Self {
            epoch: epoch.id,
            spec: row.spec_number,
            outcome: row.outcome().cloned(),
            pack_hash: row.challenger_pack_hash.clone(),
            score: row.consensus_score,
            seat_score: row.winner_score,
            ended_at: epoch.ended_at(),
            votes: VoteRow::of_verdicts(&verdicts, validators),
            scenarios: recount::scenario_scores(epoch, validators),
        }
    }
}

/// A miner in a sentence.
pub fn miner_label(hotkey: Option<&Hotkey>, uid: Option<u16>) -> String {
    hotkey.map_or("an unknown miner".to_owned(), |hotkey| hotkey.label(uid))
}
