//! How near epochs come to missing quorum. The API has no past stakes, so today's are used.

use schemars::JsonSchema;
use serde::Serialize;

use super::AuditInputs;

pub use super::finding::StakedValidator;
use crate::analysis::votes::Identity;
use crate::rules::consensus::{EPOCHS_TO_INACTIVE, QUORUM};
use crate::stats;
use crate::subnet::challenge::Challenge;
use crate::subnet::epochs::Epoch;
use crate::subnet::validators::Validator;

/// How near epochs come to missing quorum. Shares are worked out with today's stakes.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Headroom {
    /// The share of active stake that must vote for quorum, from 0 to 1.
    pub required: f64,
    /// The share of active stake that voted in the last epoch, from 0 to 1, without rejections.
    pub latest: Option<f64>,
    /// `latest` less `required`, as a share of active stake: negative if it fell short.
    pub headroom: Option<f64>,
    /// The lowest share of active stake that voted in an epoch that reached quorum, from 0 to 1.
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
    let voters = validators
        .iter()
        .filter(|validator| has_voted(validator, epochs));
    stats::sorted(voters.filter_map(|validator| validator.stake))
}

fn has_voted(validator: &Validator, epochs: &[Epoch]) -> bool {
    let mut votes = epochs
        .iter()
        .filter_map(|epoch| epoch.vote_of(&validator.hotkey));
    votes.any(|vote| !vote.challenger.is_rejected())
}

fn by_falling_stake(chosen: Vec<&Validator>, validators: &[Validator]) -> Vec<StakedValidator> {
    let staked = |row: &Validator| StakedValidator {
        validator: Identity::of(&row.hotkey, validators),
        stake: row.stake,
    };
    let mut rows: Vec<_> = chosen.into_iter().map(staked).collect();
    rows.sort_by(|a, b| stats::falling(a.stake, b.stake));
    rows
}

/// Those that gave no valid vote in the last of `epochs`, though they had in one of the last few
/// that reached quorum. If the window holds none of those, all that gave no valid vote.
pub(super) fn absentees(epochs: &[Epoch], validators: &[Validator]) -> Vec<StakedValidator> {
    let Some((last, earlier)) = epochs.split_last() else {
        return Vec::new();
    };
    let reached = earlier.iter().rev().filter(|epoch| !epoch.missed_quorum());
    let reached: Vec<Epoch> = reached.take(EPOCHS_TO_INACTIVE).cloned().collect();

    let was_expected = |row: &&Validator| reached.is_empty() || has_voted(row, &reached);
    let absent = validators
        .iter()
        .filter(was_expected)
        .filter(|row| !has_voted(row, std::slice::from_ref(last)));
    by_falling_stake(absent.collect(), validators)
}

/// How far the epoch in progress is from quorum.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Turnout {
    /// The stake of the validators that have voted in this epoch, in alpha.
    pub voted_stake: Option<f64>,
    /// The stake of the validators that voted in this epoch or one of the last three, in alpha.
    pub active_stake: Option<f64>,
    /// `voted_stake` as a share of `active_stake`, from 0 to 1.
    pub share: Option<f64>,
    /// The share of active stake that must vote for quorum, from 0 to 1.
    pub required: f64,
    /// The active validators that have yet to vote, largest stake first.
    pub awaited: Vec<StakedValidator>,
}

/// `recent` are the last ended epochs.
pub fn turnout(challenge: &Challenge, recent: &[Epoch], validators: &[Validator]) -> Turnout {
    let is_in = |row: &Validator| {
        let mut votes = challenge.current_submissions.iter();
        votes.any(|vote| vote.validator_hotkey.as_ref() == Some(&row.hotkey))
    };
    let active = validators
        .iter()
        .filter(|row| is_in(row) || recent.is_empty() || has_voted(row, recent));
    let (voted, awaited): (Vec<_>, Vec<_>) = active.partition(|row| is_in(row));

    let stake_of = |rows: &[&Validator]| {
        rows.iter()
            .map(|row| row.stake)
            .sum::<Option<f64>>()
            .map(stats::round)
    };
    let voted_stake = stake_of(&voted);
    let active_stake = voted_stake
        .zip(stake_of(&awaited))
        .map(|(voted, awaited)| stats::round(voted + awaited));
    let stakes = voted_stake
        .zip(active_stake)
        .filter(|(_, active)| *active > 0.0);

    Turnout {
        voted_stake,
        active_stake,
        share: stakes.map(|(voted, active)| stats::round(voted / active)),
        required: challenge.config.quorum_fraction.unwrap_or(QUORUM),
        awaited: by_falling_stake(awaited, validators),
    }
}
