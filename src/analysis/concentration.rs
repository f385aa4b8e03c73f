//! How much of something a few holders have.

use schemars::JsonSchema;
use serde::Serialize;

use crate::stats;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Concentration {
    pub holders: usize,
    /// The shares of the largest one, five and ten.
    pub top_1: f64,
    pub top_5: f64,
    pub top_10: f64,
    /// The Herfindahl index: the sum of the squared shares, 1 for a single holder.
    pub hhi: f64,
}

/// `None` if nobody holds anything.
pub fn of(amounts: impl IntoIterator<Item = f64>) -> Option<Concentration> {
    let amounts = stats::sorted(amounts.into_iter().filter(|amount| *amount > 0.0));
    if amounts.is_empty() {
        return None;
    }

    let total: f64 = amounts.iter().sum();
    let shares: Vec<f64> = amounts.iter().rev().map(|amount| amount / total).collect();
    let of_largest = |count| stats::round(shares.iter().take(count).sum());
    Some(Concentration {
        holders: shares.len(),
        top_1: of_largest(1),
        top_5: of_largest(5),
        top_10: of_largest(10),
        hhi: stats::round(shares.iter().map(|share| share * share).sum()),
    })
}
