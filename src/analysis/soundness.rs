//! Which votes say something of how a validator scores, and which are the mark of a fault.
//!
//! Thresholds come from the mechanism and from the noise among the validators themselves.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::evidence::Verdict;
use super::seat;
use crate::ids::{Hotkey, PackHash};
use crate::rules::bar::MARGIN;
use crate::rules::scoring;
use crate::stats;
use crate::subnet::epochs::{Epoch, Vote};

/// As a share of the ceiling. A distance of the takeover margin can decide who wins.
pub const LARGE: f64 = MARGIN;
/// Two votes alike, or far off, happen by chance on some validator most days. Three do not.
pub const LEAST_RUN: usize = 3;
/// In standard deviations of the validators' distances from each other.
const FAR: f64 = 3.0;
/// With one peer there is no telling which of the two is off.
const LEAST_PEERS: usize = 2;

pub enum VoteFault<'a> {
    Incomplete {
        count: usize,
        expected: usize,
        sum: f64,
    },
    WrongPack {
        voted: &'a PackHash,
        challenger: &'a PackHash,
    },
}

/// A verdict, and how far it is from the median of its peers'.
#[derive(Clone, Copy)]
pub struct Distance<'a> {
    pub verdict: Verdict<'a>,
    pub points: f64,
    /// Of the ceiling, if that is known.
    pub share: Option<f64>,
}

/// A window's votes, sorted. Every list is oldest first.
#[derive(Default)]
pub struct Sifted<'a> {
    pub faulty: Vec<(Verdict<'a>, VoteFault<'a>)>,
    /// Runs of one score from one validator for different packs.
    pub stuck: Vec<Vec<Verdict<'a>>>,
    /// A validator's latest votes, where all are far below both its peers and its own past.
    pub degraded: Vec<Vec<Distance<'a>>>,
    pub sound: Vec<Verdict<'a>>,
}

pub fn sift(epochs: &[Epoch]) -> Sifted<'_> {
    let mut sifted = Sifted::default();
    let usual_counts = usual_scenario_counts(epochs);
    for epoch in epochs {
        for vote in epoch
            .votes
            .iter()
            .filter(|vote| !vote.challenger.is_rejected())
        {
            let verdict = Verdict::of_vote(epoch, vote);
            let faults = faults(epoch, vote, &usual_counts);
            if faults.is_empty() && verdict.score.is_some() {
                sifted.sound.push(verdict);
            }
            sifted
                .faulty
                .extend(faults.into_iter().map(|fault| (verdict, fault)));
        }
    }

    sifted.stuck = stuck_runs(&sifted.sound);
    remove(&mut sifted.sound, sifted.stuck.iter().flatten());

    sifted.degraded = degraded_runs(&sifted.sound);
    remove(
        &mut sifted.sound,
        sifted
            .degraded
            .iter()
            .flatten()
            .map(|distance| &distance.verdict),
    );
    sifted
}

fn key<'a>(verdict: &Verdict<'a>) -> (&'a Hotkey, Option<u64>) {
    (verdict.validator, verdict.epoch.map(|epoch| epoch.id))
}

fn remove<'a: 'b, 'b>(
    verdicts: &mut Vec<Verdict<'a>>,
    unwanted: impl Iterator<Item = &'b Verdict<'a>>,
) {
    let unwanted: HashSet<_> = unwanted.map(key).collect();
    verdicts.retain(|verdict| !unwanted.contains(&key(verdict)));
}

/// By spec. What most votes have is surer than our table, which a change of rules can outdate.
fn usual_scenario_counts(epochs: &[Epoch]) -> HashMap<u64, usize> {
    let mut counts = Vec::new();
    for epoch in epochs {
        let Some(spec) = epoch.row.spec_number else {
            continue;
        };
        counts.extend(scenario_counts(epoch).map(|count| (spec, Reverse(count))));
    }

    // Of counts that are as common, the larger.
    let usual = |(spec, counts)| {
        stats::tally(counts)
            .first()
            .map(|&(Reverse(count), _)| (spec, count))
    };
    stats::group(counts).into_iter().filter_map(usual).collect()
}

fn scenario_counts(epoch: &Epoch) -> impl Iterator<Item = usize> {
    epoch
        .votes
        .iter()
        .map(|vote| vote.challenger.scenario_count())
        .filter(|count| *count > 0)
}

