//! Installing and removing one skill, with a record that tells our file from the user's. `docs/formats.md` describes it.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Name;
use super::agents::Place;
use crate::error::{Error, Result};
use crate::files::{self, Existing, MIB};
use crate::pack::SKILL;

const RECORD: &str = ".trajrl-skill.json";
const BACKUP: &str = "SKILL.md.bak";
const VERSION: u32 = 1;

/// Python's records have only the first six members, and are version 0.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub slug: String,
    pub name: Option<String>,
    #[serde(deserialize_with = "any_scalar")]
    pub version: Option<String>,
    pub source_url: Option<String>,
    pub installed_at: Option<String>,
    pub target_agent: Option<String>,
    pub format_version: u32,
    pub origin: Origin,
    pub content_sha256: Option<String>,
}

fn any_scalar<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    crate::lenient::FromJson::from_json(&serde_json::Value::deserialize(deserializer)?)
        .map_err(serde::de::Error::custom)
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Hub,
    Winner,
    Miner,
    Local,
}

/// A skill, ready to be installed. A pack's version is its hash.
pub struct Release {
    pub name: Name,
    pub title: Option<String>,
    pub version: Option<String>,
    pub source_url: Option<String>,
    pub origin: Origin,
    pub content: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Absent,
    Intact,
    /// Python's client kept no hash, but the file is no newer than its record.
    Unverified,
    Edited,
    /// There is no record of it that we can read.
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
    pub name: Name,
    pub agent: &'static str,
    folder: PathBuf,
    pub record: Option<Record>,
    pub condition: Condition,
}

fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(
        crate::text::decode(text.as_bytes())
            .as_deref()
            .unwrap_or(text),
    ))
}

impl Slot {
    pub fn new(place: &Place, name: &Name) -> Self {
        let folder = place.folder.join(name.to_string());
        let (skill, record_path) = (folder.join(SKILL), folder.join(RECORD));
        let record = files::read_text(&record_path, MIB)
            .ok()
            .and_then(|text| serde_json::from_str::<Record>(&text).ok());
        let record =
            record.filter(|record| record.format_version <= VERSION && !record.slug.is_empty());
        let modified = |path: &PathBuf| {
            fs::metadata(path)
                .and_then(|metadata| metadata.modified())
                .ok()
        };
        let condition = match (
            fs::symlink_metadata(&skill),
            record.as_ref().map(|record| &record.content_sha256),
        ) {
            (Err(_), _) => Condition::Absent,
            (Ok(found), _) if !found.is_file() => Condition::Foreign,
            (_, None) => Condition::Foreign,
            (_, Some(None)) if modified(&skill) <= modified(&record_path) => Condition::Unverified,
            (_, Some(Some(hash)))
                if files::read_text(&skill, 32 * MIB).is_ok_and(|text| digest(&text) == *hash) =>
            {
                Condition::Intact
            }
            _ => Condition::Edited,
        };
        Self {
            name: name.clone(),
            agent: place.agent,
            folder,
            record,
            condition,
        }
    }

    /// Those that have a record. The folder gives the name; the record, which anyone may have written, does not.
    pub fn all_in(place: &Place) -> Vec<Self> {
        let entries = fs::read_dir(&place.folder).into_iter().flatten().flatten();
        let mut slots: Vec<_> = entries
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
            .map(|name| Self::new(place, &name))
            .collect();
        slots.retain(|slot| slot.record.is_some());
        slots.sort_by(|a, b| a.folder.cmp(&b.folder));
        slots
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join(SKILL)
    }

    pub fn version(&self) -> Option<String> {
        self.record.as_ref()?.version.clone()
    }

    /// Whether installing `release` would bring nothing new.
    pub fn has(&self, release: &Release) -> bool {
        let Some(record) = self
            .record
            .as_ref()
            .filter(|_| self.condition != Condition::Absent)
        else {
            return false;
        };
        record.version == release.version
            && (record.version.is_some() || record.content_sha256 == Some(digest(&release.content)))
    }

    pub fn write(&self, release: &Release) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .map_err(|error| Error::io("create", &self.folder, error))?;
        if self.condition == Condition::Unverified {
            files::write(
                &self.folder.join(BACKUP),
                &files::read(&self.file(), 32 * MIB)?,
                Existing::Refuse,
            )?;
        }
        let record = Record {
            slug: release.name.to_string(),
            name: release.title.clone(),
            version: release.version.clone(),
            source_url: release.source_url.clone(),
            installed_at: Some(
                Timestamp::now()
                    .strftime("%Y-%m-%dT%H:%M:%S+00:00")
                    .to_string(),
            ),
            target_agent: Some(self.agent.to_owned()),
            format_version: VERSION,
            origin: release.origin,
            content_sha256: Some(digest(&release.content)),
        };
        files::write(
            &self.file(),
            release.content.as_bytes(),
            Existing::replace_if(self.condition != Condition::Absent),
        )?;
        files::write(
            &self.folder.join(RECORD),
            &files::pretty_json(&record)?,
            Existing::Replace,
        )
    }

    /// Removes our two files, and the folder only if that leaves it empty.
    pub fn remove(&self) -> Result<()> {
        for path in [self.file(), self.folder.join(RECORD)]
            .into_iter()
            .filter(|path| path.symlink_metadata().is_ok())
        {
            fs::remove_file(&path).map_err(|error| Error::io("remove", &path, error))?;
        }
        let _ = fs::remove_dir(&self.folder);
        Ok(())
    }
}
