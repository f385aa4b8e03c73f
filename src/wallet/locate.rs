//! The layout of a wallet folder: `<wallet>/coldkey` and `<wallet>/hotkeys/<name>`.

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

    pub fn hotkey(&self, name: &str) -> PathBuf {
        self.folder.join("hotkeys").join(name)
    }

    /// Without the public twins that newer libraries write beside them.
    pub fn hotkey_names(&self) -> Vec<String> {
        let mut names = names_in(&self.folder.join("hotkeys"), Path::is_file);
        names.retain(|name| !name.ends_with(PUBLIC_SUFFIX));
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
