//! A page of output for people, as a document: what it says, and nothing of how wide it is.

use std::fmt::Display;

use jiff::Timestamp;

use super::cell::Cell;
use super::chart::{Chart, Histogram};
use super::table::{Grid, Table};

pub struct Page {
    /// What "ago" is counted from.
    pub now: Timestamp,
    is_brief: bool,
    doubts_emptiness: bool,
    elements: Vec<Element>,
}

/// One block of a page.
pub(super) enum Element {
    /// A break between groups of blocks.
    Gap,
    Heading(Cell),
    /// What `--section` calls the heading before it.
    Name(&'static str),
    Text {
        indent: usize,
        text: Cell,
    },
    /// A remark on what stands above it.
    Note(Cell),
    /// Text to be copied, which no layout may break.
    Unbroken(Cell),
    /// A file's text as it came, so each layout must make it harmless in its own way.
    Verbatim(String),
    Callout(Callout),
    /// Sentences that each stand alone.
    Points(Vec<Cell>),
    Figures(Vec<Figure>),
    Fields(Vec<LabelledCell>),
    Table(Grid),
    /// A table whose rows are each read as a list of fields.
    Records(Grid),
    Chart(Chart),
    Histogram(Histogram),
}

impl Element {
    pub fn table_name(&self) -> Option<&'static str> {
        match self {
            Self::Table(grid) | Self::Records(grid) => grid.name,
            Self::Verbatim(_) => Some("text"),
            _ => None,
        }
    }

    pub fn line(&self) -> Option<&Cell> {
        match self {
            Self::Text { text, .. } | Self::Unbroken(text) => Some(text),
            _ => None,
        }
    }

    /// Whether two lines belong in one block.
    pub fn runs_on(&self, next: &Self) -> bool {
        matches!(
            (self, next),
            (Self::Text { .. }, Self::Text { .. }) | (Self::Unbroken(_), Self::Unbroken(_))
        )
    }

    pub fn is_prose(&self) -> bool {
        matches!(
            self,
            Self::Gap | Self::Text { .. } | Self::Note(_) | Self::Callout(_)
        )
    }
}

/// Something to act on. The title's tone says how urgent it is.
pub(super) struct Callout {
    pub title: Cell,
    pub lines: Vec<Cell>,
}

/// One of the few numbers that sum a report up.
pub(super) struct Figure {
    pub label: Cell,
    pub value: Cell,
    pub caption: Cell,
}

pub(super) struct LabelledCell {
    pub label: Cell,
    pub value: Cell,
}

impl Page {
    /// For a terminal, where length is a cost.
    pub fn new(now: Timestamp) -> Self {
        Self {
            now,
            is_brief: true,
            doubts_emptiness: false,
            elements: Vec::new(),
        }
    }

    /// For a file, a pane that scrolls, or one section that was asked for.
    pub fn in_full(now: Timestamp) -> Self {
        Self {
            is_brief: false,
            ..Self::new(now)
        }
    }

    /// Whether a view should leave its lesser details out.
    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// From here on, a table with no rows does not claim that there are none.
    pub fn doubt_emptiness(&mut self) {
        self.doubts_emptiness = true;
    }

    fn grid_of<T>(&self, table: Table<'_, T>) -> Grid {
        if self.doubts_emptiness {
            return table
                .or_say("Unknown: the API's answer is not reliable.")
                .into_grid();
        }
        table.into_grid()
    }

    pub(super) fn elements(&self) -> &[Element] {
        &self.elements
    }

    pub(super) fn into_elements(self) -> Vec<Element> {
        self.elements
    }

    /// Sets what follows apart from what is above. Several gaps in a row count as one.
    pub fn gap(&mut self) {
        self.elements.push(Element::Gap);
    }

    pub fn heading(&mut self, title: impl Into<Cell>) {
        self.elements.push(Element::Heading(title.into()));
    }

    /// A heading whose words vary, with a lasting name for `--section`.
    pub fn section(&mut self, name: &'static str, title: impl Into<Cell>) {
        self.heading(title);
        self.elements.push(Element::Name(name));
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

    pub(super) fn verbatim(&mut self, text: &impl Display) {
        self.elements.push(Element::Verbatim(text.to_string()));
    }

    /// Something to act on. The title's tone says how urgent it is.
    pub fn callout(&mut self, title: Cell, lines: impl IntoIterator<Item = Cell>) {
        let lines = lines.into_iter().collect();
        self.elements
            .push(Element::Callout(Callout { title, lines }));
    }

    /// Sentences that each stand alone.
    pub fn points(&mut self, points: impl IntoIterator<Item = impl Into<Cell>>) {
        let points = points.into_iter().map(Into::into).collect();
        self.elements.push(Element::Points(points));
    }

    /// The few numbers that sum a report up, each with a label and a caption. Those that are
    /// unknown are left out.
    pub fn figures(&mut self, figures: impl IntoIterator<Item = (&'static str, Cell, String)>) {
        let known = figures.into_iter().filter(|it| !it.1.says_nothing());
        let figures = known.map(|(label, value, caption)| Figure {
            label: label.into(),
            value,
            caption: caption.into(),
        });

        let figures: Vec<_> = figures.collect();
        if !figures.is_empty() {
            self.elements.push(Element::Figures(figures));
        }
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
        let mut grid = self.grid_of(table);
        let remark = if self.is_brief { grid.shorten() } else { None };
        self.elements.push(Element::Table(grid));
        if let Some(remark) = remark {
            self.note(remark);
        }
    }

    /// Every column of a table, with each row as a list of fields.
    pub fn records<T>(&mut self, table: Table<'_, T>) {
        self.elements.push(Element::Records(self.grid_of(table)));
    }

    pub fn chart(&mut self, chart: Chart) {
        self.elements.push(Element::Chart(chart));
    }

    pub fn histogram(&mut self, histogram: Histogram) {
        if !histogram.bins.is_empty() {
            self.elements.push(Element::Histogram(histogram));
        }
    }
}
