//! The flags that choose how a result is written. They are checked before the command starts.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueEnum};

use crate::error::{Error, Result};
use crate::schema::{Effect, Prints, Section};
use crate::ui::{Filter, Format, Output};

/// `--raw`, for the commands that print a reply of the API.
pub fn raw_flag() -> Arg {
    Arg::new(RAW)
        .long("raw")
        .action(ArgAction::SetTrue)
        .help_heading(None)
        .help("Print the API's reply as it came, with nothing added and its types unchanged")
}
const RAW: &str = "raw_reply";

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

    /// `root` has parsed the whole command line into `matches`.
    pub fn resolve(&self, root: &Command, matches: &ArgMatches) -> Result<Output> {
        let (words, command, own) = chosen_command(root, matches);
        let is_given = |flag: &str| {
            own.ids().any(|id| id == flag)
                && own.value_source(flag) == Some(ValueSource::CommandLine)
        };
        let prints = command.get::<Prints>().cloned().unwrap_or(Prints::text());
        let mut flags = command.get_arguments();
        let has_effects = prints.effect.is_some()
            || flags.any(|it| it.get::<Effect>().is_some() && is_given(it.get_id().as_str()));

        let name = command.get_name();
        let is_raw = is_given(RAW);
        let format = match self.format() {
            Format::Table if is_raw && !self.table && self.format.is_none() => Format::Json,
            format => format,
        };
        let is_one_part = self.section.is_some() || !matches!(format, Format::Table | Format::Json);
        if !prints.is_json() && (is_one_part || self.jq.is_some()) {
            let message = format!("`{name}` prints a format of its own");
            return Err(Error::usage(message).hint("leave out --format, --section and --jq"));
        }
        if name == "watch" && is_one_part && !is_given("once") {
            let message = "`watch` never ends, so it cannot make one document";
            return Err(Error::usage(message).hint("add --once, or use --json for events"));
        }
        if self.jq.is_some() && format != Format::Json {
            let message = "--jq filters JSON, and another format was asked for";
            return Err(Error::usage(message).hint("leave out --jq, or --format and --table"));
        }
        if is_raw && (is_one_part || format != Format::Json) {
            let message = "--raw prints the API's whole reply, which is JSON";
            return Err(Error::usage(message).hint("leave out --raw, or the other format flags"));
        }

        let section = self.section.as_deref().map(|name| section(name, &prints));
        let (section, section_mistake) = match section.transpose() {
            Ok(section) => (section, None),
            // No money is spent on a command line that is known to be wrong.
            Err(mistake) if has_effects && prints.effect != Some(Effect::Pays) => {
                (None, Some(mistake))
            }
            Err(mistake) => return Err(mistake),
        };
        Ok(Output {
            format,
            prints,
            section,
            is_raw,
            filter: self.jq.as_deref().map(Filter::compile).transpose()?,
            command: format!("trajrl {}", words.join(" ")),
            is_demo: is_given("demo"),
            has_effects,
            section_mistake,
        })
    }
}

/// The section of this name, whatever its case and separators.
fn section(name: &str, prints: &Prints) -> Result<Section> {
    let plain = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
    let sections = prints.every_section();
    if let Some(section) = sections.iter().find(|it| plain(it.name) == plain(name)) {
        return Ok(*section);
    }

    let names: Vec<_> = sections.iter().map(|it| it.name).collect();
    let error = Error::usage(format!("this result has no section called `{name}`"));
    Err(error.hint(format!("it has: {}", names.join(", "))))
}

/// The words that name the command, the command, and its own arguments.
fn chosen_command<'a>(
    mut command: &'a Command,
    mut matches: &'a ArgMatches,
) -> (Vec<&'a str>, &'a Command, &'a ArgMatches) {
    let mut words = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        words.push(word);
        command = command.find_subcommand(word).unwrap_or(command);
        matches = inner;
    }
    (words, command, matches)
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
