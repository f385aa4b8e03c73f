//! One key file, from any generation of Bittensor's wallet library. No error here quotes what a file holds.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use sp_core::{Pair, ed25519, sr25519};
use zeroize::{Zeroize, Zeroizing};

use super::Key;
use super::cipher::{Sealed, Secret};
use crate::address::Address;
use crate::error::{Absent, Error, Result};
use crate::{files, text};

const MAX_BYTES: u64 = 64 * 1024;

pub struct KeyFile {
    pub path: PathBuf,
    content: Content,
}

enum Content {
    Plain(Fields),
    Sealed(Sealed),
}

#[derive(Default)]
struct Fields {
    address: Option<Address>,
    phrase: Option<Zeroizing<String>>,
    /// The seed and the private key, either of which gives the pair.
    seeds: Vec<Secret>,
    /// Whether it has any secret member, usable or not.
    claims_secret: bool,
    is_ed25519: bool,
}

impl KeyFile {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, MAX_BYTES).map_err(|error| {
            match error.is_absent(Absent::LocalFile) {
                true => Error::absent(
                    Absent::LocalFile,
                    format!("there is no key file at {}", path.display()),
                )
                .hint("check --wallet.name, --wallet.hotkey and --wallet.path"),
                false => error,
            }
        })?;
        Self::parse(path, &Secret::new(bytes))
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let content = match bytes.strip_prefix(b"$NACL") {
            Some(rest) => Sealed::nacl(rest)
                .map(Content::Sealed)
                .ok_or("it is cut short"),
            None => parse_text(bytes, is_public_file(path)),
        };
        Ok(Self {
            path: path.to_owned(),
            content: content.map_err(|cause| damaged(path, cause))?,
        })
    }

    pub fn is_encrypted(&self) -> bool {
        matches!(self.content, Content::Sealed(_))
    }

    /// The address that the file states, or its public twin does. Nothing is unlocked.
    pub fn stated_address(&self) -> Option<Address> {
        let own = |file: &Self| {
            if let Content::Plain(fields) = &file.content {
                fields.address
            } else {
                None
            }
        };
        own(self).or_else(|| {
            let mut twin = self.path.clone().into_os_string();
            twin.push("pub.txt");
            own(&Self::read(Path::new(&twin)).ok()?)
        })
    }

    /// `None` if the password is wrong. A plain file needs none.
    pub fn open(&self, password: &str) -> Result<Option<Key>> {
        match &self.content {
            Content::Plain(fields) => self.derive(fields).map(Some),
            Content::Sealed(sealed) => match sealed
                .open(password.as_bytes())?
                .map(|plain| parse_text(&plain, false))
            {
                None => Ok(None),
                Some(Ok(Content::Plain(fields))) => self.derive(&fields).map(Some),
                Some(_) => Err(damaged(
                    &self.path,
                    "the password is right, but what it opens is not a key",
                )),
            },
        }
    }

    /// Writers have stored wrong seeds and wrong schemes, so every reading is tried against the stated address.
    fn derive(&self, fields: &Fields) -> Result<Key> {
        if !fields.claims_secret {
            return Err(Error::invalid(format!("{} holds only a public key, which cannot sign", self.path.display()))
                .hint("use the machine that has the secret key, or restore it with `btcli wallet regen-hotkey`"));
        }
        let expected = fields.address.or_else(|| self.stated_address());
        let mut keys = [fields.is_ed25519, !fields.is_ed25519]
            .into_iter()
            .flat_map(|is_ed25519| -> Vec<Key> {
                match is_ed25519 {
                    true => fields.pairs::<ed25519::Pair>().map(Key::Ed25519).collect(),
                    false => fields.pairs::<sr25519::Pair>().map(Key::Sr25519).collect(),
                }
            });
        keys.find(|key| expected.is_none_or(|address| address == key.address()))
            .ok_or_else(|| {
                damaged(
                    &self.path,
                    "its secret does not give the address that it states",
                )
            })
    }
}

fn is_public_file(path: &Path) -> bool {
    path.to_string_lossy().ends_with("pub.txt")
}

