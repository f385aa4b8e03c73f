//! Reading a pack from what a miner has on disk: a SKILL.md, a folder or a pack.json.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, FileType};
use std::io;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;

use super::git_ignore::GitRules;
use super::problem::Problem;
use super::{MAX_SOURCE, POLICY_CONFIG, POLICY_PROGRAM, Pack, SKILL, check};
use crate::danger::DangerKind;
use crate::error::{Error, Result};
use crate::files::{self, Existing};
use crate::text;

const BUILT: &str = "pack.json";
/// Where `download` unpacks a pack, beside its pack.json.
const UNPACKED: &str = "files";
/// A name costs space in the pack too, which also bounds a folder of empty files.
const BYTES_PER_NAME: u64 = 32;
/// Miners keep these out of git on purpose, so they go in even if git ignores them.
const MAIN_FILES: [&str; 3] = [SKILL, POLICY_PROGRAM, POLICY_CONFIG];
const LINK: &str = "a link";
const GIT_IGNORED: &str = "git ignores it";

/// A pack as it was found on disk, with what could not or should not go into it.
#[derive(Default)]
pub struct PackSource {
    /// Without any file that could not be read; `None` if that leaves nothing to check.
    partial_pack: Option<Pack>,
    unreadable: Vec<Problem>,
    pub left_out: Vec<LeftOutFile>,
    /// The unpacked files of a download, if they were edited and so stand in for its pack.json.
    pub edited_download: Option<PathBuf>,
    git: Option<GitRules>,
    /// A policy beside a SKILL.md that was named alone.
    stray_policies: Vec<PathBuf>,
    /// Every file that went into it, the SKILL.md or pack.json first.
    paths: Vec<PathBuf>,
    texts: BTreeMap<String, String>,
    bytes_read: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct LeftOutFile {
    /// The path of the file or folder, from the folder that was read.
    pub file: String,
    /// Why it was left out, such as `a link` or `git ignores it`.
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
            return source.or_edits_in(&path.join(UNPACKED));
        }

        source.add_text(SKILL, &bytes);
        if let Some(folder) = policy.or(path.is_dir().then_some(path)) {
            source.git = GitRules::around(folder);
            source.add_folder(folder, "")?;
        } else {
            source.stray_policies = policies_beside(path);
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
        problems.extend(self.left_out_policy());
        problems
    }

    /// The warnings and dangers of a pack that validators would accept.
    pub fn require_valid(&self) -> Result<Vec<Problem>> {
        let mut problems = check::require_valid(self.pack()?)?;
        problems.extend(self.left_out_policy());
        Ok(problems)
    }

    /// Every file that went into the pack.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The names of the files that could be read.
    pub fn file_names(&self) -> Vec<String> {
        let pack = self.partial_pack.as_ref();
        pack.map(Pack::file_names).unwrap_or_default()
    }

    /// The parts of a policy that its author surely expects to be in the pack, and that are not.
    fn left_out_policy(&self) -> Vec<Problem> {
        let danger = |message, next_step: String| {
            Problem::warning(message).dangerous(DangerKind::LeftOutPolicy, &next_step)
        };

        let mut problems = Vec::new();
        for policy in &self.stray_policies {
            let (file, folder) = (policy.display(), files::folder_of(policy).display());
            problems.push(danger(
                format!("{file} is not in the pack, which will run on the default model"),
                format!("add it with `--policy {folder}`"),
            ));
        }

        for LeftOutFile { file, reason } in &self.left_out {
            let next_step = match *reason {
                LINK => "replace the link with a copy of the file".to_owned(),
                GIT_IGNORED => format!("put the line `!{file}` in a .gitignore beside the policy"),
                _ => continue,
            };
            let mut programs = self.texts.iter().filter(|(name, _)| name.ends_with(".py"));
            if MAIN_FILES.contains(&file.as_str()) || programs.any(|(_, it)| uses_file(it, file)) {
                let message = format!("the policy needs {file}, which is left out ({reason})");
                problems.push(danger(message, next_step));
            }
        }
        problems
    }

    /// A download holds its pack twice, and whoever edits the unpacked files means those.
    fn or_edits_in(self, unpacked: &Path) -> Result<Self> {
        let Some(built) = &self.partial_pack else {
            return Ok(self);
        };
        if !unpacked.join(SKILL).is_file() {
            return Ok(self);
        }

        let mut edited = Self::read(unpacked, None)?;
        let originals = BTreeMap::from_iter(built.files());
        let has_new_file = edited.paths.iter().any(|path| {
            let mut unpacked_paths = originals.keys().map(|name| unpacked.join(name));
            !unpacked_paths.any(|original| original == *path)
        });
        let mut originals = originals.iter();
        if !has_new_file && originals.all(|(name, text)| is_as_unpacked(unpacked, name, text)) {
            return Ok(self);
        }

        edited.edited_download = Some(unpacked.to_owned());
        Ok(edited)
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
                let problem = Problem::error("this is not UTF-8, or UTF-16 with a byte order mark");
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
        let reason = reason_to_leave_out(&name, entry, file_type).or_else(|| {
            let is_ignored = self.git.as_mut()?.ignore(&name, file_type.is_dir());
            (is_ignored && !MAIN_FILES.contains(&name.as_str())).then_some(GIT_IGNORED)
        });
        if let Some(reason) = reason {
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

/// A file with an unsafe name was never unpacked, and an editor may have changed only line ends.
fn is_as_unpacked(folder: &Path, name: &str, original: &str) -> bool {
    let Some(relative) = files::contained(name) else {
        return true;
    };
    let Ok(bytes) = files::read(&folder.join(relative), MAX_SOURCE) else {
        return false;
    };
    text::decode(&bytes) == text::decode(original.as_bytes())
}

fn policies_beside(skill: &Path) -> Vec<PathBuf> {
    let folder = skill.parent().unwrap_or(Path::new(""));
    let mut paths = Vec::new();
    for place in [folder.to_owned(), folder.join("policy")] {
        paths.extend([POLICY_PROGRAM, POLICY_CONFIG].map(|name| place.join(name)));
    }
    paths.retain(|path| path.is_file());
    paths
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
        Some(LINK)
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

/// Whether Python `code` imports the file or folder at `path`, or has its name in a string.
fn uses_file(code: &str, path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let module = name.trim_end_matches(".py");

    code.lines().any(|line| {
        let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_import = words.clone().any(|word| word == "import");
        let mut quoted = line.split(['"', '\'', '/']).skip(1);
        (is_import && words.any(|word| word == module)) || quoted.any(|part| part == name)
    })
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
