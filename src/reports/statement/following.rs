//! Which validators' weights on chain are those of a recent statement.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use schemars::JsonSchema;
use serde::Serialize;

use crate::address::Address;
use crate::chain::Alpha;
use crate::error::Result;
use crate::gaps::{Gaps, Subject};
use crate::ids::Hotkey;
use crate::reports::chain_block::BlockAge;
use crate::reports::chain_weights::{self, ChainValidator};
use crate::statement::stated::WeightRow;
use crate::statement::verdict::{Figures, StatementVerdict};
use crate::subnet::Subnet;

/// A statement comes after its tempo, and commit-reveal holds weights back further.
pub const RECENT_STATEMENTS: usize = 5;

/// The weights that one statement has a validator set.
pub struct Prescription {
    tempo: u64,
    owner: Hotkey,
    weights: Vec<WeightRow>,
}

#[derive(Serialize, JsonSchema)]
pub struct Following {
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// The tempos of the statements that the weights were compared with, newest first.
    pub tempos: Vec<u64>,
    /// Whether each validator's weights follow one of those statements, largest stake first.
    pub validators: Vec<Follower>,
}

#[derive(Serialize, JsonSchema)]
pub struct Follower {
    /// The validator's UID.
    pub uid: u16,
    /// The validator's hotkey.
    pub hotkey: Address,
    /// The validator's name, from the API or the chain.
    pub name: Option<String>,
    /// The stake that consensus weighs, in alpha: its alpha, plus its TAO at the root's weight.
    pub stake: Option<Alpha>,
    /// Whether the chain counted it as active when the last tempo ended.
    pub active: Option<bool>,
    /// How its weights on chain compare with the statements'.
    pub state: Adherence,
    /// The tempo of the newest statement whose weights it has. Null if it matches none.
    pub follows: Option<u64>,
    /// The share of its weight that would have to move to match the nearest statement, from 0 to 1.
    /// Null if it has no weights, or there is no statement to compare with.
    pub distance: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Adherence {
    /// Its weights are those of a recent statement, give or take rounding.
    Follows,
    /// All its weight is on the owner, which is what a validator with no good statement does.
    Recycles,
    /// Its weights match no recent statement.
    Differs,
    /// It has no weights on chain.
    NoWeights,
    /// There was no statement to compare with.
    Unknown,
}

/// Weight by UID, on any scale.
type Vector = BTreeMap<u16, f64>;

impl Prescription {
    /// `None` for a statement that validators do not apply.
    pub fn of(verdict: &StatementVerdict, figures: Option<&Figures>) -> Option<Self> {
        verdict.applies?;
        let settlement = &figures?.settlement;
        Some(Self {
            tempo: verdict.tempo?,
            owner: settlement.recycle_hotkey.clone(),
            weights: settlement.weights.clone(),
        })
    }

    /// Validators ignore the stated UIDs. Weight on a hotkey that has left goes to the owner.
    fn by_uid(&self, uids: &HashMap<Hotkey, u16>) -> Vector {
        let mut vector = Vector::new();
        for row in self.weights.iter().filter(|row| row.weight > 0) {
            if let Some(&uid) = uids.get(&row.hotkey).or(uids.get(&self.owner)) {
                *vector.entry(uid).or_default() += row.weight as f64;
            }
        }
        vector
    }
}

/// `recent` are newest first.
pub fn following(subnet: &Subnet, recent: &[Prescription], gaps: &mut Gaps) -> Result<Following> {
    let report = chain_weights::weights(subnet)?;
    // What that report missed, such as names and vtrust, this one does not need.
    gaps.warnings.extend(report.gaps.warnings);
    if recent.is_empty() {
        let reason = "none of the statements passes";
        gaps.add_missing(Subject::StatementForChain, reason);
    }

    let on_chain = report.body;
    let neurons = subnet.chain.require()?.neurons.iter();
    let uids: HashMap<_, _> = neurons.map(|it| (it.hotkey.into(), it.uid)).collect();
    let owner = recent.first().and_then(|newest| uids.get(&newest.owner));
    let expected: Vec<_> = recent
        .iter()
        .map(|statement| (statement.tempo, statement.by_uid(&uids)))
        .collect();

    let judge = |validator| follower(validator, &expected, owner.copied());
    Ok(Following {
        block: on_chain.block,
        age: on_chain.age,
        tempos: recent.iter().map(|statement| statement.tempo).collect(),
        validators: on_chain.validators.into_iter().map(judge).collect(),
    })
}

fn follower(validator: ChainValidator, expected: &[(u64, Vector)], owner: Option<u16>) -> Follower {
    let weights = validator.weights.iter().map(|target| &target.weight);
    let set: Vector = weights.map(|it| (it.uid, f64::from(it.raw))).collect();

    let matching = expected.iter().find(|(_, vector)| is_same(&set, vector));
    let distances = expected.iter().filter_map(|(_, it)| distance(&set, it));
    let state = if set.is_empty() {
        Adherence::NoWeights
    } else if expected.is_empty() {
        Adherence::Unknown
    } else if matching.is_some() {
        Adherence::Follows
    } else if set.keys().all(|uid| Some(*uid) == owner) {
        Adherence::Recycles
    } else {
        Adherence::Differs
    };

    Follower {
        uid: validator.uid,
        hotkey: validator.hotkey,
        name: validator.name,
        stake: validator.stake,
        active: validator.active,
        state,
        follows: matching.map(|(tempo, _)| *tempo),
        distance: distances.reduce(f64::min),
    }
}

/// The chain stores the largest weight as 65535, so `set` is scaled back by its largest.
fn is_same(set: &Vector, expected: &Vector) -> bool {
    // In units of the statement's 65535: one for the validator's rescaling, one for the chain's.
    const ROUNDING: f64 = 2.0;

    let largest = |vector: &Vector| vector.values().copied().reduce(f64::max);
    let Some((largest_set, largest_expected)) = largest(set).zip(largest(expected)) else {
        return false;
    };
    let scale = largest_expected / largest_set;
    let differences = differences(set, scale, expected, 1.0);
    differences.iter().all(|difference| *difference <= ROUNDING)
}

fn distance(set: &Vector, expected: &Vector) -> Option<f64> {
    if set.is_empty() || expected.is_empty() {
        return None;
    }
    let to_shares = |vector: &Vector| vector.values().sum::<f64>().recip();
    let differences = differences(set, to_shares(set), expected, to_shares(expected));
    Some(differences.iter().sum::<f64>() / 2.0)
}

/// For each UID in either vector, once both are scaled.
fn differences(a: &Vector, a_scale: f64, b: &Vector, b_scale: f64) -> Vec<f64> {
    let weight = |vector: &Vector, uid| vector.get(uid).copied().unwrap_or(0.0);
    let uids: BTreeSet<_> = a.keys().chain(b.keys()).collect();
    uids.into_iter()
        .map(move |uid| (weight(a, uid) * a_scale - weight(b, uid) * b_scale).abs())
        .collect()
}
