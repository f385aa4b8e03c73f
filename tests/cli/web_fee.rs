//! Whatever goes wrong in `submit --web`, no more than one fee is burned for one pack.

use crate::support::miner::*;
use crate::support::node::{
    ALPHA, FIRST_HEIGHT, Handling, TRANSACTION_FEE, blake_key, has_api, has_storage,
};
use crate::support::subnet::hours_ago;
use crate::support::*;

#[test]
fn the_fee_is_paid_once_the_platform_asks_and_the_url_stays_secret() {
    let miner = Miner::new();
    let run = miner.upload("--record run.json");
    let result = run.json();
    assert_eq!(
        [
            &result["channel"],
            &result["submission_id"],
            &result["status"]
        ],
        [&json!("web"), &json!(8058428), &json!("pending_eval")]
    );
    assert_eq!(
        result["receipt"],
        json!({"block": FIRST_HEIGHT + 1, "index": 1, "reused": false})
    );
    assert!(
        !format!(
            "{run:?}{}{}",
            miner.user.read("run.json"),
            miner.user.read(miner.journal())
        )
        .contains("secret")
    );
    assert_eq!(
        assert_queued_for_one_fee(&miner, "")["already_submitted"],
        true
    );

    miner.write_another_pack("completed");
    let next = miner.upload("--show-url").json();
    assert_eq!(
        (
            &next["receipt"]["reused"],
            &next["pack_url"],
            miner.burned()
        ),
        (&json!(false), &json!("https://storage.invalid/secret"), 100)
    );
}

#[test]
fn with_the_fee_off_nothing_is_paid_and_fee_0_never_contacts_the_chain() {
    let miner = Miner::new();
    miner.upload("--fee 0").fails("refused", "asks for a fee");
    miner.platform().is_free = true;
    miner.upload("--fee 0").json();
    assert_eq!(miner.node.state().connections, 0);
    miner.write_another_pack("completed");
    miner.node.state().stake = 0;
    assert_eq!(
        (&miner.upload("").json()["receipt"], miner.burned()),
        (&Value::Null, 0)
    );
}

#[test]
fn only_a_400_about_the_receipt_is_a_reason_to_pay() {
    for (answer, kind) in [
        (
            Answer::json(400, json!({"error": "submissions are closed"})),
            "refused",
        ),
        (Answer::json(403, json!({"error": SPENT})), "refused"),
        (Answer::new(400, "<html>receipt"), "refused"),
        (
            Answer::json(
                429,
                json!({"error": "cooldown", "next_upload_allowed_at": hours_ago(-0.2)}),
            ),
            "refused",
        ),
        (Answer::json(503, json!({"error": SPENT})), "unavailable"),
        (Answer::dropped(), "outcome_unknown"),
    ] {
        let miner = Miner::new();
        miner.server.set(SUBMIT, answer);
        miner.upload("").fails(kind, "");
        assert_eq!(miner.node.state().received.len(), 0);
    }
}

#[test]
fn a_run_killed_around_the_payment_is_carried_on() {
    // Before the node has it, while it is in the pool, and once it is in a block.
    for handling in [
        Handling::LoseAndFallSilent,
        Handling::Hold,
        Handling::IncludeAndFallSilent,
    ] {
        let miner = Miner::new();
        miner.node.state().handling = handling;
        miner.upload_until(|| !miner.node.state().received.is_empty(), || {});
        miner.node.state().is_silent = false;
        assert_queued_for_one_fee(&miner, "");
        let received = &miner.node.state().received;
        assert!(
            received.iter().all(|extrinsic| *extrinsic == received[0]),
            "it was signed twice"
        );
    }
}

#[test]
fn a_run_killed_during_the_upload_is_carried_on() {
    for is_stored in [false, true] {
        let miner = Miner::new();
        miner
            .platform()
            .mishaps
            .push((Answer::stalled(), is_stored));
        miner.upload_until(|| miner.platform().mishaps.is_empty(), || {});
        assert_eq!(
            assert_queued_for_one_fee(&miner, "")["already_submitted"],
            is_stored
        );
    }
}

#[test]
fn two_runs_at_once_cannot_both_pay() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Hold;
    miner.upload_until(
        || !miner.node.state().received.is_empty(),
        || miner.upload("").fails("refused", "another run"),
    );
    assert_queued_for_one_fee(&miner, "");
}

