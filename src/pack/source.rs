//! Reading a pack from what a miner has on disk: a SKILL.md, a folder or a pack.json.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, FileType};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::problem::Problem;
use super::{MAX_SOURCE, Pack, SKILL, check};
use crate::error::{Error, Result};
use crate::files::{self, Existing};
use crate::text;

const BUILT: &str = "pack.json";
/// A name costs space in the pack too, which also bounds a folder of empty files.
const BYTES_PER_NAME: u64 = 32;

/// A pack as it was found on disk, with what could not or should not go into it.
#[derive(Default)]
pub struct PackSource {
    /// Without any file that could not be read; `None` if that leaves nothing to check.
    partial_pack: Option<Pack>,
    unreadable: Vec<Problem>,
    pub left_out: Vec<LeftOutFile>,
    /// Every file that went into it, the SKILL.md or pack.json first.
    paths: Vec<PathBuf>,
    texts: BTreeMap<String, String>,
    bytes_read: u64,
}

#[derive(Serialize)]
pub struct LeftOutFile {
    pub file: String,
    pub reason: &'static str,
}

impl PackSource {
    /// `policy` is a folder whose files go in beside the SKILL.md.
    pub fn read(path: &Path, policy: Option<&Path>) -> Result<Self> {
        let mut source = Self::default();
        let main = main_file(path)?;
        let bytes = source.read_file(&main)?;

        if is_json(&main, &bytes) {
            if policy.is_some() {
                let message = "--policy cannot add to a pack that is already built";
                return Err(Error::usage(message).hint("give its SKILL.md"));
            }
            source.parse_built(&main, &bytes);
            return Ok(source);
        }

        source.add_text(SKILL, &bytes);
        if let Some(folder) = policy {
            source.add_folder(folder, "")?;
        } else if path.is_dir() {
            source.add_folder(path, "")?;
        }

        if source.texts.contains_key(SKILL) {
            source.partial_pack = Some(Pack::of_files(&source.texts));
        }
        Ok(source)
    }

    /// The pack, if all of it could be read.
    pub fn pack(&self) -> Result<&Pack> {
        if let Some(pack) = &self.partial_pack
            && self.unreadable.is_empty()
        {
            return Ok(pack);
        }

        let error = Error::invalid("could not read the pack")
            .hint("correct that file, save it as UTF-8, or move it away");
        Err(self.unreadable.iter().fold(error, Error::cause))
    }

    /// What could not be read, and then all that is wrong with the rest.
    pub fn problems(&self, scenarios: &[String]) -> Vec<Problem> {
        let mut problems = self.unreadable.clone();
        if let Some(pack) = &self.partial_pack {
            problems.extend(check::problems(pack, scenarios));
        }
        problems
    }

