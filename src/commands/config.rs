use std::path::Path;

use serde::Serialize;

use super::options::ChainArgs;
use super::wallet::WalletArgs;
use super::{Context, Exit, examples};
use crate::chain::Alpha;
use crate::error::Result;
use crate::http;
use crate::settings::{self, Setting, SettingKey, parse_http_url};
use crate::ui::{Page, Table, View};

/// Show the settings in force, where each came from, and the folders in use
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl config", "trajrl config --json"))]
pub struct Args {}

#[derive(Serialize)]
struct Configuration {
    settings: Vec<Row>,
    config_file: Option<String>,
    config_file_exists: bool,
    cache_folder: Option<String>,
    data_folder: Option<String>,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    value: Option<String>,
    source: Option<String>,
}

fn row<T>(
    key: &SettingKey,
    setting: impl Into<Option<Setting<T>>>,
    show: impl Fn(&T) -> String,
) -> Row {
    let (value, source) = setting
        .into()
        .map(|setting| (show(&setting.value), setting.source.to_string()))
        .unzip();
    Row {
        name: key.name,
        value,
        source,
    }
}

pub fn run(_: Args, context: &Context) -> Result<Exit> {
    let file = context.settings.file_path();
    let shown = |path: &Path| path.display().to_string();
    let plain = |key: &SettingKey| {
        context
            .settings
            .lookup(key, None)
            .map(|setting| row(key, setting, String::clone))
    };
    let url = |key: &SettingKey| {
        context
            .settings
            .optional(key, None, parse_http_url)
            .map(|setting| row(key, setting, http::public))
    };
    let chain = ChainArgs::default();
    context.show(&Configuration {
        settings: vec![
            row(&settings::BASE_URL, context.base_url()?, http::public),
            row(&settings::TIMEOUT, context.timeout()?, |timeout| {
                timeout.as_secs_f64().to_string()
            }),
            row(
                &settings::NETWORK,
                chain.network(context)?,
                ToString::to_string,
            ),
            row(
                &settings::NETUID,
                chain.netuid(context)?,
                ToString::to_string,
            ),
            row(
                &settings::FEE,
                context
                    .settings
                    .get(&settings::FEE, None, str::parse::<Alpha>)?,
                ToString::to_string,
            ),
            plain(&settings::WALLET_NAME)?,
            plain(&settings::WALLET_HOTKEY)?,
            row(
                &settings::WALLET_PATH,
                WalletArgs::default().root(context)?,
                |root| shown(root),
            ),
            plain(&settings::HOTKEYS)?,
            plain(&settings::S3_BUCKET)?,
            url(&settings::S3_ENDPOINT_URL)?,
            plain(&settings::S3_REGION)?,
            url(&settings::S3_PUBLIC_URL)?,
            url(&settings::SOMA_PLATFORM_URL)?,
            url(&settings::SOMA_DASHBOARD_URL)?,
            plain(&settings::SOMA_SIGNER)?,
        ],
        config_file: file.as_deref().map(shown),
        config_file_exists: file.is_some_and(|file| file.exists()),
        cache_folder: context.settings.cache_folder().map(shown),
        data_folder: context.settings.data_folder().map(shown),
    })
}

impl View for Configuration {
    fn render(&self, page: &mut Page) {
        let table = Table::of(&self.settings)
            .left("Setting", |row| row.name)
            .prose("Value", |row| &row.value);
        page.table(table.prose("From", |row| &row.source));
        page.gap();
        let remark = if self.config_file_exists {
            ""
        } else {
            " (does not exist)"
        };
        page.fields([
            (
                "Settings file",
                self.config_file
                    .as_ref()
                    .map(|file| format!("{file}{remark}"))
                    .into(),
            ),
            ("Cache", (&self.cache_folder).into()),
            ("Data", (&self.data_folder).into()),
        ]);
    }
}
