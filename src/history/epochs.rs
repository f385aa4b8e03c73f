//! Epochs, with their votes and scenario results.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::History;
use super::columns::{exact_stamp, integer, number, stamp, time};
use crate::error::Result;
use crate::http::PackedBody;
use crate::ids::{Hotkey, PackHash};

const EPOCH_COLUMNS: &str = "id, spec, challenger, pack_hash, score, qualified, seat_score, \
                             outcome, started_at, ended_at, is_complete";

pub struct EpochRecord {
    pub id: u64,
    pub spec: Option<u64>,
    pub challenger: Option<Hotkey>,
    pub pack_hash: Option<PackHash>,
    pub score: Option<f64>,
    pub qualified: Option<bool>,
    /// What the seated winner had to defend.
    pub seat_score: Option<f64>,
    pub outcome: Option<String>,
    pub started_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    /// Whether no later reply could say more.
    pub is_complete: bool,
    pub votes: Vec<VoteRecord>,
}

pub struct VoteRecord {
    pub validator: Hotkey,
    /// `None` for a rejection.
    pub score: Option<f64>,
    pub qualified: Option<bool>,
    pub rejected: bool,
    pub rejection: Option<String>,
    pub pack_hash: Option<PackHash>,
    pub scenario_count: u32,
    pub cost_usd: Option<f64>,
    pub submitted_at: Option<Timestamp>,
    /// These are written for the user's queries. Reports that want them read the reply.
    pub scenarios: Vec<ScenarioRecord>,
}

pub struct ScenarioRecord {
    pub name: String,
    pub score: Option<f64>,
    pub cost_usd: Option<f64>,
}

impl History {
    /// A complete one takes the place of another account of that epoch, whose reply is kept.
    pub fn add_epoch(&self, epoch: &EpochRecord, reply: &PackedBody, now: Timestamp) -> Result<()> {
        if let Some(earlier) = self.epoch_reply(epoch.id)? {
            let is_no_better = |earlier| !epoch.is_complete || Some(earlier) == reply.unpack();
            if earlier.unpack().is_some_and(is_no_better) {
                return Ok(());
            }
            self.set_epoch_aside(epoch.id, now)?;
        }

        let id = integer(epoch.id);
        self.execute(
            &format!("INSERT INTO epochs ({EPOCH_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?,?,?)"),
            params![
                id,
                epoch.spec.map(integer),
                epoch.challenger,
                epoch.pack_hash,
                epoch.score,
                epoch.qualified,
                epoch.seat_score,
                epoch.outcome,
                epoch.started_at.map(exact_stamp),
                epoch.ended_at.map(exact_stamp),
                epoch.is_complete,
            ],
        )?;
        let sql = "INSERT INTO epoch_replies (epoch, reply) VALUES (?, ?)";
        self.execute(sql, (id, reply.as_bytes()))?;

        for vote in &epoch.votes {
            self.add_vote(id, vote)?;
        }
        Ok(())
    }

    fn set_epoch_aside(&self, id: u64, now: Timestamp) -> Result<()> {
        let id = integer(id);
        self.execute(
            "INSERT INTO replaced_epochs (epoch, replaced_at, reply)
             SELECT epoch, ?, reply FROM epoch_replies WHERE epoch = ?",
            (stamp(now), id),
        )?;

        for sql in [
            "DELETE FROM scenario_scores WHERE vote IN (SELECT id FROM votes WHERE epoch = ?)",
            "DELETE FROM votes WHERE epoch = ?",
            "DELETE FROM epoch_replies WHERE epoch = ?",
            "DELETE FROM epochs WHERE id = ?",
        ] {
            self.execute(sql, [id])?;
        }
        Ok(())
    }

    fn add_vote(&self, epoch: i64, vote: &VoteRecord) -> Result<()> {
        self.execute(
            "INSERT INTO votes (epoch, validator, score, qualified, rejected, rejection, pack_hash,
                                scenarios, cost_usd, submitted_at)
             VALUES (?,?,?,?,?,?,?,?,?,?)",
            params![
                epoch,
                vote.validator,
                vote.score,
                vote.qualified,
                vote.rejected,
                vote.rejection,
                vote.pack_hash,
                vote.scenario_count,
                vote.cost_usd,
                vote.submitted_at.map(stamp),
            ],
        )?;

