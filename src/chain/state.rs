//! A subnet as one block has it, in plain data. Recordings hold this, as `docs/formats.md`
//! describes, so a field that is added needs a default.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Alpha, BLOCK_SECONDS, Tao};
use crate::address::Address;
use crate::time;

#[derive(Clone, Serialize, Deserialize)]
pub struct ChainState {
    pub genesis: String,
    pub netuid: u16,
    /// What its owner calls it.
    pub name: Option<String>,
    /// Before this block, its netuid was another subnet's.
    #[serde(default)]
    pub registered_at_block: u64,
    pub block: u64,
    pub made_at: Option<Timestamp>,
    /// The runtime's spec version.
    pub runtime: u32,
    pub owner_hotkey: Address,
    pub owner_coldkey: Address,
    pub settings: SubnetSettings,
    /// The owner's other settings, by the runtime's names. `None` unless they were wanted and read.
    pub hyperparameters: Option<serde_json::Map<String, serde_json::Value>>,
    /// Of the hotkeys that were asked about.
    #[serde(default)]
    pub holdings: Vec<Holding>,
    /// The block at which emission was last paid, and the one at which it next will be.
    pub last_tempo_block: u64,
    pub next_tempo_block: Option<u64>,
    /// The chain's own figure for the part of the miners' emission that reached nobody.
    pub miner_burned: Option<f64>,
    /// Of one alpha.
    pub price: Option<Tao>,
    /// The alpha that each block makes for the owner, the validators and the miners together.
    pub alpha_per_block: Alpha,
    /// By UID.
    pub neurons: Vec<Neuron>,
    /// Each setter's targets and their weights, up to 65535. `None` if they could not be read.
    pub weights: Option<BTreeMap<u16, Vec<(u16, u16)>>>,
    /// Oldest first, each with the hotkey that made it. `None` if they could not be read.
    pub pending_commits: Option<Vec<(Address, PendingCommit)>>,
    /// Each hotkey that was swapped, and the one that took its place. Older runtimes keep none.
    pub swaps: Vec<(Address, Address)>,
    /// The validators that earlier runs have seen. The chain forgets whoever leaves.
    pub acquaintances: Vec<Acquaintance>,
    /// Each figure that the node did not give, and why.
    pub unread: BTreeMap<String, String>,
}

/// What the subnet's owner and the chain's governors have chosen. Periods are in blocks. A figure
/// is `None` on a runtime that has no such rule.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SubnetSettings {
    /// From one payment of emission to the next.
    pub tempo: u64,
    /// How long after its last update a validator stays active.
    pub activity_cutoff: u64,
    /// How long a new neuron is safe from being replaced.
    pub immunity_period: u64,
    pub registration_cost: Tao,
    pub commit_reveal: CommitReveal,
    pub max_uids: u16,
    pub max_validators: u16,
    /// The least stake that gets a permit.
    pub stake_threshold: Option<Alpha>,
    /// With no more than this many past their immunity, an immune neuron is replaced.
    pub min_non_immune_uids: Option<u16>,
    /// How many of the owner's hotkeys are never replaced.
    pub immune_owner_uids: Option<u16>,
    /// The owner's part of all emission.
    pub owner_cut: Option<f64>,
    /// Whether what no miner gets is recycled, and not burned.
    pub recycles: bool,
    /// Whether the subnet gets TAO emission. A runtime that has this switch also cuts that emission
    /// by what the subnet burns.
    pub has_tao_emission: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema, Deserialize)]
pub struct CommitReveal {
    /// Whether validators commit their weights in secret, for the chain to reveal later.
    pub enabled: bool,
    /// The time from a commit to its reveal, in tempos.
    pub period: u64,
}

