//! Evaluation logs: the list of them, and their archives.

use std::cmp::Reverse;
use std::collections::HashSet;

use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::Value;
use url::Url;

use super::{Claim, Sources, pack_names};
use crate::archive::evaluation::{self, Evaluation};
use crate::error::{Absent, Error, Result};
use crate::gaps::Subject;
use crate::http::{ArchiveKey, Limit, StoredArchive};
use crate::ids::Hotkey;
use crate::settings::parse_http_url;
use crate::subnet::Reply;
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::{LogEntry, LogFilter, PAGE, PAGES_AT_ONCE, is_full};
use crate::subnet::lookup::{HashPrefix, WhichValidator, Who};
use crate::subnet::statuses::LogKind;
use crate::time::{self, HOUR};

/// The server has no filter by epoch, so the logs from around its time are sifted. A slow validator
/// uploads after the epoch's end.
const BEFORE_EPOCH: f64 = HOUR;
const AFTER_EPOCH: f64 = 6.0 * HOUR;
const MOST_SIFTED: usize = 5000;

/// Which logs are wanted, as a user says it.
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

/// Up to `limit` rows, newest first, from as many pages as that takes.
pub async fn list(
    sources: &Sources,
    filter: LogFilter<'_>,
    limit: usize,
) -> Claim<Reply<Vec<LogEntry>>> {
    let page = |offset, size| sources.ask(move |api| api.logs(filter, offset, size));
    let mut claim = page(0, limit.min(PAGE)).await;
    let reply = match &mut claim.outcome {
        Ok(reply) if limit > PAGE && is_full(reply) => reply,
        _ => return claim,
    };

    let mut rows = reply.take_rows("logs");
    // A log that arrives between two pages pushes a row onto both.
    let mut listed: HashSet<String> = rows.iter().map(|(raw, _)| raw.to_string()).collect();
    let mut offset = PAGE;
    let mut has_more = true;
    while has_more && rows.len() < limit {
        let count_before = rows.len();
        let page_count = (limit - rows.len()).div_ceil(PAGE).min(PAGES_AT_ONCE);
        let requests = (0..page_count).map(|place| page(offset + place * PAGE, PAGE));

        for later in join_all(requests).await {
            claim.doubt = claim.doubt.or(later.doubt);
            let mut later = match later.outcome {
                Ok(later) => later,
                Err(error) => return Err(error).into(),
            };
            has_more &= is_full(&later);
            let new_rows = later.take_rows("logs").into_iter();
            rows.extend(new_rows.filter(|(raw, _)| listed.insert(raw.to_string())));
        }
        has_more &= rows.len() > count_before;
        offset += page_count * PAGE;
    }

    reply.set_rows("logs", rows.into_iter().take(limit));
    claim
}

/// Logs beside other data, which is worth showing without them.
pub async fn optional(
    sources: &Sources,
    what: Subject,
    filter: LogFilter<'_>,
    limit: usize,
) -> Option<Vec<LogEntry>> {
    let reply = list(sources, filter, limit).await.believed();
    sources.optional(what, reply).map(|reply| reply.data)
}

/// A miner's newest logs, which name its epochs. There are none if the list is missing.
pub async fn of_miner(sources: &Sources, miner: &Hotkey) -> Vec<LogEntry> {
    let filter = LogFilter {
        miner: Some(miner),
        ..LogFilter::default()
    };
    optional(sources, Subject::MinersLogs, filter, PAGE)
        .await
        .unwrap_or_default()
}

/// The logs that a user asked for.
pub async fn search(sources: &Sources, search: &LogSearch) -> Result<Claim<Reply<Vec<LogEntry>>>> {
    let (validator, miner) = tokio::try_join!(
        sources.validator_hotkey_if_named(search.validator.as_ref()),
        sources.miner_hotkey_if_named(search.miner),
    )?;
    let pack_hash = match &search.pack {
        Some(prefix) => Some(pack_names::whole_hash(sources, prefix, miner.as_ref()).await?),
        None => None,
    };

    let end = search.to.unwrap_or(sources.now());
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
    Ok(match search.epoch {
        Some(id) => of_epoch(sources, id, filter, search.limit).await,
        None => list(sources, filter, search.limit).await,
    })
}

