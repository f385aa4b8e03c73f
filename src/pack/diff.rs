//! How two packs differ: file by file, and to the copy check.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::Serialize;
use similar::TextDiff;

use super::Pack;
use super::similarity::similarity;
use crate::ids::PackHash;
use crate::rules::packs::COPY_SIMILARITY;
use crate::stats;

/// After this, a file's diff is coarser than it could be.
const TIME_FOR_A_FILE: Duration = Duration::from_secs(2);

#[derive(Serialize)]
pub struct PackDiff {
    pub from: PackHash,
    pub to: PackHash,
    /// Unknown unless both have a SKILL.md.
    pub similarity: Option<f64>,
    pub is_copy: Option<bool>,
    pub files: Vec<FileDiff>,
}

#[derive(Serialize)]
pub struct FileDiff {
    pub name: String,
    pub status: FileStatus,
    /// Unified.
    pub diff: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FileStatus {
    Added,
    Removed,
    Changed,
    Unchanged,
}

impl PackDiff {
    pub fn between(from: &Pack, to: &Pack) -> Self {
        let similarity = match (from.skill(), to.skill()) {
            (Some(from), Some(to)) => Some(similarity(&from, &to)),
            _ => None,
        };

        let before = BTreeMap::from_iter(from.files());
        let after = BTreeMap::from_iter(to.files());
        let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
        let files = names
            .into_iter()
            .map(|name| FileDiff::new(name, before.get(name), after.get(name)));

        Self {
            from: from.hash(),
            to: to.hash(),
            similarity: similarity.map(stats::round),
            is_copy: similarity.map(|similarity| similarity >= COPY_SIMILARITY),
            files: files.collect(),
        }
    }
}

impl FileDiff {
    fn new(name: &str, before: Option<&String>, after: Option<&String>) -> Self {
        let status = match (before, after) {
            (None, _) => FileStatus::Added,
            (_, None) => FileStatus::Removed,
            _ if before == after => FileStatus::Unchanged,
            _ => FileStatus::Changed,
        };

        let before = before.map_or("", String::as_str);
        let after = after.map_or("", String::as_str);
        let diff = TextDiff::configure()
            .timeout(TIME_FOR_A_FILE)
            .diff_lines(before, after);

        Self {
            name: name.to_owned(),
            status,
            diff: diff.unified_diff().to_string(),
        }
    }
}
