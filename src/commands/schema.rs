//! `trajrl schema`: the commands and their JSON, described for programs.

use clap::{Arg, Command};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Context, Exit, NAME, examples};
use crate::error::{Error, Result};
use crate::schema::{Effect, Prints};
use crate::ui::{Page, Table, View, cell};

/// List the commands for a script or an agent, or describe one command's JSON
///
/// With no command, it lists them all, with their flags and whether each writes or pays. With one,
/// it prints a JSON Schema that gives the meaning and the unit of every key.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl schema",
    "trajrl schema status",
    "trajrl schema chain metagraph --jq '.properties.neurons.items'",
))]
#[command(add = Prints::json::<Catalogue>().sections("commands flags=commands.flags"))]
pub struct Args {
    /// The command, such as `status` or `pack check`
    #[arg(value_name = "COMMAND")]
    words: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Catalogue {
    /// The version of trajrl.
    version: &'static str,
    /// Every command that can be run. One that is under `subnet` is listed without that word, and
    /// works either way.
    commands: Vec<Entry>,
    /// The flags that every command takes.
    global_flags: Vec<Flag>,
}

#[derive(Serialize, JsonSchema)]
struct Entry {
    /// What to type after `trajrl`.
    name: String,
    /// What it does, in one line.
    about: String,
    /// Whether it changes files or sends anything, with no flag that asks for that. Caches do not
    /// count.
    writes: bool,
    /// Whether it can spend TAO or alpha.
    pays: bool,
    /// The names that `--section` takes.
    sections: Vec<&'static str>,
    /// Its own flags, and the arguments that it takes by position.
    flags: Vec<Flag>,
}

#[derive(Serialize, JsonSchema)]
struct Flag {
    /// The flag's name, such as `--limit`, or `FILE` for an argument that is given by position.
    name: String,
    /// Its one-letter form, such as `-l`. Null if it has none.
    short: Option<String>,
    /// What it is for.
    about: String,
    /// What its value is called. Null for a switch, which takes none.
    value: Option<String>,
    /// The values that it takes, if there is a fixed list.
    choices: Vec<String>,
    /// Whether it must be given.
    is_required: bool,
    /// Whether giving it makes the command change files, run a program or send something.
    writes: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let mut root = super::command();
    root.build();
    let commands = runnable(&root, "");
    if args.words.is_empty() {
        let global_flags = root.get_arguments().filter(|it| it.is_global_set());
        return context.show(&Catalogue {
            version: env!("CARGO_PKG_VERSION"),
            commands: commands.iter().map(Entry::of).collect(),
            global_flags: global_flags.map(Flag::of).collect(),
        });
    }

    let asked = args.words.join(" ");
    let name = asked.strip_prefix("subnet ").unwrap_or(&asked);
    let Some((_, command, prints)) = commands.iter().find(|it| it.0 == name) else {
        let error = Error::usage(format!("there is no command called `{asked}`"));
        return Err(error.hint("give a whole name from `trajrl schema`, such as `pack check`"));
    };

    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("{NAME} {name}"),
        "description": about(command),
    });
    if let (Value::Object(schema), Value::Object(rest)) = (&mut schema, prints.whole_schema()) {
        schema.extend(rest);
    }
    context.ui.print_only_json(&schema)?;
    Ok(Exit::Done)
}

/// Each command under `parent` that prints something, by its shortest name.
fn runnable<'a>(parent: &'a Command, prefix: &str) -> Vec<(String, &'a Command, &'a Prints)> {
    let mut found = Vec::new();
    for command in parent.get_subcommands().filter(|it| !it.is_hide_set()) {
        let name = format!("{prefix}{}", command.get_name());
        match command.get::<Prints>() {
            Some(prints) => found.push((name, command, prints)),
            None if name == "subnet" => found.extend(runnable(command, "")),
            None => found.extend(runnable(command, &format!("{name} "))),
        }
    }
    found
}

fn about(command: &Command) -> String {
    let about = command.get_about();
    about.map(ToString::to_string).unwrap_or_default()
}

