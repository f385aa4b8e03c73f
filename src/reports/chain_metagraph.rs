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
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    pub tempo: u64,
    pub activity_cutoff: u64,
    pub immunity_period: u64,
    pub registration_cost: Tao,
    /// Of the miners' emission.
    pub burned_share: Option<f64>,
    /// Whether a newcomer would get a UID of its own, and so take nobody's.
    pub has_room: bool,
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
    pub immune_until_block: Option<u64>,
    pub is_immune: Option<bool>,
    /// The subnet owner's hotkey stays immune after its period has ended.
    pub is_owner: bool,
    /// 1 loses its UID next.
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
