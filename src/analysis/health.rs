//! What a staker looks at in a subnet, worked out from the chain's figures.

use serde::Serialize;

use super::concentration::{self, Concentration};
use crate::chain::economy::Subnet;
use crate::chain::metagraph::Neuron;
use crate::chain::{Alpha, Tao, UNIT};
use crate::error::{Error, Result};
use crate::stats;

const ROOT: u16 = 0;

/// Of the TAO that is put into all subnets' pools each block.
pub fn emission_share(own: &Subnet, all: &[Subnet]) -> Result<f64> {
    let total: f64 = all.iter().map(|subnet| subnet.tao_in_emission as f64).sum();
    if total == 0.0 {
        return Err(Error::not_found("no subnet has any emission"));
    }
    Ok(stats::round(own.tao_in_emission as f64 / total))
}

/// Of the alpha on the subnet's hotkeys, by the coldkeys that own those hotkeys.
pub fn stake_concentration(neurons: &[Neuron]) -> Result<Concentration> {
    let stakes = neurons
        .iter()
        .filter_map(|neuron| Some((neuron.coldkey?, neuron.alpha_stake?.whole())));
    let by_owner = stats::group(stakes);

    let totals = by_owner.into_iter().map(|(_, stakes)| stakes.iter().sum());
    concentration::of(totals).ok_or_else(|| Error::not_found("no alpha is staked"))
}

/// Each slippage is the share of the value at the current price that a trade loses, swap fee
/// included.
#[derive(Serialize)]
pub struct Slippage {
    pub amount: Tao,
    #[serde(rename = "in")]
    pub buying: f64,
    pub alpha_received: Alpha,
    #[serde(rename = "out")]
    pub selling: f64,
    pub alpha_sold: Alpha,
    pub tao_received: Tao,
}

/// The alpha that `tao` is worth at `price`.
pub fn worth(tao: Tao, price: Tao) -> Result<Alpha> {
    let billionths = (u128::from(tao.0) * u128::from(UNIT)).checked_div(price.0.into());
    match billionths.map(u64::try_from) {
        Some(Ok(billionths)) if billionths > 0 => Ok(Alpha(billionths)),
        _ => Err(Error::not_found(
            "that amount cannot be traded at this price",
        )),
    }
}

impl Slippage {
    /// `alpha_sold` is what `amount` is worth at the current price.
    pub fn new(
        amount: Tao,
        alpha_sold: Alpha,
        alpha_received: Alpha,
        tao_received: Tao,
    ) -> Result<Self> {
        // The runtime quotes zeros for a trade that it would refuse.
        if alpha_received == Alpha::ZERO || tao_received == Tao::ZERO {
            return Err(Error::not_found("the pool gives no quote for that amount"));
        }

        Ok(Self {
            amount,
            buying: stats::round(1.0 - alpha_received.whole() / alpha_sold.whole()),
            alpha_received,
            selling: stats::round(1.0 - tao_received.whole() / amount.whole()),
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

/// Of the subnets that are not immune, the lowest moving price goes first, and of two alike the
/// older.
pub fn immunity(
    own: &Subnet,
    all: &[Subnet],
    period: u64,
    block: u64,
    next_to_deregister: Option<u16>,
) -> Immunity {
    let immune_until = |subnet: &Subnet| subnet.network_registered_at.saturating_add(period);

    let mut at_risk: Vec<_> = all
        .iter()
        .filter(|subnet| subnet.netuid != ROOT && block >= immune_until(subnet))
        .collect();
    at_risk.sort_by_key(|subnet| (subnet.moving_price, subnet.network_registered_at));
    let place = at_risk
        .iter()
        .position(|subnet| subnet.netuid == own.netuid);

    Immunity {
        is_immune: place.is_none(),
        until_block: immune_until(own),
        deregistration_rank: place.map(|place| place + 1),
        subnets_at_risk: at_risk.len(),
        next_to_deregister,
    }
}

/// Of the pool's TAO since `block`. It includes emission as well as staking.
#[derive(Serialize)]
pub struct PoolChange {
    pub block: u64,
    pub tao: f64,
    pub share: Option<f64>,
}

impl PoolChange {
    pub fn new(block: u64, then: Tao, now: Tao) -> Self {
        let change = now.whole() - then.whole();
        Self {
            block,
            tao: stats::round(change),
            share: (then > Tao::ZERO).then(|| stats::round(change / then.whole())),
        }
    }
}
