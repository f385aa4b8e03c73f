//! What validators made of packs, in one form whichever era it comes from.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::Serialize;

use crate::api::epochs::{Epoch, Vote};
use crate::api::validators::{ScenarioResult, ScoreEntry};
use crate::stats;

pub enum Evidence {
    /// Oldest first, and all of one spec. With no epoch there is no window.
    Epochs {
        epochs: Vec<Epoch>,
        window: Option<Window>,
    },
    /// Each validator's hotkey, with its latest score for each miner.
    Scores(Vec<(String, Vec<ScoreEntry>)>),
}

#[derive(Clone, Serialize)]
pub struct Window {
    pub first_epoch: u64,
    pub last_epoch: u64,
    pub spec: Option<u64>,
    pub epochs: usize,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    pub left_out: Vec<LeftOut>,
}

/// Epochs of another spec, whose scores cannot be compared with the window's.
#[derive(Clone, Serialize)]
pub struct LeftOut {
    pub spec: Option<u64>,
    pub epochs: usize,
}

/// One validator's verdict on one pack.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub validator: &'a str,
    pub miner: &'a str,
    pub uid: Option<u16>,
    pub pack_hash: Option<&'a str>,
    pub epoch: Option<&'a Epoch>,
    /// `None` for a rejection: the 0 that is sent with one is not a score.
    pub score: Option<f64>,
    pub qualified: bool,
    pub rejection: Option<&'a str>,
    pub cost_usd: Option<f64>,
    pub scenarios: &'a [(String, ScenarioResult)],
}

pub const NO_REASON: &str = "no reason given";

impl<'a> Verdict<'a> {
    pub fn of_vote(epoch: &'a Epoch, vote: &'a Vote) -> Self {
        let ballot = &vote.challenger;
        let scenarios = &ballot.scenario_results.0;
        let costs = scenarios
            .iter()
            .filter_map(|(_, result)| result.judge.cost_usd);
        let verdict = Self {
            validator: &vote.validator_hotkey,
            miner: &epoch.epoch.challenger_hotkey,
            uid: None,
            pack_hash: epoch
                .epoch
                .challenger_pack_hash
                .as_deref()
                .or(ballot.pack_hash.as_deref()),
            epoch: Some(epoch),
            score: ballot.score,
            qualified: ballot.qualified,
            rejection: None,
            cost_usd: costs.reduce(|sum, cost| sum + cost).map(stats::round),
            scenarios,
        };
        if ballot.rejected {
            verdict.rejected(ballot.rejection_detail.as_deref())
        } else {
            verdict
        }
    }

    pub fn of_entry(validator: &'a str, entry: &'a ScoreEntry) -> Self {
        let verdict = Self {
            validator,
            miner: &entry.miner_hotkey,
            uid: entry.uid,
            pack_hash: entry.pack_hash.as_deref(),
            epoch: None,
            score: entry.score,
            qualified: entry.qualified,
            rejection: None,
            cost_usd: entry.cost_usd,
            scenarios: &entry.scenario_scores.0,
        };
        let reason = entry
            .rejection_stage
            .as_deref()
            .or(entry.rejection_detail.as_deref());
        if entry.rejected {
            verdict.rejected(reason)
        } else {
            verdict
        }
    }

    fn rejected(self, reason: Option<&'a str>) -> Self {
        Self {
            score: None,
            qualified: false,
            rejection: Some(reason.unwrap_or(NO_REASON)),
            scenarios: &[],
            ..self
        }
    }

    pub fn all_of(epoch: &'a Epoch) -> Vec<Self> {
        epoch
            .submissions
            .iter()
            .map(|vote| Self::of_vote(epoch, vote))
            .collect()
    }

    /// Verdicts with the same subject judge the same thing: one epoch's challenger, or under v5 one miner.
    pub fn subject(&self) -> (Option<u64>, &'a str) {
        (self.epoch.map(Epoch::id), self.miner)
    }
}

/// The scenarios that an epoch's validators ran.
pub fn scenario_names(epoch: &Epoch) -> BTreeSet<&str> {
    let results = epoch
        .submissions
        .iter()
        .flat_map(|vote| &vote.challenger.scenario_results.0);
    results.map(|(name, _)| name.as_str()).collect()
}

impl Evidence {
    /// Keeps the epochs of the newest spec. Where an epoch names no spec, its scenarios tell.
    pub fn from_epochs(all: Vec<Epoch>) -> Self {
        let telling = all
            .iter()
            .rfind(|epoch| epoch.epoch.spec_number.is_some() || !scenario_names(epoch).is_empty());
        let spec = telling.and_then(|epoch| epoch.epoch.spec_number);
        let mut of_spec = all
            .iter()
            .rev()
            .filter(|epoch| epoch.epoch.spec_number == spec)
            .map(scenario_names);
        let names: Vec<String> = of_spec
            .find(|names| !names.is_empty())
            .into_iter()
            .flatten()
            .map(Into::into)
            .collect();
        let (epochs, others): (Vec<_>, Vec<_>) =
            all.into_iter()
                .partition(|epoch| match (epoch.epoch.spec_number, spec) {
                    (Some(own), Some(spec)) => own == spec,
                    _ => Some(scenario_names(epoch))
                        .is_some_and(|own| own.is_empty() || own.iter().eq(&names)),
                });
        let left_out = stats::tally(others.iter().map(|epoch| epoch.epoch.spec_number));
        let window = epochs
            .first()
            .zip(epochs.last())
            .map(|(first, last)| Window {
                first_epoch: first.id(),
                last_epoch: last.id(),
                spec,
                epochs: epochs.len(),
                from: first.epoch.created_at.or(first.ended_at()),
                to: last.ended_at(),
                left_out: left_out
                    .into_iter()
                    .map(|(spec, epochs)| LeftOut { spec, epochs })
                    .collect(),
            });
        Self::Epochs { epochs, window }
    }

    pub fn source(&self) -> &'static str {
        match self {
            Self::Epochs { .. } => "epochs",
            Self::Scores(_) => "validator_scores",
        }
    }

    pub fn window(&self) -> Option<&Window> {
        match self {
            Self::Epochs { window, .. } => window.as_ref(),
            Self::Scores(_) => None,
        }
    }

    pub fn epochs(&self) -> Option<&[Epoch]> {
        match self {
            Self::Epochs { epochs, .. } => Some(epochs),
            Self::Scores(_) => None,
        }
    }

    pub fn verdicts(&self) -> Vec<Verdict<'_>> {
        match self {
            Self::Epochs { epochs, .. } => epochs.iter().flat_map(Verdict::all_of).collect(),
            Self::Scores(scores) => scores
                .iter()
                .flat_map(|(validator, entries)| {
                    entries
                        .iter()
                        .map(|entry| Verdict::of_entry(validator, entry))
                })
                .collect(),
        }
    }
}
