//! Opening one log: which is chosen, printing its files, and logs on this machine.

use crate::support::subnet::{self, archive, set_logs};
use crate::support::*;

const FILES: [(&str, &str); 4] = [
    ("episodes/scenario_wal/testee_transcript.txt", "wal \x1b[2J"),
    (
        "episodes/scenario_fix-git/testee_transcript.txt",
        "$ git log\n",
    ),
    ("episodes/scenario_fix-git/error.txt", "sandbox died"),
    (
        "miner.log",
        "2026-09-21 12:00:00,118 | WARNING  | disk is low\n",
    ),
];

/// The newest log is a cycle's, and two of a miner follow it.
fn served() -> (Server, User) {
    let server = subnet::v6();
    let logs = [(5, Some(8)), (0, Some(8)), (0, None)];
    let rows = logs.map(|(by, miner)| subnet::log(&server, 13, by, miner));
    set_logs(&server, rows.into_iter().rev().collect());
    server.set("/storage/13-0-miner", Answer::new(200, archive(&FILES)));

    let user = User::of(&server);
    (server, user)
}

#[test]
fn a_scenario_prints_its_transcript_and_a_glob_its_files() {
    let (_, user) = served();
    let printed = user.run("logs --scenario git").json();
    assert_eq!(column(&printed["files"], "text"), json!(["$ git log\n"]));
    assert_eq!(printed["log_entry"]["id"], "13-0-miner");

    let printed = user.run("logs -m 8 --scenario git --file '*'").json();
    assert_eq!(
        column(&printed["files"], "text"),
        json!(["sandbox died", "$ git log\n"])
    );

    let page = user.run("logs -m 8 --file 'testee_*' --table");
    let expected = format!(
        "{}\n$ git log\n\n{}\nwal \\x1b[2J\n",
        FILES[1].0, FILES[0].0
    );
    assert!(page.text().ends_with(&expected), "{page:?}");

    user.run("logs --scenario nope")
        .fails("not_found", "can name fix-git, wal");
}

#[test]
fn unpacking_says_which_log_it_took_of_how_many() {
    let (_, user) = served();
    let run = user.run("logs -m 8 --limit 20 --dump-to d");
    assert_eq!(run.json()["matching_logs"], 2);
    assert_says(
        &run.stderr,
        &["only log 20260921_120000_e13", "newest of 2 that match"],
    );

    assert_says(
        user.run("logs -m 8 --limit 2 --show --table").text(),
        &["Validator Aster (5", "the newest of 2 or more that match"],
    );
    assert_eq!(user.run("logs -m 8 -v 0 --dump-to e").stderr, "");
}

#[test]
fn errors_and_warnings_come_first_and_the_files_last() {
    let (_, user) = served();
    let run = user.run("logs -m 8 --show --table");
    let parts = ["sandbox died", "disk is low", "\nScenarios", "\nFiles"];
    let places = parts.map(|part| run.text().find(part).expect(part));
    assert!(places.is_sorted(), "{}", run.stdout);
}

#[test]
fn a_local_archive_or_folder_shows_what_the_served_one_does() {
    let (_, user) = served();
    let served = user.run("logs -m 8 --show").json();

    let user = User::new();
    user.write("log.tar.gz", archive(&FILES));
    user.run("logs log.tar.gz --dump-to trial").json();
    for line in ["logs --show log.tar.gz", "logs trial"] {
        let local = user.run(line).json();
        for key in ["members", "episodes", "causes", "log_warnings"] {
            assert_eq!(local[key], served[key], "{key} of `{line}`");
        }
        assert_eq!(local["log_entry"], Value::Null);
    }

    user.run("logs trial/miner.log")
        .fails("invalid_input", "not a gzipped tar");
    user.run("logs 63").fails("not_found", "--miner");
    user.run("logs trial log.tar.gz").fails("usage", "--grep");
}

#[test]
fn a_local_cycle_log_is_shown_as_text_under_its_errors() {
    let records = [
        ("WARNING", "slow"),
        ("ERROR", "a | b"),
        ("WARNING", "slow"),
        ("INFO", "ok"),
    ];
    let text = records
        .map(|(level, message)| format!("2026-09-21 12:00:00,118 | {level:8} | v | {message}\n"))
        .concat();
    let user = User::new();
    user.write("cycle.tar.gz", archive(&[("validator.log", &text)]));

    let shown = user.run("logs cycle.tar.gz").json();
    assert_eq!(shown["text"], text);
    assert_says(
        user.run("logs cycle.tar.gz --table").text(),
        &["ERROR at validator.log:2 a | b WARNING at validator.log:1, 2 times slow 2026"],
    );
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let user = User::new();
    user.write("trial/a.txt", "needle");
    std::os::unix::fs::symlink(user.path("trial"), user.path("trial/loop")).unwrap();
    assert_eq!(
        user.run("logs trial --grep needle").json()["match_count"],
        1
    );
}

#[test]
fn text_that_cannot_be_streamed_has_a_limit() {
    let user = User::new();
    user.write("log/wide.txt", "a".repeat((32 << 20) + 1));
    user.write("log/long.txt", "\n".repeat(1_000_001));

    for flags in ["wide.txt --jq .files", "long.txt --format csv"] {
        let refused = user.run(&format!("logs log --file {flags}"));
        assert_eq!(refused.code, Some(4));
        assert_says(&refused.stderr, &["32 MiB or 1,000,000 lines", "--dump-to"]);
    }
}
