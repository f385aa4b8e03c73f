//! Tables. One that is wider than the screen scrolls sideways within its frame.

use console::measure_text_width;

use super::text::{self, class_attribute, prose, tone_class};
use crate::ui::cell::{Cell, Tone};
use crate::ui::datum::Datum;
use crate::ui::table::{Alignment, Column, Grid};

/// In characters: what a column of bars takes, what prose wraps to, and the padding of each column.
const BAR_WIDTH: usize = 10;
const PROSE_WIDTH: usize = 24;
const PADDING: usize = 2;
/// A status of up to this many characters is drawn as a badge.
const LONGEST_BADGE: usize = 22;

pub fn draw(grid: &Grid) -> String {
    if grid.row_count == 0 {
        let remark = Cell::from(&grid.when_empty);
        return format!("<p class=\"note\">{}</p>\n", prose(remark.short_text()));
    }
    let columns: Vec<_> = grid.telling_columns().collect();
    let classes: Vec<_> = columns.iter().map(|column| class_of(column)).collect();

    // On a phone, prose in the last column goes under the rest of its row.
    let stacking = match classes[..] {
        [ref others @ .., "prose"] if !others.is_empty() => {
            format!(" class=\"stacked\" style=\"--columns:{}\"", others.len())
        }
        _ => String::new(),
    };

    let mut html = format!("<div class=\"frame\" tabindex=\"0\"><table{stacking}>\n<thead><tr>");
    for (column, class) in columns.iter().zip(&classes) {
        let header = text::spelt_out(&column.header);
        html += &format!("<th{}>{header}</th>", class_attribute(&[class]));
    }

    html += "</tr></thead>\n<tbody>\n";
    for row in 0..grid.row_count {
        html += "<tr>";
        for (column, class) in columns.iter().zip(&classes) {
            html += &table_cell(&column.cells[row], column.alignment, class);
        }
        html += "</tr>\n";
    }
    html + "</tbody>\n</table></div>\n"
}

/// About how many characters wide a table is.
pub fn width(grid: &Grid) -> usize {
    let width_of = |column: &Column| {
        let cells = column.cells.iter().chain([&column.header]);
        let widest = cells.map(|it| measure_text_width(it.short_text())).max();
        match (column.alignment, widest.unwrap_or(0)) {
            _ if column.is_illustration() => BAR_WIDTH,
            (Alignment::Prose, widest) => widest.min(PROSE_WIDTH),
            (_, widest) => widest,
        }
    };
    grid.telling_columns()
        .map(|it| width_of(it) + PADDING)
        .sum()
}

fn class_of(column: &Column) -> &'static str {
    let is_long = |cell: &Cell| cell.short_text().len() > PROSE_WIDTH;
    let is_heat = |cell: &Cell| matches!(cell.tone, Tone::Heat(_));

    match column.alignment {
        _ if column.is_illustration() => "bars",
        _ if column.cells.iter().any(is_heat) => "tile",
        Alignment::Right => "number",
        Alignment::Prose | Alignment::Left if column.cells.iter().any(is_long) => "prose",
        Alignment::Prose | Alignment::Left => "",
    }
}

fn table_cell(cell: &Cell, alignment: Alignment, class: &str) -> String {
    let content = text::short(cell);
    let tone = tone_class(cell.tone);

    let is_status = matches!(cell.tone, Tone::Good | Tone::Bad | Tone::Caution)
        && matches!(cell.whole, Datum::Text(_))
        && alignment != Alignment::Right;
    if is_status && cell.short_text().len() <= LONGEST_BADGE {
        let class = class_attribute(&[class]);
        return format!("<td{class}><span class=\"pill {tone}\">{content}</span></td>");
    }
    format!("<td{}>{content}</td>", class_attribute(&[class, &tone]))
}
