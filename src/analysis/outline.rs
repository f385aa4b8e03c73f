//! As much of a subnet's state as it takes to say what has changed. The history and `watch` store
//! it, as `docs/formats.md` describes.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::owner_settings;
use super::payout::{self, Emission};
use super::standing::Activity;
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::state::{ChainState, Neuron};
use crate::stats;

/// A figure is `None` if the node did not give it.
#[derive(Clone, Serialize, Deserialize)]
pub struct SubnetOutline {
    pub block: u64,
    pub made_at: Option<Timestamp>,
    pub runtime: u32,
    pub burned_share: Option<f64>,
    /// The miners that the last tempo paid.
    pub paid: Option<Vec<PaidMiner>>,
    pub settings: Option<Map<String, Value>>,
    /// Each figure that the node did not give, and why.
    pub unread: BTreeMap<String, String>,
    /// By UID. The history has a table for these, and `watch` has no use for them.
    #[serde(skip)]
    pub neurons: Vec<NeuronOutline>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PaidMiner {
    pub uid: u16,
    pub hotkey: Address,
    /// Of the miners' emission.
    pub share: f64,
}

#[derive(Clone)]
pub struct NeuronOutline {
    pub uid: u16,
    pub hotkey: Address,
    pub registered_at_block: Option<u64>,
    pub stake: Option<Alpha>,
    pub has_permit: Option<bool>,
    /// Whether it is within the activity cutoff. `None` for any but a validator with a permit.
    pub is_active: Option<bool>,
    /// Each target's share. `None` for any but a validator.
    pub weights: Option<BTreeMap<u16, f64>>,
}

impl SubnetOutline {
    pub fn of(chain: &ChainState) -> Self {
        let emission = Emission::of(chain);
        let paid = payout::paid_miners(chain).map(|neuron| {
            Some(PaidMiner {
                uid: neuron.uid,
                hotkey: neuron.hotkey,
                share: emission.share(neuron)?,
            })
        });

        Self {
            block: chain.block,
            made_at: chain.made_at,
            runtime: chain.runtime,
            burned_share: payout::burned_share(chain),
            paid: paid.collect(),
            settings: owner_settings::of(chain),
            unread: chain.unread.clone(),
            neurons: chain
                .neurons
                .iter()
                .map(|it| NeuronOutline::of(it, chain))
                .collect(),
        }
    }
}

impl NeuronOutline {
    fn of(neuron: &Neuron, chain: &ChainState) -> Self {
        let validates = chain.validates(neuron);
        let activity = Activity::of(neuron, chain).filter(|it| *it != Activity::NoPermit);
        let weights = chain.weights_of(neuron).into_iter();
        let weights = weights.map(|it| (it.uid, stats::round(it.share)));

        Self {
            uid: neuron.uid,
            hotkey: neuron.hotkey,
            registered_at_block: neuron.registered_at_block,
            stake: neuron.stake,
            has_permit: neuron.validator_permit,
            is_active: activity.filter(|_| validates).map(Activity::counts),
            weights: (validates && chain.weights.is_some()).then(|| weights.collect()),
        }
    }
}
