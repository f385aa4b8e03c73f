//! A subnet's neurons, as of the newest final block.

use jiff::Timestamp;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::address::Address;
use crate::chain::Tao;
use crate::chain::metagraph::Neuron;
use crate::error::{Error, Result};
use crate::gaps::Gaps;
use crate::subnet::chain::ChainState;

#[derive(Serialize)]
pub struct ChainMetagraph {
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    pub tempo: u64,
    pub activity_cutoff: u64,
    pub immunity_period: u64,
    pub registration_cost: Tao,
    pub neurons: Vec<NeuronRow>,
}

#[derive(Serialize)]
pub struct NeuronRow {
    #[serde(flatten)]
    pub neuron: Neuron,
    pub validator_trust: Option<f64>,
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

pub fn metagraph(
    chain: ChainState,
    choice: &NeuronChoice,
    now: Timestamp,
) -> Result<Report<ChainMetagraph>> {
    let ChainState {
        netuid,
        block,
        metagraph,
        vtrust,
        ..
    } = chain;

    if let NeuronChoice::Uids(uids) = choice
        && let Some(uid) = uids.iter().find(|uid| metagraph.neuron(**uid).is_none())
    {
        let error = Error::not_found(format!("subnet {netuid} has no UID {uid}"));
        return Err(error.hint("leave --uid out to list them all"));
    }

    let mut gaps = Gaps::default();
    let trust = vtrust.or_note(&mut gaps).unwrap_or_default();
    let chosen = metagraph.neurons.into_iter();
    let chosen = chosen.filter(|neuron| choice.includes(neuron));
    let rows = chosen.map(|neuron| NeuronRow {
        validator_trust: trust.get(usize::from(neuron.uid)).copied(),
        neuron,
    });

    let body = ChainMetagraph {
        netuid,
        block: block.number,
        age: BlockAge::new(&block, now, &mut gaps),
        tempo: metagraph.tempo,
        activity_cutoff: metagraph.activity_cutoff,
        immunity_period: metagraph.immunity_period,
        registration_cost: metagraph.registration_cost,
        neurons: rows.collect(),
    };
    Ok(Report::with_gaps(body, gaps))
}
