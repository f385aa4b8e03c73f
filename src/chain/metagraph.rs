//! A subnet's neurons, and the weights that they set.

use scale_decode::DecodeAsType;
use serde::Serialize;

use super::{Alpha, Block, SUBTENSOR, Tao, no_subnet, undecodable};
use crate::address::Address;
use crate::error::Result;
use crate::stats::round;

/// Target UIDs, each with its weight.
type Targets<W> = Vec<(u16, W)>;

/// A list for each figure, by UID. Some come back empty, so none is indexed.
#[derive(DecodeAsType)]
struct Columns {
    hotkeys: Vec<[u8; 32]>,
    coldkeys: Vec<[u8; 32]>,
    active: Vec<bool>,
    validator_permit: Vec<bool>,
    last_update: Vec<u64>,
    emission: Vec<u64>,
    dividends: Vec<u16>,
    incentives: Vec<u16>,
    consensus: Vec<u16>,
    alpha_stake: Vec<u64>,
    tao_stake: Vec<u64>,
    total_stake: Vec<u64>,
}

#[derive(Serialize)]
pub struct Neuron {
    pub uid: u16,
    pub hotkey: Address,
    pub coldkey: Option<Address>,
    /// What consensus weighs: its alpha, and its TAO at the root's weight.
    pub stake: Option<Alpha>,
    pub alpha_stake: Option<Alpha>,
    pub tao_stake: Option<Tao>,
    pub incentive: Option<f64>,
    pub dividends: Option<f64>,
    pub consensus: Option<f64>,
    /// In alpha, each tempo.
    pub emission: Option<Alpha>,
    pub validator_permit: Option<bool>,
    pub active: Option<bool>,
    pub last_update: Option<u64>,
}

impl Columns {
    fn neuron(&self, uid: u16, hotkey: Address) -> Neuron {
        let row = usize::from(uid);
        let alpha = |column: &[u64]| column.get(row).copied().map(Alpha);
        let score = |column: &[u16]| column.get(row).copied().map(fraction);

        Neuron {
            uid,
            hotkey,
            coldkey: self.coldkeys.get(row).copied().map(Address),
            stake: alpha(&self.total_stake),
            alpha_stake: alpha(&self.alpha_stake),
            tao_stake: self.tao_stake.get(row).copied().map(Tao),
            incentive: score(&self.incentives),
            dividends: score(&self.dividends),
            consensus: score(&self.consensus),
            emission: alpha(&self.emission),
            validator_permit: self.validator_permit.get(row).copied(),
            active: self.active.get(row).copied(),
            last_update: self.last_update.get(row).copied(),
        }
    }
}

/// The chain writes 1 as the largest `u16`.
fn fraction(score: u16) -> f64 {
    round(f64::from(score) / f64::from(u16::MAX))
}

/// Each weight as a part of the whole, without the targets that get none.
fn shares(weights: Targets<u16>) -> Targets<f64> {
    let total: f64 = weights.iter().map(|(_, weight)| f64::from(*weight)).sum();
    weights
        .into_iter()
        .filter(|(_, weight)| *weight > 0)
        .map(|(uid, weight)| (uid, f64::from(weight) / total))
        .collect()
}

impl Block {
    pub async fn neurons(&self, netuid: u16) -> Result<Vec<Neuron>> {
        let columns: Option<Columns> = self
            .call("SubnetInfoRuntimeApi", "get_metagraph", (netuid,))
            .await?;
        let columns = columns.ok_or_else(|| no_subnet(netuid))?;

        let neurons = (0..=u16::MAX)
            .zip(&columns.hotkeys)
            .map(|(uid, hotkey)| columns.neuron(uid, Address(*hotkey)));
        Ok(neurons.collect())
    }

    /// For each UID that has set weights on the subnet's first mechanism, the part of them that
    /// each target gets.
    pub async fn weights(&self, netuid: u16) -> Result<Vec<(u16, Targets<f64>)>> {
        let mut setters = Vec::new();
        for (uid, weights) in self.entries(SUBTENSOR, "Weights", netuid).await? {
            let weights = weights.ok_or_else(|| undecodable("Weights", "a row does not decode"))?;
            setters.push((uid, shares(weights)));
        }
        Ok(setters)
    }
}
