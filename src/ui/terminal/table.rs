//! Tables that fit the terminal: columns wrap, then give way, and at last each row becomes a list
//! of fields.
//!
//! comfy-table measures, pads and aligns the columns. It cannot drop a column or write one out
//! where there is room, and its own wrapping leaves a column wider than its longest line, so those
//! are done here.

use std::ptr;

use comfy_table::{CellAlignment, LineStyle, TableStyle};
use console::measure_text_width;

use super::lines::{GUTTER, Lines, wrap};
use super::paint::{self, painted};
use crate::text::plural;
use crate::ui::cell::{Cell, Tone};
use crate::ui::table::{Alignment, Column, Grid, Importance};

/// Prose is not squeezed into less than this.
const NARROWEST_PROSE: usize = 22;

pub fn draw(lines: &mut Lines, grid: &Grid) {
    if grid.row_count == 0 {
        return lines.note(&grid.when_empty);
    }

    let mut columns: Vec<_> = grid
        .telling_columns()
        .map(|column| FittedColumn::at_its_narrowest(column, lines.width))
        .collect();
    let all: Vec<_> = columns.iter().map(|fitted| fitted.column).collect();

    let Some(spare) = drop_until_they_fit(&mut columns, lines.width) else {
        return draw_as_records(lines, grid);
    };
    share_out(&mut columns, spare);
    draw_columns(lines, &columns, grid.row_count);

    let is_shown = |column: &&Column| columns.iter().any(|it| ptr::eq(it.column, *column));
    let left_out = all
        .into_iter()
        .filter(|it| !is_shown(it) && !it.is_illustration());
    if let Some(names) = in_words(left_out) {
        lines.note(format!(
            "Left out for lack of room: {names}. --json has all."
        ));
    }
}

/// The columns by name, and those of a series by their number.
fn in_words<'a>(columns: impl Iterator<Item = &'a Column>) -> Option<String> {
    let (series, single): (Vec<_>, Vec<_>) =
        columns.partition(|it| it.importance == Importance::OneOfMany);
    let mut names: Vec<_> = single.iter().map(|it| it.header.to_string()).collect();
    if !series.is_empty() {
        names.push(plural(series.len(), "more column"));
    }
    (!names.is_empty()).then(|| names.join(", "))
}

pub fn draw_as_records(lines: &mut Lines, grid: &Grid) {
    if grid.row_count == 0 {
        return lines.note(&grid.when_empty);
    }

    for row in 0..grid.row_count {
        if row > 0 {
            lines.gap();
        }
        // A column with no header is a bar, which means nothing alone.
        let named = grid.columns.iter().filter(|it| !it.header.says_nothing());
        lines.fields(named.map(|column| (&column.header, &column.cells[row])));
    }
}

struct FittedColumn<'a> {
    column: &'a Column,
    /// The room that it has been given.
    width: usize,
    /// The room that it takes to show each short form on one line.
    short_width: usize,
    /// The room that it takes to do without abbreviations.
    long_width: usize,
}

impl<'a> FittedColumn<'a> {
    fn at_its_narrowest(column: &'a Column, page_width: usize) -> Self {
        let mut short_width = 0;
        let mut long_width = 0;
        for cell in column.cells.iter().chain([&column.header]) {
            short_width = short_width.max(measure_text_width(&paint::short_text(cell, page_width)));
            long_width = long_width.max(measure_text_width(&paint::long_text(cell, page_width)));
        }

        let width = match column.alignment {
            Alignment::Prose => short_width.min(NARROWEST_PROSE),
            Alignment::Left | Alignment::Right => short_width,
        };
        Self {
            column,
            width,
            short_width,
            long_width,
        }
    }

    /// One of this column's cells, painted and broken into lines.
    fn content(&self, cell: &Cell, page_width: usize) -> String {
        let text = if self.long_width <= self.width {
            paint::long_text(cell, page_width)
        } else {
            paint::short_text(cell, page_width)
        };
        let style = paint::style(cell.tone);

        if text.is_empty() {
            return String::new();
        }
        if self.column.alignment != Alignment::Prose {
            return painted(&text, style);
        }
        let lines = wrap(&text, self.width);
        let lines: Vec<_> = lines.iter().map(|line| painted(line, style)).collect();
        lines.join("\n")
    }
}

/// Drops optional columns from the right. Returns the room to spare, or `None` if even the
/// essential columns do not fit.
fn drop_until_they_fit(columns: &mut Vec<FittedColumn<'_>>, page_width: usize) -> Option<usize> {
    loop {
        let gutters = GUTTER * columns.len().saturating_sub(1);
        let needed = gutters + columns.iter().map(|fitted| fitted.width).sum::<usize>();
        if needed <= page_width {
            return Some(page_width - needed);
        }

        let last_optional = columns.iter().rposition(|it| it.column.is_optional())?;
        columns.remove(last_optional);
    }
}

/// Spare room goes first to unwrapping prose, and then to writing abbreviations out.
fn share_out(columns: &mut [FittedColumn<'_>], mut spare: usize) {
    for fitted in columns.iter_mut() {
        let growth = (fitted.short_width - fitted.width).min(spare);
        fitted.width += growth;
        spare -= growth;
    }

    for fitted in columns {
        let growth = fitted.long_width.saturating_sub(fitted.width);
        if growth <= spare {
            fitted.width += growth;
            spare -= growth;
        }
    }
}

fn draw_columns(lines: &mut Lines, columns: &[FittedColumn<'_>], row_count: usize) {
    let page_width = lines.width;
    let mut table = comfy_table::Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─')));

    let headers = columns.iter();
    table.set_header(headers.map(|fitted| fitted.content(&fitted.column.header, page_width)));
    for row in 0..row_count {
        let cells = columns.iter();
        table.add_row(cells.map(|fitted| fitted.content(&fitted.column.cells[row], page_width)));
    }

    for (index, drawn) in table.column_iter_mut().enumerate() {
        let gutter = if index == 0 { 0 } else { GUTTER as u16 };
        drawn.set_padding((gutter, 0));
        if columns[index].column.alignment == Alignment::Right {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }

    for (index, line) in table.lines().enumerate() {
        let is_rule = index == 1 && line.starts_with('─');
        if is_rule {
            lines.push(painted(&line, paint::style(Tone::Quiet)));
        } else {
            lines.push(line.trim_end().to_owned());
        }
    }
}
