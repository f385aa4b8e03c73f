//! A subnet's neurons, as of the newest final block.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::address::Address;
use crate::analysis::payout::{self, Earnings, Emission};
use crate::analysis::pruning;
use crate::chain::state::Neuron;
use crate::chain::{Tao, no_uid};
use crate::error::Result;
use crate::gaps::Subject;
use crate::subnet::Subnet;

#[derive(Serialize, JsonSchema)]
pub struct ChainMetagraph {
    /// The subnet's number.
    pub netuid: u16,
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// The length of a tempo, from one payment of emission to the next, in blocks.
    pub tempo: u64,
    /// How long a validator stays active after it last set or committed weights, in blocks.
    pub activity_cutoff: u64,
    /// How long a newly registered hotkey is protected from pruning, in blocks.
    pub immunity_period: u64,
    /// What it costs to register a hotkey now, in TAO.
    pub registration_cost: Tao,
    /// The share of the miners' emission that goes to the owner's hotkeys, and so reaches nobody,
    /// from 0 to 1.
    pub burned_share: Option<f64>,
    /// Whether a newcomer would get a UID of its own, and so take nobody's.
    pub has_room: bool,
    /// One row for each UID, or for each that was asked for, by rising UID.
    pub neurons: Vec<NeuronRow>,
}

#[derive(Serialize, JsonSchema)]
pub struct NeuronRow {
    #[serde(flatten)]
    pub neuron: Neuron,
    #[serde(flatten)]
    pub earnings: Earnings,
    /// Whether it has weights, a pending commit or dividends. A permit alone makes no validator.
    pub validates: bool,
    /// The block at which its protection from pruning ends, or ended.
    pub immune_until_block: Option<u64>,
    /// Whether it is still in its immunity period, or is the subnet owner's hotkey.
    pub is_immune: Option<bool>,
    /// Whether it is the subnet owner's hotkey. False for other hotkeys of the owner's coldkey.
    pub is_owner: bool,
    /// Its place in the order of pruning: 1 loses its UID next. Null while the subnet has room, for
    /// a hotkey of the owner's that is spared, or if it is not known.
    pub pruning_rank: Option<usize>,
}

pub enum NeuronChoice {
    All,
    /// Each must exist.
    Uids(Vec<u16>),
    /// Those of them that are registered.
    Hotkeys(Vec<Address>),
}

impl NeuronChoice {
    fn includes(&self, neuron: &Neuron) -> bool {
        match self {
            Self::All => true,
            Self::Uids(uids) => uids.contains(&neuron.uid),
            Self::Hotkeys(hotkeys) => hotkeys.contains(&neuron.hotkey),
        }
    }
}

pub fn metagraph(subnet: &Subnet, choice: &NeuronChoice) -> Result<Report<ChainMetagraph>> {
    let chain = subnet.chain.require()?;
    if let NeuronChoice::Uids(uids) = choice
        && let Some(uid) = uids.iter().find(|uid| chain.neuron(**uid).is_none())
    {
        return Err(no_uid(chain.netuid, *uid));
    }

    let (emission, ranks) = (Emission::of(chain), pruning::ranks(chain));
    let row = |neuron: &Neuron| {
        let immune_until = chain.immune_until(neuron);
        let is_owner = neuron.hotkey == chain.owner_hotkey;
        NeuronRow {
            neuron: neuron.clone(),
            earnings: emission.earnings(neuron),
            validates: chain.validates(neuron),
            immune_until_block: immune_until,
            is_immune: immune_until.map(|until| is_owner || chain.block < until),
            is_owner,
            pruning_rank: ranks[usize::from(neuron.uid)],
        }
    };
    let chosen = chain.neurons.iter().filter(|it| choice.includes(it));

    // None of the figures here is drawn from commits.
    let mut gaps = subnet.gaps();
    let commits = Subject::OnChain("pending commits".to_owned());
    gaps.missing.retain(|gap| gap.what != commits);

    let settings = &chain.settings;
    let body = ChainMetagraph {
        netuid: chain.netuid,
        block: chain.block,
        age: BlockAge::new(chain.made_at, subnet.now, &mut gaps),
        tempo: settings.tempo,
        activity_cutoff: settings.activity_cutoff,
        immunity_period: settings.immunity_period,
        registration_cost: settings.registration_cost,
        burned_share: payout::burned_share(chain),
        has_room: pruning::has_room(chain),
        neurons: chosen.map(row).collect(),
    };
    Ok(Report::with_gaps(body, gaps))
}
