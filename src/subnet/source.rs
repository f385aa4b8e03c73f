//! The sources of a report, and how each fared.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Fact;

/// A source that findings are drawn from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    JsonSchema,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The platform's API.
    #[default]
    Api,
    /// The Bittensor chain.
    Chain,
}

impl Source {
    pub const BOTH: [Self; 2] = [Self::Api, Self::Chain];

    /// As JSON and metrics spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Api => "api",
            Self::Chain => "chain",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SourceState {
    /// It was read.
    Ok,
    /// It was asked, and could not be read.
    Unavailable,
    /// It was not asked.
    Off,
}

impl SourceState {
    pub fn of<T>(fact: &Fact<T>) -> Self {
        match fact {
            Fact::Known(_) => Self::Ok,
            Fact::Missing(_) => Self::Unavailable,
            Fact::NotOffered => Self::Off,
        }
    }
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct SourceStates {
    /// Whether the platform's API was read.
    pub api: SourceState,
    /// Whether the chain was read.
    pub chain: SourceState,
    /// Whether the provider of statements was read.
    pub provider: SourceState,
}

impl SourceStates {
    pub fn of(self, source: Source) -> SourceState {
        match source {
            Source::Api => self.api,
            Source::Chain => self.chain,
        }
    }
}
