//! How far each validator's scores stand from its peers'.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::soundness::{self, Distance};
use super::votes::Identity;
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::validators::Validator;

/// With fewer votes, a mean that is five standard errors from 0 happens by chance too often.
pub const LEAST_VOTES: usize = 8;

// Two figures must differ here. Bias is how a validator scores when it works, so it leaves out
// votes that show a fault. Distance is how far off it has been, so it counts them all.
/// How far one validator's scores stand from its peers'.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Agreement {
    #[serde(flatten)]
    pub validator: Identity,
    /// The number of votes that it cast, rejections included.
    pub votes: usize,
    /// The number of its votes that were rejections.
    pub rejected: usize,
    /// The mean of the scores that it gave, in points. Null if it gave none.
    pub mean_score: Option<f64>,
    /// The mean of its score less its peers' median, in points: negative if it scores lower.
    /// Votes that show a fault or have fewer than two peers are left out. Null if none is left.
    pub mean_delta: Option<f64>,
    /// The mean distance of its scores from its peers' median, in points, without sign.
    /// Votes that show a fault count too. Null if no peer scored the same packs.
    pub mean_abs_delta: Option<f64>,
    /// `mean_delta` as a share of the ceiling: -0.01 is 1% of full marks below its peers.
    /// Null with fewer than 8 votes to judge by, or with no known ceiling.
    pub bias: Option<f64>,
    /// The standard error of `bias`, as a share of the ceiling. Null when `bias` is.
    pub standard_error: Option<f64>,
    #[serde(skip)]
    pub sound_votes: usize,
}

/// Every validator that is listed or has voted, furthest from its peers first. `sound` are those of
/// `verdicts` that show no fault.
pub fn agreement(
    verdicts: &[Verdict<'_>],
    sound: &[Verdict<'_>],
    validators: &[Validator],
) -> Vec<Agreement> {
    let all_distances = soundness::distances(verdicts, 1);
    let sound_distances = soundness::telling_distances(sound);
    let listed = validators.iter().map(|validator| &validator.hotkey);
    let voters = verdicts.iter().map(|verdict| verdict.validator);

    let mut rows = Vec::new();
    for hotkey in stats::distinct(listed.chain(voters)) {
        let own: Vec<_> = verdicts
            .iter()
            .filter(|verdict| verdict.validator == hotkey)
            .collect();
        let shares: Vec<f64> = of(hotkey, &sound_distances)
            .filter_map(|distance| distance.share)
            .collect();
        let is_enough = shares.len() >= LEAST_VOTES;

        rows.push(Agreement {
            validator: Identity::of(hotkey, validators),
            votes: own.len(),
            rejected: own
                .iter()
                .filter(|verdict| verdict.rejection.is_some())
                .count(),
            mean_score: stats::mean(own.iter().filter_map(|verdict| verdict.score)),
            mean_delta: stats::mean(of(hotkey, &sound_distances).map(|distance| distance.points)),
            mean_abs_delta: stats::mean(
                of(hotkey, &all_distances).map(|distance| distance.points.abs()),
            ),
            bias: stats::mean(shares.iter().copied()).filter(|_| is_enough),
            standard_error: stats::standard_error(&shares).filter(|_| is_enough),
            sound_votes: shares.len(),
        });
    }

    rows.sort_by(|a, b| stats::falling(a.mean_abs_delta, b.mean_abs_delta));
    rows
}

fn of<'a>(
    validator: &Hotkey,
    distances: &'a [Distance<'a>],
) -> impl Iterator<Item = &'a Distance<'a>> {
    distances
        .iter()
        .filter(move |distance| distance.verdict.validator == validator)
}
