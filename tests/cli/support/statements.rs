//! A provider of signed statements, and one statement whose figures are easy to follow.
//!
//! The emission is 100 alpha at $1, and an hour costs $1. `whale` earns $30 and is capped at $20.
//! `pair` earns $20, less $4 of penalties, and half of the rest is lost with an unregistered
//! hotkey. `debtor` has left, owing $5. So $28 is paid, and $72 recycled.

use sp_core::{Pair, sr25519};

use super::subnet::{hotkey, sha256};
use super::{Server, User, Value, json};

/// //Alice
pub const MASTER: &str = "5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY";
pub const LATEST: u64 = 100;
pub const TEMPOS: &str = "/api/subnet/v1/tempo/";
const TEMPO_SECONDS: i64 = 72 * 60;

fn miner(key: &str, uid: Option<u8>, hours: u64, paid: u64) -> Value {
    json!({
        "hotkey": key, "uid": uid, "orders_uusd": 0,
        "supply": [{"spec": "box", "muh": hours * 1000, "eligible_muh": 0}],
        "base_uusd": hours * 1_000_000, "bonus_uusd": 0, "gross_uusd": hours * 1_000_000,
        "alloc_uusd": paid * 1_000_000,
    })
}

fn account(coldkey: &str, dollars: [u64; 5], hotkeys: Vec<Value>) -> Value {
    let [opening, penalties, gross, net, closing] = dollars.map(|figure| figure * 1_000_000);
    json!({
        "coldkey": coldkey, "opening_uusd": opening, "penalties_uusd": penalties,
        "gross_uusd": gross, "net_uusd": net, "closing_uusd": closing, "hotkeys": hotkeys,
    })
}

/// Tempo [`LATEST`] ended ten minutes ago.
pub fn statement(tempo: u64) -> Value {
    let now = jiff::Timestamp::now().as_second();
    let end = now - 600 - (LATEST as i64 - tempo as i64) * TEMPO_SECONDS;
    let pair = vec![
        miner(&hotkey(2), Some(2), 10, 8),
        miner("gone", None, 10, 0),
    ];

    json!({
        "v": 1, "netuid": 11, "tempo": tempo, "rule_version": "baseline-v1", "catalog_version": 1,
        "inputs_digest": sha256(""), "exceptions": [], "allocation": null,
        "window": {"start_ts": end - TEMPO_SECONDS, "end_ts": end},
        "rails": {
            "version": 1, "band_bps": 2500, "max_move_bps": 1000, "concentration_bps": 2000,
            "bonus_cap_ppm": 200_000, "bonus_budget_ppm": 100_000, "bonus_enabled": false,
        },
        "prices": [{
            "spec": "box", "status": "live", "price_uusd": 1_000_000,
            "prev_price_uusd": 1_000_000, "ref_median_uusd": 1_000_000,
            "sources": [{"value_uusd": 900_000}, {"value_uusd": 1_100_001}],
        }],
        "emission": {
            "alpha_budget_rao": 100_000_000_000_u64, "alpha_price_uusd": 1_000_000,
            "value_uusd": 100_000_000,
        },
        "bonus": {"base_uusd": 50_000_000, "eligible_uusd": 0, "b_eff_ppm": 0},
        "accounts": [
            account("whale", [0, 0, 30, 30, 0], vec![miner(&hotkey(1), Some(1), 30, 20)]),
            account("pair", [0, 4, 20, 16, 0], pair),
            account("debtor", [5, 0, 0, 0, 5], Vec::new()),
        ],
        "recycle": {"hotkey": hotkey(0), "uid": 0, "alloc_uusd": 72_000_000},
        "weights": [[hotkey(0), 0, 47185], [hotkey(1), 1, 13107], [hotkey(2), 2, 5243]],
    })
}

/// `changes` maps JSON pointers to their new values.
pub fn changed(mut document: Value, changes: &Value) -> Value {
    for (pointer, value) in changes.as_object().unwrap() {
        *document.pointer_mut(pointer).expect(pointer) = value.clone();
    }
    document
}

pub fn message(envelope: &Value) -> String {
    let digest = envelope["digest"].as_str().unwrap();
    format!("trajrl-sn11:tempo:v1:11:{}:{digest}", envelope["tempo"])
}

pub fn signature(uri: &str, message: &str) -> String {
    let key = sr25519::Pair::from_string(uri, None).unwrap();
    hex::encode(key.sign(message.as_bytes()))
}

pub fn sealed(statement: &Value) -> Value {
    let text = statement.to_string();
    let mut envelope = json!({
        "v": 1, "netuid": 11, "tempo": statement["tempo"], "digest": sha256(&text),
        "result_json": text, "signer": MASTER,
    });
    envelope["signature"] = signature("//Alice", &message(&envelope)).into();
    envelope
}

/// Signed by another key, though it still names the master hotkey.
pub fn forged(statement: &Value) -> Value {
    let mut envelope = sealed(statement);
    envelope["signature"] = signature("//Eve", &message(&envelope)).into();
    envelope
}

/// Signed by another key, which it names as its signer.
pub fn by_a_stranger(statement: &Value) -> Value {
    const EVE: &str = "5HGjWAeFDfFCWPsjFQdVV2Msvz2XtMktvgocEZcCj68kUMaw";
    changed(forged(statement), &json!({"/signer": EVE}))
}

pub fn path(tempo: impl std::fmt::Display) -> String {
    format!("{TEMPOS}{tempo}")
}

pub fn publish(server: &Server, envelope: Value) {
    server.set(&path(&envelope["tempo"]), envelope);
}

pub fn publish_latest(server: &Server, envelope: Value) {
    server.set(&path("latest"), envelope.clone());
    publish(server, envelope);
}

/// It has a good statement for each of these tempos, the last of which is its latest.
pub fn provider(tempos: impl IntoIterator<Item = u64>) -> Server {
    let server = Server::new();
    for tempo in tempos {
        publish_latest(&server, sealed(&statement(tempo)));
    }
    server
}

/// Has `user` read from `provider`, and pin its signer.
pub fn trusting(user: User, provider: &Server) -> User {
    user.with("TRAJRL_API", &provider.url)
        .with("TRAJRL_MASTER_HOTKEY", MASTER)
}
