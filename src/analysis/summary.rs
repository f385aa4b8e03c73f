//! Totals over verdicts, which either era's data can give.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::Ranked;
use crate::ids::{Hotkey, PackHash};
use crate::stats;
use crate::subnet::validators::ScenarioResult;

/// Totals over the votes analysed.
#[derive(Serialize, JsonSchema)]
pub struct Summary {
    /// The number of votes, rejections included. A pack counts once for each validator.
    pub evaluated: usize,
    /// The number of votes that are qualified.
    pub qualified: usize,
    /// The number of votes that are rejections.
    pub rejected: usize,
    /// The share of votes that are qualified, from 0 to 1, of those that say either way.
    pub qualification_rate: Option<f64>,
    /// The range and the middle of the votes' scores, in points, without rejections.
    pub score: Spread,
    /// The range and the middle of what one vote cost in model calls, in US dollars.
    pub cost_usd: Spread,
}

/// The range and the middle of some values.
#[derive(Serialize, JsonSchema)]
pub struct Spread {
    /// The lowest value, in the unit of the enclosing key. Null if there are no values.
    pub min: Option<f64>,
    /// The mean, in the unit of the enclosing key. Null if there are no values.
    pub mean: Option<f64>,
    /// The median, in the unit of the enclosing key. Null if there are no values.
    pub median: Option<f64>,
    /// The highest value, in the unit of the enclosing key. Null if there are no values.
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

/// One reason for which validators rejected packs.
#[derive(Serialize, JsonSchema)]
pub struct Rejection {
    /// The reason that the validators gave, or `no reason given`.
    pub reason: String,
    /// The number of votes that were rejections for this reason.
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

/// How packs did in one scenario. A result is one validator's run of one pack in it.
#[derive(Serialize, JsonSchema)]
pub struct Scenario {
    /// The scenario's name.
    pub name: String,
    /// The share of its results that are qualified, from 0 to 1.
    /// Under v6 that is any score above 0.
    pub pass_rate: Option<f64>,
    /// The share of its results with full marks, from 0 to 1.
    pub solve_rate: Option<f64>,
    /// The mean score of its results, in points from 0 to 1.
    pub mean_score: Option<f64>,
    /// The number of its results: one for each vote that ran the scenario.
    pub results: usize,
    /// The ranked pack that scored highest in it; of equals, the higher ranked.
    /// Null if none ran it.
    pub best: Option<BestPack>,
}

/// The pack that scored highest in a scenario.
#[derive(Serialize, JsonSchema)]
pub struct BestPack {
    /// The hotkey of the pack's miner.
    pub hotkey: Option<Hotkey>,
    /// The miner's UID. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// The pack's hash.
    pub pack_hash: Option<PackHash>,
    /// The pack's score in this scenario, in points from 0 to 1.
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
