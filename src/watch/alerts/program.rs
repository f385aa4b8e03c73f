//! Handing an event to a program on its stdin. No shell is involved, and it gets no arguments.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::time::Duration;

use serde_json::Value;

use super::failure::Undelivered;
use crate::error::Error;
use crate::files::UserPath;
use crate::interrupt::{self, Deferred};
use crate::settings;

const POLL: Duration = Duration::from_millis(10);
const LAST_WORDS_BYTES: u64 = 300;

pub struct Program(PathBuf);

impl FromStr for Program {
    type Err = String;

    /// It is looked for now, so that a typo does not come to light with the first alert.
    fn from_str(text: &str) -> Result<Self, String> {
        let given = PathBuf::from(text.parse::<UserPath>()?);
        let mut candidates = vec![given.clone()];
        if given.components().count() == 1 {
            let search = std::env::var_os("PATH").unwrap_or_default();
            let folders = std::env::split_paths(&search);
            candidates = folders.map(|folder| folder.join(&given)).collect();
        }

        let found = candidates.iter().find_map(|path| executable(path));
        if found.is_none() && executable(&given).is_some() {
            return Err("it is in this folder, but not on PATH; put ./ before its name".to_owned());
        }

        // The text is not repeated, as a command line can hold a secret.
        found.map(Self).ok_or_else(|| {
            "expected the path of an executable file, or its name on PATH; \
             a command with arguments needs a script"
                .to_owned()
        })
    }
}

#[cfg(unix)]
fn executable(path: &Path) -> Option<PathBuf> {
    use std::os::unix::fs::PermissionsExt;

    let metadata = path.metadata().ok()?;
    let can_run = metadata.is_file() && metadata.permissions().mode() & 0o111 != 0;
    std::path::absolute(path).ok().filter(|_| can_run)
}

#[cfg(not(unix))]
fn executable(path: &Path) -> Option<PathBuf> {
    let spellings = [path.to_owned(), path.with_extension("exe")];
    let found = spellings.into_iter().find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

impl Program {
    pub fn path(&self) -> &Path {
        &self.0
    }

    pub(super) async fn run(&self, event: &Value, timeout: Duration) -> Result<(), Undelivered> {
        let could_not_run = |error| {
            Error::unavailable("it could not be run")
                .cause(error)
                .hint("a script needs a first line such as #!/bin/sh, and LF line ends")
        };
        let mut running = self.start(event).map_err(could_not_run)?;

        let Ok(status) = tokio::time::timeout(timeout, running.wait()).await else {
            let message = format!("it was stopped after {} s", timeout.as_secs_f64());
            let hint = "make it quicker, or allow longer with --timeout";
            return Err(Error::unavailable(message).hint(hint).into());
        };
        let status = status.map_err(could_not_run)?;
        if status.success() {
            return Ok(());
        }

        let mut error = Error::unavailable(format!("it ended with {status}"));
        error.causes.extend(running.last_words());
        let hint = "it must exit 0 once it has dealt with an event";
        Err(Undelivered::refusal(error.hint(hint)))
    }

    /// Its streams are files and not pipes, so that neither side can keep the other waiting.
    fn start(&self, event: &Value) -> io::Result<RunningProgram> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(format!("{event}\n").as_bytes())?;
        stdin.rewind()?;
        let stderr = tempfile::tempfile()?;

        let mut command = Command::new(&self.0);
        command
            .stdin(stdin)
            .stdout(Stdio::null())
            .stderr(stderr.try_clone()?);
        for name in [settings::WEBHOOK.variables, settings::PING.variables].concat() {
            command.env_remove(name);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let _interrupt = interrupt::defer();
        let child = command.spawn()?;
        Ok(RunningProgram {
            child,
            stderr,
            _interrupt,
        })
    }
}

/// If it has not ended when this is dropped, it is killed, with whatever it started.
struct RunningProgram {
    child: Child,
    stderr: File,
    /// It is in a group of its own, which no signal to ours would reach.
    _interrupt: Deferred,
}

impl RunningProgram {
    async fn wait(&mut self) -> io::Result<ExitStatus> {
        loop {
            if let Some(status) = self.child.try_wait()? {
                return Ok(status);
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// The last line that it wrote to stderr.
    fn last_words(&mut self) -> Option<String> {
        let length = self.stderr.metadata().ok()?.len();
        let start = length.saturating_sub(LAST_WORDS_BYTES);
        self.stderr.seek(SeekFrom::Start(start)).ok()?;

        let mut bytes = Vec::new();
        let mut tail = (&self.stderr).take(LAST_WORDS_BYTES);
        tail.read_to_end(&mut bytes).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        text.trim().lines().last().map(str::to_owned)
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        if !matches!(self.child.try_wait(), Ok(None)) {
            return;
        }

        #[cfg(unix)]
        if let Ok(group) = self.child.id().try_into() {
            use nix::sys::signal::{Signal, killpg};
            let _ = killpg(nix::unistd::Pid::from_raw(group), Signal::SIGKILL);
        }
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}
