//! A subnet's neurons and their weights, to put on the tests' node.
//!
//! ```ignore
//! let mut subnet = Metagraph::of(10);
//! subnet.validator(0, 40_000, &[(7, 65535)]).validator_trust = 0.4;
//! subnet.put_on(&node);
//! ```

use serde_json::{Value, json};
use sp_crypto_hashing::twox_64;
use subxt::ext::codec::Encode;
use subxt::ext::frame_metadata::v15::StorageHasher::{
    self, Blake2_128Concat, Identity, Twox64Concat,
};

use super::node::{ALPHA, FIRST_HEIGHT, Key, Node, State, blake_key, has_storage};

const PALLET: &str = "SubtensorModule";
const COMMITS: &str = "TimelockedWeightCommits";

/// An entry's pallet, name, hashers, key and value, and whether it reads as zeros when absent.
type Entry<'a> = (
    &'a str,
    &'a str,
    &'a [StorageHasher],
    &'a str,
    &'a str,
    bool,
);

/// What reports on the chain read, for the node's own metadata.
#[rustfmt::skip]
pub const STORAGE: &[Entry<'_>] = &[
    ("Timestamp", "Now", &[], "", "u64", true),
    (PALLET, "SubnetExcessTao", &[Identity], "u16", "u64", true),
    (PALLET, "SubnetTaoFlow", &[Identity], "u16", "i64", true),
    (PALLET, "ValidatorTrust", &[Identity], "u16", "[u16]", true),
    (PALLET, "SubnetworkN", &[Identity], "u16", "u16", true),
    (PALLET, "MinerBurned", &[Identity], "u16", "{bits:u128}", true),
    (PALLET, "RecycleOrBurn", &[Identity], "u16", "<Burn Recycle>", true),
    (PALLET, "SubnetEmissionEnabled", &[Identity], "u16", "bool", true),
    (PALLET, "MinNonImmuneUids", &[Identity], "u16", "u16", true),
    (PALLET, "ImmuneOwnerUidsLimit", &[Identity], "u16", "u16", true),
    (PALLET, "LastEpochBlock", &[Identity], "u16", "u64", true),
    (PALLET, "StakeThreshold", &[], "", "u64", true),
    (PALLET, "SubnetOwnerCut", &[], "", "u16", true),
    (PALLET, "Delegates", &[Blake2_128Concat], "Key", "u16", true),
    (PALLET, "TotalHotkeyAlpha", &[Blake2_128Concat, Identity], "(Key u16)", "u64", true),
    (PALLET, "HotkeySuccessor", &[Identity, Blake2_128Concat], "(u16 Key)", "Key", false),
    (
        PALLET,
        COMMITS,
        &[Twox64Concat, Twox64Concat],
        "(u16 u64)",
        "[(Key u64 [u8] u64)]",
        true,
    ),
];

#[derive(Clone, Default)]
pub struct Neuron {
    pub hotkey: Key,
    pub coldkey: Key,
    /// In its coldkey's identity.
    pub name: Option<&'static str>,
    /// In whole alpha.
    pub stake: u64,
    /// In whole alpha, each tempo.
    pub emission: f64,
    pub incentive: f64,
    pub dividends: f64,
    pub validator_trust: f64,
    pub validator_permit: bool,
    pub active: bool,
    pub last_update: u64,
    pub registered_at: u64,
    /// Each target's UID and weight.
    pub weights: Vec<(u16, u16)>,
    /// The block of each commit that is not revealed yet.
    pub pending_commits: Vec<u64>,
}

#[derive(Clone)]
pub struct Metagraph {
    pub netuid: u16,
    pub owner_hotkey: Key,
    pub max_uids: usize,
    /// The chain's own figure, where it keeps one.
    pub miner_burned: Option<f64>,
    /// Each hotkey that was swapped, and its successor.
    pub swaps: Vec<(Key, Key)>,
    pub tempo: u64,
    pub activity_cutoff: u64,
    pub immunity_period: u64,
    /// The blocks since the last tempo ended.
    pub since_tempo: u64,
    /// In tempos. With none, commit-reveal is off.
    pub reveal_period: Option<u64>,
    /// By UID.
    pub neurons: Vec<Neuron>,
}

impl Metagraph {
    /// Subnet 11 with `count` idle miners, whose hotkeys are those of `subnet::hotkey`.
    pub fn of(count: u8) -> Self {
        let miner = |uid: u8| Neuron {
            hotkey: [uid + 1; 32],
            coldkey: [200; 32],
            ..Neuron::default()
        };
        Self {
            netuid: 11,
            owner_hotkey: [0; 32],
            max_uids: count.into(),
            miner_burned: None,
            swaps: Vec::new(),
            tempo: 360,
            activity_cutoff: 5000,
            immunity_period: 7200,
            since_tempo: 60,
            reveal_period: None,
            neurons: (0..count).map(miner).collect(),
        }
    }

