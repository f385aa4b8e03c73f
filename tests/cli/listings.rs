use crate::support::subnet::{self, hotkey};
use crate::support::*;

#[test]
fn status_counts_every_status_and_tells_alive_from_scoring() {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][1]["lastSeen"] = Value::Null
    });
    let user = User::of(&server);
    let summary = &user.run("subnet status").json()["summary"];
    assert_eq!(
        column(&summary["states"], "state"),
        json!(["scoring", "offline", "alive"])
    );
    assert_eq!(
        column(&summary["submissions"], "status"),
        json!(["completed", "exhausted", "failed"])
    );
    assert_says(
        user.run("status --table").text(),
        &[
            "3 validators: 2 alive, 1 scoring",
            "0 Aster scoring 600,000",
        ],
    );
}

#[test]
fn failed_submissions_show_their_whole_reason() {
    let user = User::of(&subnet::v6());
    assert_eq!(
        column(
            &user.run("submissions --failed").json()["submissions"],
            "evalStatus"
        ),
        json!(["failed"])
    );
    let reason = "integrity review: instruction_override near [/app/run.py], see the notes on db-wal-recovery";
    assert_says(user.run("submissions --failed --table").text(), &[reason]);
}

#[test]
fn scores_are_filled_from_epochs_only_when_the_server_has_none() {
    let filled = User::of(&subnet::v6()).run("scores").json();
    assert_eq!(
        (&filled["validator"], &filled["entries"]),
        (&json!(hotkey(0)), &json!([]))
    );
    assert_eq!(column(&filled["votes"], "score"), json!([1.0, 1.8]));
    let user = User::of(&subnet::v5());
    let old = user.run("scores -u 5").json();
    assert_eq!(column(&old["votes"], "uid"), column(&old["entries"], "uid"));
    assert_eq!(old.get("window"), None);
    assert_says(
        user.run("scores 0 --table").text(),
        &["0.900", "rejected: pack_fetch: timed out"],
    );
}

#[test]
fn a_miner_is_filled_from_its_epochs() {
    let user = User::of(&subnet::v6());
    let miner = user.run("miner --uid 8").json();
    assert_eq!(
        column(&miner["recent_epochs"][0]["votes"], "score"),
        json!([1.0, 0.5, null])
    );
    assert_says(
        user.run("miner 8 --table").text(),
        &[
            "Last score 0.750 in epoch 13",
            "Cedar - - rejected: s1_eval_error",
        ],
    );
    assert_eq!(
        user.run("miner 9").json()["recent_epochs"][0]["outcome"],
        "aborted_quorum"
    );
}

#[test]
fn uid_0_is_a_uid() {
    let server = subnet::v6();
    server.set(
        &format!("/api/miners/{}", hotkey(0)),
        json!({"hotkey": hotkey(0), "uid": 0}),
    );
    assert_says(
        User::of(&server).run("miner --uid 0 --table").text(),
        &["Miner UID 0"],
    );
}

#[test]
fn an_unknown_miner_is_not_found_however_the_server_puts_it() {
    let server = subnet::v6();
    let user = User::of(&server);
    for answer in [
        Answer::new(404, ""),
        json!({"hotkey": hotkey(50), "uid": null}).into(),
        Answer::new(500, ""),
    ] {
        server.set(&format!("/api/miners/{}", hotkey(50)), answer);
        user.run(&format!("miner {}", hotkey(50)))
            .fails("not_found", "knows no miner");
    }
    user.run("miner --uid 50")
        .fails("not_found", "nobody holds UID 50");
    user.run("miner").fails("usage", "--uid");
}

#[test]
fn a_mistyped_hotkey_is_caught_before_any_request() {
    let server = subnet::v6();
    let mistyped = format!("{}k", &hotkey(7)[..47]);
    for command in ["miner", "scores", "download", "analyze", "logs --miner"] {
        User::of(&server)
            .run(&format!("{command} {mistyped}"))
            .fails("usage", "bad checksum");
    }
    assert!(server.requests("/").is_empty());
}

#[test]
fn winners_shows_packs_from_before_the_history_and_keeps_the_reply() {
    let server = healthy::server();
    server.edit("/api/winner/history", |reply| {
        reply["history"].as_array_mut().unwrap().truncate(3);
    });

    let user = User::of(&server);
    let pack = format!("{:.12}", subnet::hash(20));
    assert_says(user.run("winners --table").text(), &[&pack]);
    assert!(user.run("winners").text().contains(&pack));
    assert!(!user.run("winners --raw").text().contains(&pack));
}

#[test]
fn an_outage_says_nothing_of_whether_a_miner_exists() {
    let server = subnet::v6();
    for status in [502, 503, 403] {
        server.set(
            &format!("/api/miners/{}", hotkey(50)),
            Answer::new(status, ""),
        );
        User::of(&server)
            .run(&format!("miner {}", hotkey(50)))
            .fails("unavailable", &status.to_string());
    }
}
