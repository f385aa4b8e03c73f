//! Each validator's weights and standing, as of the newest final block.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::address::Address;
use crate::analysis::lineup::Lineup;
use crate::analysis::standing::Activity;
use crate::chain::Alpha;
use crate::chain::state::{ChainState, CommitReveal, Neuron, PendingCommit, Weight};
use crate::error::{Error, Result};
use crate::subnet::Subnet;

#[derive(Clone, Serialize, JsonSchema)]
pub struct ChainWeights {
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
    /// Whether weights stay hidden for a time before they count, and for how long.
    pub commit_reveal: CommitReveal,
    /// Every hotkey with weights, a pending commit or dividends, largest stake first.
    pub validators: Vec<ChainValidator>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ChainValidator {
    /// The validator's UID.
    pub uid: u16,
    /// The validator's hotkey.
    pub hotkey: Address,
    /// The validator's name, from the API or the chain.
    pub name: Option<String>,
    /// Whether its weights count on chain, and if not, why.
    pub state: Option<Activity>,
    /// The stake that consensus weighs, in alpha: its alpha, plus its TAO at the root's weight.
    pub stake: Option<Alpha>,
    /// Whether it has a permit. Without one, its weights stay stored but count for nothing.
    pub validator_permit: Option<bool>,
    /// Its vtrust: the share of its weight that consensus upheld in the last tempo, from 0 to 1.
    pub validator_trust: Option<f64>,
    /// Its share of the validators' emission in the last tempo, from 0 to 1.
    pub dividends: Option<f64>,
    /// The block at which it last set or committed weights, or else registered. It does not prove
    /// that a commit was revealed.
    pub last_update: Option<u64>,
    /// The blocks that have passed since `last_update`.
    pub blocks_since_update: Option<u64>,
    /// Whether the chain counted it as active when the last tempo ended.
    pub active: Option<bool>,
    /// Its commits of weights that are not yet revealed, oldest first. Null if they could not be
    /// read.
    pub pending_commits: Option<Vec<PendingCommit>>,
    /// Its weights in force, largest first. With commit-reveal they lag behind its latest choice.
    pub weights: Vec<WeightTarget>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct WeightTarget {
    #[serde(flatten)]
    pub weight: Weight,
    /// The hotkey that holds this UID now. Null if none does.
    pub hotkey: Option<Address>,
    /// Whether consensus leaves this weight out, as it does once the UID has changed hands.
    pub is_ignored: bool,
}

/// The API gives only the validators' names.
pub fn weights(subnet: &Subnet) -> Result<Report<ChainWeights>> {
    let chain = subnet.chain.require()?;
    require_weights(chain)?;
    let lineup = Lineup::of(subnet);

    let validator = |neuron: &Neuron| ChainValidator {
        uid: neuron.uid,
        hotkey: neuron.hotkey,
        name: lineup.identity_of(neuron).name,
        state: Activity::of(neuron, chain),
        stake: neuron.stake,
        validator_permit: neuron.validator_permit,
        validator_trust: neuron.validator_trust,
        dividends: neuron.dividends,
        last_update: neuron.last_update,
        blocks_since_update: chain.blocks_since_update(neuron),
        active: neuron.active,
        pending_commits: chain.commits_of(neuron),
        weights: targets(neuron, chain),
    };
    let validators = chain.neurons.iter().filter(|it| chain.validates(it));
    let mut validators: Vec<_> = validators.map(validator).collect();
    validators.sort_by_key(|validator| Reverse(validator.stake));

    let mut gaps = subnet.gaps();
    let body = ChainWeights {
        netuid: chain.netuid,
        block: chain.block,
        age: BlockAge::new(chain.made_at, subnet.now, &mut gaps),
        tempo: chain.settings.tempo,
        activity_cutoff: chain.settings.activity_cutoff,
        commit_reveal: chain.settings.commit_reveal,
        validators,
    };
    Ok(Report::with_gaps(body, gaps))
}

/// For a report that would be empty, and so untrue, without them.
pub(super) fn require_weights(chain: &ChainState) -> Result<()> {
    if chain.weights.is_some() {
        return Ok(());
    }
    let why = chain.unread.get("weights").map_or("", String::as_str);
    Err(Error::unavailable("could not read the weights").cause(why))
}

fn targets(setter: &Neuron, chain: &ChainState) -> Vec<WeightTarget> {
    let counted = chain.counted_weights_of(setter);
    let target = |weight: Weight| WeightTarget {
        weight,
        hotkey: chain.neuron(weight.uid).map(|neuron| neuron.hotkey),
        is_ignored: counted.iter().all(|it| it.uid != weight.uid),
    };
    chain.weights_of(setter).into_iter().map(target).collect()
}
