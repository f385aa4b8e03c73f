//! The sections of the report that either era's data can fill.

use std::collections::HashMap;

use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::Ranked;
use crate::stats;

#[derive(Default, Serialize)]
pub struct Summary {
    pub evaluated: usize,
    pub qualified: usize,
    pub rejected: usize,
    pub qualification_rate: Option<f64>,
    pub score: Spread,
    pub cost_usd: Spread,
}

#[derive(Default, Serialize)]
pub struct Spread {
    pub min: Option<f64>,
    pub mean: Option<f64>,
    pub median: Option<f64>,
    pub max: Option<f64>,
}

impl Spread {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let values = stats::sorted(values);
        let [min, median, max] = [0.0, 0.5, 1.0].map(|fraction| stats::quantile(&values, fraction));
        Self {
            min,
            mean: stats::mean(values),
            median,
            max,
        }
    }
}

pub fn summary(verdicts: &[Verdict<'_>]) -> Summary {
    let qualified = verdicts.iter().filter(|verdict| verdict.qualified).count();
    Summary {
        evaluated: verdicts.len(),
        qualified,
        rejected: verdicts
            .iter()
            .filter(|verdict| verdict.rejection.is_some())
            .count(),
        qualification_rate: stats::ratio(qualified, verdicts.len()),
        score: Spread::of(verdicts.iter().filter_map(|verdict| verdict.score)),
        cost_usd: Spread::of(verdicts.iter().filter_map(|verdict| verdict.cost_usd)),
    }
}

#[derive(Serialize)]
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

#[derive(Serialize)]
pub struct Scenario {
    pub name: String,
    /// The share of results that the validator marked qualified, which under v6 is any score above 0.
    pub pass_rate: Option<f64>,
    /// The share of results with full marks.
    pub solve_rate: Option<f64>,
    pub mean_score: Option<f64>,
    pub results: usize,
    pub best: Option<Best>,
}

#[derive(Serialize)]
pub struct Best {
    pub hotkey: String,
    pub uid: Option<u16>,
    pub pack_hash: Option<String>,
    pub score: f64,
}

/// Hardest first.
pub fn scenarios(verdicts: &[Verdict<'_>], ranking: &[Ranked]) -> Vec<Scenario> {
    let mut leaders: HashMap<&str, (&Ranked, f64)> = HashMap::new();
    for (entry, scenario) in ranking
        .iter()
        .flat_map(|entry| entry.scenarios.iter().map(move |s| (entry, s)))
    {
        let leader = leaders
            .entry(&scenario.name)
            .or_insert((entry, scenario.score));
        if scenario.score > leader.1 {
            *leader = (entry, scenario.score);
        }
    }
    let results = verdicts
        .iter()
        .flat_map(|verdict| verdict.scenarios)
        .map(|(name, result)| (name, result));
    let describe = |(name, results): (&String, Vec<&crate::api::validators::ScenarioResult>)| {
        let scores: Vec<f64> = results.iter().filter_map(|result| result.score).collect();
        let passes: Vec<bool> = results
            .iter()
            .filter_map(|r| r.qualified.or(r.score.map(|score| score > 0.0)))
            .collect();
        Scenario {
            name: name.clone(),
            pass_rate: stats::ratio(
                passes.iter().filter(|passed| **passed).count(),
                passes.len(),
            ),
            solve_rate: stats::ratio(
                scores.iter().filter(|score| **score >= 1.0).count(),
                scores.len(),
            ),
            results: results.len(),
            mean_score: stats::mean(scores),
            best: leaders.get(name.as_str()).map(|&(entry, score)| Best {
                hotkey: entry.hotkey.clone(),
                uid: entry.uid,
                pack_hash: entry.pack_hash.clone(),
                score,
            }),
        }
    };
    let mut scenarios: Vec<_> = stats::group(results).into_iter().map(describe).collect();
    scenarios.sort_by(|a, b| stats::falling(b.mean_score, a.mean_score));
    scenarios
}

/// How the ranked packs' scores are spread.
#[derive(Default, Serialize)]
pub struct Distribution {
    pub count: usize,
    pub percentiles: Percentiles,
    pub histogram: Vec<Bin>,
}

#[derive(Default, Serialize)]
pub struct Percentiles {
    pub p10: Option<f64>,
    pub p25: Option<f64>,
    pub p50: Option<f64>,
    pub p75: Option<f64>,
    pub p90: Option<f64>,
    pub p99: Option<f64>,
}

/// Holds scores from `from` up to but not including `to`.
#[derive(Debug, PartialEq, Serialize)]
pub struct Bin {
    pub from: f64,
    pub to: f64,
    pub count: usize,
}

pub fn distribution(ranking: &[Ranked]) -> Distribution {
    let scores = stats::sorted(ranking.iter().map(|entry| entry.score));
    let [p10, p25, p50, p75, p90, p99] =
        [0.1, 0.25, 0.5, 0.75, 0.9, 0.99].map(|q| stats::quantile(&scores, q));
    Distribution {
        count: scores.len(),
        percentiles: Percentiles {
            p10,
            p25,
            p50,
            p75,
            p90,
            p99,
        },
        histogram: histogram(&scores),
    }
}

/// About ten bins of a round width, over just the range of the scores.
fn histogram(sorted: &[f64]) -> Vec<Bin> {
    let (Some(&lowest), Some(&highest)) = (sorted.first(), sorted.last()) else {
        return Vec::new();
    };
    let rough = ((highest - lowest) / 10.0).max(0.01);
    let power = 10_f64.powf(rough.log10().floor());
    let width = [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|width| *width >= rough)
        .unwrap_or(10.0 * power);
    let index = |score: f64| stats::round(score / width).floor() as i64;
    let bins = (index(lowest)..=index(highest)).map(|bin| Bin {
        from: stats::round(bin as f64 * width),
        to: stats::round((bin as f64 + 1.0) * width),
        count: sorted.iter().filter(|score| index(**score) == bin).count(),
    });
    bins.collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_histogram_holds_every_score_in_a_few_bins(raw in prop::collection::vec(0u32..1_000_000, 1..50)) {
            let scores = stats::sorted(raw.into_iter().map(|raw| f64::from(raw) / 10_000.0));
            let bins = histogram(&scores);
            prop_assert!(bins.len() <= 11 && bins[0].count > 0 && bins[bins.len() - 1].count > 0);
            for bin in bins {
                prop_assert_eq!(bin.count, scores.iter().filter(|score| (bin.from..bin.to).contains(*score)).count());
            }
        }
    }
}
