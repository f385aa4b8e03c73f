//! The whole report of `analyze`.

use serde::Serialize;

use super::competition::{Competition, Contender, Throughput, WinnerChange};
use super::deep::Drilldown;
use super::evidence::Window;
use super::ranking::Ranked;
use super::summary::{Distribution, Rejection, Scenario, Summary};
use super::sync::Agreement;
use super::votes::Identity;
use super::weights::Weights;
use crate::api::logs::LogEntry;
use crate::api::network::Stats;
use crate::api::seat::Seat;
use crate::gaps::Missing;

/// A section that does not apply, was not asked for or could not be loaded is `None`.
#[derive(Default, Serialize)]
pub struct Report {
    pub scope: &'static str,
    pub validator: Option<Identity>,
    pub source: &'static str,
    pub window: Option<Window>,
    pub headlines: Vec<String>,
    pub seat: Option<Seat>,
    pub summary: Summary,
    pub rejections: Vec<Rejection>,
    pub weights: Weights,
    pub scenarios: Vec<Scenario>,
    pub leaderboard: Vec<Ranked>,
    pub distribution: Distribution,
    pub throughput: Option<Throughput>,
    pub competition: Option<Competition>,
    pub miner_pool: Option<Vec<Contender>>,
    pub validator_sync: Option<Vec<Agreement>>,
    pub winner_changes: Option<Vec<WinnerChange>>,
    pub network: Option<Stats>,
    pub deep: Vec<Drilldown>,
    pub logs: Option<Vec<LogEntry>>,
    pub missing: Vec<Missing>,
}
