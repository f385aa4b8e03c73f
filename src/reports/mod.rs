//! Gathers what a report needs, and returns it as a value. Nothing here knows flags or a terminal.

pub mod analyze;
pub mod audit;
pub mod backing;
pub mod chain_health;
pub mod dump;
pub mod epochs;
pub mod explain;
mod gather;
pub mod logs;
pub mod matrix;
pub mod miner;
pub mod position;
pub mod scores;
pub mod status;
pub mod target;
pub mod watch;

use serde::Serialize;

use crate::api::Api;
use crate::gaps::Missing;

/// One of our own reports, with what it had to do without.
#[derive(Clone, Serialize)]
pub struct Report<T> {
    #[serde(flatten)]
    pub body: T,
    pub missing: Vec<Missing>,
}

impl<T> Report<T> {
    /// For a `body` that is complete: nothing that `api` misses afterwards is listed.
    pub fn new(api: &Api, body: T) -> Self {
        Self {
            body,
            missing: api.gaps().missing,
        }
    }
}
