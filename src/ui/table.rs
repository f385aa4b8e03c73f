//! Tables that fit the page: columns wrap, then give way, and at last each row becomes a list of fields.

use comfy_table::{CellAlignment, LineStyle, TableStyle};
use console::measure_text_width;

use super::cell::{self, Cell};
use super::page::{Page, wrap};

const GAP: usize = 2;
/// Prose is not squeezed into less than this.
const NARROWEST_PROSE: usize = 22;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Left,
    Right,
    Prose,
}

struct Column {
    header: Cell,
    cells: Vec<Cell>,
    layout: Layout,
    optional: bool,
    /// Whether the reader must be told if it goes.
    is_missed: bool,
}

impl Column {
    fn width_of(&self, text: fn(&Cell) -> &str) -> usize {
        self.cells
            .iter()
            .chain([&self.header])
            .map(|cell| measure_text_width(text(cell)))
            .max()
            .unwrap_or(0)
    }

    fn natural_width(&self) -> usize {
        self.width_of(|cell| &cell.text)
    }

    fn least_width(&self) -> usize {
        if self.layout == Layout::Prose {
            self.natural_width().min(NARROWEST_PROSE)
        } else {
            self.natural_width()
        }
    }
}

/// Built a column at a time, so that a header stands beside the code that fills it.
pub struct Table<'a, T> {
    rows: Vec<&'a T>,
    columns: Vec<Column>,
    when_empty: String,
}

impl<'a, T> Table<'a, T> {
    pub fn of(rows: impl IntoIterator<Item = &'a T>) -> Self {
        Self {
            rows: rows.into_iter().collect(),
            columns: Vec::new(),
            when_empty: "None.".to_owned(),
        }
    }

    pub fn left<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Layout::Left, cell)
    }

    pub fn right<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Layout::Right, cell)
    }

    /// A column of free text, which wraps and is never cut.
    pub fn prose<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Layout::Prose, cell)
    }

    fn column<C: Into<Cell>>(
        mut self,
        header: &str,
        layout: Layout,
        cell: impl Fn(&'a T) -> C,
    ) -> Self {
        let header = if header.is_empty() {
            cell::blank()
        } else {
            cell::styled(header, cell::BOLD)
        };
        let cells = self.rows.iter().map(|row| cell(row).into()).collect();
        self.columns.push(Column {
            header,
            cells,
            layout,
            optional: false,
            is_missed: false,
        });
        self
    }

    /// Lets the last column go when it says nothing or there is no room. Of several, the rightmost goes first.
    pub fn optional(mut self) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.optional = true;
        }
        self
    }

    /// As [`Table::optional`], for one of a series, where a gap would mislead unless it is mentioned.
    pub fn one_of_many(mut self) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.is_missed = true;
        }
        self.optional()
    }

    /// Lets the last column go when it says nothing, but not for want of room.
    pub fn unless_empty(mut self) -> Self {
        self.columns
            .pop_if(|column| column.cells.iter().all(|cell| cell.is_unknown));
        self
    }

    pub fn or_say(self, when_empty: impl Into<String>) -> Self {
        Self {
            when_empty: when_empty.into(),
            ..self
        }
    }

    pub(super) fn draw(mut self, page: &mut Page) {
        if self.rows.is_empty() {
            return page.note(self.when_empty);
        }
        self.columns
            .retain(|column| !column.optional || column.cells.iter().any(|cell| !cell.is_unknown));
        match fit(&self.columns, page.width) {
            Some(fitted) => {
                draw_grid(&fitted, self.rows.len(), page);
                let series = self
                    .columns
                    .iter()
                    .filter(|column| column.is_missed)
                    .count();
                let shown = fitted.iter().filter(|(column, _)| column.is_missed).count();
                if shown < series {
                    page.note(format!(
                        "Only {shown} of these {series} columns fit; widen the terminal, or use --json."
                    ));
                }
            }
            None => self.draw_records(page),
        }
    }

    pub(super) fn draw_records(self, page: &mut Page) {
        if self.rows.is_empty() {
            page.note(self.when_empty);
        }
        // A column with no header is a bar, which means nothing alone.
        let named = || {
            self.columns
                .iter()
                .filter(|column| !column.header.is_unknown)
        };
        for row in 0..self.rows.len() {
            if row > 0 {
                page.gap();
            }
            page.fields(named().map(|column| (&column.header.text, column.cells[row].clone())));
        }
    }
}

/// The columns that stay and the width of each, if the essential ones fit at all.
fn fit(columns: &[Column], page_width: usize) -> Option<Vec<(&Column, usize)>> {
    let mut fitted: Vec<_> = columns
        .iter()
        .map(|column| (column, column.least_width()))
        .collect();
    let mut spare = loop {
        let needed: usize = fitted.iter().map(|(_, width)| width + GAP).sum();
        match (page_width + GAP).checked_sub(needed) {
            Some(spare) => break spare,
            None => fitted.remove(fitted.iter().rposition(|(column, _)| column.optional)?),
        };
    };
    for (column, width) in &mut fitted {
        let growth = (column.natural_width() - *width).min(spare);
        *width += growth;
        spare -= growth;
    }
    for (column, width) in &mut fitted {
        let growth = column.width_of(Cell::whole_text).saturating_sub(*width);
        if growth <= spare {
            *width += growth;
            spare -= growth;
        }
    }
    Some(fitted)
}

fn draw_grid(columns: &[(&Column, usize)], rows: usize, page: &mut Page) {
    let show_whole: Vec<bool> = columns
        .iter()
        .map(|(column, width)| column.width_of(Cell::whole_text) <= *width)
        .collect();
    let content = |index: usize, cell: &Cell| {
        let (column, width) = columns[index];
        let text = if show_whole[index] {
            cell.whole_text()
        } else {
            &cell.text
        };
        match column.layout {
            _ if text.is_empty() => String::new(),
            Layout::Prose => wrap(text, width)
                .iter()
                .map(|line| cell.paint(line))
                .collect::<Vec<_>>()
                .join("\n"),
            _ => cell.paint(text),
        }
    };
    let mut grid = comfy_table::Table::new();
    grid.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')));
    grid.set_header(
        columns
            .iter()
            .enumerate()
            .map(|(index, (column, _))| content(index, &column.header)),
    );
    for row in 0..rows {
        grid.add_row(
            columns
                .iter()
                .enumerate()
                .map(|(index, (column, _))| content(index, &column.cells[row])),
        );
    }
    for (index, drawn) in grid.column_iter_mut().enumerate() {
        drawn.set_padding((if index == 0 { 0 } else { GAP as u16 }, 0));
        if columns[index].0.layout == Layout::Right {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    for (index, line) in grid.lines().enumerate() {
        let is_rule = index == 1 && line.starts_with('─');
        page.push(if is_rule {
            format!("{}{line}{:#}", cell::DIM, cell::DIM)
        } else {
            line.trim_end().to_owned()
        });
    }
}
