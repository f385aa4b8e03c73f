//! `trajrl __complete SHELL LINE`, which the scripts run at each Tab.
//!
//! The first line of the answer is `files` or `folders`, which the shell then completes in its own
//! way, or `values`, and then one follows on each line. Installed scripts outlive a release, so
//! this must stay as it is.

use std::ffi::{OsStr, OsString};
use std::sync::Arc;

use clap::{Arg, Command, ValueEnum};
use clap_complete::Shell;
use clap_complete::engine::{self, ArgValueCompleter, CompletionCandidate};

use super::line::{Given, TypedLine};
use super::local;
use super::rule::{self, Completion, Names};
use crate::commands::{command, help};
use crate::text;

const FILES: &str = "files";
const FOLDERS: &str = "folders";
const LONGEST_DESCRIPTION: usize = 100;

/// `None` if the arguments are not a shell's question.
pub fn answer_shell(arguments: &[OsString]) -> Option<String> {
    let [_, word, shell, line] = arguments else {
        return None;
    };
    if word != "__complete" {
        return None;
    }

    let shell = Shell::from_str(shell.to_str()?, false).ok()?;
    let line = TypedLine::split(&line.to_string_lossy());
    Some(line.map_or_else(String::new, |line| answer(shell, &line)))
}

fn answer(shell: Shell, line: &TypedLine) -> String {
    let candidates = candidates(line);
    for paths in [FILES, FOLDERS] {
        let is_marker = |it: &CompletionCandidate| it.get_id().is_some_and(|id| id == paths);
        if candidates.iter().any(is_marker) {
            return format!("{paths}\n");
        }
    }

    let mut answer = "values\n".to_owned();
    for candidate in &candidates {
        let value = candidate.get_value().to_string_lossy();
        // Flags would bury the values, so they wait for a hyphen.
        if value.starts_with('-') && line.current.is_empty() {
            continue;
        }

        let help = candidate
            .get_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let help = text::harmless(help.lines().next().unwrap_or_default());
        answer += &match shell {
            Shell::Bash if line.is_quoted => format!("{value}\n"),
            Shell::Bash => format!("{}\n", value.replace(' ', "\\ ")),
            _ if help.is_empty() => format!("{value}\n"),
            Shell::Zsh => format!("{value}:{help:.LONGEST_DESCRIPTION$}\n"),
            _ => format!("{value}\t{help:.LONGEST_DESCRIPTION$}\n"),
        };
    }
    answer
}

fn candidates(line: &TypedLine) -> Vec<CompletionCandidate> {
    let given = Arc::new(line.given(command()));

    // A subnet command is offered without the word `subnet` if it is an everyday one, or begun.
    let mut root = command().mut_subcommands(|command| {
        let is_wanted = !line.current.is_empty() || help::EVERYDAY.contains(&command.get_name());
        let is_hidden = command.is_hide_set() && !is_wanted;
        command.hide(is_hidden)
    });
    root = filled_only_along(root, &given.path);
    root.build();

    let mut chosen = &mut root;
    for name in &given.path {
        let Some(inner) = chosen.find_subcommand_mut(name) else {
            return Vec::new();
        };
        chosen = inner;
    }
    let words = line.without_aliases(chosen);
    let whole = chosen.clone();
    *chosen = std::mem::take(chosen).mut_args(|it| with_completer(it, &whole, &given));

    let last = words.len() - 1;
    let words = words.into_iter().map(OsString::from).collect();
    engine::complete(&mut root, words, last, None).unwrap_or_default()
}

/// Filling in every command's flags would be most of the wait, so those off `path` stay empty.
fn filled_only_along(command: Command, path: &[String]) -> Command {
    let Some((chosen, rest)) = path.split_first() else {
        return command;
    };
    command.mut_subcommands(|inner| {
        if inner.get_name() == chosen {
            return filled_only_along(inner, rest);
        }
        inner.defer(|empty| empty)
    })
}

fn with_completer(argument: Arg, command: &Command, given: &Arc<Given>) -> Arg {
    let completion = rule::completion(command, &argument).unwrap_or(Completion::Nothing);
    if completion == Completion::ByClap {
        return argument;
    }

    let given = given.clone();
    argument.add(ArgValueCompleter::new(move |word: &OsStr| {
        let word = word.to_string_lossy();
        let marker = |paths: &str| vec![CompletionCandidate::new("").id(Some(paths.to_owned()))];
        match completion {
            _ if word.starts_with('-') => Vec::new(),
            Completion::ByClap | Completion::Nothing => Vec::new(),
            Completion::Files => marker(FILES),
            Completion::Folders => marker(FOLDERS),
            Completion::Local(names) => local_candidates(names, &word, &given),
        }
    }))
}

fn local_candidates(names: Names, word: &str, given: &Given) -> Vec<CompletionCandidate> {
    // Events are the one list with commas that clap does not split.
    let last_comma = word.rfind(',').filter(|_| names == Names::Events);
    let (earlier, word) = word.split_at(last_comma.map_or(0, |comma| comma + 1));

    let offers = local::offers(names, word, given).into_iter();
    let candidate = |offer: local::Offer| {
        let help = offer.description.map(|it| text::harmless(&it).into());
        CompletionCandidate::new(offer.value)
            .help(help)
            .add_prefix(earlier)
    };
    offers.map(candidate).collect()
}
