//! How the ranked packs' scores are spread.

use schemars::JsonSchema;
use serde::Serialize;

use super::ranking::Ranked;
use crate::stats;

const BINS_WANTED: f64 = 10.0;
const NARROWEST_BIN: f64 = 0.01;

/// How the ranked packs' scores are spread.
#[derive(Serialize, JsonSchema)]
pub struct Distribution {
    /// The number of ranked packs, including those that the leaderboard is too short to show.
    pub count: usize,
    /// The percentiles of their scores, in points.
    pub percentiles: Percentiles,
    /// Their scores in bins of equal width, lowest first. Empty if no pack is ranked.
    pub histogram: Vec<Bin>,
}

/// The percentiles of the ranked packs' scores, interpolated between the nearest two.
#[derive(Serialize, JsonSchema)]
pub struct Percentiles {
    /// The 10th percentile of the scores, in points. Null if no pack is ranked.
    pub p10: Option<f64>,
    /// The 25th percentile of the scores, in points. Null if no pack is ranked.
    pub p25: Option<f64>,
    /// The median of the scores, in points. Null if no pack is ranked.
    pub p50: Option<f64>,
    /// The 75th percentile of the scores, in points. Null if no pack is ranked.
    pub p75: Option<f64>,
    /// The 90th percentile of the scores, in points. Null if no pack is ranked.
    pub p90: Option<f64>,
    /// The 99th percentile of the scores, in points. Null if no pack is ranked.
    pub p99: Option<f64>,
}

/// One bar of the histogram of scores.
#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct Bin {
    /// The bin's lower edge, in points. A score equal to it is in the bin.
    pub from: f64,
    /// The bin's upper edge, in points. A score equal to it is in the next bin.
    pub to: f64,
    /// The number of packs whose score is in the bin.
    pub count: usize,
}

pub fn distribution(ranking: &[Ranked]) -> Distribution {
    let scores = stats::sorted(ranking.iter().map(|entry| entry.score));
    let at = |fraction| stats::quantile(&scores, fraction);

    Distribution {
        count: scores.len(),
        percentiles: Percentiles {
            p10: at(0.1),
            p25: at(0.25),
            p50: at(0.5),
            p75: at(0.75),
            p90: at(0.9),
            p99: at(0.99),
        },
        histogram: histogram(&scores),
    }
}

/// About ten bins of a round width, over just the range of the scores.
fn histogram(sorted: &[f64]) -> Vec<Bin> {
    let (Some(&lowest), Some(&highest)) = (sorted.first(), sorted.last()) else {
        return Vec::new();
    };
    let width = round_width(((highest - lowest) / BINS_WANTED).max(NARROWEST_BIN));
    let bin_of = |score: f64| stats::round(score / width).floor() as i64;

    let bins = (bin_of(lowest)..=bin_of(highest)).map(|bin| Bin {
        from: stats::round(bin as f64 * width),
        to: stats::round((bin as f64 + 1.0) * width),
        count: sorted.iter().filter(|score| bin_of(**score) == bin).count(),
    });
    bins.collect()
}

/// The least of 1, 2 or 5 times a power of ten that is no less than `width`.
fn round_width(width: f64) -> f64 {
    let power = 10_f64.powf(width.log10().floor());
    let mut candidates = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    candidates
        .find(|round| *round >= width)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_histogram_holds_every_score_in_a_few_bins(
            raw in prop::collection::vec(0u32..1_000_000, 1..50),
        ) {
            let scores = stats::sorted(raw.into_iter().map(|raw| f64::from(raw) / 10_000.0));
            let bins = histogram(&scores);
            prop_assert!(bins.len() <= 11 && bins[0].count > 0 && bins[bins.len() - 1].count > 0);
            for bin in bins {
                let held = scores.iter().filter(|score| (bin.from..bin.to).contains(*score));
                prop_assert_eq!(bin.count, held.count());
            }
        }
    }
}