    /// The chain of `healthy::server`: its five validators back UID 7, which is paid. UID 3 is the
    /// owner's, and a tempo pays 100 alpha to each side.
    pub fn healthy() -> Self {
        let mut subnet = Self::of(30);
        subnet.owner_hotkey = subnet.neurons[3].hotkey;
        for (uid, _) in super::healthy::VALIDATORS {
            let stake = 100_000 * u64::from(7 - uid);
            let validator = subnet.validator(uid.into(), stake, &[]);
            validator.dividends = stake as f64 / 2_100_000.0;
            validator.emission = 100.0 * validator.dividends;
        }
        subnet.pay(7);
        subnet
    }

    /// Gives `uid` every validator's weight, and all the incentive.
    pub fn pay(&mut self, uid: u16) {
        for (own, neuron) in (0..).zip(&mut self.neurons) {
            neuron.emission -= 100.0 * neuron.incentive;
            neuron.incentive = f64::from(own == uid);
            neuron.emission += 100.0 * neuron.incentive;
            if neuron.dividends > 0.0 {
                neuron.weights = vec![(uid, 65535)];
            }
        }
    }

    /// Gives `uid` to a newcomer, 50 blocks ago.
    pub fn evict(&mut self, uid: usize) {
        self.neurons[uid] = Neuron {
            hotkey: [99; 32],
            coldkey: [98; 32],
            registered_at: FIRST_HEIGHT - 50,
            last_update: FIRST_HEIGHT - 50,
            ..Neuron::default()
        };
    }

    /// Makes `uid` a healthy validator, and returns it to be spoilt.
    pub fn validator(&mut self, uid: usize, stake: u64, weights: &[(u16, u16)]) -> &mut Neuron {
        let neuron = &mut self.neurons[uid];
        neuron.stake = stake;
        neuron.weights = weights.to_vec();
        neuron.validator_permit = true;
        neuron.validator_trust = 1.0;
        neuron.active = true;
        neuron.last_update = FIRST_HEIGHT - 100;
        neuron
    }

    /// Replaces what an earlier call put there.
    pub fn put_on(&self, node: &Node) {
        let mut state = node.state();
        state
            .results
            .insert("get_metagraph", self.as_runtime_reply());

        let trust = self.column(|neuron| score(neuron.validator_trust));
        state.set(PALLET, "ValidatorTrust", &self.netuid.encode(), trust);
        for (uid, neuron) in (0u16..).zip(&self.neurons) {
            let key = (self.netuid, uid).encode();
            state.set(PALLET, "Weights", &key, json!(neuron.weights));
        }
        self.put_commits(&mut state);
        self.put_settings(&mut state);
        self.put_stakes(&mut state);
    }

    /// Makes this the subnet up to the block before the last tempo of `later`, with a last tempo
    /// that is one earlier. Only what the runtime's metagraph and the weights hold differs.
    pub fn put_before(&mut self, later: &Self, node: &Node) {
        self.since_tempo = later.since_tempo + self.tempo;
        let mut state = node.state();
        let end = FIRST_HEIGHT - later.since_tempo;
        state.past_metagraphs.insert(end, self.as_runtime_reply());
        for (uid, neuron) in (0u16..).zip(&self.neurons) {
            let key = (self.netuid, uid).encode();
            state.set_at(end - 1, PALLET, "Weights", &key, json!(neuron.weights));
        }
    }

    /// A quarter of each stake is its coldkey's own, and each take is a fifth.
    fn put_stakes(&self, state: &mut State) {
        let mut own = Vec::new();
        for neuron in self.neurons.iter().filter(|it| it.stake > 0) {
            let (key, stake) = (blake_key(None, neuron.hotkey), neuron.stake * ALPHA);
            let on_subnet = [key.clone(), self.netuid.encode()].concat();
            state.set(PALLET, "TotalHotkeyAlpha", &on_subnet, json!(stake));
            state.set(PALLET, "Delegates", &key, json!(score(0.2)));
            let hotkey = hex::encode(neuron.hotkey);
            own.push(json!({"hotkey": hotkey, "netuid": self.netuid, "stake": stake / 4}));
        }
        state
            .results
            .insert("get_stake_info_for_coldkey", own.into());
    }

