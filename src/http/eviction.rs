//! Keeping a cache's folder within its size.

use std::path::Path;
use std::{fs, io};

/// Removes the oldest files until the rest fit.
pub fn keep_newest(folder: &Path, max_bytes: u64) -> io::Result<()> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        // Another run may be pruning too.
        let Ok(metadata) = entry.metadata() else {
            continue;
        };
        entries.push((metadata.modified()?, metadata.len(), entry.path()));
    }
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
