use super::view;
use crate::chain::state::CommitReveal;
use crate::chain::{Alpha, length_of};
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::subnet::views::chain::activity;
use crate::commands::{Context, Exit, examples, sources};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::chain_weights::{self, ChainValidator, ChainWeights};
use crate::schema::Prints;
use crate::settings;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

/// On other subnets a validator may weight hundreds of UIDs.
const TARGETS_SHOWN: usize = 4;

/// Show each validator's weights, vtrust and dividends on chain
///
/// These are the weights in force. With commit-reveal on, a validator's newer weights stay sealed
/// for a time, and show as pending.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl chain weights", "trajrl chain weights --netuid 114"))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainWeights>().sections("validators weights=validators.weights"))]
pub struct Args {
    /// Do not ask the API for the validators' names
    #[arg(long)]
    no_api: bool,
    #[command(flatten)]
    chain: ChainArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let (netuid, key) = (sources::netuid(&args.chain, context)?, &settings::NETWORK);
    let sources = sources::about_chain(&args.chain, key, netuid, !args.no_api, context)?;
    let subnet = load::subnet(sources, Wanted::validators()).await;
    context.show_report(chain_weights::weights(&subnet)?)
}

impl View for ChainWeights {
    fn render(&self, page: &mut Page) {
        page.section("validators", format!("Weights on subnet {}", self.netuid));
        view::block_age(page, self.block, &self.age);

        page.table(
            Table::of(&self.validators)
                .right("UID", |row| row.uid)
                .left("Validator", name)
                .left("State", |row| activity(row.state))
                .unless_empty()
                .right("Vtrust", |row| cell::decimal(row.validator_trust, 3))
                .right("Dividend", |row| cell::decimal(row.dividends, 3))
                .optional()
                .right("Stake", |row| cell::amount(row.stake.map(Alpha::whole), 0))
                .optional()
                .right("Updated", |row| row.blocks_since_update)
                .prose("Weights (UID:share)", describe_weights)
                .or_say("No neuron has set weights or earned dividends."),
        );

        page.note(format!(
            "Updated is the number of blocks since a validator set weights. After {} ({}) it is \
             inactive, and its stake counts for nothing. {}",
            self.activity_cutoff,
            length_of(self.activity_cutoff),
            describe_commit_reveal(self.commit_reveal, self.tempo)
        ));
    }
}

fn name(validator: &ChainValidator) -> Cell {
    cell::named(&validator.name, validator.hotkey.to_string())
}

fn describe_weights(validator: &ChainValidator) -> String {
    let targets = &validator.weights;
    let mut parts = Vec::new();
    for target in targets.iter().take(TARGETS_SHOWN) {
        let (uid, share) = (target.weight.uid, cell::percent(target.weight.share));
        let mark = if target.is_ignored { " (ignored)" } else { "" };
        parts.push(format!("{uid}:{share}{mark}"));
    }

    if targets.is_empty() {
        parts.push("none".to_owned());
    } else if targets.len() > TARGETS_SHOWN {
        parts.push(format!("and {} more", targets.len() - TARGETS_SHOWN));
    }

    match validator.pending_commits.as_ref().map(Vec::len) {
        Some(0) => {}
        Some(count) => parts.push(format!("({count} pending)")),
        None => parts.push("(pending unknown)".to_owned()),
    }
    parts.join(" ")
}

fn describe_commit_reveal(commit_reveal: CommitReveal, tempo: u64) -> String {
    if !commit_reveal.enabled {
        return "Commit-reveal is off.".to_owned();
    }
    format!(
        "Commit-reveal is on: a commit counts as an update, and is pending for up to {} ({}).",
        plural(commit_reveal.period as usize, "tempo"),
        length_of(commit_reveal.period.saturating_mul(tempo))
    )
}
