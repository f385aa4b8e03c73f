//! Which of a pack's files the copy check may take for another pack's.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::similarity::similarity_if_valid;
use super::{POLICY_PROGRAM, Pack, SKILL};
use crate::danger::Danger;
use crate::error::Error;
use crate::gaps::Warning;
use crate::rules::packs::{COPY_SIMILARITY, MAX_BYTES};
use crate::stats;

/// Shorter policy files, such as one that pins a model, are alike without being copies.
const LEAST_POLICY_BYTES: usize = 256;
/// Each is compared with each, so only the largest of a pack are.
const MOST_POLICY_FILES: usize = 8;

/// What comparing a pack with earlier ones has found.
#[derive(Default)]
pub struct CopyCheck {
    /// One for each pack of another miner that it may be taken for.
    pub copies: Vec<Danger>,
    /// Of a near copy of the user's own, and of each pack that could not be had.
    pub warnings: Vec<Warning>,
    /// Why another miner's pack could not be had, if asking again may get it.
    pub outage: Option<Error>,
}

pub struct Resemblance {
    /// Of the two SKILL.md files, if both are there and of a valid size.
    pub skill: Option<f64>,
    /// Those at or over the threshold, the SKILL.md first.
    pub copied_files: Vec<CopiedFile>,
}

#[derive(Serialize, JsonSchema)]
pub struct CopiedFile {
    /// The file's name in the later pack.
    pub file: String,
    /// The name of the file that it resembles in the earlier pack, which may be another name.
    pub original: String,
    /// How alike the two files are, from 0 to 1. Only 0.8 or more is listed.
    pub similarity: f64,
}

impl Resemblance {
    pub fn of(later: &Pack, earlier: &Pack) -> Self {
        let skill = match (later.skill(), earlier.skill()) {
            (Some(later), Some(earlier)) => similarity_if_valid(&later, &earlier),
            _ => None,
        };

        let mut copied_files = Vec::new();
        copied_files.extend(CopiedFile::if_close(SKILL, SKILL, skill));

        let originals = policy_files(earlier);
        for (name, text) in policy_files(later) {
            let copies = originals.iter().filter_map(|(original, original_text)| {
                CopiedFile::if_close(&name, original, policy_similarity(&text, original_text))
            });
            copied_files.extend(copies.max_by(|a, b| a.similarity.total_cmp(&b.similarity)));
        }

        Self {
            skill,
            copied_files,
        }
    }

    pub fn highest(&self) -> f64 {
        let similarities = self.copied_files.iter().map(|copy| copy.similarity);
        similarities.fold(0.0, f64::max)
    }
}

impl CopiedFile {
    fn if_close(file: &str, original: &str, similarity: Option<f64>) -> Option<Self> {
        let similarity = similarity.filter(|similarity| *similarity >= COPY_SIMILARITY)?;
        Some(Self {
            file: file.to_owned(),
            original: original.to_owned(),
            similarity: stats::round(similarity),
        })
    }
}

fn policy_files(pack: &Pack) -> Vec<(String, String)> {
    let mut files = pack.files();
    files.retain(|(name, text)| {
        name == POLICY_PROGRAM || (name != SKILL && text.len() >= LEAST_POLICY_BYTES)
    });
    files.sort_by_key(|(name, text)| (name != POLICY_PROGRAM, Reverse(text.len())));
    files.truncate(MOST_POLICY_FILES);

    // No more than a valid pack could hold, which bounds the time.
    let mut bytes = 0;
    files.retain(|(_, text)| {
        bytes += text.len();
        bytes <= MAX_BYTES
    });
    files
}

/// The very same program is worth naming however short it is.
fn policy_similarity(later: &str, earlier: &str) -> Option<f64> {
    if later == earlier {
        return Some(1.0);
    }

    if later.len().min(earlier.len()) < LEAST_POLICY_BYTES {
        return None;
    }
    similarity_if_valid(later, earlier)
}
