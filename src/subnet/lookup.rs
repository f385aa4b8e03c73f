//! The ways in which a user can name a miner, a validator or a pack.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::address::Address;
use crate::ids::{Hotkey, PackHash};

const HASH_DIGITS: usize = 64;
const LEAST_HASH_DIGITS: usize = 4;
const LONGEST_NAME_LIKE_HOTKEY: usize = 20;

/// A hotkey, or the UID that it holds.
#[derive(Clone, Copy, Debug)]
pub enum Who {
    Uid(u16),
    Hotkey(Address),
}

impl FromStr for Who {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return text
                .parse()
                .map(Who::Uid)
                .map_err(|_| "a UID is at most 65535".to_owned());
        }
        if text.contains(['…', '~']) {
            return Err("this hotkey is cut short; give all of it, or its UID".to_owned());
        }
        if !text.starts_with(|first: char| first.is_ascii_digit()) {
            return Err("give a UID, or a hotkey, which starts with 5".to_owned());
        }
        text.parse().map(Who::Hotkey)
    }
}

/// A validator's hotkey, UID or name.
#[derive(Clone, Debug)]
pub enum WhichValidator {
    Exactly(Who),
    /// The whole name or a part of it, in any case.
    Named(String),
}

impl std::fmt::Display for WhichValidator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exactly(Who::Hotkey(hotkey)) => write!(f, "{hotkey}"),
            Self::Exactly(Who::Uid(uid)) => write!(f, "UID {uid}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}

impl FromStr for WhichValidator {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let problem = match text.parse() {
            Ok(who) => return Ok(Self::Exactly(who)),
            Err(problem) => problem,
        };

        // What was meant for a hotkey or a UID is told what is wrong with it as one.
        let is_one_word = text.chars().all(char::is_alphanumeric);
        let is_like_hotkey = text.starts_with('5')
            && (text.contains(['…', '~'])
                || (is_one_word && text.len() > LONGEST_NAME_LIKE_HOTKEY));
        if is_like_hotkey || text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(problem);
        }
        Ok(Self::Named(text.to_owned()))
    }
}

/// A pack hash or its start, in lower case.
#[derive(Clone, Debug)]
pub struct HashPrefix(String);

impl HashPrefix {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn whole(&self) -> Option<PackHash> {
        (self.0.len() == HASH_DIGITS).then(|| PackHash::new(&self.0))
    }

    pub fn matches(&self, hash: &PackHash) -> bool {
        hash.as_str().starts_with(&self.0)
    }
}

impl FromStr for HashPrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text
            .trim()
            .trim_start_matches("0x")
            .trim_end_matches(['…', '.']);
        let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_hex || !(LEAST_HASH_DIGITS..=HASH_DIGITS).contains(&digits.len()) {
            return Err("a pack hash is 64 hex digits, or at least the first 4 of them".to_owned());
        }
        Ok(Self(digits.to_ascii_lowercase()))
    }
}

impl Display for HashPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pack on the subnet, and who sent it.
pub struct PackId {
    pub hotkey: Hotkey,
    pub hash: PackHash,
}

impl PackId {
    pub fn if_known(hotkey: Option<&Hotkey>, hash: Option<&PackHash>) -> Option<Self> {
        Some(Self {
            hotkey: hotkey?.clone(),
            hash: hash?.clone(),
        })
    }
}

/// The ways in which a user can name a pack.
pub enum WhichPack {
    Winners,
    /// The one that this miner sent last.
    Current(Who),
    ByHash(HashPrefix, Option<Who>),
}
