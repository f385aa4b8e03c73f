//! A file for node_exporter's textfile collector, which each run replaces whole.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::exporter::{CHAIN_UP, LAST_SUCCESS, UP};
use crate::error::{Error, Result};
use crate::files::{self, Existing, MIB};

pub struct Textfile {
    path: PathBuf,
    /// As the last run left it, so that the age grows from run to run while the API is down.
    pub last_success: Option<Timestamp>,
}

impl Textfile {
    /// Refuses a file that holds anything but our metrics.
    pub fn open(path: &Path) -> Result<Self> {
        // A link is written through, not replaced.
        let Ok(real_path) = path.canonicalize() else {
            return Ok(Self {
                path: path.to_owned(),
                last_success: None,
            });
        };

        let foreign = || {
            let message = format!("{} is not a file of trajrl's metrics", path.display());
            Error::invalid(message).hint("name a file of its own, such as trajrl.prom")
        };
        if !real_path.is_file() {
            return Err(foreign());
        }
        let bytes = files::read(&real_path, 16 * MIB)?;
        let text = String::from_utf8_lossy(&bytes);
        if !text.trim().is_empty() && sample(&text, UP).or(sample(&text, CHAIN_UP)).is_none() {
            return Err(foreign());
        }

        let seconds = sample(&text, LAST_SUCCESS);
        Ok(Self {
            path: real_path,
            last_success: seconds.and_then(|seconds| Timestamp::from_second(seconds as i64).ok()),
        })
    }

    pub fn write(&self, text: &str) -> Result<()> {
        files::write(&self.path, text.as_bytes(), Existing::Replace)
    }
}

/// The value of a metric that has no labels.
fn sample(text: &str, name: &str) -> Option<f64> {
    let mut samples = text.lines().filter_map(|line| line.split_once(' '));
    let (_, value) = samples.find(|(found, _)| *found == name)?;
    value.trim().parse().ok()
}
