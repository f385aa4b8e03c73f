//! One validator's work beside its peers': scores by scenario, and what the model cost it.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use crate::ids::Hotkey;
use crate::stats;

/// A validator's scores in one scenario beside its peers', over the packs that both scored.
#[derive(Serialize, JsonSchema)]
pub struct ScenarioAgreement {
    /// The scenario's name.
    pub name: String,
    /// The validator's mean score, in points from 0 to 1, over the packs that a peer scored too.
    pub own: f64,
    /// The mean, over the same packs, of the other validators' median score, from 0 to 1.
    pub peers: f64,
    /// `own` less `peers`, in points: negative if the validator scores lower.
    pub difference: f64,
}

/// Furthest from its peers first.
pub fn by_scenario(validator: &Hotkey, verdicts: &[Verdict<'_>]) -> Vec<ScenarioAgreement> {
    let mut pairs = Vec::new();
    for votes in verdicts.chunk_by(|a, b| a.subject() == b.subject()) {
        let (own, peers): (Vec<&Verdict<'_>>, Vec<_>) =
            votes.iter().partition(|vote| vote.validator == validator);
        for (name, result) in own.iter().flat_map(|vote| vote.scenarios) {
            let median = stats::median(peers.iter().filter_map(|peer| peer.score_in(name)));
            pairs.extend(result.score.zip(median).map(|scores| (name, scores)));
        }
    }

    let mut rows = Vec::new();
    for (name, scores) in stats::group(pairs) {
        let own = stats::mean(scores.iter().map(|(own, _)| *own));
        let peers = stats::mean(scores.iter().map(|(_, peers)| *peers));
        if let (Some(own), Some(peers)) = (own, peers) {
            rows.push(ScenarioAgreement {
                name: name.clone(),
                own,
                peers,
                difference: stats::round(own - peers),
            });
        }
    }
    rows.sort_by(|a, b| b.difference.abs().total_cmp(&a.difference.abs()));
    rows
}

/// What a validator spent on model calls, over the votes that state a cost.
#[derive(Serialize, JsonSchema)]
pub struct Spend {
    /// The total cost of its votes, in US dollars. Null if none states a cost.
    pub total_usd: Option<f64>,
    /// The mean cost of one of its votes, in US dollars. Null if none states a cost.
    pub per_vote_usd: Option<f64>,
    /// The median cost of the other validators' votes, in US dollars. Null if none states a cost.
    pub peers_per_vote_usd: Option<f64>,
}

pub fn spend(validator: &Hotkey, verdicts: &[Verdict<'_>]) -> Spend {
    let (own, peers): (Vec<&Verdict<'_>>, Vec<_>) = verdicts
        .iter()
        .partition(|vote| vote.validator == validator);
    let own_costs: Vec<f64> = own.iter().filter_map(|vote| vote.cost_usd).collect();

    Spend {
        total_usd: stats::sum(own_costs.iter().copied()),
        per_vote_usd: stats::mean(own_costs),
        peers_per_vote_usd: stats::median(peers.iter().filter_map(|vote| vote.cost_usd)),
    }
}