#[test]
fn a_payment_that_expired_unseen_is_made_anew() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Hold;
    miner
        .upload("--finality-timeout 1")
        .fails("outcome_unknown", "does not pay twice");
    miner.node.state().height += 70;
    assert_queued_for_one_fee(&miner, "");
}

#[test]
fn a_payment_that_cannot_be_traced_stops_all_others() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::IncludeAndFallSilent;
    miner.upload_until(|| miner.burned() > 0, || {});
    let mut state = miner.node.state();
    (state.is_silent, state.height, state.pruned_below) =
        (false, FIRST_HEIGHT + 900, FIRST_HEIGHT + 600);
    drop(state);
    miner.upload("").fails("outcome_unknown", "archive node");
    let flags = format!("--receipt {}-0001 --allow earlier-fee", FIRST_HEIGHT + 1);
    assert_queued_for_one_fee(&miner, &flags);
}

#[test]
fn an_upload_that_goes_wrong_is_looked_up_or_tried_again() {
    let failed = |text| Answer::json(500, json!({"error": text}));
    for (mishap, uploads) in [
        ((Answer::dropped(), true), 2),
        ((Answer::dropped(), false), 3),
        ((Answer::new(200, "<html>"), true), 2),
        (
            (failed("Failed to upload pack content to storage"), false),
            3,
        ),
        ((failed("Failed to persist submission record"), true), 2),
        ((Answer::json(400, json!({"error": SPENT})), true), 2),
    ] {
        let miner = Miner::new();
        miner.platform().mishaps.push(mishap);
        assert_queued_for_one_fee(&miner, "");
        assert_eq!(miner.server.requests(SUBMIT).len(), uploads);
    }
}

#[test]
fn a_refused_upload_keeps_its_receipt_for_the_next_run() {
    for (answer, times, kind) in [
        (
            Answer::json(429, json!({"error": "cooldown"})),
            1,
            "refused",
        ),
        (
            Answer::json(403, json!({"error": "Submissions are closed"})),
            1,
            "refused",
        ),
        (Answer::json(400, json!({"error": SPENT})), 1, "refused"),
        (Answer::new(500, ""), 3, "unavailable"),
        (Answer::dropped(), 3, "outcome_unknown"),
    ] {
        let miner = Miner::new();
        miner.platform().mishaps = vec![(answer, false); times];
        miner.upload("").fails(kind, "same command");
        assert_eq!(
            assert_queued_for_one_fee(&miner, "")["receipt"]["reused"],
            true
        );
    }
}

#[test]
fn a_receipt_that_the_platform_calls_spent_is_replaced_only_when_told() {
    let miner = with_unspent_receipt();
    miner.platform().spent.push(json!([FIRST_HEIGHT + 1, 1]));
    for _ in 0..2 {
        miner.upload("").fails("refused", "--pay-again");
    }
    assert_eq!(miner.burned(), 50);
    miner.platform().spent.push(json!([FIRST_HEIGHT + 2, 1]));
    for _ in 0..2 {
        miner
            .upload(&format!("--pay-again {}-1", FIRST_HEIGHT + 1))
            .fails("refused", "--pay-again");
    }
    assert_eq!(miner.burned(), 100);
}

#[test]
fn a_receipt_that_ended_one_pack_does_not_end_another() {
    let miner = Miner::new();
    miner.platform().status = Some("failed");
    miner.upload("").fails("refused", "free again");
    miner.write_another_pack("failed");
    miner.platform().rows[0]["evalReason"] = json!("recycled amount below fee");
    miner
        .upload("")
        .fails("refused", "is why the last pack failed");
    let give_up = format!("--pay-again {}-1", FIRST_HEIGHT + 1);
    miner
        .upload(&give_up)
        .fails("refused", "50 alpha may be too small a fee");
    assert_eq!((miner.burned(), miner.platform().rows.len()), (50, 1));

    miner.platform().status = None;
    miner.upload(&format!("{give_up} --fee 60")).json();
    assert_eq!(miner.burned(), 110);
}

