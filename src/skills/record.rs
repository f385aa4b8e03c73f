//! The record beside an installed skill, which tells our file from the user's. `docs/formats.md`
//! describes it.

use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::files::{MIB, StoredFormat};
use crate::lenient::FromJson;

pub(super) const FILE_NAME: &str = ".trajrl-skill.json";
pub(super) const FORMAT: StoredFormat = StoredFormat {
    name: "the skill's record",
    version: 1,
    version_key: "format_version",
    max_bytes: MIB,
    is_private: false,
    remedy: "add the skill again",
};

/// Python's records have only the first six members, and are version 0.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InstallRecord {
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
    /// Whether the user let this version keep keys or commands that an agent may act on.
    pub trusted: bool,
}

/// Where a skill came from, which is also where its updates come from.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, JsonSchema, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The skill hub.
    #[default]
    Hub,
    /// The seated winner's pack. `sync` follows the seat.
    Winner,
    /// One miner's pack, chosen with `--uid`. It gets no updates.
    Miner,
    /// A file or folder on this machine. It gets no updates.
    Local,
    /// trajrl's own skill, which each release carries.
    BuiltIn,
}

impl InstallRecord {
    /// `None` if there is none, or none that this release understands.
    pub(super) fn read(path: &Path) -> Option<Self> {
        let record: Self = FORMAT.read(path).ok()??;
        (!record.slug.is_empty()).then_some(record)
    }
}

/// Python's client stored a version as the hub sent it, which may be a number.
fn any_scalar<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let value = Value::deserialize(deserializer)?;
    FromJson::from_json(&value).map_err(serde::de::Error::custom)
}