async fn of_epoch(
    sources: &Sources,
    id: u64,
    mut filter: LogFilter<'_>,
    limit: usize,
) -> Claim<Reply<Vec<LogEntry>>> {
    let epoch = sources.epochs().get(id).await;
    if let Ok(Epoch { row, .. }) = &epoch {
        let start = row.created_at.map(|at| time::shift(at, -BEFORE_EPOCH));
        let end = row.finalized_at.map(|at| time::shift(at, AFTER_EPOCH));
        filter.from = filter.from.max(start);
        filter.to = filter.to.into_iter().chain(end).min();
    }

    let mut claim = list(sources, filter, MOST_SIFTED).await;
    let Ok(reply) = &mut claim.outcome else {
        return claim;
    };
    if reply.len() >= MOST_SIFTED {
        let why = format!("only the newest {MOST_SIFTED} logs were looked through");
        sources.note_missing(Subject::OlderLogs(id), why);
    }

    let rows = reply.take_rows("logs").into_iter();
    let rows = rows.filter(|(_, entry)| entry.epoch() == Some(id));
    reply.set_rows("logs", rows.take(limit));
    // Logs can outlast their epoch's record. With none, its absence is the reason.
    match epoch {
        Err(error) if reply.is_empty() => Err(error).into(),
        _ => claim,
    }
}

/// Each matching row as it came, and as we read it. It is an error if there is none.
pub async fn newest_first(sources: &Sources, wanted: &LogSearch) -> Result<Vec<(Value, LogEntry)>> {
    let mut rows = search(sources, wanted).await?.believed()?.take_rows("logs");
    if rows.is_empty() {
        return Err(Error::not_found("no log matches")
            .hint("give fewer filters; `trajrl logs` lists the newest logs"));
    }

    // Newest first is the server's habit, not its promise.
    rows.sort_by_key(|(_, entry)| Reverse(entry.created_at));
    Ok(rows)
}

/// A log's archive, from the cache if it is there.
pub async fn archive(sources: &Sources, log: &LogEntry) -> Result<StoredArchive> {
    let Some(address) = &log.gcs_url else {
        return Err(Error::unavailable("the log has no archive address"));
    };
    let http = &sources.api.http;
    let url = storage_url(address)?;
    let key = ArchiveKey::new(&url, &log.upload());
    if let Some(archive) = http.kept_archive(&url, &key) {
        return Ok(archive);
    }

    match sources.api.stored_file(&url, Limit::ARCHIVE).await {
        Ok(response) => Ok(http.downloaded_archive(response, key)),
        Err(error) if error.is_absent(Absent::StoredFile) => Err(error
            .context("the log's archive is no longer served")
            .hint("choose a newer log")),
        Err(error) => Err(error),
    }
}

/// What a log's archive holds, and the epoch in which its validator voted, if the server still has
/// that epoch.
pub async fn evaluation(sources: &Sources, log: &LogEntry) -> Result<(Evaluation, Option<Epoch>)> {
    let epoch = async {
        let epoch = match sources.epochs().get(log.epoch()?).await {
            Err(error) if error.is_absent(Absent::Record) => return None,
            outcome => sources.optional(Subject::VoteOfLog, outcome)?,
        };
        let challenger = epoch.row.challenger_pack_hash.as_ref();
        let hashes = challenger.zip(log.pack_hash.as_ref());
        hashes.is_none_or(|(a, b)| a == b).then_some(epoch)
    };
    let (archive, epoch) = tokio::join!(archive(sources, log), epoch);
    Ok((evaluation::read(archive?)?, epoch))
}

pub(super) fn storage_url(address: &str) -> Result<Url> {
    parse_http_url(address).map_err(|problem| {
        Error::unavailable("the API gave an address that cannot be fetched").cause(problem)
    })
}
