//! Text from outside, with everything that a terminal would obey turned into something that it
//! shows.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use crate::text::is_hazard;

fn escape(text: &str, keep: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if !is_hazard(c) || keep.contains(&c) => shown.push(c),
            '\n' | '\r' | '\t' | '\u{100}'.. => shown.extend(c.escape_default()),
            _ => shown.push_str(&format!("\\x{:02x}", u32::from(c))),
        }
    }
    shown
}

/// For text that must stay on its line, lest it pass for another row.
pub fn line(text: &str) -> String {
    escape(text, &[])
}

/// For a document, whose line breaks and tabs are its own.
pub fn lines(text: &str) -> String {
    escape(&text.replace("\r\n", "\n"), &['\n', '\t'])
}

pub enum Span<'a> {
    Text(&'a str),
    /// One of our own commands, without the backticks that it stood between.
    Command(&'a str),
}

/// Picks out what a document may set as code. It holds nothing that a shell or markup would obey,
/// so an outsider gains nothing by imitating it.
pub fn spans(mut text: &str) -> Vec<Span<'_>> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, ' ' | '-' | '_');
    let mut spans = Vec::new();

    while let Some(start) = text.find("`trajrl ")
        && let Some((command, rest)) = text[start + 1..].split_once('`')
        && command.chars().all(is_plain)
        && !rest.starts_with(|c: char| c == '`' || c.is_alphanumeric())
        && !text[..start].ends_with(|c: char| c != ' ' && c != '(')
    {
        spans.extend([Span::Text(&text[..start]), Span::Command(command)]);
        text = rest;
    }
    spans.push(Span::Text(text));
    spans
}

/// As [`lines`], written piece by piece.
pub fn stream(out: impl Write, text: &impl Display) -> io::Result<()> {
    let mut writer = LiteralWriter { out, failure: None };
    let _ = write!(writer, "{text}");
    match writer.failure {
        Some(error) => Err(error),
        None => writer.out.flush(),
    }
}

struct LiteralWriter<W> {
    out: W,
    /// Kept here because `fmt::Error` cannot carry it.
    failure: Option<io::Error>,
}

impl<W: Write> fmt::Write for LiteralWriter<W> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if let Err(error) = self.out.write_all(lines(piece).as_bytes()) {
            self.failure = Some(error);
            return Err(fmt::Error);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn hazards_become_visible() {
        assert_eq!(
            super::line("a\x1b[2J\n\u{9b}\u{202e}[/é]"),
            r"a\x1b[2J\n\x9b\u{202e}[/é]"
        );
        assert_eq!(super::lines("a\r\n\tb\rc"), "a\n\tb\\rc");
    }
}
