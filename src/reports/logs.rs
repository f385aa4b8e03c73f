//! Evaluation logs, by what a user can say of them.

use jiff::Timestamp;
use serde_json::Value;

use crate::api::logs::{LogEntry, LogFilter};
use crate::api::lookup::{HashPrefix, WhichValidator, Who};
use crate::api::statuses::LogKind;
use crate::api::{Api, Reply};
use crate::error::{Error, Result};

pub struct LogSearch {
    pub validator: Option<WhichValidator>,
    pub miner: Option<Who>,
    pub kind: Option<LogKind>,
    pub eval_id: Option<String>,
    pub pack: Option<HashPrefix>,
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

    let filter = LogFilter {
        validator: validator.as_ref(),
        miner: miner.as_ref(),
        kind: search.kind.as_ref(),
        eval_id: search.eval_id.as_deref(),
        pack_hash: pack_hash.as_ref(),
        from: search.from,
        to: search.to,
    };
    source.logs(filter, search.limit).await
}

/// The row as it came, and as we read it.
pub async fn newest(api: &Api, search: &LogSearch) -> Result<(Value, LogEntry)> {
    let rows = matching(api, api, search).await?.take_rows("logs");

    // Newest first is the server's habit, not its promise.
    let newest = rows
        .into_iter()
        .rev()
        .max_by_key(|(_, entry)| entry.created_at);
    newest.ok_or_else(|| {
        Error::not_found("no log matches")
            .hint("give fewer filters; `trajrl subnet logs` lists the newest logs")
    })
}
