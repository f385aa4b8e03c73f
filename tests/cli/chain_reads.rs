use subxt::ext::codec::Encode;

use crate::support::miner::{HOTKEY, Miner, key};
use crate::support::node::{ALPHA, FIRST_HEIGHT};
use crate::support::subnet::hotkey;
use crate::support::*;

/// Three neurons, of which the first two have one owner, on the second cheapest of three subnets at risk.
fn on_chain() -> Miner {
    let miner = Miner::new();
    let keys = |bytes: [u8; 3]| bytes.map(|byte| hex::encode([byte; 32]));
    let stakes = [100, 600, 300].map(|alpha| alpha * ALPHA);
    let subnet = |netuid: u16, price: u64, emission: u64, registered: u64| {
        json!({"netuid": netuid, "tao_in": 1000 * ALPHA, "alpha_in": 100_000 * ALPHA, "tao_in_emission": emission,
               "network_registered_at": registered, "moving_price": {"bits": price}})
    };
    let mut state = miner.node.state();
    state.results.extend([
        ("get_metagraph", json!({
            "hotkeys": keys([1, 2, 3]), "coldkeys": keys([9, 9, 8]), "total_stake": stakes, "alpha_stake": stakes,
            "incentives": [0, 65535, 13107], "validator_permit": [true, false, true], "emission": [0, 1_500_000_000, 0],
        })),
        ("get_all_dynamic_info", json!([subnet(0, 0, 0, 0), subnet(3, 5, 60, 0), subnet(11, 7, 10, 100_000), subnet(12, 9, 30, 0), subnet(13, 1, 0, 299_999)])),
        ("get_subnet_to_prune", json!(3)),
        ("current_alpha_price", json!(ALPHA / 100)),
        ("sim_swap_tao_for_alpha", json!({"alpha_amount": 990 * ALPHA})),
        ("sim_swap_alpha_for_tao", json!({"tao_amount": 9_800_000_000u64})),
    ]);
    state.set("SubtensorModule", "NetworkImmunityPeriod", &[], json!(1000));
    state.set(
        "SubtensorModule",
        "SubnetTAO",
        &11u16.encode(),
        json!(800 * ALPHA),
    );
    state.set(
        "SubtensorModule",
        "SubnetEmaTaoFlow",
        &11u16.encode(),
        json!([7, {"bits": -(500_000_000i128 << 64)}]),
    );
    for (uid, row) in [json!([[1, 3], [2, 1]]), json!([[1, 9]]), json!([[2, 9]])]
        .into_iter()
        .enumerate()
    {
        state.set(
            "SubtensorModule",
            "Weights",
            &(11u16, uid as u16).encode(),
            row,
        );
    }
    drop(state);
    miner
}

#[test]
fn the_metagraph_is_in_whole_tokens_and_fractions() {
    let miner = on_chain();
    let metagraph = miner.user.run("chain metagraph").json();
    let second = &metagraph["neurons"][1];
    assert_eq!(
        (&metagraph["block"], &second["hotkey"], &second["stake"]),
        (&json!(FIRST_HEIGHT), &json!(hotkey(1)), &json!(600))
    );
    assert_eq!(
        (&second["emission"], &second["dividends"]),
        (&json!(1.5), &Value::Null)
    );
    assert_eq!(
        column(
            &miner.user.run("chain metagraph --sort stake").json()["neurons"],
            "incentive"
        ),
        json!([1.0, 0.2, 0.0])
    );
    miner.node.state().results.remove("get_metagraph");
    miner
        .user
        .run("chain metagraph --netuid 99")
        .fails("not_found", "no subnet 99");
}

#[test]
fn health_gives_each_figure() {
    let miner = on_chain();
    let health = miner.user.run("chain health --amount 10").json();
    assert_eq!(health["pool"], json!({"tao": 1000, "alpha": 100_000}));
    assert_eq!(
        [
            &health["price"],
            &health["emission_share"],
            &health["slippage"]["in"],
            &health["slippage"]["out"]
        ],
        [0.01, 0.1, 0.01, 0.02]
    );
    assert_eq!(
        [
            &health["concentration"]["top_1"],
            &health["flow"]["tao_per_block"],
            &health["pool_change_7d"]["share"]
        ],
        [0.7, -0.5, 0.25]
    );
    assert_eq!(
        [
            &health["immunity"]["deregistration_rank"],
            &health["immunity"]["subnets_at_risk"]
        ],
        [2, 3]
    );
    assert_eq!(
        health["unavailable"],
        json!({"pool_change_30d": "the subnet is under 30 days old"})
    );
    assert_eq!(
        miner.user.run("chain health --netuid 13").json()["immunity"]["is_immune"],
        true
    );
}

#[test]
fn a_figure_that_cannot_be_had_is_null_with_its_reason() {
    let miner = on_chain();
    miner.node.state().pruned_below = FIRST_HEIGHT - 256;
    miner.node.state().results.remove("sim_swap_tao_for_alpha");
    let health = miner.user.run("chain health").json();
    assert_eq!(
        (
            &health["slippage"],
            &health["pool_change_7d"],
            &health["price"]
        ),
        (&Value::Null, &Value::Null, &json!(0.01))
    );
    assert_says(
        miner.user.run("chain health --table").text(),
        &["unavailable: the pool gives no quote", "--network archive"],
    );
}

#[test]
fn backing_can_use_the_real_weights_of_those_with_a_permit() {
    let backing = &on_chain().user.run("backing --chain").json()["backing"];
    assert_eq!(
        (column(backing, "uid"), column(backing, "share")),
        (json!([2, 1]), json!([0.8125, 0.1875]))
    );
}

#[test]
fn the_chain_commands_keep_their_json() {
    let miner = on_chain();
    let pack = format!("{}|https://a.example/p", "ab".repeat(32));
    let field = json!({format!("Raw{}", pack.len()): hex::encode(pack)});
    miner.node.state().commit(key(HOTKEY), json!([field]));

    for name in ["commitments", "metagraph", "health"] {
        let document = miner.user.run(&format!("chain {name}")).json();
        assert_contract(&format!("chain_{name}"), &document);
    }
}
