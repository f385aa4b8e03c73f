//! What one run keeps on disk to spare the next a download. Whatever goes wrong here is only a miss.
//!
//! An entry is a file that is named by a digest of its key. It holds a CRC-32 of that name and of
//! the content, and then the content.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use flate2::CrcWriter;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::files::MIB;

/// A kind of entry. Each has a folder and a size of its own, so that a search through many logs
/// does not push out the epochs.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// Ended epochs and past statements.
    Replies,
    /// Evaluation logs, as they were downloaded.
    Archives,
    /// The metadata of some twenty of the chain's runtimes.
    Runtimes,
    /// The names that a shell completes.
    Names,
}

impl Shelf {
    fn folder_and_size(self) -> (&'static str, u64) {
        match self {
            Self::Replies => ("replies-v1", 64 * MIB),
            Self::Archives => ("archives-v1", 512 * MIB),
            Self::Runtimes => ("runtimes-v1", 8 * MIB),
            Self::Names => ("names", 8 * MIB),
        }
    }
}

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    /// Whether every read is a miss, so that whatever is asked for is written afresh.
    pub is_refreshing: bool,
    /// For each shelf, how many bytes may be written before it is pruned again.
    room: Arc<[AtomicU64; 4]>,
}

impl Cache {
    pub fn new(folder: &Path, is_refreshing: bool) -> Self {
        Self {
            folder: folder.to_owned(),
            is_refreshing,
            room: Arc::default(),
        }
    }

    pub fn refreshing(&self) -> Self {
        Self {
            is_refreshing: true,
            ..self.clone()
        }
    }

    /// Whether any read from `shelf` could be a hit.
    pub fn has_entries(&self, shelf: Shelf) -> bool {
        let entries = fs::read_dir(self.folder_of(shelf));
        !self.is_refreshing && entries.is_ok_and(|mut entries| entries.next().is_some())
    }

    pub fn read(&self, shelf: Shelf, key: &str) -> Option<Vec<u8>> {
        let mut content = Vec::new();
        self.open(shelf, key)?.read_to_end(&mut content).ok()?;
        Some(content)
    }

    /// The entry's file, checked and left at the start of its content.
    pub fn open(&self, shelf: Shelf, key: &str) -> Option<File> {
        if self.is_refreshing {
            return None;
        }

        let (_, size) = shelf.folder_and_size();
        let mut file = File::open(self.path(shelf, key)).ok()?;
        let mut stated = [0; 4];
        file.read_exact(&mut stated).ok()?;
        if checksum(key, (&file).take(size)).ok()? != stated {
            return None;
        }

        // What was read lately is the last to be pruned.
        let _ = file.set_modified(SystemTime::now());
        file.seek(SeekFrom::Start(stated.len() as u64)).ok()?;
        Some(file)
    }

    pub fn write(&self, shelf: Shelf, key: &str, content: &[u8]) {
        let _ = self.write_from(shelf, key, io::Cursor::new(content));
    }

    /// The entry is not flushed to disk, since one that a crash has torn fails its checksum.
    pub fn write_from(
        &self,
        shelf: Shelf,
        key: &str,
        mut content: impl Read + Seek,
    ) -> io::Result<()> {
        let folder = self.folder_of(shelf);
        fs::create_dir_all(&folder)?;

        let mut file = NamedTempFile::new_in(&folder)?;
        content.rewind()?;
        file.write_all(&checksum(key, &mut content)?)?;
        content.rewind()?;
        let written = io::copy(&mut content, &mut file)?;
        file.persist(self.path(shelf, key))?;

        // A run's first write prunes the shelf, and leaves room for some more.
        let room = &self.room[shelf as usize];
        let is_full = room
            .fetch_update(Relaxed, Relaxed, |room| room.checked_sub(written))
            .is_err();
        if is_full {
            let (_, size) = shelf.folder_and_size();
            room.store(size / 16, Relaxed);
            keep_newest(&folder, size - size / 16)?;
        }
        Ok(())
    }

    pub fn remove(&self, shelf: Shelf, key: &str) {
        let _ = fs::remove_file(self.path(shelf, key));
    }

    fn folder_of(&self, shelf: Shelf) -> PathBuf {
        let (name, _) = shelf.folder_and_size();
        self.folder.join(name)
    }

    fn path(&self, shelf: Shelf, key: &str) -> PathBuf {
        self.folder_of(shelf).join(file_name(key))
    }
}

fn file_name(key: &str) -> String {
    hex::encode(&Sha256::digest(key)[..16])
}

/// It covers the entry's name, so that an entry under another's name is a miss too.
fn checksum(key: &str, mut content: impl Read) -> io::Result<[u8; 4]> {
    let mut summer = CrcWriter::new(io::sink());
    summer.write_all(file_name(key).as_bytes())?;
    io::copy(&mut content, &mut summer)?;
    Ok(summer.crc().sum().to_le_bytes())
}

/// Removes the oldest files until the rest fit in `size` bytes.
fn keep_newest(folder: &Path, size: u64) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        // Another run may be pruning too.
        if let Ok(metadata) = entry.metadata() {
            entries.push((metadata.modified()?, metadata.len(), entry.path()));
        }
    }
    entries.sort();

    let mut total = 0;
    for (_, length, path) in entries.into_iter().rev() {
        total += length;
        if total > size {
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_entry_that_was_read_longest_ago_makes_room_while_the_run_goes_on() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache::new(home.path(), false);
        let three_eighths = vec![7; 3 * MIB as usize];

        for (key, minutes_ago) in [("first", 2), ("second", 1)] {
            cache.write(Shelf::Runtimes, key, &three_eighths);
            let then = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
            let file = File::open(cache.path(Shelf::Runtimes, key)).unwrap();
            file.set_modified(then).unwrap();
        }
        cache.open(Shelf::Runtimes, "first").unwrap();
        cache.write(Shelf::Runtimes, "third", &three_eighths);

        let is_kept = |key| cache.open(Shelf::Runtimes, key).is_some();
        assert_eq!(
            ["first", "second", "third"].map(is_kept),
            [true, false, true]
        );
    }

    #[test]
    fn an_entry_that_is_damaged_or_misplaced_is_a_miss() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache::new(home.path(), false);
        cache.write(Shelf::Replies, "key", b"reply");
        assert_eq!(cache.read(Shelf::Replies, "key").unwrap(), b"reply");

        let entry = fs::read(cache.path(Shelf::Replies, "key")).unwrap();
        for (key, bytes) in [("key", &entry[..8]), ("key", &[]), ("other", &entry)] {
            fs::write(cache.path(Shelf::Replies, key), bytes).unwrap();
            assert_eq!(cache.read(Shelf::Replies, key), None);
        }
    }
}
