//! How near epochs come to missing quorum. The API has no past stakes, so today's are used.

use serde::Serialize;

use super::Inputs;
use crate::api::epochs::{Epoch, Outcome};
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::stats;

#[derive(Serialize)]
pub struct Headroom {
    pub required: f64,
    /// The share of active stake that voted in the last epoch.
    pub latest: Option<f64>,
    pub headroom: Option<f64>,
    /// In any epoch that reached quorum.
    pub lowest: Option<f64>,
    /// How many of the last epoch's largest voters could have been away without it missing quorum.
    pub largest_voters_to_spare: Option<usize>,
}

/// The shares of active stake that voted in the last of `epochs`, largest first.
fn shares(epochs: &[Epoch], inputs: &Inputs<'_>) -> Option<Vec<f64>> {
    let stakes_in = |epochs: &[Epoch]| {
        let votes = || {
            epochs
                .iter()
                .flat_map(|epoch| &epoch.submissions)
                .filter(|vote| !vote.challenger.rejected)
        };
        let voters = inputs
            .validators
            .iter()
            .filter(|known| votes().any(|vote| vote.validator_hotkey == known.hotkey));
        stats::sorted(voters.filter_map(|known| known.stake))
    };
    let recent = &epochs[epochs.len().saturating_sub(EPOCHS_TO_INACTIVE + 1)..];
    let active: f64 = stakes_in(recent).iter().sum();
    let voted = stakes_in(std::slice::from_ref(epochs.last()?));
    (active > 0.0).then(|| voted.iter().rev().map(|stake| stake / active).collect())
}

pub fn headroom(inputs: &Inputs<'_>) -> Headroom {
    let (epochs, required) = (inputs.epochs, inputs.quorum_fraction);
    let total = |shares: &[f64]| stats::round(shares.iter().sum());
    let reached =
        (0..epochs.len()).filter(|&last| epochs[last].epoch.outcome() != Outcome::NoQuorum);
    let last = shares(epochs, inputs);
    Headroom {
        required,
        latest: last.as_deref().map(total),
        headroom: last
            .as_deref()
            .map(|shares| stats::round(total(shares) - required)),
        lowest: reached
            .filter_map(|last| shares(&epochs[..=last], inputs).as_deref().map(total))
            .reduce(f64::min),
        largest_voters_to_spare: last.map(|shares| {
            (1..=shares.len())
                .take_while(|&away| total(&shares[away..]) >= required)
                .count()
        }),
    }
}
