//! `logs --grep`.

use std::time::Duration;

use crate::support::subnet::{self, archive, hotkey, set_logs};
use crate::support::*;

const TRANSCRIPT: &str = "episodes/scenario_fix-git/testee_transcript.txt";

/// Aster's and Birch's logs of epoch 13, and Aster's cycle log of epoch 12.
fn three_logs() -> (Server, User) {
    let server = subnet::v6();
    let logs = [(13, 0, Some(8)), (13, 5, Some(8)), (12, 0, None)];
    let mut rows = logs.map(|(epoch, by, miner)| subnet::log(&server, epoch, by, miner));
    for (age, row) in rows.iter_mut().enumerate() {
        row["createdAt"] = json!(subnet::hours_ago(3.0 + age as f64 / 2.0));
    }
    set_logs(&server, rows.into());

    let asters = archive(&[
        ("./validator.log", "start\r\nHTTP 402 (credit)\r\nend"),
        (TRANSCRIPT, "one\ntwo\nthree: http 4020\nfour\nfive\nsix\n"),
        ("episodes/scenario_wal/error.txt", "\0 HTTP 402\n"),
    ]);
    // The newest is the slowest, and must still come first.
    let slowly = Answer::new(200, asters).after(Duration::from_millis(100));
    server.set("/storage/13-0-miner", slowly);
    let birchs = archive(&[("miner.log", "all is well\n")]);
    server.set("/storage/13-5-miner", Answer::new(200, birchs));
    let cycle = archive(&[("validator.log", "\x1b[2J\tHTTP 402\n")]);
    server.set("/storage/12-0-cycle", Answer::new(200, cycle));

    let user = User::of(&server);
    (server, user)
}

