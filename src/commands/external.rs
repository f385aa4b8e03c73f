//! `trajrl NAME` runs `trajrl-NAME` from the PATH, as git does.

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitCode};

use crate::error::{Error, Kind, Result};
use crate::settings::{BASE_URL, TIMEOUT};

/// `None` if the arguments name no such program.
pub fn run(arguments: &[OsString]) -> Option<Result<ExitCode>> {
    let cli = super::command().allow_external_subcommands(true);
    let matches = cli.try_get_matches_from(arguments).ok()?;
    let (name, rest) = matches.subcommand()?;
    if name.contains(['/', '\\']) {
        return None;
    }

    let program = format!("trajrl-{name}");
    let mut command = Command::new(&program);
    if let Some(its_arguments) = rest.try_get_many::<OsString>("").ok()? {
        command.args(its_arguments);
    }
    // Our flags that come before its name reach it as variables.
    for key in [BASE_URL, TIMEOUT] {
        if let Some(value) = matches.get_one::<String>(key.name) {
            command.env(key.variables[0], value);
        }
    }

    let error = match hand_over(command) {
        Ok(code) => return Some(Ok(code)),
        Err(error) => error,
    };
    match error.kind() {
        io::ErrorKind::NotFound => None,
        // That is also the answer when a folder of the PATH is closed to us.
        io::ErrorKind::PermissionDenied if !is_on_path(&program) => None,
        _ => {
            let message = format!("could not run {program}");
            Some(Err(Error::new(Kind::Io, message).cause(error)))
        }
    }
}

fn is_on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).exists())
}

/// Becomes the other program, and so returns only if that fails.
#[cfg(unix)]
fn hand_over(mut command: Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

#[cfg(not(unix))]
fn hand_over(mut command: Command) -> io::Result<ExitCode> {
    let code = command.status()?.code().unwrap_or(1);
    Ok(u8::try_from(code).unwrap_or(1).into())
}
