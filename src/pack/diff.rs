//! How two packs differ: file by file, and to the copy check.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use schemars::JsonSchema;
use serde::Serialize;
use similar::TextDiff;

use super::Pack;
use super::copies::{CopiedFile, Resemblance};
use crate::ids::PackHash;
use crate::stats;

/// After this, the diffs of a pack's files are coarser than they could be.
const TIME_FOR_ALL_FILES: Duration = Duration::from_millis(500);
/// A change that spans more lines, as none between valid packs can, is shown as one block.
const MOST_LINES_COMPARED: usize = 32_768;

/// Which of two packs the platform would see second.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Later {
    /// The first pack that was named.
    From,
    /// The second pack that was named.
    To,
}

#[derive(Serialize, JsonSchema)]
pub struct PackDiff {
    /// The hash of the first pack, which the diffs start from.
    pub from: PackHash,
    /// The hash of the second pack, which the diffs lead to.
    pub to: PackHash,
    /// How alike the two SKILL.md files are, from 0 to 1; 0.8 or more counts as a copy. Null unless
    /// both packs have one, of a valid size.
    pub similarity: Option<f64>,
    /// Whether the later pack may be taken for a copy, as `copied_files` is not empty. Null if that
    /// is empty and the SKILL.md files could not be compared.
    pub is_copy: Option<bool>,
    /// Which pack is taken to be submitted later, and so is the one checked for being a copy.
    pub later: Later,
    /// The later pack's files that are near copies of the earlier one's, SKILL.md first.
    pub copied_files: Vec<CopiedFile>,
    /// Every file of either pack, in order of name.
    pub files: Vec<FileDiff>,
}

#[derive(Serialize, JsonSchema)]
pub struct FileDiff {
    /// The file's name in the pack.
    pub name: String,
    /// What became of the file between the first pack and the second.
    pub status: FileStatus,
    /// The changes as a unified diff, without file headers. Empty if there are none.
    pub diff: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileStatus {
    /// Only the second pack has it.
    Added,
    /// Only the first pack has it.
    Removed,
    /// Both packs have it, with different text.
    Changed,
    /// Both packs have it, with the same text.
    Unchanged,
}

impl PackDiff {
    pub fn between(from: &Pack, to: &Pack, later: Later) -> Self {
        let resemblance = match later {
            Later::From => Resemblance::of(from, to),
            Later::To => Resemblance::of(to, from),
        };
        let is_copy = !resemblance.copied_files.is_empty();

        let deadline = Instant::now() + TIME_FOR_ALL_FILES;
        let before = BTreeMap::from_iter(from.files());
        let after = BTreeMap::from_iter(to.files());
        let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
        let files = names
            .into_iter()
            .map(|name| FileDiff::new(name, before.get(name), after.get(name), deadline));

        Self {
            from: from.hash(),
            to: to.hash(),
            similarity: resemblance.skill.map(stats::round),
            is_copy: (is_copy || resemblance.skill.is_some()).then_some(is_copy),
            later,
            copied_files: resemblance.copied_files,
            files: files.collect(),
        }
    }
}

impl FileDiff {
    fn new(name: &str, before: Option<&String>, after: Option<&String>, deadline: Instant) -> Self {
        let status = match (before, after) {
            (None, _) => FileStatus::Added,
            (_, None) => FileStatus::Removed,
            _ if before == after => FileStatus::Unchanged,
            _ => FileStatus::Changed,
        };

        let before = before.map_or("", String::as_str);
        let after = after.map_or("", String::as_str);
        let diff = as_one_block(before, after).unwrap_or_else(|| {
            let diff = TextDiff::configure()
                .deadline(deadline)
                .diff_lines(before, after);
            diff.unified_diff().to_string()
        });

        Self {
            name: name.to_owned(),
            status,
            diff,
        }
    }
}

/// One hunk from the first line that differs to the last, if those are too far apart to compare.
fn as_one_block(before: &str, after: &str) -> Option<String> {
    let old: Vec<_> = before.split_inclusive('\n').collect();
    let new: Vec<_> = after.split_inclusive('\n').collect();

    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let from_the_end = old.iter().rev().zip(new.iter().rev());
    let same_end = from_the_end.take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);
    if old.len() + new.len() <= MOST_LINES_COMPARED {
        return None;
    }

    // An empty range is numbered by the line before it.
    let range = |lines: &[&str]| {
        let first = same_start + usize::from(!lines.is_empty());
        format!("{first},{}", lines.len())
    };
    let mut hunk = format!("@@ -{} +{} @@\n", range(old), range(new));
    for (sign, lines) in [('-', old), ('+', new)] {
        for line in lines {
            hunk.push(sign);
            hunk.push_str(line);
            if !line.ends_with('\n') {
                hunk.push_str("\n\\ No newline at end of file\n");
            }
        }
    }
    Some(hunk)
}
