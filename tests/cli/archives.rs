use tar::EntryType;

use crate::support::subnet::{self, archive, gzip, member, set_logs};
use crate::support::*;

fn serving(bytes: Vec<u8>, miner: Option<u8>) -> (Server, User) {
    let server = subnet::v6();
    set_logs(&server, vec![subnet::log(&server, 12, 0, miner)]);
    server.set(
        if miner.is_some() {
            "/storage/12-0-miner"
        } else {
            "/storage/12-0-cycle"
        },
        Answer::new(200, bytes),
    );
    let user = User::of(&server);
    (server, user)
}

#[test]
fn listing_pages_past_the_servers_limit() {
    let server = subnet::v6();
    set_logs(
        &server,
        (0..450)
            .map(|epoch| subnet::log(&server, epoch, 0, None))
            .collect(),
    );
    let user = User::of(&server);
    for (limit, count) in [(50, 50), (200, 200), (401, 401), (9999, 450)] {
        let logs = &user.run(&format!("logs -V 0 --limit {limit}")).json()["logs"];
        assert_eq!(
            column(logs, "id"),
            (0..count)
                .map(|epoch| format!("{epoch}-0-cycle"))
                .collect::<Value>()
        );
    }
    user.run("logs -v 5 --show")
        .fails("not_found", "no log matches");
}

#[test]
fn season_one_shows_criteria_over_episodes() {
    let (server, user) = serving(
        archive(&[
            (
                "./run/metadata.json",
                r#"{"scenario": "brief", "final_score": 0.69, "delta": NaN}"#,
            ),
            (
                "./run/episodes/episode_10/evaluation.json",
                r#"{"quality": "0.8", "criteria": {"safety": 1, "gain": {"score": 0.5}}}"#,
            ),
            (
                "./run/episodes/episode_2/evaluation.json",
                r#"{"quality": 0.4, "criteria": {"safety": 0.25}}"#,
            ),
            ("./run/episodes/episode_3/evaluation.json", "Sure! Here is"),
        ]),
        Some(7),
    );
    let shown = user.run("logs --show").json();
    assert_eq!(
        column(&shown["episodes"], "quality"),
        json!([0.4, null, 0.8])
    );
    assert_eq!(
        shown["episodes"][2]["criteria"],
        json!({"safety": 1.0, "gain": 0.5})
    );
    assert_eq!(shown["metadata"]["final_score"], 0.69);
    let page = user.run("logs --show --table");
    assert_says(
        page.text(),
        &[
            "Final score 0.690",
            "safety 0.25 - 1.00 0.62",
            "gain - - 0.50 0.50",
            "Not read:",
        ],
    );
    assert!(
        server.requests("/storage")[0]
            .target
            .ends_with("?Signature=se%2Fcret")
    );
}

#[test]
fn terminal_bench_shows_failed_tests_with_their_assertions() {
    let tests = json!({"results": {"tests": [
        {"name": "t.py::test_a", "status": "passed"},
        {"name": "t.py::test_b", "status": "failed", "message": "failed", "trace": "> assert x\nE   [/app/out] is missing\nE   more"},
    ]}});
    let (_, user) = serving(
        archive(&[
            (
                "episodes/scenario_git/evaluation.json",
                r#"{"reward": 0, "passed": 1, "total": 2, "correctness": 0.5}"#,
            ),
            ("episodes/scenario_git/ctrf.json", &tests.to_string()),
            ("episodes/scenario_wal/evaluation.json", "{}"),
            ("episodes/scenario_wal/error.txt", "sandbox died\n"),
        ]),
        Some(7),
    );
    let shown = user.run("logs -s").json();
    assert_eq!(
        shown["episodes"][0]["failed_tests"],
        json!([{"name": "t.py::test_b", "message": "[/app/out] is missing"}])
    );
    assert_eq!(
        (column(&shown["episodes"], "quality"), &shown["metadata"]),
        (json!([0.5, null]), &Value::Null)
    );
    assert_says(
        user.run("logs -s --table").text(),
        &[
            "git 0.50 1/2",
            "test_b [/app/out] is missing",
            "Crash in 1 scenario wal sandbox died",
        ],
    );
}

#[test]
fn clawbench_and_failed_evaluations_are_shown_for_what_they_are() {
    let (_, user) = serving(
        archive(&[
            ("inbox_calls.jsonl", "{}\n{}\n"),
            ("inbox_all_requests.jsonl", "{}\n"),
        ]),
        Some(7),
    );
    assert_eq!(
        column(&user.run("logs -s").json()["episodes"], "tool_calls"),
        json!([2])
    );
    let (_, user) = serving(archive(&[("miner.log", "x")]), Some(7));
    assert_says(
        user.run("logs -s --table").text(),
        &["miner.log (1 B)", "It holds no results"],
    );
}

