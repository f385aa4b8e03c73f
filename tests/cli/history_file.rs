//! The history is the user's data: whatever is wrong with the file, it is left as it is.

use std::fs;

use rusqlite::Connection;

use crate::support::history::{self, query, synced, user_of};
use crate::support::*;

const READERS: [&str; 4] = [
    "history sync",
    "history status",
    "history query 'SELECT 1'",
    "analyze --offline",
];

fn assert_refused_and_untouched(user: &User, words: &str) {
    let before = fs::read(history::file(user)).unwrap();
    for line in READERS {
        user.run(line).fails("invalid_input", words);
    }

    let online = user.run("analyze").json();
    assert_eq!(
        column(&online["warnings"], "kind"),
        json!(["unusable_history"])
    );
    assert_eq!(online["window"]["epochs"], 12);
    assert_eq!(fs::read(history::file(user)).unwrap(), before);
}

#[test]
fn a_later_version_is_never_rewritten() {
    let user = synced(&healthy::server());
    let file = Connection::open(history::file(&user)).unwrap();
    file.execute_batch("PRAGMA user_version = 99").unwrap();
    drop(file);

    assert_refused_and_untouched(&user, "format version 99");
}

#[test]
fn another_programs_database_is_left_alone() {
    let user = synced(&healthy::server());
    let path = history::file(&user);
    fs::remove_file(&path).unwrap();
    Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE notes (text)")
        .unwrap();

    assert_refused_and_untouched(&user, "not a trajrl history");
}

#[test]
fn a_damaged_file_is_named_and_kept() {
    let user = synced(&healthy::server());
    let path = history::file(&user);
    let whole = fs::read(&path).unwrap();

    for damaged in [
        b"not a database, but long enough to be looked at".repeat(9),
        whole[..whole.len() / 2].to_vec(),
    ] {
        fs::write(&path, damaged).unwrap();
        assert_refused_and_untouched(&user, "is damaged");
    }

    let mut torn = whole.clone();
    let last_page = torn.len() - 4096;
    torn[last_page..].fill(0xff);
    fs::write(&path, &torn).unwrap();
    for line in ["history status", "history sync"] {
        user.run(line).fails("invalid_input", "is damaged");
    }
    assert_eq!(fs::read(&path).unwrap(), torn);
}

/// A limit on the size of files stands in for the disk.
#[cfg(unix)]
#[test]
fn a_sync_that_runs_out_of_room_says_so_and_keeps_what_it_had() {
    let server = long::server();
    let user = user_of(&server);
    let sync = user.command("history sync");
    let mut limited = std::process::Command::new("/bin/sh");
    limited
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 1600; exec \"$0\" history sync",
        ])
        .arg(sync.get_program())
        .env_clear()
        .envs(
            sync.get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );

    Run::of("sync", limited.output().unwrap()).fails("io", "what was stored is safe");

    let status = user.run("history status").json();
    assert!(
        (1..600).contains(&status["epochs"].as_u64().unwrap()),
        "{status:#}"
    );
    assert_eq!(status["reaches_start"], false);
    assert_eq!(user.run("history sync").json()["epochs"], 600);
}

#[test]
fn each_api_has_its_own_file_with_no_password_in_it() {
    let server = healthy::server();
    let user = synced(&server);
    let other = subnet::v6().url.replace("//", "//me:hunter2@");

    user.run(&format!("history status --base-url {other}"))
        .fails("not_found", "history sync");
    let run = user.run(&format!("history sync --base-url {other}"));

    let report = run.json();
    assert_eq!(
        [
            &report["epochs"],
            &user.run("history status").json()["epochs"]
        ],
        [5, 12]
    );
    let bytes = fs::read(report["path"].as_str().unwrap()).unwrap();
    assert!(!(run.stdout + &String::from_utf8_lossy(&bytes)).contains("hunter2"));
}

#[test]
fn a_reader_that_holds_the_file_open_does_not_stop_a_sync() {
    let user = synced(&healthy::server());
    let reader = Connection::open(history::file(&user)).unwrap();
    reader
        .execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT * FROM epochs")
        .unwrap();

    assert_eq!(user.run("history sync").json()["added"]["heartbeats"], 5);
}

/// The file is a dump of what the first release with a history stored.
#[test]
fn version_1_opens_whole() {
    let server = healthy::server();
    let user = synced(&server);
    let path = history::file(&user);
    fs::remove_file(&path).unwrap();
    let dump = include_str!("../data/history-v1.sql");
    Connection::open(&path)
        .unwrap()
        .execute_batch(dump)
        .unwrap();

    let report = user.run("analyze --offline --epochs 3").json();
    assert_eq!(report["summary"]["evaluated"], 7);
    assert_eq!(report["leaderboard"][0]["uid"], 7);
    assert_eq!(
        column(
            &user.run("trend --offline --by spec").json()["periods"],
            "epochs"
        ),
        json!([2, 3])
    );

    user.run("history sync").document(3);
    assert_eq!(query(&user, "SELECT count(*) FROM epochs"), json!([[17]]));
}

#[test]
fn a_damaged_row_is_found_and_fetched_again() {
    let server = healthy::server();
    let user = synced(&server);
    let file = Connection::open(history::file(&user)).unwrap();
    let spoil = "UPDATE epoch_replies SET reply = substr(reply, 1, 99) WHERE epoch = 22";
    file.execute_batch(spoil).unwrap();
    drop(file);

    user.run("history status")
        .fails("invalid_input", "epoch 22 is damaged");
    assert_eq!(user.run("history sync").json()["warnings"], json!([]));
    assert_eq!(user.run("history status").json()["epochs"], 12);
}

#[cfg(unix)]
#[test]
fn a_history_of_either_version_is_read_in_a_home_that_cannot_be_written() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    for is_version_1 in [false, true] {
        let user = synced(&healthy::server());
        let path = history::file(&user);
        if is_version_1 {
            fs::remove_file(&path).unwrap();
            let file = Connection::open(&path).unwrap();
            file.execute_batch(include_str!("../data/history-v1.sql"))
                .unwrap();
            file.execute_batch("PRAGMA journal_mode = WAL").unwrap();
        }
        let chmod = |mode: &str| {
            let mut chmod = std::process::Command::new("chmod");
            assert!(
                chmod
                    .args(["-R", mode])
                    .arg(user.path(""))
                    .status()
                    .unwrap()
                    .success()
            );
        };
        // Another user may not be able to reach the build's folder.
        fs::copy(env!("CARGO_BIN_EXE_trajrl"), user.path("trajrl")).unwrap();
        chmod("a+rX,a-w");

        for line in [
            "history query 'SELECT count(*) FROM tempos, epochs'",
            "history status",
            "status --offline",
        ] {
            let usual = user.command(line);
            let mut command = std::process::Command::new(user.path("trajrl"));
            command.args(usual.get_args()).env_clear();
            command.envs(
                usual
                    .get_envs()
                    .filter_map(|(name, value)| Some((name, value?))),
            );
            if path.metadata().unwrap().uid() == 0 {
                command.uid(65534);
            }
            Run::of(line, command.output().unwrap()).json();
        }
        chmod("u+w");
    }
}
