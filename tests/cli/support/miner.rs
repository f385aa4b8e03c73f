//! A miner with a wallet and a pack, a chain on which it is registered, and a platform that takes
//! uploads.

use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use sp_core::{Pair, sr25519};

use super::neurons::Metagraph;
use super::node::{ALPHA, Key, Node, Wrapper};
use super::server::Request;
use super::subnet::{self, sha256, submission};
use super::{Answer, Run, Server, User, Value, json};

pub const WALLETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/wallets");
pub const PASSWORD: &str = "test-Passw0rd!";
pub const HOTKEY: &str = "5DfhGyQdFobKM8NsWvEeAKk5EQQgYe9AydgJ7rMB6E1EqRzV";
pub const ED25519_HOTKEY: &str = "5DFJF7tY4bpbpcKPJcBTQaKuCDEPCpiz8TRjpmLeTtweqmXL";
/// Its file is not encrypted, which saves each test some seconds.
pub const COLDKEY: &str = "5FHneW46xGXgs5mUiveU4sbTyGBzmstUspZC92UhjJM694ty";
pub const PACK: &str = r##"{"files": {"SKILL.md": "# Hi\n"}, "schema_version": 1}"##;
pub const SUBMIT: &str = "/api/v2/miners/submit";
pub const SPENT: &str = "recycle receipt missing, malformed, or already consumed";

pub fn key(address: &str) -> Key {
    bs58::decode(address).into_vec().unwrap()[1..33]
        .try_into()
        .unwrap()
}

pub fn key_file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{WALLETS}/{path}")).unwrap()
}

/// Gives `user` one wallet, with a hotkey of each scheme.
pub fn give_wallet(user: &User) {
    for (name, source) in [
        ("hotkeys/default", "default"),
        ("hotkeys/ed25519", "ed25519"),
        ("coldkey", "uri"),
    ] {
        user.write(
            format!(".bittensor/wallets/mine/{name}"),
            key_file(&format!("w4/hotkeys/{source}")),
        );
    }
}

#[derive(Default)]
pub struct Platform {
    pub is_free: bool,
    /// The words in which it asks for a fee; the usual ones unless given.
    pub demand: Option<&'static str>,
    /// What a stored pack is marked; `pending_eval` unless given.
    pub status: Option<&'static str>,
    /// Given in place of the answer to the next upload that has a receipt, and whether that upload
    /// is stored.
    pub mishaps: Vec<(Answer, bool)>,
    pub rows: Vec<Value>,
    pub spent: Vec<Value>,
}

impl Platform {
    fn queue(&self) -> Value {
        let entry = |row: &Value| {
            json!({
                "submission_id": row["id"],
                "miner_hotkey": row["minerHotkey"],
                "pack_hash": row["packHash"],
                "submitted_at": row["submittedAt"],
            })
        };
        let queued = self
            .rows
            .iter()
            .filter(|row| row["evalStatus"] == "pending_eval");
        json!({"queue": queued.map(entry).collect::<Value>()})
    }

    fn upload(&mut self, request: &Request) -> Answer {
        let body: Value = serde_json::from_slice(&request.body).unwrap();
        let receipt = json!([body["recycle_block"], body["recycle_extrinsic_index"]]);
        if !self.is_free && (!receipt[0].is_u64() || self.spent.contains(&receipt)) {
            return Answer::json(400, json!({"error": self.demand.unwrap_or(SPENT)}));
        }
        let signature: [u8; 64] = hex::decode(&body["signature"].as_str().unwrap()[2..])
            .unwrap()
            .try_into()
            .unwrap();
        let message = format!("trajectoryrl-miner-submit:{HOTKEY}:{}", body["timestamp"]);
        let hash = sha256(body["pack_content"].as_str().unwrap());
        if !sr25519::Pair::verify(&signature.into(), message, &key(HOTKEY).into())
            || body["pack_hash"] != hash
        {
            return Answer::json(403, json!({"error": "Invalid signature"}));
        }
        let mishap = (!self.mishaps.is_empty()).then(|| self.mishaps.remove(0));
        if mishap.as_ref().is_none_or(|(_, is_stored)| *is_stored) {
            let status = self.status.unwrap_or("pending_eval");
            self.rows.insert(
                0,
                submission(
                    HOTKEY,
                    &hash,
                    status,
                    (status == "failed").then_some("hardcoded"),
                    0.0,
                ),
            );
            self.spent
                .extend((status == "pending_eval").then_some(receipt));
        }
        let stored = json!({
            "submission_id": "8058428",
            "pre_eval_status": "pending",
            "pack_url": "https://storage.invalid/secret",
        });
        mishap.map_or(stored.into(), |(answer, _)| answer)
    }
}

pub struct Miner {
    pub user: User,
    pub server: Server,
    pub node: Node,
    platform: Arc<Mutex<Platform>>,
}

