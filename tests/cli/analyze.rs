use crate::support::subnet::{self, archive, hash, hotkey, hours_ago, set_logs};
use crate::support::*;

#[test]
fn the_whole_subnet_from_epochs() {
    let report = User::of(&subnet::v6()).run("subnet analyze --deep").json();
    assert_eq!(
        (&report["scope"], &report["source"]),
        (&json!("subnet"), &json!("epochs"))
    );
    let window = &report["window"];
    assert_eq!(
        [
            &window["first_epoch"],
            &window["last_epoch"],
            &window["spec"]
        ],
        [12, 14, 26]
    );
    assert_eq!(window["left_out"], json!([{"spec": 23, "epochs": 1}]));
    let summary = &report["summary"];
    assert_eq!(
        [
            &summary["evaluated"],
            &summary["qualified"],
            &summary["rejected"]
        ],
        [7, 6, 1]
    );
    assert_eq!(summary["qualification_rate"], 0.857143);
    assert_eq!(
        summary["score"],
        json!({"min": 0.5, "mean": 1.25, "median": 1.3, "max": 1.8})
    );
    assert_eq!(
        report["rejections"],
        json!([{"reason": "s1_eval_error", "count": 1}])
    );
    assert_eq!(
        column(&report["scenarios"], "name"),
        json!(["beta", "alpha"])
    );
    assert_eq!(
        column(&report["scenarios"], "mean_score"),
        json!([0.516667, 0.733333])
    );
    assert_eq!(
        column(&report["scenarios"], "pass_rate"),
        json!([0.833333, 1.0])
    );
    assert_eq!(column(&report["leaderboard"], "score"), json!([1.6, 0.75]));
    assert_eq!(column(&report["leaderboard"], "uid"), json!([7, 8]));
    assert_eq!(
        column(&report["weights"]["rows"], "weight"),
        json!([0.9, 0.1])
    );
    assert_eq!(
        (&report["weights"]["winner_uid"], &report["weights"]["burn"]),
        (&json!(7), &json!(0.1))
    );
    assert_eq!(
        column(&report["winner_changes"], "epoch"),
        json!([12, 10, 2])
    );
    assert_eq!(
        [
            &report["throughput"]["missed_quorum"],
            &report["competition"]["seats_taken"]
        ],
        [1, 1]
    );
    assert_eq!(
        column(&report["validator_sync"], "name"),
        json!(["Aster", "Cedar", "Birch"])
    );
    assert_eq!(
        column(&report["validator_sync"], "mean_delta"),
        json!([0.3, -0.3, 0.0])
    );
    assert_eq!(
        column(&report["deep"][1]["validators"], "score"),
        json!([1.0, 0.5, null])
    );
    assert_eq!(
        column(&report["deep"][0]["weakest"], "name"),
        json!(["beta"])
    );
    assert_eq!(
        report["deep"][0]["recent_submissions"][0]["pack_hash"],
        hash(12)
    );
    assert_eq!(report["missing"], json!([]));
}

#[test]
fn one_validator_from_its_votes() {
    let user = User::of(&subnet::v6());
    let report = user.run("analyze --uid 0").json();
    assert_eq!(
        (&report["scope"], &report["summary"]["evaluated"]),
        (&json!("validator"), &json!(2))
    );
    assert_eq!(column(&report["leaderboard"], "score"), json!([1.8, 1.0]));
    assert_eq!(column(&report["weights"]["rows"], "weight"), json!([1.0]));
    user.run("analyze --uid 7")
        .fails("not_found", "no validator has UID 7");
    user.run(&format!("analyze {}", hotkey(7)))
        .fails("not_found", "is not a validator");
}

