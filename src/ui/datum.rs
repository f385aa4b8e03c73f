//! The whole value behind a cell.

use std::fmt::{self, Display};

use jiff::Timestamp;

/// A value before it is rounded, cut or escaped for any layout.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Unknown,
    /// Nothing to say, as opposed to something unknown.
    Blank,
    /// As it came, so each layout must make it harmless in its own way.
    Text(String),
    Integer(u64),
    Number(f64),
    Time(Timestamp),
    Flag(bool),
}

/// Writes the value as JSON output spells it, without quotes, and nothing for no value.
impl Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown | Self::Blank => Ok(()),
            Self::Text(text) => text.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Time(time) => time.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}
