use std::collections::BTreeMap;

use serde::Serialize;

use crate::analysis::concentration::Concentration;
use crate::analysis::health::{self, Immunity, PoolChange, Slippage};
use crate::chain::economy::Subnet;
use crate::chain::{self, Amount, BLOCK_SECONDS, Block, Chain};
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Page, View, cell};

/// Show a subnet's price, pool, emission and risk of deregistration
///
/// These are facts from one block, not advice. The pool's change needs a node that keeps old state, such as
/// --network archive.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl chain health", "trajrl chain health --amount 100 --network archive"))]
pub struct Args {
    /// The size of the trade to quote slippage for
    #[arg(long, value_name = "TAO", default_value = "1", value_parser = positive_amount)]
    amount: Amount,
    #[command(flatten)]
    chain: ChainArgs,
}

fn positive_amount(text: &str) -> Result<Amount, String> {
    text.parse().and_then(|amount: Amount| {
        if amount.0 > 0 {
            Ok(amount)
        } else {
            Err("expected an amount above 0".to_owned())
        }
    })
}

#[derive(Serialize)]
struct Health {
    netuid: u16,
    block: u64,
    price: Option<Amount>,
    pool: Pool,
    emission_share: Option<f64>,
    slippage: Option<Slippage>,
    concentration: Option<Concentration>,
    immunity: Option<Immunity>,
    flow: Option<Flow>,
    pool_change_7d: Option<PoolChange>,
    pool_change_30d: Option<PoolChange>,
    /// For each figure that is null, why.
    unavailable: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Pool {
    tao: Amount,
    alpha: Amount,
}

#[derive(Serialize)]
struct Flow {
    tao_per_block: f64,
    as_of_block: u64,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let netuid = args.chain.netuid(context)?.value;
    let chain = args.chain.connect(context).await?;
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
    let own = subnets
        .iter()
        .find(|subnet| subnet.netuid == netuid)
        .ok_or_else(|| chain::no_subnet(netuid))?;
    let (slippage, week, month) = tokio::join!(
        slippage(&block, netuid, args.amount, price.clone()),
        change(&chain, &block, own, 7),
        change(&chain, &block, own, 30)
    );
    let mut unavailable = BTreeMap::new();
    let reasons = &mut unavailable;
    // A runtime with no call to name the next subnet does not deregister any, so there is no order to have a place in.
    let immunity = next.and_then(|next| {
        Ok(health::immunity(
            own,
            &subnets,
            period?,
            block.number(),
            next,
        ))
    });
    context.show(&Health {
        netuid,
        block: block.number(),
        price: known("price", price, reasons),
        pool: Pool {
            tao: Amount(own.tao_in),
            alpha: Amount(own.alpha_in),
        },
        emission_share: known(
            "emission_share",
            health::emission_share(own, &subnets),
            reasons,
        ),
        slippage: known("slippage", slippage, reasons),
        concentration: known(
            "concentration",
            neurons.and_then(|neurons| health::stake_concentration(&neurons)),
            reasons,
        ),
        immunity: known("immunity", immunity, reasons),
        flow: known(
            "flow",
            flow.map(|(as_of_block, tao_per_block)| Flow {
                tao_per_block,
                as_of_block,
            }),
            reasons,
        ),
        pool_change_7d: known("pool_change_7d", week, reasons),
        pool_change_30d: known("pool_change_30d", month, reasons),
        unavailable,
    })
}

fn known<T>(
    figure: &'static str,
    outcome: Result<T>,
    reasons: &mut BTreeMap<&'static str, String>,
) -> Option<T> {
    outcome
        .map_err(|error| reasons.insert(figure, error.to_string()))
        .ok()
}

async fn slippage(
    block: &Block,
    netuid: u16,
    amount: Amount,
    price: Result<Amount>,
) -> Result<Slippage> {
    let alpha = health::worth(amount, price?)?;
    let (bought, sold) = tokio::try_join!(
        block.alpha_for(netuid, amount),
        block.tao_for(netuid, alpha)
    )?;
    Slippage::new(amount, alpha, bought, sold)
}

async fn change(chain: &Chain, now: &Block, own: &Subnet, days: u64) -> Result<PoolChange> {
    // Before its registration, the netuid was another subnet's.
    let then = now
        .number()
        .checked_sub(days * 86_400 / BLOCK_SECONDS as u64)
        .filter(|then| *then >= own.network_registered_at);
    let then =
        then.ok_or_else(|| Error::not_found(format!("the subnet is under {days} days old")))?;
    let pool = async { chain.block(then).await?.pool_tao(own.netuid).await };
    let pruned =
        |_| Error::not_found("this node does not give state that old; try --network archive");
    Ok(PoolChange::new(
        then,
        pool.await.map_err(pruned)?,
        Amount(own.tao_in),
    ))
}

impl View for Health {
    fn render(&self, page: &mut Page) {
        let figure = |key: &str, text: Option<String>| match (text, self.unavailable.get(key)) {
            (None, Some(reason)) => cell::styled(format!("unavailable: {reason}"), cell::DIM),
            (text, _) => Cell::from(text),
        };
        let exact = |share: f64| format!("{:.3}%", share * 100.0);
        let slippage = self.slippage.as_ref().map(|s| {
            format!(
                "{} in and {} out for {} TAO, fee included",
                exact(s.buying),
                exact(s.selling),
                s.amount
            )
        });
        let concentration = self.concentration.as_ref().map(|c| {
            let [one, five, ten] = [c.top_1, c.top_5, c.top_10].map(cell::percent);
            format!(
                "on the hotkeys of {}; the largest has {one}, five have {five} and ten {ten}",
                plural(c.holders, "coldkey")
            )
        });
        let immunity = self.immunity.as_ref().map(|immunity| {
            match (
                immunity.deregistration_rank,
                immunity.until_block.checked_sub(self.block),
            ) {
                (Some(rank), _) => {
                    format!(
                        "none; number {rank} of {} in the order of deregistration",
                        immunity.subnets_at_risk
                    )
                }
                (None, Some(left)) => format!(
                    "until block {}, about {} more",
                    immunity.until_block,
                    time::length(left as f64 * BLOCK_SECONDS)
                ),
                (None, None) => "the root subnet is never deregistered".to_owned(),
            }
        });
        let change = |change: &Option<PoolChange>| {
            change.as_ref().map(|change| {
                format!(
                    "{:+.2} TAO ({}), emission included",
                    change.tao,
                    cell::percent(change.share)
                )
            })
        };
        let [tao, alpha] =
            [self.pool.tao, self.pool.alpha].map(|amount| cell::amount(amount.whole(), 0));
        page.heading(format!("Subnet {} at block {}", self.netuid, self.block));
        page.fields([
            (
                "Price",
                figure(
                    "price",
                    self.price.map(|price| format!("{price} TAO for one alpha")),
                ),
            ),
            ("Pool", format!("{tao} TAO and {alpha} alpha").into()),
            ("Slippage", figure("slippage", slippage)),
            (
                "Emission",
                figure(
                    "emission_share",
                    self.emission_share
                        .map(|share| format!("{} of all subnets'", exact(share))),
                ),
            ),
            ("Stake", figure("concentration", concentration)),
            ("Immunity", figure("immunity", immunity)),
            (
                "Net flow",
                figure(
                    "flow",
                    self.flow.as_ref().map(|flow| {
                        format!(
                            "{:+.6} TAO a block, as a moving average",
                            flow.tao_per_block
                        )
                    }),
                ),
            ),
            (
                "Pool, 7 days",
                figure("pool_change_7d", change(&self.pool_change_7d)),
            ),
            (
                "Pool, 30 days",
                figure("pool_change_30d", change(&self.pool_change_30d)),
            ),
        ]);
    }
}
