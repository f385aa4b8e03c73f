//! Packs: a SKILL.md, perhaps with policy files, named by the SHA-256 of their canonical JSON.

use sha2::{Digest, Sha256};

use crate::files::MIB;
use crate::pyjson::{self, Json, SyntaxError};

/// Far more than a valid pack can be, so that an oversized one is still read and told by how much.
pub const MAX_SOURCE: u64 = MIB;

pub struct Pack {
    json: Json,
    canonical: String,
}

impl Pack {
    pub fn new(json: Json) -> Self {
        Self { canonical: json.to_string(), json }
    }

    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        pyjson::parse(text).map(Self::new)
    }

    /// The bytes that are hashed, whatever form the pack was stored in.
    pub fn canonical(&self) -> &str {
        &self.canonical
    }

    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.canonical))
    }

    pub fn to_value(&self) -> serde_json::Value {
        self.json.to_value()
    }

    /// Each file's name and text, by name. An entry that is not text is left out.
    pub fn files(&self) -> Vec<(String, String)> {
        let Some(Json::Object(files)) = self.json.get("files") else { return Vec::new() };
        let as_text = |(name, content): (&pyjson::Text, &Json)| match content {
            Json::Text(text) => Some((name.lossy(), text.lossy())),
            _ => None,
        };
        files.iter().filter_map(as_text).collect()
    }
}
