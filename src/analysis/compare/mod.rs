//! Whether one pack is better than another, or only luckier. `docs/comparing.md` has the method.

mod chance;
mod difference;
mod noise;
mod sample;
#[cfg(test)]
mod simulation;
pub mod trials;

pub use difference::Better;
use schemars::JsonSchema;
use serde::Serialize;

use self::noise::{Noise, Panel};
use self::sample::Sample;
use self::trials::{Scenarios, Trial, Trials, UnusedTrial, Witness};
use super::seat::are_different;
use crate::ids::{Hotkey, PackHash};
use crate::stats;

/// What a pack that was submitted now would meet.
pub struct Today {
    pub bar: Option<f64>,
    pub spec: Option<u64>,
    pub ceiling: Option<f64>,
    pub is_closed: bool,
    /// The trials of each recent epoch, oldest first.
    pub recent: Vec<Trials>,
}

#[derive(Serialize, JsonSchema)]
pub struct Comparison {
    pub a: ComparedPack,
    pub b: ComparedPack,
    pub difference: Interval,
    pub verdict: Better,
    /// More of each side. It is 0 once there is a verdict, and `None` if no number would do.
    pub trials_needed: Option<u64>,
    /// Whether each validator's two votes were set against each other.
    pub paired: bool,
    /// The standard deviation of a trial, where it had to come from recent epochs.
    pub borrowed_noise: Option<f64>,
    pub bar: Option<f64>,
    /// Those that both sides ran, largest difference first. Their differences add up to the whole.
    pub scenarios: Vec<ScenarioGain>,
}

