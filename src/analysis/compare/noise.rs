//! How far one pack's score moves between runs, as the votes of recent epochs show it.

use std::collections::BTreeMap;

use super::sample::{Sample, Variance};
use crate::ids::Hotkey;
use crate::stats;

const LEAST_FREEDOM: f64 = 3.0;
/// One is exact where every validator votes in every epoch.
const ROUNDS_OF_FITTING: usize = 20;

/// The scores that validators gave one pack.
pub type Panel<'a> = Vec<(&'a Hotkey, f64)>;

pub struct Noise {
    /// Between runs on one machine.
    pub of_run: Option<Variance>,
    /// Between validators, whose leanings add to it.
    pub of_vote: Option<Variance>,
    /// How many votes usually make a consensus.
    pub votes_per_epoch: Option<f64>,
    /// How much more than its peers each validator gives.
    leanings: BTreeMap<Hotkey, f64>,
}

impl Noise {
    pub fn of(panels: &[Panel<'_>]) -> Self {
        let sizes = panels.iter().map(Vec::len).filter(|size| *size > 0);
        let telling: Vec<_> = panels.iter().filter(|panel| panel.len() > 1).collect();
        let mut noise = Self {
            of_run: None,
            of_vote: None,
            votes_per_epoch: stats::median(sizes.map(|size| size as f64)),
            leanings: BTreeMap::new(),
        };

        noise.of_vote = noise.unexplained(&telling);
        for _ in 0..ROUNDS_OF_FITTING {
            noise.leanings = noise.refitted(&telling);
        }
        noise.of_run = noise.unexplained(&telling).or(noise.of_vote);
        noise
    }

    pub fn leaning(&self, validator: &Hotkey) -> f64 {
        self.leanings.get(validator).copied().unwrap_or(0.0)
    }

    fn without_leanings(&self, panel: &Panel<'_>) -> Sample {
        let plain = |(validator, score): &(&Hotkey, f64)| score - self.leaning(validator);
        Sample::of(&panel.iter().map(plain).collect::<Vec<_>>())
    }

    /// A step towards the least-squares fit of each score as its pack's part and its validator's.
    fn refitted(&self, panels: &[&Panel<'_>]) -> BTreeMap<Hotkey, f64> {
        let mut distances = Vec::new();
        for panel in panels {
            let of_pack = self.without_leanings(panel).mean;
            distances.extend(panel.iter().map(|(by, score)| (*by, score - of_pack)));
        }

        let leaning = |(by, own): (&Hotkey, Vec<f64>)| (by.clone(), Sample::of(&own).mean);
        stats::group(distances).into_iter().map(leaning).collect()
    }

    fn unexplained(&self, panels: &[&Panel<'_>]) -> Option<Variance> {
        let mut squares = 0.0;
        let mut freedom = -(self.leanings.len().saturating_sub(1) as f64);
        for panel in panels {
            let sample = self.without_leanings(panel);
            squares += sample.squares;
            freedom += sample.count - 1.0;
        }
        Variance::new(squares, freedom).filter(|_| freedom >= LEAST_FREEDOM)
    }
}
