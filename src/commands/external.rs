//! `trajrl NAME` runs `trajrl-NAME` from the PATH, as git does.

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitCode};

use crate::error::{Error, Kind, Result};
use crate::settings::{BASE_URL, TIMEOUT};

/// `None` if the arguments name no such program.
pub fn run(arguments: &[OsString]) -> Option<Result<ExitCode>> {
    let matches = super::command()
        .allow_external_subcommands(true)
        .try_get_matches_from(arguments)
        .ok()?;
    let (name, rest) = matches
        .subcommand()
        .filter(|(name, _)| !name.contains(['/', '\\']))?;
    let mut command = Command::new(format!("trajrl-{name}"));
    command.args(
        rest.try_get_many::<OsString>("")
            .ok()?
            .into_iter()
            .flatten(),
    );
    for key in [BASE_URL, TIMEOUT] {
        command.envs(
            matches
                .get_one::<String>(key.name)
                .map(|value| (key.variables[0], value)),
        );
    }
    match hand_over(command) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        // That is also the answer when a folder of the PATH is closed to us.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied && !is_on_path(name) => None,
        other => Some(other.map_err(|error| {
            Error::new(Kind::Io, format!("could not run trajrl-{name}")).cause(error)
        })),
    }
}

fn is_on_path(name: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(format!("trajrl-{name}")).exists())
}

#[cfg(unix)]
fn hand_over(mut command: Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(&mut command))
}

#[cfg(not(unix))]
fn hand_over(mut command: Command) -> io::Result<ExitCode> {
    Ok(command
        .status()?
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .unwrap_or(1)
        .into())
}
