//! `trajrl validator`, and validators' names.

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::subnet::hotkey;
use crate::support::*;

/// The names of the checks that have `status`.
fn checks(report: &Value, status: &str) -> Value {
    let checks = report["checks"].as_array().unwrap().iter();
    checks
        .filter(|check| check["status"] == status)
        .map(|check| check["name"].clone())
        .collect()
}

#[test]
fn a_healthy_validator_fits_one_screen() {
    let user = User::of(&healthy::server());

    let report = user.run("validator Birch").json();
    assert_eq!(
        (&report["healthy"], &report["hotkey"]),
        (&json!(true), &json!(hotkey(1)))
    );
    assert_eq!(checks(&report, "ok"), column(&report["checks"], "name"));
    assert_eq!(report["stake_share"], 0.285714);
    assert_eq!(
        report["participation"],
        json!({"epochs": 12, "votes": 12, "rejected": 0})
    );
    assert_eq!(report["spend"]["total_usd"], 6.0);
    assert_eq!(
        column(&report["scenarios"], "name"),
        json!(["alpha", "beta"])
    );
    assert!(user.run("validator Birch --table").text().lines().count() <= 24);
}

#[test]
fn a_fault_exits_4_and_says_what_to_do() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        reply["validators"][1]["version"] = json!("0.6.0")
    });
    let user = User::of(&server);

    let report = user.run("validator 1").document(4);
    assert_eq!(
        (&report["healthy"], checks(&report, "warning")),
        (&json!(false), json!(["release"]))
    );
    assert_says(
        &user.run("validator 1 --table").stdout,
        &[
            "Birch needs attention",
            "Next: run the same as most validators",
        ],
    );
    user.run("validator 1 --fail-on error").json();
    user.run("validator 0").json();
}

#[test]
fn what_cannot_be_checked_exits_3() {
    for (path, unknown) in [
        (
            "/api/validators",
            json!(["heartbeat", "voting", "weights", "release"]),
        ),
        ("/api/epoch/25", json!(["voting", "evaluations", "scores"])),
        ("/api/epoch/", json!(["voting", "evaluations", "scores"])),
        ("/api/v2/winner/current", json!(["weights"])),
    ] {
        let server = healthy::server();
        server.tamper(path, |_| Answer::new(403, ""));

        let report = User::of(&server)
            .run(&format!("validator {}", hotkey(1)))
            .document(3);
        assert_eq!(
            (&report["healthy"], checks(&report, "unknown")),
            (&Value::Null, unknown)
        );
    }
}

#[test]
fn one_that_only_sets_weights_need_not_fail_for_ever() {
    let server = healthy::server();
    for id in ENDED {
        server.edit(&epoch_path(id), |reply| {
            drop(reply["submissions"].as_array_mut().unwrap().remove(1))
        });
    }
    let user = User::of(&server);

    user.run("validator 1").document(4);
    assert_eq!(
        user.run("validator 1 --ignore silent_validator").json()["healthy"],
        true
    );
}

#[test]
fn by_default_it_is_the_validator_among_ones_own_hotkeys() {
    let server = healthy::server();
    let owner = |uids: &[u8]| {
        let hotkeys: Vec<_> = uids.iter().map(|uid| hotkey(*uid)).collect();
        User::of(&server)
            .with("TRAJRL_HOTKEYS", hotkeys.join(","))
            .run("validator")
    };

    assert_eq!(owner(&[8, 2]).json()["name"], "Cedar");
    owner(&[0, 2]).fails("usage", "Aster, Cedar");
    owner(&[8]).fails("not_found", "not a validator");
    owner(&[8, 9]).fails("not_found", "none of your hotkeys");
}

#[test]
fn a_name_will_do_wherever_a_validator_is_wanted() {
    let server = healthy::server();
    server.set(
        &format!("/api/validator/{}/activity", hotkey(2)),
        json!({"activity": []}),
    );
    let user = User::of(&server);

    assert_eq!(user.run("analyze ced").json()["validator"]["uid"], 2);
    assert_eq!(user.run("scores CEDAR").json()["validator"], hotkey(2));
    assert_eq!(
        user.run("activity Cedar --raw").json(),
        json!({"activity": []})
    );
    assert_eq!(
        user.run("logs --validator Aster").json()["logs"][0]["validatorHotkey"],
        hotkey(0)
    );

    user.run("validator Oak")
        .fails("not_found", "Aster (UID 0)");
    user.run("validator r")
        .fails("invalid_input", "could be any of");
    user.run(&format!("validator {}", &hotkey(0)[..47]))
        .fails("usage", "checksum");
}

#[test]
fn every_table_names_validators() {
    let server = healthy::server();
    let event = json!({"validatorHotkey": hotkey(0), "score": 1});
    server.set("/api/v2/scores/recent", json!({"events": [event]}));
    server.edit("/api/v2/winner/current", |reply| {
        reply["finalized_epoch"] = json!({"challenge_epoch_id": 31});
        reply["submissions"] = json!([{"validator_hotkey": hotkey(0)}]);
    });
    let user = User::of(&server);

    for line in [
        "logs",
        "logs --show",
        "events",
        "winner",
        "challenge",
        "epoch 31",
    ] {
        assert_says(user.run(&format!("{line} --table")).text(), &["Aster"]);
    }
    let report = user.run("analyze --logs --table");
    assert_says(
        report.text().split("Newest logs").nth(1).unwrap(),
        &["Aster"],
    );
}
