//! A pane's page as lines, with the rows among them that can be selected.

use std::collections::HashMap;

use super::cursor::Cursor;
use super::details::{Details, Request};
use super::pane::{Content, Pane};
use super::rows::{self, RowPainter, Sort};
use crate::text::plural;
use crate::ui::chart::Chart;
use crate::ui::datum::Datum;
use crate::ui::page::Element;
use crate::ui::table::Grid;
use crate::ui::terminal::{self, paint};
use crate::ui::{Cell, Link, Page, cell};

/// Of a pack under its row. The rest is a key away.
const PREVIEW_LINES: usize = 14;
const MARGIN: &str = "  ┊ ";

#[derive(Default)]
pub struct Sheet {
    pub lines: Vec<SheetLine>,
    /// From the top down.
    pub rows: Vec<Row>,
    /// For each table, the ways in which it can be sorted.
    pub sorts: Vec<Vec<Sort>>,
    /// How many rows there would be with no filter.
    pub unfiltered: usize,
    /// What an expanded row is showing.
    pub preview: Option<Request>,
}

pub struct SheetLine {
    /// Painted, and safe to print.
    pub text: String,
    /// For a line within a table, the line of that table's header.
    pub header: Option<usize>,
}

pub struct Row {
    pub identity: RowIdentity,
    pub line: usize,
    /// Further down than `line` if it is expanded.
    pub last_line: usize,
}

/// What finds a row again after a refresh or a sort has moved it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RowIdentity {
    pub table: usize,
    pub links: Vec<Link>,
    /// Its first cell, if it has no link to go by.
    text: String,
    /// How many rows before it are alike.
    repeat: usize,
}

impl Sheet {
    pub fn of(elements: &[Element], cursor: &Cursor, details: &mut Details, width: usize) -> Self {
        let mut sheet = Self::default();
        let is_table = |element: &Element| matches!(element, Element::Table(_));

        for run in elements.split_inclusive(is_table) {
            let Some((Element::Table(grid), text)) = run.split_last() else {
                sheet.add_text(run, width);
                continue;
            };
            sheet.add_text(text, width);
            sheet.add_table(grid, cursor, details, width);
        }

        if !elements.iter().any(is_table) && !cursor.filter.is_empty() {
            sheet.keep_lines_with(&cursor.filter.to_lowercase());
        }
        while sheet.lines.pop_if(|line| line.text.is_empty()).is_some() {}
        sheet
    }

    pub fn of_chart(mut chart: Chart, width: usize, height: usize) -> Self {
        // The axis and the legend take a number of lines that only drawing tells.
        chart = chart.height(height);
        let elements = [Element::Chart(chart)];
        let drawn = terminal::lay_out_elements(&elements, width);
        let excess = drawn.lines().count().saturating_sub(height);

        let mut sheet = Self::default();
        if let [Element::Chart(chart)] = elements {
            let fitted = chart.height(height.saturating_sub(excess));
            sheet.add_text(&[Element::Chart(fitted)], width);
        }
        sheet
    }

    fn push(&mut self, text: impl Into<String>, header: Option<usize>) {
        let text = text.into();
        self.lines.push(SheetLine { text, header });
    }

    fn add_text(&mut self, elements: &[Element], width: usize) {
        let opens_with_gap = matches!(elements, [Element::Gap | Element::Heading(_), ..]);
        if opens_with_gap && !self.lines.is_empty() {
            self.push("", None);
        }
        for line in terminal::lay_out_elements(elements, width).lines() {
            self.push(line, None);
        }
    }

    fn add_note(&mut self, note: impl Into<Cell>, width: usize) {
        self.add_text(&[Element::Note(note.into())], width);
    }

    fn keep_lines_with(&mut self, wanted: &str) {
        self.lines.retain(|line| {
            let plain = anstream::adapter::strip_str(&line.text).to_string();
            plain.to_lowercase().contains(wanted)
        });
    }

