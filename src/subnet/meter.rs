//! What Season 2's meter says of each scenario in a vote.
//!
//! It is read from an epoch's reply on demand, so that long windows of epochs do not hold it.

use serde_json::Value;

use super::Fact;
use super::epochs::Epoch;
use crate::error::Error;
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::lenient::{FromJson, Named, number, record};

record! {
    pub struct Meter {
        /// Anything but an object says nothing, and must not hide the other fields.
        cost_by_model: Value,
        /// Calls past the spending cap, or for a model that is not allowed.
        meter_refused: Option<u64>,
        /// Whether a watchdog ended a policy that had gone silent.
        policy_stalled: Option<bool>,
    }

    struct MeteredResult {
        judge: Meter,
    }

    struct MeteredBallot {
        scenario_results: Named<MeteredResult>,
    }

    struct MeteredVote one per (validator_hotkey) {
        validator_hotkey: Hotkey,
        challenger: MeteredBallot,
    }

    struct MeteredEpoch {
        submissions: Vec<MeteredVote>,
    }
}

impl Meter {
    pub fn model_costs(&self) -> impl Iterator<Item = (&str, f64)> {
        let costs = self.cost_by_model.as_object().into_iter().flatten();
        costs.filter_map(|(model, cost)| Some((model.as_str(), number(cost)?)))
    }
}

/// The meters of every vote in an epoch.
#[derive(Default)]
pub struct Meters(Vec<MeteredVote>);

impl Meters {
    pub fn read(epoch: &Epoch) -> Fact<Self> {
        let metered = epoch.reply().and_then(|reply| {
            MeteredEpoch::from_json(&reply)
                .map_err(|mismatch| Error::unavailable(format!("expected {mismatch}")))
        });
        Fact::of(Subject::Meters(epoch.id), metered).map(|epoch| Self(epoch.submissions))
    }

    pub fn of(&self, validator: &Hotkey, scenario: &str) -> Option<&Meter> {
        let mut votes = self.0.iter();
        let vote = votes.find(|vote| vote.validator_hotkey == *validator)?;

        let mut results = vote.challenger.scenario_results.0.iter();
        let (_, result) = results.find(|(name, _)| name == scenario)?;
        Some(&result.judge)
    }
}
