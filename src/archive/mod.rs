//! Evaluation-log archives. Validators and miners write their contents, so nothing in them is
//! trusted.

pub mod causes;
pub mod cycle;
pub mod episode;
pub mod evaluation;
mod log_text;
pub mod pattern;
pub mod records;
pub mod search;
pub mod selection;
mod source;
mod walk;

use std::path::Path;

pub use self::log_text::{FileText, LogText};
pub use self::source::{LogArchive, Members};
use self::walk::damaged;
use crate::error::Result;
use crate::files::{Existing, Staging};

/// Unpacks the whole archive into `target`, or none of it. Returns the count of files.
pub fn extract(source: impl Members, target: &Path, existing: Existing) -> Result<usize> {
    let mut staging = Staging::new(target)?;
    let mut buffer = vec![0; 64 * 1024];

    source.walk(|member| {
        let Some(content) = member.content else {
            staging.add_folder(&member.path);
            return Ok(());
        };

        // `io::copy` would not tell a damaged archive from a full disk.
        let mut file = staging.start_file(&member.path)?;
        loop {
            let count = content.read(&mut buffer).map_err(damaged)?;
            if count == 0 {
                return Ok(());
            }
            staging.append(&mut file, &member.path, &buffer[..count])?;
        }
    })?;

    staging.commit(existing)
}
