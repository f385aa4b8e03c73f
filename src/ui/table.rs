//! Tables: their columns, and what each column may give up where room is short.

use super::cell::{self, Cell};

/// A finished table, which no longer borrows its rows.
pub(super) struct Grid {
    pub columns: Vec<Column>,
    pub row_count: usize,
    /// What to say in place of a table with no rows.
    pub when_empty: String,
}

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
    /// Optional, but the reader must be told if it goes.
    OneOfMany,
}

impl Column {
    pub fn says_nothing(&self) -> bool {
        self.cells.iter().all(Cell::says_nothing)
    }

    pub fn is_optional(&self) -> bool {
        self.importance != Importance::Essential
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

    /// As [`Table::optional`], for one of a series, where a gap would mislead unless it is
    /// mentioned.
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

    pub fn or_say(mut self, when_empty: impl Into<String>) -> Self {
        self.when_empty = when_empty.into();
        self
    }

    pub(super) fn into_grid(self) -> Grid {
        Grid {
            columns: self.columns,
            row_count: self.rows.len(),
            when_empty: self.when_empty,
        }
    }
}
