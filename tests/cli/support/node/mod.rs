//! A Subtensor node on a real WebSocket. It verifies signatures, nonces and lifetimes, and
//! misbehaves on request.

mod extrinsics;
mod runtime;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::{Value, json};
use sp_crypto_hashing::{blake2_128, twox_64, twox_128};
use subxt::ext::codec::Encode;
use tungstenite::Message;

pub use self::extrinsics::{Handling, Wrapper};
pub use self::runtime::NodeRuntime;
use super::metadata::{METADATA, encode};

pub const ALPHA: u64 = 1_000_000_000;
pub const TRANSACTION_FEE: u64 = 400_000;
pub const FIRST_HEIGHT: u64 = 300_000;

pub type Key = [u8; 32];
pub type Tamper = Box<dyn FnMut(&str, &mut Value) + Send>;

#[derive(Default)]
pub struct State {
    pub handling: Handling,
    pub is_silent: bool,
    pub height: u64,
    /// The newest final block, if that is not the newest block.
    pub final_height: Option<u64>,
    /// How many requests are still to be answered with a rate limit.
    pub limited: usize,
    /// The code of that answer, if it is not the usual one.
    pub limit_code: Option<i64>,
    /// Changes the result of each request, given its method.
    pub tamper: Option<Tamper>,
    /// A method, or a function of the runtime, that is always answered with an error.
    pub fails_on: Option<&'static str>,
    /// Keys are listed, and then come with no values.
    pub withholds_listed: bool,
    /// The size of the first extrinsic in each block.
    pub padding: usize,
    /// The block of each request for a nonce.
    pub nonce_reads: Vec<u64>,
    /// Blocks below this have lost their state.
    pub pruned_below: u64,
    pub stake: u64,
    pub locked: u64,
    pub burned: u64,
    pub connections: usize,
    pub runtime: NodeRuntime,
    /// The method and parameters of every request.
    pub requests: Vec<(String, Value)>,
    /// How many requests must come together in each of the next round trips: none is answered until
    /// all of its round have come.
    pub rounds: VecDeque<usize>,
    /// By block and key, the values that were other than they are now.
    past_storage: HashMap<(u64, Vec<u8>), Vec<u8>>,
    /// Every extrinsic that was submitted, each time that it was.
    pub received: Vec<Vec<u8>>,
    /// Runtime API results by method, whatever the arguments.
    pub results: HashMap<&'static str, Value>,
    /// The metagraph before each of these blocks.
    pub past_metagraphs: BTreeMap<u64, Value>,
    storage: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The blocks that hold each account's extrinsics.
    activity: HashMap<Key, Vec<u64>>,
    blocks: HashMap<u64, (Vec<u8>, Value)>,
}

#[derive(Clone)]
pub struct Node {
    pub url: String,
    state: Arc<Mutex<State>>,
}

pub fn has_api(api: &str, method: &str) -> bool {
    METADATA
        .runtime_api_trait_by_name(api)
        .is_some_and(|api| api.method_by_name(method).is_some())
}

pub fn has_storage(pallet: &str, entry: &str) -> bool {
    METADATA
        .pallet_by_name(pallet)
        .unwrap()
        .storage()
        .unwrap()
        .entry_by_name(entry)
        .is_some()
}

pub fn blake_key(netuid: Option<u16>, key: Key) -> Vec<u8> {
    [
        netuid.map_or(Vec::new(), |netuid| netuid.encode()),
        blake2_128(&key).into(),
        key.into(),
    ]
    .concat()
}

pub fn twox_key(netuid: u16, key: Key) -> Vec<u8> {
    [netuid.encode(), twox_64(&key).into(), key.into()].concat()
}

fn storage_key(pallet: &str, entry: &str, rest: &[u8]) -> Vec<u8> {
    [
        &twox_128(pallet.as_bytes())[..],
        &twox_128(entry.as_bytes()),
        rest,
    ]
    .concat()
}

fn stored(pallet: &str, entry: &str, value: &Value) -> Vec<u8> {
    encode(
        METADATA
            .pallet_by_name(pallet)
            .unwrap()
            .storage()
            .unwrap()
            .entry_by_name(entry)
            .unwrap()
            .value_ty(),
        value,
    )
}

fn block_hash(number: u64) -> Key {
    let mut hash = [7; 32];
    hash[..8].copy_from_slice(&number.to_le_bytes());
    hash
}

fn to_hex(bytes: impl AsRef<[u8]>) -> Value {
    format!("0x{}", hex::encode(bytes)).into()
}

