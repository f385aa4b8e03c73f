//! What one run tells the next, so that it can start sooner. A hint is never shown and never
//! relied on: a wrong one costs a request, and whatever goes wrong here is only a miss.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::eviction;
use crate::files;

const MOST_BYTES_IN_ONE: u64 = 16 * 1024;
const MOST_BYTES_IN_ALL: u64 = 256 * 1024;

/// One file of lines for each topic. The default has no folder, and keeps nothing.
#[derive(Clone, Default)]
pub struct Hints {
    folder: Option<PathBuf>,
}

impl Hints {
    pub(super) fn new(cache_folder: &Path) -> Self {
        Self {
            folder: Some(cache_folder.join("hints-v1")),
        }
    }

    pub fn read(&self, topic: &str) -> Vec<String> {
        let Some(folder) = &self.folder else {
            return Vec::new();
        };
        let text = files::read_text(&path(folder, topic), MOST_BYTES_IN_ONE).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    pub fn write(&self, topic: &str, lines: &[String]) {
        if let Some(folder) = &self.folder {
            let _ = write(folder, topic, &lines.join("\n"));
        }
    }
}

fn path(folder: &Path, topic: &str) -> PathBuf {
    folder.join(hex::encode(&Sha256::digest(topic)[..16]))
}

/// Not flushed to disk, which would take longer than the hint saves.
fn write(folder: &Path, topic: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.persist(path(folder, topic))?;
    eviction::keep_newest(folder, MOST_BYTES_IN_ALL)
}
