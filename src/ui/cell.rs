//! A value on a page, and the one way in which each kind of value is written short.

use std::fmt::{self, Display};

use jiff::Timestamp;

use super::datum::Datum;
use super::literal;
use crate::text::{self, grouped};
use crate::{address, time};

/// What a cell's look should tell the reader. Each layout picks its own colours.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Caution,
    Accent,
    /// Of less interest than its neighbours.
    Quiet,
    /// Of more interest than its neighbours.
    Strong,
    /// A place on a scale from worst, at 0, to best, at 1.
    Heat(f64),
}

pub const GOOD: Tone = Tone::Good;
pub const BAD: Tone = Tone::Bad;
pub const CAUTION: Tone = Tone::Caution;
pub const ACCENT: Tone = Tone::Accent;
pub const DIM: Tone = Tone::Quiet;
pub const BOLD: Tone = Tone::Strong;

const HASH_PREFIX_LENGTH: usize = 12;

#[derive(Clone)]
pub struct Cell {
    pub(super) whole: Datum,
    pub(super) short: ShortForm,
    pub(super) tone: Tone,
}

/// How a value is shown to people. Its text has been through [`literal::line`], so it is safe to
/// print.
#[derive(Clone)]
pub(super) enum ShortForm {
    Text(String),
    /// Stands in for the whole value only where room is short.
    Abbreviation(String),
    /// A bar for a number from 0 to 1. At 1 it is `length` characters long, or with no length as
    /// long as the layout can afford.
    Bar {
        length: Option<usize>,
    },
}

impl Cell {
    fn new(whole: Datum, short: &str) -> Self {
        Self {
            whole,
            short: ShortForm::Text(literal::line(short)),
            tone: Tone::Plain,
        }
    }

    fn unknown() -> Self {
        Self {
            tone: Tone::Quiet,
            ..Self::new(Datum::Unknown, "-")
        }
    }

    /// An unknown value keeps its own look.
    pub fn styled(self, tone: Tone) -> Self {
        if self.says_nothing() {
            return self;
        }
        Self { tone, ..self }
    }

    pub fn styled_if(self, condition: bool, tone: Tone) -> Self {
        if condition { self.styled(tone) } else { self }
    }

    /// Shows other words for the value, which HTML still holds whole.
    pub fn shown_as(self, text: impl Display) -> Self {
        if self.says_nothing() {
            return self;
        }
        let short = ShortForm::Text(literal::line(&text.to_string()));
        Self { short, ..self }
    }

    pub(super) fn says_nothing(&self) -> bool {
        matches!(self.whole, Datum::Unknown | Datum::Blank)
    }

    /// Empty for a bar, which has no words.
    pub(super) fn short_text(&self) -> &str {
        match &self.short {
            ShortForm::Text(text) | ShortForm::Abbreviation(text) => text,
            ShortForm::Bar { .. } => "",
        }
    }
}

/// Writes the short form, for use in a sentence.
impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.short_text())
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        if text.is_empty() {
            return Self::unknown();
        }
        Self::new(Datum::Text(text.to_owned()), text)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

macro_rules! cells_from_integers {
    ($($type:ty),*) => {$(
        impl From<$type> for Cell {
            fn from(integer: $type) -> Self {
                Self::new(Datum::Integer(integer as u64), &integer.to_string())
            }
        }
    )*};
}
cells_from_integers!(u16, u32, u64, usize);

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Self::unknown, Into::into)
    }
}

impl From<&Option<String>> for Cell {
    fn from(value: &Option<String>) -> Self {
        value.as_ref().into()
    }
}

/// Nothing to say, as opposed to something unknown.
pub fn blank() -> Cell {
    Cell {
        tone: Tone::Quiet,
        ..Cell::new(Datum::Blank, "")
    }
}

pub fn styled(text: impl Into<Cell>, tone: Tone) -> Cell {
    text.into().styled(tone)
}

/// `text` where the condition holds, and else nothing.
pub fn mark(condition: bool, text: &str, tone: Tone) -> Cell {
    if condition {
        styled(text, tone)
    } else {
        blank()
    }
}

