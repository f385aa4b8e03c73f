//! Gathers what a report needs, and returns it as a value. Nothing here knows flags or a terminal.

pub mod analyze;
pub mod audit;
pub mod backing;
pub mod chain_block;
pub mod chain_commitments;
pub mod chain_health;
pub mod chain_metagraph;
pub mod chain_weights;
pub mod challenge;
pub mod compare;
pub mod contest;
pub mod copy_check;
mod distrust;
pub mod dump;
pub mod epochs;
pub mod explain;
pub mod follow;
mod gather;
pub mod grep;
pub mod history;
pub mod logs;
pub mod matrix;
pub mod metrics;
pub mod miner;
mod monitored_audit;
pub mod own_packs;
pub mod position;
pub mod scores;
pub mod statement;
pub mod status;
pub mod submissions;
pub mod target;
pub mod trend;
pub mod validator;
pub mod watch;
pub mod winners;

use serde::Serialize;
use statement::latest::LatestStatement;

use crate::analysis::contest::Contest;
use crate::api::Api;
use crate::gaps::Gaps;

/// One of our own reports, with what it had to do without and what it doubts.
#[derive(Clone, Serialize)]
pub struct Report<T> {
    /// For a report that depends on whether the contest is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    /// In `status` and `analyze`, when the contest has stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<LatestStatement>,
    #[serde(flatten)]
    pub body: T,
    #[serde(flatten)]
    pub gaps: Gaps,
}

impl<T> Report<T> {
    /// For a `body` that is complete: nothing that `api` misses afterwards is listed.
    pub fn new(api: &Api, body: T) -> Self {
        Self::with_gaps(body, api.gaps())
    }

    pub fn with_gaps(body: T, gaps: Gaps) -> Self {
        Self {
            contest: None,
            statement: None,
            body,
            gaps,
        }
    }

    fn during(self, contest: Contest) -> Self {
        Self {
            contest: Some(contest),
            ..self
        }
    }
}
