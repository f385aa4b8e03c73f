//! Windows of any length and at any time, and a miner's whole record.

use crate::support::healthy::epoch_path;
use crate::support::history::{synced, user_of};
use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

fn ends(window: &Value) -> [u64; 2] {
    ["first_epoch", "last_epoch"].map(|key| window[key].as_u64().unwrap())
}

#[test]
fn a_window_is_the_same_online_and_offline() {
    let server = long::server();
    let [online, offline] = [user_of(&server), synced(&server)];

    for (flags, expected) in [
        ("--from 2026-09-08 --to 2026-09-10", [125, 172]),
        (
            "--from 2026-09-08T00:30:00Z --to 2026-09-08T05:30+02:00",
            [125, 127],
        ),
        ("--to 2026-09-10", [149, 172]),
        ("--to 2026-09-14 --last 2d", [221, 268]),
        ("--to 2026-09-14 --epochs 5", [264, 268]),
        ("--from 2026-10-01", [677, 700]),
        ("--spec 23 --epochs 10", [391, 400]),
        ("--spec 26 --to 2026-09-20", [401, 412]),
        ("--from 2020-01-01 --to 2026-09-07T03:00", [101, 103]),
    ] {
        let report = online.run(&format!("analyze {flags}")).json();
        assert_eq!(ends(&report["window"]), expected, "{flags}");
        assert_eq!(report["missing"], json!([]), "{flags}");

        let stored = offline.run(&format!("analyze {flags} --offline")).json();
        assert_eq!(stored["window"], report["window"], "{flags}");
    }
}

#[test]
fn every_report_with_a_window_takes_a_period() {
    let user = user_of(&long::server());
    let flags = "--from 2026-09-08 --to 2026-09-09";
    for line in ["matrix", "scores Aster"] {
        assert_eq!(
            ends(&user.run(&format!("{line} {flags}")).json()["window"]),
            [125, 148]
        );
    }
    assert_eq!(
        ends(&user.run(&format!("trend {flags}")).json()["periods"][0]),
        [125, 148]
    );
    assert_eq!(
        user.run(&format!("epochs {flags}")).json()["epochs"][23]["epoch"],
        125
    );
    assert_eq!(
        user.run(&format!("epochs {flags} -l 2")).json()["epochs"][1]["epoch"],
        147
    );
}

#[test]
fn older_specs_are_counted_and_not_downloaded() {
    let server = long::server();
    let report = user_of(&server).run("analyze --last 520w").json();

    assert_eq!(ends(&report["window"]), [401, 700]);
    assert_eq!(
        report["window"]["left_out"],
        json!([{"spec": 23, "epochs": 300}])
    );
    let discarded = long::epochs_asked_for(&server)
        .iter()
        .filter(|id| **id < 401)
        .count();
    assert!(discarded < 60, "{discarded}");
}

#[test]
fn a_day_long_ago_takes_few_requests() {
    let server = long::server();
    user_of(&server).run("matrix --to 2026-09-10").json();
    assert!(long::epochs_asked_for(&server).len() < 24 + 50);
}

#[test]
fn an_edge_that_cannot_be_found_is_missing() {
    let server = long::server();
    (120..=130).for_each(|id| server.set(&epoch_path(id), Answer::new(403, "")));
    let report = user_of(&server)
        .run("matrix --from 2026-09-08 --to 2026-09-09")
        .json();

    assert_eq!(ends(&report["window"]), [131, 148]);
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["epochs 120 to 130"])
    );
}

#[test]
fn a_period_with_no_epoch_is_not_an_empty_report() {
    let user = user_of(&long::server());
    for flags in ["--spec 24", "--to 2026-01-01"] {
        user.run(&format!("audit {flags}"))
            .fails("not_found", "no epoch ended in that period");
    }
    user.run("audit --from 2026-09-09 --to 2026-09-09")
        .fails("usage", "the next day");
    user.run("audit --from 2999-01-01")
        .fails("usage", "in the future");
    user.run("audit --last 7x").fails("usage", "36h, 7d or 2w");
    user.run("audit --last 7d --from 2026-09-09")
        .fails("usage", "--from");
}

