//! Small statistics. Of no values there is no mean, so each gives `None`, never 0.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// Six places: more than any score has, and fewer than floating point's noise.
pub fn round(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| round(sum / f64::from(count)))
}

pub fn sum(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    values
        .into_iter()
        .reduce(|sum, value| sum + value)
        .map(round)
}

/// The share of `flags` that are true.
pub fn share(flags: impl IntoIterator<Item = bool>) -> Option<f64> {
    mean(flags.into_iter().map(f64::from))
}

pub fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| round(part as f64 / whole as f64))
}

pub fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values
}

/// Interpolates between the two nearest of the `sorted` values.
pub fn quantile(sorted: &[f64], fraction: f64) -> Option<f64> {
    let position = sorted.len().checked_sub(1)? as f64 * fraction;
    let below = sorted[position.floor() as usize];
    let above = sorted[position.ceil() as usize];
    Some(round(below + (above - below) * position.fract()))
}

pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    quantile(&sorted(values), 0.5)
}

/// The standard deviation of most of `values`, which a few wild ones do not change.
pub fn robust_deviation(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    /// Of a normal distribution's standard deviation to its median absolute one.
    const RATIO: f64 = 1.4826;

    let values = sorted(values);
    let middle = quantile(&values, 0.5)?;
    Some(RATIO * median(values.iter().map(|value| (value - middle).abs()))?)
}

/// Of the mean of `values`.
pub fn standard_error(values: &[f64]) -> Option<f64> {
    let mean = mean(values.iter().copied())?;
    let count = values.len() as f64;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (values.len() > 1).then(|| round((squares / (count - 1.0) / count).sqrt()))
}

/// For sorting by falling score, with unknown scores last.
pub fn falling(a: Option<f64>, b: Option<f64>) -> std::cmp::Ordering {
    b.unwrap_or(f64::NEG_INFINITY)
        .total_cmp(&a.unwrap_or(f64::NEG_INFINITY))
}

/// Groups in the order in which their keys first appear.
pub fn group<K: Hash + Eq + Clone, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut positions = HashMap::new();
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();

    for (key, value) in pairs {
        let position = *positions.entry(key.clone()).or_insert(groups.len());
        if position == groups.len() {
            groups.push((key, Vec::new()));
        }
        groups[position].1.push(value);
    }
    groups
}

/// Each value once, in the order in which it first appears.
pub fn distinct<T: Hash + Eq + Clone>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    values
        .into_iter()
        .filter(|value| seen.insert(value.clone()))
        .collect()
}

/// How often each key occurs, most often first.
pub fn tally<K: Hash + Ord + Clone>(keys: impl IntoIterator<Item = K>) -> Vec<(K, usize)> {
    let groups = group(keys.into_iter().map(|key| (key, ())));
    let mut counts: Vec<_> = groups
        .into_iter()
        .map(|(key, members)| (key, members.len()))
        .collect();
    counts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_interpolate() {
        assert_eq!(
            [0.0, 0.25, 0.5, 1.0].map(|q| quantile(&[1.0, 2.0, 3.0, 10.0], q).unwrap()),
            [1.0, 1.75, 2.5, 10.0]
        );
        assert_eq!((quantile(&[], 0.5), mean([])), (None, None));
    }
}
