//! Packs in order of score.

use serde::Serialize;

use super::evidence::Verdict;
use crate::api::epochs::{Epoch, Outcome};
use crate::api::miners::Roster;
use crate::stats;

#[derive(Clone, Serialize)]
pub struct Ranked {
    pub rank: usize,
    pub hotkey: String,
    pub uid: Option<u16>,
    pub pack_hash: Option<String>,
    pub score: f64,
    pub epoch: Option<u64>,
    pub took_seat: bool,
    /// How many verdicts gave it a score.
    pub votes: usize,
    pub cost_usd: Option<f64>,
    pub scenarios: Vec<ScenarioScore>,
}

#[derive(Clone, Serialize)]
pub struct ScenarioScore {
    pub name: String,
    pub score: f64,
}

pub fn scenario_means(verdicts: &[Verdict<'_>]) -> Vec<ScenarioScore> {
    let results = verdicts.iter().flat_map(|verdict| verdict.scenarios);
    let scores = stats::group(results.filter_map(|(name, result)| Some((name, result.score?))));
    scores
        .into_iter()
        .filter_map(|(name, scores)| {
            Some(ScenarioScore {
                name: name.clone(),
                score: stats::mean(scores)?,
            })
        })
        .collect()
}

pub fn score_in(scenarios: &[ScenarioScore], name: &str) -> Option<f64> {
    scenarios
        .iter()
        .find(|scenario| scenario.name == name)
        .map(|scenario| scenario.score)
}

/// Ranks each epoch's challenger by its consensus score. An epoch that missed quorum has none.
pub fn by_consensus(epochs: &[Epoch], roster: &Roster) -> Vec<Ranked> {
    number(
        epochs
            .iter()
            .filter(|epoch| epoch.epoch.outcome() != Outcome::NoQuorum)
            .filter_map(|epoch| {
                let (row, verdicts) = (&epoch.epoch, Verdict::all_of(epoch));
                let pack_hash = row.challenger_pack_hash.as_deref();
                Some(entry(
                    &row.challenger_hotkey,
                    pack_hash,
                    row.consensus_score?,
                    Some(epoch),
                    &verdicts,
                    roster,
                ))
            }),
    )
}

/// Ranks each subject by the mean of the verdicts on it.
pub fn by_verdicts(verdicts: &[Verdict<'_>], roster: &Roster) -> Vec<Ranked> {
    let subjects = stats::group(verdicts.iter().map(|verdict| (verdict.subject(), *verdict)));
    number(subjects.iter().filter_map(|(_, verdicts)| {
        let (first, score) = (
            verdicts.first()?,
            stats::mean(verdicts.iter().filter_map(|verdict| verdict.score))?,
        );
        Some(entry(
            first.miner,
            first.pack_hash,
            score,
            first.epoch,
            verdicts,
            roster,
        ))
    }))
}

fn entry(
    hotkey: &str,
    pack_hash: Option<&str>,
    score: f64,
    epoch: Option<&Epoch>,
    verdicts: &[Verdict<'_>],
    roster: &Roster,
) -> Ranked {
    Ranked {
        rank: 0,
        hotkey: hotkey.to_owned(),
        uid: verdicts
            .iter()
            .find_map(|verdict| verdict.uid)
            .or_else(|| roster.uid(hotkey)),
        pack_hash: pack_hash.map(str::to_owned),
        score,
        epoch: epoch.map(Epoch::id),
        took_seat: epoch.is_some_and(|epoch| epoch.epoch.outcome() == Outcome::Taken),
        votes: verdicts
            .iter()
            .filter(|verdict| verdict.score.is_some())
            .count(),
        cost_usd: stats::mean(verdicts.iter().filter_map(|verdict| verdict.cost_usd)),
        scenarios: scenario_means(verdicts),
    }
}

/// Of equal scores the cheaper goes first: that was the whole contest while every score was 0 or 1.
fn number(entries: impl Iterator<Item = Ranked>) -> Vec<Ranked> {
    let mut entries: Vec<_> = entries.collect();
    let cost = |entry: &Ranked| entry.cost_usd.unwrap_or(f64::INFINITY);
    entries.sort_by(|a, b| {
        b.score
            .total_cmp(&a.score)
            .then(a.epoch.cmp(&b.epoch))
            .then(cost(a).total_cmp(&cost(b)))
    });
    entries
        .into_iter()
        .zip(1..)
        .map(|(entry, rank)| Ranked { rank, ..entry })
        .collect()
}

/// The best entry of each miner, best first.
pub fn best_of_each_miner(ranking: &[Ranked]) -> impl Iterator<Item = &Ranked> {
    let mut seen = std::collections::HashSet::new();
    ranking
        .iter()
        .filter(move |entry| !entry.hotkey.is_empty() && seen.insert(&entry.hotkey))
}
