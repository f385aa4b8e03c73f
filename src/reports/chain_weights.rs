//! Each validator's weights and standing, as of the newest final block.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::address::Address;
use crate::analysis::votes::Identity;
use crate::chain::Alpha;
use crate::chain::metagraph::{CommitReveal, Metagraph};
use crate::chain::weights::{PendingCommit, Weight};
use crate::error::Result;
use crate::subnet::Subnet;

#[derive(Clone, Serialize)]
pub struct ChainWeights {
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// In blocks.
    pub tempo: u64,
    /// The blocks after its last update for which a validator stays active.
    pub activity_cutoff: u64,
    pub commit_reveal: CommitReveal,
    /// Every neuron with a permit, weights or a pending commit, largest stake first.
    pub validators: Vec<ChainValidator>,
    /// Of every neuron, by UID.
    #[serde(skip)]
    pub hotkeys: Vec<Address>,
}

#[derive(Clone, Serialize)]
pub struct ChainValidator {
    pub uid: u16,
    pub hotkey: Address,
    pub name: Option<String>,
    pub stake: Option<Alpha>,
    /// Weights stay in storage after their setter has lost its permit, and count for nothing.
    pub validator_permit: Option<bool>,
    pub validator_trust: Option<f64>,
    pub dividends: Option<f64>,
    /// The block at which it last set or committed weights, or else registered. It does not prove
    /// that a commit was revealed.
    pub last_update: Option<u64>,
    pub blocks_since_update: Option<u64>,
    /// As the chain judged it when the last tempo ended.
    pub active: Option<bool>,
    /// Oldest first, or `None` if they could not be read.
    pub pending_commits: Option<Vec<PendingCommit>>,
    /// Those in force, largest first. With commit-reveal they lag behind its latest choice.
    pub weights: Vec<WeightTarget>,
}

#[derive(Clone, Serialize)]
pub struct WeightTarget {
    #[serde(flatten)]
    pub weight: Weight,
    /// Whoever holds that UID now.
    pub hotkey: Option<Address>,
}

/// The API gives only the validators' names, and the clock.
pub fn weights(subnet: &Subnet) -> Result<Report<ChainWeights>> {
    let chain = subnet.chain.require()?;
    let (block, metagraph) = (chain.block.number, &chain.metagraph);
    let mut weights: HashMap<_, _> = chain.weights.iter().cloned().collect();

    let mut gaps = subnet.gaps();
    let trust = chain.vtrust.as_ref().or_note(&mut gaps);
    let commits = chain.pending_commits.as_ref().or_note(&mut gaps);

    let mut validators = Vec::new();
    for neuron in &metagraph.neurons {
        let validator = ChainValidator {
            uid: neuron.uid,
            hotkey: neuron.hotkey,
            name: Identity::of(&neuron.hotkey.into(), subnet.validators()).name,
            stake: neuron.stake,
            validator_permit: neuron.validator_permit,
            validator_trust: trust
                .and_then(|all| all.get(usize::from(neuron.uid)))
                .copied(),
            dividends: neuron.dividends,
            last_update: neuron.last_update,
            blocks_since_update: neuron.last_update.map(|at| block.saturating_sub(at)),
            active: neuron.active,
            pending_commits: commits.map(|all| commits_of(neuron.hotkey, all)),
            weights: targets(weights.remove(&neuron.uid).unwrap_or_default(), metagraph),
        };
        if validator.takes_part() {
            validators.push(validator);
        }
    }
    validators.sort_by_key(|validator| Reverse(validator.stake));

    let body = ChainWeights {
        netuid: chain.netuid,
        block,
        age: BlockAge::new(&chain.block, subnet.now, &mut gaps),
        tempo: metagraph.tempo,
        activity_cutoff: metagraph.activity_cutoff,
        commit_reveal: metagraph.commit_reveal,
        validators,
        hotkeys: metagraph.neurons.iter().map(|it| it.hotkey).collect(),
    };
    Ok(Report::with_gaps(body, gaps))
}

impl ChainValidator {
    fn takes_part(&self) -> bool {
        let has_committed = self.pending_commits.iter().flatten().next().is_some();
        self.validator_permit == Some(true) || !self.weights.is_empty() || has_committed
    }
}

fn commits_of(hotkey: Address, all: &[(Address, PendingCommit)]) -> Vec<PendingCommit> {
    let own = all.iter().filter(|(maker, _)| *maker == hotkey);
    own.map(|(_, commit)| *commit).collect()
}

fn targets(weights: Vec<Weight>, metagraph: &Metagraph) -> Vec<WeightTarget> {
    let targets = weights.into_iter().map(|weight| WeightTarget {
        weight,
        hotkey: metagraph.neuron(weight.uid).map(|neuron| neuron.hotkey),
    });
    targets.collect()
}
