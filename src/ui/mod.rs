//! The only code that touches the terminal. Results go to stdout; all else goes to stderr.

pub mod cell;
pub mod chart;
pub mod dashboard;
mod datum;
mod document;
mod failure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod html;
mod jq;
mod json;
mod link;
mod literal;
mod markdown;
mod marked;
mod named_values;
mod outline;
mod output;
mod page;
mod prompt;
mod spreadsheet;
mod table;
mod terminal;

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

pub use cell::Cell;
use indicatif::{ProgressBar, ProgressStyle};
pub use jq::Filter;
pub use link::Link;
pub use marked::MarkedText;
pub use output::{Format, Output};
pub use page::Page;
use serde::Serialize;
use serde_json::Value;
pub use table::Table;

use self::document::Document;
use crate::error::{Error, Kind, Result};
use crate::settings::variable;
use crate::subnet::{Body, Reply};

/// One value with two renderings: itself as JSON, and a page for people.
pub trait View: Serialize {
    fn render(&self, page: &mut Page);

    /// The API's reply as it came, for a command that has `--raw`.
    fn raw(&self) -> Option<Value> {
        None
    }
}

impl<T: View> View for &T {
    fn render(&self, page: &mut Page) {
        T::render(self, page);
    }

    fn raw(&self) -> Option<Value> {
        T::raw(self)
    }
}

/// The page of a reply that is shown with nothing of ours beside it.
pub trait ReplyView: Body {
    fn render(&self, page: &mut Page);
}

impl<T: ReplyView> View for Reply<T> {
    fn render(&self, page: &mut Page) {
        self.data.render(page);
    }

    fn raw(&self) -> Option<Value> {
        Some(self.as_it_came())
    }
}

/// The width of output that goes to no terminal.
const USUAL_WIDTH: usize = 120;
const WIDEST: usize = 1000;

pub struct Ui {
    output: Output,
    document: RefCell<Document>,
    spinner: RefCell<Option<ProgressBar>>,
}

/// Shows a spinner until dropped.
pub struct Busy<'a>(&'a Ui);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.stop_spinner();
    }
}

impl Ui {
    pub fn new(output: Output, color: clap::ColorChoice) -> Self {
        match color {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }

        Self {
            output,
            document: RefCell::default(),
            spinner: RefCell::default(),
        }
    }

    /// Makes way for a full-screen view, if there is a terminal that can show one.
    pub fn require_screen(&self) -> Result<()> {
        self.stop_spinner();
        if io::stdout().is_terminal() && io::stdin().is_terminal() && !is_dumb() {
            return Ok(());
        }
        Err(
            Error::usage("a dashboard needs a terminal that can move its cursor")
                .hint("use --once for one page, or --json for events"),
        )
    }

    pub fn print_help(&self, help: &clap::builder::StyledStr) -> Result<()> {
        written(write!(anstream::stdout(), "{}", help.ansi()))
    }

    pub fn note(&self, message: impl Display) {
        self.say("note", cell::ACCENT, message);
    }

    pub fn warn(&self, message: impl Display) {
        if self.output.is_one_document() {
            let mut document = self.document.borrow_mut();
            document.other_warnings.push(message.to_string());
        }
        self.say("warning", cell::CAUTION, message);
    }

    pub fn danger(&self, message: impl Display) {
        self.say("danger", cell::BAD, message);
    }

    pub fn hint(&self, next_step: impl Display) {
        self.say("hint", cell::ACCENT, next_step);
    }

    fn say(&self, label: &str, tone: cell::Tone, message: impl Display) {
        let style = terminal::paint::style(tone).bold();
        let message = literal::line(&message.to_string());
        self.to_stderr(&format!("{style}{label}:{style:#} {message}\n"));
    }

    fn to_stderr(&self, text: &str) {
        // With stderr gone there is nowhere left to complain.
        let write = || drop(anstream::stderr().write_all(text.as_bytes()));
        match &*self.spinner.borrow() {
            Some(spinner) => spinner.suspend(write),
            None => write(),
        }
    }

    pub fn busy(&self, doing: impl Into<String>) -> Busy<'_> {
        self.stop_spinner();
        if self.shows_progress() {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}")
                .unwrap_or(ProgressStyle::default_spinner());
            let spinner = ProgressBar::new_spinner()
                .with_style(style.tick_chars("-\\|/ "))
                .with_message(doing.into());
            spinner.enable_steady_tick(Duration::from_millis(120));
            self.spinner.replace(Some(spinner));
        }
        Busy(self)
    }

    /// Whether there is a terminal for a spinner.
    pub fn shows_progress(&self) -> bool {
        io::stderr().is_terminal() && !is_dumb()
    }

    /// Changes what the spinner says.
    pub fn progress(&self, doing: &str) {
        if let Some(spinner) = &*self.spinner.borrow() {
            spinner.set_message(doing.to_owned());
        }
    }

    /// Puts a bar in the spinner's place.
    pub fn progress_bar(&self, doing: &str, done: usize, total: usize) {
        let style = ProgressStyle::with_template("{spinner} {msg} [{wide_bar}] {pos} of {len}");
        if let (Some(spinner), Ok(style)) = (&*self.spinner.borrow(), style) {
            spinner.set_style(style.tick_chars("-\\|/ ").progress_chars("=> "));
            spinner.set_message(doing.to_owned());
            spinner.set_length(total as u64);
            spinner.set_position(done as u64);
        }
    }

    pub fn stop_spinner(&self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }
}

/// Only here is a broken pipe taken for a reader that has gone.
fn written(result: io::Result<()>) -> Result<()> {
    result.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Error::new(Kind::StdoutClosed, "stdout is closed"),
        _ => Error::new(Kind::Io, "could not write the output").cause(error),
    })
}

fn is_dumb() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

fn width(terminal: &console::Term) -> usize {
    let columns = match terminal.size_checked() {
        Some((_rows, columns)) => Some(usize::from(columns)),
        None => variable("COLUMNS").and_then(|text| text.parse().ok()),
    };
    columns.unwrap_or(USUAL_WIDTH).min(WIDEST)
}
