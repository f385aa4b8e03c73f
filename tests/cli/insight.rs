//! The answers that are worked out, not passed on: target, explain, diff, backing, matrix and
//! epochs.

use crate::support::subnet::{self, archive, hash, hotkey, set_logs};
use crate::support::*;

#[test]
fn the_target_falls_as_the_seat_ages() {
    let server = subnet::v6();
    let queue: Vec<_> = [3, 4, 9]
        .map(|uid| json!({"miner_hotkey": hotkey(uid), "pack_hash": hash(uid.into())}))
        .into();
    server.set("/api/queue", json!({"queue": queue}));
    let target = User::of(&server).run("target --uid 9").json();
    assert_eq!(
        [&target["seat_score"], &target["ceiling"], &target["bar"]],
        [1.6, 20.0, 1.648]
    );
    assert_eq!(
        [
            &target["seat_age"],
            &target["spec"],
            &target["queued"]["epoch"]
        ],
        [3, 26, 18]
    );
    // At age 6, 34/35 of the premium is left, and 1/35 of the discount has come.
    assert_eq!(target["queued"]["bar"], 1.645257);
    assert_eq!(
        target["schedule"][37],
        json!({"epoch": 52, "age": 40, "bar": 1.552})
    );
    assert_says(target["rule"].as_str().unwrap(), &["assumed"]);
}

#[test]
fn an_unknown_spec_takes_its_ceiling_from_votes_or_has_none() {
    let server = subnet::v6();
    let user = User::of(&server);
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["spec_number"] = json!(99)
    });
    let target = user.run("target").json();
    assert_eq!([&target["ceiling"], &target["bar"]], [&Value::Null; 2]);
    server.edit("/api/epoch/15", |reply| {
        (reply["epoch"]["spec_number"], reply["submissions"]) =
            (json!(99), json!([subnet::vote(0, 15, Some([1.0, 0.0]))]));
    });
    let target = user.run("target").json();
    assert_eq!(
        (
            &target["ceiling"],
            &target["ceiling_source"],
            &target["bar"]
        ),
        (&json!(2.0), &json!("votes"), &json!(1.632))
    );
    server.set("/api/v2/winner/current", json!({"winner": null}));
    server.set("/api/winner/history", json!({"history": []}));
    assert_says(user.run("target --table").text(), &["The seat is empty"]);
}

#[test]
fn a_loss_is_explained_by_scenario_and_by_test() {
    let server = subnet::v6();
    set_logs(
        &server,
        subnet::VALIDATORS
            .map(|validator| subnet::log(&server, 13, validator, Some(8)))
            .into(),
    );
    for (validator, failed) in [(0, &["test_b"][..]), (5, &["test_a", "test_b"])] {
        let tests: Vec<_> = failed
            .iter()
            .map(|name| json!({"name": name, "status": "failed", "trace": "E   no file"}))
            .collect();
        let report = json!({"results": {"tests": tests}}).to_string();
        server.set(
            &format!("/storage/13-{validator}-miner"),
            Answer::new(
                200,
                archive(&[("episodes/scenario_beta/ctrf.json", &report)]),
            ),
        );
    }
    let user = User::of(&server);
    let report = user.run(&format!("explain {:.8}", hash(13))).json();
    assert_eq!(
        (&report["epoch"], &report["outcome"]),
        (&json!(13), &json!("winner_held"))
    );
    assert_eq!(
        [&report["score"], &report["bar"], &report["gap"]],
        [0.75, 1.648, -0.898]
    );
    assert_eq!(
        column(&report["scenarios"], "points_lost"),
        json!([0.433333, 0.416667])
    );
    let beta = &report["scenarios"][1];
    assert_eq!(
        beta["votes"],
        json!({hotkey(0): 0.5, hotkey(5): 0.0, hotkey(6): null})
    );
    assert_eq!(
        (
            column(&beta["failed_tests"], "name"),
            column(&beta["failed_tests"], "count")
        ),
        (json!(["test_b", "test_a"]), json!([2, 1]))
    );
    assert_eq!(
        column(&report["missing"], "what"),
        json!([format!("the archive from {}", hotkey(6))])
    );
    assert_says(
        user.run("explain 8 --table").text(),
        &["fell 0.898 short", "2 of 2 beta: test_b no file"],
    );
}

