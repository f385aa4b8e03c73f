//! Replies that should never change, kept on disk. Whatever goes wrong here is only a miss.

use std::cell::Cell;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use url::Url;

use super::archive_cache::ArchiveCache;
use super::{Hints, Limit, PackedBody, eviction};
use crate::files::{self, MIB};

const MAX_BYTES: u64 = 64 * MIB;

/// One gzip file for each URL.
pub struct Cache {
    folder: PathBuf,
    /// Whether every read is a miss, so that whatever is asked for is written afresh.
    pub(super) is_refreshing: bool,
    has_grown: Cell<bool>,
    pub(super) archives: Arc<ArchiveCache>,
    pub(super) hints: Hints,
}

impl Cache {
    pub fn new(cache_folder: &Path, is_refreshing: bool) -> Self {
        Self {
            folder: cache_folder.join("replies-v1"),
            is_refreshing,
            has_grown: Cell::new(false),
            archives: Arc::new(ArchiveCache::new(cache_folder, is_refreshing)),
            hints: Hints::new(cache_folder),
        }
    }

    fn path(&self, url: &Url) -> PathBuf {
        let digest = Sha256::digest(url.as_str());
        self.folder.join(hex::encode(&digest[..16]) + ".gz")
    }

    pub(super) fn read(&self, url: &Url) -> Option<PackedBody> {
        if self.is_refreshing {
            return None;
        }
        files::read(&self.path(url), Limit::API_REPLY.bytes)
            .ok()
            .map(PackedBody)
    }

    pub(super) fn write(&self, url: &Url, body: &PackedBody) {
        if self.try_write(url, body).is_ok() {
            self.has_grown.set(true);
        }
    }

    /// Not flushed to disk: an entry torn by a crash fails its checksum.
    fn try_write(&self, url: &Url, body: &PackedBody) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&body.0)?;
        file.persist(self.path(url))?;
        Ok(())
    }

    pub(super) fn remove(&self, url: &Url) {
        let _ = fs::remove_file(self.path(url));
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if self.has_grown.get() {
            let _ = eviction::keep_newest(&self.folder, MAX_BYTES);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn pruning_removes_the_oldest_entries() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache::new(home.path(), false);
        let urls = [1, 2, 3].map(|id| Url::parse(&format!("http://localhost/{id}")).unwrap());
        for (age, url) in urls.iter().enumerate() {
            cache.write(url, &PackedBody::of(b"reply"));
            let file = fs::File::options()
                .write(true)
                .open(cache.path(url))
                .unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age as u64))
                .unwrap();
        }
        let size = fs::metadata(cache.path(&urls[0])).unwrap().len();
        eviction::keep_newest(&cache.folder, 2 * size).unwrap();
        assert_eq!(
            urls.map(|url| cache.read(&url).is_some()),
            [true, true, false]
        );
    }
}
