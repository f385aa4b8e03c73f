//! TAO and alpha, counted in whole billionths and never through a float.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

const UNIT: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(pub u64);

impl Amount {
    /// For statistics and display, never for a payment.
    pub fn whole(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{fraction}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("`{text}` is not an amount such as 50 or 12.5"));
        }
        match fraction.trim_end_matches('0') {
            fraction if fraction.len() > 9 => {
                Err("an amount has at most 9 decimal places".to_owned())
            }
            fraction => format!("{whole}{fraction:0<9}")
                .parse()
                .map(Self)
                .map_err(|_| "that amount is too large".to_owned()),
        }
    }
}

impl Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:09}", self.0 / UNIT, self.0 % UNIT);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// As a JSON number of whole tokens, with every digit.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string()
            .parse::<serde_json::Number>()
            .map_err(serde::ser::Error::custom)?
            .serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn amounts_are_exact() {
        let read = ["50", "0.1", "1.005", ".000000001", "2.50000000000"]
            .map(|text| text.parse::<Amount>().unwrap().0);
        assert_eq!(
            read,
            [50 * UNIT, 100_000_000, 1_005_000_000, 1, 2_500_000_000]
        );
        for text in [
            "",
            ".",
            "-1",
            "+1",
            "1e3",
            "NaN",
            "1,5",
            "1.2.3",
            "0.0000000001",
            "18446744074",
        ] {
            assert!(text.parse::<Amount>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn what_is_shown_reads_back(units: u64) {
            prop_assert_eq!(Amount(units).to_string().parse(), Ok(Amount(units)));
        }
    }
}
