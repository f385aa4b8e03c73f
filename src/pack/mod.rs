//! Packs: a SKILL.md, perhaps with policy files, named by the SHA-256 of their canonical JSON.

pub mod check;
pub mod copies;
pub mod diff;
mod git_ignore;
pub mod kept;
mod orders;
mod policy;
pub mod problem;
mod program;
pub mod python;
mod review;
mod similarity;
pub mod source;

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::error::Error;
use crate::files::MIB;
use crate::ids::PackHash;
use crate::pyjson::{self, Json, SyntaxError};

/// Far more than a valid pack can be, so that an oversized one is still read and told by how much.
pub const MAX_SOURCE: u64 = MIB;

pub const SKILL: &str = "SKILL.md";
const POLICY_PROGRAM: &str = "policy.py";
const POLICY_CONFIG: &str = "policy.json";

#[derive(Clone)]
pub struct Pack {
    json: Json,
    canonical: String,
}

impl Pack {
    pub fn new(json: Json) -> Self {
        Self {
            canonical: json.to_string(),
            json,
        }
    }

    pub fn of_files(files: &BTreeMap<String, String>) -> Self {
        let files = files
            .iter()
            .map(|(name, text)| (name.as_str().into(), Json::Text(text.as_str().into())))
            .collect();
        Self::new(Json::Object(BTreeMap::from([
            ("schema_version".into(), Json::Integer("1".into())),
            ("files".into(), Json::Object(files)),
        ])))
    }

    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        pyjson::parse(text).map(Self::new)
    }

    /// The bytes that are hashed, whatever form the pack was stored in.
    pub fn canonical(&self) -> &str {
        &self.canonical
    }

    pub fn size(&self) -> usize {
        self.canonical.len()
    }

    pub fn skill(&self) -> Option<String> {
        self.json.get("files")?.get(SKILL)?.as_text()
    }

    pub fn hash(&self) -> PackHash {
        PackHash::new(hex::encode(Sha256::digest(&self.canonical)))
    }

    pub fn to_value(&self) -> serde_json::Value {
        self.json.to_value()
    }

    /// Each file's name and text, by name. An entry that is not text is left out.
    pub fn files(&self) -> Vec<(String, String)> {
        let Some(Json::Object(files)) = self.json.get("files") else {
            return Vec::new();
        };
        files
            .iter()
            .filter_map(|(name, content)| Some((name.lossy(), content.as_text()?)))
            .collect()
    }

    pub fn file_names(&self) -> Vec<String> {
        self.files().into_iter().map(|(name, _)| name).collect()
    }
}

/// The error for a submitted pack that storage does not serve yet. `which` names it.
pub fn not_revealed(which: &str) -> Error {
    Error::not_found(format!("{which} is not revealed yet")).hint(
        "packs become public 24 to 48 hours after they are submitted; `trajrl miner UID` lists \
         earlier ones",
    )
}

/// Python counts the four ASCII separators as white space too.
fn is_python_space(c: char) -> bool {
    c.is_whitespace() || ('\x1c'..='\x1f').contains(&c)
}