    /// Refuses an `output` that the pack was made from.
    pub fn require_apart_from(&self, output: &Path) -> Result<()> {
        if self.paths.iter().any(|path| files::is_same(path, output)) {
            let message = format!("{} is a source of this pack", output.display());
            return Err(Error::invalid(message).hint("name another file with --output"));
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<Vec<u8>> {
        let bytes = files::read(path, MAX_SOURCE)?;

        self.bytes_read += bytes.len() as u64 + BYTES_PER_NAME;
        if self.bytes_read > MAX_SOURCE + BYTES_PER_NAME {
            let limit = text::size(MAX_SOURCE);
            let message = format!("the pack's files are over the limit of {limit}");
            return Err(Error::invalid(message)
                .cause(format!("{} was the last that was read", path.display()))
                .hint("keep only the pack's own files in its folder"));
        }

        self.paths.push(path.to_owned());
        Ok(bytes)
    }

    /// Line ends matter only between JSON values, so decoding alters no text inside the pack.
    fn parse_built(&mut self, path: &Path, bytes: &[u8]) {
        let name = path.display().to_string();
        let Some(text) = self.decode(&name, bytes) else {
            return;
        };
        match Pack::parse(&text) {
            Ok(pack) => self.partial_pack = Some(pack),
            Err(fault) => self.unreadable.push(Problem::not_json(&name, &fault)),
        }
    }

    fn decode(&mut self, name: &str, bytes: &[u8]) -> Option<String> {
        match text::decode(bytes) {
            Ok(text) => Some(text),
            Err(fault) => {
                let problem = Problem::error("this is not UTF-8 or UTF-16 text");
                self.unreadable.push(problem.at(name, fault.line));
                None
            }
        }
    }

    fn add_text(&mut self, name: &str, bytes: &[u8]) {
        if let Some(text) = self.decode(name, bytes) {
            self.texts.insert(name.to_owned(), text);
        }
    }

    /// `prefix` is the folder's name inside the pack, with its slash.
    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        let entries =
            sorted_entries(folder).map_err(|error| Error::io("read the folder", folder, error))?;
        for entry in entries {
            self.add_entry(&entry, prefix)?;
        }
        Ok(())
    }

    fn add_entry(&mut self, entry: &DirEntry, prefix: &str) -> Result<()> {
        let path = entry.path();
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        let file_type = entry
            .file_type()
            .map_err(|error| Error::io("read", &path, error))?;

        if let Some(skill) = self.paths.first()
            && files::is_same(skill, &path)
        {
            return Ok(());
        }
        if let Some(reason) = reason_to_leave_out(&name, entry, file_type) {
            self.left_out.push(LeftOutFile { file: name, reason });
            return Ok(());
        }
        if file_type.is_dir() {
            return self.add_folder(&path, &format!("{name}/"));
        }

        let bytes = self.read_file(&path)?;
        if is_built_pack(&bytes) {
            self.paths.pop();
            let reason = "a built pack";
            self.left_out.push(LeftOutFile { file: name, reason });
        } else {
            self.add_text(&name, &bytes);
        }
        Ok(())
    }
}

/// Writes `pack` as validators will hash it. Unless forced, it replaces only an earlier pack.
pub fn save(pack: &Pack, path: &Path, force: bool) -> Result<()> {
    let may_replace = force || holds_built_pack(path);
    if path.exists() && !may_replace {
        let message = format!("{} already exists, and is not a pack", path.display());
        return Err(Error::invalid(message).hint("name another file with --output, or add --force"));
    }

    let existing = Existing::replace_if(may_replace);
    files::write(path, pack.canonical().as_bytes(), existing)
}

/// The file that `path` is, or that stands for it if it is a folder.
fn main_file(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    if path.join(SKILL).exists() {
        return Ok(path.join(SKILL));
    }
    if path.join(BUILT).is_file() {
        return Ok(path.join(BUILT));
    }

    let message = format!("{} holds neither {SKILL} nor {BUILT}", path.display());
    let hint = format!("name the file {SKILL}, in capitals, or give its own path");
    Err(Error::not_found(message).hint(hint))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(DirEntry::file_name);
    Ok(entries)
}

/// Packs become public, so nothing goes in that its author may not have noticed.
fn reason_to_leave_out(name: &str, entry: &DirEntry, file_type: FileType) -> Option<&'static str> {
    let Ok(own_name) = entry.file_name().into_string() else {
        return Some("its name is not Unicode");
    };
    let holds = |file: &str| entry.path().join(file).is_file();

    if let Some(kind) = files::litter(&own_name) {
        Some(kind)
    } else if own_name == "__pycache__" || own_name.ends_with(".pyc") {
        Some("compiled Python")
    } else if file_type.is_symlink() {
        Some("a link")
    } else if !file_type.is_dir() && !file_type.is_file() {
        Some("not a plain file")
    } else if name == SKILL {
        Some("the pack has another SKILL.md")
    } else if holds(BUILT) && holds("evaluation.json") {
        Some("a downloaded pack")
    } else {
        None
    }
}

/// By its name where that tells, and else by how it starts.
fn is_json(path: &Path, bytes: &[u8]) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str() {
        Some("json") => true,
        Some("md") => false,
        _ => text::decode(bytes).is_ok_and(|text| text.trim_start().starts_with('{')),
    }
}

fn holds_built_pack(path: &Path) -> bool {
    path.is_file() && files::read(path, MAX_SOURCE).is_ok_and(|bytes| is_built_pack(&bytes))
}

fn is_built_pack(bytes: &[u8]) -> bool {
    let Ok(text) = text::decode(bytes) else {
        return false;
    };
    let Ok(pack) = Pack::parse(&text) else {
        return false;
    };
    pack.json.get("schema_version").is_some() && pack.skill().is_some()
}
