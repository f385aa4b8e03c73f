//! A solution's source, checked as far as it can be before a hotkey's one upload is spent on it.

use std::path::Path;

use sha2::{Digest, Sha256};

use crate::danger::{Danger, DangerKind};
use crate::error::{Error, Result};
use crate::pack::python::{self, Reading};
use crate::rules::sandbox::PYTHON;
use crate::{files, secrets};

/// The platform's default limit, in UTF-8.
const MAX_BYTES: usize = 10 << 20;
const ENTRY_POINTS: [&str; 2] = ["compress_messages", "main"];

pub struct Solution {
    pub text: String,
}

impl Solution {
    pub fn read(path: &Path) -> Result<Self> {
        // As UTF-16 with CRLF, a solution that fits can take up to four times the room.
        let text = files::read_text(path, 4 * MAX_BYTES as u64)?;

        if text.trim().is_empty() {
            return Err(Error::refused(format!("{} is empty", path.display()))
                .hint("check that this is the file you meant"));
        }
        if text.len() > MAX_BYTES {
            let over = crate::text::plural(text.len() - MAX_BYTES, "byte");
            let message = format!("the solution is {over} over the platform's limit of 10 MiB");
            return Err(Error::refused(message).hint("make it smaller"));
        }
        Ok(Self { text })
    }

    pub fn dangers(&self) -> Vec<Danger> {
        let secret = |secret: secrets::Secret| {
            let (line, what) = (secret.line, secret.what);
            let message = format!("line {line} looks like {what}, and others will read the file");
            let next_step = "take it out; `trajrl soma key add` gives SOMA your OpenRouter key";
            Danger::new(DangerKind::Secret, message, next_step)
        };
        let secrets = secrets::in_text(&self.text).into_iter().map(secret);
        secrets.chain(self.reason_not_to_run()).collect()
    }

    /// The platform takes a file without parsing it. Its version of Python is not known, and its
    /// entry point has changed before, so the user may know better.
    fn reason_not_to_run(&self) -> Option<Danger> {
        let (major, minor) = PYTHON;
        let has_entry_point = ENTRY_POINTS.iter().any(|name| self.text.contains(name));
        let (fault, next_step) = match python::read(&self.text) {
            Reading::Broken { line, message } => (
                format!("line {line} is not valid Python {major}.{minor} ({message})"),
                "correct it",
            ),
            _ if !has_entry_point => (
                "the file has neither of SOMA's entry points, `compress_messages` and `main`"
                    .into(),
                "check that this is the file you meant",
            ),
            Reading::Unchecked(_) => (
                "the file is too large or too deeply nested for its syntax to be checked".into(),
                "check it with `python -m py_compile`",
            ),
            Reading::Sound(_) => return None,
        };
        let message = format!("{fault}, and an upload cannot be replaced");
        Some(Danger::new(DangerKind::Syntax, message, next_step))
    }

    pub fn sha256(&self) -> String {
        hex::encode(Sha256::digest(&self.text))
    }
}
