//! Totals over verdicts, which either era's data can give.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::Ranked;
use crate::ids::{Hotkey, PackHash};
use crate::stats;
use crate::subnet::validators::ScenarioResult;

#[derive(Serialize, JsonSchema)]
pub struct Summary {
    pub evaluated: usize,
    pub qualified: usize,
    pub rejected: usize,
    /// Of the verdicts that say either way.
    pub qualification_rate: Option<f64>,
    pub score: Spread,
    pub cost_usd: Spread,
}

#[derive(Serialize, JsonSchema)]
pub struct Spread {
    pub min: Option<f64>,
    pub mean: Option<f64>,
    pub median: Option<f64>,
    pub max: Option<f64>,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let values = stats::sorted(values);
        Self {
            min: stats::quantile(&values, 0.0),
            mean: stats::mean(values.iter().copied()),
            median: stats::quantile(&values, 0.5),
            max: stats::quantile(&values, 1.0),
        }
    }
}

pub fn summary(verdicts: &[Verdict<'_>]) -> Summary {
    let qualified = verdicts
        .iter()
        .filter(|verdict| verdict.qualified == Some(true))
        .count();
    let rejected = verdicts
        .iter()
        .filter(|verdict| verdict.rejection.is_some())
        .count();
    let undecided = verdicts
        .iter()
        .filter(|verdict| verdict.qualified.is_none())
        .count();
    // Were only the rejections known, the rate would be 0 whatever became of the rest.
    let is_rate_known = undecided == 0 || undecided + rejected < verdicts.len();

    Summary {
        evaluated: verdicts.len(),
        qualified,
        rejected,
        qualification_rate: stats::ratio(qualified, verdicts.len() - undecided)
            .filter(|_| is_rate_known),
        score: Spread::of(verdicts.iter().filter_map(|verdict| verdict.score)),
        cost_usd: Spread::of(verdicts.iter().filter_map(|verdict| verdict.cost_usd)),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Rejection {
    pub reason: String,
    pub count: usize,
}

pub fn rejections(verdicts: &[Verdict<'_>]) -> Vec<Rejection> {
    let reasons = stats::tally(verdicts.iter().filter_map(|verdict| verdict.rejection));
    reasons
        .into_iter()
        .map(|(reason, count)| Rejection {
            reason: reason.to_owned(),
            count,
        })
        .collect()
}

#[derive(Serialize, JsonSchema)]
pub struct Scenario {
    pub name: String,
    /// The share of results marked qualified, which under v6 is any score above 0.
    pub pass_rate: Option<f64>,
    /// The share of results with full marks.
    pub solve_rate: Option<f64>,
    pub mean_score: Option<f64>,
    pub results: usize,
    pub best: Option<BestPack>,
}

#[derive(Serialize, JsonSchema)]
pub struct BestPack {
    pub hotkey: Option<Hotkey>,
    pub uid: Option<u16>,
    pub pack_hash: Option<PackHash>,
    pub score: f64,
}

/// Hardest first.
pub fn scenarios(verdicts: &[Verdict<'_>], ranking: &[Ranked]) -> Vec<Scenario> {
    let mut best_packs = best_packs(ranking);
    let results = verdicts.iter().flat_map(|verdict| verdict.scenarios);

    let mut scenarios = Vec::new();
    for (name, results) in stats::group(results.map(|(name, result)| (name, result))) {
        let scores: Vec<f64> = results.iter().filter_map(|result| result.score).collect();
        scenarios.push(Scenario {
            name: name.clone(),
            pass_rate: stats::share(results.iter().copied().filter_map(has_passed)),
            solve_rate: stats::share(scores.iter().map(|score| *score >= 1.0)),
            mean_score: stats::mean(scores),
            results: results.len(),
            best: best_packs.remove(name.as_str()),
        });
    }

    scenarios.sort_by(|a, b| stats::falling(b.mean_score, a.mean_score));
    scenarios
}

fn has_passed(result: &ScenarioResult) -> Option<bool> {
    result.qualified.or(result.score.map(|score| score > 0.0))
}

/// By scenario. Of packs that tie, the higher ranked.
fn best_packs(ranking: &[Ranked]) -> HashMap<&str, BestPack> {
    let mut best: HashMap<&str, BestPack> = HashMap::new();
    for entry in ranking {
        for scenario in &entry.scenarios {
            if best
                .get(scenario.name.as_str())
                .is_some_and(|pack| pack.score >= scenario.score)
            {
                continue;
            }
            let pack = BestPack {
                hotkey: entry.hotkey.clone(),
                uid: entry.uid,
                pack_hash: entry.pack_hash.clone(),
                score: scenario.score,
            };
            best.insert(&scenario.name, pack);
        }
    }
    best
}
