use subxt::ext::codec::Encode;

use crate::support::miner::Miner;
use crate::support::neurons::Metagraph;
use crate::support::node::{ALPHA, FIRST_HEIGHT, has_storage};
use crate::support::*;

const PALLET: &str = "SubtensorModule";
const WEEK_AGO: u64 = FIRST_HEIGHT - 7 * 7200;
const MONTH_AGO: u64 = FIRST_HEIGHT - 30 * 7200;

/// Subnet 11 is 28 days old, and the second cheapest of three at risk. Its average flow froze long
/// ago, and 504 TAO has left it in the last week.
pub fn with_economy(miner: Miner) -> Miner {
    let subnet = |netuid: u16, price: u64, emission: u64, registered: u64| {
        json!({
            "netuid": netuid, "tao_in": 1000 * ALPHA, "alpha_in": 100_000 * ALPHA,
            "tao_in_emission": emission, "network_registered_at": registered,
            "moving_price": {"bits": price},
        })
    };
    let subnets = [
        subnet(0, 0, 0, 0),
        subnet(3, 5, 60, 0),
        subnet(11, 7, 10, 100_000),
        subnet(12, 9, 30, 0),
        subnet(13, 1, 0, 299_999),
    ];

    let mut state = miner.node.state();
    let bought = json!({"alpha_amount": 990 * ALPHA});
    let sold = json!({"tao_amount": 9_800_000_000u64});
    state.results.extend([
        ("get_all_dynamic_info", json!(subnets)),
        ("get_subnet_to_prune", json!(3)),
        ("current_alpha_price", json!(ALPHA / 100)),
        ("sim_swap_tao_for_alpha", bought),
        ("sim_swap_alpha_for_tao", sold),
    ]);
    state.set(PALLET, "NetworkImmunityPeriod", &[], json!(1000));
    state.set(PALLET, "SubnetTAO", &11u16.encode(), json!(800 * ALPHA));
    drop(state);

    set_average(&miner, 7);
    set_flow(&miner, 11, FIRST_HEIGHT, -404);
    set_flow(&miner, 11, WEEK_AGO, 100);
    miner
}

/// Three neurons, of which the first two have one owner.
fn on_chain() -> Miner {
    let miner = with_economy(Miner::new());
    let mut subnet = Metagraph::of(3);
    for (neuron, stake) in subnet.neurons.iter_mut().zip([100, 600, 300]) {
        neuron.stake = stake;
    }
    subnet.neurons[2].coldkey = [8; 32];
    subnet.put_on(&miner.node);
    miner
}

/// Half a TAO leaves each block.
fn set_average(miner: &Miner, updated_at: u64) {
    let average = json!([updated_at, {"bits": -(500_000_000i128 << 64)}]);
    let mut state = miner.node.state();
    state.set(PALLET, "SubnetEmaTaoFlow", &11u16.encode(), average);
}

fn set_flow(miner: &Miner, netuid: u16, block: u64, tao: i64) {
    let count = json!(tao * ALPHA as i64);
    let mut state = miner.node.state();
    state.set_at(block, PALLET, "SubnetTaoFlow", &netuid.encode(), count);
}

#[test]
fn health_gives_each_figure() {
    let miner = on_chain();
    let health = miner.user.run("chain health --amount 10").json();

    assert_eq!(health["pool"], json!({"tao": 1000, "alpha": 100_000}));
    assert_eq!(health["price"], 0.01);
    assert_eq!(health["slippage"]["in"], 0.01);
    assert_eq!(health["slippage"]["out"], 0.02);
    assert_eq!(health["concentration"]["top_1"], 0.7);
    assert_eq!(health["pool_change_7d"]["share"], 0.25);
    assert_eq!(health["immunity"]["deregistration_rank"], 2);
    assert_eq!(health["immunity"]["subnets_at_risk"], 3);

    let newest = miner.user.run("chain health --netuid 13").json();
    assert_eq!(newest["immunity"]["is_immune"], true);
}

#[test]
fn the_share_of_emission_counts_the_tao_that_buys_alpha() {
    let miner = on_chain();
    if !has_storage(PALLET, "SubnetExcessTao") {
        let health = miner.user.run("chain health --strict").document(3);
        assert_eq!(health["emission_share"], Value::Null);
        assert_eq!(
            column(&health["missing"], "what"),
            json!(["emission_share"])
        );
        return;
    }

    // Subnet 99 is gone, and gets nothing whatever is left in storage.
    for (netuid, excess) in [(3u16, 130), (11, 65), (12, 5), (99, 1000)] {
        let mut state = miner.node.state();
        state.set(PALLET, "SubnetExcessTao", &netuid.encode(), json!(excess));
    }
    let share = |netuid: u16| {
        let line = format!("chain health --netuid {netuid}");
        miner.user.run(&line).json()["emission_share"].clone()
    };
    // By what is put into the pools alone, these would be 0.1 and 0.3.
    assert_eq!([share(11), share(12)], [0.25, 0.116667]);
}

