//! The JSON of `submit`, which scripts rely on.

use crate::support::miner::*;
use crate::support::*;

/// The run's document, with placeholders for what differs from run to run.
fn steady(miner: &Miner, run: &Run) -> Value {
    let text = run.json().to_string();
    let wallets = miner.user.path(".bittensor/wallets");
    let text = text
        .replace(wallets.to_str().unwrap(), "[wallets]")
        .replace(&miner.server.url, "[platform]")
        .replace(&miner.node.url, "[node]");

    let mut document: Value = serde_json::from_str(&text).unwrap();
    if let Some(hash @ Value::String(_)) = document.get_mut("extrinsic_hash") {
        *hash = "[hash]".into();
    }
    document
}

#[test]
fn an_upload_keeps_its_json() {
    let miner = Miner::new();
    for (name, flags) in [
        ("submit_web_dry_run", "--dry-run"),
        ("submit_web", "--show-url"),
        ("submit_web_again", ""),
    ] {
        assert_contract(name, &steady(&miner, &miner.upload(flags)));
    }
}

#[test]
fn a_commitment_keeps_its_json() {
    let miner = Miner::new();
    for (name, flags) in [
        ("submit_chain_dry_run", "--dry-run"),
        ("submit_chain", "--yes"),
        ("submit_chain_again", "--yes"),
    ] {
        assert_contract(name, &steady(&miner, &miner.commit(flags)));
    }
}
