//! Something that is wrong with a pack, and where.

use std::fmt::{self, Display};

use schemars::JsonSchema;
use serde::Serialize;

use crate::danger::{Danger, DangerKind};
use crate::pyjson::SyntaxError;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Validators will refuse the pack or cannot run it, or it holds a secret.
    Error,
    /// It is worth a look, but does not make the pack invalid.
    Warning,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Problem {
    /// How serious the problem is.
    pub level: Level,
    /// The file that it is in. Null if it is not about one file.
    pub file: Option<String>,
    /// The line that it is on, from 1. Null if it is not about one line.
    pub line: Option<usize>,
    /// What is wrong, in words.
    pub message: String,
    /// What it is to a command that sends the pack, if it is a danger.
    #[serde(skip)]
    pub danger: Option<Danger>,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            level: Level::Error,
            file: None,
            line: None,
            message: message.into(),
            danger: None,
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            level: Level::Warning,
            ..Self::error(message)
        }
    }

    pub(super) fn not_json(file: &str, fault: &SyntaxError) -> Self {
        Self::error(format!("not JSON: {}", fault.problem)).at(file, fault.line)
    }

    pub fn at(self, file: &str, line: impl Into<Option<usize>>) -> Self {
        Self {
            file: Some(file.to_owned()),
            line: line.into(),
            ..self
        }
    }

    /// Makes it a danger too. Its place must be given first.
    pub(super) fn dangerous(self, kind: DangerKind, next_step: &str) -> Self {
        Self {
            danger: Some(Danger::new(kind, self.to_string(), next_step)),
            message: format!("{}; {next_step}", self.message),
            ..self
        }
    }

    pub fn is_error(&self) -> bool {
        self.level == Level::Error
    }

    /// As `SKILL.md:12`, with as much as is known.
    pub fn place(&self) -> Option<String> {
        let file = self.file.as_ref()?;
        match self.line {
            Some(line) => Some(format!("{file}:{line}")),
            None => Some(file.clone()),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)
    }
}
