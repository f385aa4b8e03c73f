//! Log archives, from the cache or just downloaded.

use std::fs::File;
use std::io::Read;

use tempfile::SpooledTempFile;
use url::Url;

use super::{Http, Response, Transport, public};
use crate::cache::{Cache, Shelf};
use crate::error::Result;

/// What the cache knows an archive by.
pub struct ArchiveKey(String);

impl ArchiveKey {
    /// The address's query is left out, as a presigned one differs each time. `upload` tells apart
    /// the archives that one address may have held.
    pub fn new(url: &Url, upload: &str) -> Self {
        Self(format!("{} {upload}", public(url)))
    }
}

/// An archive from the subnet's storage, still packed.
pub enum StoredArchive {
    Cached(File),
    Downloaded {
        body: SpooledTempFile,
        key: ArchiveKey,
        cache: Option<Cache>,
    },
}

impl StoredArchive {
    /// A download is cached only once `read` has found it whole.
    pub fn read_with(self, read: impl FnOnce(&mut dyn Read) -> Result<()>) -> Result<()> {
        match self {
            Self::Cached(mut file) => read(&mut file),
            Self::Downloaded {
                mut body,
                key,
                cache,
            } => {
                read(&mut body)?;
                if let Some(cache) = cache {
                    let _ = cache.write_from(Shelf::Archives, &key.0, body);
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
            Transport::Offline { cache, .. } => cache.as_ref()?,
            _ => self.cache()?,
        };
        if self.is_recording() {
            self.record_kept(url, cache.read(Shelf::Archives, &key.0)?);
        }
        let file = cache.open(Shelf::Archives, &key.0)?;
        Some(StoredArchive::Cached(file))
    }

    pub fn downloaded_archive(&self, response: Response, key: ArchiveKey) -> StoredArchive {
        StoredArchive::Downloaded {
            body: response.body,
            key,
            cache: self.cache().cloned(),
        }
    }
}
