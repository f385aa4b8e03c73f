//! What a key file says when it is not encrypted, or no longer: JSON, or one bare value.

use serde_json::{Map, Value};
use sp_core::{Pair, ed25519, sr25519};
use zeroize::{Zeroize, Zeroizing};

use super::Key;
use super::cipher::Secret;
use crate::address::Address;

const FEWEST_PHRASE_WORDS: usize = 12;
/// The values of `cryptoType`.
const ED25519: u64 = 0;
const SR25519: u64 = 1;

#[derive(Default)]
pub struct PlainKey {
    pub address: Option<Address>,
    /// Whether it has any secret member, usable or not.
    pub claims_secret: bool,
    phrase: Option<Zeroizing<String>>,
    /// The seed and the private key, either of which gives the pair.
    seeds: Vec<Secret>,
    is_ed25519: bool,
    /// Its `cryptoType`, if that is neither ed25519 nor sr25519.
    pub foreign_scheme: Option<u64>,
}

impl PlainKey {
    pub fn from_json(text: &str) -> Result<Self, &'static str> {
        let mut members: Map<String, Value> =
            serde_json::from_str(text).map_err(|_| "its JSON is cut or altered")?;
        let key = Self::from_members(&members);

        for value in members.values_mut() {
            if let Value::String(text) = value {
                text.zeroize();
            }
        }
        key
    }

    fn from_members(members: &Map<String, Value>) -> Result<Self, &'static str> {
        if members.contains_key("encoded") {
            return Err(
                "it is a polkadot.js export, which `btcli wallet regen-coldkey --json-path` can \
                 import",
            );
        }

        // Nothing else in such a file need be in a form that we know.
        let scheme = members.get("cryptoType").and_then(number);
        if scheme > Some(SR25519) {
            let address = member(members, "ss58Address").and_then(|text| text.parse().ok());
            return Ok(Self {
                address,
                foreign_scheme: scheme,
                ..Self::default()
            });
        }

        let address = if let Some(text) = member(members, "ss58Address") {
            let address = text.parse();
            Some(address.map_err(|_| "its ss58Address is not an address")?)
        } else {
            member(members, "publicKey").and_then(public_key)
        };

        let phrase = member(members, "secretPhrase");
        let seeds = ["secretSeed", "privateKey"].map(|name| member(members, name));
        let claims_secret = phrase.is_some() || seeds.iter().any(Option::is_some);
        if address.is_none() && !claims_secret {
            return Err("it holds no key");
        }

        Ok(Self {
            address,
            claims_secret,
            phrase: phrase.map(|phrase| phrase.to_owned().into()),
            seeds: seeds.into_iter().flatten().filter_map(unhex).collect(),
            is_ed25519: scheme == Some(ED25519),
            foreign_scheme: None,
        })
    }

    /// An address, a phrase, or hex. Hex is a public key in a public file, and otherwise a secret,
    /// as the newest library has it.
    pub fn from_bare_text(text: &str, is_public: bool) -> Option<Self> {
        let mut key = Self {
            address: text.parse().ok(),
            ..Self::default()
        };
        if key.address.is_none() && is_public {
            key.address = public_key(text);
        }
        if key.address.is_some() {
            return Some(key);
        }

        key.claims_secret = true;
        match unhex(text) {
            Some(seed) if matches!(seed.len(), 32 | 64) => key.seeds.push(seed),
            None if is_phrase(text) => {
                key.phrase = Some(text.to_owned().into());
            }
            _ => return None,
        }
        Some(key)
    }

    /// Every key that its secrets could stand for, those of the stated scheme first.
    pub fn readings(&self) -> Box<dyn Iterator<Item = Key> + '_> {
        let ed25519 = self.pairs::<ed25519::Pair>().map(Key::Ed25519);
        let sr25519 = self.pairs::<sr25519::Pair>().map(Key::Sr25519);
        if self.is_ed25519 {
            Box::new(ed25519.chain(sr25519))
        } else {
            Box::new(sr25519.chain(ed25519))
        }
    }

    fn pairs<P: Pair>(&self) -> impl Iterator<Item = Box<P>> {
        let from_phrase = self.phrase.iter().filter_map(|phrase| {
            let (pair, mut seed) = P::from_phrase(phrase, None).ok()?;
            seed.as_mut().zeroize();
            Some(pair)
        });
        let seeds = self.seeds.iter();
        let from_seeds = seeds.filter_map(|seed| P::from_seed_slice(seed).ok());
        from_phrase.chain(from_seeds).map(Box::new)
    }
}

/// Other text can have as many words, such as a key file that was pasted with something around it.
fn is_phrase(text: &str) -> bool {
    let is_all_words = text.chars().all(|c| c.is_alphabetic() || c.is_whitespace());
    is_all_words && text.split_whitespace().count() >= FEWEST_PHRASE_WORDS
}

/// Some old files spell a name with a space before it.
fn member<'a>(members: &'a Map<String, Value>, name: &str) -> Option<&'a str> {
    let (_, value) = members.iter().find(|(key, _)| key.trim() == name)?;
    value.as_str()
}

fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn unhex(text: &str) -> Option<Secret> {
    let bytes = hex::decode(text.trim_start_matches("0x")).ok()?;
    Some(Secret::new(bytes))
}

fn public_key(text: &str) -> Option<Address> {
    let bytes = unhex(text)?;
    Some(Address(bytes.as_slice().try_into().ok()?))
}
