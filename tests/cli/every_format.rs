//! Every command, in every format. A command that is added later fails the first test until it has
//! a line here or in the demo's reads.

use crate::support::miner::Miner;
use crate::support::*;
use crate::{bucket, chain_reads, demo, soma};

/// Those that the demo cannot stand in for, and that change nothing.
const READS: &[&str] = &[
    "config",
    "doctor",
    "schema",
    "pack check SKILL.md",
    "pack hash SKILL.md",
    "pack diff SKILL.md other.md",
    "skills search git",
    "history status",
    "history query 'select id, score from epochs'",
    "chain commitments",
    "chain metagraph",
    "chain changes --last 1h",
    "chain health",
    "chain weights",
];

/// Those that pay, send or write. Each can be run again and again.
const WRITES: &[&str] = &[
    "history sync",
    "pack build SKILL.md",
    "pack upload SKILL.md",
    "submit SKILL.md --web --yes",
    "skills add SKILL.md --name mine --target skills",
    "skills sync --target skills",
    "skills remove mine --target skills",
    "soma upload solution.py --yes",
    "soma key add --key-file key.txt",
    "soma key update --key-file key.txt",
    "soma key delete",
];

const SELF_FORMATTED: [&str; 2] = ["completions bash", "metrics"];

fn leaves(command: &clap::Command, path: &str) -> Vec<String> {
    let children = command.get_subcommands();
    let children = children.filter(|it| !it.is_hide_set() && it.get_name() != "help");
    let of_child = |child: &clap::Command| leaves(child, &format!("{path}{} ", child.get_name()));

    let found: Vec<_> = children.flat_map(of_child).collect();
    if found.is_empty() {
        vec![path.to_owned()]
    } else {
        found
    }
}

#[test]
fn no_command_is_left_out() {
    let mut root = trajrl::command();
    root.build();
    let lines = [demo::READS, READS, WRITES, &SELF_FORMATTED].concat();

    let mut left_out = leaves(&root, "");
    assert!(left_out.len() > 50);
    left_out.retain(|leaf| {
        let leaf = leaf.strip_prefix("subnet ").unwrap_or(leaf);
        !lines
            .iter()
            .any(|line| format!("{line} ").starts_with(leaf))
    });
    assert!(left_out.is_empty(), "add lines for {left_out:?}");
}

/// `run` takes the flags to add. Tables and JSON have snapshots of their own.
fn assert_renders(run: impl Fn(&str) -> Run) {
    let output = |format: &str| {
        let run = run(&format!("--format {format}"));
        assert!(
            matches!(run.code, Some(0 | 4)) && !run.stderr.contains("error:"),
            "{run:#?}"
        );
        run
    };

    let csv = output("csv");
    let mut reader = csv::Reader::from_reader(csv.stdout.as_bytes());
    assert!(!reader.headers().unwrap()[0].is_empty(), "{csv:#?}");
    assert!(reader.records().all(|record| record.is_ok()), "{csv:#?}");

    let markdown = output("markdown");
    let blocks = markdown.stdout.split("\n\n").count();
    assert!(
        markdown.stdout.starts_with("# ") && blocks > 2,
        "{markdown:#?}"
    );

    let html = output("html");
    let (before, main) = html.stdout.split_once("<main>").unwrap();
    assert!(before.starts_with("<!doctype html>") && main.ends_with("</html>\n"));
    assert!(
        ["<td", "<dd", "<p"].iter().any(|tag| main.contains(tag)),
        "{html:#?}"
    );
    for tag in ["div", "table", "tr", "section", "span", "svg", "dl"] {
        let [opened, closed] = ["<", "</"].map(|it| main.matches(&format!("{it}{tag}")).count());
        assert_eq!(opened, closed, "<{tag}> in `{}`", html.line);
    }
}

#[test]
fn the_demos_reads_render() {
    let (first, second) = demo::READS.split_at(demo::READS.len() / 2);
    std::thread::scope(|scope| {
        for lines in [first, second] {
            scope.spawn(move || {
                let user = User::new();
                for line in lines {
                    assert_renders(|flags| user.run(&format!("{line} --demo {flags}")));
                }
            });
        }
    });
}

/// Runs `line` as a user who has what it needs.
fn runner(line: &'static str) -> impl Fn(&str) -> Run {
    let mut miner = match line {
        _ if line.starts_with("chain") => chain_reads::on_chain(),
        _ if line.starts_with("pack upload") => bucket::with_bucket(true),
        _ => Miner::new(),
    };
    let (platform, entrant) = soma::entrant();
    if line.starts_with("soma") {
        miner.user = entrant;
    } else if line.starts_with("history") {
        miner.server = subnet::v6();
        miner.user = history::synced(&miner.server);
    } else if line == "doctor" {
        miner.server = subnet::v6();
        miner.user = User::of(&miner.server);
    }

    let skills = json!({"skills": [{"slug": "git", "version": "1"}]});
    miner.server.set("/api/skills", skills);
    miner.user.write("other.md", "# Another\n");
    miner.user.write("key.txt", "sk-or-made-up");

    move |flags| {
        // The servers last as long as this closure does.
        let (miner, _) = (&miner, &platform);
        if line.starts_with("skills") {
            miner
                .user
                .run("skills add SKILL.md --name mine --target skills");
        }
        miner.user.run(&format!("{line} {flags}"))
    }
}

#[test]
fn the_other_reads_render() {
    for line in READS {
        assert_renders(runner(line));
    }
}

#[test]
fn a_write_renders_and_no_mistaken_section_or_filter_hides_its_result() {
    for line in WRITES {
        let run = runner(line);
        assert_renders(&run);

        let sectioned = run("--format markdown --section nonsense");
        let expected = if line.starts_with("submit") { 2 } else { 0 };
        assert_eq!(sectioned.code, Some(expected), "{sectioned:#?}");
        assert!(expected == 2 || sectioned.stdout.starts_with("# "));
        assert_says(&sectioned.stderr, &["no section called `nonsense`"]);

        let filtered = run("--jq .nonsense[]");
        assert!(filtered.json().is_object());
        assert_says(&filtered.stderr, &["filter failed", "whole result"]);
    }
}

#[test]
fn a_command_with_a_format_of_its_own_refuses_others() {
    for line in SELF_FORMATTED {
        for flags in ["--format csv", "--jq .", "--table --section x"] {
            let run = User::new().run(&format!("{line} {flags}"));
            assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{run:#?}");
        }
    }
}
