//! Change over time: the contest's from its epochs, and the chain's from the stored tempos.

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::tempos::{self, TempoFigures, TempoTotals};
use crate::analysis::trend::{Grain, Trend};

#[derive(Serialize, JsonSchema)]
pub struct Trends {
    /// With no period if the API was not read.
    #[serde(flatten)]
    pub contest: Trend,
    /// `None` if the history has no tempo of the subnet.
    pub chain: Option<ChainTrend>,
}

#[derive(Serialize, JsonSchema)]
pub struct ChainTrend {
    pub netuid: u16,
    pub network: String,
    pub tempos_seen: usize,
    /// Oldest first. What is `earned` in one is the validators', with their stakers'.
    pub periods: Vec<TempoTotals>,
}

impl ChainTrend {
    /// The chain has no specs, so that grain gives days.
    pub fn new(netuid: u16, network: String, tempos: &[TempoFigures], by: Grain) -> Self {
        Self {
            netuid,
            network,
            tempos_seen: tempos.len(),
            periods: tempos::totals(tempos, by),
        }
    }
}