        let vote_id = self.connection.last_insert_rowid();
        for result in &vote.scenarios {
            let scenario_id = self.scenario_id(&result.name)?;
            self.execute(
                "INSERT INTO scenario_scores (vote, scenario, score, cost_usd) VALUES (?,?,?,?)",
                (vote_id, scenario_id, result.score, result.cost_usd),
            )?;
        }
        Ok(())
    }

    fn scenario_id(&self, name: &str) -> Result<i64> {
        let sql = "SELECT id FROM scenarios WHERE name = ?";
        if let Some(id) = self.row(sql, [name], |row| row.get(0))? {
            return Ok(id);
        }
        self.execute("INSERT INTO scenarios (name) VALUES (?)", [name])?;
        Ok(self.connection.last_insert_rowid())
    }

    pub fn epoch_reply(&self, id: u64) -> Result<Option<PackedBody>> {
        let sql = "SELECT reply FROM epoch_replies WHERE epoch = ?";
        self.row(sql, [integer(id)], |row| row.get(0).map(PackedBody::stored))
    }

    /// Rising.
    pub fn epoch_ids(&self) -> Result<Vec<u64>> {
        let ids = self.rows("SELECT id FROM epochs ORDER BY id", [], |row| {
            number(row, 0)
        })?;
        Ok(ids.into_iter().flatten().collect())
    }

    pub fn count_epochs(&self, ids: &RangeInclusive<u64>) -> Result<u64> {
        let sql = "SELECT count(*) FROM epochs WHERE id BETWEEN ? AND ?";
        let count = self.row(sql, bounds(ids), |row| number(row, 0))?;
        Ok(count.flatten().unwrap_or(0))
    }

    /// Oldest first, with their votes but no scenario's result.
    pub fn epochs(&self, ids: &RangeInclusive<u64>) -> Result<Vec<EpochRecord>> {
        let sql =
            format!("SELECT {EPOCH_COLUMNS} FROM epochs WHERE id BETWEEN ? AND ? ORDER BY id");
        let mut epochs = self.rows(&sql, bounds(ids), read_epoch)?;

        let votes = self.rows(
            "SELECT epoch, validator, score, qualified, rejected, rejection, pack_hash, scenarios,
                    cost_usd, submitted_at
             FROM votes WHERE epoch BETWEEN ? AND ? ORDER BY epoch, id",
            bounds(ids),
            |row| Ok((number(row, 0)?, read_vote(row)?)),
        )?;
        for (id, vote) in votes {
            if let Ok(place) = epochs.binary_search_by_key(&id, |epoch| Some(epoch.id)) {
                epochs[place].votes.push(vote);
            }
        }
        Ok(epochs)
    }

    /// Newest first, without their votes.
    pub fn epochs_of(&self, challenger: &Hotkey) -> Result<Vec<EpochRecord>> {
        let sql =
            format!("SELECT {EPOCH_COLUMNS} FROM epochs WHERE challenger = ? ORDER BY id DESC");
        self.rows(&sql, [challenger], read_epoch)
    }

    /// The first and the last epoch of each spec, oldest first and without their votes.
    pub fn ends_of_specs(&self) -> Result<Vec<(EpochRecord, EpochRecord)>> {
        let sql = "SELECT min(id), max(id) FROM epochs GROUP BY spec ORDER BY 1";
        let ids = self.rows(sql, [], |row| Ok([row.get::<_, i64>(0)?, row.get(1)?]))?;

        let sql = format!("SELECT {EPOCH_COLUMNS} FROM epochs WHERE id = ?");
        let mut ends = Vec::new();
        for [first, last] in ids {
            let first = self.row(&sql, [first], read_epoch)?;
            ends.extend(first.zip(self.row(&sql, [last], read_epoch)?));
        }
        Ok(ends)
    }
}

fn bounds(ids: &RangeInclusive<u64>) -> [i64; 2] {
    [integer(*ids.start()), integer(*ids.end())]
}

fn read_epoch(row: &Row<'_>) -> rusqlite::Result<EpochRecord> {
    Ok(EpochRecord {
        id: number(row, 0)?.unwrap_or_default(),
        spec: number(row, 1)?,
        challenger: row.get(2)?,
        pack_hash: row.get(3)?,
        score: row.get(4)?,
        qualified: row.get(5)?,
        seat_score: row.get(6)?,
        outcome: row.get(7)?,
        started_at: time(row, 8)?,
        ended_at: time(row, 9)?,
        is_complete: row.get(10)?,
        votes: Vec::new(),
    })
}

fn read_vote(row: &Row<'_>) -> rusqlite::Result<VoteRecord> {
    Ok(VoteRecord {
        validator: row.get(1)?,
        score: row.get(2)?,
        qualified: row.get(3)?,
        rejected: row.get(4)?,
        rejection: row.get(5)?,
        pack_hash: row.get(6)?,
        scenario_count: row.get(7)?,
        cost_usd: row.get(8)?,
        submitted_at: time(row, 9)?,
        scenarios: Vec::new(),
    })
}
