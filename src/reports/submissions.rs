//! Every submission of some miners that the server or the local history knows of.

use std::cmp::Reverse;

use serde::Serialize;
use serde_json::Value;

use super::Report;
use crate::ids::Hotkey;
use crate::lenient::FromJson;
use crate::subnet::Subnet;
use crate::subnet::miners::{Roster, Submission};

#[derive(Serialize)]
pub struct MinersSubmissions<'a> {
    /// As the API spells them, newest first.
    submissions: Vec<Value>,
    #[serde(skip)]
    pub rows: Vec<Submission>,
    #[serde(skip)]
    pub roster: &'a Roster,
}

/// `listed` are rows as the API spells them. Of those for one submission the first is kept.
pub fn of_miners<'a>(
    subnet: &'a Subnet,
    listed: Vec<Value>,
    miners: &[Hotkey],
    is_wanted: impl Fn(&Submission) -> bool,
) -> Report<MinersSubmissions<'a>> {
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

    let (submissions, rows) = found.into_iter().unzip();
    let body = MinersSubmissions {
        submissions,
        rows,
        roster: subnet.roster(),
    };
    Report::with_gaps(body, subnet.gaps())
}

/// A pack that is known only from its epoch has no time.
fn is_same(one: &Submission, other: &Submission) -> bool {
    let times = one.submitted_at.zip(other.submitted_at);
    one.miner_hotkey == other.miner_hotkey
        && one.pack_hash == other.pack_hash
        && times.is_none_or(|(one, other)| one.as_second() == other.as_second())
}
