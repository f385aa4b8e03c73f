//! The two ways to submit a pack: a commitment on chain, and an upload to the platform, backed by
//! a fee. Every decision about money is made here, and reaches the world only through [`ports`].
//!
//! [`web`] is where to start reading. Four rules keep a fee from being wasted:
//!
//! - Only a final block says what became of a payment ([`tracking`]).
//! - Only replies that are sound, and agree, permit a payment ([`preflight`]).
//! - A payment is signed with the nonce up to which the chain was searched for an unspent fee, so
//!   it cannot land if any other has landed since ([`search`], [`payer`]).
//! - Nothing is paid while a danger stands that the user has not accepted.

pub mod bucket;
pub mod commitment;
pub mod fee;
mod funding;
mod given;
pub mod guard;
pub mod hosted;
pub mod journal;
pub mod live;
mod payer;
pub mod plan;
pub mod ports;
mod preflight;
mod receipts;
mod search;
#[cfg(test)]
mod simulation;
pub mod stoppage;
mod tracking;
pub mod unspent;
mod upload;
pub mod web;
mod wording;

use crate::address::Address;
use crate::error::{Error, Kind};

const RUN_AGAIN: &str =
    "run the same command again; it finds out what happened, and does not pay twice";

/// Registering costs TAO, so this does not advise it: only a contest that runs is worth that.
fn unregistered(hotkey: Address, netuid: u16) -> Error {
    Error::refused(format!("{hotkey} is not registered on subnet {netuid}")).hint(
        "check --wallet.name and --wallet.hotkey; `trajrl chain metagraph --mine` lists your \
         registered hotkeys",
    )
}

fn outcome_unknown(message: impl Into<String>, cause: Error, hint: &str) -> Error {
    cause
        .context(message)
        .with_kind(Kind::OutcomeUnknown)
        .hint(hint)
}
