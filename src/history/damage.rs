//! Finding what a failing disk has done to the file.

use super::History;
use super::columns::number;
use crate::error::Result;
use crate::http::PackedBody;

/// The replies that fail their checksums, by number. A sync asks for them again.
pub struct DamagedRows {
    pub epochs: Vec<u64>,
    pub statements: Vec<u64>,
}

impl History {
    /// Fails if the file's own structure is damaged. It reads every page, which takes about two
    /// seconds for each 100 MB.
    pub fn check(&self) -> Result<DamagedRows> {
        let verdict = self.row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))?;
        if verdict.as_deref() != Some("ok") {
            return Err(self.damaged(verdict.unwrap_or_default()));
        }
        Ok(DamagedRows {
            epochs: self.unreadable("SELECT epoch, reply FROM epoch_replies ORDER BY 1")?,
            statements: self.unreadable("SELECT tempo, reply FROM statements ORDER BY 1")?,
        })
    }

    fn unreadable(&self, sql: &str) -> Result<Vec<u64>> {
        let numbers = self.rows(sql, [], |row| {
            let is_sound = PackedBody::stored(row.get(1)?).unpack().is_some();
            Ok(number(row, 0)?.filter(|_| !is_sound))
        })?;
        Ok(numbers.into_iter().flatten().collect())
    }
}

impl DamagedRows {
    /// The first of them and their count, in words. `None` if there is none.
    pub fn describe(&self) -> Option<String> {
        let epoch = self.epochs.first().map(|id| format!("epoch {id}"));
        let statement = self
            .statements
            .first()
            .map(|it| format!("the statement of tempo {it}"));
        let first = epoch.or(statement)?;
        Some(match self.epochs.len() + self.statements.len() - 1 {
            0 => format!("{first} is damaged"),
            more => format!("{first} and {more} more are damaged"),
        })
    }
}
