//! Only replies that are sound, and agree, permit a payment.

use crate::support::miner::*;
use crate::support::node::{ALPHA, Handling};
use crate::support::subnet::{hotkey, sha256, submission};
use crate::support::*;

const OUTAGE: &str = "Database unavailable";

fn fallbacks() -> [(String, Value); 6] {
    let record = json!({"hotkey": HOTKEY, "uid": 1, "recentSubmissions": []});
    [
        ("queue".to_owned(), json!({"queue": []})),
        ("submissions".to_owned(), json!({"submissions": []})),
        (format!("miners/{HOTKEY}"), record),
        ("miners".to_owned(), json!({"miners": []})),
        (
            "challenge/state".to_owned(),
            json!({"current_epoch": null, "current_block": 1}),
        ),
        ("v2/miners/pre-eval".to_owned(), json!({"allowed": true})),
    ]
    .map(|(path, mut body)| {
        body["message"] = json!(OUTAGE);
        (format!("/api/{path}"), body)
    })
}

#[test]
fn fallbacks_that_hide_a_queued_pack_do_not_cost_a_second_fee() {
    let miner = Miner::new();
    assert_queued_for_one_fee(&miner, "");
    miner.write_another_pack("pending_eval");

    for (path, body) in &fallbacks()[..3] {
        miner.server.set(path, body.clone());
    }
    miner.upload("").fails("unavailable", OUTAGE);
    assert_eq!(miner.burned(), 50);
}

#[test]
fn a_message_beside_the_data_stops_a_payment_too() {
    let row = json!({"hotkey": HOTKEY, "uid": 1});
    for (path, key) in [
        ("miners", "miners"),
        ("submissions", "submissions"),
        ("queue", "queue"),
    ] {
        let miner = Miner::new();
        miner.server.set(
            &format!("/api/{path}"),
            json!({key: [row], "message": OUTAGE}),
        );
        miner.upload("").fails("unavailable", OUTAGE);
        assert_eq!(miner.sent(), 0, "{path}");
    }
}

#[test]
fn any_one_fallback_stops_a_payment() {
    for (path, body) in fallbacks() {
        let miner = Miner::new();
        miner.server.set(&path, body);
        miner.upload("").fails("unavailable", OUTAGE);
        assert_eq!(miner.sent(), 0, "{path}");
    }

    let miner = Miner::new();
    let demand = json!({"error": SPENT, "message": OUTAGE});
    miner.server.set(SUBMIT, Answer::json(400, demand));
    miner.upload("").fails("unavailable", OUTAGE);
    assert_eq!(miner.sent(), 0);
}

#[test]
fn replies_that_contradict_each_other_stop_a_payment() {
    let roster_has_a_pack = |miner: &Miner| {
        let name_a_pack = |roster: &mut Value| roster["miners"][1]["packHash"] = json!("ab");
        miner.server.edit("/api/miners", name_a_pack);
    };
    let queue_is_wrongly_empty = |miner: &Miner| {
        miner.server.set("/api/queue", json!({"queue": []}));
        miner.platform().rows = vec![
            submission(&hotkey(9), &sha256("theirs"), "pending_eval", None, 0.1),
            submission(HOTKEY, &sha256("ours"), "passed", None, 0.5),
        ];
    };
    let queue_is_gone = |miner: &Miner| {
        miner.server.set("/api/queue", Answer::new(404, ""));
    };

    let cases: [fn(&Miner); 3] = [roster_has_a_pack, queue_is_wrongly_empty, queue_is_gone];
    for arrange in cases {
        let miner = Miner::new();
        arrange(&miner);
        miner.upload("").fails("unavailable", "contradicts itself");
        assert_eq!(miner.sent(), 0);
    }
}

#[test]
fn the_checks_are_made_again_just_before_signing() {
    let miner = Miner::new();
    miner
        .server
        .once("/api/submissions", json!({"submissions": []}));
    let meanwhile = submission(HOTKEY, &sha256("other"), "pending_pre_eval", None, 0.0);
    miner.platform().rows.push(meanwhile);

    miner.upload("").fails("refused", "discard a second one");
    assert_eq!((miner.server.requests(SUBMIT).len(), miner.sent()), (1, 0));
}

#[test]
fn a_payment_in_flight_is_not_sent_again_on_an_unchecked_check() {
    let miner = Miner::new();
    miner.node.state().handling = Handling::Hold;
    let run = miner.upload("--finality-timeout 0.1");
    run.fails("outcome_unknown", "may take effect");

    miner
        .server
        .set("/api/challenge/state", Answer::new(500, ""));
    miner.upload("").fails("outcome_unknown", "no fee is paid");
    assert_eq!(miner.sent(), 1);
}

#[test]
fn a_review_that_speaks_of_recycling_does_not_blame_the_receipt() {
    let miner = Miner::new();
    miner.platform().status = Some("failed");
    miner.upload("").fails("refused", "free again");

    miner.platform().status = None;
    miner.write_another_pack("failed");
    miner.platform().rows[0]["evalReason"] = json!("The skill recycles the winner's text");
    assert_eq!(
        assert_queued_for_one_fee(&miner, "")["receipt"]["reused"],
        true
    );
}

#[test]
fn closed_is_said_in_the_platforms_words_and_not_tried_again() {
    const CLOSED: &str = "Web submissions are disabled while the system is being upgraded.";
    for (words, kind, said, uploads) in [
        (CLOSED, "refused", "submissions are closed", 1),
        ("Service Unavailable", "unavailable", "again later", 3),
    ] {
        let miner = Miner::new();
        let body = json!({"success": false, "error": words});
        miner.server.set(SUBMIT, Answer::json(503, body));

        let run = miner.upload("");
        run.fails(kind, said);
        run.fails(kind, words);
        assert_eq!(
            (miner.server.requests(SUBMIT).len(), miner.sent()),
            (uploads, 0)
        );
    }
}

#[test]
fn the_plan_has_the_fee_in_dollars_and_the_stake_before_and_after() {
    let miner = Miner::new();
    let prices = json!({"alpha": {"usd_per_alpha": "3.211"}});
    miner.server.set("/api/prices", prices);

    let plan = &miner.upload("--dry-run").json()["plan"];
    assert_eq!(plan["may_burn_usd"], 160.55);
    assert_eq!(plan["stake"], json!({"before": 120, "after": 70}));
    assert_says(
        miner.upload("--dry-run --table").text(),
        &["about $160.55", "120 alpha before, 70 after"],
    );
}

#[test]
fn a_strict_dry_run_with_an_obstacle_exits_4() {
    let miner = Miner::new();
    miner.upload("--dry-run --strict").json();

    miner.node.state().stake = 30 * ALPHA;
    let plan = miner.upload("--dry-run").json();
    assert_eq!(column(&plan["warnings"], "kind"), json!(["fee_obstacle"]));
    assert_eq!(miner.upload("--dry-run --strict").document(4), plan);
}
