//! The local history: one SQLite file for each API. It stores what it is given, and knows nothing
//! of servers. `docs/history.md` describes the tables.
//!
//! The file is the user's data. Nothing here deletes it, and no row goes because a server forgot.

mod columns;
mod damage;
mod documents;
mod epochs;
mod failure;
mod gaps;
mod listings;
mod logs;
mod marks;
pub mod query;
mod schema;
mod tempos;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use damage::DamagedRows;
pub use documents::StatementRecord;
pub use epochs::{EpochRecord, ScenarioRecord, VoteRecord};
pub use gaps::{Gap, GapKind, GapRange};
pub use listings::{HeartbeatRecord, KnownRow, SubmissionRecord, TakeoverRecord};
pub use logs::{LogQuery, LogRecord};
pub use marks::Mark;
use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, TransactionBehavior};
use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};
pub use tempos::{StoredSubnet, SubnetId};

use crate::error::{Error, Kind, Result};
use crate::files;

/// How long to wait for another program that is writing.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct History {
    connection: Connection,
    path: PathBuf,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct RowCounts {
    /// The number of ended epochs.
    pub epochs: u64,
    /// The number of validators' votes.
    pub votes: u64,
    /// The number of submissions.
    pub submissions: u64,
    /// The number of changes of seat.
    pub takeovers: u64,
    /// The number of heartbeats, each of which is one validator as one sync saw it.
    pub heartbeats: u64,
    /// The number of entries from the API's list of logs.
    pub logs: u64,
    /// The number of packs whose text is stored.
    pub packs: u64,
    /// The number of signed statements.
    pub statements: u64,
    /// The number of the chain's tempos, over all subnets.
    pub tempos: u64,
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
            tempos: self.tempos.saturating_sub(earlier.tempos),
        }
    }

    pub fn by_table(&self) -> [(&'static str, u64); 9] {
        [
            ("tempos", self.tempos),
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

        let flags = OpenFlags::SQLITE_OPEN_CREATE | OpenFlags::SQLITE_OPEN_READ_WRITE;
        let history = Self::connect(path, path, flags)?;
        history.upgrade(schema::MIGRATIONS)?;
        Ok(history)
    }

    /// For reading. It is `None` until a sync has begun.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        if !path.exists() {
            return Ok(None);
        }

        // Readers too ask for write access, as only then does SQLite tidy up after a killed sync.
        let history = match Self::connect(path, path, OpenFlags::SQLITE_OPEN_READ_WRITE) {
            Err(error) if error.kind == Kind::Io => Self::connect_unchanging(path).ok_or(error)?,
            outcome => outcome?,
        };
        if history.version()? == 0 {
            return Ok(None);
        }
        match history.upgrade(schema::MIGRATIONS) {
            Err(error) if error.kind == Kind::Io => history.stand_in_for_upgrade()?,
            outcome => outcome?,
        }
        history.batch("PRAGMA query_only = ON")?;
        Ok(Some(history))
    }

    /// In a folder that it cannot write, SQLite opens a file only on the promise that it will not
    /// change. That holds while there is no write-ahead log beside it.
    fn connect_unchanging(path: &Path) -> Option<Self> {
        let mut address = url::Url::from_file_path(path).ok()?;
        address.set_query(Some("immutable=1"));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let has_log = path.with_extension("sqlite3-wal").exists();
        (!has_log).then(|| Self::connect(path, address.as_str().as_ref(), flags).ok())?
    }

    /// `name` is what SQLite is given for `path`.
    fn connect(path: &Path, name: &Path, flags: OpenFlags) -> Result<Self> {
        let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let failed = |error| failure::explain(path, error);

        let connection = Connection::open_with_flags(name, flags).map_err(failed)?;
        connection.busy_timeout(PATIENCE).map_err(failed)?;
        connection.set_prepared_statement_cache_capacity(32);
        let history = Self {
            connection,
            path: path.to_owned(),
        };

        // A power cut can then cost the last few rows, which the next sync fetches, but no more.
        history.batch("PRAGMA synchronous = NORMAL")?;
        // Whatever keeps the file from being read shows at the first read.
        history.version()?;
        Ok(history)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// With what has yet to move from the write-ahead log into the file.
    pub fn bytes(&self) -> Result<u64> {
        self.count("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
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
            tempos: rows_in("subnet_tempos")?,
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
