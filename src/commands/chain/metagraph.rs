use super::view;
use crate::chain::{Alpha, length_of};
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::subnet::views::chain::{alpha, immunity};
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples, sources};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::chain_metagraph::{self, ChainMetagraph, NeuronChoice, NeuronRow};
use crate::schema::Prints;
use crate::ui::{Cell, Page, Table, View, cell};
use crate::{settings, stats};

/// List a subnet's neurons, with their stake, earnings and risk of losing their UID
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain metagraph --mine",
    "trajrl chain metagraph --uid 0,63",
    "trajrl chain metagraph --netuid 114 --sort incentive",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainMetagraph>().sections("neurons"))]
pub struct Args {
    /// Only these UIDs
    #[arg(long, value_name = "UID", value_delimiter = ',')]
    uid: Vec<u16>,
    /// Only your own hotkeys
    #[arg(long, conflicts_with = "uid")]
    mine: bool,
    /// What to sort by; UID and pruning rank go lowest first, and the others highest first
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
    Pruning,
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
            Self::Vtrust => neuron.validator_trust,
            Self::Pruning => row.pruning_rank.map(|rank| -(rank as f64)),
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
    let netuid = sources::netuid(&args.chain, context)?;
    let sources = sources::about_chain(&args.chain, &settings::NETWORK, netuid, false, context)?;
    let subnet = load::subnet(sources, Wanted::default()).await;

    let mut report = chain_metagraph::metagraph(&subnet, &choice)?;
    let rows = &mut report.body.neurons;
    rows.sort_by(|a, b| stats::falling(args.sort.figure(a), args.sort.figure(b)));
    context.show_report(report)
}

impl View for ChainMetagraph {
    fn render(&self, page: &mut Page) {
        page.section("neurons", format!("Neurons of subnet {}", self.netuid));
        view::block_age(page, self.block, &self.age);

        page.table(
            Table::of(&self.neurons)
                .right("UID", |row| row.neuron.uid)
                .left("Hotkey", |row| cell::hotkey(row.neuron.hotkey.to_string()))
                .right("Stake", |row| alpha(row.neuron.stake, 0))
                .right("Incentive", |row| cell::decimal(row.neuron.incentive, 4))
                .right("Alpha/day", |row| alpha(row.earnings.alpha_per_day, 1))
                .left("Permit", permit)
                .unless_empty()
                .right("Vtrust", vtrust)
                .unless_empty()
                .right("Immune", |row| match row.is_owner {
                    true => "owner".into(),
                    false => immunity(row.immune_until_block, self.block),
                })
                .unless_empty()
                .right("Pruning", |row| row.pruning_rank)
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

        self.neurons
            .iter()
            .for_each(|row| describe_owner(page, row));
        if !self.neurons.is_empty() {
            page.note(
                "Stake is in alpha, and Alpha/day is at the last tempo's rate. The neuron with \
                 Pruning 1 is the next to lose its UID. Emission is for the last tempo, and \
                 Updated is in blocks ago; those two columns appear if the terminal is wide \
                 enough.",
            );
        }
        page.note(format!(
            "Registration costs {} TAO, and gives immunity for {}.",
            self.registration_cost,
            length_of(self.immunity_period)
        ));
        if self.has_room {
            page.note("The subnet has room, so a newcomer takes nobody's UID.");
        }
    }
}

/// What the owner's hotkeys get is of three kinds, of which the table has only the first.
fn describe_owner(page: &mut Page, row: &NeuronRow) {
    let earnings = row.earnings;
    let parts = [
        (earnings.dividends_per_day, "earns {} in dividends"),
        (earnings.owner_cut_per_day, "gets {} as the owner's cut"),
        (earnings.burned_per_day, "has {} of incentive burned"),
    ];
    if parts[1..]
        .iter()
        .all(|(amount, _)| *amount <= Some(Alpha::ZERO))
    {
        return;
    }

    let known = parts.into_iter().filter(|(amount, _)| amount.is_some());
    let words = known.map(|(amount, words)| words.replace("{}", &alpha(amount, 0).to_string()));
    let words = words.collect::<Vec<_>>().join(", ");
    page.line(format!("In alpha a day, UID {} {words}.", row.neuron.uid));
}

/// Miners set no weights, so nearly all of them are inactive too, and it means nothing.
fn permit(row: &NeuronRow) -> Cell {
    match (row.neuron.validator_permit, row.validates) {
        (Some(true), false) => cell::styled("unused", cell::DIM),
        (Some(true), true) if row.neuron.active == Some(false) => {
            cell::styled("inactive", cell::BAD)
        }
        (Some(has_permit), _) => cell::mark(has_permit, "yes", cell::GOOD),
        (None, _) => None::<&str>.into(),
    }
}

/// A miner's is 0, which would read as a fault.
fn vtrust(row: &NeuronRow) -> Cell {
    if !row.validates {
        return cell::blank();
    }
    cell::decimal(row.neuron.validator_trust, 3)
}
