//! Groups of flags that several commands share.

use std::path::PathBuf;

use super::Context;
use crate::chain::{Chain, Network};
use crate::error::Result;
use crate::pack::source::PackSource;
use crate::settings::{self, Setting, SettingKey};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Chain")]
pub struct ChainArgs {
    /// finney, archive, test, devnet, local, or a node's ws:// or wss:// address
    /// [default: finney]
    #[arg(
        long,
        value_name = "NAME|URL",
        aliases = ["subtensor.network", "subtensor.chain_endpoint"]
    )]
    network: Option<String>,
    /// The subnet [default: 11]
    #[arg(long, value_name = "N")]
    netuid: Option<String>,
}

impl ChainArgs {
    pub fn network(&self, context: &Context) -> Result<Setting<Network>> {
        context
            .settings
            .get(&settings::NETWORK, self.network.as_deref(), str::parse)
    }

    pub fn netuid(&self, context: &Context) -> Result<Setting<u16>> {
        context.settings.get(
            &settings::NETUID,
            self.netuid_flag(),
            settings::parse_netuid,
        )
    }

    pub fn netuid_flag(&self) -> Option<&str> {
        self.netuid.as_deref()
    }

    pub async fn connect(&self, context: &Context<'_>) -> Result<Chain> {
        self.connect_by(context, &settings::NETWORK).await
    }

    /// `key` says where else the network may be named.
    pub async fn connect_by(&self, context: &Context<'_>, key: &SettingKey) -> Result<Chain> {
        context.require_live("the chain")?;
        let flag = self.network.as_deref();
        let network: Setting<Network> = context.settings.get(key, flag, str::parse)?;
        Chain::connect(&network.value, context.timeout()?.value).await
    }
}

#[derive(clap::Args)]
pub struct PolicyArg {
    /// Add the policy files in this folder
    #[arg(long, value_name = "DIR")]
    pub policy: Option<PathBuf>,
}

impl PolicyArg {
    /// Reads a pack, and names whatever in its folder was left out.
    pub fn read(&self, path: &std::path::Path, context: &Context) -> Result<PackSource> {
        let source = PackSource::read(path, self.policy.as_deref())?;
        for entry in &source.left_out {
            context
                .ui
                .note(format_args!("left out {} ({})", entry.file, entry.reason));
        }
        Ok(source)
    }
}

#[derive(clap::Args)]
pub struct Consent {
    /// Go ahead without asking
    #[arg(short, long)]
    pub yes: bool,
    /// Run the checks and show the plan, but send nothing
    #[arg(long)]
    pub dry_run: bool,
}
