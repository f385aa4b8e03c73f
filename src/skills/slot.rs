//! One skill's folder: what is in it, and writing and removing its files.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::agents::SkillsFolder;
use super::name::SkillName;
use super::record::{self, InstallRecord, Origin};
use super::release::Release;
use crate::error::{Error, Kind, Result};
use crate::files::{self, Existing, MIB};
use crate::pack::SKILL;
use crate::{text, time};

const BACKUP: &str = "SKILL.md.bak";
const MAX_SKILL_BYTES: u64 = 32 * MIB;

/// The state of a skill's SKILL.md, compared with the record of its installation.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The SKILL.md is not there.
    Absent,
    /// It is as it was installed.
    Intact,
    /// It seems unedited, but the Python client that installed it kept no hash to prove that.
    Unverified,
    /// It has changed since it was installed.
    Edited,
    /// trajrl did not install it: it has no readable record, or is not a plain file.
    Foreign,
}

impl Condition {
    /// Why the file must be left alone.
    pub fn protection(self) -> Option<&'static str> {
        match self {
            Self::Edited => Some("it has been edited; --force overrides this"),
            Self::Foreign => Some("trajrl did not install it; --force overrides this"),
            _ => None,
        }
    }
}

/// Where one skill is, or would be.
pub struct Slot {
    pub name: SkillName,
    pub agent: &'static str,
    pub condition: Condition,
    folder: PathBuf,
    record: Option<InstallRecord>,
}

impl Slot {
    pub fn new(skills: &SkillsFolder, name: &SkillName) -> Self {
        let folder = skills.path.join(name.as_str());
        let record = InstallRecord::read(&folder.join(record::FILE_NAME));
        Self {
            name: name.clone(),
            agent: skills.agent,
            condition: condition_of(&folder, record.as_ref()),
            folder,
            record,
        }
    }

    /// Those that have a record. The folder gives the name; the record, which anyone may have
    /// written, does not.
    pub fn all_in(skills: &SkillsFolder) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(&skills.path) else {
            return Vec::new();
        };

        let mut slots = Vec::new();
        for entry in entries.flatten() {
            if let Ok(name) = entry.file_name().to_string_lossy().parse() {
                slots.push(Self::new(skills, &name));
            }
        }
        slots.retain(|slot| slot.record.is_some());
        slots.sort_by(|a, b| a.folder.cmp(&b.folder));
        slots
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(SKILL)
    }

    fn record_file(&self) -> PathBuf {
        self.folder.join(record::FILE_NAME)
    }

    /// Whether it has neither a skill nor a record.
    pub fn is_empty(&self) -> bool {
        self.record.is_none() && self.condition == Condition::Absent
    }

    pub fn version(&self) -> Option<String> {
        self.record.as_ref()?.version.clone()
    }

    pub fn origin(&self) -> Option<Origin> {
        Some(self.record.as_ref()?.origin)
    }

    pub fn installed_at(&self) -> Option<Timestamp> {
        time::parse(self.record.as_ref()?.installed_at.as_ref()?)
    }

    /// Whether installing `release` would bring nothing new.
    pub(super) fn has(&self, release: &Release) -> bool {
        let Some(record) = &self.record else {
            return false;
        };
        if self.condition == Condition::Absent || record.version != release.version {
            return false;
        }

        if release.origin == Origin::Hub && record.version.is_some() && !release.depends_on_trust()
        {
            return true;
        }
        record.trusted == release.is_trusted
            && record.content_sha256 == Some(digest(&release.content))
    }

    /// Whether it holds the same version as `release`, with powers that the user chose to keep.
    pub(super) fn has_trusted(&self, release: &Release) -> bool {
        let is_trusted = self.record.as_ref().is_some_and(|record| record.trusted);
        let is_same_version = release.version.is_some() && self.version() == release.version;
        self.condition != Condition::Absent && is_trusted && is_same_version
    }

    /// What it holds, without the powers that nobody chose to keep. `None` if it has no such power.
    pub(super) fn made_safe(&self) -> Result<Option<Release>> {
        match (&self.record, self.condition) {
            (None, _) | (_, Condition::Absent | Condition::Foreign) => Ok(None),
            (Some(record), _) => {
                let text = files::read_text(&self.file(), MAX_SKILL_BYTES)?;
                Release::made_safe(&self.name, record, &text)
            }
        }
    }

    pub(super) fn write(&self, release: &Release) -> Result<()> {
        fs::create_dir_all(&self.folder).map_err(|error| creation_error(&self.folder, error))?;

        // Nothing proves that such a file is unedited, so a copy of it stays.
        if self.condition == Condition::Unverified {
            let old = files::read(&self.file(), MAX_SKILL_BYTES)?;
            files::write(&self.folder.join(BACKUP), &old, Existing::Refuse)?;
        }

        let existing = Existing::replace_if(self.condition != Condition::Absent);
        files::write(&self.file(), release.content.as_bytes(), existing)?;

        let record = files::pretty_json(&self.record_of(release))?;
        files::write(&self.record_file(), &record, Existing::Replace)
    }

    fn record_of(&self, release: &Release) -> InstallRecord {
        let now = Timestamp::now().strftime("%Y-%m-%dT%H:%M:%S+00:00");
        InstallRecord {
            slug: release.name.to_string(),
            name: release.title.clone(),
            version: release.version.clone(),
            source_url: release.source_url.clone(),
            installed_at: Some(now.to_string()),
            target_agent: Some(self.agent.to_owned()),
            format_version: record::FORMAT.version,
            origin: release.origin,
            content_sha256: Some(digest(&release.content)),
            trusted: release.is_trusted,
        }
    }

    /// Removes our two files, and the folder only if that leaves it empty.
    pub(super) fn remove(&self) -> Result<()> {
        for path in [self.file(), self.record_file()] {
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path).map_err(|error| Error::io("remove", &path, error))?;
            }
        }
        let _ = fs::remove_dir(&self.folder);
        Ok(())
    }
}

/// The system says "File exists" of a link that leads nowhere, and does not say which.
fn creation_error(folder: &Path, error: io::Error) -> Error {
    for path in folder.ancestors() {
        if let Ok(target) = fs::read_link(path)
            && !path.exists()
        {
            let (link, target) = (path.display(), target.display());
            let message = format!("{link} is a link to {target}, which does not exist");
            return Error::new(Kind::Io, message).hint("create that folder, or remove the link");
        }
    }
    Error::io("create", folder, error)
}

fn condition_of(folder: &Path, record: Option<&InstallRecord>) -> Condition {
    let skill = folder.join(SKILL);
    let Ok(found) = fs::symlink_metadata(&skill) else {
        return Condition::Absent;
    };
    let Some(record) = record.filter(|_| found.is_file()) else {
        return Condition::Foreign;
    };

    if let Some(recorded) = &record.content_sha256 {
        let text = files::read_text(&skill, MAX_SKILL_BYTES);
        if text.is_ok_and(|text| digest(&text) == *recorded) {
            return Condition::Intact;
        }
    } else if modified(&skill) <= modified(&folder.join(record::FILE_NAME)) {
        return Condition::Unverified;
    }
    Condition::Edited
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Of the decoded text, so that an editor's change of line ends is no edit.
fn digest(content: &str) -> String {
    let decoded = text::decode(content.as_bytes());
    hex::encode(Sha256::digest(decoded.as_deref().unwrap_or(content)))
}
