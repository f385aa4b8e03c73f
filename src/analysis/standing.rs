//! How a validator stands on chain.

use schemars::JsonSchema;
use serde::Serialize;

use super::lineup::{Lineup, Member};
use super::payout::Emission;
use super::votes::Identity;
use crate::chain::Alpha;
use crate::chain::state::{ChainState, Neuron};
use crate::ids::Hotkey;

/// Weights are set once a tempo, and one failure to is common.
const TEMPOS_UNTIL_LATE: u64 = 3;
/// Where tempos are shorter than this, validators still tend to keep to it.
const USUAL_TEMPO: u64 = 360;
/// On some subnets a validator weights hundreds of UIDs. `chain weights` has them all.
const MOST_TARGETS: usize = 3;

/// Whether the chain's consensus counts a validator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// It has a permit, and has set weights lately.
    Active,
    /// It still counts, but has set no weights for three tempos or is close to becoming inactive.
    Late,
    /// It has set no weights for so long that the chain ignores its stake.
    Inactive,
    /// It has no validator permit, so its weights do not count.
    NoPermit,
    /// It holds no UID.
    Deregistered,
}

impl Activity {
    /// `None` if the node does not give what would show it.
    pub fn of(neuron: &Neuron, chain: &ChainState) -> Option<Self> {
        let settings = &chain.settings;
        if !neuron.validator_permit? {
            return Some(Self::NoPermit);
        }

        // The chain's own flag is from the end of the last tempo, so a later update has mended it.
        let blocks = chain.blocks_since_update(neuron)?;
        let is_flagged = neuron.active == Some(false) && blocks > settings.tempo;
        let patience = settings
            .tempo
            .max(USUAL_TEMPO)
            .saturating_mul(TEMPOS_UNTIL_LATE);

        Some(if is_flagged || blocks > settings.activity_cutoff {
            Self::Inactive
        } else if blocks > patience.min(settings.activity_cutoff / 4 * 3) {
            Self::Late
        } else {
            Self::Active
        })
    }

    /// Whether consensus weighs its stake.
    pub fn counts(self) -> bool {
        matches!(self, Self::Active | Self::Late)
    }
}

/// How a validator stands on chain.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Standing {
    #[serde(flatten)]
    pub validator: Identity,
    /// The hotkeys that it is known to have had before a swap.
    pub former_hotkeys: Vec<Hotkey>,
    /// Whether the chain counts its weights. Null if the node does not give enough to tell.
    pub state: Option<Activity>,
    /// Its stake as the chain weighs it, in alpha: its alpha, plus its TAO at the root's weight.
    pub stake: Option<Alpha>,
    /// Whether it has a validator permit.
    pub validator_permit: Option<bool>,
    /// Its vtrust in the last tempo: how well its weights agree with the others', from 0 to 1.
    pub validator_trust: Option<f64>,
    /// The time since it last set weights, in blocks.
    pub blocks_since_update: Option<u64>,
    /// The time until it becomes inactive unless it sets weights, in blocks.
    /// Null unless its state is `active` or `late`.
    pub blocks_until_inactive: Option<u64>,
    /// The UIDs that get most of its counted weight, at most three, largest share first.
    pub backs: Vec<BackedUid>,
    /// The number of UIDs that get any of its counted weight. Null if that could not be read.
    pub backed_uids: Option<usize>,
    /// What it earns, in alpha a day at the last tempo's rate.
    /// It includes its stakers' part, but not what is burned or the owner's cut.
    pub alpha_per_day: Option<Alpha>,
}

/// A UID that a validator gives weight to.
#[derive(Clone, Serialize, JsonSchema)]
pub struct BackedUid {
    /// The UID that gets the weight.
    pub uid: u16,
    /// Its share of this validator's counted weight, from 0 to 1.
    pub share: f64,
    /// Whether the UID is the subnet owner's, so that weight on it is burned.
    pub is_burn: bool,
}

/// Of each validator that is at work or has only just stopped, largest stake first.
pub fn of_all(chain: &ChainState, lineup: &Lineup<'_>) -> Vec<Standing> {
    let emission = Emission::of(chain);
    let standing = |member| Standing::of(member, chain, &emission);
    lineup.current().map(standing).collect()
}

impl Standing {
    pub fn of(member: &Member<'_>, chain: &ChainState, emission: &Emission<'_>) -> Self {
        let neuron = member.neuron;
        let state = neuron.map_or(Some(Activity::Deregistered), |it| Activity::of(it, chain));
        let blocks = neuron.and_then(|neuron| chain.blocks_since_update(neuron));
        let weights = neuron.filter(|_| chain.weights.is_some());
        let weights = weights.map(|neuron| chain.counted_weights_of(neuron));
        let largest = weights.iter().flatten().take(MOST_TARGETS);
        let backs = largest.map(|weight| BackedUid {
            uid: weight.uid,
            share: weight.share,
            is_burn: chain.is_burn(weight.uid),
        });

        Self {
            validator: member.identity.clone(),
            former_hotkeys: member.former_hotkeys.clone(),
            state,
            stake: neuron.and_then(|neuron| neuron.stake),
            validator_permit: neuron.and_then(|neuron| neuron.validator_permit),
            validator_trust: neuron.and_then(|neuron| neuron.validator_trust),
            blocks_since_update: blocks,
            blocks_until_inactive: blocks
                .filter(|_| state.is_some_and(Activity::counts))
                .map(|blocks| chain.settings.activity_cutoff.saturating_sub(blocks)),
            backs: backs.collect(),
            backed_uids: weights.as_ref().map(Vec::len),
            alpha_per_day: neuron.and_then(|neuron| emission.earnings(neuron).alpha_per_day),
        }
    }
}
