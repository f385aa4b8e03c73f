//! A subnet's neurons, as of the newest final block.

use jiff::Timestamp;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::address::Address;
use crate::chain::metagraph::Neuron;
use crate::chain::{Block, ChainLook, ChainReader, Tao};
use crate::error::{Error, Result};
use crate::gaps::Gaps;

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

pub async fn load(
    chain: &ChainReader,
    netuid: u16,
    choice: &NeuronChoice,
    now: Timestamp,
) -> Result<Report<ChainMetagraph>> {
    let read = async |look: &ChainLook| report(&look.block, netuid, choice, now).await;
    chain.read(read).await
}

async fn report(
    block: &Block,
    netuid: u16,
    choice: &NeuronChoice,
    now: Timestamp,
) -> Result<Report<ChainMetagraph>> {
    let (metagraph, trust, time) = tokio::join!(
        block.metagraph(netuid),
        block.validator_trust(netuid),
        block.time()
    );
    let metagraph = metagraph?;

    if let NeuronChoice::Uids(uids) = choice
        && let Some(uid) = uids.iter().find(|uid| metagraph.neuron(**uid).is_none())
    {
        let error = Error::not_found(format!("subnet {netuid} has no UID {uid}"));
        return Err(error.hint("leave --uid out to list them all"));
    }

    let mut gaps = Gaps::default();
    let trust = gaps.tolerate("vtrust", trust).unwrap_or_default();
    let chosen = metagraph.neurons.into_iter();
    let chosen = chosen.filter(|neuron| choice.includes(neuron));
    let rows = chosen.map(|neuron| NeuronRow {
        validator_trust: trust.get(usize::from(neuron.uid)).copied(),
        neuron,
    });

    let body = ChainMetagraph {
        netuid,
        block: block.number(),
        age: BlockAge::new(time, now, &mut gaps),
        tempo: metagraph.tempo,
        activity_cutoff: metagraph.activity_cutoff,
        immunity_period: metagraph.immunity_period,
        registration_cost: metagraph.registration_cost,
        neurons: rows.collect(),
    };
    Ok(Report::with_gaps(body, gaps))
}
