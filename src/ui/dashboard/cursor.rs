//! Where the user is within one pane. The selected row is always in view: a key moves to the next
//! row if that is in sight, and scrolls otherwise, so that text between tables can be read too.

use std::ops::Range;

use super::rows::Sort;
use super::sheet::{RowIdentity, Sheet};

#[derive(Default)]
pub struct Cursor {
    /// The first line in view.
    pub top: usize,
    /// The selected one, among the sheet's rows.
    pub row: Option<usize>,
    pub filter: String,
    pub sort: Option<Sort>,
    pub expanded: Option<RowIdentity>,
    /// What the user moved to, which the selection follows through refreshes.
    chosen: Option<RowIdentity>,
    /// Whether to scroll the selected row's expansion into view, as it may still be growing.
    is_revealing: bool,
}

impl Cursor {
    /// Fits itself to a sheet that may have changed since the last key.
    pub fn settle(&mut self, sheet: &Sheet, height: usize) {
        if height == 0 {
            return;
        }

        if let Some(chosen) = &self.chosen {
            let found = sheet.rows.iter().position(|row| row.identity == *chosen);
            let last = sheet.rows.len().checked_sub(1);
            self.choose(found.or(self.row.min(last)), sheet);
        }
        if let Some(row) = self.row.filter(|_| self.chosen.is_some()) {
            let row = &sheet.rows[row];
            let bottom = if self.is_revealing {
                row.last_line
            } else {
                row.line
            };
            self.top = self.top.max((bottom + 1).saturating_sub(height));
            self.top = self.top.min(row.line - usize::from(height > 1));
        }

        self.top = self.top.min(sheet.lines.len().saturating_sub(height));
        if self.chosen.is_none() {
            self.row = self.rows_in_view(sheet, height).next();
        }
    }

    /// The header that stands in for the top line, so that a table never scrolls away from it.
    pub fn pinned_header(&self, sheet: &Sheet, height: usize) -> Option<usize> {
        sheet.lines.get(self.top)?.header.filter(|_| height > 1)
    }

    fn rows_in_view(&self, sheet: &Sheet, height: usize) -> Range<usize> {
        let first_line = self.top + usize::from(self.pinned_header(sheet, height).is_some());
        let row_at = |line| sheet.rows.partition_point(|row| row.line < line);
        row_at(first_line)..row_at(self.top + height)
    }

    fn choose(&mut self, row: Option<usize>, sheet: &Sheet) {
        self.row = row;
        self.chosen = row.map(|row| sheet.rows[row].identity.clone());
    }

    /// Down, or up for a negative count.
    pub fn step(&mut self, rows: isize, sheet: &Sheet, height: usize) {
        self.is_revealing = false;
        let wanted = self.row.and_then(|row| row.checked_add_signed(rows));

        if !wanted.is_some_and(|row| self.rows_in_view(sheet, height).contains(&row)) {
            self.scroll(rows, sheet, height);
        }
        self.choose_nearest(wanted.unwrap_or(0), sheet, height);
    }

    /// As [`Cursor::step`], but the view moves too.
    pub fn turn_page(&mut self, lines: isize, sheet: &Sheet, height: usize) {
        self.is_revealing = false;
        let wanted = self.row.unwrap_or(0).saturating_add_signed(lines);
        self.scroll(lines, sheet, height);
        self.choose_nearest(wanted, sheet, height);
    }

    fn scroll(&mut self, lines: isize, sheet: &Sheet, height: usize) {
        let last_top = sheet.lines.len().saturating_sub(height);
        self.top = self.top.saturating_add_signed(lines).min(last_top);
    }

    fn choose_nearest(&mut self, wanted: usize, sheet: &Sheet, height: usize) {
        let in_view = self.rows_in_view(sheet, height);
        self.choose(in_view.min_by_key(|row| row.abs_diff(wanted)), sheet);
    }

    pub fn go_to_top(&mut self) {
        self.top = 0;
        self.chosen = None;
    }

    pub fn toggle_expansion(&mut self, sheet: &Sheet) {
        self.choose(self.row.filter(|row| *row < sheet.rows.len()), sheet);
        self.is_revealing = true;
        if self.expanded.take() != self.chosen {
            self.expanded.clone_from(&self.chosen);
        }
    }

    /// Sorts the selected row's table by its next column, and after the last by none.
    pub fn sort_by_next_column(&mut self, sheet: &Sheet) {
        let row = self.row.and_then(|row| sheet.rows.get(row));
        let table = row.map_or(0, |row| row.identity.table);
        let present = self.sort.filter(|sort| sort.table == table);

        let mut sorts = sheet.sorts.get(table).into_iter().flatten().copied();
        self.sort = sorts.find(|sort| present.is_none_or(|present| sort.column > present.column));
        self.follow_sort(sheet, table);
    }

    pub fn reverse_sort(&mut self, sheet: &Sheet) {
        if self.sort.is_none() {
            self.sort_by_next_column(sheet);
        }
        if let Some(sort) = &mut self.sort {
            sort.is_falling = !sort.is_falling;
            let table = sort.table;
            self.follow_sort(sheet, table);
        }
    }

    /// The head of a new order is what one sorts to see. A later table keeps its selection, so that
    /// the next key sorts the same one.
    fn follow_sort(&mut self, sheet: &Sheet, table: usize) {
        let first = sheet.rows.first();
        if first.is_some_and(|row| row.identity.table == table) {
            self.chosen = None;
            self.top = self.top.min(first.map_or(0, |row| row.line - 1));
        }
    }
}
