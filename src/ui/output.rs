//! Where a result goes: the format asked for, and the part of it that is wanted.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

use jiff::Timestamp;
use serde::Serialize;

use super::document::Document;
use super::jq::Filter;
use super::json::{self, Spacing};
use super::{
    Page, Ui, View, cell, html, literal, markdown, outline, spreadsheet, terminal, width, written,
};
use crate::error::{Error, Kind, Result};
use crate::gaps::Gaps;
use crate::schema::{Prints, Section};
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
    pub prints: Prints,
    pub section: Option<Section>,
    /// The API's reply is wanted as it came.
    pub is_raw: bool,
    pub filter: Option<Filter>,
    /// Such as `trajrl analyze`. It has no arguments, as they may be secret.
    pub command: String,
    pub is_demo: bool,
    /// The command does more than read, so its result is shown even if the filter turns out not to
    /// fit it.
    pub has_effects: bool,
    /// Why the section that was asked for is not shown, if such a command has none of that name.
    pub section_mistake: Option<Error>,
}

impl Output {
    pub fn of(format: Format) -> Self {
        Self {
            format,
            prints: Prints::text(),
            section: None,
            is_raw: false,
            filter: None,
            command: "trajrl".to_owned(),
            is_demo: false,
            has_effects: false,
            section_mistake: None,
        }
    }

    /// Whether the result is held back until the command ends, when all its sections and warnings
    /// are known.
    pub fn is_one_document(&self) -> bool {
        match self.format {
            Format::Json => false,
            Format::Table => self.section.is_some(),
            Format::Csv | Format::Markdown | Format::Html => true,
        }
    }
}

impl Ui {
    pub fn is_json(&self) -> bool {
        self.output.format == Format::Json
    }

    /// Whether only the API's reply is wanted, so that nothing need be loaded to go with it.
    pub fn is_raw(&self) -> bool {
        self.output.is_raw
    }

    /// Makes CSV hold this section in place of the command's first. Only flags and settings may
    /// decide that, so that a script finds the same columns every time.
    pub fn make_main(&self, section: &'static str) {
        self.document.borrow_mut().main_section = Some(section);
    }

    /// Whether the result is plain text for a person, who would rather not wait for all of it.
    pub fn prints_as_it_goes(&self) -> bool {
        !self.is_json() && !self.output.is_one_document()
    }

    /// Whether all of a result must be in memory before any of it is printed.
    pub fn holds_whole_result(&self) -> bool {
        let output = &self.output;
        output.is_one_document() || output.section.is_some() || output.filter.is_some()
    }

    pub fn show(&self, view: &impl View, now: Timestamp) -> Result<()> {
        if self.output.is_raw {
            let none = || Error::unavailable("the API gave no reply for --raw to print");
            let reply = view.raw().ok_or_else(|| none().hint("leave out --raw"))?;
            return self.print_result(&reply, Spacing::Indented);
        }
        if self.is_json() {
            return self.print_result(view, Spacing::Indented);
        }
        if !self.output.is_one_document() {
            let mut page = Page::new(now);
            view.render(&mut page);
            return self.print_for_terminal(&page);
        }

        let mut document = self.document.borrow_mut();
        let page = document.page_at(now);
        if self.output.format != Format::Csv {
            view.render(page);
        }
        if self.output.format == Format::Csv || self.output.section.is_some() {
            document.json = serde_json::to_value(view).unwrap_or_default();
        }
        Ok(())
    }

    /// Prints a result that has no page, in a terminal too.
    pub fn print_only_json(&self, value: &impl Serialize) -> Result<()> {
        if self.output.is_one_document() || self.output.section.is_some() {
            return Err(
                Error::usage("this result is one JSON document, with no sections")
                    .hint("leave out --format and --section; --jq picks from it"),
            );
        }
        self.print_result(value, Spacing::Indented)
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
        if let (Some(mistake), Ok(_)) = (&self.output.section_mistake, &outcome) {
            self.warn_that_all_is_shown(mistake);
        }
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
        let Output {
            format,
            prints,
            command,
            ..
        } = &self.output;
        let section = self.output.section.filter(|_| document.failure.is_none());
        let json = document.json.take();

        if *format == Format::Csv {
            let sections = prints.every_section();
            let mut all = sections.iter().copied();
            let main = all.find(|it| Some(it.name) == document.main_section);
            let section = section.or(main).unwrap_or(sections[0]);
            return self.print_text(&spreadsheet::to_csv(
                &section.sheet(json, &prints.schema()),
            )?);
        }

        let page = document.take_page();
        let mut plain = Page::in_full(page.now);
        let mut parts = outline::parts(&page, command);
        if let Some(section) = section {
            parts = match outline::section(&parts, section.name) {
                Some(parts) => parts,
                None => {
                    plain.heading(section.name);
                    spreadsheet::render(&section.sheet(json, &prints.schema()), &mut plain);
                    outline::parts(&plain, command)
                }
            };
        }
        self.print_text(&match format {
            Format::Html => html::lay_out(&parts, document, &self.output, page.now),
            Format::Markdown => markdown::lay_out(&parts, document, &self.output, page.now),
            _ => terminal::lay_out_parts(&parts, width(&console::Term::stdout())),
        })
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
        let Some(section) = &self.output.section else {
            return self.print_filtered(value, spacing);
        };
        let whole = serde_json::to_value(value).unwrap_or_default();
        self.print_filtered(&section.json(whole, &self.output.prints.schema()), spacing)
    }

    fn print_filtered(&self, value: &impl Serialize, spacing: Spacing) -> Result<()> {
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
