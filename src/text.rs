//! Text files as editors and Windows save them.

use std::borrow::Cow;
use std::fmt::{self, Display};

/// Bytes that [`decode`] does not take for text.
#[derive(Debug, PartialEq)]
pub struct NotText {
    pub line: usize,
}

impl Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        write!(
            f,
            "line {line} is not UTF-8, or UTF-16 with a byte order mark"
        )
    }
}

/// Decodes UTF-8, or UTF-16 if a byte order mark says so. It drops the mark, and makes every line
/// end LF.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_start_matches('\u{feff}');

    // No text holds a NUL, though UTF-16 without its mark is full of them.
    let malformed = is_malformed.then(|| text.find(char::REPLACEMENT_CHARACTER));
    if let Some(fault) = malformed.flatten().or_else(|| text.find('\0')) {
        let line = unix_lines(&text[..fault]).matches('\n').count() + 1;
        return Err(NotText { line });
    }
    Ok(unix_lines(text))
}

/// As [`String::from_utf8_lossy`], which is several times slower on text that needs no mending.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// It makes one copy, since a recording can be over a hundred megabytes.
fn unix_lines(text: &str) -> String {
    let mut pieces = text.split('\r');
    let mut unix = String::with_capacity(text.len());
    unix.extend(pieces.next());
    for piece in pieces {
        unix.push('\n');
        unix.push_str(piece.strip_prefix('\n').unwrap_or(piece));
    }
    unix
}

/// Control characters, and those that reorder or break the text around them.
pub fn is_hazard(c: char) -> bool {
    let is_direction_mark = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_break_or_override = matches!(c, '\u{2028}'..='\u{202e}');
    let is_isolate = matches!(c, '\u{2066}'..='\u{2069}');
    c.is_control() || is_direction_mark || is_break_or_override || is_isolate
}

/// Text from outside on one line, for a reader that has no way to show a control character.
pub fn harmless(text: &str) -> String {
    text.replace(is_hazard, " ")
}

/// `1 epoch`, `2 epochs`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number of bytes in the unit that suits it.
pub fn size(bytes: u64) -> String {
    let (divisor, unit) = match bytes {
        0..1024 => return format!("{bytes} B"),
        1024..0x10_0000 => (1024.0, "KiB"),
        _ => (1024.0 * 1024.0, "MiB"),
    };
    let figure = format!("{:.1}", bytes as f64 / divisor);
    format!("{} {unit}", figure.trim_end_matches(".0"))
}

/// A number with its thousands marked.
pub fn grouped(value: f64, places: usize) -> String {
    let mut text = format!("{value:.places$}");
    let first_digit = usize::from(text.starts_with('-'));

    let mut group_start = text.find('.').unwrap_or(text.len());
    while group_start > first_digit + 3 {
        group_start -= 3;
        text.insert(group_start, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_marked() {
        let marked = [0.0, 999.0, 1000.0, -123_456.0, 28_419_003_117.0].map(|n| grouped(n, 0));
        assert_eq!(marked, ["0", "999", "1,000", "-123,456", "28,419,003,117"]);
        assert_eq!(grouped(4821.375, 2), "4,821.38");
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "# é 🚀\nnext\n";
        let windows = "\u{feff}# é 🚀\r\nnext\r\n";
        let little = |text: &str| {
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        };
        let big = |text: &str| {
            text.encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>()
        };

        for bytes in [
            windows.into(),
            "# é 🚀\rnext\r".into(),
            little(windows),
            big(windows),
        ] {
            assert_eq!(decode(&bytes).unwrap(), clean);
        }
    }

    #[test]
    fn other_bytes_are_refused_with_their_line() {
        assert_eq!(decode(b"one\r\ntwo\r\ncaf\xe9"), Err(NotText { line: 3 }));
        assert_eq!(decode(b"one\nt\0wo"), Err(NotText { line: 2 }));
        assert_eq!(decode(b"\xff\xfea\0\n\0b"), Err(NotText { line: 2 }));
        assert_eq!(decode(b"a\0b\0"), Err(NotText { line: 1 }));
    }
}