/// Each match as `NAME:LINE`, with the file's name alone.
fn places(user: &User, flags: &str) -> Vec<String> {
    let found = user.run(&format!("logs {flags}")).json();
    let place = |row: &Value| {
        let name = row["file"].as_str().unwrap().rsplit('/').next().unwrap();
        format!("{name}:{}", row["line"])
    };
    found["matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(place)
        .collect()
}

#[test]
fn every_text_file_of_every_log_is_searched_newest_first() {
    let (_, user) = three_logs();
    let found = user.run("logs --grep 'HTTP 402'").json();

    let first = &found["matches"][0];
    assert_eq!(
        ["eval_id", "validator", "miner", "file", "line", "text"].map(|key| first[key].clone()),
        [
            json!("20260921_120000_e13"),
            json!(hotkey(0)),
            json!(hotkey(8)),
            json!("validator.log"),
            json!(2),
            json!("HTTP 402 (credit)")
        ]
    );
    assert_eq!(column(&found["matches"], "epoch"), json!([13, 13, 12]));
    assert_eq!([&found["searched"], &found["files_searched"]], [3, 5]);
    assert_eq!([&found["missing"], &found["warnings"]], [&json!([]); 2]);
}

#[test]
fn patterns_take_ripgreps_flags() {
    let (_, user) = three_logs();
    let in_asters = |flags: &str| places(&user, &format!("-v 0 -t miner {flags}"));

    assert_eq!(in_asters("--grep 'http 402'"), ["testee_transcript.txt:3"]);
    assert_eq!(in_asters("--grep 'http 402' -i").len(), 3);
    assert_eq!(
        in_asters("--grep 402 -w"),
        ["validator.log:2", "error.txt:1"]
    );
    assert_eq!(in_asters("--grep '(credit' -F"), ["validator.log:2"]);
    assert_eq!(
        in_asters("--grep '^start$' --grep ^end$"),
        ["validator.log:1", "validator.log:3"]
    );
    assert_eq!(in_asters(r"--grep 'one\s+two'").len(), 0);
}

#[test]
fn a_bad_pattern_or_glob_is_refused_before_any_request() {
    let (server, user) = three_logs();
    for (flags, words) in [
        ("--grep '(credit'", "add -F"),
        ("--grep 'a)(b'", "unopened group"),
        ("--grep 'a\nb'", "line break"),
        (r"--grep '(\w{999}){999}'", "size limit"),
        ("--grep a --file '[x'", "not a valid glob"),
        ("-i", "--grep"),
        ("--grep a --show", "cannot be used with"),
    ] {
        user.run(&format!("logs {flags}")).fails("usage", words);
    }
    assert_eq!(server.requests("/").len(), 0);
}

#[test]
fn a_search_is_narrowed_by_epoch_glob_and_scenario() {
    let (server, user) = three_logs();
    let narrowed = |flags: &str| places(&user, &format!("--grep 402 {flags}"));

    assert_eq!(narrowed("--epoch 12"), ["validator.log:1"]);
    let asked = server.requests("/api/eval-logs");
    assert!(asked[0].query("from").is_some() && asked[0].query("to").is_some());

    assert_eq!(
        narrowed("--file '*.log'"),
        ["validator.log:2", "validator.log:1"]
    );
    assert_eq!(
        narrowed("--file '*.txt' --file '!error.*'"),
        ["testee_transcript.txt:3"]
    );
    assert_eq!(narrowed("--file 'episodes/*_wal'"), ["error.txt:1"]);
    assert_eq!(narrowed("--scenario GIT"), ["testee_transcript.txt:3"]);
}

#[test]
fn the_logs_of_an_epoch_are_listed_even_once_it_is_forgotten() {
    let (server, user) = three_logs();
    server.set(
        "/api/epoch/13",
        Answer::json(404, json!({"error": "not found"})),
    );

    let listed = user.run("logs --epoch 13 --limit 1").json();
    assert_eq!(column(&listed["logs"], "id"), json!(["13-0-miner"]));
    assert_eq!(user.run("logs --epoch 11").json()["logs"], json!([]));
    user.run("logs --epoch 99")
        .fails("not_found", "no epoch 99");
}

#[test]
fn a_terminal_gets_coloured_and_harmless_lines_with_their_context() {
    let (_, user) = three_logs();
    let page = user.run("logs --grep 'one|six' -C1 --table");
    let lines: Vec<_> = page.text().lines().collect();
    assert!(lines[0].starts_with("20260921_120000_e13  Aster  pack "));
    assert!(lines[0].ends_with(TRANSCRIPT));
    assert_eq!(lines[1..7], ["1:one", "2-two", "--", "5-five", "6:six", ""]);
    assert_says(lines[7], &["2 matching lines in 1 log. Searched 3 logs"]);

    let found = user.run("logs --grep 'two|three' -C1").json();
    assert_eq!(
        column(&found["matches"], "before"),
        json!([["one"], ["two"]])
    );
    assert_eq!(found["matches"][1]["after"], json!(["four"]));

    let coloured = user.run("logs -t cycle --grep 402 --table --color always");
    assert!(
        coloured
            .text()
            .contains("\\x1b[2J\tHTTP \x1b[31m402\x1b[0m")
    );
}

#[test]
fn what_could_not_be_searched_is_never_taken_for_no_match() {
    let (server, user) = three_logs();
    server.set("/storage/13-5-miner", Answer::new(403, ""));

    let found = user.run("logs --grep 402").json();
    assert_eq!([&found["searched"], &found["not_searched"]], [2, 1]);
    let gone = format!("miner log 20260921_120000_e13 of {}", hotkey(5));
    assert_eq!(column(&found["missing"], "what"), json!([gone]));
    user.run("logs --grep 402 --strict").document(3);

    let run = user.run("logs --grep well --table");
    assert_eq!(run.code, Some(3));
    assert_says(&run.stdout, &["The search is incomplete: 1 more log"]);
    assert!(!run.stdout.contains("No matches"));
    assert_says(&run.stderr, &["no longer served"]);

    for (flags, words) in [
        ("-v 5", "1 log could not be read"),
        ("-v 6", "no log matches"),
        ("-v 0 --scenario nope", "--scenario can name fix-git, wal"),
        ("-v 0 --file nope", "--file can name error.txt"),
    ] {
        let run = user.run(&format!("logs --grep a {flags}"));
        run.fails("not_found", words);
    }
    assert_says(
        user.run("logs -v 0 --grep well --table").text(),
        &["No matches."],
    );
}

#[test]
fn each_limit_that_a_search_meets_is_named() {
    let (_, user) = three_logs();
    let run = user.run("logs --grep well --limit 1 --table");
    assert_says(run.text(), &["Nothing found in the newest logs"]);
    assert_says(&run.stderr, &["stopped at the newest 1 log; raise --limit"]);

    let found = user.run("logs --grep 402 --max-matches 2").json();
    assert_eq!(column(&found["matches"], "line"), json!([2, 3]));
    assert_eq!(found["match_count"], 4);
    assert_says(&found["warnings"].to_string(), &["first 2 of 4"]);

    let long_line = format!("{}needle{}\n", "a".repeat(9000), "b".repeat(9000));
    let files = [("core", "\0needle"), ("turns.jsonl", &long_line)];
    user.write("log.tar.gz", archive(&files));
    let found = user.run("logs log.tar.gz --grep '(a+)+n'").json();
    assert_eq!(column(&found["matches"], "is_cut"), json!([true]));
    assert!(found["matches"][0]["text"].as_str().unwrap().len() < 510);
    assert_says(
        &found["warnings"].to_string(),
        &["1 binary file, such as core"],
    );
}

#[test]
fn local_archives_and_folders_are_searched_with_no_server() {
    let user = User::new();
    let whole = archive(&[("miner.log", "a needle\n")]);
    user.write("whole.tar.gz", &whole);
    user.write("cut.tar.gz", &whole[..whole.len() - 4]);
    user.write("trial/b/two.txt", "x\nneedle\n");
    user.write("trial/a.txt", "needle\n");

    let found = user
        .run("logs whole.tar.gz trial cut.tar.gz --grep needle")
        .json();
    assert_eq!(
        column(&found["matches"], "file"),
        json!(["miner.log", "a.txt", "b/two.txt", "miner.log"])
    );
    assert_eq!(found["matches"][1]["path"], "trial");
    assert_eq!(column(&found["missing"], "what"), json!(["cut.tar.gz"]));
    assert_says(
        user.run("logs trial --grep needle --table").text(),
        &["trial/b/two.txt 2:needle"],
    );

    user.run("logs trial absent --grep a")
        .fails("not_found", "absent does not exist");
    user.run("logs trial --grep a -m 8")
        .fails("usage", "cannot be used with");
}