pub fn hotkey(hotkey: impl Into<Cell>) -> Cell {
    let mut cell: Cell = hotkey.into();
    if !cell.says_nothing() {
        cell.short = ShortForm::Abbreviation(address::abbreviate(cell.short_text()));
    }
    cell
}

/// A name where there is one, and else the hotkey.
pub fn named(name: &Option<String>, key: impl Into<Cell>) -> Cell {
    name.as_ref().map_or_else(|| hotkey(key), Cell::from)
}

/// A prefix with nothing after it, so that it can be pasted back as an argument.
pub fn hash(hash: impl Into<Cell>) -> Cell {
    let mut cell: Cell = hash.into();
    let prefix = cell.short_text().chars().take(HASH_PREFIX_LENGTH).collect();
    cell.short = ShortForm::Text(prefix);
    cell
}

fn number(value: Option<f64>, write_short: impl FnOnce(f64) -> String) -> Cell {
    match value {
        Some(value) => Cell::new(Datum::Number(value), &write_short(value)),
        None => Cell::unknown(),
    }
}

pub fn decimal(value: impl Into<Option<f64>>, places: usize) -> Cell {
    number(value.into(), |value| {
        unsigned_if_nothing(format!("{value:.places$}"))
    })
}

/// What rounds to nothing has no sign.
fn unsigned_if_nothing(figure: String) -> String {
    if figure.parse() == Ok(0.0) {
        return figure.replace(['-', '+'], "");
    }
    figure
}

pub fn score(value: impl Into<Option<f64>>) -> Cell {
    decimal(value, 3)
}

pub fn signed(value: impl Into<Option<f64>>) -> Cell {
    number(value.into(), |value| {
        unsigned_if_nothing(format!("{value:+.3}"))
    })
}

pub fn percent(fraction: impl Into<Option<f64>>) -> Cell {
    number(fraction.into(), |fraction| {
        format!("{:.1}%", fraction * 100.0)
    })
}

pub fn signed_percent(fraction: impl Into<Option<f64>>) -> Cell {
    number(fraction.into(), |fraction| {
        unsigned_if_nothing(format!("{:+.1}", fraction * 100.0)) + "%"
    })
}

pub fn usd(value: impl Into<Option<f64>>) -> Cell {
    number(value.into(), |value| {
        let places = if value.abs() < 10.0 { 4 } else { 2 };
        format!("${}", grouped(value, places))
    })
}

/// For a column of sums, whose decimal points should line up.
pub fn usd_to_the_cent(value: impl Into<Option<f64>>) -> Cell {
    number(value.into(), |value| format!("${}", grouped(value, 2)))
}

/// A large number, with its thousands marked.
pub fn amount(value: impl Into<Option<f64>>, places: usize) -> Cell {
    number(value.into(), |value| grouped(value, places))
}

pub fn size(bytes: impl Into<Option<u64>>) -> Cell {
    match bytes.into() {
        Some(bytes) => Cell::from(bytes).shown_as(text::size(bytes)),
        None => Cell::unknown(),
    }
}

fn timestamp(at: Option<Timestamp>, write_short: impl FnOnce(Timestamp) -> String) -> Cell {
    match at {
        Some(at) => Cell::new(Datum::Time(at), &write_short(at)),
        None => Cell::unknown(),
    }
}

pub fn ago(at: impl Into<Option<Timestamp>>, now: Timestamp) -> Cell {
    timestamp(at.into(), |at| time::relative(at, now))
}

pub fn minute(at: impl Into<Option<Timestamp>>) -> Cell {
    timestamp(at.into(), time::to_minute)
}

/// In UTC.
pub fn date(at: impl Into<Option<Timestamp>>) -> Cell {
    timestamp(at.into(), |at| at.strftime("%Y-%m-%d").to_string())
}

/// A time, and how long ago it was.
pub fn moment(at: impl Into<Option<Timestamp>>, now: Timestamp) -> Cell {
    timestamp(at.into(), |at| {
        format!("{} ({})", time::to_minute(at), time::relative(at, now))
    })
}

pub fn yes_no(value: impl Into<Option<bool>>) -> Cell {
    match value.into() {
        Some(true) => Cell::new(Datum::Flag(true), "yes").styled(GOOD),
        Some(false) => Cell::new(Datum::Flag(false), "no").styled(BAD),
        None => Cell::unknown(),
    }
}

