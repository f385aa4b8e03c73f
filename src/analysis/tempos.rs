//! Stored tempos, day by day. A sum covers only the tempos that were seen, and says how many.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::trend::Grain;
use crate::schema::Time;
use crate::stats;

/// What one tempo paid, to one hotkey or to the whole subnet. Amounts are in alpha.
#[derive(Clone, Default)]
pub struct TempoFigures {
    pub at: Timestamp,
    pub price: Option<f64>,
    pub burned_share: Option<f64>,
    /// By the hotkey; or by all validators, with their stakers.
    pub earned: Option<f64>,
    pub paid_to_miners: Option<f64>,
    /// The hotkey's; or the validators' mean, by stake.
    pub validator_trust: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct TempoTotals {
    /// Of the day or the week, in UTC.
    #[schemars(with = "Time")]
    pub start: Timestamp,
    pub tempos_seen: usize,
    /// These two are sums over the tempos that were seen, and the rest are means.
    pub earned: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid_to_miners: Option<f64>,
    pub validator_trust: Option<f64>,
    pub price: Option<f64>,
    pub burned_share: Option<f64>,
}

/// A row for each day or week from the first tempo to the last, even if it has none. `tempos` are
/// oldest first.
pub fn totals(tempos: &[TempoFigures], by: Grain) -> Vec<TempoTotals> {
    const DAY: i64 = 86_400;
    // The first Monday of 1970 was its fifth day.
    let (length, origin) = if by == Grain::Week {
        (7 * DAY, 4 * DAY)
    } else {
        (DAY, 0)
    };
    let number = |tempo: &TempoFigures| (tempo.at.as_second() - origin).div_euclid(length);
    let Some((first, last)) = tempos.first().zip(tempos.last()) else {
        return Vec::new();
    };

    let total = |period: i64| {
        let end_of = |period| tempos.partition_point(|tempo| number(tempo) <= period);
        let own = tempos.get(end_of(period - 1)..end_of(period))?;
        let known = |figure: fn(&TempoFigures) -> Option<f64>| own.iter().filter_map(figure);
        Some(TempoTotals {
            start: Timestamp::from_second(origin + period * length).ok()?,
            tempos_seen: known(|it| it.earned).count(),
            earned: stats::sum(known(|it| it.earned)),
            paid_to_miners: stats::sum(known(|it| it.paid_to_miners)),
            validator_trust: stats::mean(known(|it| it.validator_trust)),
            price: stats::mean(known(|it| it.price)),
            burned_share: stats::mean(known(|it| it.burned_share)),
        })
    };
    (number(first)..=number(last)).filter_map(total).collect()
}
