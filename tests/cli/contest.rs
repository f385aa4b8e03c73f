//! A contest that has stopped is said to have, first, by every report.

use crate::support::healthy;
use crate::support::subnet::{self, hours_ago};
use crate::support::*;

const REPORTS: [&str; 10] = [
    "status",
    "analyze",
    "target",
    "position 9",
    "epochs",
    "audit",
    "matrix",
    "explain 8",
    "challenge",
    "validator 0",
];
const PAGES: [&str; 7] = [
    "watch 9 --once",
    "queue",
    "winner",
    "leaderboard",
    "activity 0",
    "backing",
    "nodes",
];

#[track_caller]
fn assert_all_say(server: &Server, state: &str, opening: &str, burn: &str) {
    let activity = format!("/api/validator/{}/activity", subnet::hotkey(0));
    server.set(&activity, json!({"activity": []}));
    server.set("/api/nodes/status", json!({"nodes": []}));

    let user = User::of(server);
    for line in REPORTS {
        let report: Value = serde_json::from_str(&user.run(line).stdout).unwrap();
        assert_eq!(report["contest"]["state"], state, "{line}");
        assert!(report["contest"]["last_epoch_at"].is_string(), "{line}");
        assert_eq!(report["missing"], json!([]), "{line}");
    }
    for line in REPORTS.iter().chain(&PAGES) {
        let page = user.run(&format!("{line} --table")).stdout;
        assert!(page.starts_with(opening), "{line}:\n{page}");
        assert_says(&page, &["no epoch has ended since", burn]);
        for promise in [
            "should start",
            "just now",
            "being scored now",
            " left",
            "is running",
        ] {
            assert!(!page.contains(promise), "{line}:\n{page}");
        }
    }
}

#[test]
fn a_closed_contest() {
    let server = healthy::stopped(47.0);
    assert_all_say(
        &server,
        "closed",
        "The contest has stopped",
        "The API says that all weight is being burned",
    );

    let user = User::of(&server);
    assert_eq!(user.run("target").json()["if_submitted_now"], Value::Null);
    assert_eq!(user.run("analyze").json()["window"]["epochs"], 12);
    assert_eq!(user.run("audit").json()["findings"], json!([]));
    assert_eq!(user.run("validator 0").json()["healthy"], true);
}

#[test]
fn status_says_first_that_a_contest_is_running() {
    let page = User::of(&subnet::v6()).run("status --table").stdout;
    let opening = "The contest is running; the last epoch ended 2h";
    assert!(page.starts_with(opening), "{page}");
}

#[test]
fn a_stopped_contest_promises_no_seat() {
    let server = subnet::v6();
    let user = User::of(&server);
    assert_says(user.run("target --table").text(), &["takes the seat"]);

    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["created_at"] = json!(hours_ago(30.0));
    });
    assert_says(user.run("target --table").text(), &["would take the seat"]);
}

#[test]
fn an_idle_contest() {
    assert_all_say(
        &healthy::stopped(2.0),
        "idle",
        "The contest is idle",
        "The API says that all weight is being burned",
    );
}

#[test]
fn a_halted_contest() {
    let server = healthy::server();
    healthy::age(&server, 72.0);
    assert_all_say(
        &server,
        "halted",
        "The contest is halted",
        "The API says that no weight is being burned",
    );

    let user = User::of(&server);
    let own = &user.run("position 9").json()["hotkeys"][0];
    assert_eq!(
        (&own["queue_position"], &own["eta"]),
        (&json!(1), &Value::Null)
    );
    assert_eq!(user.run("target 9").json()["queued"]["epoch"], Value::Null);
    assert_eq!(
        column(&user.run("audit").document(4)["findings"], "kind"),
        json!(["subnet_halted"])
    );
}

#[test]
fn a_pack_that_has_just_come_to_a_stopped_contest_is_no_halt() {
    let server = healthy::stopped(47.0);
    let user = User::of(&server);

    for (hours, state) in [(0.1, "running"), (5.0, "halted")] {
        server.set(
            "/api/queue",
            json!({"queue": [{"submitted_at": hours_ago(hours)}]}),
        );
        assert_eq!(user.run("status").json()["contest"]["state"], state);
    }
}

#[test]
fn a_state_that_cannot_be_told_promises_nothing() {
    let server = healthy::stopped(47.0);
    server.set(
        "/api/queue",
        json!({"queue": [], "message": "Database unavailable"}),
    );

    let target = User::of(&server).run("target").json();
    assert_eq!(
        [&target["contest"]["state"], &target["if_submitted_now"]],
        [&Value::Null; 2]
    );
    assert_eq!(column(&target["missing"], "what"), json!(["the queue"]));
}

#[test]
fn a_closed_contest_has_no_schedule_of_bars() {
    let target = User::of(&healthy::stopped(47.0)).run("target").json();
    assert_eq!(target["schedule"], json!([]));
}

#[test]
fn only_a_running_contest_has_a_tile_for_the_bar() {
    let has_tile = |server: Server| {
        let run = User::of(&server).run("analyze --format html");
        run.text().contains("<dt>Score to beat</dt>")
    };
    assert!(has_tile(healthy::server()));
    assert!(!has_tile(healthy::stopped(47.0)));
}
