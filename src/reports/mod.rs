//! Pure functions from a [`Subnet`] to the value that a command shows. Nothing here has a client, a
//! clock, a flag or a terminal.

pub mod analyze;
pub mod audit;
pub mod backing;
pub mod chain_block;
pub mod chain_changes;
pub mod chain_commitments;
pub mod chain_health;
pub mod chain_metagraph;
pub mod chain_overview;
pub mod chain_settings;
pub mod chain_weights;
pub mod challenge;
pub mod compare;
pub mod copy_check;
pub mod epochs;
pub mod explain;
pub mod logs;
pub mod matrix;
pub mod me;
pub mod metrics;
pub mod miner;
pub mod own_keys;
pub mod position;
pub mod scores;
pub mod snapshot;
pub mod statement;
pub mod status;
pub mod submissions;
pub mod target;
#[cfg(test)]
mod tests;
pub mod trend;
pub mod validator;

use chain_overview::ChainSummary;
use schemars::JsonSchema;
use serde::Serialize;
use statement::latest::LatestStatement;

use crate::analysis::contest::Contest;
use crate::gaps::Gaps;
use crate::subnet::Subnet;
use crate::subnet::source::SourceStates;

/// One of our own reports, with what it had to do without and what it doubts.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Report<T> {
    /// Which sources of data were asked, and whether each answered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sources: Option<SourceStates>,
    /// What its page opens with, if the chain was read.
    #[serde(skip)]
    pub opening: Option<ChainSummary>,
    /// The block that was read, and who is paid. It is left out if the chain was not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subnet: Option<ChainSummary>,
    /// Whether the contest is running. It may be absent if the API was not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    /// The latest signed statement, in brief. It is looked for only if the contest is not running
    /// or the API does not answer, and is absent unless one was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<LatestStatement>,
    #[serde(flatten)]
    pub body: T,
    #[serde(flatten)]
    pub gaps: Gaps,
}

impl<T> Report<T> {
    /// A report that depends on the contest's state. What it lacks is what `subnet` lacks.
    pub fn of(subnet: &Subnet, body: T) -> Self {
        Self {
            contest: Some(Contest::of(subnet)),
            ..Self::with_gaps(body, subnet.gaps())
        }
    }

    /// The same, for a report that works from whichever sources answer.
    pub fn of_sources(subnet: &Subnet, body: T) -> Self {
        Self {
            sources: Some(subnet.sources()),
            opening: ChainSummary::of(subnet),
            contest: subnet.has_api().then(|| Contest::of(subnet)),
            ..Self::with_gaps(body, subnet.gaps())
        }
    }

    /// Puts what the page opens with into the JSON, for a body that does not hold it.
    fn with_opening_in_json(self) -> Self {
        Self {
            subnet: self.opening.clone(),
            ..self
        }
    }

    pub fn with_gaps(body: T, gaps: Gaps) -> Self {
        Self {
            sources: None,
            opening: None,
            subnet: None,
            contest: None,
            statement: None,
            body,
            gaps,
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Report<U> {
        Report {
            sources: self.sources,
            opening: self.opening,
            subnet: self.subnet,
            contest: self.contest,
            statement: self.statement,
            body: convert(self.body),
            gaps: self.gaps,
        }
    }

    /// The body, as a part of another report whose `gaps` take in this one's.
    fn into_part(self, gaps: &mut Gaps) -> T {
        gaps.merge(self.gaps);
        self.body
    }

    /// Adds the gaps that showed only when the report was worked out.
    fn and(mut self, gaps: Gaps) -> Self {
        self.gaps.merge(gaps);
        self.gaps = self.gaps.sorted();
        self
    }
}
