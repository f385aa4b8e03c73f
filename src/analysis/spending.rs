//! What one run of a pack cost, in all and by model.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::meter::Meters;

/// Each figure is the mean over the votes that state it.
#[derive(Default)]
pub struct Spending {
    pub total: Option<f64>,
    by_model: Vec<(String, f64)>,
}

/// What one run of the pack, and one of the winner's, spent on one model.
#[derive(Serialize, JsonSchema)]
pub struct ModelCost {
    /// The model's name.
    pub model: String,
    /// What one run of the pack spent on it, in US dollars, as the mean over the votes.
    /// 0 if the pack did not use it, and null if its votes name no model.
    pub cost_usd: Option<f64>,
    /// What one run of the winner's pack spent on it, in US dollars, as the mean over the votes.
    /// 0 if that pack did not use it, and null if its models are not known.
    pub winner_cost_usd: Option<f64>,
}

impl Spending {
    pub fn of(epoch: &Epoch, meters: &Meters) -> Self {
        let verdicts = Verdict::all_of(epoch);

        let mut costs = Vec::new();
        let mut metered_votes = 0_u32;
        for verdict in &verdicts {
            let count_before = costs.len();
            for (scenario, _) in verdict.scenarios {
                let meter = meters.of(verdict.validator, scenario);
                costs.extend(meter.into_iter().flat_map(|meter| meter.model_costs()));
            }
            metered_votes += u32::from(costs.len() > count_before);
        }

        let mut by_model = Vec::new();
        for (model, costs) in stats::group(costs) {
            let mean = costs.iter().sum::<f64>() / f64::from(metered_votes);
            by_model.push((model.to_owned(), stats::round(mean)));
        }
        by_model.sort_by(|a, b| b.1.total_cmp(&a.1));

        Self {
            total: stats::mean(verdicts.iter().filter_map(|verdict| verdict.cost_usd)),
            by_model,
        }
    }

    fn spent_on(&self, model: &str) -> Option<f64> {
        if self.by_model.is_empty() {
            return None;
        }
        let used = self.by_model.iter().find(|(name, _)| name == model);
        Some(used.map_or(0.0, |(_, cost)| *cost))
    }

    /// This pack's dearest model first.
    pub fn beside(&self, winners: &Self) -> Vec<ModelCost> {
        let models = self.by_model.iter().chain(&winners.by_model);
        stats::distinct(models.map(|(model, _)| model))
            .into_iter()
            .map(|model| ModelCost {
                model: model.clone(),
                cost_usd: self.spent_on(model),
                winner_cost_usd: winners.spent_on(model),
            })
            .collect()
    }
}
