//! Bittensor key files: finding, decrypting and signing with them. They are only ever read.

mod cipher;
mod keyfile;
pub mod locate;
pub mod password;
mod plain;

pub use keyfile::KeyFile;
use sp_core::{Pair, ed25519, sr25519};

use crate::address::Address;

/// An unlocked key. Both kinds of pair wipe their secret when dropped. Neither is `Debug`, so none
/// can be printed by accident.
pub enum Key {
    Sr25519(Box<sr25519::Pair>),
    Ed25519(Box<ed25519::Pair>),
}

impl Key {
    pub fn address(&self) -> Address {
        Address(match self {
            Self::Sr25519(pair) => pair.public().0,
            Self::Ed25519(pair) => pair.public().0,
        })
    }

    pub fn sign(&self, message: &[u8]) -> [u8; 64] {
        match self {
            Self::Sr25519(pair) => pair.sign(message).0,
            Self::Ed25519(pair) => pair.sign(message).0,
        }
    }

    pub fn is_sr25519(&self) -> bool {
        matches!(self, Self::Sr25519(_))
    }
}
