//! The statistics against a seeded subnet in which the truth is known.
//!
//! A score is its pack's worth, its validator's leaning, and normal noise of one point.

use std::f64::consts::TAU;

use super::chance;
use super::difference::{self, Better, Estimate};
use super::noise::{Noise, Panel};
use super::sample::{Sample, Variance};
use crate::ids::Hotkey;
use crate::rules::consensus::{self, CastVote};

const CASES: usize = 4000;
const CASES_FOR_EACH_HISTORY: usize = 100;
const EPOCHS_OF_HISTORY: usize = 24;
const VALIDATORS: usize = 8;
const WORTH: f64 = 15.0;

struct MadeUpSubnet {
    state: u64,
    leanings: Vec<f64>,
    hotkeys: Vec<Hotkey>,
}

impl MadeUpSubnet {
    fn new() -> Self {
        Self {
            state: 11,
            leanings: vec![1.5, -1.5, 0.0, 0.5, -0.5, 1.0, -1.0, 0.0],
            hotkeys: (0..VALIDATORS)
                .map(|n| Hotkey::new(n.to_string()))
                .collect(),
        }
    }

    /// SplitMix64, from 0 to 1.
    fn uniform(&mut self) -> f64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * (1.0 - self.uniform()).ln()).sqrt() * (TAU * self.uniform()).cos()
    }

    fn runs(&mut self, worth: f64, count: usize) -> Vec<f64> {
        (0..count).map(|_| worth + self.normal()).collect()
    }

    /// Of the first `count` validators.
    fn votes(&mut self, worth: f64, count: usize) -> Vec<f64> {
        let runs = self.runs(worth, count).into_iter();
        runs.zip(&self.leanings).map(|(run, by)| run + by).collect()
    }

    fn history(&mut self, validators: usize) -> Noise {
        let mut epochs = Vec::new();
        for _ in 0..EPOCHS_OF_HISTORY {
            let worth = WORTH + 3.0 * self.normal();
            epochs.push(self.votes(worth, validators));
        }

        let panel = |votes: Vec<f64>| self.hotkeys.iter().zip(votes).collect();
        Noise::of(&epochs.into_iter().map(panel).collect::<Vec<Panel<'_>>>())
    }
}

fn consensus_of(scores: &[f64]) -> f64 {
    let vote = |score: &f64| CastVote {
        score: *score,
        qualified: true,
        is_counted: true,
    };
    let votes: Vec<_> = scores.iter().map(vote).collect();
    consensus::aggregate(&votes, None).score.unwrap()
}

/// The share of cases that end in each of `verdicts`.
fn rate(
    verdicts: &[Better],
    case: impl Fn(&mut MadeUpSubnet, Option<Variance>) -> Estimate,
) -> f64 {
    let mut subnet = MadeUpSubnet::new();
    let mut count = 0;
    for _ in 0..CASES / CASES_FOR_EACH_HISTORY {
        let usual = subnet.history(5).of_run;
        for _ in 0..CASES_FOR_EACH_HISTORY {
            count += usize::from(verdicts.contains(&case(&mut subnet, usual).verdict()));
        }
    }
    count as f64 / CASES as f64
}

fn paired_rate(verdicts: &[Better], gain: f64, trials: usize) -> f64 {
    rate(verdicts, |subnet, usual| {
        let [a, b] = [WORTH, WORTH + gain].map(|worth| subnet.votes(worth, trials));
        difference::paired(&a, &b, usual)
    })
}

fn unpaired_rate(verdicts: &[Better], gain: f64, trials: [usize; 2]) -> f64 {
    rate(verdicts, |subnet, usual| {
        let a = subnet.runs(WORTH, trials[0]);
        let b = subnet.runs(WORTH + gain, trials[1]);
        difference::unpaired(&a, &b, usual)
    })
}

const DIFFERENT: &[Better] = &[Better::A, Better::B];

#[test]
fn equal_packs_are_seldom_called_different() {
    for trials in [1, 2, 3, 8] {
        let rate = paired_rate(DIFFERENT, 0.0, trials);
        assert!(rate <= 0.07, "{trials} pairs: {rate}");
    }
    for trials in [
        [1, 1],
        [2, 2],
        [3, 3],
        [8, 8],
        [1, 2],
        [1, 8],
        [2, 8],
        [3, 8],
    ] {
        let rate = unpaired_rate(DIFFERENT, 0.0, trials);
        assert!(rate <= 0.07, "{trials:?} trials: {rate}");
    }
}

/// A pack that passes or fails whole scenarios often gets the very same score twice.
#[test]
fn nor_are_they_where_scores_are_whole_numbers() {
    for (trials, method) in [2, 3, 8].into_iter().flat_map(|trials| {
        [difference::paired, difference::unpaired].map(|method| (trials, method))
    }) {
        let rate = rate(DIFFERENT, |subnet, usual| {
            let mut whole = || Vec::from_iter(subnet.runs(WORTH, trials).iter().map(|s| s.round()));
            method(&whole(), &whole(), usual)
        });
        assert!(rate <= 0.07, "{trials} trials: {rate}");
    }
}

#[test]
fn a_gain_of_two_deviations_is_found_with_eight_trials() {
    let paired = paired_rate(&[Better::B], 2.0, 8);
    let unpaired = unpaired_rate(&[Better::B], 2.0, [8, 8]);
    assert!(paired >= 0.9 && unpaired >= 0.9, "{paired}, {unpaired}");
}

/// Of each fifth of the range of chances: the mean chance given, less the share that won.
fn errors_of_calibration(
    validators: usize,
    forecast: impl Fn(&mut MadeUpSubnet, f64, &Noise) -> Option<f64>,
) -> Vec<f64> {
    let mut subnet = MadeUpSubnet::new();
    let mut errors = vec![Vec::new(); 5];
    for _ in 0..CASES / CASES_FOR_EACH_HISTORY {
        let noise = subnet.history(validators);
        for _ in 0..CASES_FOR_EACH_HISTORY {
            let worth = WORTH + 6.0 * (subnet.uniform() - 0.5);
            let chance = forecast(&mut subnet, worth, &noise).unwrap();
            let has_won = consensus_of(&subnet.votes(worth, validators)) > WORTH;
            errors[((chance * 5.0) as usize).min(4)].push(chance - f64::from(has_won));
        }
    }

    assert!(errors.iter().all(|fifth| fifth.len() > 100));
    errors.iter().map(|fifth| Sample::of(fifth).mean).collect()
}

#[track_caller]
fn assert_calibrated(case: &str, errors: &[f64]) {
    assert!(errors.iter().all(|e| e.abs() <= 0.1), "{case}: {errors:?}");
}

#[test]
fn the_chance_of_local_runs_is_calibrated() {
    for trials in [1, 2, 3, 8] {
        let errors = errors_of_calibration(5, |subnet, worth, noise| {
            let runs = subnet.runs(worth, trials);
            chance::of_clearing(WORTH, Sample::of(&runs).mean, &runs, noise)
        });
        assert_calibrated(&format!("{trials} runs"), &errors);
    }
}

#[test]
fn the_chance_of_votes_is_calibrated() {
    for validators in [2, 3, 8] {
        let errors = errors_of_calibration(validators, |subnet, worth, noise| {
            let votes = subnet.votes(worth, validators);
            let voters = subnet.hotkeys.iter().zip(&votes);
            let plain: Vec<_> = voters.map(|(by, vote)| vote - noise.leaning(by)).collect();
            chance::of_clearing(WORTH, consensus_of(&votes), &plain, noise)
        });
        assert_calibrated(&format!("{validators} votes"), &errors);
    }
}
