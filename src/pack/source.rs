//! Reading a pack from what a miner has on disk: a SKILL.md, a folder or a pack.json.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::check::Problem;
use super::{MAX_SOURCE, Pack, SKILL};
use crate::error::{Error, Result};
use crate::{files, text};

#[derive(Default)]
pub struct Source {
    /// Without any file that could not be read; `None` if that leaves nothing to check.
    pack: Option<Pack>,
    pub unreadable: Vec<Problem>,
    pub left_out: Vec<LeftOut>,
    /// Every file that went into it.
    pub paths: Vec<PathBuf>,
    texts: BTreeMap<String, String>,
    bytes_read: u64,
}

#[derive(Serialize)]
pub struct LeftOut {
    pub file: String,
    pub reason: &'static str,
}

impl Source {
    pub fn read(path: &Path, policy: Option<&Path>) -> Result<Self> {
        let mut source = Self::default();
        if path.is_dir() && !path.join(SKILL).exists() {
            return match path.join("pack.json") {
                built if built.is_file() => Self::read(&built, policy),
                _ => Err(Error::not_found(format!(
                    "{} holds neither {SKILL} nor pack.json",
                    path.display()
                ))
                .hint(format!(
                    "name the file {SKILL}, in capitals, or give its own path"
                ))),
            };
        }
        let main = if path.is_dir() {
            path.join(SKILL)
        } else {
            path.to_owned()
        };
        let bytes = source.read_file(&main)?;
        if is_json(&main, &bytes) {
            if policy.is_some() {
                return Err(
                    Error::usage("--policy cannot add to a pack that is already built")
                        .hint("give its SKILL.md"),
                );
            }
            source.read_built(&main, &bytes);
            return Ok(source);
        }
        source.add(SKILL, &bytes);
        if let Some(folder) = policy.or(path.is_dir().then_some(path)) {
            source.add_folder(folder, "")?;
        }
        if source.texts.contains_key(SKILL) {
            source.pack = Some(Pack::of_files(&source.texts));
        }
        Ok(source)
    }

    pub fn partial_pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    /// The pack, if all of it could be read.
    pub fn pack(&self) -> Result<&Pack> {
        self.pack
            .as_ref()
            .filter(|_| self.unreadable.is_empty())
            .ok_or_else(|| {
                let error = Error::invalid("could not read the pack")
                    .hint("correct that file, save it as UTF-8, or move it away");
                self.unreadable.iter().fold(error, Error::cause)
            })
    }

    fn read_file(&mut self, path: &Path) -> Result<Vec<u8>> {
        let bytes = files::read(path, MAX_SOURCE)?;
        // A name costs space in the pack too, which also bounds a folder of empty files.
        self.bytes_read += bytes.len() as u64 + 32;
        if self.bytes_read > MAX_SOURCE + 32 {
            return Err(Error::invalid(format!(
                "the pack's files are over the limit of {}",
                text::size(MAX_SOURCE)
            ))
            .cause(format_args!(
                "{} was the last that was read",
                path.display()
            ))
            .hint("keep only the pack's own files in its folder"));
        }
        self.paths.push(path.to_owned());
        Ok(bytes)
    }

    /// Line ends matter only between JSON values, so decoding alters no text inside the pack.
    fn read_built(&mut self, path: &Path, bytes: &[u8]) {
        let name = path.display().to_string();
        if let Some(text) = self.decode(&name, bytes) {
            match Pack::parse(&text) {
                Ok(pack) => self.pack = Some(pack),
                Err(fault) => self.unreadable.push(
                    Problem::error(format!("not JSON: {}", fault.problem)).at(&name, fault.line),
                ),
            }
        }
    }

    fn decode(&mut self, name: &str, bytes: &[u8]) -> Option<String> {
        let problem = |fault: text::NotText| {
            Problem::error("this is not UTF-8 or UTF-16 text").at(name, fault.line)
        };
        text::decode(bytes)
            .map_err(|fault| self.unreadable.push(problem(fault)))
            .ok()
    }

    fn add(&mut self, name: &str, bytes: &[u8]) {
        if let Some(text) = self.decode(name, bytes) {
            self.texts.insert(name.to_owned(), text);
        }
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        let entries =
            fs::read_dir(folder).and_then(|entries| entries.collect::<Result<Vec<_>, _>>());
        let mut entries = entries.map_err(|error| Error::io("read the folder", folder, error))?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (path, own_name) = (entry.path(), entry.file_name());
            let name = format!("{prefix}{}", own_name.to_string_lossy());
            let kind = entry
                .file_type()
                .map_err(|error| Error::io("read", &path, error))?;
            if self
                .paths
                .iter()
                .take(1)
                .any(|skill| files::is_same(skill, &path))
            {
                continue;
            }
            if let Some(reason) = reason_to_leave_out(&name, own_name.to_str(), kind) {
                self.left_out.push(LeftOut { file: name, reason });
            } else if ["pack.json", "evaluation.json"]
                .iter()
                .all(|saved| path.join(saved).is_file())
            {
                self.left_out.push(LeftOut {
                    file: name,
                    reason: "a downloaded pack",
                });
            } else if kind.is_dir() {
                self.add_folder(&path, &format!("{name}/"))?;
            } else {
                let bytes = self.read_file(&path)?;
                if is_built_pack(&bytes) {
                    self.paths.pop();
                    self.left_out.push(LeftOut {
                        file: name,
                        reason: "a built pack",
                    });
                } else {
                    self.add(&name, &bytes);
                }
            }
        }
        Ok(())
    }
}

/// Packs become public, so nothing goes in that its author may not have noticed.
fn reason_to_leave_out(
    name: &str,
    own_name: Option<&str>,
    kind: fs::FileType,
) -> Option<&'static str> {
    Some(match own_name {
        None => "its name is not Unicode",
        Some(own) if own.starts_with('.') || ["Thumbs.db", "desktop.ini"].contains(&own) => {
            "hidden"
        }
        Some(own) if own == "__pycache__" || own.ends_with(".pyc") => "compiled Python",
        _ if kind.is_symlink() => "a link",
        _ if !kind.is_dir() && !kind.is_file() => "not a plain file",
        _ if name == SKILL => "the pack has another SKILL.md",
        _ => return None,
    })
}

fn is_json(path: &Path, bytes: &[u8]) -> bool {
    match path
        .extension()
        .and_then(|extension| extension.to_str())
        .map(str::to_lowercase)
        .as_deref()
    {
        Some("json") => true,
        Some("md") => false,
        _ => text::decode(bytes).is_ok_and(|text| text.trim_start().starts_with('{')),
    }
}

pub fn is_built_pack(bytes: &[u8]) -> bool {
    let pack = text::decode(bytes)
        .ok()
        .and_then(|text| Pack::parse(&text).ok());
    pack.is_some_and(|pack| pack.json.get("schema_version").is_some() && pack.skill().is_some())
}
