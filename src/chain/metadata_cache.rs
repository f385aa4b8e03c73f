//! Runtimes' metadata, kept on disk for reads. Whatever goes wrong here is only a miss.
//!
//! An entry is the SHA-256 of its name and its metadata, then the metadata as the node gave it.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use subxt::Metadata;
use subxt::ext::codec::Decode;
use subxt::utils::H256;

use crate::files::{self, Existing, MIB};
use crate::http::keep_newest;

/// Some twenty runtimes.
const MAX_BYTES: u64 = 8 * MIB;
const MAX_ENTRY_BYTES: u64 = 4 * MIB;

#[derive(Clone)]
pub struct MetadataCache {
    folder: PathBuf,
    /// Whether every read is a miss, so that whatever is asked for is written afresh.
    is_refreshing: bool,
}

/// Names one runtime of one chain.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RuntimeKey(String);

impl RuntimeKey {
    /// `identity` is all that the node says of the runtime.
    pub fn new(genesis: H256, identity: &[u8]) -> Self {
        let digest = Sha256::digest(identity);
        Self(format!("{genesis:x}-{}", hex::encode(&digest[..16])))
    }

    fn checksum_with(&self, metadata: &[u8]) -> [u8; 32] {
        let named = Sha256::new_with_prefix(&self.0);
        named.chain_update(metadata).finalize().into()
    }
}

impl MetadataCache {
    pub fn new(cache_folder: &Path, is_refreshing: bool) -> Self {
        Self {
            folder: cache_folder.join("runtimes-v1"),
            is_refreshing,
        }
    }

    pub(super) fn refreshing(&self) -> Self {
        Self {
            is_refreshing: true,
            ..self.clone()
        }
    }

    /// Whether a read for this chain could be a hit.
    pub(super) fn knows(&self, genesis: H256) -> bool {
        if self.is_refreshing {
            return false;
        }

        let chain = format!("{genesis:x}");
        let mut entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().starts_with(&chain))
    }

    pub(super) fn read(&self, key: &RuntimeKey) -> Option<Metadata> {
        if self.is_refreshing {
            return None;
        }

        let entry = files::read(&self.folder.join(&key.0), MAX_ENTRY_BYTES).ok()?;
        let (checksum, mut metadata) = entry.split_first_chunk()?;
        if *checksum != key.checksum_with(metadata) {
            return None;
        }
        Metadata::decode(&mut metadata).ok()
    }

    pub(super) fn write(&self, key: &RuntimeKey, metadata: &[u8]) {
        let entry = [&key.checksum_with(metadata), metadata].concat();
        if entry.len() as u64 > MAX_ENTRY_BYTES || fs::create_dir_all(&self.folder).is_err() {
            return;
        }

        if files::write(&self.folder.join(&key.0), &entry, Existing::Replace).is_ok() {
            let _ = keep_newest(&self.folder, MAX_BYTES);
        }
    }
}
