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

/// The stored tempos of one day or week, for one hotkey or the whole subnet.
#[derive(Serialize, JsonSchema)]
pub struct TempoTotals {
    /// The start of the day or the week, in UTC. A week starts on Monday.
    #[schemars(with = "Time")]
    pub start: Timestamp,
    /// The number of the period's stored tempos that `earned` covers.
    pub tempos_seen: usize,
    /// What the hotkey earned, or for the subnet all validators, in alpha, summed over the tempos
    /// seen. It includes the stakers' part. Null if no tempo was seen.
    pub earned: Option<f64>,
    /// What all miners were paid, in alpha, summed over the tempos seen.
    /// Absent for a hotkey, or if unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid_to_miners: Option<f64>,
    /// The mean vtrust over the tempos, from 0 to 1: the hotkey's, or all validators' weighted by
    /// stake. Null if no tempo was seen, or the hotkey was no validator.
    pub validator_trust: Option<f64>,
    /// The mean price of one alpha over the tempos, in TAO.
    pub price: Option<f64>,
    /// The mean share of the miners' emission that was burned, from 0 to 1.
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
