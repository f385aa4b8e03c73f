//! The packs that `submit` has sent, with their authors' notes. `docs/formats.md` describes the
//! files.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{MAX_SOURCE, Pack};
use crate::error::{Error, Kind, Result};
use crate::files::{self, StoredFormat};
use crate::ids::{Hotkey, PackHash};

const FORMAT: StoredFormat = StoredFormat {
    name: "the kept pack",
    version: 1,
    version_key: "version",
    max_bytes: MAX_SOURCE,
    is_private: true,
    remedy: "move it away",
};

/// It is kept before it is sent, so the platform may never have received it.
#[derive(Clone)]
pub struct KeptPack {
    pub pack: Pack,
    pub hotkey: Hotkey,
    /// When it was first about to be sent.
    pub kept_at: Timestamp,
    /// The absolute path or the URL that it was read from.
    pub source: String,
    pub note: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct KeptFile {
    version: u32,
    pack_hash: PackHash,
    hotkey: Hotkey,
    kept_at: Timestamp,
    source: String,
    note: Option<String>,
    /// Canonical JSON, as text: no other JSON library could be trusted to keep its hash.
    pack: String,
}

/// The kept packs in the data folder, if there is one.
pub struct KeptPacks(Option<PathBuf>);

impl KeptPacks {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self(data_folder.map(|folder| folder.join("packs")))
    }

    /// `None` if `hotkey` has not sent this pack from here.
    pub fn get(&self, hotkey: &Hotkey, hash: &PackHash) -> Result<Option<KeptPack>> {
        match self.path_of(hotkey, hash) {
            Some(path) => read(&path),
            None => Ok(None),
        }
    }

    /// Those whose hash starts with `prefix`, newest first, and then any that cannot be read.
    pub fn starting_with(&self, prefix: &str) -> Vec<Result<KeptPack>> {
        let Some(Ok(entries)) = self.0.as_ref().map(fs::read_dir) else {
            return Vec::new();
        };

        let is_wanted = |name: &str| {
            name.starts_with(prefix) && name.ends_with(".json") && files::litter(name).is_none()
        };
        let mut packs: Vec<_> = entries
            .flatten()
            .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
            .filter_map(|entry| read(&entry.path()).transpose())
            .collect();
        packs.sort_by_key(|kept| Reverse(kept.as_ref().ok().map(|kept| kept.kept_at)));
        packs
    }

    /// A pack that is sent again keeps its first time and source, and its note unless there is a
    /// new one.
    pub fn keep(&self, mut kept: KeptPack) -> Result<()> {
        let pack_hash = kept.pack.hash();
        let Some(path) = self.path_of(&kept.hotkey, &pack_hash) else {
            let message = "there is no home folder to keep the pack in";
            return Err(Error::new(Kind::Io, message).hint("set HOME"));
        };

        if let Some(earlier) = self.get(&kept.hotkey, &pack_hash)? {
            let note = kept.note.or(earlier.note);
            kept = KeptPack { note, ..earlier };
        }

        let file = KeptFile {
            version: FORMAT.version,
            pack_hash,
            hotkey: kept.hotkey,
            kept_at: kept.kept_at,
            source: kept.source,
            note: kept.note.filter(|note| !note.is_empty()),
            pack: kept.pack.canonical().to_owned(),
        };
        FORMAT.write(&path, &file)
    }

    /// A hotkey or hash from the API may be any text, and only a plain one names a file.
    fn path_of(&self, hotkey: &Hotkey, hash: &PackHash) -> Option<PathBuf> {
        let folder = self.0.as_ref()?;
        let is_plain = |text: &str| text.len() <= 64 && text.chars().all(char::is_alphanumeric);
        (is_plain(hash.as_str()) && is_plain(hotkey.as_str()))
            .then(|| folder.join(format!("{hash}-{hotkey}.json")))
    }
}

fn read(path: &Path) -> Result<Option<KeptPack>> {
    let Some(file) = FORMAT.read::<KeptFile>(path)? else {
        return Ok(None);
    };
    let pack = Pack::parse(&file.pack).map_err(|fault| FORMAT.damaged(path, fault))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if pack.hash() != file.pack_hash || !name.starts_with(file.pack_hash.as_str()) {
        return Err(FORMAT.damaged(path, "the pack in it has another hash"));
    }

    Ok(Some(KeptPack {
        pack,
        hotkey: file.hotkey,
        kept_at: file.kept_at,
        source: file.source,
        note: file.note,
    }))
}