impl Entry {
    fn of((name, command, prints): &(String, &Command, &Prints)) -> Self {
        let is_own = |flag: &&Arg| {
            let is_global = flag.get_help_heading() == Some(super::help::GLOBAL_HEADING);
            !is_global && !flag.is_hide_set() && flag.get_id() != "help"
        };
        let sections = prints.every_section().into_iter();
        Self {
            name: name.clone(),
            about: about(command),
            writes: prints.effect.is_some(),
            pays: prints.effect == Some(Effect::Pays),
            sections: sections
                .filter(|_| prints.is_json())
                .map(|it| it.name)
                .collect(),
            flags: command
                .get_arguments()
                .filter(is_own)
                .map(Flag::of)
                .collect(),
        }
    }
}

impl Flag {
    fn of(flag: &Arg) -> Self {
        let takes_value = flag.get_action().takes_values();
        let value = flag.get_value_names().and_then(<[_]>::first);
        let value = value.filter(|_| takes_value).map(ToString::to_string);
        let long = flag.get_long().map(|long| format!("--{long}"));
        let choices = flag.get_possible_values().into_iter();
        let choices = choices.filter(|choice| !choice.is_hide_set());
        Self {
            name: long.or(value.clone()).unwrap_or_default(),
            short: flag.get_short().map(|letter| format!("-{letter}")),
            about: flag.get_help().map(ToString::to_string).unwrap_or_default(),
            value,
            choices: choices.map(|it| it.get_name().to_owned()).collect(),
            is_required: flag.is_required_set(),
            writes: flag.get::<Effect>().is_some(),
        }
    }
}

impl View for Catalogue {
    fn render(&self, page: &mut Page) {
        let effect = |entry: &Entry| {
            let flags = entry.flags.iter().filter(|flag| flag.writes);
            let flags: Vec<_> = flags.map(|flag| flag.name.as_str()).collect();
            match (entry.pays, entry.writes) {
                (true, _) => cell::styled("pays", cell::BAD),
                (_, true) => cell::styled("writes", cell::CAUTION),
                _ if flags.is_empty() => cell::blank(),
                _ => format!("writes with {}", flags.join(", ")).into(),
            }
        };
        page.section("commands", "Commands");
        page.table(
            Table::of(&self.commands)
                .left("Command", |entry| &entry.name)
                .prose("About", |entry| &entry.about)
                .prose("Effect", effect),
        );
        page.note("`trajrl schema COMMAND` describes its JSON, and `--json` lists the flags too.");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_command(mut check: impl FnMut(&str, &Prints)) {
        let mut root = crate::command();
        root.build();
        for (name, _, prints) in runnable(&root, "") {
            check(&name, prints);
        }
    }

    #[test]
    fn every_command_says_what_it_prints() {
        fn check(command: &Command) {
            let name = command.get_name();
            let is_described = command.get::<Prints>().is_some() || command.has_subcommands();
            assert!(is_described, "give `{name}` a `Prints`");
            let inner = command.get_subcommands();
            inner.filter(|it| it.get_name() != "help").for_each(check);
        }
        let mut root = crate::command();
        root.build();
        check(&root);
    }

    #[test]
    fn every_section_is_in_the_schema() {
        every_command(|name, prints| {
            let schema = prints.schema();
            for section in prints.every_section().iter().filter(|_| prints.is_json()) {
                assert!(section.is_in(&schema), "`{name}` has no {}", section.name);
            }
        });
    }

    /// Adds the path of each key that has no description.
    fn find_undescribed(path: &str, schema: &Value, found: &mut Vec<String>) {
        for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
            let path = format!("{path}.{key}");
            if !inner["description"].is_string() {
                found.push(path.clone());
            }
            find_undescribed(&path, inner, found);
        }
        let forms = ["anyOf", "oneOf", "allOf"].map(|keyword| schema[keyword].as_array());
        let parts = ["items", "additionalProperties"].map(|keyword| schema.get(keyword));
        for inner in forms
            .into_iter()
            .flatten()
            .flatten()
            .chain(parts.into_iter().flatten())
        {
            find_undescribed(path, inner, found);
        }
    }

    #[test]
    fn every_key_has_a_description() {
        let mut found = Vec::new();
        every_command(|name, prints| find_undescribed(name, &prints.whole_schema(), &mut found));
        assert!(found.is_empty(), "give these a doc comment: {found:#?}");
    }
}
