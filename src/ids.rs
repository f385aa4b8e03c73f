//! The names by which the API knows miners, validators and packs.
//!
//! Each holds whatever text the server sent, well formed or not: an odd one must still be shown,
//! and still match itself in another reply. [`Address`] is a hotkey whose checksum has been
//! verified.

use std::fmt::{self, Display};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::address::{self, Address};

/// The address that names a miner or a validator.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema, Deserialize,
)]
#[serde(transparent)]
pub struct Hotkey(String);

impl Hotkey {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For a sentence: its UID if that is known, and else enough of it to recognise.
    pub fn label(&self, uid: Option<u16>) -> String {
        match uid {
            Some(uid) => format!("UID {uid}"),
            None => address::abbreviate(&self.0),
        }
    }
}

impl From<Address> for Hotkey {
    fn from(address: Address) -> Self {
        Self(address.to_string())
    }
}

impl Display for Hotkey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The key that owns hotkeys, and that statements keep accounts by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Coldkey(String);

impl Coldkey {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for Coldkey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

// A precision, as in `{hash:.12}`, shortens it.
/// The SHA-256 of a pack's canonical JSON, in hex.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema, Deserialize,
)]
#[serde(transparent)]
pub struct PackHash(String);

impl PackHash {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for PackHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
