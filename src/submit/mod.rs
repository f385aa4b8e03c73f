//! The two ways to submit a pack: a commitment on chain, and an upload to the platform, backed by
//! a fee. Every decision about money is made here, and reaches the world only through [`ports`].
//!
//! [`web`] is where to start reading. Three rules keep one pack to one fee:
//!
//! - Only a final block says what became of a payment ([`tracking`]).
//! - Only replies that are sound, and agree, permit a payment ([`preflight`]).
//! - A payment is signed with the nonce up to which the chain was searched for an unspent fee, so
//!   it cannot land if any other has landed since ([`search`], [`payer`]).

pub mod bucket;
pub mod commitment;
pub mod fee;
mod funding;
pub mod guard;
pub mod hosted;
pub mod journal;
pub mod live;
mod payer;
pub mod plan;
pub mod ports;
mod preflight;
pub mod receipts;
mod search;
#[cfg(test)]
mod simulation;
mod tracking;
mod upload;
pub mod web;

use crate::address::Address;
use crate::error::{Error, Kind};

const RUN_AGAIN: &str =
    "run the same command again; it finds out what happened, and does not pay twice";

fn unregistered(hotkey: Address, netuid: u16) -> Error {
    Error::refused(format!("{hotkey} is not registered on subnet {netuid}")).hint(format!(
        "register it with `btcli subnet register --netuid {netuid}`"
    ))
}

fn outcome_unknown(message: impl Into<String>, cause: Error, hint: &str) -> Error {
    cause
        .context(message)
        .with_kind(Kind::OutcomeUnknown)
        .hint(hint)
}
