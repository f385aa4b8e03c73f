//! Evaluation-log archives. Validators and miners write their contents, so nothing in them is
//! trusted.

pub mod cycle;
pub mod evaluation;
mod log_text;
mod walk;

use std::io::Read;
use std::path::Path;

pub use self::log_text::LogText;
use self::walk::{damaged, walk};
use crate::error::Result;
use crate::files::{Existing, Staging};

/// Unpacks the whole archive into `target`, or none of it. Returns the count of files.
pub fn extract(source: impl Read, target: &Path, existing: Existing) -> Result<usize> {
    let mut staging = Staging::new(target)?;
    let mut buffer = vec![0; 64 * 1024];

    walk(source, |member| {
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
