//! A subnet's price, pool, emission and risk of deregistration, as of the newest final block.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::concentration::Concentration;
use crate::analysis::health::{self, Flow, Immunity, NetFlow, PoolChange, Slippage};
use crate::chain::economy::{FlowAverage, Subnet};
use crate::chain::{self, Alpha, BLOCKS_A_DAY, Block, Chain, Tao};
use crate::error::{Absent, Error, Result};
use crate::gaps::Gaps;

#[derive(Serialize)]
pub struct ChainHealth {
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    pub price: Option<Tao>,
    pub pool: Pool,
    pub emission_share: Option<f64>,
    pub slippage: Option<Slippage>,
    pub concentration: Option<Concentration>,
    pub immunity: Option<Immunity>,
    pub flow: Option<Flow>,
    pub net_flow_7d: Option<NetFlow>,
    pub net_flow_30d: Option<NetFlow>,
    pub pool_change_7d: Option<PoolChange>,
    pub pool_change_30d: Option<PoolChange>,
    pub unavailable: Reasons,
}

#[derive(Serialize)]
pub struct Pool {
    pub tao: Tao,
    pub alpha: Alpha,
}

/// For each figure that is null, why.
#[derive(Default, Serialize)]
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
                self.gaps.add_missing(figure, error);
            }
        }
        outcome.ok()
    }
}

/// `trade` is the amount that slippage is quoted for.
pub async fn load(
    chain: &Chain,
    netuid: u16,
    trade: Tao,
    now: Timestamp,
) -> Result<Report<ChainHealth>> {
    let block = chain.finalized().await?;
    let subnets = block.subnets().await?;
    let Some(own) = subnets.iter().find(|subnet| subnet.netuid == netuid) else {
        return Err(chain::no_subnet(netuid));
    };

    let (time, price, excess, metagraph, immunity, counter) = tokio::join!(
        block.time(),
        block.price(netuid),
        block.excess_emission(),
        block.metagraph(netuid),
        immunity(&block, own, &subnets),
        FlowCounter::read(&block, netuid)
    );
    let (slippage, week, month) = tokio::join!(
        slippage(&block, netuid, trade, price.clone()),
        Period::read(chain, &block, own, &counter, 7),
        Period::read(chain, &block, own, &counter, 30)
    );

    let share = excess.and_then(|excess| health::emission_share(own, &subnets, &excess));
    let concentration = metagraph.and_then(|graph| health::stake_concentration(&graph.neurons));
    let flow = counter
        .and_then(|counter| health::flow(counter.average, week.flow.clone(), block.number()));

    let mut unknowns = Unknowns::default();
    let body = ChainHealth {
        netuid,
        block: block.number(),
        age: BlockAge::new(time, now, &mut unknowns.gaps),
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
    Ok(Report::with_gaps(body, unknowns.gaps))
}

async fn immunity(block: &Block, own: &Subnet, all: &[Subnet]) -> Result<Immunity> {
    // A runtime with no call to name the next subnet does not deregister any, so there is no order
    // to have a place in.
    let (next, period) = tokio::try_join!(block.next_to_deregister(), block.immunity_blocks())?;
    Ok(health::immunity(own, all, period, block.number(), next))
}

async fn slippage(block: &Block, netuid: u16, tao: Tao, price: Result<Tao>) -> Result<Slippage> {
    let alpha = health::worth(tao, price?)?;
    let (alpha_received, tao_received) =
        tokio::try_join!(block.alpha_for(netuid, tao), block.tao_for(netuid, alpha))?;
    Slippage::new(tao, alpha, alpha_received, tao_received)
}

/// The chain's running count of net flow, and the average whose updates set it back.
#[derive(Clone, Copy)]
struct FlowCounter {
    count: i64,
    average: Option<FlowAverage>,
}

impl FlowCounter {
    async fn read(block: &Block, netuid: u16) -> Result<Self> {
        let (count, average) =
            tokio::try_join!(block.flow_count(netuid), block.flow_average(netuid))?;
        Ok(Self { count, average })
    }

    async fn since(self, then: &Block, netuid: u16) -> Result<NetFlow> {
        health::require_unbroken_count(self.average, then.number())?;
        let count_then = then.flow_count(netuid).await.map_err(explain_pruning)?;
        Ok(NetFlow::new(then.number(), count_then, self.count))
    }
}

/// What has changed over some days.
struct Period {
    flow: Result<NetFlow>,
    pool: Result<PoolChange>,
}

impl Period {
    async fn read(
        chain: &Chain,
        now: &Block,
        own: &Subnet,
        counter: &Result<FlowCounter>,
        days: u64,
    ) -> Self {
        let then = match days_before(chain, now, own, days).await {
            Ok(then) => then,
            Err(error) => {
                return Self {
                    flow: Err(error.clone()),
                    pool: Err(error),
                };
            }
        };

        let flow = match counter {
            Ok(counter) => counter.since(&then, own.netuid).await,
            Err(error) => Err(error.clone()),
        };
        let pool_then = then.pool_tao(own.netuid).await.map_err(explain_pruning);
        let pool = pool_then.map(|tao| PoolChange::new(then.number(), tao, Tao(own.tao_in)));
        Self { flow, pool }
    }
}

async fn days_before(chain: &Chain, now: &Block, own: &Subnet, days: u64) -> Result<Block> {
    // Before its registration, the netuid was another subnet's.
    let number = now.number().checked_sub(days * BLOCKS_A_DAY);
    let Some(number) = number.filter(|number| *number >= own.network_registered_at) else {
        return Err(Error::not_found(format!(
            "the subnet is under {days} days old"
        )));
    };
    chain.block(number).await.map_err(explain_pruning)
}

/// A reason has no room for a hint, so the next step goes in its words.
fn explain_pruning(error: Error) -> Error {
    if !error.is_absent(Absent::OldState) {
        return error;
    }
    Error::unavailable("this node does not give state that old; try --network archive")
}
