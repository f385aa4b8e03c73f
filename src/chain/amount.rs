//! TAO and alpha, counted in whole billionths and never through a float. They are two types, so
//! that a fee in one is never compared with a balance in the other.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Billionths in one whole TAO or alpha.
pub const UNIT: u64 = 1_000_000_000;
const DECIMALS: usize = 9;

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub u64);

        impl $name {
            pub const ZERO: Self = Self(0);

            /// The amount nearest to a number of whole tokens. Never for a payment.
            pub fn nearest(whole: f64) -> Self {
                Self((whole * UNIT as f64).round() as u64)
            }

            /// For statistics and display, never for a payment.
            pub fn whole(self) -> f64 {
                self.0 as f64 / UNIT as f64
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                parse(text).map(Self)
            }
        }

        impl Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&decimal(self.0))
            }
        }

        /// As a JSON number of whole tokens, with every digit.
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let number: serde_json::Number =
                    decimal(self.0).parse().map_err(serde::ser::Error::custom)?;
                number.serialize(serializer)
            }
        }

        crate::schema::same_as!($name, f64);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let number = serde_json::Number::deserialize(deserializer)?;
                // A program that rewrites the JSON may spell a small amount as 1e-9.
                let nearest = || Self::nearest(number.as_f64().unwrap_or_default());
                Ok(number.as_str().parse().unwrap_or_else(|_| nearest()))
            }
        }
    };
}

amount! {
    /// Bittensor's own token, which pays for transactions.
    Tao
}

amount! {
    /// A subnet's token, which is staked to hotkeys and pays the submission fee.
    Alpha
}

fn parse(text: &str) -> Result<u64, String> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{fraction}");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("`{text}` is not an amount such as 50 or 12.5"));
    }

    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > DECIMALS {
        return Err(format!("an amount has at most {DECIMALS} decimal places"));
    }

    format!("{whole}{fraction:0<DECIMALS$}")
        .parse()
        .map_err(|_| "that amount is too large".to_owned())
}

fn decimal(billionths: u64) -> String {
    let text = format!("{}.{:0DECIMALS$}", billionths / UNIT, billionths % UNIT);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn amounts_are_exact() {
        let read = ["50", "0.1", "1.005", ".000000001", "2.50000000000"]
            .map(|text| text.parse::<Alpha>().unwrap().0);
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
            assert!(text.parse::<Alpha>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn what_is_shown_reads_back(units: u64) {
            prop_assert_eq!(Alpha(units).to_string().parse(), Ok(Alpha(units)));
        }
    }
}
