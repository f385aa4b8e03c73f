use crate::support::subnet::{self, archive, gzip, set_logs};
use crate::support::*;

#[test]
fn a_replay_repeats_the_run_offline_cached_epochs_and_archives_too() {
    let server = subnet::v6();
    set_logs(&server, vec![subnet::log(&server, 12, 0, Some(7))]);
    server.set(
        "/storage/12-0-miner",
        Answer::new(200, archive(&[("miner.log", "x")])),
    );
    let (user, reader) = (User::of(&server), User::new());
    user.run("analyze").json();
    for (file, line) in [
        ("a.json", "analyze --deep --table"),
        ("b.json", "logs --show"),
    ] {
        let live = user.run(&format!("{line} --record {file}"));
        for bytes in as_saved(&user.read(file))
            .into_iter()
            .chain([gzip(user.read(file).as_bytes())])
        {
            reader.write(file, bytes);
            assert_eq!(
                reader.run(&format!("{line} --replay {file}")).text(),
                live.text()
            );
        }
    }
    reader
        .run("status --replay b.json")
        .fails("unavailable", "holds no reply");
}

#[test]
fn a_failure_is_recorded_without_the_servers_password() {
    let server = Server::new();
    server.set("/api/validators", Answer::new(503, ""));
    let user = User::new().with("TRAJRL_BASE_URL", server.url.replace("//", "//me:hunter2@"));
    let live = user.run("validators --record run.json");
    live.fails("unavailable", "503");
    assert_eq!(user.run("validators --replay run.json").stdout, live.stdout);
    assert!(
        !format!(
            "{live:?}{}{}",
            user.read("run.json"),
            user.run("config").stdout
        )
        .contains("hunter2")
    );
}

#[test]
fn a_recording_of_version_1_opens() {
    let user = User::new();
    user.write("v1.json", include_str!("../data/recording-v1.json"));
    assert_says(
        user.run("validators --replay v1.json --table").text(),
        &["Aster alive - 5m ago"],
    );
}

#[test]
fn bad_files_are_refused_and_kept() {
    let user = User::new();
    user.write("mine.json", "{}");
    user.write(
        "newer.json",
        r#"{"format": "trajrl-recording", "version": 2}"#,
    );
    user.run("status --record mine.json")
        .fails("invalid_input", "already exists");
    user.run("status --record no/such/folder.json")
        .fails("io", "could not write");
    user.run("status --replay mine.json")
        .fails("invalid_input", "mine.json is damaged");
    user.run("status --replay newer.json")
        .fails("invalid_input", "upgrade");
    user.run("status --replay absent.json")
        .fails("not_found", "does not exist");
    user.run("--demo status --replay mine.json")
        .fails("usage", "cannot be combined");
    assert_eq!(user.read("mine.json"), "{}");
}
