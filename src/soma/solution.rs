//! A solution's source, checked as far as it can be before a hotkey's one upload is spent on it.

use std::path::Path;

use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files;
use crate::pack::python::{self, Reading};
use crate::rules::sandbox::PYTHON;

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

    /// The platform takes a file without parsing it. Which Python it runs is not known, so this is
    /// only a doubt.
    pub fn syntax_doubt(&self) -> Option<String> {
        let (major, minor) = PYTHON;
        match python::read(&self.text) {
            Reading::Sound(_) => None,
            Reading::Broken { line, message } => Some(format!(
                "the file is not valid Python {major}.{minor}, and an upload cannot be replaced; \
                 line {line}: {message}"
            )),
            _ => Some(
                "the file is too large or too deeply nested for its syntax to be checked here; \
                 `python -m py_compile` checks it"
                    .to_owned(),
            ),
        }
    }

    pub fn mentions_an_entry_point(&self) -> bool {
        ENTRY_POINTS.iter().any(|name| self.text.contains(name))
    }

    pub fn sha256(&self) -> String {
        hex::encode(Sha256::digest(&self.text))
    }
}
