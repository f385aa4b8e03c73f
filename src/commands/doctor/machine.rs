//! The settings, wallets, folders and PATH of this machine.

use std::path::{Path, PathBuf};

use super::{Check, Status};
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, NAME, config};
use crate::error::Result;
use crate::text::plural;
use crate::wallet::KeyFile;
use crate::wallet::locate::{self, Wallet};
use crate::{files, settings};

pub fn check(context: &Context) -> [Check; 4] {
    let wallets = wallets(context);
    [
        settings_file(context),
        wallets.unwrap_or_else(|error| Check::failed("wallet", Status::Error, &error)),
        folders(context),
        path(),
    ]
}

fn settings_file(context: &Context) -> Check {
    const NAME: &str = "settings";
    // The cause may quote the file, which can hold a webhook's address.
    if config::settings_in_force(context).is_err() {
        let detail = "a setting, a variable or a settings file cannot be read";
        return Check::new(NAME, Status::Error, detail)
            .then("run `trajrl config` to see which one");
    }
    let unknown = context.settings.unknown_names();
    if !unknown.is_empty() {
        let detail = format!("config.toml has no setting called {}", unknown.join(", "));
        return Check::new(NAME, Status::Warning, detail).then("`trajrl config` lists the names");
    }

    let Some(file) = context.settings.file_path().filter(|file| file.exists()) else {
        return Check::new(
            NAME,
            Status::Ok,
            "there is no config.toml, and none is needed",
        );
    };
    let has_secret = [settings::WEBHOOK, settings::PING].iter().any(|key| {
        let setting = context.settings.lookup(key, None).ok().flatten();
        setting.is_some_and(|it| it.source == settings::SettingSource::File(file.clone()))
    });
    let shown = file.display();
    if has_secret && is_open_to_others(&file) {
        let detail = format!("other users can read {shown}, which holds a secret address");
        return Check::new(NAME, Status::Warning, detail).then(format!("chmod 600 {shown}"));
    }
    Check::new(NAME, Status::Ok, format!("{shown} has no problems"))
}

fn wallets(context: &Context) -> Result<Check> {
    const NAME: &str = "wallet";
    let root = WalletArgs::default().root(context)?.value;
    let names = locate::wallet_names(&root);
    if names.is_empty() {
        let detail = format!(
            "there is no wallet in {}; only `submit` needs one",
            root.display()
        );
        return Ok(Check::new(NAME, Status::Off, detail));
    }

    let (mut hotkeys, mut secrets) = (0, Vec::<PathBuf>::new());
    for wallet in names.iter().map(|name| Wallet::new(&root, name)) {
        let own = wallet.hotkey_names();
        hotkeys += own.len();
        secrets.extend(own.iter().map(|name| wallet.hotkeys_folder().join(name)));
        secrets.push(wallet.coldkey());
    }
    secrets.retain(|file| file.exists());

    if let Some(file) = secrets.iter().find(|file| KeyFile::read(file).is_err()) {
        let detail = format!("{} is not a key file that can be read", file.display());
        return Ok(Check::new(NAME, Status::Warning, detail).then("check its owner, or restore it"));
    }
    secrets.retain(|file| is_open_to_others(file));
    if let Some(first) = secrets.first() {
        let (count, first) = (plural(secrets.len(), "key file"), first.display());
        let detail = format!("other users can read {count}, such as {first}");
        let next_step = format!("chmod -R go-rwx {}", root.display());
        return Ok(Check::new(NAME, Status::Warning, detail).then(next_step));
    }
    let (wallets, hotkeys) = (plural(names.len(), "wallet"), plural(hotkeys, "hotkey"));
    Ok(Check::new(
        NAME,
        Status::Ok,
        format!("{wallets} with {hotkeys} in {}", root.display()),
    ))
}

#[cfg(unix)]
fn is_open_to_others(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata()
        .is_ok_and(|it| it.permissions().mode() & 0o044 != 0)
}

#[cfg(not(unix))]
fn is_open_to_others(_: &Path) -> bool {
    false
}

fn folders(context: &Context) -> Check {
    const NAME: &str = "folders";
    let given = &context.settings;
    let (Some(data), Some(cache)) = (given.data_folder(), given.cache_folder()) else {
        return Check::new(NAME, Status::Error, "there is no home folder").then("set HOME");
    };

    for (folder, status) in [(data, Status::Error), (cache, Status::Warning)] {
        // One that is not there yet is made at its first use.
        let nearest = folder.ancestors().find(|it| it.exists()).unwrap_or(folder);
        if let Err(error) = tempfile::tempfile_in(nearest) {
            let detail = format!("{} cannot be written: {}", folder.display(), error.kind());
            return Check::new(NAME, status, detail).then("check its owner, and the free space");
        }
    }
    Check::new(
        NAME,
        Status::Ok,
        format!("{} and {} can be written", data.display(), cache.display()),
    )
}

/// The Python tool has the same name.
fn path() -> Check {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let name = format!("{NAME}{}", std::env::consts::EXE_SUFFIX);
    let first = std::env::split_paths(&folders)
        .map(|it| it.join(&name))
        .find(|it| it.is_file());
    let own = std::env::current_exe().unwrap_or_default();

    match first {
        None => Check::new("path", Status::Off, "no trajrl is on PATH"),
        Some(first) if files::is_same(&first, &own) => {
            Check::new("path", Status::Ok, "this is the first trajrl on PATH")
        }
        Some(first) => {
            let detail = format!("another trajrl comes first on PATH: {}", first.display());
            Check::new("path", Status::Warning, detail).then(
                "remove it (`pip uninstall trajrl` for Python's), or put this one's folder first",
            )
        }
    }
}
