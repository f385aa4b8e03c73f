//! How much of something a few holders have.

use serde::Serialize;

use crate::stats;

#[derive(Clone, Serialize)]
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
    let total: f64 = amounts.iter().sum();
    let shares = || amounts.iter().rev().map(|amount| amount / total);
    let [top_1, top_5, top_10] = [1, 5, 10].map(|count| stats::round(shares().take(count).sum()));
    let hhi = stats::round(shares().map(|share| share * share).sum());
    (total > 0.0).then_some(Concentration {
        holders: amounts.len(),
        top_1,
        top_5,
        top_10,
        hhi,
    })
}
