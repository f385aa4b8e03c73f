use std::path::Path;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::options::ChainArgs;
use super::provider::ProviderArgs;
use super::wallet::WalletArgs;
use super::{Context, Exit, examples};
use crate::chain::Alpha;
use crate::error::Result;
use crate::http;
use crate::lenient;
use crate::schema::Prints;
use crate::settings::{self, Setting, SettingKey, parse_http_url};
use crate::ui::{Page, Table, View};
use crate::watch::alerts::Webhook;

/// Show the settings in force, where each came from, and the folders in use
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl config", "trajrl config --json"))]
#[command(add = Prints::json::<Configuration>().sections("config=settings"))]
pub struct Args {}

#[derive(Serialize, JsonSchema)]
struct Configuration {
    /// Every setting, with the value in force.
    settings: Vec<SettingRow>,
    /// The path at which the settings file is looked for. Null if there is no such place.
    config_file: Option<String>,
    /// Whether that file exists.
    config_file_exists: bool,
    /// The path of the cache's folder. Null if there is none.
    cache_folder: Option<String>,
    /// The path of the folder for lasting data, such as the history. Null if there is none.
    data_folder: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct SettingRow {
    /// The setting's name.
    name: &'static str,
    /// The value in force, with secrets hidden. The timeout is in seconds, and the fee in alpha.
    /// Null if it is not set and has no default.
    value: Value,
    /// Where the value came from: a flag, an environment variable, a file's path, or `default`.
    /// Null if there is no value.
    source: Option<String>,
}

pub fn run(_: Args, context: &Context) -> Result<Exit> {
    let file = context.settings.file_path();
    context.show(&Configuration {
        settings: settings_in_force(context)?,
        config_file: file.as_deref().map(shown),
        config_file_exists: file.is_some_and(|file| file.exists()),
        cache_folder: context.settings.cache_folder().map(shown),
        data_folder: context.settings.data_folder().map(shown),
    })
}

/// Each is read as the commands read it, so a bad value fails here too. An address is shown without
/// its password.
pub(super) fn settings_in_force(context: &Context) -> Result<Vec<SettingRow>> {
    let given = &context.settings;
    let base_url = context.base_url()?;
    let timeout = context.timeout()?;
    let network = ChainArgs::default().network(context)?;
    let netuid = ChainArgs::default().netuid(context)?;
    let fee = given.get(&settings::FEE, None, str::parse::<Alpha>)?;
    let provider_url = ProviderArgs::default().url(context)?;
    ProviderArgs::default().trust(context, None)?;
    let wallet_path = WalletArgs::default().root(context)?;
    let webhook = given.optional(&settings::WEBHOOK, None, str::parse::<Webhook>)?;
    let ping = given.optional(&settings::PING, None, str::parse::<Webhook>)?;

    let seconds = |timeout: &Duration| lenient::number_or_text(&timeout.as_secs_f64().to_string());
    let text = |key| -> Result<_> { Ok(row(key, given.lookup(key, None)?, String::clone)) };
    let url = |key| -> Result<_> {
        let url = given.optional(key, None, parse_http_url)?;
        Ok(row(key, url, http::public))
    };
    let switch = |key| -> Result<_> {
        let switch = given.optional(key, None, settings::parse_switch)?;
        Ok(row(key, switch, |it| *it))
    };

    Ok(vec![
        row(&settings::BASE_URL, Some(base_url), http::public),
        row(&settings::TIMEOUT, Some(timeout), seconds),
        row(&settings::NETWORK, Some(network), ToString::to_string),
        row(&settings::NETUID, Some(netuid), |it| *it),
        row(&settings::FEE, Some(fee), |it| json!(it)),
        text(&settings::WALLET_NAME)?,
        text(&settings::WALLET_HOTKEY)?,
        row(&settings::WALLET_PATH, Some(wallet_path), |it| shown(it)),
        text(&settings::HOTKEYS)?,
        row(&settings::WEBHOOK, webhook, |it| format!("{it} (hidden)")),
        row(&settings::PING, ping, |_| "(hidden)".to_owned()),
        text(&settings::EXEC)?,
        text(&settings::ON)?,
        text(&settings::S3_BUCKET)?,
        url(&settings::S3_ENDPOINT_URL)?,
        text(&settings::S3_REGION)?,
        url(&settings::S3_PUBLIC_URL)?,
        url(&settings::SOMA_PLATFORM_URL)?,
        url(&settings::SOMA_DASHBOARD_URL)?,
        text(&settings::SOMA_SIGNER)?,
        text(&settings::AUDIT_VALIDATORS)?,
        text(&settings::AUDIT_IGNORE)?,
        text(&settings::AUDIT_FAIL_ON)?,
        row(&settings::PROVIDER_URL, provider_url, http::public),
        text(&settings::MASTER_HOTKEY)?,
        text(&settings::OWNER_HOTKEY)?,
        text(&settings::TEAM_KEYS)?,
        text(&settings::PINNED_RAILS)?,
        switch(&settings::API)?,
        switch(&settings::CHAIN)?,
    ])
}

fn row<T, V: Into<Value>>(
    key: &SettingKey,
    setting: Option<Setting<T>>,
    show: fn(&T) -> V,
) -> SettingRow {
    SettingRow {
        name: key.name,
        value: setting.as_ref().map(|it| show(&it.value)).into(),
        source: setting.map(|setting| setting.source.to_string()),
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl View for Configuration {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.settings)
                .left("Setting", |row| row.name)
                .prose("Value", |row| match &row.value {
                    Value::Null => None,
                    Value::String(text) => Some(text.clone()),
                    other => Some(other.to_string()),
                })
                .prose("From", |row| &row.source),
        );

        let mut file = self.config_file.clone();
        if let Some(file) = &mut file
            && !self.config_file_exists
        {
            file.push_str(" (does not exist)");
        }
        page.gap();
        page.fields([
            ("Settings file", file.into()),
            ("Cache", (&self.cache_folder).into()),
            ("Data", (&self.data_folder).into()),
        ]);
    }
}
