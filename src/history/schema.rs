//! The file's version, and the way from each version to the next.

use super::{History, SubnetId};
use crate::error::{Error, Result};

/// The one at place N takes a file from version N to N + 1.
pub const MIGRATIONS: &[&str] = &[include_str!("v1.sql"), include_str!("v2.sql")];
/// "TRAJ", in the header's field for telling one program's files from another's.
const APPLICATION_ID: u64 = 0x5452_414A;

impl History {
    /// 0 for a file with nothing in it.
    pub fn version(&self) -> Result<usize> {
        // In one statement, as a first sync may be making the tables at this moment.
        let header = self.row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| Ok((row.get::<_, i64>(0)?, row.get(1)?, row.get::<_, i64>(2)?)),
        )?;

        match header {
            Some((0, 0_u32, 0)) => Ok(0),
            Some((id, version, _)) if id as u64 == APPLICATION_ID => Ok(version as usize),
            _ => Err(Error::invalid(format!(
                "{} is a database, but not a trajrl history",
                self.path.display()
            ))
            .hint("it was left as it is; move it away, then run `trajrl history sync`")),
        }
    }

    pub(super) fn upgrade(&self, migrations: &[&str]) -> Result<()> {
        if self.pending(migrations)?.is_empty() {
            return Ok(());
        }

        // So that a long query never holds up a sync, nor a sync a report.
        self.row("PRAGMA journal_mode = WAL", [], |_| Ok(()))?;
        self.atomically(|| {
            // Asked again, as another run may have done it while this one waited.
            for migration in self.pending(migrations)? {
                self.batch(migration)?;
            }
            self.batch(&format!(
                "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}",
                migrations.len()
            ))
        })
    }

    /// For a file of version 1 that cannot be written: empty tables in memory take the place of
    /// those that it lacks.
    pub(super) fn stand_in_for_upgrade(&self) -> Result<()> {
        let mut statements = statements_of_version_2("TABLE");
        statements.try_for_each(|statement| self.batch(&statement))
    }

    /// Has `tempos` and `neurons` show this subnet, or none, for as long as the file is open.
    pub(super) fn show_subnet(&self, subnet: Option<SubnetId>) -> Result<()> {
        let id = subnet.map_or(0, |it| it.0);
        self.batch(&format!(
            "CREATE TEMP VIEW shown_subnet AS SELECT {id} AS id"
        ))?;
        let views = ["VIEW tempos", "VIEW neurons"].into_iter();
        let mut statements = views.flat_map(statements_of_version_2);
        statements.try_for_each(|statement| self.batch(&statement))
    }

    fn pending<'a>(&self, migrations: &'a [&'a str]) -> Result<&'a [&'a str]> {
        let version = self.version()?;
        migrations.get(version..).ok_or_else(|| {
            let path = self.path.display();
            Error::invalid(format!("{path} has format version {version}")).hint(format!(
                "it was left as it is; this release reads up to version {}, so upgrade trajrl",
                migrations.len()
            ))
        })
    }
}

/// Those that create `what`, made to create it in memory.
fn statements_of_version_2(what: &str) -> impl Iterator<Item = String> {
    let (lasting, passing) = (format!("CREATE {what}"), format!("CREATE TEMP {what}"));
    let mut statements: Vec<_> = MIGRATIONS[1].split(';').collect();
    statements.retain(|statement| statement.contains(&lasting));
    statements
        .into_iter()
        .map(move |it| it.replace(&lasting, &passing))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::Mark;

    fn history_with_a_row(folder: &tempfile::TempDir) -> History {
        let history = History::create(&folder.path().join("history.sqlite3")).unwrap();
        history.set_mark(Mark::FirstEpoch, 7).unwrap();
        history
    }

    #[test]
    fn a_migration_keeps_the_rows_and_runs_once() {
        let folder = tempfile::tempdir().unwrap();
        let history = history_with_a_row(&folder);
        let migrations = [MIGRATIONS, &["ALTER TABLE marks ADD COLUMN note TEXT"]].concat();

        history.upgrade(&migrations).unwrap();
        history.upgrade(&migrations).unwrap();

        assert_eq!(history.version().unwrap(), migrations.len());
        assert_eq!(history.mark(Mark::FirstEpoch).unwrap(), Some(7));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let history = history_with_a_row(&folder);
        let migrations = [MIGRATIONS, &["DELETE FROM marks", "not SQL"]].concat();

        assert!(history.upgrade(&migrations).is_err());

        assert_eq!(history.version().unwrap(), MIGRATIONS.len());
        assert_eq!(history.mark(Mark::FirstEpoch).unwrap(), Some(7));
    }
}
