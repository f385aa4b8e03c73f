use serde::Serialize;

use crate::chain::Amount;
use crate::chain::metagraph::Neuron;
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::stats;
use crate::ui::{Page, Table, View, cell};

/// List a subnet's neurons, with their stake and earnings
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl chain metagraph", "trajrl chain metagraph --netuid 114 --sort incentive"))]
pub struct Args {
    /// The order: rising by UID, and falling by anything else
    #[arg(long, value_name = "BY", default_value = "uid")]
    sort: Order,
    #[command(flatten)]
    chain: ChainArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    Uid,
    Stake,
    Incentive,
    Dividends,
    Emission,
    #[value(alias = "last_update")]
    LastUpdate,
}

#[derive(Serialize)]
struct Metagraph {
    netuid: u16,
    block: u64,
    neurons: Vec<Neuron>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let netuid = args.chain.netuid(context)?.value;
    let block = args.chain.connect(context).await?.finalized().await?;
    let mut neurons = block.neurons(netuid).await?;
    let figure = |neuron: &Neuron| match args.sort {
        Order::Uid => None,
        Order::Stake => neuron.stake.map(Amount::whole),
        Order::Incentive => neuron.incentive,
        Order::Dividends => neuron.dividends,
        Order::Emission => neuron.emission.map(Amount::whole),
        Order::LastUpdate => neuron.last_update.map(|block| block as f64),
    };
    neurons.sort_by(|a, b| stats::falling(figure(a), figure(b)));
    context.show(&Metagraph {
        netuid,
        block: block.number(),
        neurons,
    })
}

impl View for Metagraph {
    fn render(&self, page: &mut Page) {
        page.heading(format!("Subnet {} at block {}", self.netuid, self.block));
        page.table(
            Table::of(&self.neurons)
                .right("UID", |neuron| neuron.uid)
                .left("Hotkey", |neuron| cell::hotkey(neuron.hotkey.to_string()))
                .right("Stake", |neuron| {
                    cell::amount(neuron.stake.map(Amount::whole), 1)
                })
                .right("Incentive", |neuron| cell::decimal(neuron.incentive, 4))
                .right("Dividends", |neuron| cell::decimal(neuron.dividends, 4))
                .right("Emission", |neuron| {
                    cell::amount(neuron.emission.map(Amount::whole), 3)
                })
                .left("Permit", |neuron| {
                    cell::mark(neuron.validator_permit == Some(true), "yes", cell::GOOD)
                })
                .right("Updated", |neuron| {
                    neuron
                        .last_update
                        .map(|block| self.block.saturating_sub(block))
                })
                .left("Coldkey", |neuron| {
                    cell::hotkey(neuron.coldkey.map(|coldkey| coldkey.to_string()))
                })
                .optional(),
        );
        page.note(
            "Stake is in alpha, emission in alpha each tempo, and the last update in blocks ago.",
        );
    }
}
