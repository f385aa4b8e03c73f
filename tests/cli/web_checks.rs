//! What `submit --web` refuses before anything is sent or paid.

use crate::support::miner::*;
use crate::support::subnet::{hotkey, sha256, submission};
use crate::support::*;

#[track_caller]
fn assert_nothing_happened(miner: &Miner) {
    assert_eq!(
        (
            miner.server.requests(SUBMIT).len(),
            miner.node.state().received.len()
        ),
        (0, 0)
    );
}

#[test]
fn earlier_submissions_can_stand_in_the_way() {
    let (hash, other) = (sha256(PACK), sha256("other"));
    for (row, words) in [
        (
            submission(HOTKEY, &hash, "failed", Some("hardcoded"), 9.0),
            "hardcoded",
        ),
        (
            submission(HOTKEY, &hash, "skipped", None, 9.0),
            "never evaluated again",
        ),
        (
            submission(&hotkey(8), &hash, "completed", None, 9.0),
            "belongs to its first sender",
        ),
        (
            submission(HOTKEY, &other, "pending_eval", None, 9.0),
            "discard a second one",
        ),
        (
            submission(HOTKEY, &other, "pending_pre_eval", None, 9.0),
            "discard a second one",
        ),
        (submission(HOTKEY, &other, "failed", None, 0.1), "cooldown"),
    ] {
        let miner = Miner::new();
        miner.platform().rows.push(row);
        miner.upload("").fails("refused", words);
        assert_nothing_happened(&miner);
    }
}

#[test]
fn the_platform_is_asked_first() {
    const PRE_EVAL: &str = "/api/v2/miners/pre-eval";
    let late =
        Answer::from(json!({"allowed": true})).header("Date", "Tue, 01 Jan 2019 00:00:00 GMT");
    let queued = json!({"queue": [{"miner_hotkey": HOTKEY, "pack_hash": sha256("other")}]});
    let running =
        json!({"current_epoch": {"id": 15, "status": "in_progress", "challenger_hotkey": HOTKEY}});
    for (path, answer, kind, words) in [
        (
            PRE_EVAL,
            Answer::json(403, json!({"error": "no"})),
            "refused",
            "register it with `btcli subnet register",
        ),
        (
            PRE_EVAL,
            json!({"allowed": false, "reason": "banned"}).into(),
            "refused",
            "banned",
        ),
        (PRE_EVAL, late, "refused", "clock is"),
        ("/api/queue", queued.into(), "refused", "waiting"),
        ("/api/challenge/state", running.into(), "refused", "waiting"),
        ("/api/queue", Answer::new(503, ""), "unavailable", "queue"),
    ] {
        let miner = Miner::new();
        miner.server.set(path, answer);
        miner.upload("").fails(kind, words);
        assert_nothing_happened(&miner);
    }
}

#[test]
fn what_is_known_here_needs_no_request() {
    let miner = Miner::new();
    miner
        .upload("--wallet.hotkey ed25519")
        .fails("refused", "only sr25519");
    miner.upload("--fee 1e3").fails("usage", "not an amount");
    miner
        .upload("--receipt 12")
        .fails("usage", "a block and an index");
    miner.user.write("SKILL.md", "\"".repeat(16_350));
    miner.upload("").fails("refused", "64 KB");
    assert_eq!(
        (
            miner.server.requests("/").len(),
            miner.node.state().connections
        ),
        (0, 0)
    );
}

#[test]
fn a_trial_against_another_platform_cannot_reach_the_main_network() {
    let mut miner = Miner::new();
    for network in ["", "finney"] {
        miner.user = miner.user.with("BT_NETWORK", network);
        miner.upload("").fails("refused", "named with --network");
    }
    assert_nothing_happened(&miner);
}

#[test]
fn a_pack_that_is_in_is_reported_as_such() {
    let miner = Miner::new();
    miner
        .platform()
        .rows
        .push(submission(HOTKEY, &sha256(PACK), "pending_eval", None, 0.1));
    let result = miner.upload("").json();
    assert_eq!(
        (
            &result["already_submitted"],
            &result["status"],
            &result["receipt"]
        ),
        (&json!(true), &json!("pending_eval"), &Value::Null)
    );
    assert_nothing_happened(&miner);
}

#[test]
fn the_plan_gives_the_exact_amount_and_the_terms_and_waits_for_consent() {
    let miner = Miner::new();
    let plan = miner.upload("--dry-run --fee 12.000000001 --table");
    assert_says(
        plan.text(),
        &["12.000000001 alpha, burned for good", "copyright", COLDKEY],
    );
    assert!(!miner.user.place("data_folder").exists());
    miner
        .user
        .run("submit SKILL.md --web")
        .fails("usage", "--yes");
    assert_nothing_happened(&miner);
}

#[test]
fn the_checks_do_not_wait_for_each_other() {
    let miner = Miner::new();
    // Each of these answers only once all of them have been asked.
    let paths = [
        "v2/miners/pre-eval",
        "queue",
        "submissions",
        "miners",
        "eval-logs",
        "validators",
        "challenge/state",
    ];
    let all_asked = std::sync::Arc::new(std::sync::Barrier::new(paths.len()));
    for path in paths {
        let all_asked = all_asked.clone();
        miner
            .server
            .edit(&format!("/api/{path}"), move |_| _ = all_asked.wait());
    }
    miner.upload("--dry-run --fee 0").json();
    assert_eq!(miner.server.requests("/").len(), paths.len() + 10);
}
