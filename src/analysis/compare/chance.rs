//! The chance that a pack's next consensus score clears the bar.

use super::noise::Noise;
use super::sample::{Sample, Variance, t_probability_below};

/// The usual noise counts for as much as this many of a pack's own trials. Packs differ in how
/// steady they are, but a few trials say little about that.
const WEIGHT_OF_USUAL: f64 = 4.0;

/// `expected` is the best guess at the pack's score, and `trials` are what it rests on. Two things
/// are uncertain: how good the pack is, and how the validators' runs will fall.
pub fn of_clearing(bar: f64, expected: f64, trials: &[f64], noise: &Noise) -> Option<f64> {
    let sample = Sample::of(trials);
    let of_trial = match noise.of_run {
        Some(usual) => Variance::new(
            sample.squares + WEIGHT_OF_USUAL * usual.value,
            sample.count - 1.0 + WEIGHT_OF_USUAL,
        ),
        None => sample.variance(),
    }?;

    // Trials that happen to agree do not make the validators any steadier.
    let usual = noise.of_run.map_or(0.0, |usual| usual.value);
    let of_consensus = of_trial.value.max(usual) / noise.votes_per_epoch?;

    let deviation = (of_trial.value / sample.count + of_consensus).sqrt();
    let lead = (expected - bar) / deviation;
    Some(t_probability_below(lead, of_trial.freedom))
}
