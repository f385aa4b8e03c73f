//! Which of the API and the chain a command reads.

use std::path::PathBuf;

use super::Context;
use super::options::ChainArgs;
use super::wallet::WalletArgs;
use crate::chain::{ChainReader, Network};
use crate::error::{Error, Result};
use crate::load::Sources;
use crate::load::choice::{ChainChoice, IfNotMain, SourceChoice};
use crate::rules;
use crate::settings::{self, Setting, SettingKey, SettingSource};

/// The flags of a command that works from whichever sources answer.
#[derive(clap::Args)]
#[command(next_help_heading = "Sources")]
pub struct SourceArgs {
    /// Read the chain even with a --base-url of your own; with trajrl.com it is read by default
    #[arg(long, overrides_with = "no_chain")]
    pub chain: bool,
    /// Do not read the chain
    #[arg(long, overrides_with = "chain")]
    no_chain: bool,
    /// Do not read the API
    #[arg(long)]
    no_api: bool,
    #[command(flatten)]
    pub node: ChainArgs,
}

/// What the settings say, or in a replay what the recording holds.
struct Defaults {
    netuid: u16,
    reads_api: bool,
    reads_chain: bool,
}

impl SourceArgs {
    /// The sources, with the user's own hotkeys looked after. It must come before any other use of
    /// them.
    pub fn open<'a>(&self, context: &'a Context) -> Result<&'a Sources> {
        let mut choice = self.choice(context)?;
        if choice.chain.is_some() && context.is_live() {
            // A report is whole without them, as on a server whose account has no home folder.
            let own = WalletArgs::default().own_hotkeys(context);
            choice.own_hotkeys = own.unwrap_or_default();
        }
        context.choose_sources(choice)
    }

    pub fn choice(&self, context: &Context) -> Result<SourceChoice> {
        let defaults = self.defaults(context)?;
        let (reads_api, reads_chain) = self.wanted(&defaults)?;
        if !reads_chain {
            return Ok(SourceChoice::default());
        }
        with_chain(&self.node, defaults.netuid, reads_api, context)
    }

    fn defaults(&self, context: &Context) -> Result<Defaults> {
        let netuid = netuid(&self.node, context)?;
        if let Some(recording) = context.http()?.replayed() {
            return Ok(Defaults {
                netuid,
                reads_api: recording.has_api(),
                reads_chain: recording.netuid().is_some(),
            });
        }

        let reads_chain = switch(&settings::CHAIN, context)?.unwrap_or(context.is_usual_api()?);
        Ok(Defaults {
            netuid,
            reads_api: context.global.offline || switch(&settings::API, context)? != Some(false),
            reads_chain: reads_chain && !context.global.offline,
        })
    }

    /// Whether the API is read, and whether the chain is.
    fn wanted(&self, defaults: &Defaults) -> Result<(bool, bool)> {
        let reads_api = defaults.reads_api && defaults.netuid == rules::NETUID && !self.no_api;
        if self.no_chain && !reads_api {
            let error = Error::usage("with the API left out, --no-chain leaves nothing to read");
            return Err(error.hint("leave out --no-chain; the API covers only subnet 11"));
        }

        let is_asked_for = self.chain || self.node.has_network_flag() || !reads_api;
        Ok((
            reads_api,
            !self.no_chain && (is_asked_for || defaults.reads_chain),
        ))
    }
}

/// The sources of a command that is about the chain, and takes a block of any age. `key` says where
/// else the network may be named.
pub fn about_chain<'a>(
    node: &ChainArgs,
    key: &SettingKey,
    netuid: u16,
    wants_names: bool,
    context: &'a Context,
) -> Result<&'a Sources> {
    context.choose_sources(chain_first(node, key, netuid, wants_names, context)?)
}

/// The same, with all of the owner's settings.
pub fn about_settings<'a>(
    node: &ChainArgs,
    wants_names: bool,
    context: &'a Context,
) -> Result<&'a Sources> {
    let netuid = netuid(node, context)?;
    let choice = chain_first(node, &settings::NETWORK, netuid, wants_names, context)?;
    context.choose_sources(choice.with_hyperparameters())
}

fn chain_first(
    node: &ChainArgs,
    key: &SettingKey,
    netuid: u16,
    wants_names: bool,
    context: &Context,
) -> Result<SourceChoice> {
    let reads_api = wants_names
        && netuid == rules::NETUID
        && match context.http()?.replayed() {
            Some(recording) => recording.has_api(),
            None => switch(&settings::API, context)? != Some(false),
        };

    let reader = (!context.is_replay()).then(|| node.reader(context, key));
    let mut chain = chain_choice(reader.transpose()?, netuid, context);
    chain.takes_any_age = true;
    if reads_api && context.is_live() && context.is_usual_api()? {
        let reason = "trajrl.com's names are left out, as this is not the main network";
        chain.if_not_main = IfNotMain::Api(reason.to_owned());
    }

    Ok(SourceChoice {
        reads_api,
        chain: Some(chain),
        is_patient: context.is_timeout_given()?,
        ..SourceChoice::default()
    })
}

