//! The metagraph, and what holds for every read of the chain.

use subxt::ext::codec::Encode;

use crate::chain_health::with_economy;
use crate::support::miner::{HOTKEY, Miner, key};
use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, has_storage};
use crate::support::subnet::hotkey;
use crate::support::*;

const READS: [&str; 5] = [
    "chain commitments",
    "chain metagraph",
    "chain health",
    "chain weights",
    "backing --chain",
];

/// The owner's validator, our own miner, which is new, and a validator that is inactive.
pub fn on_chain() -> Miner {
    let mut subnet = Metagraph::of(3);
    subnet.owner_hotkey = subnet.neurons[0].hotkey;
    subnet.validator(0, 100, &[(1, 3), (2, 1)]).validator_trust = 0.8;
    subnet.validator(2, 300, &[(1, 9)]).active = false;

    let own = &mut subnet.neurons[1];
    own.hotkey = key(HOTKEY);
    own.stake = 600;
    own.incentive = 1.0;
    own.emission = 1.5;
    own.registered_at = FIRST_HEIGHT - 6900;

    let miner = with_economy(Miner::new());
    subnet.put_on(&miner.node);
    miner
}

fn neurons(miner: &Miner, flags: &str) -> Value {
    miner.user.run(&format!("chain metagraph {flags}")).json()["neurons"].clone()
}

#[test]
fn the_metagraph_is_in_whole_tokens_and_fractions() {
    let miner = on_chain();
    let all = neurons(&miner, "--strict");

    for (key, values) in [
        ("hotkey", json!([hotkey(0), HOTKEY, hotkey(2)])),
        ("stake", json!([100, 600, 300])),
        ("tao_stake", json!([null, null, null])),
        ("incentive", json!([0.0, 1.0, 0.0])),
        ("emission", json!([0, 1.5, 0])),
        ("alpha_per_day", json!([0, 30, 0])),
        ("validator_trust", json!([0.8, 0.0, 1.0])),
        ("is_immune", json!([true, true, false])),
        ("immune_until_block", json!([7200, 300_300, 7200])),
    ] {
        assert_eq!(column(&all, key), values, "{key}");
    }

    // The miner is inactive too, as miners are.
    let table = miner.user.run("chain metagraph --table");
    assert_says(
        table.text(),
        &[
            "yes 0.800 owner",
            "30.0 1h",
            "inactive 1.000",
            "costs 0.5 TAO",
        ],
    );
    assert_eq!(table.text().matches("inactive").count(), 1);
}

#[test]
fn the_metagraph_can_be_sorted_and_narrowed() {
    let miner = on_chain();
    for (flags, uids) in [
        ("--sort stake", json!([1, 2, 0])),
        ("--sort vtrust", json!([2, 0, 1])),
        ("--uid 2,0", json!([0, 2])),
        ("--uid 2 --uid 1", json!([1, 2])),
        ("--mine", json!([1])),
    ] {
        assert_eq!(column(&neurons(&miner, flags), "uid"), uids, "{flags}");
    }

    let run = |flags: &str| miner.user.run(&format!("chain metagraph {flags}"));
    run("--uid 1,3").fails("not_found", "subnet 11 has no UID 3");
    Metagraph::of(3).put_on(&miner.node);
    assert_says(
        run("--mine --table").text(),
        &["No such hotkey is registered"],
    );
}

#[test]
fn a_subnet_that_is_not_there_is_an_error() {
    let miner = on_chain();
    miner.node.state().results.remove("get_metagraph");
    for read in READS {
        let run = miner.user.run(&format!("{read} --netuid 99"));
        run.fails("not_found", "no subnet 99");
    }
}

#[test]
fn a_vtrust_that_cannot_be_read_is_unknown() {
    let miner = on_chain();
    let (pallet, netuid) = ("SubtensorModule", 11u16.encode());

    for stored in [vec![0], vec![0xff; 3]] {
        let mut state = miner.node.state();
        state.set_raw(pallet, "ValidatorTrust", &netuid, stored);
        drop(state);

        for (command, rows) in [("metagraph", "neurons"), ("weights", "validators")] {
            let run = miner.user.run(&format!("chain {command} --strict"));
            let report = run.document(3);
            assert_eq!(report[rows][0]["validator_trust"], Value::Null);
            assert_eq!(column(&report["missing"], "what"), json!(["vtrust"]));
        }
    }
}

#[test]
fn a_fresh_block_is_dated_and_draws_no_warning() {
    let miner = on_chain();
    for read in READS {
        miner.node.state().set_block_age(36);
        let report = miner.user.run(read).json();

        let age = report["block_age_seconds"].as_u64().unwrap();
        assert!((30..300).contains(&age), "{read}: {age}");
        assert_eq!(report["block_is_stale"], false, "{read}");
        assert_eq!(report["warnings"], json!([]), "{read}");

        let table = miner.user.run(&format!("{read} --table"));
        assert_says(table.text(), &["block 300", "s ago"]);
    }
}

#[test]
fn a_block_that_is_30_days_old_is_not_shown_as_current() {
    let miner = on_chain();
    miner.node.state().set_block_age(30 * 86_400 + 60);

    for read in READS {
        let run = miner.user.run(read);
        let report = run.json();
        assert_eq!(report["block_age_seconds"].as_u64().unwrap() / 86_400, 30);
        assert_eq!(report["block_is_stale"], true, "{read}");
        assert_eq!(column(&report["warnings"], "kind"), json!(["stale_block"]));
        assert_says(&run.stderr, &["block is 30d old", "--network"]);

        let table = miner.user.run(&format!("{read} --table"));
        assert_says(table.text(), &["(30d ago). The node is behind."]);
    }
}

#[test]
fn a_block_with_no_time_or_a_future_one_has_no_age() {
    let miner = on_chain();
    miner.node.state().set_block_age(-3600);
    let report = miner.user.run("chain metagraph").json();
    assert_eq!(report["block_age_seconds"], Value::Null);
    assert_eq!(report["warnings"][0]["kind"], "block_in_future");

    miner.node.state().set("Timestamp", "Now", &[], json!(0));
    for read in READS {
        let report = miner.user.run(&format!("{read} --strict")).document(3);
        assert_eq!(report["block_time"], Value::Null, "{read}");
        assert_eq!(report["block_is_stale"], Value::Null, "{read}");
        assert!(report["missing"].to_string().contains("the block's time"));
    }
}

#[test]
fn the_chain_commands_keep_their_json() {
    let miner = on_chain();
    let pack = format!("{}|https://a.example/p", "ab".repeat(32));
    let field = json!({format!("Raw{}", pack.len()): hex::encode(pack)});
    miner.node.state().commit(key(HOTKEY), json!([field]));

    for name in ["commitments", "metagraph", "health", "weights"] {
        // An old runtime has no share of emission, which has a test of its own.
        if name == "health" && !has_storage("SubtensorModule", "SubnetExcessTao") {
            continue;
        }

        let mut document = miner.user.run(&format!("chain {name} --strict")).json();
        document["block_time"] = json!("[time]");
        document["block_age_seconds"] = json!("[age]");
        for period in ["/net_flow_7d/since", "/pool_change_7d/since"] {
            if let Some(since) = document.pointer_mut(period) {
                *since = json!("[time]");
            }
        }
        assert_contract(&format!("chain_{name}"), &document);
    }
}
