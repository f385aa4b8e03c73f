//! From an epoch's reply to the epoch, and whether it can be believed and kept.

use std::panic;
use std::sync::Arc;

use serde_json::Value;
use url::Url;

use crate::api::{self, Received};
use crate::error::{Absent, Error, Result};
use crate::http::PackedBody;
use crate::lenient::{Flaw, Flaws, FromJson, record};
use crate::load::Claim;
use crate::load::claim::fallback_in;
use crate::subnet::epochs::{Epoch, EpochRow, Vote};
use crate::subnet::statuses::EpochOutcome;

pub const EPOCHS_HINT: &str = "`trajrl epochs` lists recent ones";
/// A server that has these at all has them for every ended epoch.
const SET_BY_THE_END: [&str; 4] = ["status", "spec_number", "created_at", "finalized_at"];

record! {
    struct EpochReply {
        epoch: EpochRow,
        submissions: Vec<Vote>,
    }
}

pub struct EpochReading {
    pub epoch: Epoch,
    pub(super) flaws: Flaws,
    /// Whether it has ended, and no later reply could say more.
    pub is_final: bool,
    /// Why it cannot be believed.
    pub(super) doubt: Option<Error>,
}

impl EpochReading {
    pub(super) fn into_claim(self) -> Claim<Epoch> {
        let mut claim = Claim::from(Ok(self.epoch));
        claim.doubt = self.doubt;
        claim
    }
}

pub async fn read_stored(id: u64, url: Url, packed: PackedBody) -> Option<EpochReading> {
    on_a_worker(move || read(id, &url, &packed.unpack()?, packed).ok()).await
}

pub async fn read_fresh(id: u64, url: Url, body: Vec<u8>) -> Result<EpochReading> {
    on_a_worker(move || read(id, &url, &body, PackedBody::of(&body))).await
}

/// Runs `parse` on another thread. A day's epochs come all at once, and parsing them is most of a
/// report's work.
async fn on_a_worker<T: Send + 'static>(parse: impl FnOnce() -> T + Send + 'static) -> T {
    let outcome = tokio::task::spawn_blocking(parse).await;
    outcome.unwrap_or_else(|failure| panic::resume_unwind(failure.into_panic()))
}

pub fn no_epoch(id: u64) -> String {
    format!("there is no epoch {id}")
}

fn read(id: u64, url: &Url, body: &[u8], packed: PackedBody) -> Result<EpochReading> {
    let received = api::parse(url, body, &["epoch"], EpochReply::read)?;
    // An epoch is kept for good, so one that comes with a message is never relied on.
    let doubt = fallback_in(&received);
    let Received {
        reply, mut flaws, ..
    } = received;
    let raw_row = reply.raw.get("epoch").unwrap_or(&Value::Null);
    if raw_row.is_null() {
        let absent = Error::absent(Absent::Record, no_epoch(id)).hint(EPOCHS_HINT);
        return Err(doubt.unwrap_or(absent));
    }

    let EpochReply {
        epoch: row,
        submissions: votes,
    } = reply.data;
    note_unknowns(&row, &votes, &mut flaws);
    if row.has_ended() {
        note_nulls(raw_row, &mut flaws);
    }

    let doubt = doubt.or_else(|| inconsistency(id, &row, &votes));

    let is_final = row.has_ended() && doubt.is_none() && flaws.is_empty() && !votes.is_empty();

    let lost_a_vote = flaws.iter().any(|(flaw, ..)| flaw == Flaw::Anonymous);
    let is_scored = |vote: &Vote| vote.challenger.is_rejected() || vote.challenger.score.is_some();
    let epoch = Epoch {
        id,
        row,
        has_whole_votes: !lost_a_vote && votes.iter().all(is_scored),
        votes: votes.into(),
        body: Arc::new(packed),
    };
    Ok(EpochReading {
        epoch,
        flaws,
        is_final,
        doubt,
    })
}

/// Some values are expected only where others show that they exist.
fn note_unknowns(row: &EpochRow, votes: &[Vote], flaws: &mut Flaws) {
    let ballots = votes.iter().map(|vote| &vote.challenger);
    let qualified: Vec<_> = ballots
        .filter(|ballot| !ballot.is_rejected() && ballot.is_qualified() == Some(true))
        .collect();

    if reached_quorum(row) && !qualified.is_empty() && row.consensus_score.is_none() {
        flaws.note_in("consensus_score", Flaw::Unknown);
    }
    if row
        .outcome()
        .is_none_or(|outcome| *outcome == EpochOutcome::Finalized)
    {
        flaws.note_in("outcome", Flaw::Unknown);
    }
    for _ in qualified
        .iter()
        .filter(|ballot| ballot.scenarios().is_empty())
    {
        flaws.note_in("scenario_results", Flaw::Unknown);
    }
}

fn note_nulls(raw_row: &Value, flaws: &mut Flaws) {
    for key in SET_BY_THE_END {
        if raw_row.get(key).is_some_and(Value::is_null) {
            flaws.note_in(key, Flaw::Unknown);
        }
    }
}

pub fn reached_quorum(row: &EpochRow) -> bool {
    matches!(
        row.outcome(),
        Some(EpochOutcome::Held | EpochOutcome::Taken | EpochOutcome::Finalized)
    )
}

fn inconsistency(id: u64, row: &EpochRow, votes: &[Vote]) -> Option<Error> {
    let problem = match row.id {
        Some(other) if other != id => {
            format!("asked for epoch {id}, the server sent epoch {other}")
        }
        _ if reached_quorum(row) && votes.is_empty() => {
            format!("the server says that epoch {id} reached quorum, but lists no vote in it")
        }
        _ => return None,
    };
    Some(Error::unavailable(problem))
}
