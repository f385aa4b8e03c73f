//! Reading a subnet's economy from the chain. Each read waits only for those that it depends on.

use futures_util::FutureExt;

use super::chain::stamp;
use crate::analysis::health::{self, Economy, NetFlow, PeriodChange, PoolChange, Slippage};
use crate::chain::economy::{FlowAverage, Subnet};
use crate::chain::{self, BLOCKS_A_DAY, Block, BlockId, ChainLook, ChainReader, Tao};
use crate::error::{Absent, Error, Result};
use crate::time::{self, DAY};

/// How far from a period's start its first block may be, as a share of the period.
const LEEWAY: f64 = 0.1;

/// The chain's running count of net flow, and the average whose updates set it back.
type FlowCounter = (i64, Option<FlowAverage>);

/// `trade` is the amount that slippage is quoted for.
pub async fn economy(reader: &ChainReader, netuid: u16, trade: Tao) -> Result<Economy> {
    let read = async |look: &ChainLook| {
        let block = &look.block;
        let own_and_past = async {
            let counter =
                async { tokio::try_join!(block.flow_count(netuid), block.flow_average(netuid)) };
            let (subnets, counter, week_ago, month_ago) = tokio::join!(
                block.subnets(),
                counter,
                DaysAgo::find(look, 7),
                DaysAgo::find(look, 30)
            );
            let subnets = subnets?;
            let own = subnets.iter().find(|subnet| subnet.netuid == netuid);
            let own = own.ok_or_else(|| chain::no_subnet(netuid))?.clone();

            let (week, month) = tokio::join!(
                change_since(week_ago, look, &own, &counter),
                change_since(month_ago, look, &own, &counter)
            );
            Ok((
                own,
                subnets,
                counter.map(|(_, average)| average),
                week,
                month,
            ))
        };
        let present = async {
            // A runtime with no call to name the next subnet does not deregister any.
            let deregistration =
                async { tokio::try_join!(block.next_to_deregister(), block.immunity_blocks()) };
            tokio::join!(
                stamp(block),
                price_and_slippage(block, netuid, trade),
                block.excess_emission(),
                block.neurons(netuid),
                deregistration
            )
        };

        let (own_and_past, present) = tokio::try_join!(own_and_past, present.map(Ok))?;
        let (own, subnets, flow_average, week, month) = own_and_past;
        let (block, (price, slippage), excess_emission, neurons, deregistration) = present;
        Ok(Economy {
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
        })
    };
    reader.read(read).await
}

async fn price_and_slippage(
    block: &Block,
    netuid: u16,
    tao: Tao,
) -> (Result<Tao>, Result<Slippage>) {
    let price = block.price(netuid).await;
    let slippage = async {
        let alpha = health::worth(tao, price.clone()?)?;
        let (alpha_received, tao_received) =
            tokio::try_join!(block.alpha_for(netuid, tao), block.tao_for(netuid, alpha))?;
        Slippage::new(tao, alpha, alpha_received, tao_received)
    };
    let slippage = slippage.await;
    (price, slippage)
}

async fn change_since(
    start: DaysAgo,
    look: &ChainLook,
    own: &Subnet,
    counter: &Result<FlowCounter>,
) -> PeriodChange {
    let read = async {
        let days = start.days;
        let then = start.open(look, own).await?;
        let flow = async {
            let (count, average) = counter.clone()?;
            health::require_unbroken_count(average, then.number())?;
            let count_then = then.flow_count(own.netuid).await.map_err(explain_pruning)?;
            Ok((count_then, count))
        };
        let (counts, pool_then, since, now) = tokio::join!(
            flow,
            then.pool_tao(own.netuid),
            then.time(),
            look.block.time()
        );

        // A block's number gives its age only while the chain keeps its pace, and the node has it.
        let since = since.map_err(explain_pruning)?;
        let (age, period) = (time::seconds_between(since, now?), days as f64 * DAY);
        if (age - period).abs() > LEEWAY * period {
            let age = time::length(age);
            let message =
                format!("asked for a block of {days} days ago, the node gave one {age} old");
            return Err(Error::unavailable(message));
        }

        let (block, pool_then) = (then.number(), pool_then.map_err(explain_pruning));
        Ok(PeriodChange {
            flow: counts.map(|(then, now)| NetFlow::new(block, since, then, now)),
            pool: pool_then.map(|tao| PoolChange::new(block, since, tao, Tao(own.tao_in))),
        })
    };
    read.await.unwrap_or_else(|error: Error| PeriodChange {
        flow: Err(error.clone()),
        pool: Err(error),
    })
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
