//! The skill that teaches an agent to use trajrl.

use crate::support::subnet::{self, sha256};
use crate::support::*;

const FILE: &str = ".claude/skills/trajrl/SKILL.md";
const RECORD: &str = ".claude/skills/trajrl/.trajrl-skill.json";

fn with_the_skill() -> User {
    let user = User::new();
    user.write(".claude/settings.json", "");
    let added = user.run("skills add --self").json();
    assert_eq!(added["results"][0]["status"], "installed");
    user
}

#[test]
fn sync_keeps_it_current_with_no_server() {
    let user = with_the_skill();
    let current = user.read(FILE);
    let status = || user.run("skills sync").json()["synced"][0]["status"].clone();
    assert_eq!(status(), "up-to-date");

    let mut record: Value = serde_json::from_str(&user.read(RECORD)).unwrap();
    assert_eq!(record["origin"], "built_in");
    record["content_sha256"] = sha256("An older text").into();
    user.write(RECORD, record.to_string());

    user.write(FILE, "An edited text");
    assert_eq!(status(), "refused");
    user.write(FILE, "An older text");
    assert_eq!(status(), "synced");
    assert_eq!(user.read(FILE), current);
}

#[test]
fn it_needs_no_mending_and_claims_no_power() {
    let user = with_the_skill();
    let again = user.run(&format!("skills add {FILE} --target out")).json();

    assert_eq!(again["notes"], json!([]));
    assert_eq!(user.read("out/trajrl/SKILL.md"), user.read(FILE));
    user.run("skills add --self --name other")
        .fails("usage", "--name");
}

/// jq gives null for a key that is not there, so each example must print a line without one.
#[test]
fn every_example_prints_what_it_asks_for() {
    let skill = with_the_skill().read(FILE);
    let blocks = skill.split("```sh\n").skip(1);
    let examples: Vec<_> = blocks
        .flat_map(|block| block.lines().take_while(|line| *line != "```"))
        .collect();
    assert!(examples.len() >= 10);

    let server = subnet::v6();
    // A server that is not the usual one has no provider of statements, unless one is named.
    let user = User::of(&server).with("TRAJRL_API", "");
    for example in examples {
        let line = example.strip_prefix("trajrl ").unwrap();
        // The demo keeps no history.
        let is_of_history = line.starts_with("history") || line.starts_with("trend");
        let demo = if is_of_history { "" } else { "--demo" };

        let run = user.run(&format!("{line} {demo}"));
        assert!(matches!(run.code, Some(0 | 4)), "{run:#?}");
        assert!(run.stdout.contains(':'), "{run:#?}");
        let mut lines = run.stdout.lines();
        assert!(lines.any(|line| !line.contains("null")), "{run:#?}");
    }
}