fn from_hex(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap_or_default().trim_start_matches("0x")).unwrap()
}

impl Node {
    pub fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let node = Self {
            url: format!("ws://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        node.state().height = FIRST_HEIGHT;
        node.state().set(
            "SubtensorModule",
            "NetworksAdded",
            &11u16.encode(),
            json!(true),
        );
        node.state()
            .set("Commitments", "MaxSpace", &[], json!(3100));
        node.state().set_block_age(0);
        let shared = node.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let node = shared.clone();
                thread::spawn(move || node.serve(stream));
            }
        });
        node
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn serve(&self, stream: TcpStream) -> Option<()> {
        self.state().connections += 1;
        stream.set_nodelay(true).ok()?;
        let mut socket = tungstenite::accept(stream).ok()?;
        let mut held = Vec::new();
        loop {
            let Message::Text(text) = socket.read().ok()? else {
                continue;
            };
            let request: Value = serde_json::from_str(&text).unwrap();
            let mut state = self.state();
            if state.is_silent {
                continue;
            }
            let method = request["method"].as_str().unwrap();
            let params = request["params"].clone();
            state.requests.push((method.to_owned(), params));
            let hangs_up = method == "author_submitAndWatchExtrinsic"
                && state.handling == Handling::IncludeAndHangUp;
            let reply = match state.answer(method, &request["params"]) {
                Ok(mut result) => {
                    if let Some(tamper) = &mut state.tamper {
                        tamper(method, &mut result);
                    }
                    json!({"jsonrpc": "2.0", "id": request["id"], "result": result})
                }
                Err((code, data)) => {
                    let error = json!({"code": code, "message": "No", "data": data});
                    json!({"jsonrpc": "2.0", "id": request["id"], "error": error})
                }
            };
            if hangs_up {
                return None;
            }
            if state.is_silent {
                continue;
            }

            held.push(reply);
            if state.rounds.front().is_some_and(|size| held.len() < *size) {
                continue;
            }
            state.rounds.pop_front();
            drop(state);
            for reply in held.drain(..) {
                socket.send(reply.to_string().into()).ok()?;
            }
        }
    }
}

impl State {
    pub fn set(&mut self, pallet: &str, entry: &str, key: &[u8], value: Value) {
        self.set_raw(pallet, entry, key, stored(pallet, entry, &value));
    }

    /// For that one block alone.
    pub fn set_at(&mut self, block: u64, pallet: &str, entry: &str, key: &[u8], value: Value) {
        let place = (block, storage_key(pallet, entry, key));
        self.past_storage
            .insert(place, stored(pallet, entry, &value));
    }

    pub fn set_block_age(&mut self, seconds: i64) {
        let made_at = jiff::Timestamp::now().as_millisecond() - seconds * 1000;
        self.set("Timestamp", "Now", &[], json!(made_at));
    }

    pub fn set_raw(&mut self, pallet: &str, entry: &str, key: &[u8], bytes: Vec<u8>) {
        self.storage.insert(storage_key(pallet, entry, key), bytes);
    }

    pub fn register(&mut self, uid: u16, hotkey: Key, coldkey: Key) {
        self.set(
            "SubtensorModule",
            "Uids",
            &blake_key(Some(11), hotkey),
            json!(uid),
        );
        self.set(
            "SubtensorModule",
            "Owner",
            &blake_key(None, hotkey),
            json!(hex::encode(coldkey)),
        );
    }

    pub fn set_tao(&mut self, account: Key, free: u64) {
        self.set(
            "System",
            "Account",
            &blake_key(None, account),
            json!({"data": {"free": free}}),
        );
    }

    pub fn commit(&mut self, hotkey: Key, fields: Value) {
        let registration = json!({"block": self.height, "info": {"fields": fields}});
        self.set(
            "Commitments",
            "CommitmentOf",
            &twox_key(11, hotkey),
            registration,
        );
    }

