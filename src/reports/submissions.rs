//! Every submission of some miners that the server or the local history knows of.

use std::cmp::Reverse;

use futures_util::future::join_all;
use serde::Serialize;
use serde_json::Value;

use super::Report;
use crate::api::Api;
use crate::api::miners::{Roster, Submission};
use crate::error::{Absent, OrNone, Result};
use crate::gaps::WarningKind;
use crate::ids::Hotkey;
use crate::lenient::FromJson;

#[derive(Serialize)]
pub struct MinersSubmissions<'a> {
    /// As the API spells them, newest first.
    submissions: Vec<Value>,
    #[serde(skip)]
    pub rows: Vec<Submission>,
    #[serde(skip)]
    pub roster: &'a Roster,
}

pub async fn load<'a>(
    api: &'a Api,
    miners: &[Hotkey],
    is_wanted: impl Fn(&Submission) -> bool,
) -> Result<Report<MinersSubmissions<'a>>> {
    let records = join_all(miners.iter().map(|miner| rows_in_record(api, miner)));
    let (newest, records, roster) =
        tokio::join!(api.newest_submissions(), records, api.roster_if_available());

    // The most exact account of a submission comes first, and is the one kept.
    let mut listed = match newest {
        Err(error) if !api.has_local_history() => return Err(error),
        newest => {
            let reply = api.tolerate("the newest submissions", newest);
            reply
                .map(|reply| reply.raw_rows("submissions"))
                .unwrap_or_default()
        }
    };
    listed.extend(
        miners
            .iter()
            .flat_map(|miner| api.remembered_submissions(miner)),
    );
    listed.extend(records.into_iter().flatten());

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

    if !api.has_local_history() {
        let message = "the server lists only recent submissions; `trajrl history sync` finds the \
                       older ones that had an epoch, and keeps the rest from now on";
        api.warn(WarningKind::PartialRecord, message);
    } else if !api.is_local_history_whole() {
        let why = "the local history lacks some epochs; `trajrl history sync` fetches them";
        api.note_missing("some older submissions", why);
    }
    let (submissions, rows) = found.into_iter().unzip();
    let body = MinersSubmissions {
        submissions,
        rows,
        roster,
    };
    Ok(Report::new(api, body))
}

async fn rows_in_record(api: &Api, miner: &Hotkey) -> Vec<Value> {
    let record = api.miner(miner).await.or_none(Absent::Record);
    let record = api.tolerate(format!("the record of miner {miner}"), record);
    record
        .flatten()
        .map(|record| record.submissions_of(miner))
        .unwrap_or_default()
}

/// A pack that is known only from its epoch has no time.
fn is_same(one: &Submission, other: &Submission) -> bool {
    let times = one.submitted_at.zip(other.submitted_at);
    one.miner_hotkey == other.miner_hotkey
        && one.pack_hash == other.pack_hash
        && times.is_none_or(|(one, other)| one.as_second() == other.as_second())
}
