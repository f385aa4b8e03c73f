//! The arrangement of `--help`, where clap's own would be one long list.

use std::fmt::Write;

use clap::Command;
use clap::builder::StyledStr;

/// The subnet commands that the top-level help shows.
pub const EVERYDAY: [&str; 9] = [
    "status",
    "me",
    "watch",
    "analyze",
    "position",
    "target",
    "explain",
    "validator",
    "audit",
];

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
const WIDEST: usize = 100;

/// `root` must have been built, so that its commands have their descriptions.
pub fn with_groups(root: Command) -> Command {
    let everyday = listing(&root, "Everyday commands", &EVERYDAY);
    let root = with_listings(root, &everyday);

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
    let opening = "{about-with-newline}\n{usage-heading} {usage}\n\n";
    command.help_template(format!("{opening}{listings}{{all-args}}{{after-help}}"))
}

/// Moves the global flags below a command's own, and above its examples. clap orders headings as it
/// meets them, and meets the global one first, since a command's flags are filled in late.
pub fn with_global_flags_last(help: &StyledStr) -> StyledStr {
    let text = help.ansi().to_string();
    let mut lines: Vec<&str> = text.lines().collect();
    let plain = |line: &str| anstream::adapter::strip_str(line).to_string();
    let is_heading = |line: &&str| !line.is_empty() && !line.starts_with(' ');

    let global = format!("{GLOBAL_HEADING}:");
    if let Some(start) = lines.iter().position(|line| plain(line) == global)
        && let Some(end) = lines.iter().rposition(|line| *line == "Examples:")
        && start < end
    {
        let sections = &mut lines[start..end];
        let next = sections[1..].iter().position(is_heading);
        sections.rotate_left(next.map_or(0, |next| next + 1));
    }

    let mut arranged = StyledStr::new();
    for line in lines {
        let _ = writeln!(arranged, "{line}");
    }
    arranged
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
    }
}