#[test]
fn a_payment_in_flight_is_not_sent_again_for_another_amount() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Hold;
    miner.upload_until(|| !miner.node.state().received.is_empty(), || {});
    miner
        .upload("--fee 5")
        .fails("refused", "signed a payment of 50 alpha");
    assert_eq!(miner.burned(), 0);
}

#[test]
fn a_check_that_could_not_be_made_stops_a_payment() {
    for path in ["/api/challenge/state", &format!("/api/miners/{HOTKEY}")] {
        let miner = Miner::new();
        miner.server.edit("/api/miners", |roster| {
            roster["miners"][1]["packHash"] = json!("ab")
        });
        miner.server.set(path, Answer::new(500, ""));
        miner.upload("").fails("unavailable", "no fee is paid");
    }
    let miner = Miner::new();
    miner.server.set(
        "/api/v2/miners/pre-eval",
        json!({"allowed": true, "verified": true}),
    );
    assert_eq!(
        (
            &miner.upload("").json()["already_submitted"],
            miner.burned()
        ),
        (&json!(true), 0)
    );
}

#[test]
fn a_receipt_is_free_again_after_its_pack_fails_or_is_skipped() {
    for (status, words) in [("failed", "hardcoded"), ("skipped", "skipped")] {
        let miner = Miner::new();
        miner.platform().status = Some(status);
        miner.upload("").fails("refused", words);
        miner.platform().status = None;
        miner.write_another_pack(status);
        assert_eq!(
            assert_queued_for_one_fee(&miner, "")["receipt"]["reused"],
            true
        );
    }
}

#[test]
fn a_failed_answer_is_a_failure_and_wait_follows_the_checks() {
    let miner = Miner::new();
    miner.platform().mishaps.push((
        json!({"submission_id": 1, "pre_eval_status": "failed"}).into(),
        false,
    ));
    miner.upload("").fails("refused", "`failed`");
    miner.platform().status = Some("pending_pre_eval");
    assert_eq!(miner.upload("").json()["status"], "pending_pre_eval");
    miner.server.once(
        "/api/submissions",
        json!({"submissions": miner.platform().rows}),
    );
    miner.platform().rows[0]["evalStatus"] = json!("pending_eval");
    assert_queued_for_one_fee(&miner, "--wait");
}

#[test]
fn nothing_is_signed_unless_the_whole_fee_would_burn() {
    let refused = |change: fn(&mut node::State), words| {
        let miner = Miner::new();
        change(&mut miner.node.state());
        miner.upload("").fails("refused", words);
        assert_eq!(miner.node.state().received.len(), 0);
    };
    refused(
        |state| state.stake = 30 * ALPHA,
        "the fee is 50 alpha, but only 30 is available",
    );
    refused(
        |state| state.set_tao(key(COLDKEY), TRANSACTION_FEE - 1),
        "costs 0.0004 TAO",
    );
    refused(
        |state| {
            state.register(1, key(HOTKEY), [9; 32]);
            state.set_tao([9; 32], ALPHA);
        },
        "the hotkey belongs to",
    );
    if has_storage("SubtensorModule", "MinerCollateral") {
        let hold_collateral = |state: &mut node::State| {
            let position = [
                blake_key(Some(11), key(HOTKEY)),
                blake_key(None, key(COLDKEY)),
            ];
            let held = json!({"locked": 72 * ALPHA});
            state.set(
                "SubtensorModule",
                "MinerCollateral",
                &position.concat(),
                held,
            );
        };
        refused(hold_collateral, "only 48 is available");
    }
    if has_api("StakeInfoRuntimeApi", "get_stake_availability_for_coldkeys") {
        refused(|state| state.locked = 71 * ALPHA, "only 49 is available");
    }
}

#[test]
fn an_underpayment_is_a_failure_and_is_not_followed_by_another_payment() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Lower(30 * ALPHA);
    for _ in 0..2 {
        miner
            .upload("")
            .fails("refused", "burned 30 alpha, less than the fee of 50");
    }
    assert_eq!(
        (miner.burned(), miner.server.requests(SUBMIT).len()),
        (30, 1)
    );
}

#[test]
fn a_payment_that_the_chain_refuses_costs_no_alpha_and_blocks_nothing() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Fail("SubtensorModule", "NotEnoughStakeToWithdraw");
    miner.upload("").fails("refused", "no alpha was burned");
    assert_queued_for_one_fee(&miner, "");
}
