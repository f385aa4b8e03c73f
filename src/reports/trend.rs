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
    /// The chain's figures over time, from the tempos in the local history. Null if that has none
    /// of this subnet, or if there is no period to show.
    pub chain: Option<ChainTrend>,
}

#[derive(Serialize, JsonSchema)]
pub struct ChainTrend {
    /// The subnet's number.
    pub netuid: u16,
    /// The network's name or address, as the last sync gave it.
    pub network: String,
    /// How many tempos of the period the local history holds.
    pub tempos_seen: usize,
    /// The figures of each day, or each week with `--by week`, oldest first. Here `earned` is what
    /// all validators earned, with their stakers.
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
