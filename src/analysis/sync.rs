//! How far each validator's scores stand from its peers'.

use serde::Serialize;

use super::evidence::Verdict;
use super::votes::Identity;
use crate::api::validators::Validator;
use crate::stats;

#[derive(Serialize)]
pub struct Agreement {
    #[serde(flatten)]
    pub validator: Identity,
    pub votes: usize,
    pub rejected: usize,
    pub mean_score: Option<f64>,
    /// Signed, from the median of the other validators' scores for the same pack.
    pub mean_delta: Option<f64>,
    pub mean_abs_delta: Option<f64>,
}

/// Each scored verdict that has at least `least_peers`, and its distance from their median.
pub fn distances<'a>(verdicts: &[Verdict<'a>], least_peers: usize) -> Vec<(Verdict<'a>, f64)> {
    let scored = verdicts
        .iter()
        .filter_map(|verdict| Some((verdict.subject(), (verdict, verdict.score?))));

    let mut distances = Vec::new();
    for (_, scores) in stats::group(scored) {
        if scores.len() <= least_peers {
            continue;
        }
        for &(own, score) in &scores {
            let peers = scores
                .iter()
                .filter(|(peer, _)| peer.validator != own.validator);
            if let Some(median) = stats::median(peers.map(|(_, score)| *score)) {
                distances.push((*own, score - median));
            }
        }
    }
    distances
}

/// Every validator that is listed or has voted, furthest from its peers first.
pub fn agreement(verdicts: &[Verdict<'_>], validators: &[Validator]) -> Vec<Agreement> {
    let distances = distances(verdicts, 1);
    let listed = validators.iter().map(|validator| &validator.hotkey);
    let voters = verdicts.iter().map(|verdict| verdict.validator);

    let mut rows = Vec::new();
    for hotkey in stats::distinct(listed.chain(voters)) {
        let own: Vec<_> = verdicts
            .iter()
            .filter(|verdict| verdict.validator == hotkey)
            .collect();
        let own_distances = distances
            .iter()
            .filter(|(verdict, _)| verdict.validator == hotkey);
        let deltas: Vec<f64> = own_distances.map(|(_, delta)| *delta).collect();

        rows.push(Agreement {
            validator: Identity::of(hotkey, validators),
            votes: own.len(),
            rejected: own
                .iter()
                .filter(|verdict| verdict.rejection.is_some())
                .count(),
            mean_score: stats::mean(own.iter().filter_map(|verdict| verdict.score)),
            mean_delta: stats::mean(deltas.iter().copied()),
            mean_abs_delta: stats::mean(deltas.iter().map(|delta| delta.abs())),
        });
    }

    rows.sort_by(|a, b| stats::falling(a.mean_abs_delta, b.mean_abs_delta));
    rows
}
