//! The demo's clock is fixed, so its pages and documents are the snapshots of each command.

use crate::support::*;

pub const READS: &[&str] = &[
    "skills list",
    "skills show careful-git",
    "soma rounds",
    "soma leaderboard",
    "pack show 63",
    "challenge",
    "winner",
    "winners",
    "queue",
    "epoch 1067",
    "leaderboard",
    "activity 250",
    "events --limit 20",
    "progress",
    "nodes",
    "prices",
    "stats",
    "bench",
    "bench-miner 63",
    "target",
    "explain 63",
    "compare 63",
    "audit",
    "validator Dune",
    "backing",
    "matrix --top 10",
    "epochs",
    "epochs --mine",
    "trend",
    "watch --once",
    "statement --master-hotkey 5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY",
    "statements --master-hotkey 5GrwvaEF5zXb26Fz9rcQpDWS57CtERHpNehXCPcNoHGKutQY",
    "status",
    "me",
    "chain settings",
    "position",
    "validators",
    "validators --detail",
    "scores --epochs 5",
    "submissions --failed",
    "miner 63",
    "download 63 --no-save",
    "logs --miner 63",
    "logs --miner 63 --show",
    "logs --type cycle --show",
    "logs --miner 63 --grep missing --file ctrf.json --scenario heap",
    "logs --epoch 1067 -v 0 --scenario heap",
    "analyze --deep-n 1",
    "analyze --uid 0 --deep --logs",
];

fn exit_code(line: &str) -> i32 {
    let has_findings =
        ["audit", "validator Dune"].contains(&line) || line.starts_with("statements");
    if has_findings { 4 } else { 0 }
}

fn snapshot_name(line: &str) -> String {
    let (line, _) = line.split_once(" --master-hotkey").unwrap_or((line, ""));
    let words: Vec<_> = line
        .split([' ', '-'])
        .filter(|word| !word.is_empty())
        .collect();
    words.join("_")
}

#[test]
fn every_read_keeps_its_json_and_says_that_it_is_made_up() {
    for line in READS {
        let run = User::new().run(&format!("{line} --demo"));
        assert_contract(&snapshot_name(line), &run.document(exit_code(line)));
        assert_says(&run.stderr, &["made up"]);
        assert!(!run.stderr.contains("warning"), "{run:?}");
    }
    assert!(include_bytes!("../../src/http/demo.json.gz").len() < 1_000_000);
}

#[test]
fn every_page_fits_its_width() {
    for (line, width) in READS
        .iter()
        // A log's own lines are not wrapped.
        .filter(|line| !line.contains("cycle") && !line.contains("--scenario"))
        .flat_map(|line| [(line, 40), (line, 160)])
    {
        let run = User::new()
            .with("COLUMNS", width)
            .run(&format!("{line} --demo --table"));
        for row in run.stdout.lines() {
            assert!(
                console::measure_text_width(row) <= width,
                "`{line}` at {width}: {row}"
            );
        }
    }
}

#[test]
fn pages_at_80_columns() {
    for line in READS
        .iter()
        .filter(|line| !line.contains("--uid 0") && !line.contains("--detail"))
    {
        insta::assert_snapshot!(
            snapshot_name(line),
            User::new().run(&format!("{line} --demo --table")).stdout,
            line
        );
    }
}

#[test]
fn a_plain_locale_gets_no_drawing_characters() {
    let run = User::new()
        .with("LANG", "C")
        .run("miner 104 --demo --table");
    assert!(run.text().contains("-----") && !run.text().contains(['─', '█', '…']));
}
