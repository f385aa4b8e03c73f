//! A Subtensor node on a real WebSocket. It verifies signatures, nonces and lifetimes, and misbehaves on request.

use std::collections::{BTreeMap, HashMap};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::{Value, json};
use sp_core::{Pair, ed25519, sr25519};
use sp_crypto_hashing::{blake2_128, blake2_256, twox_64, twox_128};
use subxt::ext::codec::{Compact, Decode, Encode};
use tungstenite::Message;

use super::metadata::{BYTES, METADATA, encode};

pub const ALPHA: u64 = 1_000_000_000;
pub const TRANSACTION_FEE: u64 = 400_000;
pub const FIRST_HEIGHT: u64 = 300_000;
const SPEC: u32 = 400;

pub type Key = [u8; 32];

/// What the node does with the next extrinsic. After that it includes them again.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Handling {
    #[default]
    Include,
    /// Puts it in a block, where it fails with this pallet's error.
    Fail(&'static str, &'static str),
    /// Answers with this RPC error code and data.
    TurnAway(i64, &'static str),
    /// Keeps it in the pool until it is sent again.
    Hold,
    /// Loses it, and answers nothing more until `is_silent` is cleared.
    LoseAndFallSilent,
    IncludeAndFallSilent,
    IncludeAndHangUp,
    /// As a gateway that delivers it twice, and relays the node's answer to the second time.
    IncludeAndCallOutdated,
    /// Includes it, and answers this many requests after that with a rate limit.
    IncludeAndLimit(usize),
    /// Includes it, but burns only this much.
    Lower(u64),
}

/// What a call is made inside of.
#[derive(Clone, Copy)]
pub enum Wrapper {
    None,
    Batch,
    Proxy,
}

#[derive(Default)]
pub struct State {
    pub handling: Handling,
    pub is_silent: bool,
    pub height: u64,
    /// The newest final block, if that is not the newest block.
    pub final_height: Option<u64>,
    /// How many requests are still to be answered with a rate limit.
    pub limited: usize,
    /// A method, or a function of the runtime, that is always answered with an error.
    pub fails_on: Option<&'static str>,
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
    /// By block and key, the values that were other than they are now.
    past_storage: HashMap<(u64, Vec<u8>), Vec<u8>>,
    /// Every extrinsic that was submitted, each time that it was.
    pub received: Vec<Vec<u8>>,
    /// Runtime API results by method, whatever the arguments.
    pub results: HashMap<&'static str, Value>,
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
            let hangs_up = method == "author_submitAndWatchExtrinsic"
                && state.handling == Handling::IncludeAndHangUp;
            let reply = match state.answer(method, &request["params"]) {
                Ok(result) => json!({"jsonrpc": "2.0", "id": request["id"], "result": result}),
                Err((code, data)) => {
                    json!({"jsonrpc": "2.0", "id": request["id"], "error": {"code": code, "message": "No", "data": data}})
                }
            };
            if hangs_up {
                return None;
            }
            if !state.is_silent {
                drop(state);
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

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, (i64, &'static str)> {
        if self.limited > 0 {
            self.limited -= 1;
            return Err((-32005, "Too many requests"));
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
            json!({"parentHash": root, "number": format!("{number:#x}"), "stateRoot": root, "extrinsicsRoot": root, "digest": {"logs": []}})
        };
        let state_at = [("state_getStorage", 1), ("state_call", 2)]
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
                let inherent = json!({"phase": {"ApplyExtrinsic": 0}, "event": {"System": {"ExtrinsicSuccess": null}}});
                let records =
                    own.map(|event| json!({"phase": {"ApplyExtrinsic": 1}, "event": event}));
                to_hex(stored(
                    "System",
                    "Events",
                    &[inherent].into_iter().chain(records).collect(),
                ))
            }
            "state_getStorage" => {
                let key = from_hex(&params[0]);
                let past = self.past_storage.get(&(number_at(1), key.clone()));
                past.or(self.storage.get(&key)).map(to_hex).into()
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
            "state_queryStorageAt" => {
                let change = |key: &Value| json!([key, to_hex(&self.storage[&from_hex(key)])]);
                json!([{"block": params[1], "changes": params[0].as_array().unwrap().iter().map(change).collect::<Value>()}])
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
            "state_call" => to_hex(self.call(params[0].as_str().unwrap())),
            "author_submitAndWatchExtrinsic" => {
                self.submit(from_hex(&params[0])).map(|()| "watch".into())?
            }
            "author_unwatchExtrinsic" => true.into(),
            _ => return Err((-32601, "Method not found")),
        })
    }

    fn call(&self, function: &str) -> Vec<u8> {
        let (api, method) = function.split_once('_').unwrap();
        let result = match method {
            "version" => {
                return ("node", "node", 1u32, SPEC, 1u32, Vec::<u8>::new(), 1u32).encode();
            }
            "metadata_versions" => return vec![u32::from(BYTES[4])].encode(),
            "metadata_at_version" => return Some(&*BYTES).encode(),
            "query_info" => return ([0u8; 3], TRANSACTION_FEE).encode(),
            "get_stake_info_for_hotkey_coldkey_netuid" => json!({"stake": self.stake}),
            "get_stake_availability_for_coldkeys" => {
                json!([[null, [[11, {"available": self.stake - self.locked}]]]])
            }
            _ => self.results.get(method).cloned().unwrap_or_default(),
        };
        encode(
            METADATA
                .runtime_api_trait_by_name(api)
                .unwrap()
                .method_by_name(method)
                .unwrap()
                .output_ty(),
            &result,
        )
    }

