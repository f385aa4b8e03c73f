//! Reports from the local history alone.

use rusqlite::Connection;

use crate::support::healthy::{self, epoch_path};
use crate::support::history::{self, synced, user_of};
use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

/// The document, without the warning that it is offline.
fn offline(user: &User, line: &str) -> Value {
    let run = user.run(&format!("{line} --offline"));
    assert_says(&run.stderr, &["offline: this data is from the sync at"]);

    let mut document: Value = run.stdout.parse().unwrap();
    if let Some(Value::Array(warnings)) = document.get_mut("warnings") {
        let place = warnings
            .iter()
            .position(|warning| warning["kind"] == "offline");
        warnings.remove(place.unwrap());
    }
    document
}

#[test]
fn offline_reports_equal_online_ones_and_ask_for_nothing() {
    let server = healthy::server();
    let user = synced(&server);

    for line in [
        "analyze --deep --logs",
        "analyze Birch",
        "analyze --spec 26",
        "audit",
        "epochs --limit 12",
        "epochs --miner 7",
        "epoch 25",
        "matrix",
        "scores Aster",
        "explain 7",
        "validator Dune",
        "trend",
        "status",
        "validators",
        "winners",
        "queue",
        "logs --miner 8",
    ] {
        let online: Value = user_of(&server).run(line).stdout.parse().unwrap();
        assert!(online.get("error").is_none(), "{line}: {online}");

        let asked = server.requests("/").len();
        assert_eq!(offline(&user, line), online, "{line}");
        assert_eq!(server.requests("/").len(), asked, "{line}");
        assert_eq!(
            user.run(line).stdout.parse::<Value>().unwrap(),
            online,
            "{line}"
        );
    }
}

#[test]
fn a_server_without_epochs_can_be_read_offline_too() {
    let server = subnet::v5();
    let user = synced(&server);
    assert_eq!(
        offline(&user, "analyze"),
        user_of(&server).run("analyze").json()
    );
}

#[test]
fn online_the_history_saves_asking_for_epochs() {
    let server = healthy::server();
    let user = synced(&server);
    let is_stored = |id: &&u64| healthy::ENDED.contains(id);
    let asked = || {
        long::epochs_asked_for(&server)
            .iter()
            .filter(is_stored)
            .count()
    };

    user.run("audit").json();
    assert_eq!(asked(), 12);
    user.run("audit --no-cache").json();
    assert_eq!(asked(), 24);
}

#[test]
fn a_recording_holds_the_epochs_that_the_history_gave() {
    let user = synced(&healthy::server());
    for (line, file) in [("analyze", "a.json"), ("trend", "t.json")] {
        let recorded = user.run(&format!("{line} --record {file}")).json();
        assert_eq!(
            user.run(&format!("{line} --replay {file}")).json(),
            recorded
        );
    }
}

#[test]
fn what_the_history_lacks_is_missing() {
    let server = healthy::server();
    server.once(&epoch_path(25), Answer::new(403, ""));
    let user = user_of(&server);
    user.run("history sync").document(3);

    for line in ["analyze", "audit", "trend", "epochs --miner 8"] {
        assert_eq!(
            column(&offline(&user, line)["missing"], "what"),
            json!(["epoch 25"]),
            "{line}"
        );
    }
    user.run("audit --offline").document(3);
    user.run("submissions --miner 8 --offline --strict")
        .document(3);
    user.run("epoch 25 --offline").fails("unavailable", "403");
    user.run("prices --offline")
        .fails("unavailable", "leave out --offline");

    let explanation = offline(&user, "explain 8");
    assert_eq!(explanation["epoch"], 31);
    assert_says(
        &explanation["missing"].to_string(),
        &["archive", "the local history has no"],
    );
}

#[test]
fn an_old_history_says_so_and_accuses_nobody() {
    let server = healthy::server();
    healthy::age(&server, 72.0);
    let user = synced(&server);
    let file = Connection::open(history::file(&user)).unwrap();
    let sql = "UPDATE latest_replies SET synced_at = strftime('%FT%TZ', synced_at, '-72 hours')";
    file.execute_batch(sql).unwrap();

    let run = user.run("audit --offline");
    let audit = run.document(3);
    assert_says(&run.stderr, &["3d ago"]);
    assert_eq!(
        [&audit["findings"], &audit["epochs"]],
        [&json!([]), &json!(12)]
    );
    assert_eq!(
        column(&audit["missing"], "what"),
        json!(["what has happened lately"])
    );
    assert_eq!(offline(&user, "analyze --spec 26")["missing"], json!([]));
}

#[test]
fn a_reply_that_later_syncs_could_not_read_is_not_taken_for_current() {
    let user = synced(&healthy::server());
    let file = Connection::open(history::file(&user)).unwrap();
    let sql =
        "UPDATE latest_replies SET synced_at = '2026-01-01T00:00:00Z' WHERE name != 'validators'";
    file.execute_batch(sql).unwrap();

    user.run("winner --offline")
        .fails("unavailable", "since 2026-01-01");
    let audit = user.run("audit --offline").document(3);
    user.run("submissions --miner 8 --offline --strict")
        .document(3);
    assert_eq!(
        [&audit["findings"], &audit["epochs"]],
        [&json!([]), &json!(12)]
    );
}

#[test]
fn it_stands_in_for_no_monitor_chain_or_submission() {
    let user = synced(&healthy::server());
    user.write("SKILL.md", "# Plan\n");
    for line in [
        "watch --once",
        "metrics",
        "chain health",
        "submit SKILL.md --web",
        "history sync",
    ] {
        user.run(&format!("{line} --offline"))
            .fails("usage", "--offline");
    }
    user.run("status --offline --demo")
        .fails("usage", "cannot be combined");
}

#[test]
fn when_the_server_is_gone_offline_is_offered() {
    let server = healthy::server();
    let user = synced(&server);
    server.tamper("/", |_| Answer::new(403, ""));

    let run = user.run("epochs");
    assert_eq!(run.code, Some(3));
    assert_says(&run.stderr, &["--offline answers from the local history"]);

    for refuses_it in ["backing --chain", "metrics", "watch --once"] {
        let stderr = user.run(refuses_it).stderr;
        assert!(!stderr.contains("--offline"), "{refuses_it}: {stderr}");
    }
}

#[test]
fn a_prefix_of_any_pack_that_had_an_epoch_is_found() {
    let server = long::server();
    let explain = |user: &User, id| user.run(&format!("explain {}", &hash(id)[..12]));

    let newcomer = user_of(&server);
    assert_eq!(explain(&newcomer, 555).json()["epoch"], 555);
    explain(&newcomer, 222).fails("not_found", "history sync");
    newcomer.run("epochs --spec 23").json();
    assert_eq!(explain(&newcomer, 222).json()["epoch"], 222);

    let found = offline(&synced(&server), &format!("explain {}", &hash(150)[..8]));
    assert_eq!(
        [&found["epoch"], &found["hotkey"]],
        [&json!(150), &json!(hotkey(3))]
    );
}
