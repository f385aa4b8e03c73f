//! One table of a page as CSV, with whole values.

use serde_json::Value;

use super::cell::Cell;
use super::datum::Datum;
use super::document::Document;
use super::literal;
use super::outline::{self, NamedTable, Outline};
use super::table::{Column, Grid};
use crate::error::{Error, Kind, Result};
use crate::ui::cell;

/// With any of these a spreadsheet takes a field for a formula. Some take the wide forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

type Rows = Vec<Vec<String>>;

enum Sheet<'a> {
    Table(&'a NamedTable<'a>),
    /// The JSON's single values, as one row.
    Values,
    Missing,
    Warnings,
}

pub fn lay_out(outline: &Outline, document: &Document, section: Option<&str>) -> Result<String> {
    let sheet = match section {
        Some(section) => {
            let tables = outline.tables.iter();
            let mut sheets: Vec<_> = tables
                .map(|it| (it.name.as_str(), Sheet::Table(it)))
                .collect();
            sheets.push(("values", Sheet::Values));
            sheets.push(("missing", Sheet::Missing));
            sheets.push(("warnings", Sheet::Warnings));
            outline::choose(section, sheets)?
        }
        // Text that was printed alone has no JSON.
        None if document.json.is_null() => {
            outline.tables.first().map_or(Sheet::Values, Sheet::Table)
        }
        None => outline.main_table().map_or(Sheet::Values, Sheet::Table),
    };

    let rows = match sheet {
        Sheet::Table(table) => table.grid().map(|grid| rows_of(&grid)).unwrap_or_default(),
        Sheet::Values => values(&document.json),
        Sheet::Missing => missing(document),
        Sheet::Warnings => warnings(document),
    };
    write(&rows).map_err(|error| Error::new(Kind::Io, "could not write CSV").cause(error))
}

fn write(rows: &Rows) -> Result<String, Box<dyn std::error::Error>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn rows_of(grid: &Grid) -> Rows {
    let columns = grid
        .every_column()
        .filter(|column| !column.is_illustration());
    let columns: Vec<&Column> = columns.collect();

    let mut rows = vec![columns.iter().map(|it| field(&it.header)).collect()];
    for row in 0..grid.row_count {
        rows.push(columns.iter().map(|it| field(&it.cells[row])).collect());
    }
    rows
}

fn values(json: &Value) -> Rows {
    let mut found = Vec::new();
    collect_values("", json, &mut found);
    let (names, values) = found.into_iter().unzip();
    vec![names, values]
}

/// Each value is named by its path, as in `seat.score`. Lists are left to the tables.
fn collect_values(path: &str, value: &Value, found: &mut Vec<(String, String)>) {
    let field = match value {
        Value::Object(members) => {
            for (key, member) in members {
                let dot = if path.is_empty() { "" } else { "." };
                collect_values(&format!("{path}{dot}{key}"), member, found);
            }
            return;
        }
        Value::Array(_) => return,
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    };
    found.push((inert(path), field));
}

fn missing(document: &Document) -> Rows {
    let mut rows = vec![vec!["what".to_owned(), "error".to_owned()]];
    for gap in &document.gaps.missing {
        rows.push(vec![
            inert(&gap.what.to_string()),
            inert(&gap.error.to_string()),
        ]);
    }
    rows
}

fn warnings(document: &Document) -> Rows {
    let mut rows = vec![vec!["kind".to_owned(), "message".to_owned()]];
    for warning in &document.gaps.warnings {
        rows.push(vec![
            field(&cell::word(warning.kind)),
            inert(&warning.message),
        ]);
    }
    for message in &document.other_warnings {
        rows.push(vec![String::new(), inert(message)]);
    }
    rows
}

fn field(cell: &Cell) -> String {
    match &cell.whole {
        Datum::Text(text) => inert(text),
        other => other.to_string(),
    }
}

/// Puts an apostrophe before whatever a spreadsheet would run. Where the comma is the decimal
/// point, a field also starts after each semicolon.
fn inert(text: &str) -> String {
    // The API sends some numbers as text.
    if text.parse::<f64>().is_ok_and(f64::is_finite) {
        return text.to_owned();
    }

    let mut safe = String::new();
    for (index, piece) in literal::lines(text).split_inclusive(';').enumerate() {
        let is_skipped = |c: char| c == '"' || (index == 0 && c.is_whitespace());
        if piece
            .trim_start_matches(is_skipped)
            .starts_with(FORMULA_SIGNS)
        {
            safe.push('\'');
        }
        safe += piece;
    }
    safe
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_formula_stays_text() {
        let cases = [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "'\t@SUM(A1)"),
            ("-2+3", "'-2+3"),
            ("＝1", "'＝1"),
            ("a;=1;\"+2", "a;'=1;'\"+2"),
            ("\r=1\x1b[2J", r"\r=1\x1b[2J"),
            ("-1.8", "-1.8"),
            ("a = b; -v", "a = b; -v"),
        ];
        for (text, written) in cases {
            assert_eq!(super::inert(text), written);
        }
    }
}
