//! The user's own SQL, which can only read, and only for so long.

use std::time::{Duration, Instant};

use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode};
use serde_json::Value;

use super::{History, failure};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::http::PackedBody;
use crate::text;

const MOST_VALUES: usize = 2_000_000;
const MOST_BYTES: u64 = 128 * MIB;
const LONGEST_VALUE: i32 = 32 << 20;
/// SQLite makes a whole row before we can count any of it.
const MOST_WORKING_MEMORY: i64 = 256 << 20;
/// SQLite takes tens of millions of steps a second.
const STEPS_BETWEEN_CHECKS: i32 = 1000;
/// Those that describe the file, and set nothing whatever their argument.
const HARMLESS_PRAGMAS: [&str; 5] = [
    "table_info",
    "table_xinfo",
    "table_list",
    "index_list",
    "index_info",
];

pub struct Answer {
    /// No two are alike, so that each can be a key.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl History {
    /// Takes the history, since its connection keeps the restrictions.
    pub fn query(mut self, sql: &str, time_limit: Duration) -> Result<Answer> {
        let restricted = restrict(&mut self.connection, time_limit);
        self.explained(restricted)?;
        let failed = |error| self.explain_query(error, time_limit);

        let mut statement = self.connection.prepare(sql).map_err(failed)?;
        if !statement.readonly() {
            return Err(would_write());
        }
        let columns = distinct_names(statement.column_names());

        let mut rows = Vec::new();
        let mut bytes = 0;
        let mut cursor = statement.query([]).map_err(failed)?;
        while let Some(row) = cursor.next().map_err(failed)? {
            let mut values = Vec::with_capacity(columns.len());
            for column in 0..columns.len() {
                let value = json_of(row.get_ref(column).map_err(failed)?);
                bytes += value.as_str().map_or(0, str::len) as u64;
                if bytes > MOST_BYTES || rows.len() * columns.len() >= MOST_VALUES {
                    return Err(too_large());
                }
                values.push(value);
            }
            rows.push(values);
        }
        Ok(Answer { columns, rows })
    }

    fn explain_query(&self, error: rusqlite::Error, time_limit: Duration) -> Error {
        let (code, said) = match &error {
            rusqlite::Error::MultipleStatement => {
                return Error::usage("a query is one statement").hint("run each on its own");
            }
            rusqlite::Error::SqlInputError { error, msg, .. } => (Some(error.code), msg.clone()),
            other => (other.sqlite_error_code(), other.to_string()),
        };

        match code {
            Some(ErrorCode::OperationInterrupted) => Error::refused(format!(
                "the query was stopped at its limit of {} s",
                time_limit.as_secs_f64()
            ))
            .hint("narrow it, or allow longer with --timeout"),
            Some(ErrorCode::AuthorizationForStatementDenied | ErrorCode::ReadOnly) => would_write(),
            Some(ErrorCode::TooBig) => too_large(),
            Some(ErrorCode::OutOfMemory) => Error::refused(format!(
                "the query is over the limit of {} of working memory",
                text::size(MOST_WORKING_MEMORY as u64)
            ))
            .hint("narrow it, or read the file with sqlite3"),
            None | Some(ErrorCode::Unknown | ErrorCode::TypeMismatch) => {
                Error::invalid("SQLite could not run the query")
                    .cause(said)
                    .hint("`trajrl history query --help` lists the tables and their columns")
            }
            Some(_) => failure::explain(&self.path, error),
        }
    }
}

fn restrict(connection: &mut Connection, time_limit: Duration) -> rusqlite::Result<()> {
    connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, LONGEST_VALUE)?;
    connection.pragma_update(None, "hard_heap_limit", MOST_WORKING_MEMORY)?;
    connection.authorizer(Some(authorize))?;

    let started = Instant::now();
    let is_overdue = move || started.elapsed() > time_limit;
    connection.progress_handler(STEPS_BETWEEN_CHECKS, Some(is_overdue))
}

fn authorize(request: AuthContext<'_>) -> Authorization {
    match request.action {
        AuthAction::Select
        | AuthAction::Read { .. }
        | AuthAction::Function { .. }
        | AuthAction::Recursive => Authorization::Allow,
        AuthAction::Pragma { pragma_name, .. }
            if HARMLESS_PRAGMAS.contains(&pragma_name.to_lowercase().as_str()) =>
        {
            Authorization::Allow
        }
        _ => Authorization::Deny,
    }
}

fn would_write() -> Error {
    Error::refused("a query may only read the history").hint(
        "nothing was changed; for anything else, open a copy of the file that \
         `trajrl history status` names with sqlite3",
    )
}

fn too_large() -> Error {
    Error::refused(format!(
        "the result is over the limit of {} values or {}",
        text::grouped(MOST_VALUES as f64, 0),
        text::size(MOST_BYTES)
    ))
    .hint("add a WHERE or a LIMIT, or read the file with sqlite3")
}

/// A name that comes again gets a number, as `score` and `score_2`.
fn distinct_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut distinct: Vec<String> = Vec::new();
    for name in names {
        let mut candidate = name.to_owned();
        let mut number = 1;
        while distinct.contains(&candidate) {
            number += 1;
            candidate = format!("{name}_{number}");
        }
        distinct.push(candidate);
    }
    distinct
}

/// A stored reply is shown as its text, and other bytes in hex.
fn json_of(value: ValueRef<'_>) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(integer) => integer.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Blob(bytes) => {
            let unpacked = PackedBody::stored(bytes.to_vec()).unpack();
            let text = unpacked.and_then(|plain| String::from_utf8(plain).ok());
            text.unwrap_or_else(|| hex::encode(bytes)).into()
        }
    }
}