impl Miner {
    /// It has 120 alpha staked: enough to pay twice, if the program would.
    pub fn new() -> Self {
        let (server, node, platform) =
            (subnet::v6(), Node::new(), Arc::<Mutex<Platform>>::default());
        let user = User::of(&server).with("BT_NETWORK", &node.url);
        give_wallet(&user);
        user.write("SKILL.md", "# Hi\n");
        server.set("/p.json", Answer::new(200, PACK));
        server.set(
            "/api/v2/miners/pre-eval",
            json!({"allowed": true, "verified": false}),
        );
        server.edit("/api/miners", |roster| {
            roster["miners"][1]["hotkey"] = json!(HOTKEY)
        });
        let (uploads, listing) = (platform.clone(), platform.clone());
        server.route(SUBMIT, move |request| {
            uploads.lock().unwrap().upload(request)
        });
        server.route("/api/submissions", move |_| {
            json!({"submissions": listing.lock().unwrap().rows}).into()
        });
        let queue = platform.clone();
        server.route("/api/queue", move |_| queue.lock().unwrap().queue().into());

        Metagraph::healthy().put_on(&node);
        let mut state = node.state();
        state.register(1, key(HOTKEY), key(COLDKEY));
        state.register(2, key(ED25519_HOTKEY), key(COLDKEY));
        state.set_tao(key(COLDKEY), ALPHA);
        state.stake = 120 * ALPHA;
        drop(state);
        Self {
            user,
            server,
            node,
            platform,
        }
    }

    pub fn platform(&self) -> MutexGuard<'_, Platform> {
        self.platform.lock().unwrap()
    }

    pub fn url(&self) -> String {
        format!("{}/p.json", self.server.url)
    }

    pub fn commit(&self, flags: &str) -> Run {
        self.user
            .run(&format!("submit SKILL.md --url {} {flags}", self.url()))
    }

    pub fn upload(&self, flags: &str) -> Run {
        self.user
            .run(&format!("submit SKILL.md --web --yes {flags}"))
    }

    /// Starts an upload, and gives `meanwhile` its turn once `has_happened`. Then kills the upload
    /// outright.
    pub fn upload_until(&self, has_happened: impl Fn() -> bool, meanwhile: impl FnOnce()) {
        let mut child = self
            .user
            .command("submit SKILL.md --web --yes")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let started = Instant::now();
        while !has_happened() && started.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(10));
        }
        meanwhile();
        assert_eq!(
            child.try_wait().unwrap(),
            None,
            "it should still be running"
        );
        child.kill().and_then(|()| child.wait()).unwrap();
    }

    /// In whole alpha.
    pub fn burned(&self) -> u64 {
        self.node.state().burned / ALPHA
    }

    /// Moves an hour on, past the cooldown, and changes the pack.
    pub fn write_another_pack(&self, earlier_status: &str) {
        let count = self.platform().rows.len();
        self.user.write("SKILL.md", format!("# Better {count}\n"));
        let row = &mut self.platform().rows[0];
        (row["submittedAt"], row["evalStatus"]) =
            (subnet::hours_ago(1.0).into(), earlier_status.into());
        if self.journal().exists() {
            self.age_payments(1.0);
        }
    }

    /// Burns whole `alpha` without trajrl, `blocks_ago`, and returns the receipt's block.
    pub fn pay_elsewhere(&self, alpha: u64, wrapper: Wrapper, blocks_ago: u64) -> u64 {
        let mut state = self.node.state();
        state.burn_elsewhere(key(COLDKEY), key(HOTKEY), alpha, wrapper);
        state.height += blocks_ago;
        state.height - blocks_ago
    }

    /// Has the journal say that each of its payments was made `hours` ago.
    pub fn age_payments(&self, hours: f64) {
        let mut journal: Value = serde_json::from_str(&self.user.read(self.journal())).unwrap();
        for payment in journal["payments"].as_array_mut().unwrap() {
            payment["signed_at"] = subnet::hours_ago(hours).into();
        }
        self.user.write(self.journal(), journal.to_string());
    }

    pub fn lose_journal(&self) {
        std::fs::remove_file(self.journal()).unwrap();
    }

    /// How many extrinsics the node was sent.
    pub fn sent(&self) -> usize {
        self.node.state().received.len()
    }

    pub fn journal(&self) -> std::path::PathBuf {
        self.user
            .place("data_folder")
            .join(format!("receipts/{HOTKEY}-11-0000000000000000.json"))
    }
}

#[track_caller]
pub fn assert_queued_for_one_fee(miner: &Miner, flags: &str) -> Value {
    let result = miner.upload(flags).json();
    assert_eq!(result["status"], "pending_eval");
    assert_eq!(miner.burned(), 50);
    result
}

/// It has paid, and the platform would not take the upload.
pub fn with_unspent_receipt() -> Miner {
    let miner = Miner::new();
    let refusal = Answer::json(403, json!({"error": "Submissions are closed"}));
    miner.platform().mishaps.push((refusal, false));
    miner.upload("").fails("refused", "is not lost");
    miner
}