fn damaged(path: &Path, cause: &str) -> Error {
    Error::invalid(format!("the key file {} is damaged", path.display()))
        .cause(cause)
        .hint("restore it from a backup, or from its mnemonic with btcli")
}

fn parse_text(bytes: &[u8], is_public: bool) -> Result<Content, &'static str> {
    let text = Zeroizing::new(text::decode(bytes).map_err(|_| "it is in no known format")?);
    match text.trim() {
        "" => Err("it is empty"),
        text if text.starts_with("$ANSIBLE_VAULT") => Sealed::ansible(text)
            .map(Content::Sealed)
            .ok_or("its vault is cut or altered"),
        text if text.starts_with("gAAAAA") => Sealed::fernet(text)
            .map(Content::Sealed)
            .ok_or("its token is cut or altered"),
        text if text.starts_with('{') => {
            let mut members: Map<String, Value> =
                serde_json::from_str(text).map_err(|_| "its JSON is cut or altered")?;
            let fields = Fields::of_members(&members);
            for value in members.values_mut() {
                if let Value::String(text) = value {
                    text.zeroize();
                }
            }
            fields.map(Content::Plain)
        }
        text => Fields::of_bare(text, is_public)
            .map(Content::Plain)
            .ok_or("it is in no known format"),
    }
}

fn unhex(text: &str) -> Option<Secret> {
    hex::decode(text.trim_start_matches("0x"))
        .ok()
        .map(Secret::new)
}

fn public_key(text: &str) -> Option<Address> {
    unhex(text)?[..].try_into().ok().map(Address)
}

impl Fields {
    fn of_members(members: &Map<String, Value>) -> Result<Self, &'static str> {
        if members.contains_key("encoded") {
            return Err(
                "it is a polkadot.js export, which `btcli wallet regen-coldkey --json` can import",
            );
        }
        // Some old files spell a name with a space before it.
        let text = |name: &str| {
            members
                .iter()
                .find(|(key, _)| key.trim() == name)
                .and_then(|(_, value)| value.as_str())
        };
        let address = match text("ss58Address") {
            Some(address) => Some(
                address
                    .parse()
                    .map_err(|_| "its ss58Address is not an address")?,
            ),
            None => text("publicKey").and_then(public_key),
        };
        let claims_secret = ["secretPhrase", "secretSeed", "privateKey"]
            .into_iter()
            .any(|name| text(name).is_some());
        if address.is_none() && !claims_secret {
            return Err("it holds no key");
        }
        Ok(Self {
            address,
            phrase: text("secretPhrase").map(|phrase| phrase.to_owned().into()),
            seeds: ["secretSeed", "privateKey"]
                .into_iter()
                .filter_map(text)
                .filter_map(unhex)
                .collect(),
            claims_secret,
            is_ed25519: members
                .get("cryptoType")
                .is_some_and(|scheme| *scheme == 0 || *scheme == "0"),
        })
    }

    /// Nothing but hex is a public key in a public file, and otherwise a secret, as the newest library has it.
    fn of_bare(text: &str, is_public: bool) -> Option<Self> {
        if let Some(address) = text
            .parse()
            .ok()
            .or_else(|| public_key(text).filter(|_| is_public))
        {
            return Some(Self {
                address: Some(address),
                ..Self::default()
            });
        }
        let fields = Self {
            claims_secret: true,
            ..Self::default()
        };
        match unhex(text) {
            Some(seed) => matches!(seed.len(), 32 | 64).then(|| Self {
                seeds: vec![seed],
                ..fields
            }),
            None => (text.split_whitespace().count() >= 12).then(|| Self {
                phrase: Some(text.to_owned().into()),
                ..fields
            }),
        }
    }

    fn pairs<P: Pair>(&self) -> impl Iterator<Item = Box<P>> {
        let from_phrase = self.phrase.iter().filter_map(|phrase| {
            let (pair, mut seed) = P::from_phrase(phrase, None).ok()?;
            seed.as_mut().zeroize();
            Some(pair)
        });
        from_phrase
            .chain(
                self.seeds
                    .iter()
                    .filter_map(|seed| P::from_seed_slice(seed).ok()),
            )
            .map(Box::new)
    }
}
