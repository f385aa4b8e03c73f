//! What validators made of packs, in one form whichever era it comes from.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Result;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::epochs::{Epoch, SpecRun, Vote};
use crate::subnet::validators::{ScenarioResult, ScoreEntry};

pub const NO_REASON: &str = "no reason given";

pub enum Evidence {
    /// Oldest first, and all of one spec. With no epoch there is no window.
    Epochs {
        epochs: Vec<Epoch>,
        window: Option<Window>,
    },
    /// Each validator's latest score for each miner.
    Scores(Vec<(Hotkey, Vec<ScoreEntry>)>),
}

/// Where the scores come from.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum EvidenceSource {
    /// The votes of a run of epochs.
    Epochs,
    /// Each validator's latest score for each miner, as on a server without epochs.
    ValidatorScores,
}

/// The epochs that the figures cover, which are all of one spec.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Window {
    /// The number of the oldest epoch covered.
    pub first_epoch: u64,
    /// The number of the newest epoch covered.
    pub last_epoch: u64,
    /// The number of the spec that they ran under.
    pub spec: Option<u64>,
    /// The number of epochs covered, without those in `left_out`.
    pub epochs: usize,
    /// When the oldest epoch began, or if that is not known, when it ended.
    #[schemars(with = "Option<Time>")]
    pub from: Option<Timestamp>,
    /// When the newest epoch ended.
    #[schemars(with = "Option<Time>")]
    pub to: Option<Timestamp>,
    /// The epochs that were left out as being of another spec, by spec, most epochs first.
    pub left_out: Vec<OtherSpec>,
}

/// Epochs whose scores cannot be compared with the window's.
#[derive(Clone, Serialize, JsonSchema)]
pub struct OtherSpec {
    /// The number of the spec that they ran under. Null if they name none.
    pub spec: Option<u64>,
    /// The number of epochs left out.
    pub epochs: usize,
}

/// One validator's verdict on one pack.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub validator: &'a Hotkey,
    pub miner: Option<&'a Hotkey>,
    pub uid: Option<u16>,
    pub pack_hash: Option<&'a PackHash>,
    pub epoch: Option<&'a Epoch>,
    /// `None` for a rejection: the 0 that is sent with one is not a score.
    pub score: Option<f64>,
    pub qualified: Option<bool>,
    pub rejection: Option<&'a str>,
    pub cost_usd: Option<f64>,
    pub scenarios: &'a [(String, ScenarioResult)],
}

impl<'a> Verdict<'a> {
    pub fn of_vote(epoch: &'a Epoch, vote: &'a Vote) -> Self {
        let ballot = &vote.challenger;

        let verdict = Self {
            validator: &vote.validator_hotkey,
            miner: epoch.row.challenger_hotkey.as_ref(),
            uid: None,
            pack_hash: epoch
                .row
                .challenger_pack_hash
                .as_ref()
                .or(ballot.pack_hash.as_ref()),
            epoch: Some(epoch),
            score: ballot.score,
            qualified: ballot.is_qualified(),
            rejection: None,
            cost_usd: ballot.cost_usd(),
            scenarios: ballot.scenarios(),
        };

        if ballot.is_rejected() {
            return verdict.rejected(ballot.rejection_detail.as_deref());
        }
        verdict
    }

