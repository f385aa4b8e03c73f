//! One pack's trials: the votes or local runs that can be believed, and why the others cannot.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::evidence::Verdict;
use crate::analysis::soundness::{self, VoteFault};
use crate::analysis::votes::Identity;
use crate::ids::{Hotkey, PackHash};
use crate::local_runs::LocalRuns;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::validators::Validator;

pub type Scenarios = BTreeSet<String>;

/// Who or what gave a trial.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Witness {
    /// The validator whose vote the trial is.
    Validator(Identity),
    File(
        /// The path of the file that holds the local run.
        String,
    ),
}

impl Witness {
    fn file(path: &Path) -> Self {
        Self::File(path.display().to_string())
    }

    pub fn label(&self) -> String {
        match self {
            Self::Validator(identity) => identity.label(),
            Self::File(path) => path.clone(),
        }
    }
}

#[derive(Clone)]
pub struct Trial {
    pub witness: Witness,
    pub qualities: BTreeMap<String, f64>,
    pub cost_usd: Option<f64>,
}

impl Trial {
    pub fn validator(&self) -> Option<&Hotkey> {
        match &self.witness {
            Witness::Validator(identity) => Some(&identity.hotkey),
            Witness::File(_) => None,
        }
    }

    /// `None` unless it ran them all.
    pub fn score_on(&self, scenarios: &Scenarios) -> Option<f64> {
        scenarios.iter().map(|name| self.qualities.get(name)).sum()
    }

    fn has_scored(&self) -> bool {
        self.qualities.values().any(|quality| *quality > 0.0)
    }
}

/// A vote or a local run that the comparison leaves out.
#[derive(Clone, Serialize, JsonSchema)]
pub struct UnusedTrial {
    #[serde(flatten)]
    pub witness: Witness,
    /// Why it is left out, in words.
    pub reason: String,
}

#[derive(Clone, Default)]
pub struct Trials {
    pub pack_hash: Option<PackHash>,
    pub spec: Option<u64>,
    /// `None` for local runs.
    pub epoch: Option<u64>,
    /// The score that its epoch gave it, if it qualified.
    pub consensus_score: Option<f64>,
    /// Those that every trial in `used` ran.
    pub scenarios: Scenarios,
    pub used: Vec<Trial>,
    pub left_out: Vec<UnusedTrial>,
}

/// Why the audit would not believe a vote, by its epoch and validator.
pub struct UnsoundVotes<'a>(HashMap<(u64, &'a Hotkey), String>);

impl<'a> UnsoundVotes<'a> {
    /// Of `epochs` that are oldest first.
    pub fn among(epochs: &'a [Epoch]) -> Self {
        let sifted = soundness::sift(epochs);
        let mut reasons = HashMap::new();
        let mut add = |verdict: &Verdict<'a>, reason: &str| {
            if let Some(epoch) = verdict.epoch {
                reasons.insert((epoch.id, verdict.validator), reason.to_owned());
            }
        };

        // An incomplete vote is judged beside its own epoch's, since all may have run the same few.
        for (verdict, fault) in &sifted.faulty {
            if matches!(fault, VoteFault::WrongPack { .. }) {
                add(verdict, "it scored another pack");
            }
        }
        for verdict in sifted.stuck.iter().flatten() {
            add(
                verdict,
                "it was stuck, giving the same score to different packs",
            );
        }
        for distance in sifted.degraded.iter().flatten() {
            add(
                &distance.verdict,
                "its scores had fallen far below its peers'",
            );
        }
        Self(reasons)
    }
}

