use super::view;
use crate::chain::metagraph::Neuron;
use crate::chain::{Alpha, BLOCK_SECONDS};
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::chain::{self, ChainDetail};
use crate::reports::chain_metagraph::{self, ChainMetagraph, NeuronChoice, NeuronRow};
use crate::ui::{Cell, Page, Table, View, cell};
use crate::{stats, time};

/// List a subnet's neurons, with their stake, earnings and immunity
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain metagraph --mine",
    "trajrl chain metagraph --uid 0,63",
    "trajrl chain metagraph --netuid 114 --sort incentive",
))]
#[command(mut_arg("network", also_called_chain))]
pub struct Args {
    /// Only these UIDs
    #[arg(long, value_name = "UID", value_delimiter = ',')]
    uid: Vec<u16>,
    /// Only your own hotkeys
    #[arg(long, conflicts_with = "uid")]
    mine: bool,
    /// The order: rising by UID, and falling by anything else
    #[arg(long, value_name = "BY", default_value = "uid")]
    sort: Order,
    #[command(flatten)]
    chain: ChainArgs,
    #[command(flatten)]
    wallet: WalletArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    Uid,
    Stake,
    Incentive,
    Dividends,
    Emission,
    Vtrust,
    #[value(alias = "last_update")]
    LastUpdate,
}

impl Order {
    /// Neurons come by UID, and those with no figure stay in that order.
    fn figure(self, row: &NeuronRow) -> Option<f64> {
        let neuron = &row.neuron;
        match self {
            Self::Uid => None,
            Self::Stake => neuron.stake.map(Alpha::whole),
            Self::Incentive => neuron.incentive,
            Self::Dividends => neuron.dividends,
            Self::Emission => neuron.emission.map(Alpha::whole),
            Self::Vtrust => row.validator_trust,
            Self::LastUpdate => neuron.last_update.map(|block| block as f64),
        }
    }
}

impl Args {
    fn choice(&self, context: &Context<'_>) -> Result<NeuronChoice> {
        if self.mine {
            let own = self.wallet.require_own_hotkeys(context)?;
            return Ok(NeuronChoice::Hotkeys(own));
        }
        if self.uid.is_empty() {
            return Ok(NeuronChoice::All);
        }
        Ok(NeuronChoice::Uids(self.uid.clone()))
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let choice = args.choice(context)?;
    let state = chain::state(&args.chain.access(context)?, ChainDetail::Vtrust).await?;

    let mut report = chain_metagraph::metagraph(state, &choice, context.now())?;
    let rows = &mut report.body.neurons;
    rows.sort_by(|a, b| stats::falling(args.sort.figure(a), args.sort.figure(b)));
    context.show_report(report)
}

impl View for ChainMetagraph {
    fn render(&self, page: &mut Page) {
        let alpha = |amount: Option<Alpha>, places| cell::amount(amount.map(Alpha::whole), places);

        page.section("neurons", format!("Neurons of subnet {}", self.netuid));
        view::block_age(page, self.block, &self.age);

        page.table(
            Table::of(&self.neurons)
                .right("UID", |row| row.neuron.uid)
                .left("Hotkey", |row| cell::hotkey(row.neuron.hotkey.to_string()))
                .right("Stake", |row| alpha(row.neuron.stake, 0))
                .right("Incentive", |row| cell::decimal(row.neuron.incentive, 4))
                .right("Alpha/day", |row| alpha(row.neuron.alpha_per_day, 1))
                .left("Permit", |row| permit(&row.neuron))
                .unless_empty()
                .right("Vtrust", vtrust)
                .unless_empty()
                .right("Immune", |row| immunity(&row.neuron, self.block))
                .unless_empty()
                .right("Dividends", |row| cell::decimal(row.neuron.dividends, 4))
                .optional()
                .right("Updated", |row| {
                    let last_update = row.neuron.last_update;
                    last_update.map(|block| self.block.saturating_sub(block))
                })
                .optional()
                .right("Emission", |row| alpha(row.neuron.emission, 3))
                .optional()
                .left("Coldkey", |row| {
                    cell::hotkey(row.neuron.coldkey.map(|coldkey| coldkey.to_string()))
                })
                .optional()
                .or_say("No such hotkey is registered on this subnet."),
        );

        if !self.neurons.is_empty() {
            page.note(
                "Stake is in alpha, and Alpha/day is at the last tempo's rate. Emission is that \
                 tempo's and Updated is in blocks ago; both show where there is room.",
            );
        }
        page.note(format!(
            "Registration costs {} TAO, and gives immunity for {}.",
            self.registration_cost,
            time::length(self.immunity_period as f64 * BLOCK_SECONDS)
        ));
    }
}

fn permit(neuron: &Neuron) -> Cell {
    if neuron.is_inactive_validator() {
        return cell::styled("inactive", cell::BAD);
    }
    match neuron.validator_permit {
        Some(has_permit) => cell::mark(has_permit, "yes", cell::GOOD),
        None => None::<&str>.into(),
    }
}

/// A miner's is 0, which would read as a fault.
fn vtrust(row: &NeuronRow) -> Cell {
    if row.neuron.validator_permit == Some(false) {
        return cell::blank();
    }
    cell::decimal(row.validator_trust, 3)
}

/// How long it has left.
fn immunity(neuron: &Neuron, block: u64) -> Cell {
    if neuron.is_owner {
        return "owner".into();
    }
    match neuron.immune_until_block {
        Some(until) if until > block => time::length((until - block) as f64 * BLOCK_SECONDS).into(),
        Some(_) => cell::blank(),
        None => None::<&str>.into(),
    }
}
