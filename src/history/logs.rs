//! The index of evaluation logs. Their archives are not stored.

use jiff::Timestamp;
use rusqlite::{ToSql, params, params_from_iter};

use super::History;
use super::columns::{integer, stamp};
use crate::error::Result;
use crate::ids::{Hotkey, PackHash};

pub struct LogRecord<'a> {
    pub id: &'a str,
    pub eval_id: Option<&'a str>,
    pub epoch: Option<u64>,
    pub kind: Option<&'a str>,
    pub validator: Option<&'a Hotkey>,
    pub miner: Option<&'a Hotkey>,
    pub pack_hash: Option<&'a PackHash>,
    pub created_at: Option<Timestamp>,
    /// The row as it came.
    pub json: String,
}

#[derive(Default)]
pub struct LogQuery {
    pub eval_id: Option<String>,
    pub kind: Option<String>,
    pub validator: Option<String>,
    pub miner: Option<String>,
    pub pack_hash: Option<String>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    pub offset: u32,
    pub limit: u32,
}

impl History {
    /// An archive's address may expire, so a row that is listed again takes the new one.
    pub fn add_log(&self, row: &LogRecord<'_>) -> Result<()> {
        self.execute(
            "INSERT INTO logs (id, eval_id, epoch, type, validator, miner, pack_hash, created_at,
                               json)
             VALUES (?,?,?,?,?,?,?,?,?)
             ON CONFLICT DO UPDATE SET json = excluded.json WHERE eval_id IS excluded.eval_id",
            params![
                row.id,
                row.eval_id,
                row.epoch.map(integer),
                row.kind,
                row.validator,
                row.miner,
                row.pack_hash,
                row.created_at.map(stamp),
                row.json,
            ],
        )
    }

    /// As they came, newest first.
    pub fn logs(&self, query: &LogQuery) -> Result<Vec<String>> {
        let conditions = [
            ("eval_id =", &query.eval_id),
            ("type =", &query.kind),
            ("validator =", &query.validator),
            ("miner =", &query.miner),
            ("pack_hash =", &query.pack_hash),
            ("created_at >=", &query.from.map(stamp)),
            ("created_at <=", &query.to.map(stamp)),
        ];

        let mut sql = "SELECT json FROM logs WHERE true".to_owned();
        let mut values: Vec<&dyn ToSql> = Vec::new();
        for (condition, value) in conditions {
            if let Some(value) = value {
                sql += &format!(" AND {condition} ?");
                values.push(value);
            }
        }
        sql += " ORDER BY created_at DESC, rowid LIMIT ? OFFSET ?";
        values.extend(params![query.limit, query.offset]);

        self.rows(&sql, params_from_iter(values), |row| row.get(0))
    }
}