impl Trials {
    pub fn of_epoch(epoch: &Epoch, unsound: &UnsoundVotes<'_>, validators: &[Validator]) -> Self {
        let row = &epoch.row;
        let has_qualified = row.consensus_qualified != Some(false);
        let mut trials = Self {
            pack_hash: row.challenger_pack_hash.clone(),
            spec: row.spec_number,
            epoch: Some(epoch.id),
            consensus_score: row.consensus_score.filter(|_| has_qualified),
            ..Self::default()
        };

        for verdict in Verdict::all_of(epoch) {
            let witness = Witness::Validator(Identity::of(verdict.validator, validators));
            let results = verdict.scenarios.iter();
            let qualities: BTreeMap<_, _> = results
                .filter_map(|(name, result)| Some((name.clone(), result.score?)))
                .collect();

            if let Some(reason) = verdict.rejection {
                trials.leave_out(witness, format!("it rejected the pack: {reason}"));
            } else if let Some(reason) = unsound.0.get(&(epoch.id, verdict.validator)) {
                trials.leave_out(witness, reason);
            } else if qualities.is_empty() {
                trials.leave_out(witness, "its vote lists no scenario");
            } else {
                trials.used.push(Trial {
                    witness,
                    qualities,
                    cost_usd: verdict.cost_usd,
                });
            }
        }
        trials.sifted()
    }

    pub fn of_runs(local: &LocalRuns) -> Self {
        let runs = &local.runs;
        let mut trials = Self {
            pack_hash: runs.iter().find_map(|run| run.pack_hash.clone()),
            spec: runs.iter().filter_map(|run| run.spec).max(),
            ..Self::default()
        };

        for run in runs {
            let witness = Witness::file(&run.path);
            if let Some(older) = run.spec.filter(|_| run.spec != trials.spec) {
                trials.leave_out(witness, format!("it is of an older spec, {older}"));
                continue;
            }
            trials.used.push(Trial {
                witness,
                qualities: run.qualities.clone(),
                cost_usd: run.cost_usd,
            });
        }
        for (copy, original) in &local.copies {
            let reason = format!("it is the same run as {}", original.display());
            trials.leave_out(Witness::file(copy), reason);
        }
        trials.sifted()
    }

    fn sifted(mut self) -> Self {
        let usual = self.usual_scenarios();
        self.leave_out_if(|trial| {
            let ran = |name: &&String| trial.qualities.contains_key(*name);
            let count = usual.iter().filter(ran).count();
            (count < usual.len())
                .then(|| format!("it ran {count} of the {} scenarios", usual.len()))
        });
        self.scenarios = usual;

        // Consensus ignores a vote of 0 while most votes are not, so the same goes for any trial.
        let scored = self.used.iter().filter(|trial| trial.has_scored()).count();
        if scored * 2 > self.used.len() {
            let reason = "it scored 0 in every scenario, and consensus would ignore such a vote";
            self.leave_out_if(|trial| (!trial.has_scored()).then(|| reason.to_owned()));
        }
        self
    }

    /// Those that most trials ran. Of sets that are as common, the largest.
    fn usual_scenarios(&self) -> Scenarios {
        let ran = |trial: &Trial| trial.qualities.keys().cloned().collect::<Scenarios>();
        let counts = stats::tally(self.used.iter().map(ran)).into_iter();
        let usual = counts.max_by_key(|(names, count)| (*count, names.len()));
        usual.map(|(names, _)| names).unwrap_or_default()
    }

    fn leave_out(&mut self, witness: Witness, reason: impl Into<String>) {
        let reason = reason.into();
        self.left_out.push(UnusedTrial { witness, reason });
    }

    pub fn leave_out_if(&mut self, objection: impl Fn(&Trial) -> Option<String>) {
        for trial in std::mem::take(&mut self.used) {
            match objection(&trial) {
                Some(reason) => self.leave_out(trial.witness, reason),
                None => self.used.push(trial),
            }
        }
    }

    pub fn is_local(&self) -> bool {
        self.epoch.is_none()
    }

    /// Whether more than half of the trials scored, as a pack needs to qualify.
    pub fn would_qualify(&self) -> bool {
        self.used.iter().filter(|trial| trial.has_scored()).count() * 2 > self.used.len()
    }

    pub fn scores_on(&self, scenarios: &Scenarios) -> Vec<f64> {
        let trials = self.used.iter();
        trials
            .filter_map(|trial| trial.score_on(scenarios))
            .collect()
    }
}