    fn add_table(&mut self, grid: &Grid, cursor: &Cursor, details: &mut Details, width: usize) {
        let table = self.sorts.len();
        let sort = cursor.sort.filter(|sort| sort.table == table);
        let painter = RowPainter::new(grid, sort, width);
        let sort_by = |column| Sort {
            table,
            column,
            is_falling: rows::usually_falls(&grid.columns[column]),
        };
        self.sorts
            .push(painter.named_columns().map(sort_by).collect());
        self.unfiltered += grid.row_count;

        let order = rows::order(grid, &cursor.filter, sort);
        if grid.row_count == 0 {
            return self.add_note(&grid.when_empty, width);
        }
        if order.is_empty() {
            return self.add_note("No row matches the filter; Esc clears it.", width);
        }
        if painter.left_out > 0 {
            let columns = plural(painter.left_out, "more column");
            self.add_note(format!("Press Space to see {columns} of a row."), width);
        }

        let header = Some(self.lines.len());
        self.push(painter.header(), None);
        let identities = identities(grid, table);
        for row in order {
            let identity = identities[row].clone();
            let line = self.lines.len();
            self.push(painter.row(row), header);

            if cursor.expanded.as_ref() == Some(&identity) {
                let room = width.saturating_sub(console::measure_text_width(MARGIN));
                let mut lines = whole_fields(grid, row, &painter, room);
                lines.extend(self.preview_of(&identity.links, details, room));
                self.add_expansion(lines, header);
            }
            self.rows.push(Row {
                identity,
                line,
                last_line: self.lines.len() - 1,
            });
        }
    }

    fn add_expansion(&mut self, mut lines: Vec<String>, header: Option<usize>) {
        let quiet = paint::style(cell::DIM);
        if lines.is_empty() {
            lines.push(paint::painted("The row shows all there is.", quiet));
        }
        for line in lines {
            self.push(paint::painted(MARGIN, quiet) + &line, header);
        }
    }

    /// The start of the row's pack, if it has one.
    fn preview_of(&mut self, links: &[Link], details: &mut Details, width: usize) -> Vec<String> {
        let Some(pack) = links.iter().find(|link| matches!(link, Link::Pack(..))) else {
            return Vec::new();
        };
        let request = Request::Files(pack.clone());
        self.preview = Some(request.clone());
        let Pane {
            headline, content, ..
        } = details.pane(request);

        let title = headline.map(|headline| {
            let style = paint::style(headline.tone).bold();
            rows::cut(&paint::painted(&format!("Files: {headline}"), style), width)
        });
        let mut lines = Vec::from_iter(title);
        if let Content::Elements(elements) = content {
            let text = terminal::lay_out_elements(&elements, width);
            lines.extend(text.lines().map(str::to_owned));
        }

        if lines.len() > PREVIEW_LINES {
            let rest = plural(lines.len() - PREVIEW_LINES, "more line");
            let note = format!("{rest}; p opens the pack.");
            lines.truncate(PREVIEW_LINES);
            lines.push(paint::painted(&note, paint::style(cell::DIM)));
        }
        lines
    }
}

fn identities(grid: &Grid, table: usize) -> Vec<RowIdentity> {
    let mut seen = HashMap::new();
    let mut identities = Vec::new();

    for row in 0..grid.row_count {
        let links = grid.links[row].clone();
        let first = grid.columns.first().filter(|_| links.is_empty());
        let mut identity = RowIdentity {
            table,
            text: first.map_or_else(String::new, |column| column.cells[row].to_string()),
            links,
            repeat: 0,
        };

        let count = seen.entry(identity.clone()).or_insert(0);
        identity.repeat = *count;
        *count += 1;
        identities.push(identity);
    }
    identities
}

/// Whatever of a row its line cuts or leaves out.
fn whole_fields(grid: &Grid, row: usize, painter: &RowPainter<'_>, width: usize) -> Vec<String> {
    let mut fields = Vec::new();
    for (index, column) in grid.columns.iter().enumerate() {
        if column.header.says_nothing() || painter.shows_whole(index, row) {
            continue;
        }
        let cell = &column.cells[row];
        let value = match &cell.whole {
            Datum::Text(text) => cell::styled(text, cell.tone),
            _ => cell.clone(),
        };
        fields.push((column.header.to_string(), value));
    }

    let mut page = Page::new(jiff::Timestamp::UNIX_EPOCH);
    page.fields(fields);
    let text = terminal::lay_out_elements(page.elements(), width);
    text.lines().map(str::to_owned).collect()
}
