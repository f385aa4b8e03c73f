//! The user's own SQL, which can only read, and only for so long.

use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode};
use serde_json::Value;

use super::{History, SubnetId, failure};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::http::PackedBody;
use crate::{text, time};

const MOST_VALUES: usize = 250_000;
const MOST_BYTES: u64 = 16 * MIB;
const LONGEST_VALUE: usize = 4 << 20;
/// SQLite makes a whole row before we can count any of it.
const MOST_WORKING_MEMORY: i64 = 256 << 20;
/// Those that describe the file, and set nothing whatever their argument.
const HARMLESS_PRAGMAS: [&str; 5] = [
    "table_info",
    "table_xinfo",
    "table_list",
    "index_list",
    "index_info",
];

const TABLES_WITH_TIMES: [&str; 12] = [
    "epochs",
    "gaps",
    "heartbeats",
    "latest_replies",
    "logs",
    "replaced_epochs",
    "statements",
    "submissions",
    "subnet_tempos",
    "takeovers",
    "validators",
    "votes",
];

pub struct Answer {
    /// No two are alike, so that each can be a key.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl History {
    /// Takes the history, since its connection keeps the restrictions. SQLite cannot be interrupted
    /// inside a function such as `instr`, so an overdue query is left on its thread, and ends with
    /// the process.
    pub async fn query(
        self,
        sql: String,
        subnet: Option<SubnetId>,
        time_limit: Duration,
    ) -> Result<Answer> {
        self.batch("PRAGMA query_only = OFF")?;
        self.compare_times_as_times()?;
        self.show_subnet(subnet)?;
        self.batch("PRAGMA query_only = ON")?;

        let running = tokio::task::spawn_blocking(move || self.run_query(&sql));
        let Ok(ended) = tokio::time::timeout(time_limit, running).await else {
            let seconds = time_limit.as_secs_f64();
            let message = format!("the query was stopped at its limit of {seconds} s");
            return Err(Error::refused(message).hint("narrow it, or allow longer with --timeout"));
        };
        ended.unwrap_or_else(|failure| std::panic::resume_unwind(failure.into_panic()))
    }

    /// Our times have a `T` where SQLite's have a space, so as text they would compare wrongly. Each
    /// table with a time gets a view of its own name in front of it, whose times compare as times.
    fn compare_times_as_times(&self) -> Result<()> {
        let by_time = |a: &str, b: &str| match time::parse(a).zip(time::parse(b)) {
            Some((a, b)) => a.cmp(&b),
            None => a.cmp(b),
        };
        self.explained(self.connection.create_collation("as_time", by_time))?;

        for table in TABLES_WITH_TIMES {
            let sql = "SELECT name FROM pragma_table_info(?, 'main')";
            let columns = self.rows(sql, [table], |row| {
                let name: String = row.get(0)?;
                let is_time = name == "at" || name.ends_with("_at") || name.starts_with("last_");
                let collation = if is_time { "COLLATE as_time" } else { "" };
                Ok(format!("\"{name}\" {collation} AS \"{name}\""))
            })?;
            if !columns.is_empty() {
                let columns = columns.join(", ");
                self.batch(&format!(
                    "CREATE TEMP VIEW {table} AS SELECT {columns} FROM main.{table}"
                ))?;
            }
        }
        Ok(())
    }

    fn run_query(mut self, sql: &str) -> Result<Answer> {
        let restricted = restrict(&mut self.connection);
        self.explained(restricted)?;
        let failed = |error| self.explain_query(error);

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
            for (place, name) in columns.iter().enumerate() {
                let value = json_of(row.get_ref(place).map_err(failed)?);
                let length = value.as_str().map_or(0, str::len);
                // JSON repeats a column's name in every row.
                bytes += (name.len() + length) as u64;
                let is_full = bytes > MOST_BYTES || rows.len() * columns.len() >= MOST_VALUES;
                if is_full || length > LONGEST_VALUE {
                    return Err(too_large());
                }
                values.push(value);
            }
            rows.push(values);
        }
        Ok(Answer { columns, rows })
    }

    fn explain_query(&self, error: rusqlite::Error) -> Error {
        let (code, said) = match &error {
            rusqlite::Error::MultipleStatement => {
                return Error::usage("a query is one statement").hint("run each on its own");
            }
            rusqlite::Error::SqlInputError { error, msg, .. } => (Some(error.code), msg.clone()),
            other => (other.sqlite_error_code(), other.to_string()),
        };

        match code {
            _ if said.ends_with("because it is a view") => would_write(),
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

fn restrict(connection: &mut Connection) -> rusqlite::Result<()> {
    // Otherwise a mistyped name in double quotes is taken for text, whose mean is 0.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MOST_BYTES as i32)?;
    connection.pragma_update(None, "hard_heap_limit", MOST_WORKING_MEMORY)?;
    connection.authorizer(Some(authorize))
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
        "the result is over the limit of {} values, {} in all or {} in one value",
        text::grouped(MOST_VALUES as f64, 0),
        text::size(MOST_BYTES),
        text::size(LONGEST_VALUE as u64)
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
