//! The validator stake behind each UID.

use schemars::JsonSchema;
use serde::Serialize;

use super::lineup::Lineup;
use super::payout::Emission;
use super::votes::Identity;
use crate::chain::Alpha;
use crate::chain::state::{ChainState, Neuron};
use crate::ids::Hotkey;
use crate::rules::BURN_UID;
use crate::stats;
use crate::subnet::miners::Roster;
use crate::subnet::validators::Validator;

/// A validator, and the part of its weight that each UID gets.
struct Backer {
    validator: Identity,
    stake: Option<f64>,
    parts: Vec<(u16, f64)>,
}

/// A UID that validators give weight to, and the stake behind it.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Backed {
    /// The UID that gets the weight.
    pub uid: u16,
    /// The hotkey that holds the UID.
    pub hotkey: Option<Hotkey>,
    /// The stake behind it, in alpha: each validator's stake times the share of weight it gives.
    /// The API gives no shares, so there a validator's targets count equally.
    pub stake: Option<f64>,
    /// Its share of all the stake that backs any UID, from 0 to 1.
    pub share: Option<f64>,
    /// The validators that give it weight.
    pub validators: Vec<Identity>,
    /// Whether the UID is the subnet owner's, so that weight on it is burned.
    pub is_burn: bool,
    #[serde(flatten)]
    pub pay: Option<Pay>,
}

/// What the chain gave a UID in the last tempo. Weight that too little stake backs earns nothing.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Pay {
    /// Its share of the miners' emission in the last tempo, paid or burned, from 0 to 1.
    pub emission_share: Option<f64>,
    /// What it is paid as a miner, in alpha a day at the last tempo's rate. 0 if that is burned.
    pub alpha_per_day: Option<Alpha>,
}

/// The API names a validator's targets but not their amounts, so each gets an equal part.
pub fn by_targets(validators: &[Validator], roster: &Roster) -> Vec<Backed> {
    let mut backers = Vec::new();
    for validator in validators {
        let targets = validator.targets();
        let part = 1.0 / targets.len() as f64;
        backers.push(Backer {
            validator: Identity::of(&validator.hotkey, validators),
            stake: validator.stake,
            parts: targets.into_iter().map(|uid| (uid, part)).collect(),
        });
    }
    by_parts(&backers, |uid| roster.hotkey(uid).cloned())
}

/// By the weights that consensus takes from the neurons that `is_wanted` picks. Weights stay in
/// storage after their setter has lost its permit, and count for nothing.
pub fn on_chain(
    chain: &ChainState,
    lineup: &Lineup<'_>,
    is_wanted: impl Fn(&Neuron) -> bool,
) -> Vec<Backed> {
    let mut backers = Vec::new();
    for neuron in &chain.neurons {
        if neuron.validator_permit != Some(false) && chain.validates(neuron) && is_wanted(neuron) {
            let weights = chain.counted_weights_of(neuron).into_iter();
            backers.push(Backer {
                validator: lineup.identity_of(neuron),
                stake: neuron.stake.map(Alpha::whole),
                parts: weights.map(|weight| (weight.uid, weight.share)).collect(),
            });
        }
    }

    let emission = Emission::of(chain);
    let mut backed = by_parts(&backers, |uid| Some(chain.neuron(uid)?.hotkey.into()));
    for row in &mut backed {
        row.is_burn = chain.is_burn(row.uid);
        row.pay = chain.neuron(row.uid).map(|neuron| Pay {
            emission_share: emission.share(neuron),
            alpha_per_day: emission.paid_per_day(neuron),
        });
    }
    backed
}

/// Largest first.
fn by_parts(backers: &[Backer], hotkey_of: impl Fn(u16) -> Option<Hotkey>) -> Vec<Backed> {
    let active: Vec<_> = backers
        .iter()
        .filter(|backer| !backer.parts.is_empty())
        .collect();
    let total: f64 = active.iter().filter_map(|backer| backer.stake).sum();
    let parts = active.iter().flat_map(|&backer| {
        backer
            .parts
            .iter()
            .map(move |&(uid, part)| (uid, (backer, part)))
    });

    let mut backed = Vec::new();
    for (uid, parts) in stats::group(parts) {
        let stake = stats::sum(
            parts
                .iter()
                .filter_map(|(backer, part)| Some(backer.stake? * part)),
        );
        let share = match parts[..] {
            // A lone validator's parts are the shares, whatever its stake.
            [(_, part)] if active.len() == 1 => Some(part),
            _ if total > 0.0 => stake.map(|stake| stake / total),
            _ => None,
        };
        backed.push(Backed {
            uid,
            hotkey: hotkey_of(uid),
            stake,
            share: share.map(stats::round),
            validators: parts
                .iter()
                .map(|(backer, _)| backer.validator.clone())
                .collect(),
            is_burn: uid == BURN_UID,
            pay: None,
        });
    }

    backed.sort_by(|a, b| {
        stats::falling(a.share, b.share).then(b.validators.len().cmp(&a.validators.len()))
    });
    backed
}

pub fn is_all_burned(validators: &[Validator]) -> bool {
    let targets: Vec<u16> = validators
        .iter()
        .flat_map(|validator| validator.targets())
        .collect();
    !targets.is_empty() && targets.iter().all(|uid| *uid == BURN_UID)
}
