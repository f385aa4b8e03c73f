//! A page of output for people, as a document: what it says, and nothing of how wide it is.

use jiff::Timestamp;

use super::cell::Cell;
use super::chart::Chart;
use super::table::{Grid, Table};

pub struct Page {
    /// What "ago" is counted from.
    pub now: Timestamp,
    elements: Vec<Element>,
}

/// One block of a page.
pub(super) enum Element {
    /// A break between groups of blocks.
    Gap,
    Heading(Cell),
    Text {
        indent: usize,
        text: Cell,
    },
    /// A remark on what stands above it.
    Note(Cell),
    /// Text to be copied, which no layout may break.
    Unbroken(Cell),
    Fields(Vec<LabelledCell>),
    Table(Grid),
    /// A table whose rows are each read as a list of fields.
    Records(Grid),
    Chart(Chart),
}

pub(super) struct LabelledCell {
    pub label: Cell,
    pub value: Cell,
}

impl Page {
    pub fn new(now: Timestamp) -> Self {
        Self {
            now,
            elements: Vec::new(),
        }
    }

    pub(super) fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// Sets what follows apart from what is above. Several gaps in a row count as one.
    pub fn gap(&mut self) {
        self.elements.push(Element::Gap);
    }

    pub fn heading(&mut self, title: impl Into<Cell>) {
        self.elements.push(Element::Heading(title.into()));
    }

    pub fn line(&mut self, text: impl Into<Cell>) {
        self.indented(0, text);
    }

    /// A remark on what stands above it.
    pub fn note(&mut self, text: impl Into<Cell>) {
        self.elements.push(Element::Note(text.into()));
    }

    pub fn indented(&mut self, indent: usize, text: impl Into<Cell>) {
        let text = text.into();
        self.elements.push(Element::Text { indent, text });
    }

    /// A line that is never wrapped, so that it can be copied.
    pub fn unbroken(&mut self, text: impl Into<Cell>) {
        self.elements.push(Element::Unbroken(text.into()));
    }

    /// Labelled values. A terminal leaves out those that are unknown.
    pub fn fields<L: AsRef<str>>(&mut self, fields: impl IntoIterator<Item = (L, Cell)>) {
        let fields = fields.into_iter().map(|(label, value)| LabelledCell {
            label: label.as_ref().into(),
            value,
        });
        self.elements.push(Element::Fields(fields.collect()));
    }

    pub fn table<T>(&mut self, table: Table<'_, T>) {
        self.elements.push(Element::Table(table.into_grid()));
    }

    /// Every column of a table, with each row as a list of fields.
    pub fn records<T>(&mut self, table: Table<'_, T>) {
        self.elements.push(Element::Records(table.into_grid()));
    }

    pub fn chart(&mut self, chart: Chart) {
        self.elements.push(Element::Chart(chart));
    }
}
