//! Packs in order of score.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::{Evidence, Verdict};
use super::recount::{self, ScenarioScore};
use crate::ids::{Hotkey, PackHash};
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::Roster;
use crate::subnet::validators::Validator;

/// One pack on the leaderboard.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Ranked {
    /// Its place by score, from 1. Of equal scores the earlier goes first, and then the cheaper.
    pub rank: usize,
    /// The hotkey of the pack's miner.
    pub hotkey: Option<Hotkey>,
    /// The miner's UID. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// The pack's hash.
    pub pack_hash: Option<PackHash>,
    /// Its consensus score, in points. For one validator, or without epochs, the mean of its votes.
    pub score: f64,
    /// The number of the epoch that scored it. Null if the scores are not from epochs.
    pub epoch: Option<u64>,
    /// Whether it took the seat in that epoch. False if there is no epoch.
    pub took_seat: bool,
    /// The number of votes that gave it a score, so without rejections.
    pub votes: usize,
    /// The mean cost of one validator's run of it, in US dollars. Null if no vote states a cost.
    pub cost_usd: Option<f64>,
    /// Its score in each scenario, with the votes counted as for `score`.
    pub scenarios: Vec<ScenarioScore>,
    /// Its consensus score less the sum of `scenarios`, in points.
    /// Null if they agree within 0.01, as is usual, or cannot be compared.
    pub unaccounted: Option<f64>,
}

/// For verdicts from which no consensus is made.
pub fn scenario_means(verdicts: &[Verdict<'_>]) -> Vec<ScenarioScore> {
    let results = verdicts.iter().flat_map(|verdict| verdict.scenarios);
    let by_scenario =
        stats::group(results.filter_map(|(name, result)| Some((name, result.score?))));
    let mean = |(name, scores): (&String, Vec<f64>)| {
        Some(ScenarioScore {
            name: name.clone(),
            score: stats::mean(scores)?,
        })
    };
    by_scenario.into_iter().filter_map(mean).collect()
}

pub fn score_in(scenarios: &[ScenarioScore], name: &str) -> Option<f64> {
    let scenario = scenarios.iter().find(|scenario| scenario.name == name)?;
    Some(scenario.score)
}

/// The packs in `evidence`, best first: by one `validator`'s scores, or else by everyone's.
pub fn of(evidence: &Evidence, validator: Option<&Hotkey>, subnet: &Subnet) -> Vec<Ranked> {
    match evidence.epochs() {
        Some(epochs) if validator.is_none() => {
            by_consensus(epochs, subnet.validators(), subnet.roster())
        }
        _ => by_verdicts(&evidence.verdicts_of(validator), subnet.roster()),
    }
}

/// Ranks each epoch's challenger by its consensus score. An epoch that missed quorum has none.
pub fn by_consensus(epochs: &[Epoch], validators: &[Validator], roster: &Roster) -> Vec<Ranked> {
    let mut entries = Vec::new();
    for epoch in epochs.iter().filter(|epoch| !epoch.missed_quorum()) {
        let Some(score) = epoch.row.consensus_score else {
            continue;
        };
        let scenarios = recount::scenario_scores(epoch, validators);
        let unaccounted = recount::unaccounted(score, &scenarios);
        if let Some(entry) = entry(&Verdict::all_of(epoch), score, scenarios, roster) {
            entries.push(Ranked {
                unaccounted,
                ..entry
            });
        }
    }
    numbered(entries)
}

/// Ranks each subject by the mean of the verdicts on it.
pub fn by_verdicts(verdicts: &[Verdict<'_>], roster: &Roster) -> Vec<Ranked> {
    let mut entries = Vec::new();
    for (_, own) in stats::group(verdicts.iter().map(|verdict| (verdict.subject(), *verdict))) {
        if let Some(score) = stats::mean(own.iter().filter_map(|verdict| verdict.score)) {
            entries.extend(entry(&own, score, scenario_means(&own), roster));
        }
    }
    numbered(entries)
}

/// `verdicts` are all on one subject.
fn entry(
    verdicts: &[Verdict<'_>],
    score: f64,
    scenarios: Vec<ScenarioScore>,
    roster: &Roster,
) -> Option<Ranked> {
    let Verdict {
        miner,
        pack_hash,
        epoch,
        ..
    } = *verdicts.first()?;
    let stated_uid = verdicts.iter().find_map(|verdict| verdict.uid);

    Some(Ranked {
        rank: 0,
        hotkey: miner.cloned(),
        uid: stated_uid.or_else(|| roster.uid(miner?)),
        pack_hash: pack_hash.cloned(),
        score,
        epoch: epoch.map(|epoch| epoch.id),
        took_seat: epoch.is_some_and(Epoch::took_seat),
        votes: verdicts
            .iter()
            .filter(|verdict| verdict.score.is_some())
            .count(),
        cost_usd: stats::mean(verdicts.iter().filter_map(|verdict| verdict.cost_usd)),
        scenarios,
        unaccounted: None,
    })
}

/// Of equal scores the earlier goes first, and then the cheaper: cost was the whole contest while
/// every score was 0 or 1.
fn numbered(mut entries: Vec<Ranked>) -> Vec<Ranked> {
    let cost = |entry: &Ranked| entry.cost_usd.unwrap_or(f64::INFINITY);
    entries.sort_by(|a, b| {
        b.score
            .total_cmp(&a.score)
            .then(a.epoch.cmp(&b.epoch))
            .then(cost(a).total_cmp(&cost(b)))
    });

    for (entry, rank) in entries.iter_mut().zip(1..) {
        entry.rank = rank;
    }
    entries
}

/// The best entry of each miner, best first.
pub fn best_of_each_miner(ranking: &[Ranked]) -> impl Iterator<Item = (&Hotkey, &Ranked)> {
    let mut seen = HashSet::new();
    let entries = ranking
        .iter()
        .filter_map(|entry| Some((entry.hotkey.as_ref()?, entry)));
    entries.filter(move |(hotkey, _)| seen.insert(*hotkey))
}
