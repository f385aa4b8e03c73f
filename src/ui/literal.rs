//! Text from outside, with everything that a terminal would obey turned into something that it shows.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

/// Control characters, and those that reorder or break the text around them.
pub fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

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

pub fn stream(out: impl Write, text: &impl Display) -> io::Result<()> {
    struct Adapter<W> {
        out: W,
        result: io::Result<()>,
    }
    impl<W: Write> fmt::Write for Adapter<W> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.result = self.out.write_all(lines(piece).as_bytes());
            self.result.as_ref().map_err(|_| fmt::Error).copied()
        }
    }
    let mut adapter = Adapter {
        out,
        result: Ok(()),
    };
    let _ = write!(adapter, "{text}");
    adapter.result.and_then(|()| adapter.out.flush())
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
