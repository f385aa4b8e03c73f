use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::subnet::{self, hash, hotkey, submission};
use crate::support::*;

const MAIN_ENDPOINTS: [&str; 3] = [
    "/api/validators",
    "/api/submissions",
    "/api/challenge/state",
];

fn hurried(server: &Server) -> User {
    User::of(server).with("TRAJRL_TEST_INTERVAL_MS", 50)
}

/// Fails the main endpoints for two refreshes.
fn interrupt_service(server: &Server) {
    for path in MAIN_ENDPOINTS.iter().cycle().take(12) {
        server.once(path, Answer::new(403, ""));
    }
}

#[test]
fn once_prints_one_line_on_either_era() {
    for server in [subnet::v6(), subnet::v5()] {
        let run = User::of(&server).run("watch --once");
        assert_eq!(
            (
                run.stdout.lines().count(),
                &run.json()["event"],
                &run.json()["missing"]
            ),
            (1, &json!("snapshot"), &json!([]))
        );
        assert_eq!(run.json()["matrix"]["rows"][0]["uid"], 7);
    }
    User::new().run("watch --interval 29").fails("usage", "30");
    User::new()
        .run("watch")
        .fails("unavailable", "could not read");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn a_pipe_gets_an_event_for_each_change_and_ends_with_its_reader() {
    let server = subnet::v6();
    let user = hurried(&server);
    let mut child = user
        .command("watch 8")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = move |name: &str| {
        // Most of these changes also open or close some finding.
        let is_aside = |event: &Value| event["kind"].is_string() && event["event"] != name;
        let parse = |line: std::io::Result<String>| serde_json::from_str(&line.unwrap()).unwrap();
        let mut events = lines.by_ref().map(parse);
        let event: Value = events.find(|event| !is_aside(event)).unwrap();
        assert!(event["event"] == name && event["at"].is_string(), "{event}");
        event
    };
    next("snapshot");
    server.edit("/api/v2/winner/current", |reply| {
        reply["winner"]["hotkey"] = json!(hotkey(9))
    });
    assert_eq!(next("seat_changed")["to"]["hotkey"], hotkey(9));
    assert_eq!(next("finding_opened")["kind"], "seat_uid_reassigned");
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["spec_number"] = json!(27)
    });
    assert_eq!(next("spec_changed")["to"], 27);
    server.set(
        "/api/epoch/15",
        subnet::epoch(15, 0.0, 8, None, "aborted_quorum", Vec::new()),
    );
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["id"] = json!(16)
    });
    assert_eq!(
        [
            &next("epoch_ended")["epoch"],
            &next("quorum_missed")["epoch"]
        ],
        [15, 15]
    );
    server.edit("/api/validators", |reply| {
        reply["validators"][1]["lastSeen"] = Value::Null
    });
    assert_eq!(next("validator_silent")["name"], "Birch");
    server.set(
        "/api/submissions",
        json!({"submissions": [submission(&hotkey(8), &hash(20), "failed", Some("hardcoded"), 0.0)]}),
    );
    assert_eq!(next("submission_changed")["reason"], "hardcoded");
    interrupt_service(&server);
    next("outage");
    next("recovered");
    for _ in 0..2 {
        server.once("/api/v2/winner/current", Answer::new(403, ""));
    }
    assert_says(&next("outage")["error"].to_string(), &["403"]);
    next("recovered");
    drop(next);
    interrupt_service(&server);
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_refresh_asks_for_each_thing_once() {
    for line in ["watch 8 --once", "metrics"] {
        let server = subnet::v6();
        User::of(&server).run(line).text();

        let requests = server.requests("/");
        let mut asked = std::collections::HashSet::new();
        for request in &requests {
            assert!(asked.insert(&request.target), "{line}: {request:?}");
        }
        assert!(asked.len() > 10);
    }
}
