//! A table with one line to a row, sorted and filtered, and as wide as its pane.

use std::cmp::Ordering;

use console::{measure_text_width, pad_str, truncate_str};

use crate::ui::cell::{Cell, Tone};
use crate::ui::datum::Datum;
use crate::ui::table::{Alignment, Column, Grid, Importance};
use crate::ui::terminal::paint::{self, painted};

const GUTTER: usize = 2;
/// Spare room parts the columns, but not by so much that the eye loses its row.
const WIDEST_GUTTER: usize = 6;
/// Text is not cut shorter than this while a column can be left out.
const NARROWEST_PROSE: usize = 14;
const NARROWEST_TEXT: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Sort {
    /// Among the tables of its pane.
    pub table: usize,
    pub column: usize,
    pub is_falling: bool,
}

/// The rows that hold every word of `filter`, in the order that `sort` asks for.
pub fn order(grid: &Grid, filter: &str, sort: Option<Sort>) -> Vec<usize> {
    let filter = filter.to_lowercase();
    let holds = |row: usize, word| grid.columns.iter().any(|it| matches(&it.cells[row], word));
    let mut rows: Vec<_> = (0..grid.row_count)
        .filter(|row| filter.split_whitespace().all(|word| holds(*row, word)))
        .collect();

    if let Some(sort) = sort
        && let Some(column) = grid.columns.get(sort.column)
    {
        rows.sort_by(|a, b| compare(&column.cells[*a], &column.cells[*b], sort.is_falling));
    }
    rows
}

/// The middle of a hash or a hotkey is noise, so of what is not shown only the start counts.
fn matches(cell: &Cell, word: &str) -> bool {
    let whole = match &cell.whole {
        Datum::Text(text) => text.to_lowercase(),
        _ => String::new(),
    };
    cell.short_text().to_lowercase().contains(word) || whole.starts_with(word)
}

/// What is unknown comes last, either way.
fn compare(a: &Cell, b: &Cell, is_falling: bool) -> Ordering {
    if a.says_nothing() || b.says_nothing() {
        return a.says_nothing().cmp(&b.says_nothing());
    }

    let rising = match (quantity(a), quantity(b)) {
        (Some(a), Some(b)) => a.total_cmp(&b),
        (None, None) => alphabetical_key(a).cmp(&alphabetical_key(b)),
        (a, b) => b.is_some().cmp(&a.is_some()),
    };
    if is_falling { rising.reverse() } else { rising }
}

fn quantity(cell: &Cell) -> Option<f64> {
    match cell.whole {
        Datum::Integer(integer) => Some(integer as f64),
        Datum::Number(number) => Some(number),
        Datum::Time(time) => Some(time.as_millisecond() as f64),
        _ => None,
    }
}

/// Puts "UID 9" before "UID 10".
fn alphabetical_key(cell: &Cell) -> (String, Option<u64>) {
    let text = cell.whole.to_string().to_lowercase();
    if let Some((words, last)) = text.rsplit_once(' ')
        && let Ok(number) = last.parse()
    {
        return (words.to_owned(), Some(number));
    }
    (text, None)
}

/// The largest and the newest are wanted first, but names and counts read upwards.
pub fn usually_falls(column: &Column) -> bool {
    let mut wholes = column.cells.iter().map(|cell| &cell.whole);
    wholes.any(|whole| matches!(whole, Datum::Number(_) | Datum::Time(_)))
}

struct ShownColumn<'a> {
    index: usize,
    column: &'a Column,
    /// Follows the header of the column that sorts the rows.
    arrow: &'static str,
    width: usize,
    /// The room that it takes to cut nothing.
    short_width: usize,
    /// The room that it takes to do without abbreviations.
    long_width: usize,
}

impl<'a> ShownColumn<'a> {
    fn at_its_narrowest(index: usize, column: &'a Column, sort: Option<Sort>, room: usize) -> Self {
        let arrow = match sort.filter(|sort| sort.column == index) {
            Some(sort) if sort.is_falling => "▼",
            Some(_) => "▲",
            None => "",
        };

        let header_width = |header: &str| measure_text_width(header) + measure_text_width(arrow);
        let mut short_width = header_width(&paint::short_text(&column.header, room));
        let mut long_width = header_width(&paint::long_text(&column.header, room));
        for cell in &column.cells {
            short_width = short_width.max(measure_text_width(&paint::short_text(cell, room)));
            long_width = long_width.max(measure_text_width(&paint::long_text(cell, room)));
        }

        let mut width = short_width;
        if column.alignment == Alignment::Prose {
            width = width.min(NARROWEST_PROSE);
        }
        Self {
            index,
            column,
            arrow,
            width,
            short_width,
            long_width,
        }
    }

    fn field(&self, text: &str, tone: Tone) -> String {
        let alignment = match self.column.alignment {
            Alignment::Right => console::Alignment::Right,
            Alignment::Left | Alignment::Prose => console::Alignment::Left,
        };
        let text = painted(&cut(text, self.width), paint::style(tone));
        pad_str(&text, self.width, alignment, None).into_owned()
    }
}

/// `text`, which may be painted, in at most `width` columns.
pub fn cut(text: &str, width: usize) -> String {
    if measure_text_width(text) <= width {
        return text.to_owned();
    }
    let tail = if width == 0 { "" } else { "…" };
    truncate_str(text, width, tail).into_owned()
}

pub struct RowPainter<'a> {
    columns: Vec<ShownColumn<'a>>,
    gutter: String,
    room: usize,
    /// How many columns of a series did not fit.
    pub left_out: usize,
}

