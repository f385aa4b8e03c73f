//! The layout of a wallet folder: `<wallet>/coldkey` and `<wallet>/hotkeys/<name>`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::files;

/// A key file's public twin has its name and this ending.
pub(super) const PUBLIC_SUFFIX: &str = "pub.txt";

pub struct Wallet {
    pub name: String,
    folder: PathBuf,
}

/// Sorted, without litter. A folder that cannot be read has none.
fn names_in(folder: &Path, keep: impl Fn(&Path) -> bool) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };

    let mut names = Vec::new();
    for entry in entries.flatten() {
        if let Ok(name) = entry.file_name().into_string()
            && files::litter(&name).is_none()
            && keep(&entry.path())
        {
            names.push(name);
        }
    }
    names.sort();
    names
}

pub fn wallet_names(root: &Path) -> Vec<String> {
    names_in(root, |folder| {
        folder.join("hotkeys").is_dir() || folder.join("coldkeypub.txt").is_file()
    })
}

impl Wallet {
    pub fn new(root: &Path, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            folder: root.join(name),
        }
    }

    pub fn exists(&self) -> bool {
        self.folder.is_dir()
    }

    pub fn coldkey(&self) -> PathBuf {
        self.folder.join("coldkey")
    }

    pub fn hotkeys_folder(&self) -> PathBuf {
        self.folder.join("hotkeys")
    }

    /// Its key file, or the public twin if only that is on this machine.
    pub fn hotkey(&self, name: &str) -> PathBuf {
        let file = self.hotkeys_folder().join(name);
        let twin = self.hotkeys_folder().join(format!("{name}{PUBLIC_SUFFIX}"));
        if !file.exists() && twin.is_file() {
            return twin;
        }
        file
    }

    /// Each once, whether it has a key file, a public twin or both.
    pub fn hotkey_names(&self) -> Vec<String> {
        let mut names = BTreeSet::new();
        for file in names_in(&self.hotkeys_folder(), Path::is_file) {
            names.insert(file.strip_suffix(PUBLIC_SUFFIX).unwrap_or(&file).to_owned());
        }
        names.into_iter().filter(|name| !name.is_empty()).collect()
    }

    /// Those with a key file. If there is none it is the others, so that signing can say why not.
    pub fn hotkeys_to_sign_with(&self) -> Vec<String> {
        let mut names = self.hotkey_names();
        let has_key_file = |name: &String| self.hotkeys_folder().join(name).is_file();
        if names.iter().any(has_key_file) {
            names.retain(has_key_file);
        }
        names
    }
}

/// The wallet and the hotkey that the user has named, if any.
pub struct WalletNames {
    pub wallet: Option<String>,
    pub hotkey: Option<String>,
}

impl WalletNames {
    /// Every hotkey under `root` that these names allow, as `WALLET/HOTKEY` and its file.
    pub fn hotkey_files(&self, root: &Path) -> Vec<(String, PathBuf)> {
        let wallets = match &self.wallet {
            Some(name) => vec![name.clone()],
            None => wallet_names(root),
        };

        let mut files = Vec::new();
        for name in wallets {
            let wallet = Wallet::new(root, &name);
            for hotkey in wallet.hotkey_names() {
                if self.hotkey.as_ref().is_none_or(|wanted| *wanted == hotkey) {
                    files.push((format!("{name}/{hotkey}"), wallet.hotkey(&hotkey)));
                }
            }
        }
        files
    }
}