/// One UID of a subnet. A figure is null if the node did not give it.
#[derive(Clone, Serialize, JsonSchema, Deserialize)]
pub struct Neuron {
    /// The hotkey's numbered place on the subnet.
    pub uid: u16,
    /// The hotkey that holds this UID.
    pub hotkey: Address,
    /// The coldkey that owns the hotkey.
    pub coldkey: Option<Address>,
    /// The name in its coldkey's identity on chain, which anyone can choose. Null if it has none.
    pub name: Option<String>,
    /// The stake that consensus weighs, in alpha: its alpha, plus its TAO at the root's weight.
    pub stake: Option<Alpha>,
    /// The part of its stake that is this subnet's alpha.
    pub alpha_stake: Option<Alpha>,
    /// Its stake on the root network, in TAO.
    pub tao_stake: Option<Tao>,
    /// Its share of the miners' emission in the last tempo, from 0 to 1.
    pub incentive: Option<f64>,
    /// Its share of the validators' emission in the last tempo, from 0 to 1.
    pub dividends: Option<f64>,
    /// The weight that a majority of validator stake agreed to give it, from 0 to 1.
    pub consensus: Option<f64>,
    /// Its emission in the last tempo, in alpha, whether or not that was burned.
    pub emission: Option<Alpha>,
    /// Whether it has a permit, which is the right to have its weights counted.
    pub validator_permit: Option<bool>,
    /// Its vtrust: the share of its weight that consensus upheld in the last tempo, from 0 to 1.
    pub validator_trust: Option<f64>,
    /// Whether its last update was within the activity cutoff when the last tempo ended.
    pub active: Option<bool>,
    /// The block at which it last set or committed weights, or else registered.
    pub last_update: Option<u64>,
    /// The block at which it was registered.
    pub registered_at_block: Option<u64>,
}

/// The alpha that is staked to a hotkey on the subnet.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Holding {
    /// The hotkey that the alpha is staked to.
    pub hotkey: Address,
    /// The alpha that anyone has staked to it.
    pub alpha: Option<Alpha>,
    /// The alpha that its own coldkey has staked to it. Null for a hotkey that holds no UID.
    pub own_alpha: Option<Alpha>,
    /// The share of its dividends that it keeps before stakers share the rest, from 0 to 1.
    pub take: Option<f64>,
    /// The part of its own stake that its registration keeps locked, in alpha.
    pub collateral: Option<Alpha>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Weight {
    /// The UID that gets the weight.
    pub uid: u16,
    /// Its share of all the weight that this validator gives, from 0 to 1.
    pub share: f64,
    /// The weight as the chain stores it, up to 65535.
    pub raw: u16,
}

/// Weights that are committed under a time lock, and that the chain has yet to reveal.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema, Deserialize)]
pub struct PendingCommit {
    /// The block at which the weights were committed.
    pub block: u64,
    /// The round of drand, the public random beacon, that unlocks them. It is not a block number.
    pub reveal_round: u64,
}

/// A validator as it was last seen.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    pub hotkey: Address,
    pub uid: Option<u16>,
    pub name: Option<String>,
    pub former_hotkeys: Vec<Address>,
    /// A swap of its hotkey keeps this, and a newcomer to its UID has a later one.
    pub registered_at_block: Option<u64>,
    /// When another took its UID.
    pub left_at_block: Option<u64>,
}

impl ChainState {
    pub fn note_unread(&mut self, figure: &str, why: impl ToString) {
        self.unread.insert(figure.to_owned(), why.to_string());
    }

    pub fn neuron(&self, uid: u16) -> Option<&Neuron> {
        self.neurons.get(usize::from(uid))
    }

    pub fn neuron_of(&self, hotkey: Address) -> Option<&Neuron> {
        self.neurons.iter().find(|neuron| neuron.hotkey == hotkey)
    }

    /// Whether its incentive reaches nobody, as that of any hotkey of the subnet's owner does.
    pub fn is_owners(&self, neuron: &Neuron) -> bool {
        // The chain gives an account of zeros both for "no owner" and for "no coldkey".
        let coldkey = neuron.coldkey.filter(|it| it.0 != [0; 32]);
        neuron.hotkey == self.owner_hotkey || coldkey == Some(self.owner_coldkey)
    }

