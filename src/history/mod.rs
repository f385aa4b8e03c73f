//! The local history: one SQLite file for each API. It stores what it is given, and knows nothing
//! of servers. `docs/history.md` describes the tables.
//!
//! The file is the user's data. Nothing here deletes it, and no row goes because a server forgot.

mod columns;
mod documents;
mod epochs;
mod failure;
mod gaps;
mod listings;
mod logs;
mod marks;
pub mod query;
mod schema;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use documents::StatementRecord;
pub use epochs::{EpochRecord, ScenarioRecord, VoteRecord};
pub use gaps::{Gap, GapKind, GapRange};
pub use listings::{HeartbeatRecord, KnownRow, SubmissionRecord, TakeoverRecord};
pub use logs::{LogQuery, LogRecord};
pub use marks::Mark;
use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, TransactionBehavior};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files;

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct History {
    connection: Connection,
    path: PathBuf,
}

#[derive(Clone, Copy, Serialize)]
pub struct RowCounts {
    pub epochs: u64,
    pub votes: u64,
    pub submissions: u64,
    pub takeovers: u64,
    pub heartbeats: u64,
    pub logs: u64,
    pub packs: u64,
    pub statements: u64,
}

impl RowCounts {
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            epochs: self.epochs.saturating_sub(earlier.epochs),
            votes: self.votes.saturating_sub(earlier.votes),
            submissions: self.submissions.saturating_sub(earlier.submissions),
            takeovers: self.takeovers.saturating_sub(earlier.takeovers),
            heartbeats: self.heartbeats.saturating_sub(earlier.heartbeats),
            logs: self.logs.saturating_sub(earlier.logs),
            packs: self.packs.saturating_sub(earlier.packs),
            statements: self.statements.saturating_sub(earlier.statements),
        }
    }

    pub fn by_table(&self) -> [(&'static str, u64); 8] {
        [
            ("epochs", self.epochs),
            ("votes", self.votes),
            ("submissions", self.submissions),
            ("takeovers", self.takeovers),
            ("heartbeats", self.heartbeats),
            ("logs", self.logs),
            ("packs", self.packs),
            ("statements", self.statements),
        ]
    }
}

/// `api` is an address with no secret in it.
pub fn path(data_folder: &Path, api: &str) -> PathBuf {
    let (_, host) = api.split_once("://").unwrap_or_default();
    let is_plain = |c: &char| c.is_ascii_alphanumeric() || ['.', '-'].contains(c);
    let name: String = host.chars().take_while(is_plain).take(60).collect();

    // The name is for people. The hash tells ports and paths apart.
    let hash = hex::encode(&Sha256::digest(api)[..4]);
    data_folder.join(format!("history/{name}-{hash}.sqlite3"))
}

impl History {
    /// For a sync, which makes the file if there is none.
    pub fn create(path: &Path) -> Result<Self> {
        let folder = files::folder_of(path);
        fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, error))?;

        let history = Self::connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        history.upgrade(schema::MIGRATIONS)?;
        Ok(history)
    }

    /// For reading. It is `None` until a sync has begun.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        if !path.exists() {
            return Ok(None);
        }

        let history = Self::connect(path, OpenFlags::empty())?;
        if history.version()? == 0 {
            return Ok(None);
        }
        history.upgrade(schema::MIGRATIONS)?;
        history.batch("PRAGMA query_only = ON")?;
        Ok(Some(history))
    }

    /// Readers too ask for write access, as only then does SQLite tidy up after a killed sync. A
    /// protected file opens all the same.
    fn connect(path: &Path, flags: OpenFlags) -> Result<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let failed = |error| failure::explain(path, error);

        let connection = Connection::open_with_flags(path, flags).map_err(failed)?;
        connection.busy_timeout(PATIENCE).map_err(failed)?;
        connection.set_prepared_statement_cache_capacity(32);
        let history = Self {
            connection,
            path: path.to_owned(),
        };

        // A power cut can then cost the last few rows, which the next sync fetches, but no more.
        history.batch("PRAGMA synchronous = NORMAL")?;
        Ok(history)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// With what has yet to move from the write-ahead log into the file.
    pub fn bytes(&self) -> Result<u64> {
        self.count("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    }

    /// Reads every page, so it takes about a second for each 100 MB.
    pub fn check(&self) -> Result<()> {
        let verdict = self.row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?;
        match verdict.as_deref() {
            Some("ok") => Ok(()),
            problem => Err(self.damaged(problem.unwrap_or_default())),
        }
    }

    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        failure::damaged(&self.path, cause)
    }

    pub fn row_counts(&self) -> Result<RowCounts> {
        let rows_in = |table: &str| self.count(&format!("SELECT count(*) FROM {table}"));
        Ok(RowCounts {
            epochs: rows_in("epochs")?,
            votes: rows_in("votes")?,
            submissions: rows_in("submissions")?,
            takeovers: rows_in("takeovers")?,
            heartbeats: rows_in("heartbeats")?,
            logs: rows_in("logs")?,
            packs: rows_in("packs")?,
            statements: rows_in("statements")?,
        })
    }

    /// Either all that `write` does is kept, or none of it.
    pub fn atomically<T>(&self, write: impl FnOnce() -> Result<T>) -> Result<T> {
        let begun = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        let transaction = self.explained(begun)?;
        let outcome = write()?;
        self.explained(transaction.commit())?;
        Ok(outcome)
    }

    fn explained<T>(&self, outcome: rusqlite::Result<T>) -> Result<T> {
        outcome.map_err(|error| failure::explain(&self.path, error))
    }

    fn batch(&self, sql: &str) -> Result<()> {
        self.explained(self.connection.execute_batch(sql))
    }

    fn execute(&self, sql: &str, values: impl Params) -> Result<()> {
        let mut statement = self.explained(self.connection.prepare_cached(sql))?;
        self.explained(statement.execute(values))?;
        Ok(())
    }

    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.explained(self.connection.prepare_cached(sql))?;
        let rows = self.explained(statement.query_map(values, read))?;
        self.explained(rows.collect())
    }

    fn row<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, values, read)?.pop())
    }

    fn count(&self, sql: &str) -> Result<u64> {
        let count = self.row(sql, [], |row| columns::number(row, 0))?;
        Ok(count.flatten().unwrap_or(0))
    }
}
