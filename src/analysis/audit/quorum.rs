//! How near epochs come to missing quorum. The API has no past stakes, so today's are used.

use serde::Serialize;

use super::AuditInputs;
use crate::api::epochs::Epoch;
use crate::api::validators::Validator;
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

pub fn headroom(inputs: &AuditInputs<'_>) -> Headroom {
    let AuditInputs {
        epochs,
        validators,
        quorum_fraction: required,
        ..
    } = *inputs;

    let reached = (0..epochs.len()).filter(|&place| !epochs[place].missed_quorum());
    let turnouts = reached.filter_map(|place| voters_shares(&epochs[..=place], validators));
    let lowest = turnouts.map(|shares| total(&shares)).reduce(f64::min);

    let last_shares = voters_shares(epochs, validators);
    let latest = last_shares.as_deref().map(total);
    let to_spare = last_shares.map(|shares| {
        let passes_without = |&away: &usize| total(&shares[away..]) >= required;
        (1..=shares.len()).take_while(passes_without).count()
    });

    Headroom {
        required,
        latest,
        headroom: latest.map(|latest| stats::round(latest - required)),
        lowest,
        largest_voters_to_spare: to_spare,
    }
}

fn total(shares: &[f64]) -> f64 {
    stats::round(shares.iter().sum())
}

/// The shares of active stake that voted in the last of `epochs`, largest first.
fn voters_shares(epochs: &[Epoch], validators: &[Validator]) -> Option<Vec<f64>> {
    let last = epochs.last()?;
    let recent = &epochs[epochs.len().saturating_sub(EPOCHS_TO_INACTIVE + 1)..];

    let active: f64 = voters_stakes(recent, validators).iter().sum();
    let voted = voters_stakes(std::slice::from_ref(last), validators);
    (active > 0.0).then(|| voted.iter().rev().map(|stake| stake / active).collect())
}

/// Of those with a valid vote in any of `epochs`, smallest first.
fn voters_stakes(epochs: &[Epoch], validators: &[Validator]) -> Vec<f64> {
    let has_voted = |validator: &&Validator| {
        let mut votes = epochs
            .iter()
            .filter_map(|epoch| epoch.vote_of(&validator.hotkey));
        votes.any(|vote| !vote.challenger.is_rejected())
    };
    stats::sorted(
        validators
            .iter()
            .filter(has_voted)
            .filter_map(|validator| validator.stake),
    )
}
