//! A subnet's neurons, and the weights that they set.

use scale_decode::DecodeAsType;
use serde::Serialize;

use super::{Amount, Block, SUBTENSOR, no_subnet};
use crate::address::Address;
use crate::error::Result;
use crate::stats::round;

/// Target UIDs, each with its weight.
type Row<W> = Vec<(u16, W)>;

/// A list for each figure, by UID. Some come back empty, so none is indexed.
#[derive(DecodeAsType)]
struct Lists {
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
    pub stake: Option<Amount>,
    pub alpha_stake: Option<Amount>,
    pub tao_stake: Option<Amount>,
    pub incentive: Option<f64>,
    pub dividends: Option<f64>,
    pub consensus: Option<f64>,
    /// In alpha, each tempo.
    pub emission: Option<Amount>,
    pub validator_permit: Option<bool>,
    pub active: Option<bool>,
    pub last_update: Option<u64>,
}

impl Block {
    pub async fn neurons(&self, netuid: u16) -> Result<Vec<Neuron>> {
        let lists: Option<Lists> = self
            .call("SubnetInfoRuntimeApi", "get_metagraph", (netuid,))
            .await?;
        let lists = lists.ok_or_else(|| no_subnet(netuid))?;
        let neuron = |(uid, hotkey): (u16, &[u8; 32])| {
            let place = usize::from(uid);
            let amount = |list: &[u64]| list.get(place).copied().map(Amount);
            let score = |list: &[u16]| {
                list.get(place)
                    .map(|&score| round(f64::from(score) / f64::from(u16::MAX)))
            };
            Neuron {
                uid,
                hotkey: Address(*hotkey),
                coldkey: lists.coldkeys.get(place).copied().map(Address),
                stake: amount(&lists.total_stake),
                alpha_stake: amount(&lists.alpha_stake),
                tao_stake: amount(&lists.tao_stake),
                incentive: score(&lists.incentives),
                dividends: score(&lists.dividends),
                consensus: score(&lists.consensus),
                emission: amount(&lists.emission),
                validator_permit: lists.validator_permit.get(place).copied(),
                active: lists.active.get(place).copied(),
                last_update: lists.last_update.get(place).copied(),
            }
        };
        Ok((0..=u16::MAX).zip(&lists.hotkeys).map(neuron).collect())
    }

    /// For each UID that has set weights on the subnet's first mechanism, the part of them that each target gets.
    pub async fn weights(&self, netuid: u16) -> Result<Vec<(u16, Row<f64>)>> {
        let rows: Vec<(u16, Option<Row<u16>>)> = self.entries(SUBTENSOR, "Weights", netuid).await?;
        let parts = |row: Row<u16>| {
            let total: f64 = row.iter().map(|(_, weight)| f64::from(*weight)).sum();
            row.into_iter()
                .filter(|(_, weight)| *weight > 0)
                .map(|(uid, weight)| (uid, f64::from(weight) / total))
                .collect()
        };
        let decoded = |(uid, row): (u16, Option<_>)| {
            Ok((
                uid,
                parts(row.ok_or_else(|| super::undecodable("Weights", "a row does not decode"))?),
            ))
        };
        rows.into_iter().map(decoded).collect()
    }
}