    pub fn is_burn(&self, uid: u16) -> bool {
        self.neuron(uid).is_some_and(|it| self.is_owners(it))
    }

    /// When an earlier block was made, if the chain has kept its pace since.
    pub fn time_of(&self, block: u64) -> Option<Timestamp> {
        let age = self.block.saturating_sub(block) as f64 * BLOCK_SECONDS;
        Some(time::shift(self.made_at?, -age))
    }

    /// The block that was made at about that time.
    pub fn block_at(&self, at: Timestamp) -> Option<u64> {
        let blocks = time::seconds_between(at, self.made_at?) / BLOCK_SECONDS;
        Some(self.block.saturating_sub(blocks.round() as u64))
    }

    pub fn blocks_since_update(&self, neuron: &Neuron) -> Option<u64> {
        Some(self.block.saturating_sub(neuron.last_update?))
    }

    pub fn immune_until(&self, neuron: &Neuron) -> Option<u64> {
        let registered_at = neuron.registered_at_block?;
        Some(registered_at.saturating_add(self.settings.immunity_period))
    }

    /// The weights that are stored for it, largest first.
    pub fn weights_of(&self, neuron: &Neuron) -> Vec<Weight> {
        self.shares(neuron, |_| true)
    }

    /// Those of its weights that consensus takes, largest first. One on a UID that has changed
    /// hands since it was set is ignored, as is one on itself, unless it is the owner.
    pub fn counted_weights_of(&self, neuron: &Neuron) -> Vec<Weight> {
        self.shares(neuron, |uid| {
            let Some(target) = self.neuron(uid) else {
                return false;
            };
            let times = target.registered_at_block.zip(neuron.last_update);
            times.is_none_or(|(registered, set)| registered < set)
                && (uid != neuron.uid || neuron.hotkey == self.owner_hotkey)
        })
    }

    fn shares(&self, neuron: &Neuron, is_counted: impl Fn(u16) -> bool) -> Vec<Weight> {
        let row = self.weights.as_ref().and_then(|all| all.get(&neuron.uid));
        let mut row = row.cloned().unwrap_or_default();
        row.retain(|&(uid, raw)| raw > 0 && is_counted(uid));
        row.sort_by_key(|&(uid, raw)| (std::cmp::Reverse(raw), uid));

        let total: f64 = row.iter().map(|(_, raw)| f64::from(*raw)).sum();
        let weight = |(uid, raw)| Weight {
            uid,
            share: f64::from(raw) / total,
            raw,
        };
        row.into_iter().map(weight).collect()
    }

    /// Oldest first. `None` if they could not be read.
    pub fn commits_of(&self, neuron: &Neuron) -> Option<Vec<PendingCommit>> {
        let all = self.pending_commits.as_ref()?.iter();
        let own = all.filter(|(maker, _)| *maker == neuron.hotkey);
        Some(own.map(|(_, commit)| *commit).collect())
    }

    /// Whether it has dividends, a pending commit or weights. A permit does not tell, since any
    /// large stake gets one, and a paid miner soon has that.
    pub fn validates(&self, neuron: &Neuron) -> bool {
        // Older runtimes leave a newcomer the weights and bonds of its UID's earlier holder.
        let times = neuron.last_update.zip(neuron.registered_at_block);
        let has_updated = times.is_none_or(|(updated, registered)| updated > registered);
        let row = self.weights.as_ref().and_then(|all| all.get(&neuron.uid));
        let is_owner = neuron.hotkey == self.owner_hotkey;
        let mut weights = row.into_iter().flatten();
        let has_weights = weights.any(|&(uid, raw)| raw > 0 && (is_owner || uid != neuron.uid));

        self.commits_of(neuron).is_some_and(|own| !own.is_empty())
            || (has_updated && (has_weights || neuron.dividends > Some(0.0)))
    }
}
