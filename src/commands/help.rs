//! The arrangement of `--help`, where clap's own would be one long list.

use std::fmt::Write;

use clap::Command;
use clap::builder::StyledStr;

/// The subnet commands that the top-level help describes.
pub const EVERYDAY: [&str; 6] = ["status", "me", "analyze", "validator", "audit", "watch"];
/// And those that it only names.
const NAMED: &str = "  \
    For miners:      position, target, explain, submissions, miner, download, logs
  For validators:  validators, scores, metrics, backing
  `trajrl subnet -h` describes these and the rest.
";
/// What `-h` says in place of the other commands, the options and the examples.
const REST_IN_BRIEF: &str = "
Also: submit, pack, chain, history, skills, soma, doctor, config, schema,
      completions

`trajrl --help` describes those, and the options of every command.
Try `trajrl status --demo`, which needs no network.
";

/// Every subnet command, by who uses it. A test names any that is left out.
#[rustfmt::skip]
const GROUPS: [(&str, &[&str]); 5] = [
    ("For everyone", &["status", "me", "watch", "analyze", "trend"]),
    ("For miners", &[
        "position", "target", "explain", "compare", "miner", "download", "logs", "bench",
        "bench-miner",
    ]),
    ("For validators", &[
        "validator", "audit", "metrics", "validators", "scores", "activity", "matrix", "backing",
    ]),
    ("For following the contest", &[
        "challenge", "leaderboard", "winner", "winners", "queue", "submissions", "epoch", "epochs",
    ]),
    ("For the subnet's operators", &[
        "statement", "statements", "events", "progress", "nodes", "prices", "stats",
    ]),
];

pub const GLOBAL_HEADING: &str = "Global options";
const EVERYDAY_HEADING: &str = "Everyday commands";
const OPENING: &str = "{about-with-newline}\n{usage-heading} {usage}\n\n";
const WIDEST: usize = 100;

/// `root` must have been built, so that its commands have their descriptions. With `is_brief`, its
/// own help fits one screen.
pub fn with_groups(root: Command, is_brief: bool) -> Command {
    let everyday = listing(&root, EVERYDAY_HEADING, &EVERYDAY) + NAMED;
    let root = match is_brief {
        true => root.help_template(format!("{OPENING}{everyday}{REST_IN_BRIEF}")),
        false => with_listings(root, &format!("{everyday}\n")),
    };

    root.mut_subcommands(|command| match command.get_name() {
        "subnet" => grouped(command),
        _ => command,
    })
}

/// clap has one heading for commands. That is the last group's, and the others are written above.
fn grouped(subnet: Command) -> Command {
    let [earlier @ .., (last_heading, last_names)] = GROUPS;
    let listings = earlier.map(|(heading, names)| listing(&subnet, heading, names));

    let subnet = subnet.mut_subcommands(|command| {
        let place = last_names.iter().position(|it| *it == command.get_name());
        command
            .hide(place.is_none())
            .display_order(place.unwrap_or(0))
    });
    with_listings(subnet, &listings.concat()).subcommand_help_heading(last_heading)
}

/// Some of `parent`'s commands under a heading, aligned and wrapped by clap.
fn listing(parent: &Command, heading: &'static str, names: &[&'static str]) -> String {
    let mut group = Command::new("group")
        .subcommand_help_heading(heading)
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .max_term_width(WIDEST)
        .help_template("{all-args}");

    for name in names {
        if let Some(about) = parent.find_subcommand(name).and_then(Command::get_about) {
            group = group.subcommand(Command::new(name).about(about.clone()));
        }
    }
    format!("{}\n", group.render_help().ansi())
}

fn with_listings(command: Command, listings: &str) -> Command {
    command.help_template(format!("{OPENING}{listings}{{all-args}}{{after-help}}"))
}

/// Only the top-level help describes the global flags. A command's own names them, below its own
/// flags and above its examples.
pub fn with_global_flags_in_brief(help: &StyledStr) -> StyledStr {
    let text = help.ansi().to_string();
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let plain = |line: &str| anstream::adapter::strip_str(line).to_string();

    let global = format!("{GLOBAL_HEADING}:");
    if !text.contains(EVERYDAY_HEADING)
        && let Some(start) = lines.iter().position(|line| plain(line) == global)
    {
        let is_within = |line: &&String| line.is_empty() || line.starts_with(' ');
        let length = 1 + lines[start + 1..].iter().take_while(is_within).count();
        let mut section: Vec<_> = lines.drain(start..start + length).collect();

        let described = section.split_off(1).into_iter().map(|line| plain(&line));
        let names: Vec<_> = described
            .flat_map(|line| flags_at_start_of(&line))
            .collect();
        let options = textwrap::Options::new(80)
            .initial_indent("  ")
            .subsequent_indent("  ");
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        section.push(textwrap::fill(&names.join(", "), options));
        section.extend(["  `trajrl --help` describes them.", ""].map(str::to_owned));

        let end = lines
            .iter()
            .rposition(|line| line == "Examples:")
            .unwrap_or(lines.len());
        lines.splice(end..end, section);
    }

    let mut arranged = StyledStr::new();
    for line in lines {
        let _ = writeln!(arranged, "{line}");
    }
    arranged
}

/// The flags that a line of help introduces. A description is indented further than they are.
fn flags_at_start_of(line: &str) -> Vec<String> {
    if !line.starts_with("  -") && !line.starts_with("      -") {
        return Vec::new();
    }
    let flags = line
        .split_whitespace()
        .take_while(|word| word.starts_with('-'));
    flags
        .map(|flag| flag.trim_end_matches(',').to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subnet_command_is_in_one_group() {
        let mut root = crate::command().disable_help_subcommand(true);
        root.build();

        let grouped = GROUPS.map(|(_, names)| names).concat();
        for command in root.find_subcommand("subnet").unwrap().get_subcommands() {
            let name = command.get_name();
            let count = grouped.iter().filter(|it| **it == name).count();
            assert_eq!(count, 1, "put `{name}` in one of GROUPS");
        }
        assert!(EVERYDAY.iter().all(|it| root.find_subcommand(it).is_some()));
        for command in root.get_subcommands().filter(|it| !it.is_hide_set()) {
            let name = command.get_name();
            assert!(
                name == "subnet" || REST_IN_BRIEF.contains(name),
                "name `{name}` in -h"
            );
        }
    }
}
