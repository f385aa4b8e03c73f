//! Choosing a wallet from flags, settings and the folder, and unlocking its keys.

use std::path::{Path, PathBuf};

use super::Context;
use crate::address::Address;
use crate::error::{Absent, Error, Result};
use crate::settings::{self, Setting};
use crate::wallet::locate::{self, Wallet};
use crate::wallet::{Key, KeyFile, password};

const PROMPTS: usize = 3;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Wallet")]
pub struct WalletArgs {
    /// The wallet, or WALLET/HOTKEY [default: btcli's, or the only one]
    #[arg(long = "wallet.name", value_name = "NAME", aliases = ["wallet-name", "wallet_name", "wallet"])]
    wallet_name: Option<String>,
    /// Its hotkey [default: btcli's, `default`, or the only one]
    #[arg(long = "wallet.hotkey", value_name = "NAME", aliases = ["wallet-hotkey", "hotkey_name"])]
    wallet_hotkey: Option<String>,
    /// The folder of wallets [default: ~/.bittensor/wallets]
    #[arg(long = "wallet.path", value_name = "DIR", alias = "wallet-path")]
    wallet_path: Option<String>,
}

#[derive(clap::Args)]
pub struct SignerArgs {
    #[command(flatten)]
    pub wallet: WalletArgs,
    /// A file that holds the password of an encrypted key [default: ask]
    #[arg(long, value_name = "FILE", help_heading = "Wallet")]
    password_file: Option<PathBuf>,
}

impl WalletArgs {
    pub fn root(&self, context: &Context) -> Result<Setting<PathBuf>> {
        context.settings.get(
            &settings::WALLET_PATH,
            self.wallet_path.as_deref(),
            settings::parse_path,
        )
    }

    /// The wallet and hotkey that are named anywhere.
    fn named(&self, context: &Context) -> Result<(Option<String>, Option<String>)> {
        let name = context
            .settings
            .lookup(&settings::WALLET_NAME, self.wallet_name.as_deref())?
            .map(|name| name.value);
        let hotkey = context
            .settings
            .lookup(&settings::WALLET_HOTKEY, self.wallet_hotkey.as_deref())?
            .map(|name| name.value);
        Ok(match name.as_ref().and_then(|name| name.split_once('/')) {
            Some((wallet, own)) => (
                Some(wallet.to_owned()),
                Some(self.wallet_hotkey.clone().unwrap_or(own.to_owned())),
            ),
            None => (name, hotkey),
        })
    }

    /// The wallet and the file of its hotkey.
    pub fn choose(&self, context: &Context) -> Result<(Wallet, KeyFile)> {
        let (root, (name, hotkey)) = (self.root(context)?.value, self.named(context)?);
        let names = locate::wallet_names(&root);
        let wallet = Wallet::new(
            &root,
            &name.map_or_else(
                || one_of(&names, "wallet", "--wallet.name", &root, context),
                Ok,
            )?,
        );
        if !wallet.exists() {
            return Err(Error::not_found(format!(
                "there is no wallet `{}` in {}",
                wallet.name,
                root.display()
            ))
            .hint(choices(&names, "--wallet.name")));
        }
        let hotkeys = wallet.hotkey_names();
        let hotkey = hotkey.or_else(|| hotkeys.iter().find(|name| *name == "default").cloned());
        let hotkey = hotkey.map_or_else(
            || {
                one_of(
                    &hotkeys,
                    "hotkey",
                    "--wallet.hotkey",
                    &wallet.hotkey(""),
                    context,
                )
            },
            Ok,
        )?;
        let file = KeyFile::read(&wallet.hotkey(&hotkey));
        Ok((
            wallet,
            file.map_err(|error| {
                if error.is_absent(Absent::LocalFile) {
                    error.hint(choices(&hotkeys, "--wallet.hotkey"))
                } else {
                    error
                }
            })?,
        ))
    }

