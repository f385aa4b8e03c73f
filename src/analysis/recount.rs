//! An epoch's consensus worked out again from its votes, in total and by scenario.

use schemars::JsonSchema;
use serde::Serialize;

use crate::rules::consensus::{self, CastVote, Consensus, LEAST_STAKE, TOLERANCE};
use crate::stats;
use crate::subnet::epochs::{Epoch, Vote};
use crate::subnet::validators::{self, Validator};

/// A pack's score in one scenario.
#[derive(Clone, Serialize, JsonSchema)]
pub struct ScenarioScore {
    /// The scenario's name.
    pub name: String,
    /// The pack's score in the scenario, in points from 0 to 1.
    pub score: f64,
}

pub struct Recount {
    pub consensus: Consensus,
    /// Whether that is the server's result too.
    pub agrees: bool,
    /// What each of the epoch's votes counts for.
    pub weights: Vec<f64>,
}

impl Recount {
    pub fn of(epoch: &Epoch, validators: &[Validator]) -> Self {
        let of_listed = Self::counting(epoch, |_| true);
        if of_listed.agrees {
            return of_listed;
        }

        // Votes are listed even if they were not counted. Where the data shows why one was not,
        // that settles it.
        let of_eligible = Self::counting(epoch, |vote| is_eligible(vote, epoch, validators));
        if of_eligible.agrees {
            of_eligible
        } else {
            of_listed
        }
    }

    fn counting(epoch: &Epoch, counts: impl Fn(&Vote) -> bool) -> Self {
        let mut votes = Vec::new();
        for vote in epoch.votes.iter() {
            let ballot = &vote.challenger;
            votes.push(CastVote {
                score: ballot.score.unwrap_or_default(),
                qualified: ballot.is_qualified() == Some(true),
                is_counted: ballot.score.is_some() && !ballot.is_rejected() && counts(vote),
            });
        }

        let row = &epoch.row;
        let consensus = consensus::aggregate(&votes, row.spec_number);
        let is_close = |theirs: f64| (theirs - consensus.score.unwrap_or(0.0)).abs() <= TOLERANCE;
        Self {
            agrees: row.consensus_score.is_none_or(is_close)
                && row
                    .consensus_qualified
                    .is_none_or(|theirs| theirs == consensus.qualified),
            weights: consensus::weights(&votes, row.spec_number),
            consensus,
        }
    }
}

fn is_eligible(vote: &Vote, epoch: &Epoch, validators: &[Validator]) -> bool {
    let times = vote.submitted_at.zip(epoch.row.finalized_at);
    let stake = validators::find(validators, &vote.validator_hotkey).and_then(|known| known.stake);
    times.is_none_or(|(sent, closed)| sent <= closed)
        && stake.is_none_or(|stake| stake >= LEAST_STAKE)
}

/// Each scenario's part of the consensus score, so that the parts add up to it. A scenario is left
/// out if a vote that counts does not say what it scored.
pub fn scenario_scores(epoch: &Epoch, validators: &[Validator]) -> Vec<ScenarioScore> {
    if !epoch.has_whole_votes {
        return Vec::new();
    }
    let recount = Recount::of(epoch, validators);

    let mut parts = Vec::new();
    for (vote, weight) in epoch.votes.iter().zip(recount.weights) {
        let ballot = &vote.challenger;
        if weight > 0.0 && ballot.scenarios().is_empty() {
            return Vec::new();
        }
        for (name, result) in ballot.scenarios().iter().filter(|_| !ballot.is_rejected()) {
            let part = if weight > 0.0 {
                result.score.map(|score| score * weight)
            } else {
                Some(0.0)
            };
            parts.push((name, part));
        }
    }

    let mut scores = Vec::new();
    for (name, parts) in stats::group(parts) {
        if let Some(score) = parts.into_iter().sum::<Option<f64>>() {
            scores.push(ScenarioScore {
                name: name.clone(),
                score: stats::round(score),
            });
        }
    }
    scores
}

/// What of `score` its scenarios do not add up to, if that is more than rounding: the server
/// counted other votes than it lists, or a vote is not the sum of its scenarios.
pub fn unaccounted(score: f64, scenarios: &[ScenarioScore]) -> Option<f64> {
    let rest = score - stats::sum(scenarios.iter().map(|scenario| scenario.score))?;
    (rest.abs() > TOLERANCE).then(|| stats::round(rest))
}
