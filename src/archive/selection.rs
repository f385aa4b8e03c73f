//! Which of an archive's files are wanted, by glob and by scenario.

use std::collections::BTreeSet;
use std::path::Path;

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::error::{Error, Result};

/// What the agent said and did, in each layout.
const TRANSCRIPTS: [&str; 2] = ["testee_transcript.txt", "*_conversation.jsonl"];
/// In ClawBench's layout a scenario has no folder, and its name starts its files'.
const CLAWBENCH_ENDINGS: [&str; 3] = ["_calls.jsonl", "_all_requests.jsonl", "_conversation.jsonl"];
const MOST_NAMES_OFFERED: usize = 30;

#[derive(Clone)]
pub struct FileSelection {
    /// With none, all.
    included: GlobSet,
    excluded: GlobSet,
    /// Part of a name, in lower case.
    scenario: Option<String>,
}

impl FileSelection {
    /// As in a .gitignore, a glob may match at any depth, and one that matches a folder takes all
    /// that is in it. One that starts with `!` leaves files out.
    pub fn new(globs: &[impl AsRef<str>], scenario: Option<&str>) -> Result<Self> {
        let globs = || globs.iter().map(AsRef::as_ref);
        Ok(Self {
            included: glob_set(globs().filter(|glob| !glob.starts_with('!')))?,
            excluded: glob_set(globs().filter_map(|glob| glob.strip_prefix('!')))?,
            scenario: scenario.map(str::to_lowercase),
        })
    }

    pub fn transcript_of(scenario: &str) -> Result<Self> {
        Self::new(&TRANSCRIPTS, Some(scenario))
    }

    /// A file that is not wanted is noted in `passed_over`.
    pub fn wants(&self, path: &Path, passed_over: &mut PassedOver) -> bool {
        let scenario = scenario_of(path);
        if let Some(wanted) = &self.scenario
            && !scenario.is_some_and(|name| name.to_lowercase().contains(wanted))
        {
            passed_over.scenarios.extend(scenario.map(str::to_owned));
            return false;
        }

        let is_included = self.included.is_empty() || self.included.is_match(path);
        if is_included && !self.excluded.is_match(path) {
            return true;
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        passed_over.files.insert(name.into_owned());
        false
    }
}

fn glob_set<'a>(globs: impl Iterator<Item = &'a str>) -> Result<GlobSet> {
    let mut set = GlobSetBuilder::new();
    for glob in globs {
        let invalid = |error: globset::Error| {
            Error::usage(format!("`{glob}` is not a valid glob"))
                .cause(error.kind())
                .hint("give a name such as validator.log, or a pattern such as '*.txt'")
        };

        let bare = glob.trim_start_matches("./").trim_matches('/');
        for pattern in [format!("**/{bare}"), format!("**/{bare}/**")] {
            let built = GlobBuilder::new(&pattern).literal_separator(true).build();
            set.add(built.map_err(invalid)?);
        }
    }
    set.build()
        .map_err(|error| Error::usage("the globs cannot be used").cause(error.kind()))
}

fn scenario_of(path: &Path) -> Option<&str> {
    let mut folders = path.parent()?.iter().filter_map(|part| part.to_str());
    if folders.any(|folder| folder == "episodes") {
        let folder = folders.next()?;
        return Some(folder.strip_prefix("scenario_").unwrap_or(folder));
    }

    let name = path.file_name()?.to_str()?;
    CLAWBENCH_ENDINGS
        .iter()
        .find_map(|ending| name.strip_suffix(ending))
}

/// What could have been asked for, to offer when nothing was wanted.
#[derive(Default)]
pub struct PassedOver {
    scenarios: BTreeSet<String>,
    /// Those of the wanted scenarios, without their folders.
    files: BTreeSet<String>,
}

impl PassedOver {
    pub fn add(&mut self, other: Self) {
        let enough = |names: BTreeSet<String>| names.into_iter().take(MOST_NAMES_OFFERED + 1);
        self.scenarios.extend(enough(other.scenarios));
        self.files.extend(enough(other.files));
    }

    pub fn as_hint(&self) -> String {
        if !self.files.is_empty() {
            return format!("--file can name {}", listed(&self.files));
        }
        if !self.scenarios.is_empty() {
            return format!("--scenario can name {}", listed(&self.scenarios));
        }
        "no scenario was run: --show says why, and --validator chooses another log".into()
    }
}

fn listed(names: &BTreeSet<String>) -> String {
    let offered = names.iter().take(MOST_NAMES_OFFERED);
    let mut list = Vec::from_iter(offered.map(String::as_str)).join(", ");
    if names.len() > MOST_NAMES_OFFERED {
        list += " and more";
    }
    list
}
