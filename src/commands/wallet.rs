//! Choosing a wallet from flags, settings and the folder, and unlocking its keys.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::Context;
use crate::address::Address;
use crate::error::{Absent, Error, Result};
use crate::files::{self, UserPath};
use crate::settings::{self, Setting, SettingKey, SettingSource};
use crate::wallet::locate::{self, Wallet, WalletNames};
use crate::wallet::{Key, KeyFile, password};

const PROMPTS: usize = 3;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Wallet")]
pub struct WalletArgs {
    /// The wallet, or WALLET/HOTKEY [default: btcli's, or the only one]
    #[arg(
        short = 'w',
        long = "wallet.name",
        value_name = "NAME",
        aliases = ["wallet-name", "wallet_name", "wallet", "name"]
    )]
    wallet_name: Option<String>,
    /// The wallet's hotkey [default: btcli's, `default`, or the only one]
    #[arg(
        short = 'H',
        long = "wallet.hotkey",
        value_name = "NAME",
        aliases = ["wallet-hotkey", "wallet_hotkey", "hotkey", "hotkey_name"]
    )]
    wallet_hotkey: Option<String>,
    /// The folder of wallets [default: ~/.bittensor/wallets]
    #[arg(
        short = 'p',
        long = "wallet.path",
        value_name = "DIR",
        aliases = ["wallet-path", "wallet_path"]
    )]
    wallet_path: Option<String>,
}

#[derive(clap::Args)]
pub struct SignerArgs {
    #[command(flatten)]
    pub wallet: WalletArgs,
    /// A file that holds the password of an encrypted key [default: ask]
    #[arg(long, value_name = "FILE", help_heading = "Wallet")]
    password_file: Option<UserPath>,
}

/// One of the user's hotkeys.
pub struct OwnHotkey {
    pub address: Address,
    /// `WALLET/HOTKEY`, unless it is only listed in the settings.
    pub name: Option<String>,
}

impl WalletArgs {
    /// Whether any of the flags was given.
    pub fn is_given(&self) -> bool {
        self.wallet_name.is_some() || self.wallet_hotkey.is_some() || self.wallet_path.is_some()
    }

    pub fn root(&self, context: &Context) -> Result<Setting<UserPath>> {
        context.settings.get(
            &settings::WALLET_PATH,
            self.wallet_path.as_deref(),
            str::parse,
        )
    }

    /// The settings that name the wallet and its hotkey, where there are any.
    fn naming(&self, context: &Context) -> Result<(Option<Setting>, Option<Setting>)> {
        let given = &context.settings;
        let hotkey = || given.lookup(&settings::WALLET_HOTKEY, self.wallet_hotkey.as_deref());
        let Some(wallet) = given.lookup(&settings::WALLET_NAME, self.wallet_name.as_deref())?
        else {
            return Ok((None, hotkey()?));
        };
        let Some((name, its_hotkey)) = wallet.value.split_once('/') else {
            let hotkey =
                hotkey()?.filter(|hotkey| !given.is_for_another_wallet(hotkey, &wallet.value));
            return Ok((Some(wallet), hotkey));
        };

        // The hotkey in WALLET/HOTKEY gives way only to the flag.
        let part = |value| Some(Setting::new(value, wallet.source.clone()));
        if self.wallet_hotkey.is_some() {
            return Ok((part(name), hotkey()?));
        }
        Ok((part(name), part(its_hotkey)))
    }

    fn names(&self, context: &Context) -> Result<WalletNames> {
        let (wallet, hotkey) = self.naming(context)?;
        Ok(WalletNames {
            wallet: wallet.map(|setting| setting.value),
            hotkey: hotkey.map(|setting| setting.value),
        })
    }

