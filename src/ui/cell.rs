//! A piece of styled text, and the one way in which each kind of value is written.

use anstyle::{Ansi256Color, AnsiColor, Style};
use jiff::Timestamp;

use super::literal;
use crate::{address, time};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const CAUTION: Style = AnsiColor::Yellow.on_default();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
pub const DIM: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();

/// Text enters only through [`literal::line`], so a cell is always safe to print.
#[derive(Clone)]
pub struct Cell {
    pub(super) text: String,
    /// What to show in place of `text` where there is room.
    pub(super) whole: Option<String>,
    pub(super) style: Style,
    pub(super) is_unknown: bool,
}

impl Cell {
    fn unknown() -> Self {
        Self {
            text: "-".to_owned(),
            whole: None,
            style: DIM,
            is_unknown: true,
        }
    }

    /// An unknown value keeps its own look.
    pub fn styled(self, style: Style) -> Self {
        if self.is_unknown {
            self
        } else {
            Self { style, ..self }
        }
    }

    pub fn styled_if(self, condition: bool, style: Style) -> Self {
        if condition { self.styled(style) } else { self }
    }

    pub(super) fn whole_text(&self) -> &str {
        self.whole.as_deref().unwrap_or(&self.text)
    }

    pub(super) fn paint(&self, text: &str) -> String {
        format!("{}{text}{:#}", self.style, self.style)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        match text {
            "" => Self::unknown(),
            _ => Self {
                text: literal::line(text),
                whole: None,
                style: Style::new(),
                is_unknown: false,
            },
        }
    }
}

macro_rules! cells_from_display {
    ($($type:ty),*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                value.to_string().as_str().into()
            }
        }
    )*};
}
cells_from_display!(String, &String, u16, u32, u64, usize);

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
        text: String::new(),
        ..Cell::unknown()
    }
}

pub fn styled(text: impl Into<Cell>, style: Style) -> Cell {
    text.into().styled(style)
}

/// `text` where the condition holds, and else nothing.
pub fn mark(condition: bool, text: &str, style: Style) -> Cell {
    if condition {
        styled(text, style)
    } else {
        blank()
    }
}

pub fn hotkey(hotkey: impl Into<Cell>) -> Cell {
    let cell: Cell = hotkey.into();
    Cell {
        text: address::abbreviate(&cell.text),
        whole: Some(cell.text.clone()),
        ..cell
    }
}

/// A name where there is one, and else the hotkey.
pub fn named(name: &Option<String>, key: &str) -> Cell {
    name.as_ref().map_or_else(|| hotkey(key), Cell::from)
}

/// A prefix with nothing after it, so that it can be pasted back as an argument.
pub fn hash(hash: impl Into<Cell>) -> Cell {
    let cell: Cell = hash.into();
    Cell {
        text: cell.text.chars().take(12).collect(),
        ..cell
    }
}

pub fn decimal(value: impl Into<Option<f64>>, places: usize) -> Cell {
    value.into().map(|value| format!("{value:.places$}")).into()
}

pub fn score(value: impl Into<Option<f64>>) -> Cell {
    decimal(value, 3)
}

pub fn signed(value: impl Into<Option<f64>>) -> Cell {
    value.into().map(|value| format!("{value:+.3}")).into()
}

pub fn percent(fraction: impl Into<Option<f64>>) -> Cell {
    fraction
        .into()
        .map(|fraction| format!("{:.1}%", fraction * 100.0))
        .into()
}

pub fn usd(value: impl Into<Option<f64>>) -> Cell {
    value
        .into()
        .map(|value| {
            format!(
                "${}",
                grouped(value, if value.abs() < 10.0 { 4 } else { 2 })
            )
        })
        .into()
}

/// A large number, with its thousands marked.
pub fn amount(value: impl Into<Option<f64>>, places: usize) -> Cell {
    value.into().map(|value| grouped(value, places)).into()
}

fn grouped(value: f64, places: usize) -> String {
    let mut text = format!("{value:.places$}");
    let first_digit = usize::from(text.starts_with('-'));
    let point = text.find('.').unwrap_or(text.len());
    for position in (first_digit + 1..point).rev().skip(2).step_by(3) {
        text.insert(position, ',');
    }
    text
}

pub fn ago(at: impl Into<Option<Timestamp>>, now: Timestamp) -> Cell {
    at.into().map(|at| time::relative(at, now)).into()
}

/// A time, and how long ago it was.
pub fn moment(at: impl Into<Option<Timestamp>>, now: Timestamp) -> Cell {
    at.into()
        .map(|at| format!("{} ({})", time::to_minute(at), time::relative(at, now)))
        .into()
}

pub fn yes_no(value: impl Into<Option<bool>>) -> Cell {
    value
        .into()
        .map(|yes| {
            if yes {
                styled("yes", GOOD)
            } else {
                styled("no", BAD)
            }
        })
        .into()
}

/// One of the API's open-ended statuses, coloured where we know what it means.
pub fn status(status: impl Into<Cell>) -> Cell {
    let cell: Cell = status.into();
    match cell.text.as_str() {
        "installed" | "updated" | "synced" | "scored" | "passed" | "completed" | "qualified"
        | "scoring" | "taken" => cell.styled(GOOD),
        "refused" | "error" | "failed" | "skipped" | "exhausted" | "blacklisted" | "rejected"
        | "offline" | "no quorum" => cell.styled(BAD),
        "pending" | "pending_eval" | "pending_pre_eval" | "unqualified" | "alive" => {
            cell.styled(CAUTION)
        }
        _ => cell,
    }
}

/// A value of one of our enumerations, as JSON output spells it.
pub fn word(value: impl serde::Serialize) -> Cell {
    serde_json::json!(value).as_str().into()
}

/// A bar of up to `width` blocks. Anything above nothing shows.
pub fn bar(fraction: impl Into<Option<f64>>, width: usize) -> Cell {
    match fraction.into().filter(|fraction| *fraction > 0.0) {
        Some(fraction) => styled(
            "█".repeat(((fraction * width as f64).round() as usize).clamp(1, width)),
            ACCENT,
        ),
        None => blank(),
    }
}

/// `cell` on a ground from red, at 0, to green, at 1. The text carries the value too, for those who see no colour.
pub fn heat(cell: Cell, fraction: impl Into<Option<f64>>) -> Cell {
    const GROUNDS: [u8; 7] = [167, 209, 215, 222, 186, 150, 71];
    let Some(fraction) = fraction.into() else {
        return cell;
    };
    let step = ((fraction * GROUNDS.len() as f64) as usize).min(GROUNDS.len() - 1);
    cell.styled(Ansi256Color(16).on(Ansi256Color(GROUNDS[step])))
}

/// A score from 0 to 1 as a whole percentage on its heat.
pub fn heat_percent(fraction: Option<f64>) -> Cell {
    heat(
        fraction
            .map(|fraction| format!("{:3.0}", fraction * 100.0))
            .into(),
        fraction,
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_marked() {
        let grouped = [0.0, 999.0, 1000.0, -123_456.0, 28_419_003_117.0]
            .map(|value| super::grouped(value, 0));
        assert_eq!(grouped, ["0", "999", "1,000", "-123,456", "28,419,003,117"]);
        assert_eq!(super::grouped(4821.375, 2), "4,821.38");
    }
}
