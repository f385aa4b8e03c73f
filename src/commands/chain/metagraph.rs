use serde::Serialize;

use crate::chain::Alpha;
use crate::chain::metagraph::Neuron;
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::stats;
use crate::ui::{Page, Table, View, cell};

/// List a subnet's neurons, with their stake and earnings
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain metagraph",
    "trajrl chain metagraph --netuid 114 --sort incentive",
))]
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

impl Order {
    /// Neurons come by UID, and those with no figure stay in that order.
    fn figure(self, neuron: &Neuron) -> Option<f64> {
        match self {
            Self::Uid => None,
            Self::Stake => neuron.stake.map(Alpha::whole),
            Self::Incentive => neuron.incentive,
            Self::Dividends => neuron.dividends,
            Self::Emission => neuron.emission.map(Alpha::whole),
            Self::LastUpdate => neuron.last_update.map(|block| block as f64),
        }
    }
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

    neurons.sort_by(|a, b| stats::falling(args.sort.figure(a), args.sort.figure(b)));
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
                    cell::amount(neuron.stake.map(Alpha::whole), 1)
                })
                .right("Incentive", |neuron| cell::decimal(neuron.incentive, 4))
                .right("Dividends", |neuron| cell::decimal(neuron.dividends, 4))
                .right("Emission", |neuron| {
                    cell::amount(neuron.emission.map(Alpha::whole), 3)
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
