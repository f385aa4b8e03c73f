//! One key file, from any generation of Bittensor's wallet library. No error here quotes what a
//! file holds.

use std::path::{Path, PathBuf};

use zeroize::Zeroizing;

use super::Key;
use super::cipher::{Sealed, Secret};
use super::locate::PUBLIC_SUFFIX;
use super::plain::PlainKey;
use crate::address::Address;
use crate::error::{Absent, Error, OrNone, Result};
use crate::{files, text};

const MAX_BYTES: u64 = 64 * 1024;
const UNKNOWN_FORMAT: &str = "it is in no known format";

pub struct KeyFile {
    pub path: PathBuf,
    key: StoredKey,
}

enum StoredKey {
    Plain(PlainKey),
    Sealed(Sealed),
}

impl KeyFile {
    pub fn read(path: &Path) -> Result<Self> {
        let Some(bytes) = files::read(path, MAX_BYTES).or_none(Absent::LocalFile)? else {
            let message = format!("there is no key file at {}", path.display());
            return Err(Error::absent(Absent::LocalFile, message)
                .hint("check --wallet.name, --wallet.hotkey and --wallet.path"));
        };
        Self::parse(path, &Secret::new(bytes))
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let key = if let Some(rest) = bytes.strip_prefix(b"$NACL") {
            let sealed = Sealed::nacl(rest);
            sealed.map(StoredKey::Sealed).ok_or("it is cut short")
        } else {
            let is_public = path.to_string_lossy().ends_with(PUBLIC_SUFFIX);
            parse_text(bytes, is_public)
        };

        Ok(Self {
            path: path.to_owned(),
            key: key.map_err(|cause| damaged(path, cause))?,
        })
    }

    pub fn is_encrypted(&self) -> bool {
        matches!(self.key, StoredKey::Sealed(_))
    }

    /// The address that the file states, or its public twin does. Nothing is unlocked.
    pub fn stated_address(&self) -> Option<Address> {
        self.stated(|plain| plain.address)
    }

    /// Fails for a kind of key that we cannot sign with, which is known without any password.
    pub fn require_known_scheme(&self) -> Result<()> {
        match self.stated(|plain| plain.foreign_scheme) {
            Some(scheme) => Err(unsupported(&self.path, scheme)),
            None => Ok(()),
        }
    }

    fn stated<T>(&self, pick: impl Fn(&PlainKey) -> Option<T>) -> Option<T> {
        let stated_in = |file: &Self| match &file.key {
            StoredKey::Plain(plain) => pick(plain),
            StoredKey::Sealed(_) => None,
        };
        if let Some(own) = stated_in(self) {
            return Some(own);
        }

        let mut twin = self.path.clone().into_os_string();
        twin.push(PUBLIC_SUFFIX);
        stated_in(&Self::read(Path::new(&twin)).ok()?)
    }

    /// `None` if the password is wrong. A plain file needs none.
    pub fn open(&self, password: &str) -> Result<Option<Key>> {
        let sealed = match &self.key {
            StoredKey::Plain(plain) => return self.derive(plain).map(Some),
            StoredKey::Sealed(sealed) => sealed,
        };

        let Some(opened) = sealed.open(password.as_bytes())? else {
            return Ok(None);
        };
        let Ok(StoredKey::Plain(plain)) = parse_text(&opened, false) else {
            let cause = "the password is right, but what it opens is not a key";
            return Err(damaged(&self.path, cause));
        };
        self.derive(&plain).map(Some)
    }

    /// Writers have stored wrong seeds and wrong schemes, so every reading is tried against the
    /// stated address.
    fn derive(&self, plain: &PlainKey) -> Result<Key> {
        if let Some(scheme) = plain.foreign_scheme {
            return Err(unsupported(&self.path, scheme));
        }
        if !plain.claims_secret {
            let path = self.path.display();
            let message = format!("{path} holds only a public key, which cannot sign");
            return Err(Error::invalid(message).hint(
                "use the machine that has the secret key, or restore it with \
                 `btcli wallet regen-hotkey`",
            ));
        }

        let expected = plain.address.or_else(|| self.stated_address());
        for key in plain.readings() {
            if expected.is_none_or(|address| address == key.address()) {
                return Ok(key);
            }
        }
        let cause = "its secret does not give the address that it states";
        Err(damaged(&self.path, cause))
    }
}

fn unsupported(path: &Path, scheme: u64) -> Error {
    Error::invalid(format!(
        "the key in {} has a signature scheme (cryptoType {scheme}) that is not supported",
        path.display()
    ))
    .hint("the file is not damaged; use an sr25519 or ed25519 key")
}

fn damaged(path: &Path, cause: &str) -> Error {
    Error::invalid(format!("the key file {} is damaged", path.display()))
        .cause(cause)
        .hint("restore it from a backup, or from its mnemonic with btcli")
}

/// Every format but NaCl's is text, and shows in how it starts.
fn parse_text(bytes: &[u8], is_public: bool) -> Result<StoredKey, &'static str> {
    let decoded = Zeroizing::new(text::decode(bytes).map_err(|_| UNKNOWN_FORMAT)?);
    let text = decoded.trim();

    if text.is_empty() {
        Err("it is empty")
    } else if text.starts_with("$ANSIBLE_VAULT") {
        let vault = Sealed::ansible(text).ok_or("its vault is cut or altered")?;
        Ok(StoredKey::Sealed(vault))
    } else if text.starts_with("gAAAAA") {
        let token = Sealed::fernet(text).ok_or("its token is cut or altered")?;
        Ok(StoredKey::Sealed(token))
    } else if text.starts_with('{') {
        Ok(StoredKey::Plain(PlainKey::from_json(text)?))
    } else {
        let plain = PlainKey::from_bare_text(text, is_public).ok_or(UNKNOWN_FORMAT)?;
        Ok(StoredKey::Plain(plain))
    }
}