/// One of the API's open-ended statuses, coloured where we know what it means.
pub fn status(status: impl Into<Cell>) -> Cell {
    let cell: Cell = status.into();
    let tone = match cell.short_text() {
        "installed" | "updated" | "synced" | "scored" | "passed" | "completed" | "qualified"
        | "scoring" | "taken" => GOOD,
        "refused" | "error" | "failed" | "skipped" | "exhausted" | "blacklisted" | "rejected"
        | "offline" | "faulty" | "no quorum" => BAD,
        "pending" | "pending_eval" | "pending_pre_eval" | "unqualified" | "alive" => CAUTION,
        _ => return cell,
    };
    cell.styled(tone)
}

/// A value of one of our enumerations, as JSON output spells it.
pub fn word(value: impl serde::Serialize) -> Cell {
    serde_json::json!(value).as_str().into()
}

/// A bar of up to `length` blocks. Anything above nothing shows.
pub fn bar(fraction: impl Into<Option<f64>>, length: usize) -> Cell {
    bar_of_length(fraction.into(), Some(length))
}

/// A bar that is the point of its table, and so is as long as there is room for.
pub fn histogram_bar(fraction: impl Into<Option<f64>>) -> Cell {
    bar_of_length(fraction.into(), None)
}

fn bar_of_length(fraction: Option<f64>, length: Option<usize>) -> Cell {
    match fraction {
        Some(fraction) if fraction > 0.0 => Cell {
            whole: Datum::Number(fraction),
            short: ShortForm::Bar { length },
            tone: ACCENT,
        },
        _ => blank(),
    }
}

/// `cell` on a ground from red, at 0, to green, at 1. The text carries the value too, for those who
/// see no colour.
pub fn heat(cell: Cell, fraction: impl Into<Option<f64>>) -> Cell {
    match fraction.into() {
        Some(fraction) => cell.styled(Tone::Heat(fraction)),
        None => cell,
    }
}

/// A score from 0 to 1 on its heat, short enough for a grid of them.
pub fn heat_score(fraction: Option<f64>) -> Cell {
    heat(decimal(fraction, 2), fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_value_stays_beside_the_short_form() {
        let at: Timestamp = "2026-03-24T06:00:12.5Z".parse().unwrap();
        let now = time::shift(at, 180.0);
        let digest = "0123456789abcdef0123";

        let cases = [
            (score(18.34449), "18.344", Datum::Number(18.34449)),
            (score(-0.0001), "0.000", Datum::Number(-0.0001)),
            (signed(0.01234), "+0.012", Datum::Number(0.01234)),
            (signed(-0.0001), "0.000", Datum::Number(-0.0001)),
            (signed_percent(-0.0001), "0.0%", Datum::Number(-0.0001)),
            (percent(0.12345), "12.3%", Datum::Number(0.12345)),
            (heat_score(Some(0.678)), "0.68", Datum::Number(0.678)),
            (usd(1234.567), "$1,234.57", Datum::Number(1234.567)),
            (amount(9876.4, 0), "9,876", Datum::Number(9876.4)),
            (bar(0.25, 8), "", Datum::Number(0.25)),
            (63_u16.into(), "63", Datum::Integer(63)),
            (ago(at, now), "3m ago", Datum::Time(at)),
            (yes_no(false), "no", Datum::Flag(false)),
            (hash(digest), "0123456789ab", Datum::Text(digest.into())),
            ("a\nb".into(), r"a\nb", Datum::Text("a\nb".into())),
            (score(None), "-", Datum::Unknown),
            (blank(), "", Datum::Blank),
        ];
        for (cell, short, whole) in cases {
            assert_eq!(cell.to_string(), short);
            assert_eq!(cell.styled(GOOD).whole, whole);
        }
    }

    #[test]
    fn whole_values_are_spelt_as_in_json() {
        let at: Timestamp = "2026-03-24T06:00:12.5Z".parse().unwrap();
        let cells = [percent(0.12345), moment(at, at), yes_no(true), usd(None)];
        assert_eq!(
            cells.map(|cell| cell.whole.to_string()),
            ["0.12345", "2026-03-24T06:00:12.5Z", "true", ""]
        );
    }
}
