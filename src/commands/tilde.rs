//! A leading `~` in any path on the command line. No shell expands one after `=` or in quotes, and
//! cron and systemd have no shell.

use std::any::TypeId;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, Command};

use crate::files;
use crate::settings::parse_path;

/// What help calls a value that is a path, or may be one.
const PATH_NAMES: [&str; 4] = ["FILE", "DIR", "PATH", "PACK"];

pub fn is_among(arguments: &[OsString]) -> bool {
    let mut words = arguments.iter().skip(1);
    words.any(|word| word.as_encoded_bytes().contains(&b'~'))
}

/// Makes every path of a `command` that has been built expand it: each `PathBuf`, and each `String`
/// that help calls a path. This replaces their parsers, so a path that needs checks takes a type of
/// its own, and calls `parse_path`.
pub fn expand_in(command: Command) -> Command {
    command.mut_args(expanding).mut_subcommands(expand_in)
}

fn expanding(argument: Arg) -> Arg {
    if holds::<PathBuf>(&argument) {
        let parser = PathBufValueParser::new().try_map(|path| files::expand_home(&path));
        return argument.value_parser(parser);
    }
    if holds::<String>(&argument) && is_called_a_path(&argument) {
        return argument.value_parser(expand_text);
    }
    argument
}

fn expand_text(text: &str) -> Result<String, String> {
    Ok(parse_path(text)?.to_string_lossy().into_owned())
}

fn holds<T: 'static>(argument: &Arg) -> bool {
    argument.get_value_parser().type_id() == TypeId::of::<T>()
}

fn is_called_a_path(argument: &Arg) -> bool {
    let names = argument.get_value_names().unwrap_or_default();
    let mut choices = names.iter().flat_map(|name| name.split('|'));
    choices.any(|choice| PATH_NAMES.contains(&choice))
}
