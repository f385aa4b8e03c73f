//! The one way by which an epoch reaches a report: from the local history or the cache, or else
//! from the server.
//!
//! An epoch that has ended should never change, so it is kept. But a sick server can send a wrong
//! one and a healthy one can be reset, so only a whole epoch is relied on, and only for as long as
//! the winner history agrees with it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde_json::Value;
use url::Url;

use super::epochs::{Epoch, EpochRow, Vote};
use super::remembered::outline_of;
use super::request::{understand, when_absent};
use super::seat::Holding;
use super::statuses::EpochOutcome;
use super::window::{EpochBatch, NOT_ENDED};
use super::{Api, Reply};
use crate::error::{Absent, Error, Result};
use crate::http::PackedBody;
use crate::lenient::{Flaw, Flaws, FromJson, record};
use crate::rules::consensus::TOLERANCE;
use crate::time;

const EPOCHS_HINT: &str = "`trajrl subnet epochs` lists recent ones";
const CONTRADICTED: &str = "the epoch and the winner history disagree on what became of the seat";
/// The history's row is written as the epoch ends.
const MOST_SECONDS_TO_RECORD: f64 = 600.0;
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
    flaws: Flaws,
    /// Whether it has ended, and no later reply could say more.
    pub is_final: bool,
}

impl Api {
    pub async fn epoch(&self, id: u64) -> Result<Epoch> {
        let once = self.look.epochs.borrow_mut().entry(id).or_default().clone();
        let epoch = once.get(self.load_epoch(id)).await?;
        self.believed(epoch.clone())
    }

    /// An epoch that may lack its reply and its scenarios' results, since the local history gives
    /// the rest twenty times as fast.
    pub(super) async fn outline(&self, id: u64) -> Result<Epoch> {
        match self.remembered_outlines(&(id..=id)).await.pop() {
            Some(outline) => Ok(outline),
            None => self.epoch(id).await,
        }
    }

    /// The same for many, which this look does not hold on to.
    pub(super) async fn outlines(&self, ids: RangeInclusive<u64>) -> EpochBatch {
        let remembered = self.remembered_outlines(&ids).await;
        let is_lacking = |id: &u64| remembered.binary_search_by_key(id, |it| it.id).is_err();
        let load = async |id| self.believed(self.load_epoch(id).await?);

        let mut batch = EpochBatch::load(ids.filter(is_lacking), load).await;
        batch.ended.extend(remembered);
        batch.ended.sort_by_key(|epoch| Reverse(epoch.id));
        batch
    }

    /// From the server, for the history to store. A doubtful one is a failure.
    pub async fn epoch_to_store(&self, id: u64) -> Result<EpochReading> {
        let (reading, history) = tokio::join!(self.fetch_epoch(id), self.history_if_sound());
        let reading = reading?;
        if let Some(doubt) = reading.epoch.doubt {
            return Err(doubt);
        }
        if !reading.epoch.row.has_ended() {
            return Err(Error::unavailable(NOT_ENDED));
        }
        if is_contradicted(&reading.epoch, history) {
            return Err(Error::unavailable(CONTRADICTED));
        }
        Ok(reading)
    }

    /// Whether the cache has that epoch, with `text` somewhere in its reply.
    pub(super) fn cached_epoch_holds(&self, id: u64, text: &str) -> bool {
        let kept = self.http.kept(&self.epoch_url(id));
        let body = kept.and_then(|packed| packed.unpack());
        body.is_some_and(|body| memchr::memmem::find(&body, text.as_bytes()).is_some())
    }

    fn believed(&self, epoch: Epoch) -> Result<Epoch> {
        if let Some(reason) = &epoch.doubt {
            self.doubt(reason)?;
        }
        Ok(epoch)
    }

    fn epoch_url(&self, id: u64) -> Url {
        self.url(&["epoch", &id.to_string()], &[])
    }

    async fn load_epoch(&self, id: u64) -> Result<Epoch> {
        let url = self.epoch_url(id);
        let mut remembered = self.remembered_epoch(id);
        if let Some(reading) = &remembered
            && may_have_changed(&reading.epoch, self.history_if_sound().await)
        {
            remembered = None;
        }

        let is_trusted = remembered.is_some() && self.trusts_local_history_at(id).await;
        if let Some(reading) = remembered.take_if(|reading| reading.is_final && is_trusted) {
            return Ok(self.recorded(reading));
        }
        // What is wrong in the history is as likely to be wrong in the cache.
        if remembered.is_none()
            && let Some(epoch) = self.kept_epoch(id, &url).await
        {
            return Ok(epoch);
        }

        let (fetched, history) = tokio::join!(self.fetch_epoch(id), self.history_if_sound());
        let reading = match (fetched, remembered) {
            (Ok(reading), _) => reading,
            (Err(_), Some(reading)) if !reading.is_final => return Ok(self.recorded(reading)),
            (Err(error), Some(reading)) if error.is_absent(Absent::Record) => {
                return Ok(self.recorded(reading));
            }
            (Err(error), _) => return Err(error),
        };
        self.note_flaws(&["epoch", "*"], &reading.flaws);

        let epoch = reading.epoch;
        if epoch.doubt.is_none() && is_contradicted(&epoch, history) {
            self.note_missing(format!("a consistent account of epoch {id}"), CONTRADICTED);
        } else if reading.is_final {
            self.http.keep(&url, &epoch.body);
        }
        Ok(epoch)
    }

