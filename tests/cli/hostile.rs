//! Conditions that a program meets sooner or later: odd replies, no home, a full disk, Ctrl-C.

use std::process::Stdio;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::subnet::{self, gzip, member, set_logs};
use crate::support::*;

const REPORTS: [&str; 9] = [
    "analyze --deep",
    "audit",
    "target 8",
    "explain 8",
    "epochs",
    "matrix",
    "position 8",
    "watch --once",
    "winner",
];

#[test]
fn no_figure_however_wild_causes_a_panic() {
    fn replace(value: &mut Value, wild: &Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| replace(item, wild)),
            Value::Object(members) => members
                .iter_mut()
                .filter(|(key, _)| !key.ends_with("id"))
                .for_each(|(_, item)| replace(item, wild)),
            Value::Number(_) => *value = wild.clone(),
            Value::String(text) if text.parse::<f64>().is_ok() => *value = wild.clone(),
            Value::String(text) if text.ends_with('Z') && wild == 0 => {
                *value = json!("9999-12-30T00:00:00Z")
            }
            _ => {}
        }
    }
    for wild in [
        json!(0),
        json!(-1),
        json!(8_999_999_999_999_999_u64),
        json!(9e29),
        json!(1e-300),
        json!("NaN"),
        Value::Null,
    ] {
        let server = subnet::v6();
        let paths = [
            "validators",
            "winner/history",
            "winners",
            "challenge/state",
            "v2/winner/current",
            "v2/leaderboard",
            "epoch/12",
            "epoch/13",
        ];
        for path in paths {
            let wild = wild.clone();
            server.edit(&format!("/api/{path}"), move |reply| replace(reply, &wild));
        }
        let user = User::of(&server).with("COLUMNS", 40);
        for run in REPORTS.map(|line| user.run(&format!("{line} --table"))) {
            assert!(matches!(run.code, Some(0 | 4)), "{wild}: {run:#?}");
        }

        // With no score that can be read, there is nothing to compare.
        let run = user.run("compare 8 --table");
        assert!(matches!(run.code, Some(0 | 1)), "{wild}: {run:#?}");
    }
}

#[test]
fn reading_needs_no_home() {
    let user = User::of(&subnet::v6()).with("HOME", "/dev/null/absent");
    for line in REPORTS {
        let run = user.run(line);
        assert!(
            matches!(run.code, Some(0 | 4)) && !run.stderr.contains("warning"),
            "{run:#?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn findings_do_not_hide_that_they_could_not_be_written() {
    let user = User::new();
    user.write("blank.md", " ");
    user.write("SKILL.md", "# New\n");
    user.write("skills/mine/SKILL.md", "# The user's own\n");

    for line in [
        "pack check blank.md",
        "skills add SKILL.md --name mine --target skills",
        "skills remove mine --target skills",
    ] {
        user.run(line).document(4);

        for format in ["--json", "--table"] {
            let full = std::fs::File::create("/dev/full").unwrap();
            let mut command = user.command(&format!("{line} {format}"));
            let run = Run::of(line, command.stdout(full).output().unwrap());
            assert_eq!(run.code, Some(1), "{run:#?}");
            assert_says(&run.stderr, &["could not write the output"]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_stdout_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let run = Run::of(
        "",
        User::new()
            .command("status --demo")
            .stdout(full)
            .output()
            .unwrap(),
    );
    assert_eq!(run.code, Some(1));
    assert_says(
        &run.stderr,
        &["could not write the output", "No space left"],
    );
}

#[test]
fn ctrl_c_during_unpacking_leaves_nothing() {
    let server = subnet::v6();
    set_logs(&server, vec![subnet::log(&server, 12, 0, Some(7))]);
    let members: Vec<_> = (0..19_000)
        .map(|n| member(&format!("{n}/file"), tar::EntryType::Regular, 1, b"x"))
        .collect();
    server.set(
        "/storage/12-0-miner",
        Answer::new(200, gzip(&members.concat())),
    );
    let user = User::of(&server);
    let mut child = user
        .command("logs --dump-to out")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while user.list("out").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(
        (child.wait().unwrap().code(), user.list("")),
        (Some(130), vec![".cache".to_owned()])
    );
}
