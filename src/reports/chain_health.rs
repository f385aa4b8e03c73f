//! A subnet's price, pool, emission and risk of deregistration, as of the newest final block.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::analysis::concentration::Concentration;
use crate::analysis::health::{self, Immunity, PoolChange, Slippage};
use crate::chain::economy::{Flow, Subnet};
use crate::chain::{self, Alpha, BLOCKS_A_DAY, Block, Chain, Tao};
use crate::error::{Error, Result};

#[derive(Serialize)]
pub struct ChainHealth {
    pub netuid: u16,
    pub block: u64,
    pub price: Option<Tao>,
    pub pool: Pool,
    pub emission_share: Option<f64>,
    pub slippage: Option<Slippage>,
    pub concentration: Option<Concentration>,
    pub immunity: Option<Immunity>,
    pub flow: Option<Flow>,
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

    fn note<T>(&mut self, figure: &'static str, outcome: Result<T>) -> Option<T> {
        if let Err(error) = &outcome {
            self.0.insert(figure, error.to_string());
        }
        outcome.ok()
    }
}

/// `trade` is the amount that slippage is quoted for.
pub async fn load(chain: &Chain, netuid: u16, trade: Tao) -> Result<ChainHealth> {
    let block = chain.finalized().await?;
    let (subnets, price, neurons, period, next, flow) = tokio::join!(
        block.subnets(),
        block.price(netuid),
        block.neurons(netuid),
        block.immunity_blocks(),
        block.next_to_deregister(),
        block.flow(netuid)
    );
    let subnets = subnets?;
    let Some(own) = subnets.iter().find(|subnet| subnet.netuid == netuid) else {
        return Err(chain::no_subnet(netuid));
    };

    let (slippage, week, month) = tokio::join!(
        slippage(&block, netuid, trade, price.clone()),
        pool_change(chain, &block, own, 7),
        pool_change(chain, &block, own, 30)
    );

    let concentration = neurons.and_then(|neurons| health::stake_concentration(&neurons));
    // A runtime with no call to name the next subnet does not deregister any, so there is no order
    // to have a place in.
    let immunity = match (next, period) {
        (Ok(next), Ok(period)) => Ok(health::immunity(
            own,
            &subnets,
            period,
            block.number(),
            next,
        )),
        (Err(error), _) | (_, Err(error)) => Err(error),
    };

    let mut reasons = Reasons::default();
    Ok(ChainHealth {
        netuid,
        block: block.number(),
        price: reasons.note("price", price),
        pool: Pool {
            tao: Tao(own.tao_in),
            alpha: Alpha(own.alpha_in),
        },
        emission_share: reasons.note("emission_share", health::emission_share(own, &subnets)),
        slippage: reasons.note("slippage", slippage),
        concentration: reasons.note("concentration", concentration),
        immunity: reasons.note("immunity", immunity),
        flow: reasons.note("flow", flow),
        pool_change_7d: reasons.note("pool_change_7d", week),
        pool_change_30d: reasons.note("pool_change_30d", month),
        unavailable: reasons,
    })
}

async fn slippage(block: &Block, netuid: u16, tao: Tao, price: Result<Tao>) -> Result<Slippage> {
    let alpha = health::worth(tao, price?)?;
    let (alpha_received, tao_received) =
        tokio::try_join!(block.alpha_for(netuid, tao), block.tao_for(netuid, alpha))?;
    Slippage::new(tao, alpha, alpha_received, tao_received)
}

async fn pool_change(chain: &Chain, now: &Block, own: &Subnet, days: u64) -> Result<PoolChange> {
    // Before its registration, the netuid was another subnet's.
    let then = match now.number().checked_sub(days * BLOCKS_A_DAY) {
        Some(then) if then >= own.network_registered_at => then,
        _ => {
            return Err(Error::not_found(format!(
                "the subnet is under {days} days old"
            )));
        }
    };

    let Ok(pool_then) = pool_at(chain, then, own.netuid).await else {
        return Err(Error::not_found(
            "this node does not give state that old; try --network archive",
        ));
    };
    Ok(PoolChange::new(then, pool_then, Tao(own.tao_in)))
}

async fn pool_at(chain: &Chain, block: u64, netuid: u16) -> Result<Tao> {
    chain.block(block).await?.pool_tao(netuid).await
}
