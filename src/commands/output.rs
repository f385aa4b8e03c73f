//! The flags that choose how a result is written. They are checked before the command starts.

use std::ffi::OsString;

use clap::{ArgMatches, ValueEnum};

use crate::error::{Error, Result};
use crate::ui::{Filter, Format, Output};

/// Commands whose output is in a format of their own.
const SELF_FORMATTED: [&str; 2] = ["completions", "metrics"];
/// Commands, and flags of others, that pay, send or write something.
const COMMANDS_WITH_EFFECTS: [&str; 8] = [
    "add", "build", "download", "key", "remove", "submit", "sync", "upload",
];
const FLAGS_WITH_EFFECTS: [&str; 6] = ["dump", "dump_to", "exec", "ping", "save", "webhook"];

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Print JSON, as in a pipe
    #[arg(short, long, global = true, overrides_with_all = ["table", "format"])]
    json: bool,
    /// Print tables, as in a terminal
    #[arg(long, global = true, overrides_with_all = ["json", "format"])]
    #[arg(hide_short_help = true)]
    table: bool,
    /// How to write the result
    #[arg(long, global = true, ignore_case = true)]
    #[arg(overrides_with_all = ["json", "table", "format"])]
    format: Option<Format>,
    /// Show only this part of the result, in full; a wrong name lists the right ones
    #[arg(long, global = true, value_name = "NAME", hide_short_help = true)]
    section: Option<String>,
    /// Filter the JSON with a jq expression; strings are printed bare
    #[arg(short = 'q', long, global = true, value_name = "EXPR")]
    jq: Option<String>,
}

impl OutputArgs {
    pub fn format(&self) -> Format {
        match self.format {
            Some(format) => format,
            None if self.table => Format::Table,
            None if self.json || self.jq.is_some() => Format::Json,
            None => Format::usual(),
        }
    }

    pub fn asks_for_json(&self) -> bool {
        self.json || self.format == Some(Format::Json)
    }

    /// `matches` are those of the whole command line.
    pub fn resolve(&self, matches: &ArgMatches) -> Result<Output> {
        let (words, own) = chosen_command(matches);
        let is_given = |flag: &&str| {
            own.ids().any(|id| id == flag)
                && own.value_source(flag) == Some(clap::parser::ValueSource::CommandLine)
        };
        let output = Output {
            format: self.format(),
            section: self.section.clone(),
            filter: self.jq.as_deref().map(Filter::compile).transpose()?,
            command: format!("trajrl {}", words.join(" ")),
            is_demo: is_given(&"demo"),
            has_effects: words
                .iter()
                .any(|word| COMMANDS_WITH_EFFECTS.contains(word))
                || FLAGS_WITH_EFFECTS.iter().any(is_given),
        };

        let name = words.last().copied().unwrap_or_default();
        if SELF_FORMATTED.contains(&name) && (output.is_one_document() || self.jq.is_some()) {
            let message = format!("`{name}` prints a format of its own");
            return Err(Error::usage(message).hint("leave out --format, --section and --jq"));
        }
        if name == "watch" && output.is_one_document() && !is_given(&"once") {
            let message = "`watch` never ends, so it cannot make one document";
            return Err(Error::usage(message).hint("add --once, or use --json for events"));
        }
        check_combination(&output)?;
        Ok(output)
    }
}

fn check_combination(output: &Output) -> Result<()> {
    let is_json = output.format == Format::Json;
    if output.filter.is_some() && !is_json {
        let message = "--jq filters JSON, and another format was asked for";
        return Err(Error::usage(message).hint("leave out --jq, or --format and --table"));
    }
    if output.section.is_some() && is_json {
        let hint = "add --format csv, table, markdown or html; or pick from JSON with --jq";
        return Err(Error::usage("JSON has no sections").hint(hint));
    }
    Ok(())
}

/// The words that name the command, and its own arguments.
fn chosen_command(mut matches: &ArgMatches) -> (Vec<&str>, &ArgMatches) {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        matches = inner;
    }
    (words, matches)
}

/// The format for a complaint about arguments, which has to be picked out of them as they did not
/// parse.
pub fn format_among(arguments: &[OsString]) -> Format {
    let named = |name: &str| Format::from_str(name, true).ok();
    let mut format = None;
    let mut previous = "";

    for word in arguments.iter().filter_map(|argument| argument.to_str()) {
        let asked = match word {
            "--json" | "-j" => Some(Format::Json),
            // Whoever filters the result expects no other JSON.
            "--table" | "--jq" | "-q" => Some(Format::Table),
            _ if word.starts_with("--jq=") => Some(Format::Table),
            _ if previous == "--format" => named(word),
            _ => word.strip_prefix("--format=").and_then(named),
        };
        format = asked.or(format);
        previous = word;
    }
    format.unwrap_or_else(Format::usual)
}