    pub(super) async fn fetch_epoch(&self, id: u64) -> Result<EpochReading> {
        let url = self.epoch_url(id);
        let body = self.fetch(&url).await;
        let body = body.map_err(|error| when_absent(error, no_epoch(id), EPOCHS_HINT))?;
        read(id, &url, &body, PackedBody::of(&body))
    }

    async fn kept_epoch(&self, id: u64, url: &Url) -> Option<Epoch> {
        let packed = self.http.kept(url)?;
        let reading = read(id, url, &packed.unpack()?, packed).ok()?;

        if !reading.is_final || may_have_changed(&reading.epoch, self.history_if_sound().await) {
            self.http.forget(url);
            return None;
        }
        Some(self.recorded(reading))
    }

    pub(super) fn remembered_epoch(&self, id: u64) -> Option<EpochReading> {
        let packed = self.recall(|history| history.epoch_reply(id))??;
        read(id, &self.epoch_url(id), &packed.unpack()?, packed).ok()
    }

    /// Oldest first. A recording needs each reply.
    async fn remembered_outlines(&self, ids: &RangeInclusive<u64>) -> Vec<Epoch> {
        if self.http.is_recording() || !self.trusts_local_history_at(*ids.start()).await {
            return Vec::new();
        }
        let Some(records) = self.recall(|history| history.epochs(ids)) else {
            return Vec::new();
        };

        let history = self.history_if_sound().await;
        let complete = records.into_iter().filter(|record| record.is_complete);
        let mut outlines: Vec<Epoch> = complete.map(outline_of).collect();
        if history.iter().any(|row| row.epoch_id <= Some(*ids.end())) {
            outlines.retain(|outline| !may_have_changed(outline, history));
        }
        outlines
    }

    /// For an epoch that is used without a request.
    fn recorded(&self, reading: EpochReading) -> Epoch {
        let epoch = reading.epoch;
        self.note_flaws(&["epoch", "*"], &reading.flaws);
        if self.http.is_recording()
            && let Some(body) = epoch.body.unpack()
        {
            self.http.record_kept(&self.epoch_url(epoch.id), body);
        }
        epoch
    }
}

fn no_epoch(id: u64) -> String {
    format!("there is no epoch {id}")
}

fn read(id: u64, url: &Url, body: &[u8], packed: PackedBody) -> Result<EpochReading> {
    let mut flaws = Flaws::default();
    let reply = understand(url, body, &["epoch"], |value| {
        EpochReply::read(value, &mut flaws)
    })?;
    let Reply { raw, data, doubt } = reply;
    let raw_row = raw.get("epoch").unwrap_or(&Value::Null);
    if raw_row.is_null() {
        let absent = Error::absent(Absent::Record, no_epoch(id)).hint(EPOCHS_HINT);
        return Err(doubt.unwrap_or(absent));
    }

    let EpochReply {
        epoch: row,
        submissions: votes,
    } = data;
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
        body: Rc::new(packed),
        doubt,
    };
    Ok(EpochReading {
        epoch,
        flaws,
        is_final,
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

fn reached_quorum(row: &EpochRow) -> bool {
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

fn holding_after<'a>(epoch: &Epoch, history: &'a [Holding]) -> Option<&'a Holding> {
    history
        .iter()
        .find(|holding| holding.epoch_id == Some(epoch.id))
}

/// Whether the epoch and the history cannot both be right.
fn is_contradicted(epoch: &Epoch, history: &[Holding]) -> bool {
    let Some(holding) = holding_after(epoch, history) else {
        return false;
    };
    let is_other_winner = epoch
        .row
        .challenger_hotkey
        .as_ref()
        .is_some_and(|own| *own != holding.winner_hotkey);

    match epoch.row.outcome() {
        Some(EpochOutcome::NoQuorum) => true,
        Some(EpochOutcome::Taken) => is_other_winner,
        Some(EpochOutcome::Held) => holding.changed_from_prev == Some(true),
        _ => false,
    }
}

/// A weaker test, for an epoch that was kept: a false alarm costs only a request.
pub(super) fn may_have_changed(epoch: &Epoch, history: &[Holding]) -> bool {
    let row = &epoch.row;
    let Some(holding) = holding_after(epoch, history) else {
        let oldest = history.iter().filter_map(|holding| holding.epoch_id).min();
        return reached_quorum(row) && oldest.is_some_and(|oldest| oldest < epoch.id);
    };

    let seated_score = if epoch.took_seat() {
        row.consensus_score
    } else {
        row.winner_score
    };
    let scores = seated_score.zip(holding.winner_score);
    let times = row.finalized_at.zip(holding.recorded_at);

    is_contradicted(epoch, history)
        || holding
            .changed_from_prev
            .is_some_and(|changed| changed != epoch.took_seat())
        || (epoch.took_seat() && holding.winner_pack_hash != row.challenger_pack_hash)
        || scores.is_some_and(|(kept, listed)| (kept - listed).abs() > TOLERANCE)
        || times.is_some_and(|(kept, listed)| {
            time::seconds_between(kept, listed).abs() > MOST_SECONDS_TO_RECORD
        })
}
