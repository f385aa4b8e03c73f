//! Headings, text and fields, wrapped to a width.

use std::borrow::Cow;

use anstyle::Style;
use console::measure_text_width;

use super::paint::{self, painted};
use crate::ui::cell::{Cell, Tone};

/// The space between a label and its value, and between columns.
pub const GUTTER: usize = 2;

/// The lines laid out so far.
pub struct Lines {
    pub width: usize,
    lines: Vec<String>,
}

impl Lines {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            lines: Vec::new(),
        }
    }

    /// Adds a line that is already painted and fitted.
    pub fn push(&mut self, line: String) {
        self.lines.push(line);
    }

    /// Leaves one empty line, unless there is one already or nothing above.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.push(String::new());
        }
    }

    pub fn heading(&mut self, title: &Cell) {
        self.gap();
        self.wrap_after("", title, paint::style(Tone::Accent).bold());
    }

    pub fn text(&mut self, indent: usize, text: &Cell) {
        let margin = " ".repeat(indent.min(self.width / 2));
        self.wrap_after(&margin, text, paint::style(text.tone));
    }

    pub fn note(&mut self, text: impl Into<Cell>) {
        self.wrap_after("", &text.into(), paint::style(Tone::Quiet));
    }

    pub fn unbroken(&mut self, text: &Cell) {
        let shown = paint::short_text(text, self.width);
        self.push(painted(&shown, paint::style(text.tone)));
    }

    /// Labels and their values, one to a line. Those that say nothing are left out.
    pub fn fields<'a>(&mut self, fields: impl Iterator<Item = (&'a Cell, &'a Cell)>) {
        let known: Vec<_> = fields.filter(|(_, value)| !value.says_nothing()).collect();
        let width_of = |label: &Cell| measure_text_width(label.short_text());
        let widest = known.iter().map(|(label, _)| width_of(label)).max();
        let widest = widest.unwrap_or(0);

        for (label, value) in known {
            if widest > self.width / 2 {
                self.note(label.clone());
                self.text(GUTTER, value);
                continue;
            }
            let padding = " ".repeat(widest + GUTTER - width_of(label));
            let lead = painted(label.short_text(), paint::style(Tone::Quiet)) + &padding;
            self.wrap_after(&lead, value, paint::style(value.tone));
        }
    }

    /// Writes `lead`, then `cell` with its further lines hanging under its first.
    fn wrap_after(&mut self, lead: &str, cell: &Cell, style: Style) {
        let indent = measure_text_width(lead);
        let room = self.width - indent;

        let mut text = paint::long_text(cell, self.width);
        if measure_text_width(&text) > room {
            text = paint::short_text(cell, self.width);
        }

        let hanging = " ".repeat(indent);
        for (index, line) in wrap(&text, room).iter().enumerate() {
            let lead = if index == 0 { lead } else { &hanging };
            self.push(format!("{lead}{}", painted(line, style)));
        }
    }

    pub fn finish(self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

/// Hyphens are no place to break, since names and flags hold them.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}