fn faults<'a>(
    epoch: &'a Epoch,
    vote: &'a Vote,
    usual_counts: &HashMap<u64, usize>,
) -> Vec<VoteFault<'a>> {
    let ballot = &vote.challenger;
    let mut faults = Vec::new();

    // Where no spec is named, another count of scenarios may only mean another spec.
    let usual = epoch
        .row
        .spec_number
        .and_then(|spec| usual_counts.get(&spec).copied());
    let expected = usual.or_else(|| scenario_counts(epoch).max()).unwrap_or(0);
    let count = ballot.scenario_count();
    if (1..expected).contains(&count) {
        let qualities: Vec<f64> = ballot
            .scenarios()
            .iter()
            .filter_map(|(_, result)| result.score)
            .collect();
        faults.push(VoteFault::Incomplete {
            count,
            expected,
            sum: scoring::posted(&qualities),
        });
    }

    if let (Some(voted), Some(challenger)) = (&ballot.pack_hash, &epoch.row.challenger_pack_hash)
        && voted != challenger
    {
        faults.push(VoteFault::WrongPack { voted, challenger });
    }
    faults
}

/// Of each scored verdict that has at least `least_peers`.
pub fn distances<'a>(verdicts: &[Verdict<'a>], least_peers: usize) -> Vec<Distance<'a>> {
    let scored = verdicts
        .iter()
        .filter_map(|verdict| Some((verdict.subject(), (*verdict, verdict.score?))));

    let mut distances = Vec::new();
    for (_, scores) in stats::group(scored) {
        if scores.len() <= least_peers {
            continue;
        }
        let ceiling = scores[0]
            .0
            .epoch
            .and_then(|epoch| seat::ceiling(epoch.row.spec_number, [epoch]));

        for &(verdict, score) in &scores {
            let peers = scores
                .iter()
                .filter(|(peer, _)| peer.validator != verdict.validator);
            let Some(median) = stats::median(peers.map(|(_, score)| *score)) else {
                continue;
            };
            let points = score - median;
            distances.push(Distance {
                verdict,
                points,
                share: ceiling.map(|ceiling| points / ceiling.score),
            });
        }
    }
    distances
}

/// The distances by which a validator can be judged.
pub fn telling_distances<'a>(sound: &[Verdict<'a>]) -> Vec<Distance<'a>> {
    distances(sound, LEAST_PEERS)
}

/// Where the peers give that score too, as at the ceiling, it is just right.
fn stuck_runs<'a>(verdicts: &[Verdict<'a>]) -> Vec<Vec<Verdict<'a>>> {
    let mut far = distances(verdicts, 1);
    far.retain(|distance| distance.share.is_none_or(|share| share.abs() > LARGE));
    let far: HashSet<_> = far.iter().map(|distance| key(&distance.verdict)).collect();

    let mut runs = Vec::new();
    for (_, own) in stats::group(verdicts.iter().map(|verdict| (verdict.validator, *verdict))) {
        for run in own.chunk_by(|a, b| a.score == b.score) {
            let packs = stats::distinct(run.iter().map(|verdict| verdict.pack_hash));
            if packs.len() >= LEAST_RUN && run.iter().any(|verdict| far.contains(&key(verdict))) {
                runs.push(run.to_vec());
            }
        }
    }
    runs
}

fn degraded_runs<'a>(verdicts: &[Verdict<'a>]) -> Vec<Vec<Distance<'a>>> {
    let mut distances = telling_distances(verdicts);
    distances.retain(|distance| distance.share.is_some());
    let noise = stats::robust_deviation(distances.iter().filter_map(|distance| distance.share));
    let drop = LARGE.max(FAR * noise.unwrap_or(0.0));

    let mut runs = Vec::new();
    for (_, own) in stats::group(
        distances
            .iter()
            .map(|distance| (distance.verdict.validator, *distance)),
    ) {
        let shares: Vec<f64> = own.iter().filter_map(|distance| distance.share).collect();
        if let Some(start) = start_of_fall(&shares, drop) {
            runs.push(own[start..].to_vec());
        }
    }
    runs
}

/// The earliest place from which every share is `drop` below both 0 and the median of those before.
fn start_of_fall(shares: &[f64], drop: f64) -> Option<usize> {
    let low_at_end = shares
        .iter()
        .rev()
        .take_while(|share| **share < -drop)
        .count();
    let earliest = (shares.len() - low_at_end).max(LEAST_RUN);
    let latest = shares.len().checked_sub(LEAST_RUN)?;

    (earliest..=latest).find(|&start| {
        let (before, after) = shares.split_at(start);
        let usual = stats::median(before.iter().copied()).unwrap_or(0.0);
        after.iter().all(|share| *share < usual - drop)
    })
}
