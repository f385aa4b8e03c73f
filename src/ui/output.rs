//! Where a result goes: the format asked for, and the part of it that is wanted.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use jiff::Timestamp;
use serde::Serialize;

use super::document::Document;
use super::jq::Filter;
use super::json::{self, Spacing};
use super::outline::Outline;
use super::{Page, Ui, View, cell, html, literal, markdown, spreadsheet, terminal, width, written};
use crate::error::{Error, Kind, Result};
use crate::gaps::Gaps;
use crate::text::plural;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Table,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Html,
}

impl Format {
    /// A terminal gets tables and a pipe gets JSON.
    pub fn usual() -> Self {
        if io::stdout().is_terminal() {
            Self::Table
        } else {
            Self::Json
        }
    }
}

pub struct Output {
    pub format: Format,
    pub section: Option<String>,
    pub filter: Option<Filter>,
    /// Such as `trajrl analyze`. It has no arguments, as they may be secret.
    pub command: String,
    pub is_demo: bool,
    /// The command does more than read, so its result is shown even if the section or the filter
    /// turns out not to fit it.
    pub has_effects: bool,
}

impl Output {
    pub fn of(format: Format) -> Self {
        Self {
            format,
            section: None,
            filter: None,
            command: "trajrl".to_owned(),
            is_demo: false,
            has_effects: false,
        }
    }

    /// Whether the result is held back until the command ends, when all its sections and warnings
    /// are known.
    pub fn is_one_document(&self) -> bool {
        self.section.is_some() || !matches!(self.format, Format::Table | Format::Json)
    }
}

impl Ui {
    pub fn is_json(&self) -> bool {
        self.output.format == Format::Json
    }

    /// Whether the result is plain text for a person, who would rather not wait for all of it.
    pub fn prints_as_it_goes(&self) -> bool {
        !self.is_json() && !self.output.is_one_document()
    }

    /// Whether all of a result must be in memory before any of it is printed.
    pub fn holds_whole_result(&self) -> bool {
        self.output.is_one_document() || self.output.filter.is_some()
    }

    pub fn show(&self, view: &impl View, now: Timestamp) -> Result<()> {
        if self.is_json() {
            return self.print_result(view, Spacing::Indented);
        }
        if !self.output.is_one_document() {
            let mut page = Page::new(now);
            view.render(&mut page);
            return self.print_for_terminal(&page);
        }

        let mut document = self.document.borrow_mut();
        view.render(document.page_at(now));
        if self.output.format == Format::Csv {
            document.json = serde_json::to_value(view).unwrap_or_default();
        }
        Ok(())
    }

    /// One of a stream of results. A filter that does not fit one may fit the next.
    pub fn print_json_line(&self, value: &impl Serialize) -> Result<()> {
        match self.print_result(value, Spacing::OneLine) {
            Err(error) if error.kind == Kind::InvalidInput => {
                self.warn(error);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Prints text from outside line for line. A terminal gets it unwrapped, and without its being
    /// held in memory.
    pub fn print_literal(&self, text: &impl Display) -> Result<()> {
        if self.output.is_one_document() {
            let mut document = self.document.borrow_mut();
            document.page_at(Timestamp::now()).verbatim(text);
            return Ok(());
        }
        self.stop_spinner();
        written(literal::stream(BufWriter::new(io::stdout().lock()), text))
    }

    /// Prints what we made ourselves, such as a completion script.
    pub fn print_raw(&self, bytes: &[u8]) -> Result<()> {
        self.stop_spinner();
        let mut stdout = io::stdout().lock();
        written(stdout.write_all(bytes).and_then(|()| stdout.flush()))
    }

    /// Tells stderr of the first few gaps. A document lists them all.
    pub fn warn_of(&self, gaps: &Gaps) {
        const MOST_MISSING_NAMED: usize = 5;
        let warn = |message: &dyn Display| self.say("warning", cell::CAUTION, message);

        for warning in &gaps.warnings {
            warn(&warning.message);
        }
        for gap in gaps.missing.iter().take(MOST_MISSING_NAMED) {
            warn(&format_args!("missing {}: {}", gap.what, gap.error));
        }
        if gaps.missing.len() > MOST_MISSING_NAMED {
            let rest = plural(gaps.missing.len() - MOST_MISSING_NAMED, "more part");
            warn(&format_args!("{rest} missing; --json lists all"));
        }
        self.document.borrow_mut().gaps = gaps.clone();
    }

    /// Writes the document, if there is one to write, once the command has ended.
    pub fn finish<T>(&self, outcome: Result<T>) -> Result<T> {
        if !self.output.is_one_document() {
            return outcome;
        }

        let mut document = self.document.take();
        let error = match outcome {
            Ok(value) => return self.print_document(&mut document).map(|()| value),
            Err(error) => error,
        };

        // A report that was saved to a file should say why it is empty. A spreadsheet would take
        // that for data.
        let is_for_readers = matches!(self.output.format, Format::Markdown | Format::Html);
        if is_for_readers || document.has_page() {
            document.failure = Some(error.clone());
            // The command's own failure matters more than one to write this.
            let _ = self.print_document(&mut document);
        }
        Err(error)
    }

    fn print_document(&self, document: &mut Document) -> Result<()> {
        let page = document.take_page();
        let outline = Outline::of(&page, &self.output.command);
        let lay_out = |section: Option<&str>| -> Result<String> {
            if self.output.format == Format::Csv {
                return spreadsheet::lay_out(&outline, document, section);
            }
            let parts = outline.parts(section)?;
            Ok(match self.output.format {
                Format::Html => html::lay_out(&parts, document, &self.output, page.now),
                Format::Markdown => markdown::lay_out(&parts, document, &self.output, page.now),
                _ => terminal::lay_out_parts(&parts, width(&console::Term::stdout())),
            })
        };

        let section = self.output.section.as_deref();
        let text = match lay_out(section.filter(|_| document.failure.is_none())) {
            Ok(text) => text,
            Err(error) if self.output.has_effects => {
                self.warn_that_all_is_shown(&error);
                lay_out(None)?
            }
            Err(error) => return Err(error),
        };
        self.print_text(&text)
    }

    fn print_for_terminal(&self, page: &Page) -> Result<()> {
        self.print_text(&terminal::lay_out(page, width(&console::Term::stdout())))
    }

    fn print_text(&self, text: &str) -> Result<()> {
        if self.output.format != Format::Table {
            return self.print_raw(text.as_bytes());
        }
        self.stop_spinner();
        written(anstream::stdout().write_all(text.as_bytes()))
    }

    fn print_result(&self, value: &impl Serialize, spacing: Spacing) -> Result<()> {
        let Some(filter) = &self.output.filter else {
            return self.print_json(value, spacing);
        };

        self.stop_spinner();
        match filter.print(value) {
            Err(error) if error.kind == Kind::InvalidInput && self.output.has_effects => {
                self.warn_that_all_is_shown(&error);
                self.print_json(value, spacing)
            }
            outcome => outcome,
        }
    }

    pub(super) fn print_json(&self, value: &impl Serialize, spacing: Spacing) -> Result<()> {
        self.stop_spinner();
        written(json::write(io::stdout().lock(), value, spacing))
    }

    fn warn_that_all_is_shown(&self, error: &Error) {
        self.warn(format_args!(
            "{error}; the command has run, so here is its whole result"
        ));
    }
}
