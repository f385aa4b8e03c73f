//! What a staker looks at in a subnet, worked out from the chain's figures.

use std::collections::HashMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::concentration::{self, Concentration};
use crate::chain::economy::{FlowAverage, Subnet};
use crate::chain::state::Neuron;
use crate::chain::{Alpha, Tao, UNIT};
use crate::error::{Error, Result};
use crate::schema::Time;
use crate::stats;
use crate::subnet::chain::BlockStamp;

const ROOT: u16 = 0;
/// A chain that keeps the average up updates it every block.
const AVERAGE_FROZEN_AFTER_BLOCKS: u64 = 100;

/// What the chain says of a subnet's economy. Each figure can fail alone.
pub struct Economy {
    pub block: BlockStamp,
    pub own: Subnet,
    pub subnets: Vec<Subnet>,
    pub price: Result<Tao>,
    pub slippage: Result<Slippage>,
    pub excess_emission: Result<HashMap<u16, Tao>>,
    pub neurons: Result<Vec<Neuron>>,
    /// The next subnet to be deregistered, and the blocks for which a new one is immune.
    pub deregistration: Result<(Option<u16>, u64)>,
    pub flow_average: Result<Option<FlowAverage>>,
    pub week: PeriodChange,
    pub month: PeriodChange,
}

/// What has changed over some days.
pub struct PeriodChange {
    pub flow: Result<NetFlow>,
    pub pool: Result<PoolChange>,
}

/// Of the TAO that all subnets get each block, whether it is put into their pools or buys from
/// them.
pub fn emission_share(own: &Subnet, all: &[Subnet], excess: &HashMap<u16, Tao>) -> Result<f64> {
    let emission = |subnet: &Subnet| {
        let excess = excess.get(&subnet.netuid).copied().unwrap_or_default();
        subnet.tao_in_emission as f64 + excess.0 as f64
    };

    let total: f64 = all.iter().map(emission).sum();
    if total == 0.0 {
        return Err(Error::not_found("no subnet has any emission"));
    }
    Ok(stats::round(emission(own) / total))
}

/// Of the alpha on the subnet's hotkeys, by the coldkeys that own those hotkeys.
pub fn stake_concentration(neurons: &[Neuron]) -> Result<Concentration> {
    if neurons
        .iter()
        .any(|neuron| neuron.coldkey.is_none() || neuron.alpha_stake.is_none())
    {
        return Err(Error::unavailable(
            "the node does not give every neuron's owner and stake",
        ));
    }

    let stakes = neurons
        .iter()
        .filter_map(|neuron| Some((neuron.coldkey?, neuron.alpha_stake?.whole())));
    let by_owner = stats::group(stakes);

    let totals = by_owner.into_iter().map(|(_, stakes)| stakes.iter().sum());
    concentration::of(totals).ok_or_else(|| Error::not_found("no alpha is staked"))
}

/// What buying or selling the subnet's alpha loses against the current price, swap fee included.
#[derive(Serialize, JsonSchema)]
pub struct Slippage {
    /// The size of the trade, in TAO.
    pub amount: Tao,
    /// The share of its value that a purchase of that size loses, fee included, from 0 to 1.
    #[serde(rename = "in")]
    pub buying: f64,
    /// What the purchase would get, in alpha.
    pub alpha_received: Alpha,
    /// The share of its value that a sale of that size loses, fee included, from 0 to 1.
    #[serde(rename = "out")]
    pub selling: f64,
    /// What the sale would give up, in alpha: the worth of `amount` at the current price.
    pub alpha_sold: Alpha,
    /// What the sale would get, in TAO.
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

/// How near the subnet is to being deregistered.
#[derive(Serialize, JsonSchema)]
pub struct Immunity {
    /// Whether the subnet is protected from deregistration, as a new one is.
    pub is_immune: bool,
    /// The block at which its immunity ends or ended.
    pub until_block: u64,
    /// Its place among the subnets at risk, where 1 is deregistered first. Null while immune.
    pub deregistration_rank: Option<usize>,
    /// The number of subnets that are not immune, without the root subnet.
    pub subnets_at_risk: usize,
    /// The netuid of the subnet that the chain would deregister next. Null if it names none.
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

/// How the TAO in the subnet's pool has changed, through emission as well as staking.
#[derive(Serialize, JsonSchema)]
pub struct PoolChange {
    /// The block from which the change is measured.
    pub block: u64,
    /// The time of that block.
    #[schemars(with = "Time")]
    pub since: Timestamp,
    /// The change in the pool's TAO since then, in TAO: negative if it shrank.
    pub tao: f64,
    /// The change as a share of the pool's TAO then: 0.1 is 10% more. Null if it had none.
    pub share: Option<f64>,
}

impl PoolChange {
    pub fn new(block: u64, since: Timestamp, then: Tao, now: Tao) -> Self {
        let change = now.whole() - then.whole();
        Self {
            block,
            since,
            tao: stats::round(change),
            share: (then > Tao::ZERO).then(|| stats::round(change / then.whole())),
        }
    }
}

/// The TAO that was staked or paid to register, less the TAO that was unstaked, over a period.
#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct NetFlow {
    /// The block from which the flow is counted.
    pub block: u64,
    /// The time of that block.
    #[schemars(with = "Time")]
    pub since: Timestamp,
    /// What was staked or paid to register since then, less what was unstaked, in TAO.
    pub tao: f64,
}

impl NetFlow {
    pub fn new(block: u64, since: Timestamp, count_then: i64, count_now: i64) -> Self {
        let billionths = i128::from(count_now) - i128::from(count_then);
        Self {
            block,
            since,
            tao: stats::round(billionths as f64 / UNIT as f64),
        }
    }
}

/// Two counts of flow can be compared only if the chain has not set the count back between them.
pub fn require_unbroken_count(average: Option<FlowAverage>, since: u64) -> Result<()> {
    match average {
        Some(FlowAverage { updated_at, .. }) if updated_at > since => Err(Error::not_found(
            format!("the chain restarted its count of net flow at block {updated_at}"),
        )),
        _ => Ok(()),
    }
}

/// The recent rate at which TAO flows into the subnet.
#[derive(Serialize, JsonSchema)]
pub struct Flow {
    /// The net inflow, in TAO per block: negative if more leaves than comes in.
    pub tao_per_block: f64,
    /// The block up to which the rate is measured.
    pub as_of_block: u64,
    /// Where the rate comes from.
    pub source: FlowSource,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub enum FlowSource {
    /// The chain's own moving average.
    #[serde(rename = "moving_average")]
    MovingAverage,
    /// The mean over the last 7 days, used when the chain's average is missing or stale.
    #[serde(rename = "net_flow_7d")]
    LastWeek,
}

/// The chain's own average while it keeps that up, and else the mean of the last week.
pub fn flow(average: Option<FlowAverage>, week: Result<NetFlow>, block: u64) -> Result<Flow> {
    if let Some(average) = average
        && block.saturating_sub(average.updated_at) <= AVERAGE_FROZEN_AFTER_BLOCKS
    {
        return Ok(Flow {
            tao_per_block: average.tao_per_block,
            as_of_block: average.updated_at,
            source: FlowSource::MovingAverage,
        });
    }

    let week = week.map_err(|error| match average {
        Some(FlowAverage { updated_at, .. }) => Error::new(
            error.kind,
            format!(
                "the chain's moving average was last updated at block {updated_at}, and the \
                 week's flow is unknown"
            ),
        ),
        None => error,
    })?;
    Ok(Flow {
        tao_per_block: week.tao / (block - week.block) as f64,
        as_of_block: block,
        source: FlowSource::LastWeek,
    })
}
