//! How much of something a few holders have.

use schemars::JsonSchema;
use serde::Serialize;

use crate::stats;

/// How much of the stake a few holders have.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Concentration {
    /// The number of holders that have any: coldkeys for a subnet's stake, UIDs for backing.
    pub holders: usize,
    /// The share of the largest holder, from 0 to 1.
    pub top_1: f64,
    /// The share of the five largest holders together, from 0 to 1.
    pub top_5: f64,
    /// The share of the ten largest holders together, from 0 to 1.
    pub top_10: f64,
    /// The Herfindahl index: the sum of the squared shares, from 0 to 1. It is 1 for one holder.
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
