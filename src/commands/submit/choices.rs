//! The settings that decide who signs and on which chain, each with where it came from. A variable
//! or a file of btcli's may be left over from other work, so a plan shows them before it asks.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::Args;
use crate::commands::Context;
use crate::error::Result;
use crate::lenient;
use crate::settings::{self, Setting, SettingKey};
use crate::ui::{Page, Table};
use crate::wallet::KeyFile;
use crate::wallet::locate::Wallet;

/// A setting that this run used, as `trajrl config` lists it.
#[derive(Serialize, JsonSchema)]
pub struct Choice {
    /// The setting's name.
    name: &'static str,
    /// Its value: a number for the subnet and the fee, and else text.
    value: Value,
    /// Where the value came from, such as a flag, a variable, a file's path, or `default`.
    source: String,
}

impl Choice {
    fn of(key: &SettingKey, setting: Setting<impl ToString>) -> Self {
        let text = setting.value.to_string();
        let is_number = [settings::NETUID.name, settings::FEE.name].contains(&key.name);
        Self {
            name: key.name,
            value: match is_number {
                true => lenient::number_or_text(&text),
                false => text.into(),
            },
            source: setting.source.to_string(),
        }
    }
}

pub fn gather(
    args: &Args,
    wallet: &Wallet,
    hotkey: &KeyFile,
    context: &Context,
) -> Result<Vec<Choice>> {
    let mut choices = Vec::new();

    // A network that is set wrongly is reported on connecting, which --fee 0 never does.
    if let Ok(network) = args.chain.network(context) {
        choices.push(Choice::of(&settings::NETWORK, network));
    }
    choices.push(Choice::of(&settings::NETUID, args.chain.netuid(context)?));
    if args.web {
        choices.push(Choice::of(&settings::FEE, args.fee(context)?));
    }

    for (key, setting) in args.signer.wallet.account_of(wallet, hotkey, context)? {
        choices.push(Choice::of(key, setting));
    }
    Ok(choices)
}

pub fn render(choices: &[Choice], page: &mut Page) {
    page.gap();
    page.table(
        Table::of(choices)
            .left("Setting", |row| row.name)
            .prose("Value", |row| lenient::text(&row.value))
            .prose("From", |row| &row.source)
            .named("settings"),
    );
}