    pub fn of_entry(validator: &'a Hotkey, entry: &'a ScoreEntry) -> Self {
        let verdict = Self {
            validator,
            miner: Some(&entry.miner_hotkey),
            uid: entry.uid,
            pack_hash: entry.pack_hash.as_ref(),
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
        if entry.rejected.unwrap_or(reason.is_some()) {
            return verdict.rejected(reason);
        }
        verdict
    }

    fn rejected(self, reason: Option<&'a str>) -> Self {
        Self {
            score: None,
            qualified: Some(false),
            rejection: Some(reason.unwrap_or(NO_REASON)),
            scenarios: &[],
            ..self
        }
    }

    pub fn all_of(epoch: &'a Epoch) -> Vec<Self> {
        epoch
            .votes
            .iter()
            .map(|vote| Self::of_vote(epoch, vote))
            .collect()
    }

    /// Verdicts with the same subject judge the same thing: one epoch's challenger, or under v5
    /// one miner.
    pub fn subject(&self) -> (Option<u64>, Option<&'a Hotkey>) {
        (self.epoch.map(|epoch| epoch.id), self.miner)
    }

    pub fn score_in(&self, scenario: &str) -> Option<f64> {
        let (_, result) = self.scenarios.iter().find(|(name, _)| name == scenario)?;
        result.score
    }
}

/// The scenarios that an epoch's validators ran.
pub fn scenario_names(epoch: &Epoch) -> BTreeSet<&str> {
    let results = epoch
        .votes
        .iter()
        .flat_map(|vote| vote.challenger.scenarios());
    results.map(|(name, _)| name.as_str()).collect()
}

impl Evidence {
    /// The validators' latest scores if they were loaded, and otherwise the window's epochs.
    pub fn of(subnet: &Subnet) -> Result<Self> {
        if subnet.scores.known().is_some() || !subnet.window.is_offered() {
            return Ok(Self::Scores(subnet.scores.require()?.clone()));
        }
        let window = subnet.window.require()?;
        Ok(Self::from_epochs(&window.epochs).leaving_out(&window.other_specs))
    }

    /// Keeps the epochs of the newest spec. Where an epoch names no spec, its scenarios tell.
    pub fn from_epochs(all: &[Epoch]) -> Self {
        let is_telling =
            |epoch: &&Epoch| epoch.row.spec_number.is_some() || !scenario_names(epoch).is_empty();
        let spec = all
            .iter()
            .rfind(is_telling)
            .and_then(|epoch| epoch.row.spec_number);
        let of_spec = all.iter().filter(|epoch| epoch.row.spec_number == spec);
        let scenarios = of_spec
            .map(scenario_names)
            .rfind(|names| !names.is_empty())
            .unwrap_or_default();

        let is_comparable = |epoch: &Epoch| match (epoch.row.spec_number, spec) {
            (Some(own), Some(spec)) => own == spec,
            _ => {
                let own = scenario_names(epoch);
                own.is_empty() || own == scenarios
            }
        };
        let (epochs, others): (Vec<_>, Vec<_>) = all.iter().cloned().partition(is_comparable);

        let left_out = stats::tally(others.iter().map(|epoch| epoch.row.spec_number));
        let window = epochs
            .first()
            .zip(epochs.last())
            .map(|(first, last)| Window {
                first_epoch: first.id,
                last_epoch: last.id,
                spec,
                epochs: epochs.len(),
                from: first.row.created_at.or(first.ended_at()),
                to: last.ended_at(),
                left_out: left_out
                    .into_iter()
                    .map(|(spec, epochs)| OtherSpec { spec, epochs })
                    .collect(),
            });
        Self::Epochs { epochs, window }
    }

    /// Adds epochs of the window that were never loaded, as their spec is another.
    fn leaving_out(mut self, others: &[SpecRun]) -> Self {
        if let Self::Epochs {
            window: Some(window),
            ..
        } = &mut self
        {
            window.left_out.extend(others.iter().map(|run| OtherSpec {
                spec: run.spec,
                epochs: run.ids.clone().count(),
            }));
            window
                .left_out
                .sort_by_key(|other| (Reverse(other.epochs), other.spec));
        }
        self
    }

    pub fn source(&self) -> EvidenceSource {
        match self {
            Self::Epochs { .. } => EvidenceSource::Epochs,
            Self::Scores(_) => EvidenceSource::ValidatorScores,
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

    /// One `validator`'s verdicts, or else everyone's.
    pub fn verdicts_of(&self, validator: Option<&Hotkey>) -> Vec<Verdict<'_>> {
        let mut verdicts = self.verdicts();
        verdicts.retain(|verdict| validator.is_none_or(|own| own == verdict.validator));
        verdicts
    }

    pub fn verdicts(&self) -> Vec<Verdict<'_>> {
        match self {
            Self::Epochs { epochs, .. } => epochs.iter().flat_map(Verdict::all_of).collect(),
            Self::Scores(scores) => {
                let mut verdicts = Vec::new();
                for (validator, entries) in scores {
                    verdicts.extend(
                        entries
                            .iter()
                            .map(|entry| Verdict::of_entry(validator, entry)),
                    );
                }
                verdicts
            }
        }
    }
}