    /// An older runtime lacks some of these.
    fn put_settings(&self, state: &mut State) {
        let own = self.netuid.encode();
        let mut entries = vec![
            ("SubnetworkN", own.clone(), json!(self.neurons.len())),
            ("SubnetEmissionEnabled", own.clone(), json!(true)),
            ("MinNonImmuneUids", own.clone(), json!(0)),
            ("ImmuneOwnerUidsLimit", own.clone(), json!(1)),
            (
                "LastEpochBlock",
                own.clone(),
                json!(FIRST_HEIGHT - self.since_tempo),
            ),
            ("StakeThreshold", Vec::new(), json!(10 * ALPHA)),
            ("SubnetOwnerCut", Vec::new(), json!(11_796)),
        ];
        if let Some(share) = self.miner_burned {
            let bits = (share * 2_f64.powi(32)) as u64;
            entries.push(("MinerBurned", own, json!({"bits": bits})));
        }
        for (old, new) in &self.swaps {
            let key = blake_key(Some(self.netuid), *old);
            entries.push(("HotkeySuccessor", key, json!(hex::encode(new))));
        }

        let named = |name: &str, value: Value| json!({"name": hex::encode(name), "value": value});
        let listed = json!([
            named("kappa", json!({"U16": 32767})),
            named("min_burn", json!({"TaoBalance": ALPHA / 50})),
            named("brand_new", json!({"U64F64": {"bits": 3_u64 << 62}})),
        ]);
        state.results.insert("get_subnet_hyperparams_v3", listed);
        let in_struct = json!({"kappa": 32767, "min_burn": ALPHA / 50});
        state.results.insert("get_subnet_hyperparams_v2", in_struct);

        for (entry, key, value) in entries {
            if has_storage(PALLET, entry) {
                state.set(PALLET, entry, &key, value);
            }
        }
    }

    /// Leaves bytes that do not decode in place of the pending commits.
    pub fn spoil_commits(&self, node: &Node) {
        let key = self.commits_key();
        node.state().set_raw(PALLET, COMMITS, &key, vec![0xff; 3]);
    }

    fn put_commits(&self, state: &mut State) {
        let mut queue = Vec::new();
        for neuron in &self.neurons {
            for block in &neuron.pending_commits {
                let reveal_round = block * 4;
                queue.push(json!([
                    hex::encode(neuron.hotkey),
                    block,
                    "5ea1ed",
                    reveal_round
                ]));
            }
        }

        state.set(PALLET, COMMITS, &self.commits_key(), queue.into());
    }

    fn commits_key(&self) -> Vec<u8> {
        let hashed = |part: Vec<u8>| [twox_64(&part).to_vec(), part].concat();
        let epoch = FIRST_HEIGHT / self.tempo;
        [hashed(self.netuid.encode()), hashed(epoch.encode())].concat()
    }

    fn as_runtime_reply(&self) -> Value {
        let stakes = self.column(|neuron| neuron.stake * ALPHA);
        json!({
            "owner_hotkey": hex::encode(self.owner_hotkey),
            "owner_coldkey": hex::encode([201; 32]),
            "max_uids": self.max_uids,
            "max_validators": 64,
            "last_step": FIRST_HEIGHT - self.since_tempo,
            "identities": self.column(|it| it.name.map(|name| json!({"name": hex::encode(name)}))),
            "tempo": self.tempo,
            "activity_cutoff": self.activity_cutoff,
            "immunity_period": self.immunity_period,
            "burn": ALPHA / 2,
            "commit_reveal_weights_enabled": self.reveal_period.is_some(),
            "commit_reveal_period": self.reveal_period.unwrap_or(1),
            "hotkeys": self.column(|neuron| hex::encode(neuron.hotkey)),
            "coldkeys": self.column(|neuron| hex::encode(neuron.coldkey)),
            "total_stake": stakes,
            "alpha_stake": stakes,
            "emission": self.column(|neuron| (neuron.emission * ALPHA as f64) as u64),
            "incentives": self.column(|neuron| score(neuron.incentive)),
            "dividends": self.column(|neuron| score(neuron.dividends)),
            "validator_permit": self.column(|neuron| neuron.validator_permit),
            "active": self.column(|neuron| neuron.active),
            "last_update": self.column(|neuron| neuron.last_update),
            "block_at_registration": self.column(|neuron| neuron.registered_at),
        })
    }

    fn column<T: Into<Value>>(&self, figure: impl Fn(&Neuron) -> T) -> Value {
        self.neurons.iter().map(figure).collect()
    }
}

fn score(fraction: f64) -> u16 {
    (fraction * f64::from(u16::MAX)).round() as u16
}
