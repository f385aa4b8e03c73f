//! How the user's own hotkeys stand on chain.

use schemars::JsonSchema;
use serde::Serialize;

use crate::address::Address;
use crate::analysis::lineup::Lineup;
use crate::analysis::payout::{Earnings, Emission};
use crate::analysis::pruning;
use crate::chain::Alpha;
use crate::chain::state::{ChainState, Neuron};
use crate::subnet::{Subnet, validators};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// It has weights, a pending commit or dividends; or without the chain, the API lists it as a
    /// validator.
    Validator,
    /// It holds a UID, and does not validate.
    Miner,
    /// A hotkey of the subnet's owner, whether or not it validates.
    Owner,
    /// It holds no UID on the subnet.
    Unregistered,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct OwnKey {
    /// The hotkey's address.
    pub hotkey: Address,
    /// Its UID. Null if it has none, or if that is not known.
    pub uid: Option<u16>,
    /// Its name, from the API or the chain.
    pub name: Option<String>,
    /// What it is on the subnet. Null if only the API was read, and that does not list the hotkey.
    pub role: Option<Role>,
    /// All that is staked to it by anyone, in alpha. While it holds a UID, this includes its TAO on
    /// the root network, at the root's weight.
    pub stake: Option<Alpha>,
    #[serde(flatten)]
    pub earnings: Earnings,
    /// The block at which its protection from pruning ends, or ended.
    pub immune_until_block: Option<u64>,
    /// Its place in the order of pruning: 1 loses its UID next. Null while the subnet has room, for
    /// a hotkey of the owner's that is spared, or if it is not known.
    pub pruning_rank: Option<usize>,
}

/// One for each of `hotkeys`.
pub fn of(chain: &ChainState, lineup: &Lineup<'_>, hotkeys: &[Address]) -> Vec<OwnKey> {
    let (emission, ranks) = (Emission::of(chain), pruning::ranks(chain));
    let own_key = |&hotkey: &Address| {
        let neuron = chain.neuron_of(hotkey);
        OwnKey {
            hotkey,
            uid: neuron.map(|neuron| neuron.uid),
            name: match neuron {
                Some(neuron) => lineup.identity_of(neuron).name,
                None => lineup.identity(&hotkey.into()).name,
            },
            role: Some(role(neuron, chain)),
            stake: neuron.and_then(|neuron| neuron.stake),
            earnings: neuron.map(|it| emission.earnings(it)).unwrap_or_default(),
            immune_until_block: neuron.and_then(|neuron| chain.immune_until(neuron)),
            pruning_rank: neuron.and_then(|neuron| ranks[usize::from(neuron.uid)]),
        }
    };
    hotkeys.iter().map(own_key).collect()
}

/// The little that the API knows of a hotkey.
pub fn by_api(subnet: &Subnet, hotkey: Address) -> OwnKey {
    let listed = validators::find(subnet.validators(), &hotkey.into());
    let uid = subnet.roster().uid(&hotkey.into());
    OwnKey {
        hotkey,
        uid: listed.and_then(|row| row.uid).or(uid),
        name: listed.and_then(|row| row.name.clone()),
        role: listed.map(|_| Role::Validator).or(uid.map(|_| Role::Miner)),
        stake: listed.and_then(|row| row.stake).map(Alpha::nearest),
        earnings: Earnings::default(),
        immune_until_block: None,
        pruning_rank: None,
    }
}

fn role(neuron: Option<&Neuron>, chain: &ChainState) -> Role {
    match neuron {
        None => Role::Unregistered,
        Some(neuron) if chain.is_owners(neuron) => Role::Owner,
        Some(neuron) if chain.validates(neuron) => Role::Validator,
        Some(_) => Role::Miner,
    }
}