#[test]
fn a_pack_with_no_score_gets_its_reason() {
    let server = subnet::v6();
    let failed = subnet::submission(&hotkey(3), &hash(1), "failed", Some("hardcoded"), 1.0);
    server.set(
        &format!("/api/miners/{}/packs/{}", hotkey(3), hash(1)),
        failed,
    );
    let user = User::of(&server);
    let report = user.run(&format!("explain --uid 3 {}", hash(1))).json();
    assert_eq!(
        (&report["outcome"], &report["reason"], &report["epoch"]),
        (&json!("failed"), &json!("hardcoded"), &Value::Null)
    );
    assert_eq!(user.run("explain 9").json()["outcome"], "aborted_quorum");
    user.run(&format!("explain {}", hash(99)))
        .fails("not_found", "no recent pack");
    user.run("epoch 99")
        .fails("not_found", "there is no epoch 99");
}

#[test]
fn a_diff_leads_from_the_first_pack_to_the_second() {
    let user = User::of(&subnet::v6());
    user.write("SKILL.md", "# Café 12\nMore\n");
    let diff = user.run("pack diff --winner SKILL.md").json();
    assert_eq!(
        (&diff["from"], column(&diff["files"], "status")),
        (&json!(hash(12)), json!(["changed", "removed"]))
    );
    assert_eq!(
        diff["files"][0]["diff"],
        "@@ -1 +1,2 @@\n # Café 12\n+More\n"
    );
    assert_eq!(
        user.run("pack diff SKILL.md --winner").json()["to"],
        hash(12)
    );
    let same = user
        .run(&format!("pack diff --uid 7 {:.12}", hash(12)))
        .json();
    assert_eq!(
        (&same["is_copy"], &diff["is_copy"]),
        (&json!(true), &json!(false))
    );
    user.run("pack diff SKILL.md").fails("usage", "two packs");
    assert_eq!(
        user.run(&format!("pack {} {}", hotkey(7), hash(12))).json()["minerUid"],
        7
    );
}

#[test]
fn backing_splits_a_validators_stake_evenly() {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["weightTargets"] = json!([7, 74])
    });
    let user = User::of(&server);
    let backing = &user.run("backing").json()["backing"];
    assert_eq!(
        (column(backing, "share"), column(backing, "is_burn")),
        (json!([0.6, 0.4]), json!([false, true]))
    );
    assert_eq!(
        column(&backing[1]["validators"], "name"),
        json!(["Aster", "Cedar"])
    );
    assert_says(
        user.run("backing --table").text(),
        &["shared evenly", "74 burn 40.0%"],
    );
}

#[test]
fn the_matrix_works_on_both_eras() {
    let rows = &User::of(&subnet::v6()).run("matrix").json()["rows"];
    assert_eq!(
        (column(rows, "uid"), column(rows, "spread")),
        (json!([7, 8, 9]), json!([0.4, 0.5, null]))
    );
    assert_eq!(
        rows[1]["scores"],
        json!({hotkey(0): 1.0, hotkey(5): 0.5, hotkey(6): null})
    );
    let rows = &User::of(&subnet::v5()).run("matrix --top 1").json()["rows"];
    assert_eq!(
        column(rows, "scores"),
        json!([{hotkey(0): 0.9, hotkey(5): 0.7, hotkey(6): 0.7}])
    );
}

#[test]
fn epochs_say_who_held_the_seat_or_that_nobody_did() {
    let server = subnet::v6();
    let user = User::of(&server);
    let epochs = &user.run("epochs --limit 4").json()["epochs"];
    assert_eq!(
        (column(epochs, "outcome"), column(epochs, "seat_uid")),
        (
            json!(["no_quorum", "held", "taken", "held"]),
            json!([7, 7, 7, 9])
        )
    );
    server.set("/api/winner/history", json!({"history": []}));
    server.set("/api/winners", json!({"takeovers": []}));
    assert_says(user.run("epochs --table").text(), &["held nobody; burned"]);
    User::of(&subnet::v5())
        .run("epochs")
        .fails("not_found", "no challenger epochs");
}

#[test]
fn an_old_win_is_found_through_the_history_and_a_failure_is_not_an_absence() {
    let server = subnet::v6();
    server.set(
        &format!("/api/miners/{}/packs/{}", hotkey(9), hash(10)),
        subnet::submission(&hotkey(9), &hash(10), "completed", None, 40.0),
    );
    let user = User::of(&server);
    assert_eq!(
        user.run(&format!("explain {:.12}", hash(10))).json()["epoch"],
        10
    );
    server.set("/api/epoch/12", Answer::new(403, ""));
    User::of(&server)
        .run("explain --winner")
        .fails("unavailable", "could not load epoch 12");
}
