//! A subnet's price, pool, emission and risk of deregistration, as of the newest final block.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::concentration::Concentration;
use crate::analysis::health::{self, Economy, Flow, Immunity, NetFlow, PoolChange, Slippage};
use crate::chain::{Alpha, Tao};
use crate::error::{Absent, Result};
use crate::gaps::{Gaps, Subject};

#[derive(Serialize, JsonSchema)]
pub struct ChainHealth {
    /// The subnet's number.
    pub netuid: u16,
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// The price of one alpha, in TAO.
    pub price: Option<Tao>,
    /// What is in the subnet's pool, where TAO and alpha are traded.
    pub pool: Pool,
    /// The subnet's share of the TAO that all subnets get each block, from 0 to 1.
    pub emission_share: Option<f64>,
    /// What buying or selling a given amount would lose against the present price.
    pub slippage: Option<Slippage>,
    /// How much of the alpha on the subnet's hotkeys is on those of the top few coldkeys.
    pub concentration: Option<Concentration>,
    /// Whether the subnet is safe from deregistration, and if not, how near it is.
    pub immunity: Option<Immunity>,
    /// The recent rate at which TAO is staked, less the rate at which it is unstaked.
    pub flow: Option<Flow>,
    /// The TAO that was staked or paid to register in the last 7 days, less that unstaked.
    pub net_flow_7d: Option<NetFlow>,
    /// The TAO that was staked or paid to register in the last 30 days, less that unstaked.
    pub net_flow_30d: Option<NetFlow>,
    /// The change in the pool's TAO over the last 7 days, emission included.
    pub pool_change_7d: Option<PoolChange>,
    /// The change in the pool's TAO over the last 30 days, emission included.
    pub pool_change_30d: Option<PoolChange>,
    /// For each figure that is null, the reason in words, under that figure's key.
    pub unavailable: Reasons,
}

#[derive(Serialize, JsonSchema)]
pub struct Pool {
    /// The TAO in the pool.
    pub tao: Tao,
    /// The alpha in the pool.
    pub alpha: Alpha,
}

/// For each figure that is null, why.
#[derive(Default, Serialize, JsonSchema)]
pub struct Reasons(BTreeMap<&'static str, String>);

impl Reasons {
    pub fn of(&self, figure: &str) -> Option<&str> {
        self.0.get(figure).map(String::as_str)
    }
}

#[derive(Default)]
struct Unknowns {
    reasons: Reasons,
    gaps: Gaps,
}

impl Unknowns {
    /// A figure that does not exist, such as a month's change in a new subnet, has a reason but is
    /// not missing.
    fn note<T>(&mut self, figure: &'static str, outcome: Result<T>) -> Option<T> {
        if let Err(error) = &outcome {
            self.reasons.0.insert(figure, error.to_string());
            if !error.is_absent(Absent::Match) {
                self.gaps.add_missing(Subject::Figure(figure), error);
            }
        }
        outcome.ok()
    }
}

pub fn health(economy: Economy, now: Timestamp) -> Report<ChainHealth> {
    let Economy {
        block,
        own,
        subnets,
        price,
        slippage,
        excess_emission,
        neurons,
        deregistration,
        flow_average,
        week,
        month,
    } = economy;

    let share = excess_emission.and_then(|excess| health::emission_share(&own, &subnets, &excess));
    let concentration = neurons.and_then(|neurons| health::stake_concentration(&neurons));
    let immunity = deregistration.map(|(next, immunity_blocks)| {
        health::immunity(&own, &subnets, immunity_blocks, block.number, next)
    });
    let flow =
        flow_average.and_then(|average| health::flow(average, week.flow.clone(), block.number));

    let mut unknowns = Unknowns::default();
    let body = ChainHealth {
        netuid: own.netuid,
        block: block.number,
        age: BlockAge::of_stamp(&block, now, &mut unknowns.gaps),
        price: unknowns.note("price", price),
        pool: Pool {
            tao: Tao(own.tao_in),
            alpha: Alpha(own.alpha_in),
        },
        emission_share: unknowns.note("emission_share", share),
        slippage: unknowns.note("slippage", slippage),
        concentration: unknowns.note("concentration", concentration),
        immunity: unknowns.note("immunity", immunity),
        flow: unknowns.note("flow", flow),
        net_flow_7d: unknowns.note("net_flow_7d", week.flow),
        net_flow_30d: unknowns.note("net_flow_30d", month.flow),
        pool_change_7d: unknowns.note("pool_change_7d", week.pool),
        pool_change_30d: unknowns.note("pool_change_30d", month.pool),
        unavailable: unknowns.reasons,
    };
    Report::with_gaps(body, unknowns.gaps)
}
