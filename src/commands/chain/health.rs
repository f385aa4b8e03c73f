use super::view;
use crate::analysis::concentration::Concentration;
use crate::analysis::health::{Flow, FlowSource, Immunity, NetFlow, PoolChange, Slippage};
use crate::chain::{Tao, length_of};
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::chain_health::{self, ChainHealth, Pool};
use crate::schema::Prints;
use crate::settings;
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Page, View, cell};

/// Show a subnet's price, pool, emission, flow and risk of deregistration
///
/// These are facts from one block, not advice. Net flow and the pool's change need old state,
/// which only an archive node keeps.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain health",
    "trajrl chain health --amount 100 --network archive",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainHealth>())]
pub struct Args {
    /// The size of the trade to quote slippage for
    #[arg(long, value_name = "TAO", default_value = "1", value_parser = positive_amount)]
    amount: Tao,
    #[command(flatten)]
    chain: ChainArgs,
}

fn positive_amount(text: &str) -> Result<Tao, String> {
    let amount: Tao = text.parse()?;
    if amount == Tao::ZERO {
        return Err("expected an amount above 0".to_owned());
    }
    Ok(amount)
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let netuid = args.chain.netuid(context)?.value;
    let reader = args.chain.reader(context, &settings::NETWORK)?;
    let economy = load::chain_health::economy(&reader, netuid, args.amount).await?;
    context.show_report(chain_health::health(economy, context.now()))
}

impl View for ChainHealth {
    fn render(&self, page: &mut Page) {
        let or_reason = |figure: &str, text: Option<String>| match self.unavailable.of(figure) {
            Some(reason) => cell::styled(format!("unavailable: {reason}"), cell::DIM),
            None => Cell::from(text),
        };

        let price = self.price.map(|price| format!("{price} TAO for one alpha"));
        let slippage = self.slippage.as_ref().map(describe_slippage);
        let emission = self.emission_share.map(describe_emission);
        let stake = self.concentration.as_ref().map(describe_concentration);
        let immunity = self.immunity.as_ref();
        let immunity =
            immunity.map(|immunity| describe_immunity(immunity, self.netuid, self.block));
        let flow = self.flow.as_ref().map(describe_flow);
        let week_flow = self.net_flow_7d.map(describe_net_flow);
        let month_flow = self.net_flow_30d.map(describe_net_flow);
        let week = self.pool_change_7d.as_ref().map(describe_change);
        let month = self.pool_change_30d.as_ref().map(describe_change);

        page.heading(format!("Subnet {}", self.netuid));
        view::block_age(page, self.block, &self.age);
        page.fields([
            ("Price", or_reason("price", price)),
            ("Pool", describe_pool(&self.pool).into()),
            ("Slippage", or_reason("slippage", slippage)),
            ("Emission", or_reason("emission_share", emission)),
            ("Stake", or_reason("concentration", stake)),
            ("Immunity", or_reason("immunity", immunity)),
            ("Net flow", or_reason("flow", flow)),
            ("Flow, 7 days", or_reason("net_flow_7d", week_flow)),
            ("Flow, 30 days", or_reason("net_flow_30d", month_flow)),
            ("Pool, 7 days", or_reason("pool_change_7d", week)),
            ("Pool, 30 days", or_reason("pool_change_30d", month)),
        ]);
    }
}

fn exact_percent(share: f64) -> String {
    format!("{:.3}%", share * 100.0)
}

fn describe_pool(pool: &Pool) -> String {
    let tao = cell::amount(pool.tao.whole(), 0);
    let alpha = cell::amount(pool.alpha.whole(), 0);
    format!("{tao} TAO and {alpha} alpha")
}

fn describe_slippage(slippage: &Slippage) -> String {
    format!(
        "{} in and {} out for {} TAO, fee included",
        exact_percent(slippage.buying),
        exact_percent(slippage.selling),
        slippage.amount
    )
}

fn describe_emission(share: f64) -> String {
    format!(
        "{} of all subnets' emission, as last recorded for one block",
        exact_percent(share)
    )
}

/// A share that can only be all of it is left out.
fn describe_concentration(stake: &Concentration) -> String {
    let mut text = format!("on the hotkeys of {}", plural(stake.holders, "coldkey"));
    if stake.holders > 1 {
        text += &format!("; the largest has {}", cell::percent(stake.top_1));
    }
    if stake.holders > 5 {
        text += &format!(", the top five {}", cell::percent(stake.top_5));
    }
    if stake.holders > 10 {
        text += &format!(", the top ten {}", cell::percent(stake.top_10));
    }
    text
}

fn describe_immunity(immunity: &Immunity, netuid: u16, block: u64) -> String {
    // The rank is our working, and the chain's own word comes before it.
    if immunity.next_to_deregister == Some(netuid) {
        return "none; the chain names this subnet as the next to be deregistered".to_owned();
    }
    if let Some(rank) = immunity.deregistration_rank {
        let count = immunity.subnets_at_risk;
        return format!("none; number {rank} of {count} in the order of deregistration");
    }

    let Some(blocks_left) = immunity.until_block.checked_sub(block) else {
        return "the root subnet is never deregistered".to_owned();
    };
    format!(
        "from being replaced by a new subnet, until block {}, about {} more",
        immunity.until_block,
        length_of(blocks_left)
    )
}

fn describe_flow(flow: &Flow) -> String {
    let method = match flow.source {
        FlowSource::MovingAverage => "as the chain's moving average",
        FlowSource::LastWeek => "on average over 7 days",
    };
    format!("{:+.6} TAO a block, {method}", flow.tao_per_block)
}

fn describe_net_flow(flow: NetFlow) -> String {
    let since = time::to_minute(flow.since);
    format!(
        "{:+.2} TAO since {since}: what was staked or paid to register, minus what was unstaked",
        flow.tao
    )
}

fn describe_change(change: &PoolChange) -> String {
    let share = cell::percent(change.share);
    let since = time::to_minute(change.since);
    format!(
        "{:+.2} TAO ({share}) since {since}, emission included",
        change.tao
    )
}