#[test]
fn a_cycle_log_is_shown_as_harmless_text() {
    let text = format!("one\r\n\x1b[2Jtwo\n{}", "€".repeat(400_000));
    let (_, user) = serving(archive(&[("validator.log", &text)]), None);
    assert!(user.run("logs -s").json()["text"] == text);
    assert!(
        user.run("logs -s --table")
            .text()
            .contains("one\n\\x1b[2Jtwo\n€€")
    );
}

#[test]
fn dumping_replaces_nothing_unasked() {
    let (_, user) = serving(
        archive(&[("a/new.txt", "new"), ("SKILL.md", "theirs")]),
        Some(7),
    );
    user.write("out/SKILL.md", "mine");
    user.run("logs --dump-to out")
        .fails("invalid_input", "--force");
    assert_eq!(
        (user.list("out"), user.read("out/SKILL.md")),
        (vec!["SKILL.md".to_owned()], "mine".to_owned())
    );
    assert_eq!(
        user.run("logs --dump-to out --force").json()["extracted_to"],
        "out"
    );
    assert_eq!(
        [user.read("out/SKILL.md"), user.read("out/a/new.txt")],
        ["theirs", "new"]
    );
    assert_eq!(user.list("out"), ["SKILL.md", "a"]);
}

#[cfg(unix)]
#[test]
fn dumping_follows_no_link_out_of_the_target() {
    let (_, user) = serving(archive(&[("a/new.txt", "new")]), Some(7));
    user.write("elsewhere/keep", "");
    user.write("out/keep", "");
    std::os::unix::fs::symlink(user.path("elsewhere"), user.path("out/a")).unwrap();
    user.run("logs --dump-to out --force")
        .fails("invalid_input", "not a folder");
    assert_eq!(user.list("elsewhere"), ["keep"]);
}

#[test]
fn a_bad_archive_is_refused_and_leaves_nothing() {
    let good = member("good.txt", EntryType::Regular, 2, b"ok");
    let after_good = |bad: Vec<u8>| gzip(&[&good[..], &bad, &[0; 1024]].concat());
    let whole = archive(&[("good.txt", "ok")]);
    for (bytes, kind, words) in [
        (
            after_good(member("../escape", EntryType::Regular, 0, b"")),
            "refused",
            "unsafe path",
        ),
        (
            after_good(member("/tmp/escape", EntryType::Regular, 0, b"")),
            "refused",
            "unsafe path",
        ),
        (
            after_good(member("link", EntryType::Symlink, 0, b"")),
            "refused",
            "a link",
        ),
        (
            after_good(member("link", EntryType::Link, 0, b"")),
            "refused",
            "a link",
        ),
        (
            after_good(member("pipe", EntryType::Fifo, 0, b"")),
            "refused",
            "neither file nor folder",
        ),
        (
            after_good(member("bomb", EntryType::Regular, 513 << 20, b"")),
            "refused",
            "512 MiB",
        ),
        (
            after_good(member("d", EntryType::Directory, 0, b"").repeat(20_000)),
            "refused",
            "20000 members",
        ),
        (
            after_good(member(
                "x",
                EntryType::GNULongName,
                1 << 20,
                &[b'a'; 1 << 20],
            )),
            "unavailable",
            "more headers",
        ),
        (
            gzip(&[&good[..], &member("short", EntryType::Regular, 9000, b"x")].concat()),
            "unavailable",
            "cut short",
        ),
        (
            whole[..whole.len() - 4].to_vec(),
            "unavailable",
            "cut short",
        ),
        (b"<html>".to_vec(), "unavailable", "not a gzipped tar"),
        (Vec::new(), "unavailable", "not a gzipped tar"),
    ] {
        let (_, user) = serving(bytes, Some(7));
        user.run("logs --show").fails(kind, words);
        user.run("logs --dump-to new/out").fails(kind, words);
        assert!(user.list("").iter().all(|name| name == ".cache"));
        assert!(!user.place("cache_folder").join("archives-v1").exists());
    }
}

#[test]
fn storage_failures_never_show_the_signed_address() {
    let (server, user) = serving(Vec::new(), Some(7));
    for (answer, kind, words) in [
        (Answer::new(403, ""), "not_found", "no longer served"),
        (
            Answer::new(200, "").header("Content-Length", 65 << 20),
            "refused",
            "64 MiB",
        ),
        (Answer::dropped(), "unavailable", "3 tries"),
    ] {
        server.set("/storage/12-0-miner", answer);
        let run = user.run("logs --show");
        run.fails(kind, words);
        assert!(!format!("{run:?}").contains("Signature"));
    }
}