#[test]
fn net_flow_is_the_change_in_the_chains_count() {
    let miner = on_chain();
    for (block, tao) in [(MONTH_AGO, -50), (WEEK_AGO, 30), (FIRST_HEIGHT, 20)] {
        set_flow(&miner, 12, block, tao);
    }

    let health = miner.user.run("chain health --netuid 12").json();
    for (period, block, tao) in [("7d", WEEK_AGO, -10.0), ("30d", MONTH_AGO, 70.0)] {
        let flow = &health[format!("net_flow_{period}")];
        assert_eq!((&flow["block"], &flow["tao"]), (&json!(block), &json!(tao)));
        assert!(flow["since"].is_string());
    }
    assert_says(
        miner.user.run("chain health --netuid 12 --table").text(),
        &["Flow, 7 days -10.00 TAO", "Flow, 30 days +70.00 TAO"],
    );
}

#[test]
fn a_frozen_average_is_never_given_as_the_flow() {
    let miner = on_chain();
    assert_eq!(
        miner.user.run("chain health").json()["flow"],
        json!({"tao_per_block": -0.01, "as_of_block": FIRST_HEIGHT, "source": "net_flow_7d"})
    );

    miner.node.state().pruned_below = FIRST_HEIGHT - 256;
    assert_eq!(miner.user.run("chain health").json()["flow"], Value::Null);
    assert_says(
        miner.user.run("chain health --table").text(),
        &["Net flow unavailable: the chain's moving average was last updated at block 7"],
    );
}

#[test]
fn a_chain_that_keeps_its_average_has_no_count_to_compare() {
    let miner = on_chain();
    set_average(&miner, FIRST_HEIGHT);
    let health = miner.user.run("chain health").json();

    assert_eq!(
        health["flow"],
        json!({"tao_per_block": -0.5, "as_of_block": FIRST_HEIGHT, "source": "moving_average"})
    );
    assert_eq!(health["net_flow_7d"], Value::Null);
    assert_eq!(
        health["unavailable"]["net_flow_7d"],
        "the chain restarted its count of net flow at block 300000"
    );
}

#[test]
fn a_figure_that_does_not_exist_has_a_reason_but_is_not_missing() {
    let miner = on_chain();
    miner.node.state().results.remove("sim_swap_tao_for_alpha");
    let health = miner.user.run("chain health").json();

    for (figure, reason) in [
        ("net_flow_30d", "the subnet is under 30 days old"),
        ("pool_change_30d", "the subnet is under 30 days old"),
        ("slippage", "the pool gives no quote for that amount"),
    ] {
        assert_eq!(health[figure], Value::Null);
        assert_eq!(health["unavailable"][figure], reason);
        assert!(!health["missing"].to_string().contains(figure));
    }
}

#[test]
fn what_the_node_has_pruned_is_missing() {
    let miner = on_chain();
    miner.node.state().pruned_below = FIRST_HEIGHT - 256;
    let health = miner.user.run("chain health --strict").document(3);

    assert_eq!(health["price"], 0.01);
    for figure in ["flow", "net_flow_7d", "pool_change_7d"] {
        assert_eq!(health[figure], Value::Null);
        let missing = column(&health["missing"], "what");
        assert!(missing.as_array().unwrap().contains(&json!(figure)));
    }
    assert_says(
        miner.user.run("chain health --table").text(),
        &["Flow, 7 days unavailable:", "--network archive"],
    );
}

#[test]
fn a_read_that_fails_is_missing_and_is_not_put_down_to_pruning() {
    let miner = on_chain();
    for (method, figure) in [
        ("state_getKeysPaged", "emission_share"),
        ("state_getStorage", "pool_change_7d"),
    ] {
        miner.node.state().fails_on = Some(method);
        let health = miner.user.run("chain health --strict").document(3);

        assert_eq!(health[figure], Value::Null);
        assert!(health["missing"].to_string().contains(figure));
        assert!(!health["unavailable"].to_string().contains("archive"));
    }
}

#[test]
fn the_chains_word_on_who_is_deregistered_next_comes_before_our_ranking() {
    let miner = on_chain();
    miner
        .node
        .state()
        .results
        .insert("get_subnet_to_prune", json!(11));

    let run = miner.user.run("chain health --table");
    assert_says(run.text(), &["names this subnet as the next"]);
}

#[test]
fn stakes_that_the_node_leaves_out_are_not_taken_for_none() {
    let miner = on_chain();
    for result in miner.node.state().results.values_mut() {
        if let Some(stakes) = result.get_mut("alpha_stake") {
            *stakes = json!([]);
        }
    }

    let missing = if has_storage(PALLET, "SubnetExcessTao") {
        json!(["concentration"])
    } else {
        json!(["emission_share", "concentration"])
    };
    let health = miner.user.run("chain health --strict").document(3);
    assert_eq!(column(&health["missing"], "what"), missing);
}

#[test]
fn a_change_is_unknown_if_the_nodes_block_is_not_as_old_as_its_number_says() {
    let miner = on_chain();
    let yesterday = jiff::Timestamp::now().as_millisecond() - 86_400_000;
    let mut state = miner.node.state();
    state.set_at(WEEK_AGO, "Timestamp", "Now", &[], json!(yesterday));
    drop(state);

    let report = miner.user.run("chain health").json();
    for figure in ["net_flow_7d", "pool_change_7d"] {
        assert_eq!(report[figure], Value::Null);
        assert_says(
            &report["unavailable"][figure].to_string(),
            &["a block of 7 days ago"],
        );
    }
}