    /// The signer and call of an extrinsic that is signed rightly, for this chain, and is neither stale nor expired.
    fn verify<'a>(&self, extrinsic: &'a [u8]) -> Result<(Key, &'a [u8]), &'static str> {
        let mut rest = extrinsic;
        let (_, version, _, signer, scheme, signature) =
            <(Compact<u32>, u8, u8, Key, u8, [u8; 64])>::decode(&mut rest).unwrap();
        let extra = <(u16, Compact<u32>, Compact<u64>, u8)>::decode(&mut rest).unwrap();
        let (period, phase) = (2u64 << (extra.0 % 16), u64::from(extra.0 >> 4));
        let birth = (self.height + 1 - phase) / period * period + phase;
        let mut payload = [
            rest,
            &(extra, SPEC, 1u32, block_hash(0), block_hash(birth), 0u8).encode(),
        ]
        .concat();
        if payload.len() > 256 {
            payload = blake2_256(&payload).into();
        }
        let is_signed = match scheme {
            0 => ed25519::Pair::verify(&signature.into(), payload, &signer.into()),
            _ => sr25519::Pair::verify(&signature.into(), payload, &signer.into()),
        };
        match (
            version,
            is_signed,
            self.nonce(signer, self.height) == extra.1.0,
        ) {
            (0x84, true, true) => Ok((signer, rest)),
            (0x84, true, false) => Err("Transaction is outdated"),
            _ => Err("Transaction has a bad signature"),
        }
    }

    fn submit(&mut self, extrinsic: Vec<u8>) -> Result<(), (i64, &'static str)> {
        self.received.push(extrinsic.clone());
        let (signer, call) = self.verify(&extrinsic).map_err(|reason| (1010, reason))?;
        let handling = std::mem::take(&mut self.handling);
        self.is_silent = matches!(
            handling,
            Handling::LoseAndFallSilent | Handling::IncludeAndFallSilent
        );
        match handling {
            Handling::TurnAway(code, data) => return Err((code, data)),
            Handling::Hold | Handling::LoseAndFallSilent => return Ok(()),
            _ => self.height += 1,
        }
        let success = json!({"System": {"ExtrinsicSuccess": null}});
        let events = match (handling, call) {
            (Handling::Fail(pallet, error), _) => {
                let pallet = METADATA.pallet_by_name(pallet).unwrap();
                let index = pallet
                    .error_variants()
                    .unwrap()
                    .iter()
                    .find(|variant| variant.name == error)
                    .unwrap()
                    .index;
                let module =
                    json!({"index": pallet.error_index(), "error": hex::encode([index, 0, 0, 0])});
                json!([{"System": {"ExtrinsicFailed": {"dispatch_error": {"Module": module}}}}])
            }
            (_, [18, 0, 11, 0, 4, tag, text @ ..]) if usize::from(*tag) == text.len() + 1 => {
                self.commit(
                    signer,
                    json!([{format!("Raw{}", text.len()): hex::encode(text)}]),
                );
                json!([success])
            }
            (_, [7, 101, arguments @ ..]) => {
                let (hotkey, asked, netuid) =
                    <(Key, u64, u16)>::decode(&mut &arguments[..]).unwrap();
                let amount = asked.min(if let Handling::Lower(most) = handling {
                    most
                } else {
                    self.stake
                });
                (self.stake, self.burned) = (self.stake - amount, self.burned + amount);
                json!([{"SubtensorModule": {"AlphaRecycled": [hex::encode(signer), hex::encode(hotkey), amount, netuid]}}, success])
            }
            _ => panic!("an unknown call: {}", hex::encode(call)),
        };
        self.record(signer, extrinsic, events);

        match handling {
            Handling::IncludeAndCallOutdated => return Err((1010, "Transaction is outdated")),
            Handling::IncludeAndLimit(requests) => self.limited = requests,
            _ => {}
        }
        Ok(())
    }

    fn nonce(&self, account: Key, block: u64) -> u32 {
        let blocks = self.activity.get(&account).into_iter().flatten();
        blocks.filter(|own| **own <= block).count() as u32
    }

    fn record(&mut self, signer: Key, extrinsic: Vec<u8>, events: Value) {
        self.activity.entry(signer).or_default().push(self.height);
        self.blocks.insert(self.height, (extrinsic, events));
    }

    /// Adds a block in which `coldkey` has burned whole `alpha` by some other program.
    pub fn burn_elsewhere(&mut self, coldkey: Key, hotkey: Key, alpha: u64, wrapper: Wrapper) {
        let amount = alpha * ALPHA;
        let recycle = json!({"SubtensorModule": {"recycle_alpha": {
            "hotkey": hex::encode(hotkey), "amount": amount, "netuid": 11,
        }}});
        let call = match wrapper {
            Wrapper::None => recycle,
            Wrapper::Batch => json!({"Utility": {"batch_all": {"calls": [recycle]}}}),
            Wrapper::Proxy => json!({"Proxy": {"proxy": {"call": recycle}}}),
        };

        let nonce = Compact(self.nonce(coldkey, self.height));
        let signature = (0x84u8, 0u8, coldkey, 1u8, [0u8; 64]).encode();
        let extra = (0u8, nonce, Compact(0u64), 0u8).encode();
        let call = encode(METADATA.outer_enums().call_enum_ty(), &call);
        let extrinsic = [signature, extra, call].concat().encode();

        let burn = json!([hex::encode(coldkey), hex::encode(hotkey), amount, 11]);
        let events = json!([
            {"SubtensorModule": {"AlphaRecycled": burn}},
            {"System": {"ExtrinsicSuccess": null}},
        ]);
        self.height += 1;
        self.burned += amount;
        self.record(coldkey, extrinsic, events);
    }
}
