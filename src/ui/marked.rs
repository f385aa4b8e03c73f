//! Lines in which each part has its own tone, printed as they come and never wrapped.

use std::io::Write;

use jiff::Timestamp;

use super::cell::Tone;
use super::terminal::paint;
use super::{Ui, literal, written};
use crate::error::Result;

/// Text from outside is made harmless as it is added.
#[derive(Default)]
pub struct MarkedText(String);

impl MarkedText {
    pub fn add(&mut self, tone: Tone, text: &str) {
        let pieces: Vec<_> = text.split('\t').map(literal::line).collect();
        self.0 += &paint::painted(&pieces.join("\t"), paint::style(tone));
    }

    pub fn end_line(&mut self) {
        self.0.push('\n');
    }
}

impl Ui {
    /// Any spinner goes on below it.
    pub fn print_marked(&self, text: &MarkedText) -> Result<()> {
        if self.output.is_one_document() {
            let plain = anstream::adapter::strip_str(&text.0).to_string();
            let mut document = self.document.borrow_mut();
            for line in plain.lines().filter(|line| !line.is_empty()) {
                document.page_at(Timestamp::now()).line(line);
            }
            return Ok(());
        }

        let write = || anstream::stdout().write_all(text.0.as_bytes());
        written(match &*self.spinner.borrow() {
            Some(spinner) => spinner.suspend(write),
            None => write(),
        })
    }
}