    /// What [`Self::choose`] chose, as the settings that would choose it.
    pub fn account_of(
        &self,
        wallet: &Wallet,
        hotkey: &KeyFile,
        context: &Context,
    ) -> Result<[(&'static SettingKey, Setting); 3]> {
        let root = self.root(context)?;
        let root = Setting::new(root.value.to_string_lossy(), root.source);

        let (named_wallet, named_hotkey) = self.naming(context)?;
        let found = |name: &str| Setting::new(name, SettingSource::Default);
        let file_name = hotkey.path.file_name().unwrap_or_default();
        let wallet = named_wallet.unwrap_or_else(|| found(&wallet.name));
        let hotkey = named_hotkey.unwrap_or_else(|| found(&file_name.to_string_lossy()));

        Ok([
            (&settings::WALLET_NAME, wallet),
            (&settings::WALLET_HOTKEY, hotkey),
            (&settings::WALLET_PATH, root),
        ])
    }

    /// The wallet and the file of its hotkey.
    pub fn choose(&self, context: &Context) -> Result<(Wallet, KeyFile)> {
        let root = self.root(context)?.value;
        let names = self.names(context)?;

        let wallet = choose_wallet(&root, names.wallet, context)?;
        let file = choose_hotkey(&wallet, names.hotkey, context)?;
        Ok((wallet, file))
    }

    /// The user's hotkeys, with none unlocked: those listed in the settings, else those of the
    /// wallets that are named, else of every wallet.
    pub fn own_hotkeys(&self, context: &Context) -> Result<Vec<Address>> {
        let own = self.own_hotkeys_by_name(context)?;
        Ok(own.into_iter().map(|hotkey| hotkey.address).collect())
    }

    pub fn own_hotkeys_by_name(&self, context: &Context) -> Result<Vec<OwnHotkey>> {
        // btcli's --hotkey takes an address too, where nothing is signed.
        if let Some(Ok(address)) = self.wallet_hotkey.as_deref().map(str::parse) {
            return Ok(vec![OwnHotkey {
                address,
                name: None,
            }]);
        }

        if let Some(listed) = context.settings.lookup(&settings::HOTKEYS, None)?
            && !self.is_given()
        {
            let addresses = listed.parse(&settings::HOTKEYS, parse_hotkeys)?.value;
            let unnamed = |address| OwnHotkey {
                address,
                name: None,
            };
            return Ok(addresses.into_iter().map(unnamed).collect());
        }

        let root = self.root(context)?.value;
        let mut own: Vec<OwnHotkey> = Vec::new();
        for (name, path) in self.names(context)?.hotkey_files(&root) {
            match KeyFile::read(&path).map(|file| file.stated_address()) {
                Ok(Some(address)) if own.iter().any(|known| known.address == address) => {}
                Ok(Some(address)) => own.push(OwnHotkey {
                    address,
                    name: Some(name),
                }),
                Ok(None) => context.ui.note(format_args!(
                    "left out {name}, which is encrypted; to include it, list your addresses as \
                     `hotkeys` in config.toml"
                )),
                Err(error) => context.ui.warn(error),
            }
        }
        Ok(own)
    }

    pub fn require_own_hotkeys(&self, context: &Context) -> Result<Vec<Address>> {
        let hotkeys = self.own_hotkeys(context)?;
        if hotkeys.is_empty() {
            return Err(self.no_own_hotkey(context));
        }
        Ok(hotkeys)
    }

    pub fn no_own_hotkey(&self, context: &Context) -> Error {
        let root = match self.root(context) {
            Ok(root) => root.value,
            Err(error) => return error,
        };
        Error::not_found(format!("found no hotkey of yours in {}", root.display())).hint(
            "give a hotkey, check --wallet.name and --wallet.path, or list `hotkeys` in \
             config.toml",
        )
    }
}

fn parse_hotkeys(list: &str) -> Result<Vec<Address>, String> {
    let words = list.split([',', ' ']).filter(|word| !word.is_empty());
    words.map(str::parse).collect()
}

fn choose_wallet(root: &Path, named: Option<String>, context: &Context) -> Result<Wallet> {
    const FLAG: &str = "--wallet.name";
    let wallets = locate::wallet_names(root);
    let name = match named {
        Some(name) => name,
        None => one_of(&wallets, "wallet", FLAG, root, context)?,
    };

    let wallet = Wallet::new(root, &name);
    if !wallet.exists() {
        let message = format!("there is no wallet `{name}` in {}", root.display());
        return Err(Error::not_found(message).hint(choices(&wallets, FLAG)));
    }
    Ok(wallet)
}

fn choose_hotkey(wallet: &Wallet, named: Option<String>, context: &Context) -> Result<KeyFile> {
    const FLAG: &str = "--wallet.hotkey";
    let hotkeys = wallet.hotkeys_to_sign_with();
    let name = match named {
        Some(name) => name,
        None if hotkeys.iter().any(|name| name == "default") => "default".to_owned(),
        None => one_of(&hotkeys, "hotkey", FLAG, &wallet.hotkeys_folder(), context)?,
    };

    match KeyFile::read(&wallet.hotkey(&name)) {
        Err(error) if error.is_absent(Absent::LocalFile) => {
            Err(error.hint(choices(&hotkeys, FLAG)))
        }
        read => read,
    }
}

fn choices(names: &[String], flag: &str) -> String {
    match names {
        [] => "create it with btcli, or give the folder of wallets as --wallet.path".to_owned(),
        _ => format!("give {flag} as one of: {}", names.join(", ")),
    }
}

/// The only one of `names`, or the one that the user picks.
fn one_of(
    names: &[String],
    noun: &str,
    flag: &str,
    folder: &Path,
    context: &Context,
) -> Result<String> {
    match names {
        [] => {
            let message = format!("there is no {noun} in {}", folder.display());
            Err(Error::not_found(message).hint(choices(names, flag)))
        }
        [only] => Ok(only.clone()),
        _ if context.ui.can_pick() => {
            let index = context.ui.pick(&format!("Which {noun}?"), names)?;
            Ok(names[index].clone())
        }
        _ => {
            let message = format!("there are several {noun}s, and none was named");
            Err(Error::usage(message).hint(choices(names, flag)))
        }
    }
}

impl SignerArgs {
    pub fn hotkey(&self, context: &Context) -> Result<(Wallet, Key)> {
        let (wallet, file) = self.wallet.choose(context)?;
        let key = self.unlock(&wallet, &file, context)?;
        Ok((wallet, key))
    }

