//! What was asked for and did not come whole, so that it is asked for again.

use std::fmt::{self, Display};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::History;
use super::columns::stamp;
use crate::error::{Error, Kind, Result};

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GapKind {
    /// An epoch of the contest.
    Epoch,
    /// A tempo's signed statement.
    Tempo,
    /// The text of a pack.
    Pack,
}

impl GapKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Epoch => "epoch",
            Self::Tempo => "tempo",
            Self::Pack => "pack",
        }
    }

    /// Every epoch should exist. Not every tempo is settled, nor every pack revealed.
    pub fn is_amiss(self, gap: &Gap) -> bool {
        self == Self::Epoch || !gap.is_absent
    }
}

pub struct Gap {
    /// An epoch's or a tempo's number, or a pack's hash.
    pub name: String,
    pub reason: String,
    /// Whether the server said that it has no such thing.
    pub is_absent: bool,
    pub tries: u32,
}

/// Consecutive epochs or tempos that are gaps for one reason.
#[derive(Serialize, JsonSchema)]
pub struct GapRange {
    /// Whether epochs or tempos' statements are lacking.
    pub kind: GapKind,
    /// The number of the first epoch or tempo that is lacking.
    pub first: u64,
    /// The number of the last one that is lacking. It equals `first` if there is only one.
    pub last: u64,
    /// Why the first of them is lacking, in words.
    pub reason: String,
    #[serde(skip)]
    pub is_amiss: bool,
}

impl GapRange {
    /// Rising.
    pub fn all_of(kind: GapKind, gaps: Vec<Gap>) -> Vec<Self> {
        let numbered = gaps
            .into_iter()
            .filter_map(|gap| Some((gap.name.parse().ok()?, gap)));
        let mut gaps: Vec<(u64, Gap)> = numbered.collect();
        gaps.sort_by_key(|(number, _)| *number);

        // A reason may name its own epoch.
        let gist = |gap: &Gap| gap.reason.replace(&gap.name, "");
        let runs = gaps.chunk_by(|(number, gap), (next, next_gap)| {
            number + 1 == *next && gist(gap) == gist(next_gap)
        });
        runs.map(|run| Self {
            kind,
            first: run[0].0,
            last: run[run.len() - 1].0,
            reason: run[0].1.reason.clone(),
            is_amiss: kind.is_amiss(&run[0].1),
        })
        .collect()
    }
}

impl Display for GapRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.kind.noun();
        if self.first == self.last {
            return write!(f, "{noun} {}", self.first);
        }
        write!(f, "{noun}s {} to {}", self.first, self.last)
    }
}

impl History {
    /// Those most worth another try come first.
    pub fn gaps(&self, kind: GapKind) -> Result<Vec<Gap>> {
        let sql = "SELECT name, reason, is_absent, tries FROM gaps WHERE kind = ?
                   ORDER BY tries, tried_at";
        self.rows(sql, [kind.noun()], read_gap)
    }

    pub fn gap(&self, kind: GapKind, name: &str) -> Result<Option<Gap>> {
        let sql = "SELECT name, reason, is_absent, tries FROM gaps WHERE kind = ? AND name = ?";
        self.row(sql, (kind.noun(), name), read_gap)
    }

    pub fn note_gap(&self, kind: GapKind, name: &str, why: &Error, now: Timestamp) -> Result<Gap> {
        let gap = Gap {
            name: name.to_owned(),
            reason: why.to_string(),
            is_absent: matches!(why.kind, Kind::NotFound(_)),
            tries: self.gap(kind, name)?.map_or(0, |gap| gap.tries) + 1,
        };
        self.execute(
            "INSERT OR REPLACE INTO gaps (kind, name, reason, is_absent, tries, tried_at)
             VALUES (?,?,?,?,?,?)",
            (
                kind.noun(),
                name,
                &gap.reason,
                gap.is_absent,
                gap.tries,
                stamp(now),
            ),
        )?;
        Ok(gap)
    }

    pub fn close_gap(&self, kind: GapKind, name: &str) -> Result<()> {
        let sql = "DELETE FROM gaps WHERE kind = ? AND name = ?";
        self.execute(sql, (kind.noun(), name))
    }
}

fn read_gap(row: &rusqlite::Row<'_>) -> rusqlite::Result<Gap> {
    Ok(Gap {
        name: row.get(0)?,
        reason: row.get(1)?,
        is_absent: row.get(2)?,
        tries: row.get(3)?,
    })
}