impl<'a> RowPainter<'a> {
    pub fn new(grid: &'a Grid, sort: Option<Sort>, room: usize) -> Self {
        let columns = grid.columns.iter().enumerate();
        let mut painter = Self {
            columns: columns
                .filter(|(_, column)| !(column.is_optional() && column.says_nothing()))
                .map(|(index, column)| ShownColumn::at_its_narrowest(index, column, sort, room))
                .collect(),
            gutter: " ".repeat(GUTTER),
            room,
            left_out: 0,
        };
        painter.drop_second_stub();
        painter.shrink_to_fit();
        painter.share_out();
        painter
    }

    fn width(&self) -> usize {
        let gutters = self.gutter.len() * self.columns.len().saturating_sub(1);
        gutters + self.columns.iter().map(|it| it.width).sum::<usize>()
    }

    /// The first words of two texts say less than one text does, so an optional text that would be
    /// cut gives its room to the one before it.
    fn drop_second_stub(&mut self) {
        let is_prose = |shown: &ShownColumn<'_>| shown.column.alignment == Alignment::Prose;
        let Some((last, others)) = self.columns.split_last() else {
            return;
        };
        if !is_prose(last) || !last.column.is_optional() || !others.last().is_some_and(is_prose) {
            return;
        }

        let cut_off: usize = self
            .columns
            .iter()
            .map(|it| it.short_width - it.width)
            .sum();
        if self.width() + cut_off > self.room {
            self.columns.pop();
        }
    }

    /// Optional columns go first, then text is cut, and at last any column goes, from the right. A
    /// number is never cut, as it would pass for another.
    fn shrink_to_fit(&mut self) {
        while self.width() > self.room && self.columns.len() > 1 {
            if let Some(last) = self.columns.iter().rposition(|it| it.column.is_optional()) {
                let gone = self.columns.remove(last);
                self.left_out += usize::from(gone.column.importance == Importance::OneOfMany);
                continue;
            }

            let texts = self.columns.iter_mut();
            let texts = texts.filter(|it| it.column.alignment != Alignment::Right);
            match texts.max_by_key(|it| it.width) {
                Some(widest) if widest.width > NARROWEST_TEXT => widest.width -= 1,
                _ => drop(self.columns.pop()),
            }
        }
    }

    /// Spare room goes to text that is cut, then to abbreviations, and then between the columns.
    fn share_out(&mut self) {
        let mut spare = self.room.saturating_sub(self.width());

        for shown in &mut self.columns {
            let growth = (shown.short_width - shown.width).min(spare);
            shown.width += growth;
            spare -= growth;
        }
        for shown in &mut self.columns {
            let growth = shown.long_width.saturating_sub(shown.width);
            if growth <= spare {
                shown.width += growth;
                spare -= growth;
            }
        }

        let gutters = self.columns.len().saturating_sub(1).max(1);
        self.gutter = " ".repeat(WIDEST_GUTTER.min(GUTTER + spare / gutters));
    }

    /// The indices of the columns that show and have a name.
    pub fn named_columns(&self) -> impl Iterator<Item = usize> {
        let named = self.columns.iter();
        let named = named.filter(|shown| !shown.column.header.says_nothing());
        named.map(|shown| shown.index)
    }

    /// Whether the row's line shows all there is of that column's cell.
    pub fn shows_whole(&self, column: usize, row: usize) -> bool {
        let Some(shown) = self.columns.iter().find(|shown| shown.index == column) else {
            return false;
        };
        let cell = &shown.column.cells[row];
        let text = self.text(shown, cell);
        let is_abridged = matches!(&cell.whole, Datum::Text(whole) if *whole != text);
        !is_abridged && measure_text_width(&text) <= shown.width
    }

    pub fn header(&self) -> String {
        let field = |shown: &ShownColumn<'_>| {
            let header = self.text(shown, &shown.column.header) + shown.arrow;
            shown.field(&header, Tone::Strong)
        };
        let fields: Vec<_> = self.columns.iter().map(field).collect();
        fields.join(&self.gutter)
    }

    pub fn row(&self, row: usize) -> String {
        let field = |shown: &ShownColumn<'_>| {
            let cell = &shown.column.cells[row];
            shown.field(&self.text(shown, cell), cell.tone)
        };
        let fields: Vec<_> = self.columns.iter().map(field).collect();
        fields.join(&self.gutter)
    }

    fn text(&self, shown: &ShownColumn<'_>, cell: &Cell) -> String {
        if shown.long_width <= shown.width {
            return paint::long_text(cell, self.room).into_owned();
        }
        paint::short_text(cell, self.room).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Table;

    fn headers(grid: &Grid, room: usize) -> Vec<String> {
        let header = RowPainter::new(grid, None, room).header();
        let plain = anstream::adapter::strip_str(&header).to_string();
        plain.split_whitespace().map(str::to_owned).collect()
    }

    #[test]
    fn a_header_is_cut_only_where_room_is_short() {
        let table = Table::of(&[1_u16]).right("Cedarwood", |row| *row);
        let grid = table.header_cut_to(6).into_grid();

        assert_eq!(headers(&grid, 9), ["Cedarwood"]);
        assert_eq!(headers(&grid, 8), ["Cedar…"]);
    }

    #[test]
    fn a_second_text_shows_only_where_both_are_whole() {
        let rows = ["x".repeat(30)];
        let table = Table::of(&rows).prose("Detail", |row| row);
        let grid = table.prose("Next", |row| row).optional().into_grid();

        assert_eq!(headers(&grid, 62), ["Detail", "Next"]);
        assert_eq!(headers(&grid, 61), ["Detail"]);
    }
}
