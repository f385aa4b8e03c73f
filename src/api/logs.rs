//! The list of evaluation logs, and the storage that holds their archives and revealed packs.

use std::collections::HashSet;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use serde_json::Value;
use tempfile::SpooledTempFile;

use super::{Api, Reply};
use crate::error::{Absent, Error, Result};
use crate::http::{self, Limit, Response, StatusCode};
use crate::lenient::record;
use crate::settings::parse_http_url;

const PAGE: usize = 200;
const PAGES_AT_ONCE: usize = 8;

record! {
    #[derive(serde::Serialize)]
    pub struct LogEntry {
        eval_id: Option<String>,
        log_type: Option<String>,
        validator_hotkey: String,
        miner_hotkey: Option<String>,
        miner_uid: Option<u16>,
        pack_hash: Option<String>,
        gcs_url: Option<String>,
        size_bytes: Option<u64>,
        created_at: Option<Timestamp>,
    }
}

impl LogEntry {
    /// Under v6 an evaluation's id ends with its epoch: `20260509_143025_e1234`.
    pub fn epoch(&self) -> Option<u64> {
        self.eval_id.as_deref()?.rsplit_once("_e")?.1.parse().ok()
    }
}

#[derive(Clone, Copy, Default)]
pub struct LogFilter<'a> {
    pub validator: Option<&'a str>,
    pub miner: Option<&'a str>,
    pub kind: Option<&'a str>,
    pub eval_id: Option<&'a str>,
    pub pack_hash: Option<&'a str>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
}

impl Api {
    /// Up to `limit` rows, newest first, from as many pages as that takes.
    pub async fn logs(&self, filter: LogFilter<'_>, limit: usize) -> Result<Reply<Vec<LogEntry>>> {
        let mut reply = self.log_page(filter, 0, limit.min(PAGE)).await?;
        if limit <= PAGE || reply.len() < PAGE {
            return Ok(reply);
        }
        let mut rows = take_rows(&mut reply);
        // A log that arrives between two pages pushes a row onto both.
        let mut seen: HashSet<String> = rows.iter().map(|(raw, _)| raw.to_string()).collect();
        let mut offset = PAGE;
        while rows.len() < limit {
            let (before, pages) = (
                rows.len(),
                (limit - rows.len()).div_ceil(PAGE).min(PAGES_AT_ONCE),
            );
            let mut replies = try_join_all(
                (0..pages).map(|page| self.log_page(filter, offset + page * PAGE, PAGE)),
            )
            .await?;
            offset += pages * PAGE;
            let is_last = replies.iter().any(|page| page.len() < PAGE);
            rows.extend(
                replies
                    .iter_mut()
                    .flat_map(take_rows)
                    .filter(|(raw, _)| seen.insert(raw.to_string())),
            );
            if is_last || rows.len() == before {
                break;
            }
        }
        let (raw, data): (Vec<_>, _) = rows.into_iter().take(limit).unzip();
        reply.raw.insert("logs".to_owned(), raw.into());
        Ok(Reply { data, ..reply })
    }

    async fn log_page(
        &self,
        filter: LogFilter<'_>,
        offset: usize,
        limit: usize,
    ) -> Result<Reply<Vec<LogEntry>>> {
        let [from, to] = [filter.from, filter.to].map(|at| at.map(|at| format!("{at:.3}")));
        let (limit, offset) = (limit.to_string(), (offset > 0).then(|| offset.to_string()));
        let query = [
            ("validator", filter.validator),
            ("miner", filter.miner),
            ("type", filter.kind),
            ("eval_id", filter.eval_id),
            ("pack_hash", filter.pack_hash),
            ("from", from.as_deref()),
            ("to", to.as_deref()),
            ("limit", Some(limit.as_str())),
            ("offset", offset.as_deref()),
        ];
        let given: Vec<_> = query
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect();
        self.list(&["eval-logs"], &given, "logs").await
    }

    pub async fn archive(&self, log: &LogEntry) -> Result<SpooledTempFile> {
        let address = log
            .gcs_url
            .as_deref()
            .ok_or_else(|| Error::unavailable("the log has no archive address"))?;
        match self.stored(address, Limit::ARCHIVE).await {
            Err(error) if error.is_absent(Absent::StoredFile) => Err(error
                .context("the log's archive is no longer served")
                .hint("choose a newer log")),
            other => Ok(other?.body),
        }
    }

    /// A file in storage, which answers 403 as readily as 404 for one that it will not serve.
    pub async fn stored(&self, address: &str, limit: Limit) -> Result<Response> {
        let url = parse_http_url(address).map_err(|problem| {
            Error::unavailable("the API gave an address that cannot be fetched").cause(problem)
        })?;
        let mut response = self.http.get(&url, limit).await?;
        let error = match response.status {
            status if status.is_success() => return Ok(response),
            StatusCode::FORBIDDEN | StatusCode::NOT_FOUND | StatusCode::GONE => {
                Error::absent(Absent::StoredFile, response.complaint())
            }
            _ => Error::unavailable(response.complaint()),
        };
        Err(error.context(format!("could not read {}", http::public(&url))))
    }
}

/// Each row in both its forms.
pub fn take_rows(reply: &mut Reply<Vec<LogEntry>>) -> Vec<(Value, LogEntry)> {
    let raw = reply
        .raw
        .get_mut("logs")
        .and_then(Value::as_array_mut)
        .map(std::mem::take)
        .unwrap_or_default();
    raw.into_iter()
        .filter(|row| !row.is_null())
        .zip(std::mem::take(&mut reply.data))
        .collect()
}
