//! What can be wrong with a validator over many epochs.

use std::collections::HashSet;

use serde::Serialize;

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::evidence::Verdict;
use crate::analysis::liveness::{Liveness, silence};
use crate::analysis::votes::Identity;
use crate::analysis::{seat, sync};
use crate::api::validators;
use crate::ids::Hotkey;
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
    pub state: Option<Liveness>,
    pub votes: usize,
    pub rejected: usize,
    /// The mean of its sound votes' distances from the peers' median, as a share of the ceiling.
    pub bias: Option<f64>,
    pub standard_error: Option<f64>,
}

fn ceiling_of(verdict: &Verdict<'_>) -> Option<f64> {
    let epoch = verdict.epoch?;
    seat::ceiling(epoch.row.spec_number, [epoch]).map(|ceiling| ceiling.score)
}

pub fn judge(
    inputs: &AuditInputs<'_>,
    mut sound: Vec<Verdict<'_>>,
    findings: &mut Vec<Finding>,
) -> Vec<Conduct> {
    let stuck = find_stuck(&sound, findings);
    sound.retain(|vote| !stuck.contains(&(vote.validator, vote.subject().0)));
    let distances = sync::distances(&sound, 2);
    let all: Vec<_> = inputs.epochs.iter().flat_map(Verdict::all_of).collect();

    let mut conduct = Vec::new();
    for row in sync::agreement(&all, inputs.validators) {
        let hotkey = &row.validator.hotkey;
        let own = distances
            .iter()
            .filter(|(vote, _)| vote.validator == hotkey);
        let own: Vec<f64> = own
            .filter_map(|(vote, distance)| Some(distance / ceiling_of(vote)?))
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
            findings.push(Finding::new(FindingKind::BiasedValidator, detail).about(hotkey));
        }

        let state = validators::find(inputs.validators, hotkey)
            .map(|known| Liveness::of(known, inputs.now));
        if state.is_some_and(|state| state != Liveness::Offline)
            && let Some(missed) = silence(hotkey, inputs.epochs)
        {
            let detail = format!(
                "it is alive, but cast no vote in the last {}; it may only be setting weights",
                plural(missed, "epoch")
            );
            findings.push(Finding::new(FindingKind::SilentValidator, detail).about(hotkey));
        }

        conduct.push(Conduct {
            state,
            votes: row.votes,
            rejected: row.rejected,
            bias,
            standard_error,
            validator: row.validator,
        });
    }
    conduct
}

/// Runs of one score for different packs. Where the peers give that score too, as at the ceiling,
/// it is just right.
fn find_stuck<'a>(
    sound: &[Verdict<'a>],
    findings: &mut Vec<Finding>,
) -> HashSet<(&'a Hotkey, Option<u64>)> {
    let key = |vote: &Verdict<'a>| (vote.validator, vote.subject().0);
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

        if let Some(run @ [first, ..]) = runs.last().copied()
            && let (Some(score), Some(epoch)) = (first.score, first.epoch)
        {
            let detail = format!("it gave {score:.3} to {} packs in a row", run.len());
            findings.push(
                Finding::new(FindingKind::StuckValidator, detail)
                    .in_epoch(epoch)
                    .about(validator),
            );
        }
    }
    stuck
}
