//! The bar: the score that a challenger must be strictly above to take the seat.
//!
//! The server's code is not public. Each rule is from the operators' description of it.

use std::ops::RangeInclusive;

use jiff::Timestamp;

/// The premium over a fresh winner, where the API does not say.
pub const MARGIN: f64 = 0.03;
/// The age, in epochs, from which the bar falls no further.
pub const OLDEST_AGE: u64 = 40;
const DISCOUNT: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Proportional,
    Fixed,
    Tapered,
    Fading,
    Decaying,
}

/// Each rule, the day on which it began, and the specs that it can have applied to.
const RULES: [(Rule, &str, RangeInclusive<u64>); 5] = [
    (Rule::Proportional, "2026-05-07", 0..=15),
    (Rule::Fixed, "2026-06-07", 16..=16),
    (Rule::Tapered, "2026-06-12", 16..=24),
    (Rule::Fading, "2026-07-30", 23..=24),
    (Rule::Decaying, "2026-08-02", 23..=u64::MAX),
];

#[derive(Clone, Copy)]
pub struct Defence {
    /// The score that the winner was seated with.
    pub score: f64,
    pub ceiling: Option<f64>,
    /// Epochs since this hotkey was seated. Improving its own pack does not restart it.
    pub age: Option<u64>,
    pub margin: f64,
}

impl Rule {
    pub fn in_force(spec: Option<u64>, at: Timestamp) -> Self {
        let possible = || {
            RULES
                .into_iter()
                .filter(|(.., specs)| spec.is_none_or(|spec| specs.contains(&spec)))
        };
        let begun = possible().rfind(|(_, day, _)| crate::time::parse(day) <= Some(at));
        begun
            .or_else(|| possible().next())
            .map_or(Self::Decaying, |(rule, ..)| rule)
    }

    /// `None` if the rule needs something that is not known.
    pub fn bar(self, seat: Defence) -> Option<f64> {
        let premium =
            || Some(seat.margin * ((1.0 - seat.score / seat.ceiling?) / 0.30).clamp(0.0, 1.0));
        let freshness = || Some(((OLDEST_AGE as f64 - seat.age? as f64) / 35.0).clamp(0.0, 1.0));
        let factor = match self {
            Self::Proportional => seat.margin,
            Self::Fixed => return Some(seat.score + 0.4),
            Self::Tapered => premium()?,
            Self::Fading => premium()? * freshness()?,
            Self::Decaying => premium()? * freshness()? - DISCOUNT * (1.0 - freshness()?),
        };
        Some(seat.score * (1.0 + factor))
    }

    pub fn describe(self) -> String {
        let formula = match self {
            Self::Proportional => "the seat's score plus a margin",
            Self::Fixed => "the seat's score plus 0.4",
            Self::Tapered => "a premium that shrinks as the seat's score nears the ceiling",
            Self::Fading => {
                "a premium that shrinks near the ceiling, \
                 and fades away as the seat ages from 5 to 40 epochs"
            }
            Self::Decaying => {
                "the bar starts above the seat's score, by less near the ceiling, and falls to 3% \
                 below it as the seat ages from 5 to 40 epochs"
            }
        };
        let since = RULES
            .iter()
            .find(|(rule, ..)| *rule == self)
            .map_or("", |(_, day, _)| day);
        format!("assumed to be the operators' rule of {since}: {formula}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bar(rule: Rule, score: f64, age: u64) -> f64 {
        crate::stats::round(
            rule.bar(Defence {
                score,
                ceiling: Some(26.0),
                age: Some(age),
                margin: MARGIN,
            })
            .unwrap(),
        )
    }

    #[test]
    fn examples() {
        assert_eq!(
            [13.0, 18.2, 22.1, 24.7, 26.0].map(|w| bar(Rule::Decaying, w, 0)),
            [13.39, 18.746, 22.4315, 24.8235, 26.0]
        );
        assert_eq!(
            [5, 12, 23, 40].map(|age| bar(Rule::Decaying, 13.0, age)),
            [13.39, 13.234, 12.988857, 12.61]
        );
        assert_eq!(
            [12, 20, 40].map(|age| bar(Rule::Decaying, 22.1, age)),
            [22.2326, 22.005286, 21.437]
        );
        let earlier = [Rule::Proportional, Rule::Fixed, Rule::Tapered, Rule::Fading];
        assert_eq!(
            earlier.map(|rule| bar(rule, 22.1, 40)),
            [22.763, 22.5, 22.4315, 22.1]
        );
    }

    #[test]
    fn the_rule_follows_the_spec_and_the_day() {
        let on = |spec, day| Rule::in_force(spec, crate::time::parse(day).unwrap());
        assert_eq!(on(Some(14), "2026-06-01"), Rule::Proportional);
        assert_eq!(
            [on(Some(16), "2026-06-08"), on(Some(16), "2026-06-12")],
            [Rule::Fixed, Rule::Tapered]
        );
        assert_eq!(
            [on(Some(23), "2026-07-31"), on(None, "2026-08-02")],
            [Rule::Fading, Rule::Decaying]
        );
        assert_eq!(on(Some(26), "2026-05-21"), Rule::Decaying);
    }
}
