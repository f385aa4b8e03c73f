//! A page of output for people, laid out for a given width.

use console::measure_text_width;
use jiff::Timestamp;

use super::Table;
use super::cell::{self, Cell};
use crate::settings::variable;

pub struct Page {
    pub width: usize,
    /// What "ago" is counted from.
    pub now: Timestamp,
    lines: Vec<String>,
}

impl Page {
    pub fn new(width: usize, now: Timestamp) -> Self {
        Self {
            width,
            now,
            lines: Vec::new(),
        }
    }

    /// Leaves one empty line, unless there is one already or nothing above.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    pub fn heading(&mut self, title: impl Into<Cell>) {
        self.gap();
        self.line(cell::styled(title, cell::ACCENT.bold()));
    }

    pub fn line(&mut self, text: impl Into<Cell>) {
        self.labelled("", text.into());
    }

    /// A remark on what stands above it.
    pub fn note(&mut self, text: impl Into<Cell>) {
        self.line(cell::styled(text, cell::DIM));
    }

    pub fn indented(&mut self, indent: usize, text: impl Into<Cell>) {
        self.labelled(&" ".repeat(indent.min(self.width / 2)), text.into());
    }

    /// A line that is never wrapped, so that it can be copied.
    pub fn unbroken(&mut self, text: impl Into<Cell>) {
        let text: Cell = text.into();
        self.lines.push(text.paint(&text.text));
    }

    /// Labelled values, one to a line. Those that are unknown are left out.
    pub fn fields<L: AsRef<str>>(&mut self, fields: impl IntoIterator<Item = (L, Cell)>) {
        let known = fields.into_iter().filter(|(_, value)| !value.is_unknown);
        let fields: Vec<_> = known
            .map(|(label, value)| (Cell::from(label.as_ref()).styled(cell::DIM), value))
            .collect();
        let widest = fields
            .iter()
            .map(|(label, _)| measure_text_width(&label.text))
            .max()
            .unwrap_or(0);
        for (label, value) in fields {
            if widest > self.width / 2 {
                self.line(label);
                self.indented(2, value);
            } else {
                let padding = " ".repeat(widest + 2 - measure_text_width(&label.text));
                self.labelled(&(label.paint(&label.text) + &padding), value);
            }
        }
    }

    fn labelled(&mut self, label: &str, value: Cell) {
        let indent = measure_text_width(label);
        let room = self.width - indent;
        let text = if measure_text_width(value.whole_text()) <= room {
            value.whole_text()
        } else {
            &value.text
        };
        for (index, line) in wrap(text, room).iter().enumerate() {
            let lead = if index == 0 {
                label.to_owned()
            } else {
                " ".repeat(indent)
            };
            self.lines.push(lead + &value.paint(line));
        }
    }

    pub fn table<T>(&mut self, table: Table<'_, T>) {
        table.draw(self);
    }

    /// Every column of a table, with each row as a list of fields.
    pub fn records<T>(&mut self, table: Table<'_, T>) {
        table.draw_records(self);
    }

    pub(super) fn push(&mut self, line: String) {
        self.lines.push(line);
    }

    pub fn finish(self) -> String {
        let text: String = self.lines.iter().flat_map(|line| [line, "\n"]).collect();
        if locale_is_unicode() {
            text
        } else {
            text.chars().map(to_ascii).collect()
        }
    }
}

pub(super) fn wrap(text: &str, width: usize) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(
        text,
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

fn locale_is_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    !matches!(locale.as_deref(), Some("C" | "POSIX"))
}

/// Our own drawing characters, for a terminal that may lack them.
fn to_ascii(c: char) -> char {
    match c {
        '─' => '-',
        '█' => '#',
        '░' => '.',
        '│' => '|',
        '●' => 'o',
        '◆' => '*',
        '…' => '~',
        _ => c,
    }
}
