//! What is stored whole: packs, statements, and the latest reply of each endpoint that tells the
//! present.

use jiff::Timestamp;

use super::History;
use super::columns::{integer, number, stamp, time};
use crate::error::Result;
use crate::http::PackedBody;
use crate::ids::{Hotkey, PackHash};

pub struct StatementRecord {
    pub tempo: u64,
    pub digest: String,
    /// Whether the signer was pinned.
    pub is_verified: bool,
    pub ended_at: Option<Timestamp>,
    pub reply: PackedBody,
}

pub struct LatestReply {
    pub synced_at: Option<Timestamp>,
    /// `None` for an endpoint that the server has never had.
    pub body: Option<PackedBody>,
}

impl History {
    pub fn add_pack(&self, hash: &PackHash, json: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO packs (pack_hash, json) VALUES (?, ?)";
        self.execute(sql, (hash, json))
    }

    pub fn pack(&self, hash: &PackHash) -> Result<Option<String>> {
        let sql = "SELECT json FROM packs WHERE pack_hash = ?";
        self.row(sql, [hash], |row| row.get(0))
    }

    /// The packs that were sent before that time and are not stored, with a sender of each. Newest
    /// first.
    pub fn packs_lacking(&self, before: Timestamp) -> Result<Vec<(Hotkey, PackHash)>> {
        self.rows(
            "SELECT miner, pack_hash, min(at) FROM (
                 SELECT miner, pack_hash, submitted_at AS at FROM submissions
                 UNION ALL
                 SELECT challenger, pack_hash, ended_at FROM epochs
             )
             WHERE at < ? AND miner IS NOT NULL AND pack_hash IS NOT NULL
                 AND pack_hash NOT IN (SELECT pack_hash FROM packs)
             GROUP BY pack_hash ORDER BY 3 DESC",
            [stamp(before)],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    /// A tempo that is served again with another digest gets a second row.
    pub fn add_statement(&self, row: &StatementRecord) -> Result<()> {
        let signature = if row.is_verified {
            "verified"
        } else {
            "unpinned"
        };
        let earlier = self.statement_reply(row.tempo)?;
        let mends_damage = earlier.is_some_and(|reply| reply.unpack().is_none());
        self.execute(
            "INSERT INTO statements (tempo, digest, signature, ended_at, reply) VALUES (?,?,?,?,?)
             ON CONFLICT DO UPDATE SET signature = excluded.signature, reply = excluded.reply
             WHERE ? OR (signature = 'unpinned' AND excluded.signature = 'verified')",
            (
                integer(row.tempo),
                &row.digest,
                signature,
                row.ended_at.map(stamp),
                row.reply.as_bytes(),
                mends_damage,
            ),
        )
    }

    /// The one that came last.
    pub fn statement_reply(&self, tempo: u64) -> Result<Option<PackedBody>> {
        let sql = "SELECT reply FROM statements WHERE tempo = ? ORDER BY rowid DESC LIMIT 1";
        self.row(sql, [integer(tempo)], |row| {
            row.get(0).map(PackedBody::stored)
        })
    }

    /// Rising.
    pub fn tempos(&self) -> Result<Vec<u64>> {
        let sql = "SELECT DISTINCT tempo FROM statements ORDER BY tempo";
        let tempos = self.rows(sql, [], |row| number(row, 0))?;
        Ok(tempos.into_iter().flatten().collect())
    }

    pub fn set_latest_reply(&self, name: &str, body: &[u8], now: Timestamp) -> Result<()> {
        self.execute(
            "INSERT OR REPLACE INTO latest_replies (name, synced_at, reply) VALUES (?, ?, ?)",
            (name, stamp(now), PackedBody::of(body).as_bytes()),
        )
    }

    /// What the endpoint once answered outlasts it.
    pub fn note_absent_endpoint(&self, name: &str, now: Timestamp) -> Result<()> {
        self.execute(
            "INSERT INTO latest_replies (name, synced_at) VALUES (?, ?)
             ON CONFLICT DO UPDATE SET synced_at = excluded.synced_at WHERE reply IS NULL",
            (name, stamp(now)),
        )
    }

    pub fn latest_reply(&self, name: &str) -> Result<Option<LatestReply>> {
        let sql = "SELECT synced_at, reply FROM latest_replies WHERE name = ?";
        self.row(sql, [name], |row| {
            Ok(LatestReply {
                synced_at: time(row, 0)?,
                body: row.get::<_, Option<_>>(1)?.map(PackedBody::stored),
            })
        })
    }

    /// Of the replies whose names start with `prefix`, keeps only those that are `wanted`.
    pub fn retain_latest_replies(&self, prefix: &str, wanted: &[String]) -> Result<()> {
        self.execute(
            "DELETE FROM latest_replies
             WHERE instr(name, ?) = 1 AND name NOT IN (SELECT value FROM json_each(?))",
            (prefix, serde_json::json!(wanted).to_string()),
        )
    }
}
