//! Evaluation logs, by what a user can say of them.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde_json::Value;

use super::gather;
use crate::analysis::evidence::Verdict;
use crate::analysis::losses::{self, Loss};
use crate::api::epochs::Epoch;
use crate::api::logs::{LogEntry, LogFilter};
use crate::api::lookup::{HashPrefix, WhichValidator, Who};
use crate::api::statuses::LogKind;
use crate::api::{Api, Reply};
use crate::archive::evaluation::Evaluation;
use crate::error::{Absent, Error, OrNone, Result};
use crate::time::{self, HOUR};

/// The server has no filter by epoch, so the logs from around its time are sifted. A slow validator
/// uploads after the epoch's end.
const BEFORE_EPOCH: f64 = HOUR;
const AFTER_EPOCH: f64 = 6.0 * HOUR;
const MOST_SIFTED: usize = 5000;

pub struct LogSearch {
    pub validator: Option<WhichValidator>,
    pub miner: Option<Who>,
    pub kind: Option<LogKind>,
    pub eval_id: Option<String>,
    pub epoch: Option<u64>,
    pub pack: Option<HashPrefix>,
    /// Counted back from `to`, or else from now.
    pub hours: Option<f64>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
    pub limit: usize,
}

/// The reply as it came, believable or not.
pub async fn list(api: &Api, search: &LogSearch) -> Result<Reply<Vec<LogEntry>>> {
    matching(api, &api.verbatim(), search).await
}

/// `api` turns UIDs and prefixes into what `source` is asked for.
async fn matching(api: &Api, source: &Api, search: &LogSearch) -> Result<Reply<Vec<LogEntry>>> {
    let (validator, miner) = tokio::try_join!(
        api.validator_hotkey_if_named(search.validator.as_ref()),
        api.miner_hotkey_if_named(search.miner),
    )?;
    let pack_hash = match &search.pack {
        Some(prefix) => Some(api.whole_hash(prefix, miner.as_ref()).await?),
        None => None,
    };

    let end = search.to.unwrap_or(api.now());
    let counted_back = search.hours.map(|hours| time::shift(end, -hours * HOUR));
    let filter = LogFilter {
        validator: validator.as_ref(),
        miner: miner.as_ref(),
        kind: search.kind.as_ref(),
        eval_id: search.eval_id.as_deref(),
        pack_hash: pack_hash.as_ref(),
        from: search.from.or(counted_back),
        to: search.to,
    };
    match search.epoch {
        Some(id) => of_epoch(source, id, filter, search.limit).await,
        None => source.logs(filter, search.limit).await,
    }
}

async fn of_epoch(
    api: &Api,
    id: u64,
    mut filter: LogFilter<'_>,
    limit: usize,
) -> Result<Reply<Vec<LogEntry>>> {
    let epoch = api.epoch(id).await;
    if let Ok(Epoch { row, .. }) = &epoch {
        let start = row.created_at.map(|at| time::shift(at, -BEFORE_EPOCH));
        let end = row.finalized_at.map(|at| time::shift(at, AFTER_EPOCH));
        filter.from = filter.from.max(start);
        filter.to = filter.to.into_iter().chain(end).min();
    }

    let mut reply = api.logs(filter, MOST_SIFTED).await?;
    if reply.len() >= MOST_SIFTED {
        let why = format!("only the newest {MOST_SIFTED} logs were looked through");
        api.note_missing(format!("older logs of epoch {id}"), why);
    }

    let rows = reply.take_rows("logs").into_iter();
    let rows = rows.filter(|(_, entry)| entry.epoch() == Some(id));
    let (raw, data): (Vec<_>, Vec<_>) = rows.take(limit).unzip();
    // Logs can outlast their epoch's record. With none, its absence is the reason.
    if data.is_empty() {
        epoch?;
    }
    reply.raw.insert("logs".to_owned(), raw.into());
    reply.data = data;
    Ok(reply)
}

/// Each row as it came, and as we read it. It is an error if there is none.
pub async fn newest_first(api: &Api, search: &LogSearch) -> Result<Vec<(Value, LogEntry)>> {
    let mut rows = matching(api, api, search).await?.take_rows("logs");
    if rows.is_empty() {
        return Err(Error::not_found("no log matches")
            .hint("give fewer filters; `trajrl subnet logs` lists the newest logs"));
    }

    // Newest first is the server's habit, not its promise.
    rows.sort_by_key(|(_, entry)| Reverse(entry.created_at));
    Ok(rows)
}

/// The epoch in which a log's validator voted, if it names one that the server still has.
pub async fn epoch_of(api: &Api, log: &LogEntry) -> Option<Epoch> {
    let epoch = api.epoch(log.epoch()?).await.or_none(Absent::Record);
    let what = "the validator's vote, which tells of the spending cap and stalls";
    let epoch = gather::if_offered(api, what, epoch)??;

    let challenger = epoch.row.challenger_pack_hash.as_ref();
    let hashes = challenger.zip(log.pack_hash.as_ref());
    hashes.is_none_or(|(a, b)| a == b).then_some(epoch)
}

/// Adds to each episode what only the vote tells, and gives the causes over all of them.
pub fn losses(api: &Api, log: &LogEntry, epoch: &Epoch, evaluation: &mut Evaluation) -> Vec<Loss> {
    let Some(vote) = log
        .validator_hotkey
        .as_ref()
        .and_then(|it| epoch.vote_of(it))
    else {
        return losses::of_logs(&[evaluation], None);
    };

    let meters = api.meters(epoch);
    for episode in &mut evaluation.episodes {
        if let Some(meter) = meters.of(&vote.validator_hotkey, &episode.name) {
            episode.causes.extend(losses::meter_causes(meter));
        }
    }
    losses::of_logs(&[evaluation], Verdict::of_vote(epoch, vote).rejection)
}
