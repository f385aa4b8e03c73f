//! The results that the subnet's `eval_pack.py` leaves on a miner's machine.
//!
//! `--json FILE` writes a summary with the scores under `evaluation`. `-o FOLDER` writes them at
//! the top of `metadata.json`, beside a folder for each scenario.
//!
//! The formats follow the subnet's release 0.6.31.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::ids::PackHash;
use crate::lenient::{self, Scalar};
use crate::pyjson;

const METADATA: &str = "metadata.json";
const EPISODES: &str = "episodes";
/// A folder of runs may hold a folder for each.
const FOLDERS_DEEP: usize = 1;
/// The summary rounds qualities to four places and costs to six. `metadata.json` rounds neither.
const QUALITY_ROUNDING: f64 = 1e-4;
const COST_ROUNDING: f64 = 1e-6;
const HOW_TO_RUN: &str =
    "give what `python scripts/eval_pack.py --pack pack.json --json FILE` (or `-o FOLDER`) wrote";

pub struct LocalRun {
    pub path: PathBuf,
    pub pack_hash: Option<PackHash>,
    pub spec: Option<u64>,
    pub model: Option<String>,
    pub qualities: BTreeMap<String, f64>,
    pub cost_usd: Option<f64>,
    /// The `error.txt` of each scenario that ended in an error. Only a folder has them.
    pub errors: Vec<PathBuf>,
}

#[derive(Default)]
pub struct LocalRuns {
    pub runs: Vec<LocalRun>,
    /// Each file that repeats a run, and the file that it repeats.
    pub copies: Vec<(PathBuf, PathBuf)>,
    pub unreadable: Vec<(PathBuf, Error)>,
}

/// Reads a file, a run's folder, or a folder of either. It finds at least one run, and all are of
/// one pack.
pub fn read(path: &Path) -> Result<LocalRuns> {
    let mut found = LocalRuns::default();
    if path.is_dir() {
        for file in json_files(path, FOLDERS_DEEP)? {
            match read_file(&file) {
                Ok(Some(run)) => found.add(run),
                Ok(None) => {}
                Err(error) => found.unreadable.push((file, error)),
            }
        }
    } else {
        found.runs.extend(read_file(path)?);
    }

    if found.runs.is_empty() {
        let none = Error::invalid(format!("{} holds no results", path.display())).hint(HOW_TO_RUN);
        return Err(match found.unreadable.first() {
            Some((_, error)) => none.cause(error),
            None => none,
        });
    }
    require_one_pack(path, &found.runs)?;
    Ok(found)
}

impl LocalRuns {
    fn add(&mut self, run: LocalRun) {
        let Some(first) = self.runs.iter_mut().find(|known| known.is_same_run(&run)) else {
            return self.runs.push(run);
        };

        // Each form tells something that the other does not.
        first.spec = first.spec.or(run.spec);
        first.model = first.model.take().or(run.model);
        if first.errors.is_empty() {
            first.errors = run.errors;
        }
        self.copies.push((run.path, first.path.clone()));
    }
}

impl LocalRun {
    /// Two runs can score alike, but they never cost alike too. Where nothing was billed, a
    /// folder is still taken for the run of a summary that matches it.
    fn is_same_run(&self, other: &Self) -> bool {
        let is_close = |(name, own): (&String, &f64)| {
            let theirs = other.qualities.get(name);
            theirs.is_some_and(|theirs| (own - theirs).abs() < QUALITY_ROUNDING)
        };
        let scores_alike = self.pack_hash == other.pack_hash
            && self.qualities.len() == other.qualities.len()
            && self.qualities.iter().all(is_close);

        match self.cost_usd.zip(other.cost_usd) {
            Some((own, theirs)) if own > 0.0 => {
                scores_alike && (own - theirs).abs() < COST_ROUNDING
            }
            _ => scores_alike && self.path.ends_with(METADATA) != other.path.ends_with(METADATA),
        }
    }
}

/// In order of name.
fn json_files(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| Error::io("read", folder, error))?;
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(fs::DirEntry::file_name);

    let mut found = Vec::new();
    for entry in entries {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let path = entry.path();
        if name.starts_with('.') || name == EPISODES {
            continue;
        }

        if path.is_dir() && depth > 0 {
            found.extend(json_files(&path, depth - 1)?);
        } else if path.is_file() && name.ends_with(".json") {
            found.push(path);
        }
    }
    Ok(found)
}

/// `None` for a pack, which is often kept beside its results.
fn read_file(path: &Path) -> Result<Option<LocalRun>> {
    let invalid =
        |problem: &str| Error::invalid(format!("{} {problem}", path.display())).hint(HOW_TO_RUN);
    let text = files::read_text(path, MIB)?;
    let document = pyjson::parse_value(text.as_bytes())
        .map_err(|error| invalid("is not JSON, or is cut short").cause(error))?;
    if document.get("files").is_some() && document.get("schema_version").is_some() {
        return Ok(None);
    }

    let scores = document.get("evaluation").unwrap_or(&document);
    let listed = scores["scenario_qualities"].as_object();
    let Some(listed) = listed.filter(|listed| !listed.is_empty()) else {
        return Err(invalid("has no `scenario_qualities`"));
    };

    let mut qualities = BTreeMap::new();
    for (name, value) in listed {
        let Some(quality) = lenient::number(value).filter(|q| (0.0..=1.0).contains(q)) else {
            return Err(invalid(&format!("gives {name} no quality from 0 to 1")));
        };
        qualities.insert(name.clone(), quality);
    }

    let text_of = |value: &Value| lenient::text(value).map(str::to_owned);
    Ok(Some(LocalRun {
        path: path.to_owned(),
        pack_hash: text_of(&document["pack_hash"]).map(PackHash::new),
        spec: u64::parse(&document["spec_number"]),
        model: text_of(&document["model"]),
        cost_usd: lenient::number(&scores["total_cost_usd"]),
        errors: error_files(path, &qualities),
        qualities,
    }))
}

fn error_files(path: &Path, qualities: &BTreeMap<String, f64>) -> Vec<PathBuf> {
    if !path.ends_with(METADATA) {
        return Vec::new();
    }
    let error_of = |name: &String| {
        let relative = files::contained(&format!("{EPISODES}/scenario_{name}/error.txt"))?;
        Some(path.with_file_name(relative)).filter(|error| error.is_file())
    };
    qualities.keys().filter_map(error_of).collect()
}

fn require_one_pack(folder: &Path, runs: &[LocalRun]) -> Result<()> {
    let mut hashed = runs
        .iter()
        .filter_map(|run| Some((run.pack_hash.as_ref()?, run.path.display())));
    let Some((hash, file)) = hashed.next() else {
        return Ok(());
    };
    let Some((other_hash, other_file)) = hashed.find(|(other, _)| *other != hash) else {
        return Ok(());
    };

    let message = format!(
        "{} holds runs of different packs: {file} is of {hash:.12}, and {other_file} of \
         {other_hash:.12}",
        folder.display()
    );
    Err(Error::invalid(message).hint("keep each pack's runs in a folder of their own"))
}