#[test]
fn the_v5_era_from_validator_scores() {
    let server = subnet::v5();
    let user = User::of(&server);
    let own = user.run("analyze 0 --deep-n 1").json();
    assert_eq!(
        (&own["source"], &own["window"]),
        (&json!("validator_scores"), &Value::Null)
    );
    assert_eq!(
        own["summary"]["score"],
        json!({"min": 0.3, "mean": 0.6, "median": 0.6, "max": 0.9})
    );
    assert_eq!(column(&own["deep"], "uid"), json!([7]));
    let pooled = user.run("analyze").json();
    assert_eq!(
        pooled["rejections"],
        json!([{"reason": "pack_fetch", "count": 3}])
    );
    assert_eq!(
        column(&pooled["leaderboard"], "score"),
        json!([0.766667, 0.166667])
    );
    assert_eq!(pooled["missing"], json!([]));
}

#[test]
fn weights_come_from_the_newest_cycle_log_that_has_a_table() {
    let server = subnet::v5();
    set_logs(
        &server,
        vec![
            subnet::log(&server, 2, 0, None),
            subnet::log(&server, 1, 0, None),
        ],
    );
    let row = format!(
        "  Miner 8 ({:.8}): cost=n/a, gate=PASS <- WINNER",
        hotkey(8)
    );
    let lines = [
        "Window 1: CONSENSUS RESULTS",
        "Burn fraction: 50% to owner UID 74",
        "Winner: x (UID 8, weight=0.5000)",
        &row,
    ];
    let text = lines
        .map(|line| format!("2026-03-26 06:14:02,118 | INFO     | v | {line}\n"))
        .concat();
    server.set(
        "/storage/2-0-cycle",
        Answer::new(200, archive(&[("validator.log", "evaluating\n")])),
    );
    server.set(
        "/storage/1-0-cycle",
        Answer::new(200, archive(&[("validator.log", &text)])),
    );
    let weights = &User::of(&server).run("analyze 0").json()["weights"];
    assert_eq!(
        (&weights["source"], &weights["winner_uid"]),
        (&json!("cycle_log"), &json!(8))
    );
    assert_eq!(
        column(&weights["rows"], "hotkey"),
        json!([hotkey(8), hotkey(74)])
    );
    assert_eq!(column(&weights["rows"], "gate"), json!(["pass", null]));
}

#[test]
fn under_v6_cycle_logs_are_read_only_when_no_target_is_reported() {
    let server = subnet::v6();
    set_logs(&server, vec![subnet::log(&server, 13, 0, None)]);
    let log = archive(&[("validator.log", "evaluating\n")]);
    server.set("/storage/13-0-cycle", Answer::new(200, log));

    let report = User::of(&server).run("analyze").json();
    assert_eq!(report["weights"]["winner_uid"], 7);
    assert_eq!(server.requests("/storage/").len(), 0);

    server.edit("/api/validators", |reply| {
        for validator in reply["validators"].as_array_mut().unwrap() {
            validator["weightTargets"] = json!([]);
        }
    });
    User::of(&server).run("analyze").json();
    assert_eq!(server.requests("/storage/").len(), 1);
}

#[test]
fn the_window_follows_its_flags() {
    let user = User::of(&subnet::v6());
    for (flags, first) in [
        ("--last 3.5", 13),
        ("--epochs 1", 14),
        ("--epochs 2 --last 99", 13),
        ("--epochs 5000", 12),
    ] {
        let report = user.run(&format!("analyze {flags}")).json();
        assert_eq!(
            (&report["window"]["first_epoch"], &report["missing"]),
            (&json!(first), &json!([])),
            "{flags}"
        );
    }
    let empty = user.run("analyze --last 0.5").json();
    assert_eq!(
        [&empty["window"], &empty["summary"]["score"]["mean"]],
        [&Value::Null; 2]
    );
    user.run("analyze --epochs 5001")
        .fails("usage", "limit of 5000");
    user.run("analyze --last 0").fails("usage", "above 0");
}

#[test]
fn between_epochs_the_newest_is_found_past_the_history() {
    let server = subnet::v6();
    server.set("/api/challenge/state", json!({"current_epoch": null}));
    server.set(
        "/api/epoch/15",
        Answer::json(404, json!({"success": false, "error": "epoch not found"})),
    );
    assert_eq!(
        User::of(&server).run("analyze").json()["window"]["last_epoch"],
        14
    );
}

