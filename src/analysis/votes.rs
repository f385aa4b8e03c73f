//! Verdicts as rows to show, and who cast them.

use jiff::Timestamp;
use serde::Serialize;

use super::evidence::{NO_REASON, Verdict};
use super::ranking::{ScenarioScore, scenario_means};
use crate::address;
use crate::api::epochs::Epoch;
use crate::api::miners::Report;
use crate::api::validators::Validator;
use crate::stats;

#[derive(Clone, Serialize)]
pub struct Identity {
    pub hotkey: String,
    pub uid: Option<u16>,
    pub name: Option<String>,
}

impl Identity {
    pub fn of(hotkey: &str, validators: &[Validator]) -> Self {
        let known = validators
            .iter()
            .find(|validator| validator.hotkey == hotkey);
        Self {
            hotkey: hotkey.to_owned(),
            uid: known.and_then(|v| v.uid),
            name: known.and_then(|v| v.name.clone()),
        }
    }

    /// For use in a sentence.
    pub fn label(&self) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| label(self.uid, &self.hotkey))
    }
}

/// A miner in a sentence.
pub fn label(uid: Option<u16>, hotkey: &str) -> String {
    uid.map_or_else(|| address::abbreviate(hotkey), |uid| format!("UID {uid}"))
}

/// What one validator made of a pack.
#[derive(Clone, Serialize)]
pub struct VoteRow {
    #[serde(flatten)]
    pub validator: Identity,
    pub score: Option<f64>,
    pub qualified: bool,
    pub rejection: Option<String>,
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

    pub fn of_reports(reports: &[Report]) -> Vec<Self> {
        by_score(reports.iter().map(|report| {
            Self {
                validator: Identity {
                    hotkey: report.hotkey.clone(),
                    uid: None,
                    name: report.name.clone(),
                },
                score: report.score.filter(|_| !report.rejected),
                qualified: report.qualified,
                rejection: report
                    .rejected
                    .then(|| whole_reason(&report.rejection_stage, &report.rejection_detail)),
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

pub fn whole_reason(stage: &Option<String>, detail: &Option<String>) -> String {
    match (stage, detail) {
        (Some(stage), Some(detail)) => format!("{stage}: {detail}"),
        _ => stage
            .as_deref()
            .or(detail.as_deref())
            .unwrap_or(NO_REASON)
            .to_owned(),
    }
}

/// One epoch from its challenger's side.
#[derive(Serialize)]
pub struct Attempt {
    pub epoch: u64,
    pub spec: Option<u64>,
    pub outcome: Option<String>,
    pub pack_hash: Option<String>,
    pub score: Option<f64>,
    pub seat_score: Option<f64>,
    pub ended_at: Option<Timestamp>,
    pub votes: Vec<VoteRow>,
    pub scenarios: Vec<ScenarioScore>,
    #[serde(skip)]
    pub outcome_words: Option<String>,
}

impl Attempt {
    pub fn of(epoch: &Epoch, validators: &[Validator]) -> Self {
        let (row, verdicts) = (&epoch.epoch, Verdict::all_of(epoch));
        Self {
            epoch: epoch.id(),
            spec: row.spec_number,
            outcome: row.outcome.clone().or(row.status.clone()),
            pack_hash: row.challenger_pack_hash.clone(),
            score: row.consensus_score,
            seat_score: row.winner_score,
            ended_at: epoch.ended_at(),
            votes: VoteRow::of_verdicts(&verdicts, validators),
            scenarios: scenario_means(&verdicts),
            outcome_words: row.outcome_words().map(str::to_owned),
        }
    }
}
