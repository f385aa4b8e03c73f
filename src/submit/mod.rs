//! The two ways to submit a pack: a commitment on chain, and an upload to the platform, backed by a fee.

pub mod bucket;
pub mod commitment;
pub mod fee;
pub mod hosted;
pub mod journal;
pub mod preflight;
pub mod upload;

use crate::address::Address;
use crate::error::{Error, Kind};

pub fn unregistered(hotkey: Address, netuid: u16) -> Error {
    Error::refused(format!("{hotkey} is not registered on subnet {netuid}")).hint(format!(
        "register it with `btcli subnet register --netuid {netuid}`"
    ))
}

fn outcome_unknown(message: String, cause: &Error, hint: &str) -> Error {
    cause
        .clone()
        .context(message)
        .with_kind(Kind::OutcomeUnknown)
        .hint(hint)
}