#[test]
fn an_idle_subnet_is_reported_on_its_last_day() {
    let server = subnet::v6();
    for id in 10..15 {
        let ended = hours_ago(if id < 13 { 300.0 } else { 100.0 });
        server.edit(&format!("/api/epoch/{id}"), move |reply| {
            reply["epoch"]["finalized_at"] = json!(ended)
        });
    }
    server.set(
        "/api/winner/history",
        json!({"history": [{"epoch_id": 13, "winner_hotkey": hotkey(7), "recorded_at": hours_ago(100.0)}]}),
    );
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"] = Value::Null
    });
    let report = User::of(&server).run("analyze").json();
    assert_eq!(
        [
            &report["window"]["first_epoch"],
            &report["window"]["last_epoch"]
        ],
        [13, 14]
    );
    assert_says(
        User::of(&server).run("analyze --table").text(),
        &["no epoch has ended since", "4d 4h ago"],
    );
}

#[test]
fn epochs_without_a_spec_are_told_apart_by_their_scenarios() {
    let server = subnet::v6();
    for id in 10..15 {
        server.edit(&format!("/api/epoch/{id}"), move |reply| {
            reply["epoch"]["spec_number"] = Value::Null;
            if id < 12 {
                reply["submissions"][0]["challenger"]["scenario_results"]["gamma"] =
                    json!({"score": 1});
            }
        });
    }
    let window = &User::of(&server).run("analyze").json()["window"];
    assert_eq!(
        (&window["first_epoch"], &window["spec"]),
        (&json!(12), &Value::Null)
    );
}

#[test]
fn what_fails_to_load_is_named_and_the_rest_reported() {
    let server = subnet::v6();
    for path in ["/api/epoch/13", "/api/miners", "/api/winner/history"] {
        server.set(path, Answer::new(200, "<html>"));
    }
    let run = User::of(&server).run("analyze");
    let report = run.json();
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["epoch 13", "the miner roster", "the winner history"])
    );
    assert_eq!(
        (
            &report["summary"]["evaluated"],
            &report["leaderboard"][0]["uid"]
        ),
        (&json!(4), &Value::Null)
    );
    assert_says(&run.stderr, &["warning: missing epoch 13"]);
}

#[test]
fn when_nothing_loads_it_fails() {
    let server = subnet::v6();
    (10..15).for_each(|id| server.set(&format!("/api/epoch/{id}"), Answer::new(200, "")));
    User::of(&server)
        .run("analyze")
        .fails("unavailable", "no epoch of the window could be loaded");
    User::new()
        .run("analyze")
        .fails("unavailable", "in 3 tries");
}

#[test]
fn sections_can_be_narrowed_and_added() {
    let server = subnet::v6();
    set_logs(&server, vec![subnet::log(&server, 12, 0, Some(7))]);
    let user = User::of(&server);
    let report = user
        .run("analyze --scenario ALP --no-compare --logs --deep")
        .json();
    assert_eq!(
        (
            column(&report["scenarios"], "name"),
            &report["validator_sync"]
        ),
        (json!(["alpha"]), &Value::Null)
    );
    assert_eq!(report["logs"], report["deep"][0]["eval_logs"]);
    assert_eq!(column(&report["logs"], "pack_hash"), json!([hash(12)]));
    user.run("analyze --scenario gamma")
        .fails("not_found", "alpha, beta");
}

#[test]
fn a_dump_holds_the_replies_and_replaces_an_earlier_one() {
    let user = User::of(&subnet::v5());
    let name = format!("dump_{}_{}.json", &hotkey(0)[..8], &hotkey(0)[44..]);
    user.write(&name, "old");
    assert_eq!(user.run("analyze 0 --dump").json()["dumped_to"], name);
    let dump: Value = serde_json::from_str(&user.read(&name)).unwrap();
    assert_eq!(
        (&dump["scores"]["validator"], &dump["eval_logs"]),
        (&json!(hotkey(0)), &json!({"logs": []}))
    );
    let user = User::of(&subnet::v6());
    user.run("analyze --dump").json();
    assert_says(&user.read("dump_subnet.json"), &["aborted_quorum", "Aster"]);
}
