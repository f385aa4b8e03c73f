//! What a subnet's health is worked out from. Each read waits only for those that it depends on.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::analysis::health::{self, NetFlow, PoolChange, Slippage};
use crate::chain::economy::{FlowAverage, Subnet};
use crate::chain::metagraph::Metagraph;
use crate::chain::{self, BLOCKS_A_DAY, Block, BlockId, ChainLook, Tao};
use crate::error::{Absent, Error, Result};

/// What can be asked for before the subnet is known to exist.
pub struct PresentFigures {
    pub time: Result<Timestamp>,
    pub price: Result<Tao>,
    pub slippage: Result<Slippage>,
    pub excess: Result<HashMap<u16, Tao>>,
    pub metagraph: Result<Metagraph>,
    pub deregistration: Result<Deregistration>,
}

impl PresentFigures {
    pub async fn read(block: &Block, netuid: u16, trade: Tao) -> Self {
        let (time, (price, slippage), excess, metagraph, deregistration) = tokio::join!(
            block.time(),
            price_and_slippage(block, netuid, trade),
            block.excess_emission(),
            block.metagraph(netuid),
            Deregistration::read(block)
        );
        Self {
            time,
            price,
            slippage,
            excess,
            metagraph,
            deregistration,
        }
    }
}

async fn price_and_slippage(
    block: &Block,
    netuid: u16,
    trade: Tao,
) -> (Result<Tao>, Result<Slippage>) {
    let price = block.price(netuid).await;
    let slippage = slippage(block, netuid, trade, price.clone()).await;
    (price, slippage)
}

async fn slippage(block: &Block, netuid: u16, tao: Tao, price: Result<Tao>) -> Result<Slippage> {
    let alpha = health::worth(tao, price?)?;
    let (alpha_received, tao_received) =
        tokio::try_join!(block.alpha_for(netuid, tao), block.tao_for(netuid, alpha))?;
    Slippage::new(tao, alpha, alpha_received, tao_received)
}

pub struct Deregistration {
    pub next: Option<u16>,
    pub immunity_blocks: u64,
}

impl Deregistration {
    /// A runtime with no call to name the next subnet does not deregister any, so there is no order
    /// to have a place in.
    async fn read(block: &Block) -> Result<Self> {
        let (next, immunity_blocks) =
            tokio::try_join!(block.next_to_deregister(), block.immunity_blocks())?;
        Ok(Self {
            next,
            immunity_blocks,
        })
    }
}

/// The subnet among the others, and against its own past.
pub struct SubnetStanding {
    pub own: Subnet,
    pub subnets: Vec<Subnet>,
    pub counter: Result<FlowCounter>,
    pub week: Period,
    pub month: Period,
}

impl SubnetStanding {
    pub async fn read(look: &ChainLook, netuid: u16) -> Result<Self> {
        let (subnets, counter, week_ago, month_ago) = tokio::join!(
            look.block.subnets(),
            FlowCounter::read(&look.block, netuid),
            DaysAgo::find(look, 7),
            DaysAgo::find(look, 30)
        );
        let subnets = subnets?;
        let own = subnets.iter().find(|subnet| subnet.netuid == netuid);
        let own = own.ok_or_else(|| chain::no_subnet(netuid))?.clone();

        let (week, month) = tokio::join!(
            Period::read(look, &own, &counter, week_ago),
            Period::read(look, &own, &counter, month_ago)
        );
        Ok(Self {
            own,
            subnets,
            counter,
            week,
            month,
        })
    }
}

/// The chain's running count of net flow, and the average whose updates set it back.
#[derive(Clone, Copy)]
pub struct FlowCounter {
    count: i64,
    pub average: Option<FlowAverage>,
}

impl FlowCounter {
    async fn read(block: &Block, netuid: u16) -> Result<Self> {
        let (count, average) =
            tokio::try_join!(block.flow_count(netuid), block.flow_average(netuid))?;
        Ok(Self { count, average })
    }
}

async fn net_flow(counter: Result<FlowCounter>, then: &Block, netuid: u16) -> Result<NetFlow> {
    let counter = counter?;
    health::require_unbroken_count(counter.average, then.number())?;
    let count_then = then.flow_count(netuid).await.map_err(explain_pruning)?;
    Ok(NetFlow::new(then.number(), count_then, counter.count))
}

/// What has changed over some days.
pub struct Period {
    pub flow: Result<NetFlow>,
    pub pool: Result<PoolChange>,
}

impl Period {
    async fn read(
        look: &ChainLook,
        own: &Subnet,
        counter: &Result<FlowCounter>,
        start: DaysAgo,
    ) -> Self {
        let then = match start.open(look, own).await {
            Ok(then) => then,
            Err(error) => {
                return Self {
                    flow: Err(error.clone()),
                    pool: Err(error),
                };
            }
        };

        let (flow, pool_then) = tokio::join!(
            net_flow(counter.clone(), &then, own.netuid),
            then.pool_tao(own.netuid)
        );
        let pool_then = pool_then.map_err(explain_pruning);
        let pool = pool_then.map(|tao| PoolChange::new(then.number(), tao, Tao(own.tao_in)));
        Self { flow, pool }
    }
}

/// The block at which a period starts.
struct DaysAgo {
    days: u64,
    /// Its number, and what the node says of it. `None` if the chain is not that old.
    block: Option<(u64, Result<BlockId>)>,
}

impl DaysAgo {
    async fn find(look: &ChainLook, days: u64) -> Self {
        let block = match look.block.number().checked_sub(days * BLOCKS_A_DAY) {
            Some(number) => Some((number, look.find(number).await)),
            None => None,
        };
        Self { days, block }
    }

    async fn open(self, look: &ChainLook, own: &Subnet) -> Result<Block> {
        match self.block {
            // Before its registration, the netuid was another subnet's.
            Some((number, id)) if number >= own.network_registered_at => {
                look.earlier(id?).await.map_err(explain_pruning)
            }
            _ => {
                let message = format!("the subnet is under {} days old", self.days);
                Err(Error::not_found(message))
            }
        }
    }
}

/// A reason has no room for a hint, so the next step goes in its words.
fn explain_pruning(error: Error) -> Error {
    if !error.is_absent(Absent::OldState) {
        return error;
    }
    Error::unavailable("this node does not give state that old; try --network archive")
}
