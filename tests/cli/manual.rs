//! What the manual says to type works.

use std::path::Path;
use std::process::Command;

use crate::support::*;

fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension != "png"));
    docs.chain([root.join("README.md")])
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn every_command_line_parses() {
    let pages = pages();
    let blocks = pages
        .iter()
        .flat_map(|page| page.split("```sh\n").skip(1))
        .flat_map(|rest| rest.split("```").next());
    let lines: Vec<_> = blocks
        .flat_map(str::lines)
        .filter(|line| line.starts_with("trajrl "))
        .collect();
    assert!(lines.len() > 20);
    for line in lines {
        let words = shlex::split(line)
            .unwrap()
            .into_iter()
            .take_while(|word| !["|", "||", ">"].contains(&word.as_str()));
        trajrl::command()
            .try_get_matches_from(words)
            .unwrap_or_else(|error| panic!("{line}: {error}"));
    }
}

#[test]
fn the_readmes_sample_is_what_the_demo_prints() {
    let sample = include_str!("../../README.md")
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(
        User::new()
            .run("subnet analyze --deep --demo --table")
            .text()
            .starts_with(sample)
    );
}

/// Each recipe is followed by a comment with the first line that it prints on the demo.
#[test]
#[ignore = "needs jq"]
fn the_jq_recipes_print_what_they_say() {
    let lines: Vec<_> = include_str!("../../docs/scripting.md").lines().collect();
    let recipes: Vec<_> = lines
        .windows(2)
        .filter_map(|pair| Some((pair[0].split_once(" | jq ")?, pair[1].strip_prefix("# ")?)))
        .collect();
    assert!(recipes.len() >= 5);
    for ((command, filter), expected) in recipes {
        let user = User::new();
        user.write(
            "reply.json",
            user.run(&format!(
                "{} --demo",
                command.strip_prefix("trajrl ").unwrap()
            ))
            .stdout,
        );
        let jq = Command::new("jq")
            .args(shlex::split(filter).unwrap())
            .arg(user.path("reply.json"))
            .output()
            .unwrap();
        assert_eq!(
            Run::of(filter, jq).text().lines().next(),
            Some(expected),
            "{command}"
        );
    }
}