/// B less A, at 95%.
#[derive(Serialize, JsonSchema)]
pub struct Interval {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct ComparedPack {
    /// What the user knows it by.
    pub name: String,
    pub pack_hash: Option<PackHash>,
    pub spec: Option<u64>,
    /// `None` for local runs.
    pub epoch: Option<u64>,
    pub trials: usize,
    /// On the shared scenarios, as are the `deviation` and the `scores`.
    pub mean: f64,
    pub deviation: Option<f64>,
    pub consensus_score: Option<f64>,
    /// The mean of a trial.
    pub cost_usd: Option<f64>,
    pub chance_to_win: Option<f64>,
    pub why_no_chance: Option<String>,
    pub scores: Vec<TrialScore>,
    pub left_out: Vec<UnusedTrial>,
    /// Those that the other side did not run.
    pub unshared_scenarios: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct TrialScore {
    #[serde(flatten)]
    pub witness: Witness,
    pub score: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct ScenarioGain {
    pub name: String,
    pub a: f64,
    pub b: f64,
    pub difference: f64,
}

/// `None` unless both sides have a trial, and a scenario in common.
pub fn compare(names: [String; 2], sides: [Trials; 2], today: &Today) -> Option<Comparison> {
    let [mut a, mut b] = sides;
    let shared = &a.scenarios & &b.scenarios;
    if shared.is_empty() {
        return None;
    }

    // A chance rests on all of a side's trials, with or without a partner.
    let [chance_of_a, chance_of_b] = [&a, &b].map(|side| today.chance_of(side));
    let paired = pair(&mut a, &mut b);

    let noise = today.noise_on(&shared);
    let is_on_same_machines = paired || (a.is_local() && b.is_local());
    let usual = if is_on_same_machines {
        noise.of_run
    } else {
        noise.of_vote
    };
    let method = if paired {
        difference::paired
    } else {
        difference::unpaired
    };
    let estimate = method(&a.scores_on(&shared), &b.scores_on(&shared), usual);

    let end = |sign: f64| Some(stats::round(estimate.mean + sign * estimate.margin?));
    let borrowed = usual.filter(|_| estimate.is_borrowed);
    let [name_of_a, name_of_b] = names;
    Some(Comparison {
        difference: Interval {
            mean: stats::round(estimate.mean),
            low: end(-1.0),
            high: end(1.0),
        },
        verdict: estimate.verdict(),
        trials_needed: estimate.trials_needed(),
        paired,
        borrowed_noise: borrowed.map(|variance| stats::round(variance.value.sqrt())),
        bar: today.bar,
        scenarios: scenario_gains(&a, &b, &shared),
        a: ComparedPack::new(name_of_a, a, &shared, chance_of_a),
        b: ComparedPack::new(name_of_b, b, &shared, chance_of_b),
    })
}

/// Where most of each side's validators voted on both, keeps only their votes, in one order. That
/// takes each validator's leaning out of the difference.
fn pair(a: &mut Trials, b: &mut Trials) -> bool {
    let voters = |side: &Trials| -> Vec<Hotkey> {
        let trials = side.used.iter();
        trials.filter_map(Trial::validator).cloned().collect()
    };
    let of_b = voters(b);
    let mut common = voters(a);
    common.retain(|validator| of_b.contains(validator));
    if common.len() * 2 <= a.used.len().max(b.used.len()) {
        return false;
    }

    for side in [a, b] {
        side.leave_out_if(|trial| {
            let has_partner = trial.validator().is_some_and(|own| common.contains(own));
            (!has_partner).then(|| {
                "it did not vote on the other pack, so its vote cannot be paired".to_owned()
            })
        });
        side.used.sort_by(|x, y| x.validator().cmp(&y.validator()));
    }
    true
}

fn scenario_gains(a: &Trials, b: &Trials, shared: &Scenarios) -> Vec<ScenarioGain> {
    let mut gains = Vec::new();
    for name in shared {
        let only = Scenarios::from([name.clone()]);
        let [a, b] = [a, b].map(|side| Sample::of(&side.scores_on(&only)).mean);
        gains.push(ScenarioGain {
            name: name.clone(),
            a: stats::round(a),
            b: stats::round(b),
            difference: stats::round(b - a),
        });
    }
    gains.sort_by(|x, y| y.difference.abs().total_cmp(&x.difference.abs()));
    gains
}

impl ComparedPack {
    fn new(name: String, side: Trials, shared: &Scenarios, chance: Result<f64, String>) -> Self {
        let scores = side.scores_on(shared);
        let sample = Sample::of(&scores);
        let deviation = (sample.squares / (sample.count - 1.0)).sqrt();
        let scored = |(trial, score): (&Trial, &f64)| TrialScore {
            witness: trial.witness.clone(),
            score: stats::round(*score),
        };

        Self {
            name,
            pack_hash: side.pack_hash,
            spec: side.spec,
            epoch: side.epoch,
            trials: scores.len(),
            mean: stats::round(sample.mean),
            deviation: (scores.len() > 1).then(|| stats::round(deviation)),
            consensus_score: side.consensus_score,
            cost_usd: stats::mean(side.used.iter().filter_map(|trial| trial.cost_usd)),
            chance_to_win: chance.as_ref().ok().copied().map(stats::round),
            why_no_chance: chance.err(),
            scores: side.used.iter().zip(&scores).map(scored).collect(),
            left_out: side.left_out,
            unshared_scenarios: side.scenarios.difference(shared).cloned().collect(),
        }
    }
}

impl Today {
    fn noise_on(&self, scenarios: &Scenarios) -> Noise {
        // A pack that crashed everywhere is steady, and says nothing of those that run.
        let ran = self.recent.iter().filter(|epoch| epoch.would_qualify());

        let mut panels: Vec<Panel<'_>> = Vec::new();
        for epoch in ran {
            let votes = epoch.used.iter();
            let panel = votes.filter_map(|vote| vote.validator().zip(vote.score_on(scenarios)));
            panels.push(panel.collect());
        }
        Noise::of(&panels)
    }

    /// Fails with the reason that there is no telling.
    fn chance_of(&self, side: &Trials) -> Result<f64, String> {
        if self.is_closed {
            return Err("the contest has stopped".to_owned());
        }
        let bar = self.bar.ok_or("today's bar is not known")?;
        self.require_same_scale(side)?;
        if !side.would_qualify() || self.ceiling.is_some_and(|ceiling| bar >= ceiling) {
            return Ok(0.0);
        }

        // The next consensus will come from the same validators, leanings and all.
        let noise = self.noise_on(&side.scenarios);
        let mut scores = side.scores_on(&side.scenarios);
        let expected = side.consensus_score.unwrap_or(Sample::of(&scores).mean);
        for (score, trial) in scores.iter_mut().zip(&side.used) {
            *score -= trial.validator().map_or(0.0, |own| noise.leaning(own));
        }

        let chance = chance::of_clearing(bar, expected, &scores, &noise);
        Ok(chance.ok_or("recent epochs do not show how noisy a consensus is")?)
    }

    fn require_same_scale(&self, side: &Trials) -> Result<(), String> {
        if let Some((own, today)) = side.spec.zip(self.spec)
            && own != today
        {
            return Err(format!("it ran under spec {own}, and today's is {today}"));
        }

        let is_telling =
            |epoch: &&Trials| !are_different(epoch.spec, self.spec) && !epoch.used.is_empty();
        let latest = self.recent.iter().rfind(is_telling);
        let latest = latest.ok_or("no recent epoch shows today's scenarios")?;
        if side.scenarios == latest.scenarios {
            return Ok(());
        }

        let count = latest.scenarios.len();
        Err(
            match side.scenarios.intersection(&latest.scenarios).count() {
                ran if ran < count => format!("it ran {ran} of today's {count} scenarios"),
                _ => format!("it ran other scenarios besides today's {count}"),
            },
        )
    }
}
