//! The JSON files that trajrl stores, which every later release must open. `docs/formats.md`
//! describes each.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::DirBuilder;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Existing, folder_of, pretty_json, write_and_rename};
use crate::error::{Absent, Error, OrNone, Result};
use crate::text;

/// One kind of stored file.
pub struct StoredFormat {
    /// What an error calls it, such as "the kept pack".
    pub name: &'static str,
    /// The one that this release writes. Its type must read every earlier one too.
    pub version: u32,
    /// The member of the file that holds its version.
    pub version_key: &'static str,
    pub max_bytes: u64,
    /// Whether only its owner may read it, and the folders that are made for it.
    pub is_private: bool,
    /// What the user can do about a damaged file.
    pub remedy: &'static str,
}

impl StoredFormat {
    /// `None` if there is no file. One that is damaged or of a later version is an error, so that
    /// it is never written over.
    pub fn read<T: DeserializeOwned>(&self, path: &Path) -> Result<Option<T>> {
        let bytes = super::read(path, self.max_bytes).or_none(Absent::LocalFile)?;
        bytes.map(|bytes| self.parse(path, bytes)).transpose()
    }

    /// For a file that has been read already.
    pub fn parse<T: DeserializeOwned>(&self, path: &Path, bytes: Vec<u8>) -> Result<T> {
        let text = text::decode(&bytes).map_err(|fault| self.damaged(path, fault))?;
        drop(bytes);

        // Another version may have any other members, so the version is read first and alone.
        if let Ok(members) = serde_json::from_str::<BTreeMap<&str, &RawValue>>(&text)
            && let Some(stated) = members.get(self.version_key)
            && let Ok(version) = stated.get().parse::<u64>()
            && !(1..=u64::from(self.version)).contains(&version)
        {
            let message = format!("{} has format version {version}", path.display());
            let hint = format!(
                "this release reads version {}; upgrade trajrl",
                self.version
            );
            return Err(Error::invalid(message).hint(hint));
        }
        serde_json::from_str(&text).map_err(|error| self.damaged(path, error))
    }

    /// Replaces the file whole or not at all, and makes its folder if need be.
    pub fn write(&self, path: &Path, content: &impl Serialize) -> Result<()> {
        let mode = if self.is_private { 0o700 } else { 0o777 };
        let mut folders = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, mode);

        let bytes = pretty_json(content)?;
        folders
            .recursive(true)
            .create(folder_of(path))
            .and_then(|()| write_and_rename(path, &bytes, Existing::Replace, mode & 0o666))
            .map_err(|error| Error::io("write", path, error))
    }

    pub fn damaged(&self, path: &Path, cause: impl Display) -> Error {
        Error::invalid(format!("{} at {} is damaged", self.name, path.display()))
            .cause(cause)
            .hint(self.remedy)
    }
}
