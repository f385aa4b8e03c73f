//! Whether one pack is better than another, or only luckier. `difference.rs` has the test,
//! `noise.rs` how noise is borrowed, and `chance.rs` the chance of taking the seat.
//!
//! The scenarios' differences add up to the whole, but none has a test of its own.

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

/// Whether one pack is better than another. A trial is one validator's vote or one local run.
#[derive(Serialize, JsonSchema)]
pub struct Comparison {
    /// Pack A and its trials: the first pack named, or the seat's winner if only one was named.
    pub a: ComparedPack,
    /// Pack B and its trials: the last pack named.
    pub b: ComparedPack,
    /// B's mean score less A's on the shared scenarios, in points, with its 95% interval.
    pub difference: Interval,
    /// Which pack is better, at 95% confidence.
    pub verdict: Better,
    /// How many more trials of each pack would probably settle it; 0 once one is shown better.
    /// Null if no number would do, or the noise is not known.
    pub trials_needed: Option<u64>,
    /// Whether each validator's votes on the two packs were compared, which removes its bias.
    pub paired: bool,
    /// The standard deviation of one trial, in points, as taken from recent epochs.
    /// Null if none was taken, as when the packs' own trials show their noise.
    pub borrowed_noise: Option<f64>,
    /// The score that a challenger must beat today to take the seat, in points.
    pub bar: Option<f64>,
    /// The scenarios that both packs ran, largest difference either way first.
    /// Their differences add up to `difference.mean`.
    pub scenarios: Vec<ScenarioGain>,
}

/// B's score less A's, with its 95% confidence interval.
#[derive(Serialize, JsonSchema)]
pub struct Interval {
    /// B's mean score less A's, in points: positive if B scored higher.
    pub mean: f64,
    /// The lower end of the 95% interval, in points. Null if the noise is not known.
    pub low: Option<f64>,
    /// The upper end of the 95% interval, in points. Null if the noise is not known.
    pub high: Option<f64>,
}

/// One of the two packs, and its trials.
#[derive(Serialize, JsonSchema)]
pub struct ComparedPack {
    /// The pack's label, from how you named it.
    pub name: String,
    /// The pack's hash. Null if unknown, as when local runs do not record it.
    pub pack_hash: Option<PackHash>,
    /// The number of the spec that its trials ran under.
    pub spec: Option<u64>,
    /// The number of the epoch whose votes are its trials. Null for local runs.
    pub epoch: Option<u64>,
    /// The number of trials used: validators' votes, or local runs.
    pub trials: usize,
    /// The mean score of its trials on the shared scenarios, in points.
    pub mean: f64,
    /// The standard deviation of those scores, in points. Null with only one trial.
    pub deviation: Option<f64>,
    /// Its epoch's consensus score, in points. Null for local runs, or if it did not qualify.
    pub consensus_score: Option<f64>,
    /// The mean cost of one trial's model calls, in US dollars. Null if none states a cost.
    pub cost_usd: Option<f64>,
    /// The chance that it would beat today's bar, from 0 to 1. If null, `why_no_chance` says why.
    pub chance_to_win: Option<f64>,
    /// Why `chance_to_win` could not be worked out, in words. Null if it could.
    pub why_no_chance: Option<String>,
    /// Each trial used, with its score. If `paired`, both packs list validators in one order.
    pub scores: Vec<TrialScore>,
    /// The votes or runs that were not used, each with the reason.
    pub left_out: Vec<UnusedTrial>,
    /// The names of the scenarios that it ran and the other pack did not, sorted.
    pub unshared_scenarios: Vec<String>,
}

/// One vote or local run that the comparison uses.
#[derive(Serialize, JsonSchema)]
pub struct TrialScore {
    #[serde(flatten)]
    pub witness: Witness,
    /// The trial's score on the shared scenarios, in points.
    pub score: f64,
}

/// How the two packs did in one scenario.
#[derive(Serialize, JsonSchema)]
pub struct ScenarioGain {
    /// The scenario's name.
    pub name: String,
    /// Pack A's mean score in it, in points from 0 to 1.
    pub a: f64,
    /// Pack B's mean score in it, in points from 0 to 1.
    pub b: f64,
    /// `b` less `a`, in points: positive if B scored higher.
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
