//! Everything that can be told about a pack without running it.

use std::fmt::{self, Display};

use serde::Serialize;

use super::{Pack, SKILL, policy, review};
use crate::error::{Error, Result};
use crate::pyjson::Json;
use crate::rules::packs::MAX_BYTES;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Validators will refuse the pack, or cannot run it.
    Error,
    Warning,
}

#[derive(Clone, Serialize)]
pub struct Problem {
    pub level: Level,
    pub file: Option<String>,
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            level: Level::Error,
            file: None,
            line: None,
            message: message.into(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            level: Level::Warning,
            ..Self::error(message)
        }
    }

    pub fn at(self, file: &str, line: impl Into<Option<usize>>) -> Self {
        Self {
            file: Some(file.to_owned()),
            line: line.into(),
            ..self
        }
    }

    pub fn place(&self) -> Option<String> {
        let file = self.file.as_ref()?;
        Some(
            self.line
                .map_or_else(|| file.clone(), |line| format!("{file}:{line}")),
        )
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.place().map(|place| place + ": ").unwrap_or_default(),
            self.message
        )
    }
}

/// Errors first. `scenarios` are names to warn of, beside those that are built in.
pub fn problems(pack: &Pack, scenarios: &[String]) -> Vec<Problem> {
    let files = pack.files();
    let mut problems = shape(pack);
    problems.extend(size(pack, &files));
    problems.extend(files.iter().filter_map(|(name, _)| file_name(name)));
    problems.extend(policy::problems(&files));
    problems.extend(
        files
            .iter()
            .flat_map(|(name, text)| review::problems(name, text, scenarios)),
    );
    problems.sort_by_key(|problem| problem.level);
    problems
}

/// The warnings of a pack that has no errors.
pub fn require_valid(pack: &Pack) -> Result<Vec<Problem>> {
    let (errors, warnings): (Vec<_>, _) = problems(pack, &[])
        .into_iter()
        .partition(|found| found.level == Level::Error);
    if errors.is_empty() {
        return Ok(warnings);
    }
    let refusal = Error::refused("validators would not accept this pack")
        .hint("`trajrl pack check` lists every problem");
    Err(errors.iter().take(10).fold(refusal, Error::cause))
}

fn shape(pack: &Pack) -> Vec<Problem> {
    let mut problems = Vec::new();
    if !matches!(pack.json, Json::Object(_)) {
        return vec![Problem::error(
            "a pack is a JSON object with `schema_version` and `files`",
        )];
    }
    if pack.json.get("schema_version") != Some(&Json::Integer("1".into())) {
        problems.push(Problem::error("`schema_version` must be the integer 1"));
    }
    let Some(Json::Object(files)) = pack.json.get("files") else {
        problems.push(Problem::error(
            "`files` must be an object that maps each file's name to its text",
        ));
        return problems;
    };
    for (name, content) in files {
        match content {
            Json::Text(text) if !text.is_unicode() => {
                problems.push(
                    Problem::error("holds half of a surrogate pair, which cannot be saved")
                        .at(&name.lossy(), None),
                );
            }
            Json::Text(_) => {}
            _ => problems
                .push(Problem::error("a file's content must be a string").at(&name.lossy(), None)),
        }
    }
    if !files.contains_key(&SKILL.into()) {
        problems
            .push(Problem::error("every pack needs this file, named in capitals").at(SKILL, None));
    } else if pack
        .skill()
        .is_some_and(|text| text.chars().all(super::is_python_space))
    {
        problems.push(Problem::error("it is blank").at(SKILL, None));
    }
    problems
}

fn size(pack: &Pack, files: &[(String, String)]) -> Option<Problem> {
    let over = pack
        .size()
        .checked_sub(MAX_BYTES)
        .filter(|over| *over > 0)?;
    let mut message = format!(
        "the pack is {} bytes, {over} over the limit of {MAX_BYTES}",
        pack.size()
    );
    let wide: Vec<char> = files
        .iter()
        .flat_map(|(_, text)| text.chars())
        .filter(|c| !c.is_ascii())
        .collect();
    if !wide.is_empty() {
        let cost: usize = wide.iter().map(|c| 6 * c.len_utf16()).sum();
        message += &format!(
            "; its {} non-ASCII characters take {cost} bytes, as each is written as \\uXXXX (6 bytes, or 12 for an emoji)",
            wide.len()
        );
    }
    Some(Problem::error(message))
}

fn file_name(name: &str) -> Option<Problem> {
    let problem = if name.starts_with('/') || name.split('/').any(|part| part == "..") {
        Problem::error("a file's name may not start with / or have a .. part")
    } else if name.is_empty() || name.ends_with('/') || name.contains('\0') {
        Problem::error("this is not a name that a file can have")
    } else if name.contains('\\') {
        Problem::warning("validators take \\ for part of the name; folders are separated by /")
    } else {
        return None;
    };
    Some(problem.at(name, None))
}
