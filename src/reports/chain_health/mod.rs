//! A subnet's price, pool, emission and risk of deregistration, as of the newest final block.

mod readings;

use std::collections::BTreeMap;

use futures_util::FutureExt;
use jiff::Timestamp;
use serde::Serialize;

use self::readings::{Deregistration, PresentFigures, SubnetStanding};
use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::concentration::Concentration;
use crate::analysis::health::{self, Flow, Immunity, NetFlow, PoolChange, Slippage};
use crate::chain::{Alpha, ChainLook, ChainReader, Tao};
use crate::error::{Absent, Result};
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
    chain: &ChainReader,
    netuid: u16,
    trade: Tao,
    now: Timestamp,
) -> Result<Report<ChainHealth>> {
    let read = async |look: &ChainLook| report(look, netuid, trade, now).await;
    chain.read(read).await
}

async fn report(
    look: &ChainLook,
    netuid: u16,
    trade: Tao,
    now: Timestamp,
) -> Result<Report<ChainHealth>> {
    let block = &look.block;
    let (standing, present) = tokio::try_join!(
        SubnetStanding::read(look, netuid),
        PresentFigures::read(block, netuid, trade).map(Ok)
    )?;
    let SubnetStanding {
        own,
        subnets,
        counter,
        week,
        month,
    } = standing;
    let PresentFigures {
        time,
        price,
        slippage,
        excess,
        metagraph,
        deregistration,
    } = present;

    let share = excess.and_then(|excess| health::emission_share(&own, &subnets, &excess));
    let concentration = metagraph.and_then(|graph| health::stake_concentration(&graph.neurons));
    let immunity = deregistration.map(
        |Deregistration {
             next,
             immunity_blocks,
         }| { health::immunity(&own, &subnets, immunity_blocks, block.number(), next) },
    );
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
