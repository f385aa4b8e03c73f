//! `--format`, `--section` and `--jq`. The checks in `.ci` read the same output back with Python's
//! csv module, GitHub's Markdown parser and Chromium.

use crate::support::miner::Miner;
use crate::support::*;

fn demo(line: &str) -> Run {
    User::new().run(&format!("{line} --demo"))
}

#[track_caller]
fn assert_fails_quietly(run: &Run, code: i32, words: &str) {
    assert_eq!(
        (run.code, run.stdout.as_str()),
        (Some(code), ""),
        "{run:#?}"
    );
    assert_says(&run.stderr, &[words]);
}

#[test]
fn the_last_format_named_wins() {
    assert!(
        demo("queue --json --format csv")
            .text()
            .starts_with("submission_id,miner_hotkey,")
    );
    assert!(demo("queue --format html --json").json().is_object());
    assert!(
        demo("--format MD queue")
            .text()
            .starts_with("# trajrl queue")
    );
    assert_eq!(
        demo("queue --format table").text(),
        demo("queue --table").text()
    );
}

#[test]
fn csv_holds_the_main_table_whole() {
    let best = &demo("analyze").json()["leaderboard"][0];
    let run = demo("analyze --format csv");
    let rows: Vec<_> = run.text().lines().collect();

    let [hotkey, hash] = ["hotkey", "pack_hash"].map(|key| best[key].as_str().unwrap());
    assert!(rows[1].starts_with(&format!("1,{hotkey},131,{hash},{},", best["score"])));
    assert_eq!(rows.len(), 16, "a terminal shows fewer");
}

#[test]
fn a_result_with_no_table_is_one_row_of_its_json() {
    let run = demo("stats --format csv");
    let json = demo("stats --section values").json();
    let names: Vec<_> = json.as_object().unwrap().keys().cloned().collect();
    assert_eq!(run.text().lines().next().unwrap(), names.join(","));
    assert_eq!(run.text().lines().count(), 2);
}

#[test]
fn a_section_is_shown_alone_and_in_full() {
    let run = demo("analyze --table --section Leaderboard");
    let (_opening, section) = run.text().split_once("\n\n").unwrap();
    assert!(section.starts_with("Top packs\n"));
    assert_eq!(section.matches("…").count(), 15, "{section}");

    let run = demo("analyze --deep-n 2 --table --section deep");
    assert_eq!(run.text().matches("Verdict\n").count(), 2);

    let run = demo("analyze --format csv --section distribution");
    assert!(run.text().starts_with("from,to,count\n8.0,10.0,2\n"));

    let run = demo("analyze --format csv --section nonsense");
    assert_fails_quietly(&run, 2, "leaderboard, headlines");
}

#[test]
fn no_findings_are_an_empty_table() {
    let user = User::of(&healthy::server());
    for line in [
        "audit",
        "status --section findings",
        "analyze --section findings",
    ] {
        let run = user.run(&format!("{line} --format csv"));
        assert_eq!(run.text().lines().count(), 1, "{run:#?}");
        assert!(run.text().starts_with("kind,severity,"));
    }
}

#[test]
fn markdown_of_the_analysis() {
    insta::assert_snapshot!(demo("analyze --deep-n 1 --format markdown").text());
}