    /// A block that has no time of its own was made 12 s before the next.
    fn value(&self, key: &Value, block: u64) -> Value {
        let key = from_hex(key);
        if let Some(past) = self.past_storage.get(&(block, key.clone())) {
            return to_hex(past);
        }

        let value = self.storage.get(&key);
        if key == storage_key("Timestamp", "Now", &[])
            && let Some(now) = value.and_then(|bytes| bytes.first_chunk())
        {
            let age = self
                .final_height
                .unwrap_or(self.height)
                .saturating_sub(block)
                * 12_000;
            return to_hex(u64::from_le_bytes(*now).saturating_sub(age).encode());
        }
        value.map(to_hex).into()
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, (i64, &'static str)> {
        if self.limited > 0 {
            self.limited -= 1;
            return Err((self.limit_code.unwrap_or(-32005), "Too many requests"));
        }

        if self
            .fails_on
            .is_some_and(|name| name == method || params[0] == name)
        {
            return Err((-32000, "Out of order"));
        }

        let height = self.height;
        let number_at = |place: usize| {
            from_hex(&params[place])
                .first_chunk()
                .map_or(height, |bytes| u64::from_le_bytes(*bytes))
        };
        let header = |number: u64| {
            let root = to_hex([0; 32]);
            json!({
                "parentHash": root,
                "number": format!("{number:#x}"),
                "stateRoot": root,
                "extrinsicsRoot": root,
                "digest": {"logs": []},
            })
        };
        let state_at = [
            ("state_getRuntimeVersion", 0),
            ("state_getStorage", 1),
            ("state_getStorageHash", 1),
            ("state_call", 2),
            ("state_queryStorageAt", 1),
        ]
        .into_iter()
        .find(|(name, _)| *name == method);
        if state_at.is_some_and(|(_, place)| number_at(place) < self.pruned_below) {
            return Err((4003, "State already discarded"));
        }
        Ok(match method {
            "chain_getFinalizedHead" => to_hex(block_hash(self.final_height.unwrap_or(height))),
            "chain_getBlockHash" => params[0]
                .as_u64()
                .filter(|number| *number <= height)
                .map(block_hash)
                .map(to_hex)
                .into(),
            "chain_getHeader" => header(number_at(0)),
            "chain_getBlock" => {
                let own = self
                    .blocks
                    .get(&number_at(0))
                    .map(|(extrinsic, _)| to_hex(extrinsic));
                let extrinsics: Vec<_> = [to_hex(vec![4; self.padding + 2])]
                    .into_iter()
                    .chain(own)
                    .collect();
                json!({"block": {"header": header(number_at(0)), "extrinsics": extrinsics}})
            }
            "state_getStorage" if from_hex(&params[0]) == storage_key("System", "Events", &[]) => {
                let own = self
                    .blocks
                    .get(&number_at(1))
                    .and_then(|(_, events)| events.as_array())
                    .into_iter()
                    .flatten();
                let success = json!({"System": {"ExtrinsicSuccess": null}});
                let inherent = json!({"phase": {"ApplyExtrinsic": 0}, "event": success});
                let records =
                    own.map(|event| json!({"phase": {"ApplyExtrinsic": 1}, "event": event}));
                to_hex(stored(
                    "System",
                    "Events",
                    &[inherent].into_iter().chain(records).collect(),
                ))
            }
            "state_getStorage" => self.value(&params[0], number_at(1)),
            "state_getRuntimeVersion" => self.runtime.version(number_at(0)),
            "state_getStorageHash" if !self.runtime.hides_code_hash => {
                to_hex([self.runtime.build; 32])
            }
            "state_getKeysPaged" => {
                let (prefix, after) = (from_hex(&params[0]), from_hex(&params[2]));
                let keys = self
                    .storage
                    .keys()
                    .filter(|key| key.starts_with(&prefix) && **key > after);
                keys.take(params[1].as_u64().unwrap() as usize)
                    .map(to_hex)
                    .collect()
            }
            "state_queryStorageAt" if self.withholds_listed => json!([]),
            "state_queryStorageAt" => {
                let change = |key: &Value| json!([key, self.value(key, number_at(1))]);
                let changes: Value = params[0].as_array().unwrap().iter().map(change).collect();
                json!([{"block": params[1], "changes": changes}])
            }
            "state_call" if params[0] == "AccountNonceApi_account_nonce" => {
                self.nonce_reads.push(number_at(2));
                let account = from_hex(&params[1]).try_into().unwrap();
                to_hex(self.nonce(account, number_at(2)).encode())
            }
            "system_accountNextIndex" => {
                let account = super::miner::key(params[0].as_str().unwrap());
                self.nonce(account, height).into()
            }
            "state_call" => to_hex(self.call(
                params[0].as_str().unwrap(),
                &from_hex(&params[1]),
                number_at(2),
            )),
            "author_submitAndWatchExtrinsic" => {
                self.submit(from_hex(&params[0])).map(|()| "watch".into())?
            }
            "author_unwatchExtrinsic" => true.into(),
            _ => return Err((-32601, "Method not found")),
        })
    }
}
