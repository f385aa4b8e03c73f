use std::process::Stdio;

use crate::support::*;

/// Every command that help lists, with the words that lead to it.
pub fn visible_commands() -> Vec<(String, clap::Command)> {
    let mut root = trajrl::command().disable_help_subcommand(true);
    root.build();
    let mut found = vec![("trajrl".to_owned(), root)];
    let mut next = 0;
    while let Some((path, command)) = found.get(next).cloned() {
        let children = command
            .get_subcommands()
            .filter(|child| !child.is_hide_set());
        found.extend(children.map(|child| (format!("{path} {}", child.get_name()), child.clone())));
        next += 1;
    }
    found
}

#[test]
fn every_flag_has_help_and_every_command_an_example_that_parses() {
    trajrl::command().debug_assert();
    for (path, command) in visible_commands() {
        assert!(command.get_about().is_some(), "{path}");
        assert!(
            command
                .get_arguments()
                .all(|argument| argument.get_help().is_some()),
            "{path}"
        );
        let examples = command
            .get_after_help()
            .unwrap_or_else(|| panic!("{path} has no examples"))
            .to_string();
        for example in examples.lines().skip(1) {
            let words = shlex::split(example)
                .unwrap()
                .into_iter()
                .take_while(|word| word != "|" && word != ">");
            trajrl::command()
                .try_get_matches_from(words)
                .unwrap_or_else(|error| panic!("{example}: {error}"));
        }
    }
}

#[test]
fn the_version_is_worded_as_pythons() {
    for flag in ["--version", "-v"] {
        assert_eq!(
            User::new().run(flag).text(),
            format!("trajrl version {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn subnet_commands_answer_alone_without_cluttering_the_help() {
    let user = User::new();
    assert_eq!(
        user.run("validators --demo").text(),
        user.run("subnet validators --demo").text()
    );
    assert_says(
        user.run("subnet --help").text(),
        &["validators List the validators"],
    );
    assert!(!user.run("--help").text().contains("\n  submissions"));
}

#[test]
fn help_groups_the_subnets_commands_and_shows_the_everyday_ones_first() {
    let user = User::new();
    assert_says(
        user.run("--help").text(),
        &["Everyday commands: status Show", "Commands: subnet Read"],
    );

    let help = user.run("subnet --help");
    assert_says(
        help.text(),
        &["For miners: position", "For validators: validator"],
    );
    for (path, _) in visible_commands() {
        if let Some(name) = path.strip_prefix("trajrl subnet ") {
            assert_eq!(
                help.text().matches(&format!("\n  {name} ")).count(),
                1,
                "{name}"
            );
        }
    }
    assert!(help.text().lines().all(|line| line.chars().count() <= 80));
    assert_says(&user.run("subnet").stderr, &["For miners:"]);
}

#[test]
fn a_commands_own_flags_come_before_the_global_ones() {
    let user = User::new();
    for line in [
        "submit -h",
        "submit --help",
        "help subnet watch",
        "audit -h",
        "--help",
    ] {
        let help = user.run(line);
        let is_heading = |line: &&str| line.ends_with(':') && !line.starts_with(' ');
        let headings: Vec<_> = help.text().lines().filter(is_heading).collect();
        assert!(
            headings.ends_with(&["Global options:", "Examples:"]),
            "{headings:?}"
        );
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    let user = User::new();
    user.run("subnet analyse").fails("usage", "analyze");
    user.run("staus").fails("usage", "status");
    user.run("").fails("usage", "a command is needed");
    assert_eq!(user.run("staus --table").stdout, "");
}

#[cfg(unix)]
#[test]
fn an_external_command_gets_its_arguments_and_gives_its_exit_code() {
    let user = User::new();
    std::fs::create_dir(user.path("bin")).unwrap();
    std::os::unix::fs::symlink("/bin/sh", user.path("bin/trajrl-shell")).unwrap();
    let bin = user.path("bin");
    let run = user
        .with("PATH", bin.display())
        .run("--timeout 9 shell -c 'echo $TRAJRL_TIMEOUT $0; exit 7' --json");
    assert_eq!((run.code, run.stdout.as_str()), (Some(7), "9 --json\n"));
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    for line in ["status --demo", "status --demo --table", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(
            line,
            User::new()
                .command(line)
                .stdout(writer)
                .stderr(Stdio::piped())
                .output()
                .unwrap(),
        );
        assert_eq!(
            (run.code, run.stderr.contains("error")),
            (Some(0), false),
            "{run:?}"
        );
    }
}

#[test]
fn the_short_help_names_the_main_commands_on_one_screen() {
    let help = User::new().run("-h");
    let lines: Vec<_> = help.text().lines().collect();
    assert!(
        lines.len() <= 23 && lines.iter().all(|line| line.len() <= 80),
        "{}",
        help.text()
    );

    let words: Vec<_> = help.text().split([' ', ',', '\n']).collect();
    let main = "status validators scores submissions miner download logs analyze submit";
    assert!(main.split(' ').all(|name| words.contains(&name)));
}

#[test]
fn a_command_only_names_the_global_flags() {
    let user = User::new();
    assert_says(user.run("--help").text(), &["Save this run's replies"]);
    let own = user.run("status --help");
    assert!(own.text().contains("--record,") && !own.text().contains("Save this run's replies"));
}
