//! The gauges of the latest signed statement.

use super::gauges::Gauges;
use crate::reports::statement::latest::LatestStatement;

/// `None` if it could not be read.
pub fn gauges(latest: Option<&LatestStatement>) -> Gauges {
    let mut gauges = Gauges::default();
    let help = "Whether the latest statement could be read and checked.";
    gauges
        .named("trajrl_statement_up", help)
        .set(latest.is_some());
    let Some(latest) = latest else {
        return gauges;
    };

    let verdict = &latest.verdict;
    let help = "Whether the master hotkey signed it, and it passes every rail.";
    gauges
        .named("trajrl_statement_valid", help)
        .set(verdict.valid);
    let help = "Whether its tempo ended over three tempos ago, or a newer one was seen.";
    gauges
        .named("trajrl_statement_stale", help)
        .set(latest.recency.is_stale);
    let help = "The tempo that it settles.";
    gauges
        .named("trajrl_statement_tempo", help)
        .set(verdict.tempo);
    gauges
}
