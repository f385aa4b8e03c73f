//! Submissions: the newest, or all of some miners' that the server or the local history knows of.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::ids::Hotkey;
use crate::lenient::FromJson;
use crate::subnet::miners::{Roster, Submission};
use crate::subnet::{Extended, Reply, RowKeys, Subnet};

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Submissions {
    pub reply: Extended<Vec<Submission>, MinerUid>,
    #[serde(skip)]
    pub roster: Roster,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MinerUid {
    /// The miner's UID now. Null if it has none, or if that is not known.
    uid: Option<u16>,
}

impl RowKeys for MinerUid {
    type Row = Submission;
    const LIST: &str = "submissions";
}

impl Submissions {
    pub fn of(subnet: &Subnet, reply: Reply<Vec<Submission>>) -> Self {
        let roster = subnet.roster().clone();
        let reply = Extended::new(reply, |row: &Submission| MinerUid {
            uid: row
                .miner_hotkey
                .as_ref()
                .and_then(|miner| roster.uid(miner)),
        });
        Self { reply, roster }
    }
}

/// `listed` are rows as the API spells them. Of those for one submission the first is kept.
pub fn of_miners(
    subnet: &Subnet,
    listed: Vec<Value>,
    miners: &[Hotkey],
    is_wanted: impl Fn(&Submission) -> bool,
) -> Submissions {
    let mut found: Vec<(Value, Submission)> = Vec::new();
    for raw in listed {
        let Ok(row) = Submission::from_json(&raw) else {
            continue;
        };
        if !miners.iter().any(|miner| row.is_by(miner)) {
            continue;
        }
        match found.iter_mut().find(|(_, known)| is_same(known, &row)) {
            Some(known) if known.1.submitted_at.is_none() => *known = (raw, row),
            Some(_) => {}
            None => found.push((raw, row)),
        }
    }
    found.retain(|(_, row)| is_wanted(row));
    found.sort_by_key(|(_, row)| Reverse(row.submitted_at));

    let mut reply = Reply::empty("submissions");
    reply.set_rows("submissions", found.into_iter());
    Submissions::of(subnet, reply)
}

/// A pack that is known only from its epoch has no time.
fn is_same(one: &Submission, other: &Submission) -> bool {
    let times = one.submitted_at.zip(other.submitted_at);
    one.miner_hotkey == other.miner_hotkey
        && one.pack_hash == other.pack_hash
        && times.is_none_or(|(one, other)| one.as_second() == other.as_second())
}