/// A replay is the same on every machine, so there only the flag can name another subnet.
pub fn netuid(node: &ChainArgs, context: &Context) -> Result<u16> {
    match context.http()?.replayed() {
        Some(recording) if node.netuid_flag().is_none() => {
            Ok(recording.netuid().unwrap_or(rules::NETUID))
        }
        _ => Ok(node.netuid(context)?.value),
    }
}

pub fn switch(key: &SettingKey, context: &Context) -> Result<Option<bool>> {
    let setting = context
        .settings
        .optional(key, None, settings::parse_switch)?;
    Ok(setting.map(|setting| setting.value))
}

fn chain_choice(reader: Option<ChainReader>, netuid: u16, context: &Context) -> ChainChoice {
    ChainChoice {
        netuid,
        reader,
        cache: context.cache_of_names(),
        takes_any_age: false,
        if_not_main: IfNotMain::Nothing,
        wants_hyperparameters: false,
        holders: Vec::new(),
    }
}

fn with_chain(
    node: &ChainArgs,
    netuid: u16,
    reads_api: bool,
    context: &Context,
) -> Result<SourceChoice> {
    let mut choice = SourceChoice {
        reads_api,
        is_patient: context.is_timeout_given()?,
        ..SourceChoice::default()
    };
    if context.is_replay() {
        choice.chain = Some(chain_choice(None, netuid, context));
        return Ok(choice);
    }

    let mut chain = chain_choice(
        Some(node.reader(context, &settings::NETWORK)?),
        netuid,
        context,
    );
    if reads_api && context.is_usual_api()? {
        let network = node.network(context)?;
        chain.if_not_main = if_not_main(&network, context.settings.file_path());

        // Its name says enough, so nothing need be asked of the source that is left out.
        if network.value.is_named_other() {
            match std::mem::replace(&mut chain.if_not_main, IfNotMain::Nothing) {
                IfNotMain::Chain(reason) => {
                    choice.left_out = Some(reason);
                    return Ok(choice);
                }
                IfNotMain::Api(reason) => {
                    (choice.reads_api, choice.left_out) = (false, Some(reason))
                }
                IfNotMain::Nothing => {}
            }
        }
    }
    choice.chain = Some(chain);
    Ok(choice)
}

/// A network that was named for trajrl is meant. One in a variable or in btcli's settings may have
/// been named for other work.
fn if_not_main(network: &Setting<Network>, own_file: Option<PathBuf>) -> IfNotMain {
    let Setting { value, source } = network;
    let is_meant = match source {
        SettingSource::Flag(_) => true,
        SettingSource::File(path) => own_file.as_ref() == Some(path),
        SettingSource::Variable(_) => false,
        SettingSource::Default => return IfNotMain::Nothing,
    };

    if is_meant {
        return IfNotMain::Api(format!(
            "the API is left out, as trajrl.com covers only the main network, and {value} is a \
             different one"
        ));
    }
    IfNotMain::Chain(format!(
        "the chain is left out, as {source} names {value}, and trajrl.com covers only the main \
         network; give --network finney, or --no-api"
    ))
}

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};

    use super::*;

    /// The sources that some flags lead to, where the chain is or is not read by default.
    fn wanted(flags: &str, netuid: u16, reads_chain: bool) -> Option<(bool, bool)> {
        let command = SourceArgs::augment_args(clap::Command::new("status").no_binary_name(true));
        let args =
            SourceArgs::from_arg_matches(&command.get_matches_from(flags.split_whitespace()));
        let defaults = Defaults {
            netuid,
            reads_api: true,
            reads_chain,
        };
        args.unwrap().wanted(&defaults).ok()
    }

    #[test]
    fn the_chain_is_read_by_default_or_when_asked_for_or_when_it_is_all_there_is() {
        for (flags, netuid, by_default, expected) in [
            ("", 11, true, Some((true, true))),
            ("", 11, false, Some((true, false))),
            ("--chain", 11, false, Some((true, true))),
            ("--network local", 11, false, Some((true, true))),
            ("--network local --no-chain", 11, true, Some((true, false))),
            ("--no-api", 11, false, Some((false, true))),
            ("", 114, false, Some((false, true))),
            ("--no-chain", 114, true, None),
            ("--no-chain --no-api", 11, true, None),
        ] {
            assert_eq!(wanted(flags, netuid, by_default), expected, "{flags}");
        }
    }
}