#[test]
fn the_limit_on_a_window_counts_only_what_is_downloaded() {
    let server = long::server();
    user_of(&server)
        .run("epochs --limit 5001")
        .fails("usage", "history sync");
    let all = synced(&server).run("epochs --limit 5001").json();
    assert_eq!(all["epochs"].as_array().unwrap().len(), 600);
}

#[test]
fn the_audit_of_a_past_period_judges_its_epochs_and_not_today() {
    let server = healthy::stopped(30.0);
    let far_off = |_, ballot: &mut Value| ballot["score"] = json!(0.1);
    healthy::edit_ballots(&server, 1, 21..32, far_off);
    server.edit("/api/validators", |reply| {
        reply["validators"][1]["lastSeen"] = json!(subnet::hours_ago(100.0));
        reply["validators"][1]["lastEvalAt"] = Value::Null;
    });
    let user = user_of(&server);

    let today = user.run("audit").document(4);
    assert_eq!(
        column(&today["findings"], "kind"),
        json!(["offline_validator"])
    );

    let kinds = column(&user.run("audit --spec 26").document(4)["findings"], "kind").to_string();
    assert!(
        kinds.contains("stuck_validator") && !kinds.contains("offline"),
        "{kinds}"
    );
    assert_says(
        &user.run("audit --spec 26 --table").stdout,
        &["Birch, from 20", "period is in the past"],
    );
    let health = user.run("validator Birch --spec 26").document(4);
    assert_eq!(
        column(&health["checks"], "name"),
        json!(["voting", "evaluations", "scores"])
    );
}

#[test]
fn a_miners_epochs_are_all_found_across_hotkeys() {
    let server = long::server();
    for user in [user_of(&server), synced(&server)] {
        user.write(
            user.place("config_file"),
            format!("hotkeys = [\"{}\", \"{}\"]", hotkey(7), hotkey(9)),
        );
        let epochs = |flags| {
            column(
                &user.run(&format!("epochs {flags}")).json()["epochs"],
                "epoch",
            )
        };

        assert_eq!(epochs("--mine"), json!([401, 101]));
        assert_eq!(
            epochs("--miner 3 --spec 23"),
            json!([400, 350, 300, 250, 200, 150])
        );
        assert_eq!(epochs("--miner 3 --miner 7 --limit 2"), json!([700, 650]));
    }
}

#[test]
fn a_miners_submissions_outlast_the_servers_list() {
    let server = subnet::v6();
    let hashes = |report: &Value| column(&report["submissions"], "packHash");
    let recent = user_of(&server)
        .run("submissions --miner 3 --miner 8")
        .json();
    assert_eq!(hashes(&recent), json!([hash(13), hash(1)]));
    assert_eq!(
        column(&recent["warnings"], "kind"),
        json!(["partial_record"])
    );

    let user = synced(&server);
    server.edit("/api/submissions", |reply| {
        reply["submissions"].as_array_mut().unwrap().truncate(1)
    });
    let whole = user.run("submissions --miner 3 --miner 8").json();
    assert_eq!(hashes(&whole), json!([hash(13), hash(1), hash(11)]));
    assert_eq!(
        hashes(&user.run("submissions --miner 3 --miner 8 --failed").json()),
        json!([hash(1)])
    );
}

#[test]
fn logs_take_a_length_of_time_too() {
    let server = healthy::server();
    user_of(&server)
        .run("logs --last 2d --to 2026-09-10")
        .json();
    let request = server.requests("/api/eval-logs").pop().unwrap();
    assert_eq!(request.query("from").unwrap(), "2026-09-08T00:00:00.000Z");
}

#[test]
fn a_404_at_both_ends_does_not_empty_a_window() {
    let server = long::server();
    server.set(&epoch_path(700), Answer::new(404, ""));
    let report = user_of(&server).run("trend --strict").document(3);

    assert_eq!(column(&report["missing"], "what"), json!(["epoch 700"]));
    assert!(long::epochs_asked_for(&server).contains(&200));
}