    /// The user's hotkeys, with none unlocked: those listed in the settings, else those of the wallets that are named,
    /// else of every wallet.
    pub fn own_hotkeys(&self, context: &Context) -> Result<Vec<Address>> {
        let has_flags = self.wallet_name.is_some()
            || self.wallet_hotkey.is_some()
            || self.wallet_path.is_some();
        if let Some(listed) = context
            .settings
            .lookup(&settings::HOTKEYS, None)?
            .filter(|_| !has_flags)
        {
            let parse = |list: &str| {
                list.split([',', ' '])
                    .filter(|word| !word.is_empty())
                    .map(str::parse)
                    .collect()
            };
            return Ok(listed.parse(&settings::HOTKEYS, parse)?.value);
        }
        let (root, (name, hotkey)) = (self.root(context)?.value, self.named(context)?);
        let mut addresses = Vec::new();
        for name in name.map_or_else(|| locate::wallet_names(&root), |name| vec![name]) {
            let wallet = Wallet::new(&root, &name);
            for own in wallet
                .hotkey_names()
                .into_iter()
                .filter(|own| hotkey.as_ref().is_none_or(|wanted| wanted == own))
            {
                match KeyFile::read(&wallet.hotkey(&own)).map(|file| file.stated_address()) {
                    Ok(Some(address)) if addresses.contains(&address) => {}
                    Ok(Some(address)) => addresses.push(address),
                    Ok(None) => context.ui.note(format_args!(
                        "left out {name}/{own}: its address is known only once it is unlocked"
                    )),
                    Err(error) => context.ui.warn(error),
                }
            }
        }
        Ok(addresses)
    }

    pub fn require_own_hotkeys(&self, context: &Context) -> Result<Vec<Address>> {
        match self.own_hotkeys(context)? {
            none if none.is_empty() => {
                Err(Error::not_found(format!("found no hotkey of yours in {}", self.root(context)?.value.display()))
                    .hint("give a hotkey, check --wallet.name and --wallet.path, or list `hotkeys` in config.toml"))
            }
            hotkeys => Ok(hotkeys),
        }
    }
}

fn choices(names: &[String], flag: &str) -> String {
    match names {
        [] => "create it with btcli, or give the folder of wallets as --wallet.path".to_owned(),
        _ => format!("give {flag} as one of: {}", names.join(", ")),
    }
}

fn one_of(
    names: &[String],
    noun: &str,
    flag: &str,
    folder: &Path,
    context: &Context,
) -> Result<String> {
    match names {
        [] => Err(
            Error::not_found(format!("there is no {noun} in {}", folder.display()))
                .hint(choices(names, flag)),
        ),
        [only] => Ok(only.clone()),
        _ if context.ui.can_pick() => {
            Ok(names[context.ui.pick(&format!("Which {noun}?"), names)?].clone())
        }
        _ => Err(
            Error::usage(format!("there are several {noun}s, and none was named"))
                .hint(choices(names, flag)),
        ),
    }
}

impl SignerArgs {
    pub fn hotkey(&self, context: &Context) -> Result<(Wallet, Key)> {
        let (wallet, file) = self.wallet.choose(context)?;
        let key = self.unlock(&wallet, &file, context)?;
        Ok((wallet, key))
    }

    pub fn unlock(&self, wallet: &Wallet, file: &KeyFile, context: &Context) -> Result<Key> {
        let path = file.path.display();
        let open = |password: &str| {
            let _busy = context.ui.busy("Unlocking the key");
            file.open(password)
        };
        let wrong = |given: &str| {
            Error::invalid(format!("wrong password for {path}{given}"))
                .hint("check the password; if it is right, the file has been altered")
        };
        if !file.is_encrypted() {
            return file.open("")?.ok_or_else(|| wrong(""));
        }
        let passwords =
            password::configured(&file.path, &wallet.name, self.password_file.as_deref())?;
        for password in &passwords {
            if let Some(key) = open(&password.text)? {
                return Ok(key);
            }
        }
        match (
            passwords
                .first()
                .map(|tried| wrong(&format!(" in {}", tried.source))),
            context.ui.can_prompt(),
        ) {
            (Some(error), false) => return Err(error),
            (Some(error), true) => context.ui.warn(error.message),
            (None, true) => {}
            (None, false) => {
                return Err(Error::usage(format!(
                    "{path} is encrypted, and there is no terminal to ask for its password"
                ))
                .hint("give --password-file FILE, or set BT_WALLET_PASSWORD"));
            }
        }
        for prompts_left in (0..PROMPTS).rev() {
            // Bittensor's own prompt trims what is typed, so that is what a key made there was locked with.
            if let Some(key) = open(
                context
                    .ui
                    .ask_secret(&format!("Password for {path}"))?
                    .trim(),
            )? {
                return Ok(key);
            }
            if prompts_left > 0 {
                context.ui.warn("wrong password");
            }
        }
        Err(wrong(""))
    }
}
