//! All that a run has to say, gathered for a format that is written in one piece.

use jiff::Timestamp;
use serde_json::Value;

use super::cell::{self, Cell};
use super::page::{Callout, Page};
use crate::error::Error;
use crate::gaps::Gaps;
use crate::text::plural;

#[derive(Default)]
pub struct Document {
    page: Option<Page>,
    /// The result as JSON has it, if CSV or a section is wanted.
    pub json: Value,
    /// The section that CSV holds, if not the command's first.
    pub main_section: Option<&'static str>,
    pub gaps: Gaps,
    /// What stderr was warned of besides.
    pub other_warnings: Vec<String>,
    pub failure: Option<Error>,
}

impl Document {
    pub fn page_at(&mut self, now: Timestamp) -> &mut Page {
        self.page.get_or_insert_with(|| Page::in_full(now))
    }

    pub fn has_page(&self) -> bool {
        self.page.is_some()
    }

    pub fn take_page(&mut self) -> Page {
        let empty = || Page::in_full(Timestamp::now());
        self.page.take().unwrap_or_else(empty)
    }

    /// What a reader must know before believing the rest, since a file travels without its stderr.
    pub fn notices(&self) -> Vec<Callout> {
        let mut notices = Vec::new();

        if let Some(error) = &self.failure {
            let causes = error.causes.iter();
            let mut lines: Vec<Cell> = causes.map(|it| format!("Caused by: {it}").into()).collect();
            lines.push(cell::styled(
                format!("Next: {}", error.next_step()),
                cell::DIM,
            ));
            let title = cell::styled(format!("Error: {}", error.message), cell::BAD);
            notices.push(Callout { title, lines });
        }

        let missing = &self.gaps.missing;
        if !missing.is_empty() {
            let title = format!(
                "Incomplete: {} could not be loaded",
                plural(missing.len(), "part")
            );
            let lines = missing
                .iter()
                .map(|gap| format!("{}: {}", gap.what, gap.error));
            notices.push(Callout {
                title: cell::styled(title, cell::BAD),
                lines: lines.map(Cell::from).collect(),
            });
        }

        let warnings = self.gaps.warnings.iter().map(|warning| &warning.message);
        let lines: Vec<Cell> = warnings
            .chain(&self.other_warnings)
            .map(Cell::from)
            .collect();
        if !lines.is_empty() {
            let title = cell::styled(plural(lines.len(), "warning"), cell::CAUTION);
            notices.push(Callout { title, lines });
        }
        notices
    }
}
