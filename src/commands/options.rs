//! Groups of flags that several commands share.

use super::Context;
use crate::chain::{Chain, ChainReader, Network};
use crate::error::Result;
use crate::files::UserPath;
use crate::history::{History, StoredSubnet};
use crate::pack::source::PackSource;
use crate::settings::{self, Setting, SettingKey};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Chain")]
pub struct ChainArgs {
    /// The network: finney, archive, latent-lite, test, devnet, local, or a node's ws:// or wss://
    /// address [default: finney]
    #[arg(
        long,
        value_name = "NAME|URL",
        aliases = ["subtensor.network", "subtensor.chain_endpoint"]
    )]
    network: Vec<String>,
    /// The subnet [default: 11]
    #[arg(long, value_name = "N")]
    netuid: Option<String>,
}

/// btcli calls --network `--chain` too. For the commands that have no `--chain` of their own.
pub fn also_called_chain(network: clap::Arg) -> clap::Arg {
    network.alias("chain")
}

impl ChainArgs {
    /// Scripts for Bittensor often give both a name and an endpoint. As in btcli, the first address
    /// wins, and else the last name.
    fn network_flag(&self) -> Option<&str> {
        let given = || self.network.iter().map(|value| value.trim());
        let address = given().find(|value| value.contains("://"));
        let name = given().rfind(|value| !value.is_empty());
        address.or(name).or(given().next())
    }

    pub fn has_network_flag(&self) -> bool {
        !self.network.is_empty()
    }

    pub fn network(&self, context: &Context) -> Result<Setting<Network>> {
        context
            .settings
            .get(&settings::NETWORK, self.network_flag(), str::parse)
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

    /// The subnet that these flags mean, among those whose tempos `history` holds.
    pub fn stored_subnet(
        &self,
        history: &History,
        context: &Context,
    ) -> Result<Option<StoredSubnet>> {
        // With none to choose from, a broken setting of btcli's need not stop a report.
        if history.subnets()?.is_empty() {
            return Ok(None);
        }
        history.subnet_named(self.netuid(context)?.value, &self.network(context)?.value)
    }

    /// For a command that signs or sends.
    pub async fn connect(&self, context: &Context<'_>) -> Result<Chain> {
        let network = self.live_network(context, &settings::NETWORK)?;
        Chain::connect(&network, context.timeout()?.value).await
    }

    /// For a command that only reads. `key` says where else the network may be named.
    pub fn reader(&self, context: &Context, key: &SettingKey) -> Result<ChainReader> {
        let network = self.live_network(context, key)?;
        Ok(ChainReader::new(
            network,
            context.timeout()?.value,
            context.cache(),
        ))
    }

    fn live_network(&self, context: &Context, key: &SettingKey) -> Result<Network> {
        context.require_live("the chain")?;
        let flag = self.network_flag();
        let network: Setting<Network> = context.settings.get(key, flag, str::parse)?;
        if self.network.len() > 1 {
            let used = &network.value;
            let note = format!("several networks were given, and {used} is used");
            context.ui.note(note);
        }
        Ok(network.value)
    }
}

#[derive(clap::Args)]
pub struct PolicyArg {
    /// Add the policy files in this folder
    #[arg(long, value_name = "DIR")]
    pub policy: Option<UserPath>,
}

impl PolicyArg {
    /// Reads a pack, and names whatever in its folder was left out.
    pub fn read(&self, path: &std::path::Path, context: &Context) -> Result<PackSource> {
        let source = PackSource::read(path, self.policy.as_deref())?;
        if let Some(folder) = &source.edited_download {
            context.ui.note(format_args!(
                "{} differs from the pack.json beside it, and was read in its place",
                folder.display()
            ));
        }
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
    #[arg(short, long, aliases = ["no-prompt", "no_prompt"])]
    pub yes: bool,
    /// Run the checks and show the plan, but send nothing
    #[arg(long)]
    pub dry_run: bool,
}
