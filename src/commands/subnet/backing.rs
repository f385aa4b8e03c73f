use serde::Serialize;

use super::tables;
use crate::analysis::concentration::{self, Concentration};
use crate::analysis::votes::Identity;
use crate::analysis::weights::{self, Backed, Backer};
use crate::api::miners::Roster;
use crate::api::validators::Validator;
use crate::chain::Alpha;
use crate::commands::options::ChainArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, Table, View, cell};

/// Rank UIDs by the validator stake behind them
///
/// The API names each validator's targets but not their amounts, so several targets count evenly. With --chain the
/// amounts are the real ones.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet backing", "trajrl subnet backing --chain"))]
pub struct Args {
    /// Use the weights on chain
    #[arg(long)]
    chain: bool,
    #[command(flatten)]
    node: ChainArgs,
}

#[derive(Clone, Serialize)]
pub struct Backing {
    source: &'static str,
    block: Option<u64>,
    pub backing: Vec<Backed>,
    concentration: Option<Concentration>,
}

impl Backing {
    fn new(source: &'static str, block: Option<u64>, backing: Vec<Backed>) -> Self {
        Self {
            source,
            block,
            concentration: concentration::of(backing.iter().filter_map(|row| row.share)),
            backing,
        }
    }

    pub fn from_targets(validators: &[Validator], roster: &Roster) -> Self {
        Self::new(
            "weight_targets",
            None,
            weights::backing(&weights::even_split(validators), |uid| {
                roster.hotkey(uid).map(str::to_owned)
            }),
        )
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if args.chain {
        return context.show_with_missing(&from_chain(&args.node, context).await?);
    }
    let api = context.api()?;
    let (validators, roster) = tokio::join!(api.validators(), api.roster_if_available());
    context.show_with_missing(&Backing::from_targets(validators?, roster))
}

async fn from_chain(node: &ChainArgs, context: &Context<'_>) -> Result<Backing> {
    let (netuid, api) = (node.netuid(context)?.value, context.api()?);
    let block = node.connect(context).await?.finalized().await?;
    let (neurons, weights, named) = tokio::join!(
        block.neurons(netuid),
        block.weights(netuid),
        api.validators_if_available()
    );
    let neurons = neurons?;
    // Weights stay in storage after their setter has lost its permit, and then count for nothing.
    let backers = weights?.into_iter().filter_map(|(uid, parts)| {
        let neuron = neurons
            .get(usize::from(uid))
            .filter(|neuron| neuron.validator_permit != Some(false))?;
        let validator = Identity {
            uid: Some(uid),
            ..Identity::of(&neuron.hotkey.to_string(), named)
        };
        Some(Backer {
            validator,
            stake: neuron.stake.map(Alpha::whole),
            parts,
        })
    });
    let mut backing = weights::backing(&backers.collect::<Vec<_>>(), |uid| {
        Some(neurons.get(usize::from(uid))?.hotkey.to_string())
    });
    backing
        .iter_mut()
        .for_each(|row| row.is_burn &= netuid == crate::rules::NETUID);
    Ok(Backing::new("chain", Some(block.number()), backing))
}

impl View for Backing {
    fn render(&self, page: &mut Page) {
        page.heading("Stake behind each UID");
        page.table(
            Table::of(&self.backing)
                .right("UID", |row| row.uid)
                .left("Role", |row| cell::mark(row.is_burn, "burn", cell::CAUTION))
                .unless_empty()
                .right("Share", |row| cell::percent(row.share))
                .left("", |row| cell::bar(row.share, 16))
                .optional()
                .right("Stake", |row| cell::amount(row.stake, 0))
                .prose("Validators", |row| tables::names(&row.validators))
                .left("Hotkey", |row| cell::hotkey(&row.hotkey))
                .optional()
                .or_say("No validator gives weight to anyone."),
        );
        if let Some(Concentration { top_1, hhi, .. }) = self.concentration {
            page.line(format!(
                "The first has {}. It is as concentrated as {:.1} equal shares.",
                cell::percent(top_1),
                1.0 / hhi
            ));
        }
        page.note(match self.block {
            Some(block) => format!("From the weights on chain at block {block}."),
            None => {
                "A validator with several targets counts evenly among them; --chain has the real weights.".to_owned()
            }
        });
    }
}
