//! Log archives, kept on disk. Whatever goes wrong here is only a miss.
//!
//! An entry is a CRC-32 of its key and its archive, then the archive as it was downloaded. gzip's
//! own checksum would not do: it comes last, after the contents have been used.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use flate2::CrcWriter;
use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, SpooledTempFile};
use url::Url;

use super::{Http, Limit, Response, Transport, eviction, public};
use crate::error::Result;
use crate::files::MIB;

const MAX_BYTES: u64 = 512 * MIB;
const CHECKSUM_BYTES: u64 = 4;

pub struct ArchiveCache {
    folder: PathBuf,
    max_bytes: u64,
    /// Whether every read is a miss, so that whatever is asked for is written afresh.
    is_refreshing: bool,
    written_since_pruning: AtomicU64,
}

pub struct ArchiveKey(String);

impl ArchiveKey {
    /// The address's query is left out, as a presigned one differs each time. `upload` tells apart
    /// the archives that one address may have held.
    pub fn new(url: &Url, upload: &str) -> Self {
        let digest = Sha256::digest(format!("{} {upload}", public(url)));
        Self(hex::encode(&digest[..16]))
    }

    fn checksum_with(&self, archive: &mut impl Read) -> io::Result<[u8; 4]> {
        let mut summer = CrcWriter::new(io::sink());
        summer.write_all(self.0.as_bytes())?;
        io::copy(archive, &mut summer)?;
        Ok(summer.crc().sum().to_le_bytes())
    }
}

/// An archive from the subnet's storage, still packed.
pub struct StoredArchive(Whereabouts);

enum Whereabouts {
    Cached(File),
    Downloaded {
        body: SpooledTempFile,
        key: ArchiveKey,
        cache: Option<Arc<ArchiveCache>>,
    },
}

impl StoredArchive {
    /// A download is cached only once `read` has found it whole.
    pub fn read_with(self, read: impl FnOnce(&mut dyn Read) -> Result<()>) -> Result<()> {
        match self.0 {
            Whereabouts::Cached(mut file) => read(&mut file),
            Whereabouts::Downloaded {
                mut body,
                key,
                cache,
            } => {
                read(&mut body)?;
                if let Some(cache) = cache {
                    let _ = cache.write(&key, &mut body);
                }
                Ok(())
            }
        }
    }
}

impl Http {
    /// The archive at `url`, if an earlier run read it.
    pub fn kept_archive(&self, url: &Url, key: &ArchiveKey) -> Option<StoredArchive> {
        let cache = match &self.transport {
            Transport::Offline { cache, .. } => cache.as_ref(),
            _ => self.cache(),
        };
        let mut file = cache?.archives.open(key).ok()?;

        if self.recorder.borrow().is_some() {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).ok()?;
            file.seek(SeekFrom::Start(CHECKSUM_BYTES)).ok()?;
            self.record_kept(url, bytes);
        }
        Some(StoredArchive(Whereabouts::Cached(file)))
    }

    pub fn downloaded_archive(&self, response: Response, key: ArchiveKey) -> StoredArchive {
        StoredArchive(Whereabouts::Downloaded {
            body: response.body,
            key,
            cache: self.cache().map(|cache| cache.archives.clone()),
        })
    }
}

impl ArchiveCache {
    pub(super) fn new(cache_folder: &Path, is_refreshing: bool) -> Self {
        Self {
            folder: cache_folder.join("archives-v1"),
            max_bytes: MAX_BYTES,
            is_refreshing,
            written_since_pruning: AtomicU64::new(0),
        }
    }

    /// The file is left at the start of its archive.
    fn open(&self, key: &ArchiveKey) -> io::Result<File> {
        if self.is_refreshing {
            return Err(io::ErrorKind::NotFound.into());
        }

        let mut file = File::open(self.folder.join(&key.0))?;
        let mut stated = [0; CHECKSUM_BYTES as usize];
        file.read_exact(&mut stated)?;
        if key.checksum_with(&mut (&file).take(Limit::ARCHIVE.bytes + 1))? != stated {
            return Err(io::ErrorKind::InvalidData.into());
        }

        // What was read lately is the last to be pruned.
        let _ = file.set_modified(SystemTime::now());
        file.seek(SeekFrom::Start(CHECKSUM_BYTES))?;
        Ok(file)
    }

    /// Not flushed to disk: an entry torn by a crash fails its checksum.
    fn write(&self, key: &ArchiveKey, archive: &mut (impl Read + Seek)) -> io::Result<()> {
        archive.rewind()?;
        let checksum = key.checksum_with(archive)?;
        archive.rewind()?;

        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&checksum)?;
        let size = io::copy(archive, &mut file)?;
        file.persist(self.folder.join(&key.0))?;

        // One search can download many times the limit, so pruning cannot wait for its end.
        let written = size
            + self
                .written_since_pruning
                .fetch_add(size, Ordering::Relaxed);
        if written > self.max_bytes / 16 {
            self.prune();
        }
        Ok(())
    }

    fn prune(&self) {
        if self.written_since_pruning.swap(0, Ordering::Relaxed) > 0 {
            let _ = eviction::keep_newest(&self.folder, self.max_bytes);
        }
    }
}

impl Drop for ArchiveCache {
    fn drop(&mut self) {
        self.prune();
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_archive_that_was_read_longest_ago_makes_room() {
        let home = tempfile::tempdir().unwrap();
        let mut cache = ArchiveCache::new(home.path(), false);
        cache.max_bytes = 250;
        let url = Url::parse("http://localhost/log").unwrap();
        let keys = ["first", "second", "third"].map(|upload| ArchiveKey::new(&url, upload));

        for (key, minutes_ago) in keys.iter().zip([2, 1]) {
            cache.write(key, &mut Cursor::new([7; 100])).unwrap();
            let then = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
            let file = File::open(cache.folder.join(&key.0)).unwrap();
            file.set_modified(then).unwrap();
        }
        cache.open(&keys[0]).unwrap();
        cache.write(&keys[2], &mut Cursor::new([7; 100])).unwrap();

        assert_eq!(
            keys.map(|key| cache.open(&key).is_ok()),
            [true, false, true]
        );
    }
}
