//! JSON that is as harmless on a terminal as it is in a pipe.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::text::is_hazard;

#[derive(Clone, Copy)]
pub enum Spacing {
    Indented,
    OneLine,
}

pub fn write(out: impl Write, value: &impl Serialize, spacing: Spacing) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 * 1024, Escaping(out));
    match spacing {
        Spacing::Indented => serde_json::to_writer_pretty(&mut out, value)?,
        Spacing::OneLine => serde_json::to_writer(&mut out, value)?,
    }
    out.write_all(b"\n")?;
    out.flush()
}

/// Escapes the control characters that JSON itself lets through, which can only stand inside
/// strings. serde_json writes whole characters, and the buffer never splits a write that we take
/// whole.
struct Escaping<W>(W);

impl<W: Write> Write for Escaping<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const DELETE: u8 = 0x7f;
        if bytes.is_ascii() && !bytes.contains(&DELETE) {
            self.0.write_all(bytes)?;
            return Ok(bytes.len());
        }

        let mut escaped = String::with_capacity(bytes.len());
        for c in String::from_utf8_lossy(bytes).chars() {
            if c >= char::from(DELETE) && is_hazard(c) {
                escaped += &format!("\\u{:04x}", u32::from(c));
            } else {
                escaped.push(c);
            }
        }
        self.0.write_all(escaped.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
