//! The colour of each tone, and the characters of each cell.

use std::borrow::Cow;

use anstyle::{Ansi256Color, AnsiColor, Style};

use crate::ui::cell::{Cell, ShortForm, Tone};
use crate::ui::datum::Datum;
use crate::ui::literal;

const BLACK: Ansi256Color = Ansi256Color(16);
/// From red to green.
const HEAT_GROUNDS: [u8; 7] = [167, 209, 215, 222, 186, 150, 71];
/// What a histogram's bars leave for the columns beside them.
const HISTOGRAM_LABELS_WIDTH: usize = 26;

pub fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Caution => AnsiColor::Yellow.on_default(),
        Tone::Accent => AnsiColor::Cyan.on_default(),
        Tone::Quiet => Style::new().dimmed(),
        Tone::Strong => Style::new().bold(),
        Tone::Heat(fraction) => {
            let step = (fraction * HEAT_GROUNDS.len() as f64) as usize;
            let ground = HEAT_GROUNDS[step.min(HEAT_GROUNDS.len() - 1)];
            BLACK.on(Ansi256Color(ground))
        }
    }
}

pub fn painted(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// What a cell shows where room is short.
pub fn short_text(cell: &Cell, page_width: usize) -> Cow<'_, str> {
    let (ShortForm::Bar { length }, Datum::Number(fraction)) = (&cell.short, &cell.whole) else {
        return cell.short_text().into();
    };

    let room = page_width.saturating_sub(HISTOGRAM_LABELS_WIDTH);
    let length = length.unwrap_or(room.clamp(5, 50));
    let blocks = (fraction * length as f64).round() as usize;
    "█".repeat(blocks.clamp(1, length)).into()
}

/// What a cell shows where there is room.
pub fn long_text(cell: &Cell, page_width: usize) -> Cow<'_, str> {
    match cell.short {
        ShortForm::Abbreviation(_) => literal::line(&cell.whole.to_string()).into(),
        _ => short_text(cell, page_width),
    }
}