#[test]
fn jq_prints_as_gh_does() {
    let cases = [
        (".queue[0].miner_uid", "24\n"),
        (
            r#""a", null, true, {b: [1]}, 4 / 2, 1 / 4"#,
            "a\n\ntrue\n{\"b\":[1]}\n2\n0.25\n",
        ),
        (
            r#"[1, "a\"", null, "", true] | @csv"#,
            "1,\"a\"\"\",,\"\",true\n",
        ),
        (r#"[1, "a\tb\\", null] | @tsv"#, "1\ta\\tb\\\\\t\n"),
        (r#"["a", null, 1] | join("-")"#, "a--1\n"),
        ("[.queue[].miner_uid | select(IN(24, 35))] | length", "2\n"),
        (r#""\u001b[2J", ["\u009b"]"#, "\\x1b[2J\n[\"\\u009b\"]\n"),
        ("1, halt, 2", "1\n"),
        ("empty", ""),
    ];
    for (filter, printed) in cases {
        assert_eq!(
            demo(&format!("queue --jq '{filter}'")).text(),
            printed,
            "{filter}"
        );
    }

    assert_eq!(demo("queue -q .").json(), demo("queue").json());
    assert_eq!(demo("watch --once --jq .event").text(), "snapshot\n");
    assert_eq!(demo("audit --jq .epochs").code, Some(4));
    assert_fails_quietly(&demo("queue --jq .queue.x"), 1, "the --jq filter failed");
}

#[test]
fn a_mistake_in_these_flags_stops_a_command_before_it_asks_or_pays() {
    let miner = Miner::new();
    for (flags, words) in [
        ("--jq '.a |'", "at its end"),
        ("--jq 'lenght'", "no filter `lenght`"),
        ("--jq . --format csv", "--jq filters JSON"),
        ("--format csv --format xml", "markdown"),
    ] {
        let run = miner.upload(flags);
        assert_fails_quietly(&run, 2, words);
    }
    miner.upload("--section x").fails("usage", "it has: values");
    assert_fails_quietly(&miner.user.run("watch --format csv"), 2, "--once");

    assert_eq!(miner.server.requests("/").len(), 0);
    assert_eq!(miner.sent(), 0);
}

#[test]
fn a_document_carries_what_is_missing_or_doubted() {
    let server = subnet::v6();
    server.set("/api/stats", Answer::new(403, ""));
    let user = User::of(&server);
    let settings = user.place("config_file");
    user.write(settings, "colour = 1\n");

    for format in ["markdown", "html"] {
        let run = user.run(&format!("analyze --strict --format {format}"));
        assert_eq!(run.code, Some(3));
        assert_says(
            &run.stdout,
            &["1 part could not be loaded", "403", "no setting called"],
        );
    }

    let missing = user.run("analyze --format csv --section missing");
    assert!(
        missing
            .text()
            .starts_with("what,error\nthe network's totals,")
    );
    assert_says(&missing.stderr, &["warning: missing the network's totals"]);
    let warnings = user.run("analyze --format csv --section warnings");
    assert!(
        warnings
            .text()
            .starts_with("kind,message\nunknown_setting,")
    );
}

#[test]
fn a_failure_is_a_page_for_readers_and_no_data_for_scripts() {
    for format in ["markdown", "html"] {
        let run = User::new().run(&format!("queue --format {format}"));
        assert_eq!(run.code, Some(3));
        assert_says(&run.stdout, &["Error: could not", "Next: "]);
    }
    for flags in ["--format csv", "--jq .queue"] {
        assert_fails_quietly(
            &User::new().run(&format!("queue {flags}")),
            3,
            "error: could not",
        );
    }
}

#[test]
fn a_log_is_part_of_its_document() {
    let plain = demo("logs --type cycle --show --table");
    let last_line = plain.text().lines().rfind(|line| !line.is_empty()).unwrap();
    let markdown = demo("logs --type cycle --show --format markdown");
    assert!(markdown.text().contains(&format!("{last_line}\n```\n")));
}

#[test]
fn a_search_of_logs_is_a_table_in_a_document() {
    let search = "logs --miner 63 --grep missing --file ctrf.json --scenario heap";
    let matches = demo(search).json()["matches"].as_array().unwrap().len();
    let csv = demo(&format!("{search} --format csv"));
    assert!(
        csv.text()
            .starts_with("eval_id,validator,miner,pack_hash,epoch,path,file,line,text,")
    );
    assert!(matches > 0 && csv.text().lines().count() == matches + 1);
}

#[test]
fn jq_deletes_and_writes_numbers_as_jq_does() {
    for (filter, expected) in [
        ("[1,2,3] | del(.[0,1])", "[3]"),
        ("[1,2,3,4] | del(.[-1,-2], .[9])", "[1,2]"),
        ("[1,2,3,4] | del(.[1:3])", "[1,4]"),
        ("[1,2,3,4] | delpaths([[0],[2]])", "[2,4]"),
        (
            "[{a:1},{a:2}] | del(.[] | select(.a == 1), .b.c)",
            r#"[{"a":2}]"#,
        ),
        ("{a:1,b:2,c:3,d:4} | del(.b)", r#"{"a":1,"c":3,"d":4}"#),
        (r#"[{name:"a",value:1}] | from_entries"#, r#"{"a":1}"#),
        ("[9/3, 0.5] | @csv", "3,0.5"),
        (
            r#""n=\(7.5+0.5) \("\(1.0)", 2 | select(isstring))""#,
            "n=8 1",
        ),
    ] {
        let run = User::new().run(&format!("config --jq '{filter}'"));
        assert_eq!(run.text().trim_end(), expected, "{filter}");
    }
}

#[test]
fn a_table_with_no_rows_is_there_all_the_same() {
    let server = healthy::server();
    for (line, header) in [
        ("epochs --last 1m", "epoch,spec,"),
        ("epochs --last 1m --section epochs", "epoch,spec,"),
        ("analyze --section audit", "kind,severity,"),
        ("status --section finding-kinds", "kind,severity,"),
    ] {
        let run = User::of(&server).run(&format!("{line} --format csv"));
        assert!(
            run.text().starts_with(header) && run.text().lines().count() == 1,
            "{run:?}"
        );
    }
}

#[test]
fn a_statement_that_was_saved_is_shown_though_its_filter_fails() {
    let run = demo("statement --save s.json --jq .tempo.x");
    assert!(run.json()["tempo"].is_number());
    assert_says(&run.stderr, &["here is its whole result"]);
}

#[test]
fn an_epochs_exit_code_does_not_depend_on_its_format() {
    let server = healthy::server();
    server.set("/api/validators", Answer::new(403, ""));
    for format in ["json", "table", "csv"] {
        let run = User::of(&server).run(&format!("epoch 22 --strict --format {format}"));
        assert_eq!(run.code, Some(3), "{run:?}");
    }
}
