//! Rows of the lists of which a server keeps only the end: submissions, takeovers and heartbeats.

use jiff::Timestamp;
use rusqlite::params;

use super::History;
use super::columns::{integer, number, stamp, time};
use crate::error::Result;
use crate::ids::{Hotkey, PackHash};

pub struct SubmissionRecord<'a> {
    pub id: Option<&'a str>,
    pub miner: &'a Hotkey,
    pub pack_hash: &'a PackHash,
    pub status: Option<&'a str>,
    pub reason: Option<&'a str>,
    pub submitted_at: Timestamp,
    /// The row as it came.
    pub json: String,
}

/// What to do with a submission that is stored already.
#[derive(Clone, Copy, PartialEq)]
pub enum KnownRow {
    Keep,
    Update,
}

pub struct TakeoverRecord {
    pub epoch: u64,
    pub winner: Hotkey,
    pub uid: Option<u16>,
    pub score: Option<f64>,
    pub defeated_score: Option<f64>,
    pub spec: Option<u64>,
    pub ended_at: Option<Timestamp>,
}

pub struct HeartbeatRecord<'a> {
    pub validator: &'a Hotkey,
    pub uid: Option<u16>,
    pub name: Option<&'a str>,
    pub stake: Option<f64>,
    pub version: Option<&'a str>,
    pub model: Option<&'a str>,
    pub weight_targets: Vec<u16>,
    pub last_seen: Option<Timestamp>,
    pub last_scored: Option<Timestamp>,
    pub last_set_weights: Option<Timestamp>,
}

impl History {
    /// A submission's status moves on, but never back to unknown.
    pub fn add_submission(&self, row: &SubmissionRecord<'_>, known: KnownRow) -> Result<()> {
        self.execute(
            "INSERT INTO submissions (id, miner, pack_hash, status, reason, submitted_at, json)
             VALUES (?,?,?,?,?,?,?)
             ON CONFLICT DO UPDATE
             SET status = excluded.status, reason = excluded.reason, json = excluded.json
             WHERE ? AND excluded.status IS NOT NULL",
            params![
                row.id,
                row.miner,
                row.pack_hash,
                row.status,
                row.reason,
                stamp(row.submitted_at),
                row.json,
                known == KnownRow::Update,
            ],
        )
    }

    /// As they came, newest first.
    pub fn submissions_of(&self, miner: &Hotkey) -> Result<Vec<String>> {
        let sql = "SELECT json FROM submissions WHERE miner = ? ORDER BY submitted_at DESC";
        self.rows(sql, [miner], |row| row.get(0))
    }

    /// Of the epochs after that one.
    pub fn challengers_lacking_submissions(&self, after: u64) -> Result<Vec<Hotkey>> {
        self.rows(
            "SELECT DISTINCT challenger FROM epochs
             WHERE id > ? AND challenger IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM submissions WHERE pack_hash = epochs.pack_hash)",
            [integer(after)],
            |row| row.get(0),
        )
    }

    /// Each pack whose hash starts with `prefix`, and who sent it. Where two hotkeys sent one pack,
    /// the one that had an epoch comes last.
    pub fn packs_starting_with(&self, prefix: &str) -> Result<Vec<(Hotkey, PackHash)>> {
        self.rows(
            "SELECT miner, pack_hash FROM submissions WHERE pack_hash BETWEEN ?1 AND ?1 || '~'
             UNION ALL
             SELECT challenger, pack_hash FROM epochs
             WHERE pack_hash BETWEEN ?1 AND ?1 || '~' AND challenger IS NOT NULL",
            [prefix],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    pub fn add_takeover(&self, row: &TakeoverRecord) -> Result<()> {
        self.execute(
            "INSERT INTO takeovers (epoch, winner, uid, score, defeated_score, spec, ended_at)
             VALUES (?,?,?,?,?,?,?)
             ON CONFLICT DO UPDATE SET
                 winner = excluded.winner,
                 uid = coalesce(excluded.uid, uid),
                 score = coalesce(excluded.score, score),
                 defeated_score = coalesce(excluded.defeated_score, defeated_score),
                 spec = coalesce(excluded.spec, spec),
                 ended_at = coalesce(excluded.ended_at, ended_at)",
            params![
                integer(row.epoch),
                row.winner,
                row.uid,
                row.score,
                row.defeated_score,
                row.spec.map(integer),
                row.ended_at.map(stamp),
            ],
        )
    }

    /// For one that the server now denies, as opposed to forgets.
    pub fn retract_takeover(&self, epoch: u64) -> Result<()> {
        self.execute("DELETE FROM takeovers WHERE epoch = ?", [integer(epoch)])
    }

    /// Newest first.
    pub fn takeovers_before(&self, epoch: u64) -> Result<Vec<TakeoverRecord>> {
        let sql = "SELECT epoch, winner, uid, score, defeated_score, spec, ended_at
                   FROM takeovers WHERE epoch < ? ORDER BY epoch DESC";
        self.rows(sql, [integer(epoch)], |row| {
            Ok(TakeoverRecord {
                epoch: number(row, 0)?.unwrap_or_default(),
                winner: row.get(1)?,
                uid: row.get(2)?,
                score: row.get(3)?,
                defeated_score: row.get(4)?,
                spec: number(row, 5)?,
                ended_at: time(row, 6)?,
            })
        })
    }

    pub fn add_heartbeat(&self, row: &HeartbeatRecord<'_>, synced_at: Timestamp) -> Result<()> {
        self.execute(
            "INSERT OR IGNORE INTO heartbeats (synced_at, validator, uid, name, stake, version,
                 model, weight_targets, last_seen, last_scored, last_set_weights)
             VALUES (?,?,?,?,?,?,?,?,?,?,?)",
            params![
                stamp(synced_at),
                row.validator,
                row.uid,
                row.name,
                row.stake,
                row.version,
                row.model,
                serde_json::json!(row.weight_targets).to_string(),
                row.last_seen.map(stamp),
                row.last_scored.map(stamp),
                row.last_set_weights.map(stamp),
            ],
        )
    }
}
