//! Tables: their columns, and what each column may give up where room is short.

use super::cell::{self, Cell, ShortForm};
use super::link::Link;

/// A finished table, which no longer borrows its rows.
#[derive(Clone)]
pub(super) struct Grid {
    pub columns: Vec<Column>,
    pub row_count: usize,
    /// What each row is about.
    pub links: Vec<Vec<Link>>,
    /// What to say in place of a table with no rows.
    pub when_empty: String,
    /// What `--section` calls it, if not by the heading above it.
    pub name: Option<&'static str>,
    /// The most rows that a brief page shows.
    row_limit: Option<usize>,
}

impl Grid {
    /// All but the optional ones that say nothing.
    pub fn telling_columns(&self) -> impl Iterator<Item = &Column> {
        let columns = self.columns.iter();
        columns.filter(|column| !(column.is_optional() && column.says_nothing()))
    }

    /// Drops the rows past the limit, and returns what to say of them.
    pub fn shorten(&mut self) -> Option<String> {
        let all = self.row_count;
        // The remark would take the place of a last row.
        let limit = self.row_limit.filter(|limit| limit + 1 < all)?;

        self.row_count = limit;
        for column in &mut self.columns {
            column.cells.truncate(limit);
        }
        Some(match self.name {
            Some(name) => format!("The first {limit} of {all}; --section {name} has all."),
            None => format!("The first {limit} of {all}; --json has all."),
        })
    }
}

#[derive(Clone)]
pub(super) struct Column {
    /// Blank for a column of bars, which only illustrates its neighbour.
    pub header: Cell,
    pub cells: Vec<Cell>,
    pub alignment: Alignment,
    pub importance: Importance,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alignment {
    Left,
    Right,
    /// To the left, and free to wrap.
    Prose,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Importance {
    Essential,
    Optional,
    /// Optional, and one of a series, which is counted and not named if it goes.
    OneOfMany,
}

impl Column {
    pub fn says_nothing(&self) -> bool {
        self.cells.iter().all(Cell::says_nothing)
    }

    pub fn is_illustration(&self) -> bool {
        self.header.says_nothing() && self.cells.iter().all(|cell| cell.short_text().is_empty())
    }

    pub fn is_optional(&self) -> bool {
        self.importance != Importance::Essential
    }
}

/// Built a column at a time, so that a header stands beside the code that fills it.
pub struct Table<'a, T> {
    rows: Vec<&'a T>,
    columns: Vec<Column>,
    links: Vec<Vec<Link>>,
    when_empty: String,
    name: Option<&'static str>,
    row_limit: Option<usize>,
}

impl<'a, T> Table<'a, T> {
    pub fn of(rows: impl IntoIterator<Item = &'a T>) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        Self {
            links: vec![Vec::new(); rows.len()],
            rows,
            columns: Vec::new(),
            when_empty: "None.".to_owned(),
            name: None,
            row_limit: None,
        }
    }

    pub fn left<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Alignment::Left, cell)
    }

    pub fn right<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Alignment::Right, cell)
    }

    /// A column of free text, which wraps and is never cut.
    pub fn prose<C: Into<Cell>>(self, header: impl AsRef<str>, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(header.as_ref(), Alignment::Prose, cell)
    }

    fn column<C: Into<Cell>>(
        mut self,
        header: &str,
        alignment: Alignment,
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
            alignment,
            importance: Importance::Essential,
        });
        self
    }

    /// Lets the last column go when it says nothing or there is no room. Of several, the rightmost
    /// goes first.
    pub fn optional(self) -> Self {
        self.rank_last_column(Importance::Optional)
    }

    /// As [`Table::optional`], for one of a series.
    pub fn one_of_many(self) -> Self {
        self.rank_last_column(Importance::OneOfMany)
    }

    fn rank_last_column(mut self, importance: Importance) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.importance = importance;
        }
        self
    }

    /// Lets the last column go when it says nothing, but not for want of room.
    pub fn unless_empty(mut self) -> Self {
        self.columns.pop_if(|column| column.says_nothing());
        self
    }

    /// Lets the last column's header be cut to this many characters where room is short.
    pub fn header_cut_to(mut self, width: usize) -> Self {
        if let Some(Column { header, .. }) = self.columns.last_mut() {
            let short = console::truncate_str(header.short_text(), width, "…").into_owned();
            header.short = ShortForm::Abbreviation(short);
        }
        self
    }

    /// The name that `--section` takes, in place of one made from the heading above.
    pub fn named(mut self, name: &'static str) -> Self {
        self.name = Some(name);
        self
    }

    /// How many rows a terminal shows, unless the section is asked for.
    pub fn at_most(mut self, rows: usize) -> Self {
        self.row_limit = Some(rows);
        self
    }

    /// What the dashboard can open from a row. Of several, Enter opens the first.
    pub fn opens(mut self, link: impl Fn(&'a T) -> Option<Link>) -> Self {
        for (row, links) in self.rows.iter().zip(&mut self.links) {
            links.extend(link(row));
        }
        self
    }

    pub fn or_say(mut self, when_empty: impl Into<String>) -> Self {
        self.when_empty = when_empty.into();
        self
    }

    pub(super) fn into_grid(self) -> Grid {
        Grid {
            columns: self.columns,
            row_count: self.rows.len(),
            links: self.links,
            when_empty: self.when_empty,
            name: self.name,
            row_limit: self.row_limit,
        }
    }
}
