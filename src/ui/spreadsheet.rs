//! A section of a result's JSON as a table: for a spreadsheet, or on a page that has no table of
//! its own for that section.

use serde_json::Value;

use super::{Cell, Page, Table, literal};
use crate::error::{Error, Kind, Result};
use crate::schema::Sheet;

/// With any of these a spreadsheet takes a field for a formula. Some take the wide forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn to_csv(sheet: &Sheet) -> Result<String> {
    if sheet.columns.is_empty() {
        return Ok(String::new());
    }
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(sheet.columns.iter().map(|name| inert(name)))?;
        for row in sheet.rows.iter().flatten() {
            let values = sheet.columns.iter().map(|it| Sheet::value(row, it));
            writer.write_record(values.map(|value| inert(&as_text(value))))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().map_err(|error| Error::new(Kind::Io, "could not write CSV").cause(error))
}

pub fn render(sheet: &Sheet, page: &mut Page) {
    let Some(rows) = &sheet.rows else {
        return page.line("This part of the report was not asked for, or is not known.");
    };
    let mut table = Table::of(rows);
    for column in &sheet.columns {
        table = table.left(column, |row| Cell::from(as_text(Sheet::value(row, column))));
    }
    page.table(table);
}

/// A list or an object stays JSON.
fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Puts an apostrophe before whatever a spreadsheet would run. Where the comma is the decimal
/// point, a field also starts after each semicolon.
fn inert(text: &str) -> String {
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
