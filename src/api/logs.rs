//! The list of evaluation logs, and the storage that holds their archives and revealed packs.

use std::collections::HashSet;

use futures_util::future::try_join_all;
use jiff::Timestamp;
use url::Url;

use super::request::given;
use super::statuses::LogKind;
use super::{Api, Reply};
use crate::error::{Absent, Error, Result};
use crate::http::{self, ArchiveKey, Limit, Response, StatusCode, StoredArchive};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::record;
use crate::settings::parse_http_url;

/// The most rows that the server gives at once.
pub const PAGE: usize = 200;
pub const PAGES_AT_ONCE: usize = 8;
/// A cycle is uploaded up to three times, and only its last upload holds the weights.
pub const CYCLE_LOGS_TRIED: usize = 3;

record! {
    #[derive(serde::Serialize)]
    pub struct LogEntry one per (id, gcs_url) {
        eval_id: Option<String> = expected,
        log_type: Option<LogKind>,
        validator_hotkey: Option<Hotkey> = expected,
        miner_hotkey: Option<Hotkey>,
        miner_uid: Option<u16>,
        pack_hash: Option<PackHash>,
        gcs_url: Option<String>,
        size_bytes: Option<u64>,
        created_at: Option<Timestamp>,
    }
}

impl LogEntry {
    /// Under v6 an evaluation's id ends with its epoch: `20260509_143025_e1234`.
    pub fn epoch(&self) -> Option<u64> {
        let (_, epoch) = self.eval_id.as_deref()?.rsplit_once("_e")?;
        epoch.parse().ok()
    }

    /// Which upload this is. A cycle's log is sent several times, perhaps to one address.
    fn upload(&self) -> String {
        let who = (&self.validator_hotkey, &self.miner_hotkey);
        let when = (&self.eval_id, self.created_at);
        serde_json::json!([who, when, self.log_type, self.size_bytes]).to_string()
    }
}

#[derive(Clone, Copy, Default)]
pub struct LogFilter<'a> {
    pub validator: Option<&'a Hotkey>,
    pub miner: Option<&'a Hotkey>,
    pub kind: Option<&'a LogKind>,
    pub eval_id: Option<&'a str>,
    pub pack_hash: Option<&'a PackHash>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
}

impl Api {
    /// Up to `limit` rows, newest first, from as many pages as that takes.
    pub async fn logs(&self, filter: LogFilter<'_>, limit: usize) -> Result<Reply<Vec<LogEntry>>> {
        let mut reply = self.log_page(filter, 0, limit.min(PAGE)).await?;
        if limit <= PAGE || !is_full(&reply) {
            return Ok(reply);
        }

        let mut rows = reply.take_rows("logs");
        // A log that arrives between two pages pushes a row onto both.
        let mut seen: HashSet<String> = rows.iter().map(|(raw, _)| raw.to_string()).collect();
        let mut offset = PAGE;
        while rows.len() < limit {
            let page_count = (limit - rows.len()).div_ceil(PAGE).min(PAGES_AT_ONCE);
            let requests =
                (0..page_count).map(|page| self.log_page(filter, offset + page * PAGE, PAGE));
            let mut pages = try_join_all(requests).await?;
            offset += page_count * PAGE;

            let has_more = pages.iter().all(is_full);
            let count_before = rows.len();
            let new_rows = pages.iter_mut().flat_map(|page| page.take_rows("logs"));
            rows.extend(new_rows.filter(|(raw, _)| seen.insert(raw.to_string())));
            if !has_more || rows.len() == count_before {
                break;
            }
        }

        let (raw, data): (Vec<_>, _) = rows.into_iter().take(limit).unzip();
        reply.raw.insert("logs".to_owned(), raw.into());
        reply.data = data;
        Ok(reply)
    }

    /// For logs beside other data, which is still worth showing without them.
    pub async fn logs_if_available(
        &self,
        what: impl Into<String>,
        filter: LogFilter<'_>,
        limit: usize,
    ) -> Option<Vec<LogEntry>> {
        let reply = self.logs(filter, limit).await;
        self.tolerate(what, reply).map(|reply| reply.data)
    }

    pub async fn log_page(
        &self,
        filter: LogFilter<'_>,
        offset: usize,
        limit: usize,
    ) -> Result<Reply<Vec<LogEntry>>> {
        let from = filter.from.map(|at| format!("{at:.3}"));
        let to = filter.to.map(|at| format!("{at:.3}"));
        let limit = limit.to_string();
        let offset = (offset > 0).then(|| offset.to_string());

        let query = given(&[
            ("validator", filter.validator.map(Hotkey::as_str)),
            ("miner", filter.miner.map(Hotkey::as_str)),
            ("type", filter.kind.map(LogKind::as_str)),
            ("eval_id", filter.eval_id),
            ("pack_hash", filter.pack_hash.map(PackHash::as_str)),
            ("from", from.as_deref()),
            ("to", to.as_deref()),
            ("limit", Some(&limit)),
            ("offset", offset.as_deref()),
        ]);
        self.list(&["eval-logs"], &query, "logs").await
    }

    /// From the cache if it is there, in which case no request is made.
    pub async fn archive(&self, log: &LogEntry) -> Result<StoredArchive> {
        let Some(address) = &log.gcs_url else {
            return Err(Error::unavailable("the log has no archive address"));
        };
        let url = storage_url(address)?;
        let key = ArchiveKey::new(&url, &log.upload());
        if let Some(archive) = self.http.kept_archive(&url, &key) {
            return Ok(archive);
        }

        match self.stored(address, Limit::ARCHIVE).await {
            Ok(response) => Ok(self.http.downloaded_archive(response, key)),
            Err(error) if error.is_absent(Absent::StoredFile) => Err(error
                .context("the log's archive is no longer served")
                .hint("choose a newer log")),
            Err(error) => Err(error),
        }
    }

    /// A file in storage, which answers 403 as readily as 404 for one that it will not serve.
    pub(super) async fn stored(&self, address: &str, limit: Limit) -> Result<Response> {
        let url = storage_url(address)?;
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

fn storage_url(address: &str) -> Result<Url> {
    parse_http_url(address).map_err(|problem| {
        Error::unavailable("the API gave an address that cannot be fetched").cause(problem)
    })
}

/// By the rows that came, since repeated ones are not among those that were read.
pub fn is_full(page: &Reply<Vec<LogEntry>>) -> bool {
    let rows = page.raw.get("logs").and_then(|rows| rows.as_array());
    rows.is_some_and(|rows| rows.len() >= PAGE)
}
