use super::view;
use crate::address::Address;
use crate::analysis::owner_settings;
use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::{Context, Exit, examples, sources};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::chain_settings::{self, ChainSettings};
use crate::schema::Prints;
use crate::ui::{Cell, Page, Table, View, cell};

/// Show the settings that a subnet's owner has chosen
///
/// In the JSON, periods are in blocks, amounts in whole TAO or alpha, and shares from 0 to 1. A
/// setting that trajrl does not know is shown as the runtime gives it.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain settings",
    "trajrl chain settings --netuid 114 --jq .settings.tempo",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainSettings>().sections("settings"))]
pub struct Args {
    #[command(flatten)]
    chain: ChainArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = sources::about_settings(&args.chain, false, context)?;
    let subnet = load::subnet(sources, Wanted::default()).await;
    context.show_report(chain_settings::settings(&subnet)?)
}

impl View for ChainSettings {
    fn render(&self, page: &mut Page) {
        let (netuid, runtime) = (self.netuid, self.runtime);
        page.section(
            "settings",
            format!("Settings of subnet {netuid}, on runtime {runtime}"),
        );
        view::block_age(page, self.block, &self.age);

        let rows: Vec<_> = self.settings.iter().filter(|it| !it.1.is_null()).collect();
        page.table(
            Table::of(&rows)
                .left("Setting", |(key, _)| {
                    owner_settings::meaning(key).unwrap_or(key)
                })
                .left("Value", |(key, value)| {
                    let whole = value.as_str().map_or(value.to_string(), str::to_owned);
                    match whole.parse::<Address>() {
                        Ok(_) => cell::hotkey(whole),
                        Err(_) => Cell::from(whole).shown_as(owner_settings::in_words(key, value)),
                    }
                })
                .left("Key", |(key, _)| cell::styled(key.as_str(), cell::DIM))
                .optional(),
        );

        if let Some(split) = self.emission_split {
            let shares = [split.owner, split.miners, split.validators];
            let [owner, miners, validators] = shares.map(cell::percent);
            page.note(format!(
                "Of the last tempo's emission, {owner} was for the owner, {miners} for miners and \
                 {validators} for validators."
            ));
        }
    }
}
