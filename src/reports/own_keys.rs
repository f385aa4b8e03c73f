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
    Validator,
    Miner,
    /// A hotkey of the subnet's owner, whether or not it validates.
    Owner,
    Unregistered,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct OwnKey {
    pub hotkey: Address,
    pub uid: Option<u16>,
    pub name: Option<String>,
    /// `None` if only the API was read, and it does not list the hotkey.
    pub role: Option<Role>,
    /// All that is staked to it, by anyone.
    pub stake: Option<Alpha>,
    #[serde(flatten)]
    pub earnings: Earnings,
    pub immune_until_block: Option<u64>,
    /// 1 loses its UID next.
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