    /// Refuses to send this run's own key files, or its password file under any name. No flag
    /// allows that. `paths` are the files that were read, and `texts` is what would be sent.
    pub fn refuse_own_secrets(
        &self,
        wallet: &Wallet,
        hotkey: &KeyFile,
        paths: &[PathBuf],
        texts: &[(String, String)],
    ) -> Result<()> {
        let refusal = |name: &dyn Display, what: &str| {
            Error::refused(format!("{name} is {what} of this run, and is never sent"))
                .hint("move it out of what you upload")
        };

        for key in [&hotkey.path, &wallet.coldkey()] {
            if let Some(path) = paths.iter().find(|path| files::is_same(path, key)) {
                return Err(refusal(&path.display(), "a key file"));
            }
        }

        let by_variable = settings::path_variable(password::FILE_VARIABLE);
        // A pipe can be read only once, and that is for unlocking.
        let password_files = self.password_file.as_deref().into_iter();
        let password_files = password_files.chain(by_variable.as_deref());
        for file in password_files.filter(|file| file.is_file()) {
            if let Ok(password) = password::read_secret(file)
                && let Some((name, _)) = texts.iter().find(|it| it.1.trim() == password.trim())
            {
                return Err(refusal(name, "the password file"));
            }
        }
        Ok(())
    }

    /// Tries the passwords that are configured, and then asks for one.
    pub fn unlock(&self, wallet: &Wallet, file: &KeyFile, context: &Context) -> Result<Key> {
        file.require_known_scheme()?;
        if !file.is_encrypted() {
            return file.open("")?.ok_or_else(|| wrong_password(file));
        }

        let passwords =
            password::configured(&file.path, &wallet.name, self.password_file.as_deref())?;
        for password in &passwords {
            if let Some(key) = try_password(file, &password.text, context)? {
                return Ok(key);
            }
        }

        if let Some(tried) = passwords.first() {
            let mut error = wrong_password(file);
            error.message += &format!(" in {}", tried.source);
            if !context.ui.can_prompt() {
                return Err(error);
            }
            context.ui.warn(error.message);
        }
        ask_until_unlocked(file, context)
    }
}

fn ask_until_unlocked(file: &KeyFile, context: &Context) -> Result<Key> {
    let path = file.path.display();
    if !context.ui.can_prompt() {
        let message =
            format!("{path} is encrypted, and there is no terminal to ask for its password");
        return Err(
            Error::usage(message).hint("give --password-file FILE, or set BT_WALLET_PASSWORD")
        );
    }

    for prompt in 1..=PROMPTS {
        let typed = context.ui.ask_secret(&format!("Password for {path}"))?;
        // Bittensor's own prompt trims what is typed, so a key made there was locked with that.
        if let Some(key) = try_password(file, typed.trim(), context)? {
            return Ok(key);
        }
        if prompt < PROMPTS {
            context.ui.warn("wrong password");
        }
    }
    Err(wrong_password(file))
}

fn try_password(file: &KeyFile, password: &str, context: &Context) -> Result<Option<Key>> {
    let _busy = context.ui.busy("Unlocking the key");
    file.open(password)
}

fn wrong_password(file: &KeyFile) -> Error {
    Error::invalid(format!("wrong password for {}", file.path.display()))
        .hint("check the password; if it is right, the file has been altered")
}
