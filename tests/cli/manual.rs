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

/// Each recipe's command, its filter, and the comment under it.
fn recipes() -> Vec<(&'static str, &'static str, &'static str)> {
    let lines: Vec<_> = include_str!("../../docs/scripting.md").lines().collect();
    let recipe = |pair: &[&'static str]| {
        let (command, filter) = pair[0].strip_prefix("trajrl ")?.split_once(" --jq ")?;
        Some((command, filter, pair[1].strip_prefix("# ")?))
    };
    let recipes: Vec<_> = lines.windows(2).filter_map(recipe).collect();
    assert!(recipes.len() >= 5);
    recipes
}

#[test]
fn the_recipes_print_what_they_say() {
    for (command, filter, first_line) in recipes() {
        let run = User::new().run(&format!("{command} --demo --jq {filter}"));
        assert_eq!(run.stdout.lines().next(), Some(first_line), "{run:#?}");
    }
}

#[test]
#[ignore = "needs jq"]
fn the_recipes_print_what_jq_does() {
    for (command, filter, _) in recipes() {
        let user = User::new();
        user.write("reply.json", user.run(&format!("{command} --demo")).stdout);
        let jq = Command::new("jq")
            .arg("-rc")
            .args(shlex::split(filter).unwrap())
            .arg(user.path("reply.json"))
            .output()
            .unwrap();

        let ours = user.run(&format!("{command} --demo --jq {filter}"));
        assert_eq!(ours.stdout, Run::of(filter, jq).text(), "{command}");
    }
}
