//! `position --wait`. UID 9's pack is in the queue, and UID 8's has lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use crate::support::healthy::{self, epoch_path};
use crate::support::subnet::{self, hash, hotkey, submission};
use crate::support::*;

fn hurried(server: &Server) -> User {
    User::of(server).with("TRAJRL_TEST_INTERVAL_MS", 1)
}

/// From the queue's third reply on, epoch 31 is over and was UID 9's.
fn score_after_two_polls(server: &Server, outcome: &'static str) {
    let polls = Arc::new(AtomicUsize::new(0));
    let counter = polls.clone();
    server.edit("/api/queue", move |reply| {
        if counter.fetch_add(1, SeqCst) >= 2 {
            reply["queue"][0] = json!({"miner_hotkey": hotkey(3), "pack_hash": hash(34)});
        }
    });
    server.edit(&epoch_path(31), move |reply| {
        reply["epoch"]["challenger_hotkey"] = json!(hotkey(9));
        reply["epoch"]["challenger_pack_hash"] = json!(hash(33));
        reply["epoch"]["outcome"] = json!(outcome);
    });
}

fn seat_uid_9(server: &Server) {
    server.edit("/api/winner/history", |reply| {
        let newest = &mut reply["history"][0];
        newest["winner_hotkey"] = json!(hotkey(9));
        newest["winner_pack_hash"] = json!(hash(33));
        newest["changed_from_prev"] = json!(true);
    });
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn it_exits_0_for_the_seat_and_outlasts_a_failed_poll() {
    let server = healthy::server();
    score_after_two_polls(&server, "winner_replaced");
    seat_uid_9(&server);
    server.once("/api/queue", Answer::new(403, ""));

    let run = hurried(&server).run("position 9 --wait");
    let report = run.json();
    assert_eq!(report["awaited"][0]["took_seat"], true);
    assert_eq!(report["hotkeys"][0]["last_result"]["outcome"], "won");
    assert_says(&run.stderr, &["trying again", "is number 1 in the queue"]);
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn it_exits_4_for_a_loss() {
    let server = healthy::server();
    score_after_two_polls(&server, "winner_held");

    let run = hurried(&server).run("position 9 --wait --table");
    assert_eq!(run.code, Some(4));
    assert_says(&run.stdout, &[&format!("Pack {:.12} lost by", hash(33))]);
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn a_win_that_the_history_denies_is_no_result() {
    let server = healthy::server();
    score_after_two_polls(&server, "winner_replaced");
    hurried(&server)
        .run("position 9 --wait")
        .fails("unavailable", "unclear who won epoch 31");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn fallback_replies_are_no_result() {
    let server = healthy::server();
    let fallback = json!({"submissions": [], "message": "Database unavailable"});
    server.set("/api/submissions", fallback);
    hurried(&server)
        .run("position 8 --wait")
        .fails("unavailable", "Database unavailable");
}

#[test]
fn with_nothing_queued_the_last_pack_decides_at_once() {
    let server = healthy::server();
    let user = User::of(&server);
    assert_eq!(user.run("position 7 --wait").code, Some(0));
    let lost = user.run("position 7 8 --wait").document(4);
    assert_eq!(column(&lost["awaited"], "pack_hash"), json!([hash(31)]));
    user.run("position 3 --wait")
        .fails("not_found", "none to wait for");

    let row = submission(&hotkey(3), &hash(1), "failed", Some("hardcoded"), 1.0);
    server.set("/api/submissions", json!({"submissions": [row]}));
    let failed = user.run("position 3 --wait").document(4);
    assert_eq!(failed["awaited"][0]["reason"], "hardcoded");
}

#[test]
fn it_does_not_wait_where_no_epoch_will_end() {
    let halted = healthy::server();
    healthy::age(&halted, 72.0);
    User::of(&halted)
        .run("position 9 --wait")
        .fails("unavailable", "The contest is halted");

    let closed = healthy::stopped(47.0);
    assert_eq!(User::of(&closed).run("position 8 --wait").code, Some(4));
    closed.edit("/api/submissions", |reply| {
        reply["submissions"][0]["evalStatus"] = json!("pending_pre_eval");
    });
    User::of(&closed)
        .run("position 9 --wait")
        .fails("unavailable", "The contest has stopped");

    User::of(&subnet::v5())
        .run("position 8 --wait")
        .fails("usage", "no epochs");
    User::new()
        .run("position --wait --demo")
        .fails("usage", "waiting");
}
