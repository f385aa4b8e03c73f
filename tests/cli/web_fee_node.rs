//! Only a final block says what became of a payment, whatever the node says or does meanwhile.

use std::thread;
use std::time::Duration;

use crate::support::miner::*;
use crate::support::node::{FIRST_HEIGHT, Handling, Wrapper};
use crate::support::*;

#[test]
fn a_payment_that_a_gateway_calls_outdated_is_found() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndCallOutdated;
    assert_eq!(
        assert_queued_for_one_fee(&miner, "")["receipt"]["reused"],
        false
    );
}

#[test]
fn a_refusal_before_finality_leaves_the_outcome_unknown() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndCallOutdated;
    miner.node.state().final_height = Some(FIRST_HEIGHT);
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("outcome_unknown", "outdated");

    miner.node.state().final_height = None;
    assert_queued_for_one_fee(&miner, "");
    assert_eq!(miner.sent(), 1);
}

#[test]
fn a_payment_that_the_node_turns_away_is_sent_again_and_never_signed_anew() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::TurnAway(1010, "Custom error: 6");
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("outcome_unknown", "over its rate limit");

    assert_queued_for_one_fee(&miner, "");
    let received = &miner.node.state().received;
    assert_eq!(received[0], received[1]);
}

#[test]
fn a_payment_whose_nonce_went_to_another_extrinsic_is_void_at_once() {
    let miner = Miner::new();
    miner.pay_elsewhere(0, Wrapper::None, 0);
    miner.node.state().handling = Handling::Hold;
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("outcome_unknown", "may take effect");

    miner.pay_elsewhere(0, Wrapper::None, 0);
    assert_queued_for_one_fee(&miner, "");
    let journal: Value = serde_json::from_str(&miner.user.read(miner.journal())).unwrap();
    assert_eq!(journal["payments"][0]["state"], "void");
}

#[test]
fn a_payment_that_left_its_nonce_unspent_is_void_even_on_a_pruned_node() {
    let miner = Miner::new();
    miner.pay_elsewhere(0, Wrapper::None, 0);
    miner.node.state().handling = Handling::Hold;
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("outcome_unknown", "may take effect");

    miner.node.state().height += 900;
    miner.node.state().pruned_below = FIRST_HEIGHT + 600;
    assert_queued_for_one_fee(&miner, "--allow earlier-fee");
}

#[test]
fn a_rate_limit_is_waited_out_on_the_one_connection() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndLimit(2);
    assert_queued_for_one_fee(&miner, "");
    assert_eq!(miner.node.state().connections, 1);

    miner.node.state().limited = 1;
    miner.user.run("chain commitments").json();
    assert_eq!(miner.node.state().connections, 2);
}

#[test]
fn a_rate_limit_that_does_not_lift_is_not_hammered() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndLimit(1000);
    let run = miner.upload("--timeout 2 --finality-timeout 3");
    run.fails("outcome_unknown", "limiting requests");

    let state = miner.node.state();
    assert_eq!(state.connections, 1);
    assert!(state.limited > 980, "{} requests", 1000 - state.limited);
}

#[test]
fn a_short_timeout_does_not_shorten_the_wait_for_finality() {
    let miner = Miner::new();
    miner.node.state().final_height = Some(FIRST_HEIGHT);

    let node = miner.node.clone();
    thread::spawn(move || {
        while node.state().burned == 0 {
            thread::sleep(Duration::from_millis(10));
        }
        thread::sleep(Duration::from_secs(8));
        node.state().final_height = None;
    });
    assert_queued_for_one_fee(&miner, "--timeout 3");
}

#[test]
fn the_largest_block_is_read() {
    let miner = Miner::new();
    miner.node.state().padding = 10 << 20;
    assert_queued_for_one_fee(&miner, "--timeout 120");
}

#[test]
fn nothing_is_signed_while_another_extrinsic_of_the_coldkey_is_not_final() {
    let miner = Miner::new();
    miner.node.state().final_height = Some(FIRST_HEIGHT);
    miner.pay_elsewhere(0, Wrapper::None, 0);
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("refused", "wait a minute");
    assert_eq!(miner.sent(), 0);

    miner.node.state().final_height = None;
    assert_queued_for_one_fee(&miner, "");
}

#[test]
fn a_chain_error_names_each_cause_once() {
    let miner = Miner::new();
    let error = |line: &str| miner.user.run(line).document(3)["error"].clone();

    let refused = error(&format!("chain metagraph --network ws://{NOWHERE}"));
    let (action, cause) = refused.as_str().unwrap().split_once(": ").unwrap();
    assert_eq!(action, format!("could not connect to ws://{NOWHERE}"));
    assert!(
        cause.contains("refused") && !cause.contains(": "),
        "{cause}"
    );

    miner.node.state().fails_on = Some("state_getStorage");
    assert_eq!(
        error(&format!("submit {} --dry-run", miner.url()))
            .as_str()
            .and_then(|error| error.split_once(": "))
            .map(|(_, cause)| cause),
        Some("the node answered: No Out of order")
    );
}
