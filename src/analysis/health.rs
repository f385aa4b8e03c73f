//! What a staker looks at in a subnet, worked out from the chain's figures.

use serde::Serialize;

use super::concentration::{self, Concentration};
use crate::chain::Amount;
use crate::chain::economy::Subnet;
use crate::chain::metagraph::Neuron;
use crate::error::{Error, Result};
use crate::stats;

const ROOT: u16 = 0;

/// Of the TAO that is put into all subnets' pools each block.
pub fn emission_share(own: &Subnet, all: &[Subnet]) -> Result<f64> {
    let total: f64 = all.iter().map(|subnet| subnet.tao_in_emission as f64).sum();
    (total > 0.0)
        .then(|| stats::round(own.tao_in_emission as f64 / total))
        .ok_or_else(|| Error::not_found("no subnet has any emission"))
}

/// Of the alpha on the subnet's hotkeys, by the coldkeys that own those hotkeys.
pub fn stake_concentration(neurons: &[Neuron]) -> Result<Concentration> {
    let by_owner = stats::group(
        neurons
            .iter()
            .filter_map(|neuron| Some((neuron.coldkey?, neuron.alpha_stake?.whole()))),
    );
    concentration::of(by_owner.into_iter().map(|(_, stakes)| stakes.iter().sum()))
        .ok_or_else(|| Error::not_found("no alpha is staked"))
}

/// Each slippage is the share of the value at the current price that a trade loses, swap fee included.
#[derive(Serialize)]
pub struct Slippage {
    pub amount: Amount,
    #[serde(rename = "in")]
    pub buying: f64,
    pub alpha_received: Amount,
    #[serde(rename = "out")]
    pub selling: f64,
    pub alpha_sold: Amount,
    pub tao_received: Amount,
}

/// The alpha that `tao` is worth at `price`.
pub fn worth(tao: Amount, price: Amount) -> Result<Amount> {
    let alpha = (u128::from(tao.0) * 1_000_000_000)
        .checked_div(price.0.into())
        .and_then(|alpha| alpha.try_into().ok());
    alpha
        .filter(|alpha| *alpha > 0)
        .map(Amount)
        .ok_or_else(|| Error::not_found("that amount cannot be traded at this price"))
}

impl Slippage {
    pub fn new(
        amount: Amount,
        alpha_sold: Amount,
        alpha_received: Amount,
        tao_received: Amount,
    ) -> Result<Self> {
        // The runtime quotes zeros for a trade that it would refuse.
        if alpha_received.0 == 0 || tao_received.0 == 0 {
            return Err(Error::not_found("the pool gives no quote for that amount"));
        }
        let lost = |got: Amount, fair: Amount| stats::round(1.0 - got.whole() / fair.whole());
        Ok(Self {
            amount,
            buying: lost(alpha_received, alpha_sold),
            alpha_received,
            selling: lost(tao_received, amount),
            alpha_sold,
            tao_received,
        })
    }
}

#[derive(Serialize)]
pub struct Immunity {
    pub is_immune: bool,
    pub until_block: u64,
    /// 1 for the subnet that would be deregistered first; `None` while it is immune.
    pub deregistration_rank: Option<usize>,
    pub subnets_at_risk: usize,
    pub next_to_deregister: Option<u16>,
}

/// Of the subnets that are not immune, the lowest moving price goes first, and of two alike the older.
pub fn immunity(
    own: &Subnet,
    all: &[Subnet],
    period: u64,
    block: u64,
    next_to_deregister: Option<u16>,
) -> Immunity {
    let until = |subnet: &Subnet| subnet.network_registered_at.saturating_add(period);
    let mut at_risk: Vec<_> = all
        .iter()
        .filter(|subnet| subnet.netuid != ROOT && block >= until(subnet))
        .collect();
    at_risk.sort_by_key(|subnet| (subnet.moving_price, subnet.network_registered_at));
    let rank = at_risk
        .iter()
        .position(|subnet| subnet.netuid == own.netuid)
        .map(|place| place + 1);
    Immunity {
        is_immune: rank.is_none(),
        until_block: until(own),
        deregistration_rank: rank,
        subnets_at_risk: at_risk.len(),
        next_to_deregister,
    }
}

/// It includes emission as well as staking.
#[derive(Serialize)]
pub struct PoolChange {
    pub block: u64,
    pub tao: f64,
    pub share: Option<f64>,
}

impl PoolChange {
    pub fn new(block: u64, then: Amount, now: Amount) -> Self {
        let tao = now.whole() - then.whole();
        Self {
            block,
            tao: stats::round(tao),
            share: (then.0 > 0).then(|| stats::round(tao / then.whole())),
        }
    }
}
