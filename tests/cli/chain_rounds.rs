//! How many round trips a read of the chain takes once its socket is open. The node answers nothing
//! of a round until all of it has come, so a request that waited for another would time out.

use crate::chain_reads::on_chain;
use crate::support::miner::Miner;
use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, has_storage, twox_key};
use crate::support::*;

/// The genesis and the newest final block.
const GREETING: usize = 2;
/// Its header, its runtime's version and the hash of its code.
const BLOCK: usize = 3;

/// The metagraph, the subnet's other entries, the price, and the keys of commits and of swaps.
fn state() -> usize {
    4 + usize::from(has_storage("SubtensorModule", "HotkeySuccessor"))
}

#[track_caller]
fn assert_rounds(miner: &Miner, line: &str, rounds: &[usize]) {
    let mut state = miner.node.state();
    state.requests.clear();
    state.rounds = rounds.iter().copied().collect();
    state.connections = 0;
    drop(state);

    let run = miner.user.run(&format!("{line} --timeout 10"));
    let state = miner.node.state();
    let asked = &state.requests;
    assert!(matches!(run.code, Some(0 | 4)), "{run:#?} after {asked:?}");
    assert_eq!(asked.len(), rounds.iter().sum::<usize>(), "{asked:?}");
    assert_eq!(state.connections, 1, "{line}");
}

#[test]
fn a_subnets_state_takes_four_with_or_without_a_cache() {
    let miner = on_chain();
    let line = "chain metagraph";
    assert_rounds(&miner, line, &[GREETING, BLOCK + 1, state(), 1]);
    assert_rounds(&miner, line, &[GREETING, BLOCK, state(), 1]);
    let uncached = [GREETING, BLOCK + 1, state(), 1];
    assert_rounds(&miner, "chain metagraph --no-cache", &uncached);

    miner.node.state().runtime.upgrades = vec![FIRST_HEIGHT];
    assert_rounds(&miner, line, &[GREETING, BLOCK, 1, state(), 1]);
}

#[test]
fn a_warm_status_takes_at_most_eleven_calls_however_many_neurons_there_are() {
    let miner = on_chain();
    miner.user.run("chain metagraph").json();

    for count in [256u16, 1024] {
        let mut subnet = Metagraph::healthy();
        subnet.reveal_period = Some(1);
        subnet.neurons[0].pending_commits = vec![FIRST_HEIGHT - 5];
        subnet.swaps = vec![([97; 32], [1; 32])];
        for uid in 30..count {
            let mut neuron = subnet.neurons[29].clone();
            neuron.hotkey[..2].copy_from_slice(&uid.to_le_bytes());
            subnet.neurons.push(neuron);
        }
        subnet.put_on(&miner.node);
        assert_rounds(&miner, "status --chain", &[GREETING, BLOCK, state(), 1]);
    }
}

#[test]
fn health_takes_five_and_one_more_for_runtimes_of_the_past() {
    let miner = on_chain();
    let has_excess = has_storage("SubtensorModule", "SubnetExcessTao");
    let present = 10 + usize::from(has_excess);
    // Two quotes, and the runtime of each earlier block. Then their times, pools and counts of flow.
    let (dependent, past) = (2 + 2 * 2, 2 * 3);

    let line = "chain health --netuid 12";
    assert_rounds(
        &miner,
        line,
        &[GREETING, BLOCK + 1, present, dependent, past],
    );
    assert_rounds(&miner, line, &[GREETING, BLOCK, present, dependent, past]);

    miner.node.state().runtime.upgrades = vec![FIRST_HEIGHT - 10, FIRST_HEIGHT - 100_000];
    let cold = [GREETING, BLOCK + 1, present, dependent, 2, past];
    assert_rounds(&miner, &format!("{line} --no-cache"), &cold);
    assert_rounds(&miner, line, &[GREETING, BLOCK, present, dependent, past]);
}

#[test]
fn a_report_that_lists_storage_takes_four() {
    let miner = on_chain();
    miner.commit("--yes").json();
    miner.user.run("chain metagraph").json();

    assert_rounds(&miner, "chain commitments", &[GREETING, BLOCK, 4, 2]);
    for line in ["chain weights", "backing --chain", "audit --chain"] {
        assert_rounds(&miner, line, &[GREETING, BLOCK, state(), 1]);
    }
}

#[test]
fn every_read_of_a_report_names_the_one_final_block() {
    let miner = on_chain();
    miner.node.state().height += 5;
    miner.node.state().final_height = Some(FIRST_HEIGHT);
    let hash = format!("0x{}", hex::encode(FIRST_HEIGHT.to_le_bytes()));

    for line in ["chain weights", "chain commitments", "watch --once --chain"] {
        miner.node.state().requests.clear();
        miner.user.run(line);

        let requests = miner.node.state().requests.clone();
        assert!(requests.len() > GREETING + BLOCK, "{line}");
        for (method, params) in &requests[GREETING..] {
            let block = params.as_array().and_then(|params| params.last()?.as_str());
            let names_it = block.is_some_and(|block| block.starts_with(&hash));
            assert!(names_it, "{line}: {method} {params}");
        }
    }
}

#[test]
fn a_list_that_fills_its_pages_is_read_whole() {
    let miner = Miner::new();
    for count in [511u16, 512, 513, 1100] {
        let mut state = miner.node.state();
        for number in 0..count {
            let mut hotkey = [0; 32];
            hotkey[..2].copy_from_slice(&number.to_le_bytes());
            let key = twox_key(11, hotkey);
            state.set("Commitments", "CommitmentOf", &key, json!({"block": 1}));
        }
        drop(state);

        let report = miner.user.run("chain commitments --strict").json();
        let listed = report["commitments"].as_array().unwrap();
        assert_eq!(listed.len(), usize::from(count));
    }
}

#[test]
fn a_node_that_will_not_name_its_final_block_is_not_said_to_be_unreachable() {
    let miner = on_chain();
    miner.node.state().fails_on = Some("chain_getFinalizedHead");
    let run = miner.user.run("chain metagraph");
    run.fails("unavailable", "could not read the newest final block");
}
