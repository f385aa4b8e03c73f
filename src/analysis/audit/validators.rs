//! What can be wrong with a validator over many epochs.

use std::collections::HashSet;

use serde::Serialize;

use super::{Finding, Inputs, Kind};
use crate::analysis::evidence::Verdict;
use crate::analysis::liveness::State;
use crate::analysis::votes::Identity;
use crate::analysis::{seat, sync};
use crate::api::epochs::{Epoch, Outcome};
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::stats;
use crate::text::plural;

/// A bias must be this many standard errors, and this share of the ceiling.
const SURE: f64 = 5.0;
const LARGE: f64 = 0.03;
/// With fewer votes, five standard errors happen by chance too often.
pub const LEAST_VOTES: usize = 8;
const LEAST_STUCK_RUN: usize = 3;

#[derive(Serialize)]
pub struct Conduct {
    #[serde(flatten)]
    pub validator: Identity,
    pub state: Option<State>,
    pub votes: usize,
    pub rejected: usize,
    /// The mean of its sound votes' distances from the peers' median, as a share of the ceiling.
    pub bias: Option<f64>,
    pub standard_error: Option<f64>,
}

fn ceiling_of(verdict: &Verdict<'_>) -> Option<f64> {
    let epoch = verdict.epoch?;
    seat::ceiling(epoch.epoch.spec_number, [epoch]).map(|(ceiling, _)| ceiling)
}

/// Each sound vote's distance from the median of two or more peers, as a share of the ceiling.
fn distances<'a>(votes: &[Verdict<'a>]) -> Vec<(Verdict<'a>, f64)> {
    sync::distances(votes, 2)
        .into_iter()
        .filter_map(|(vote, distance)| Some((vote, distance / ceiling_of(&vote)?)))
        .collect()
}

pub fn judge(
    inputs: &Inputs<'_>,
    mut sound: Vec<Verdict<'_>>,
    findings: &mut Vec<Finding>,
) -> Vec<Conduct> {
    let stuck = find_stuck(&sound, findings);
    sound.retain(|vote| !stuck.contains(&(vote.validator, vote.epoch.map(Epoch::id))));
    let distances = distances(&sound);
    let all: Vec<_> = inputs.epochs.iter().flat_map(Verdict::all_of).collect();
    let conduct = sync::agreement(&all, inputs.validators)
        .into_iter()
        .map(|row| {
            let hotkey = row.validator.hotkey.as_str();
            let own: Vec<f64> = distances
                .iter()
                .filter(|(vote, _)| vote.validator == hotkey)
                .map(|(_, share)| *share)
                .collect();
            let figures = stats::mean(own.iter().copied()).zip(stats::standard_error(&own));
            let (bias, standard_error) = figures.filter(|_| own.len() >= LEAST_VOTES).unzip();
            if let Some((bias, error)) = bias.zip(standard_error)
                && bias.abs() > LARGE.max(SURE * error)
            {
                let direction = if bias < 0.0 { "below" } else { "above" };
                let detail = format!(
                    "over {} votes it scores {:.1}% of the ceiling {direction} its peers' median",
                    own.len(),
                    bias.abs() * 100.0
                );
                findings.push(Finding::new(
                    Kind::BiasedValidator,
                    None,
                    Some(hotkey),
                    detail,
                ));
            }
            let state = inputs
                .validators
                .iter()
                .find(|known| known.hotkey == hotkey)
                .map(|known| State::of(known, inputs.now));
            if let Some(missed) = silence(hotkey, inputs.epochs)
                .filter(|_| state.is_some_and(|state| state != State::Offline))
            {
                let detail = format!(
                    "it is alive, but cast no vote in the last {}; it may only be setting weights",
                    plural(missed, "epoch")
                );
                findings.push(Finding::new(
                    Kind::SilentValidator,
                    None,
                    Some(hotkey),
                    detail,
                ));
            }
            Conduct {
                state,
                votes: row.votes,
                rejected: row.rejected,
                bias,
                standard_error,
                validator: row.validator,
            }
        });
    conduct.collect()
}

/// How many epochs a validator has missed in a row, if that makes it inactive. `epochs` are oldest first.
pub fn silence(validator: &str, epochs: &[Epoch]) -> Option<usize> {
    let has_voted = |epoch: &&Epoch| {
        epoch
            .submissions
            .iter()
            .any(|vote| vote.validator_hotkey == validator)
    };
    let missed = &epochs[epochs
        .iter()
        .rposition(|epoch| has_voted(&epoch))
        .map_or(0, |last| last + 1)..];
    // An epoch that nearly everyone missed says little of any one of them.
    let telling = missed
        .iter()
        .filter(|epoch| epoch.epoch.outcome() != Outcome::NoQuorum)
        .count();
    (telling >= EPOCHS_TO_INACTIVE).then_some(missed.len())
}

/// Runs of one score for different packs. Where the peers give that score too, as at the ceiling, it is just right.
fn find_stuck<'a>(
    sound: &[Verdict<'a>],
    findings: &mut Vec<Finding>,
) -> HashSet<(&'a str, Option<u64>)> {
    let key = |vote: &Verdict<'a>| (vote.validator, vote.epoch.map(Epoch::id));
    let distances = sync::distances(sound, 1);
    let is_near = |vote: &Verdict<'a>, distance: f64| {
        ceiling_of(vote).is_some_and(|ceiling| distance.abs() <= LARGE * ceiling)
    };
    let apart: HashSet<_> = distances
        .iter()
        .filter(|(vote, distance)| !is_near(vote, *distance))
        .map(|(vote, _)| key(vote))
        .collect();
    let mut stuck = HashSet::new();
    for (validator, votes) in stats::group(sound.iter().map(|vote| (vote.validator, *vote))) {
        let is_stuck = |run: &&[Verdict<'a>]| {
            let packs: HashSet<_> = run.iter().map(|vote| vote.pack_hash).collect();
            packs.len() >= LEAST_STUCK_RUN && run.iter().any(|vote| apart.contains(&key(vote)))
        };
        let runs: Vec<_> = votes
            .chunk_by(|a, b| a.score == b.score)
            .filter(is_stuck)
            .collect();
        stuck.extend(runs.iter().flat_map(|run| run.iter().map(key)));
        if let Some(run @ [first, ..]) = runs.last().copied() {
            let detail = format!(
                "it gave {:.3} to {} packs in a row",
                first.score.unwrap_or_default(),
                run.len()
            );
            findings.push(Finding::new(
                Kind::StuckValidator,
                first.epoch,
                Some(validator),
                detail,
            ));
        }
    }
    stuck
}
