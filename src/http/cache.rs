//! Replies that can never change, kept on disk. Whatever goes wrong here is only a miss.

use std::cell::Cell;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use url::Url;

use super::{Limit, packed};
use crate::files::{self, MIB};

const MAX_BYTES: u64 = 64 * MIB;

/// One gzip file for each URL: small, and its checksum tells damage.
pub struct Cache {
    folder: PathBuf,
    has_grown: Cell<bool>,
}

impl Cache {
    pub fn new(cache_folder: &Path) -> Self {
        Self {
            folder: cache_folder.join("replies-v1"),
            has_grown: Cell::new(false),
        }
    }

    fn path(&self, url: &Url) -> PathBuf {
        self.folder
            .join(hex::encode(&Sha256::digest(url.as_str())[..16]) + ".gz")
    }

    pub(super) fn read(&self, url: &Url) -> Option<Vec<u8>> {
        let limit = Limit::API_REPLY.bytes;
        packed::gunzip(&files::read(&self.path(url), limit).ok()?, limit).ok()
    }

    pub(super) fn write(&self, url: &Url, body: &[u8]) {
        // Not flushed to disk: an entry torn by a crash fails its checksum.
        let attempt = || -> io::Result<()> {
            fs::create_dir_all(&self.folder)?;
            let mut encoder = GzEncoder::new(
                tempfile::NamedTempFile::new_in(&self.folder)?,
                Compression::fast(),
            );
            encoder.write_all(body)?;
            encoder.finish()?.persist(self.path(url))?;
            Ok(())
        };
        if attempt().is_ok() {
            self.has_grown.set(true);
        }
    }

    /// Removes the oldest entries until the rest fit.
    fn prune(&self, max_bytes: u64) -> io::Result<()> {
        let described = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok()?;
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        };
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?.filter_map(described).collect();
        entries.sort();
        let mut total = 0;
        for (_, size, path) in entries.into_iter().rev() {
            total += size;
            if total > max_bytes {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if self.has_grown.get() {
            let _ = self.prune(MAX_BYTES);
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
        let cache = Cache::new(home.path());
        let urls = [1, 2, 3].map(|id| Url::parse(&format!("http://localhost/{id}")).unwrap());
        for (age, url) in urls.iter().enumerate() {
            cache.write(url, b"reply");
            let file = fs::File::options()
                .write(true)
                .open(cache.path(url))
                .unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(60 * age as u64))
                .unwrap();
        }
        cache
            .prune(2 * fs::metadata(cache.path(&urls[0])).unwrap().len())
            .unwrap();
        assert_eq!(
            urls.map(|url| cache.read(&url).is_some()),
            [true, true, false]
        );
    }
}
