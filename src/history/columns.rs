//! Our values as SQLite's.

use jiff::Timestamp;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Result, Row, ToSql};

use crate::ids::{Hotkey, PackHash};

/// SQLite's integers are signed, and no true id or count comes near their end.
pub fn integer(number: u64) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

pub fn number(row: &Row<'_>, column: usize) -> Result<Option<u64>> {
    let number: Option<i64> = row.get(column)?;
    Ok(number.and_then(|number| number.try_into().ok()))
}

/// Always of one length, so that times sort as text, and in a form that SQLite's functions read.
pub fn stamp(at: Timestamp) -> String {
    format!("{at:.3}")
}

/// With more digits where the server gave more, for a time that reports show.
pub fn exact_stamp(at: Timestamp) -> String {
    if at.subsec_nanosecond() % 1_000_000 == 0 {
        return stamp(at);
    }
    at.to_string()
}

pub fn time(row: &Row<'_>, column: usize) -> Result<Option<Timestamp>> {
    let text = row.get_ref(column)?.as_str().ok();
    Ok(text.and_then(|text| text.parse().ok()))
}

macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl ToSql for $type {
            fn to_sql(&self, target: Assign) -> Result<()> {
                self.as_str().to_sql(target)
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str().map(Self::new)
            }
        }
    )*};
}
stored_as_text!(Hotkey, PackHash);
