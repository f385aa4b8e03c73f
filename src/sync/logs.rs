//! The index of logs, and the few archives that every `analyze` reads.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;
use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::Value;

use super::{Progress, Syncer};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::gaps::Subject;
use crate::history::{LogQuery, LogRecord, Mark};
use crate::http::StoredArchive;
use crate::lenient::{self, FromJson};
use crate::load;
use crate::load::offline::{ARCHIVE_PREFIX, archive_name};
use crate::subnet::logs::{CYCLE_LOGS_TRIED, LogEntry, LogFilter, PAGE, PAGES_AT_ONCE, is_full};
use crate::subnet::statuses::LogKind;
use crate::time::{self, HOUR};

/// A log may be listed a little after the time that it bears.
const OVERLAP: f64 = HOUR;
const LARGEST_ARCHIVE_KEPT: u64 = MIB;

impl Syncer<'_> {
    pub(super) async fn sync_logs(&self) -> Result<()> {
        let was_cut_short = self.history.mark::<Timestamp>(Mark::LogWalkAt)?.is_some();
        if was_cut_short && !self.walk_logs().await? {
            return Ok(());
        }
        if self.walk_logs().await? {
            self.keep_cycle_logs().await?;
        }
        Ok(())
    }

    /// Goes down the list to where the index is whole, from the top or from where an earlier walk
    /// stopped. Returns whether it got there.
    async fn walk_logs(&self) -> Result<bool> {
        let history = self.history;
        let whole_until: Option<Timestamp> = history.mark(Mark::LogsWholeUntil)?;
        let filter = LogFilter {
            from: whole_until
                .filter(|at| *at > Timestamp::UNIX_EPOCH)
                .map(|at| time::shift(at, -OVERLAP)),
            to: history
                .mark(Mark::LogWalkAt)?
                .map(|at| time::shift(at, 1.0)),
            ..LogFilter::default()
        };

        let mut offset = 0;
        let mut last_page = Value::Null;
        loop {
            // Most walks need one page.
            let page_count = if offset == 0 { 1 } else { PAGES_AT_ONCE };
            let requests = (0..page_count).map(|page| {
                self.sources
                    .ask(move |api| api.logs(filter, offset + page * PAGE, PAGE))
            });

            for page in join_all(requests).await {
                let Some(mut page) = self.sources.optional(Subject::RestOfLogs, page.believed())
                else {
                    return Ok(false);
                };
                if page.raw.get("logs") == Some(&last_page) {
                    let why = "the server sends one page, whatever the offset";
                    self.sources.note_missing(Subject::RestOfLogs, why);
                    return Ok(false);
                }

                last_page = page.raw.get("logs").cloned().unwrap_or_default();
                let is_last = !is_full(&page);
                history.atomically(|| self.store_logs(page.take_rows("logs"), is_last))?;
                if is_last {
                    return Ok(true);
                }
                offset += PAGE;
            }

            (self.on_progress)(Progress {
                things: "logs",
                done: offset,
                total: None,
            });
        }
    }

    fn store_logs(&self, rows: Vec<(Value, LogEntry)>, is_last_page: bool) -> Result<()> {
        let history = self.history;
        for (raw, log) in &rows {
            let stated_id = raw.get("id").and_then(lenient::text);
            let address = log.gcs_url.as_deref().and_then(|url| url.split('?').next());
            let Some(id) = stated_id.or(address) else {
                continue;
            };

            history.add_log(&LogRecord {
                id,
                eval_id: log.eval_id.as_deref(),
                epoch: log.epoch(),
                kind: log.log_type.as_ref().map(LogKind::as_str),
                validator: log.validator_hotkey.as_ref(),
                miner: log.miner_hotkey.as_ref(),
                pack_hash: log.pack_hash.as_ref(),
                created_at: log.created_at,
                json: raw.to_string(),
            })?;
        }

        // One time from the future must not hide all that comes before it from later syncs.
        let times = rows.iter().filter_map(|(_, log)| log.created_at);
        let top = times.max().map(|at| at.min(self.sources.now()));
        let top = history.mark(Mark::LogWalkFrom)?.or(top);
        if is_last_page {
            let whole_until = top.max(history.mark(Mark::LogsWholeUntil)?);
            history.set_mark(
                Mark::LogsWholeUntil,
                whole_until.unwrap_or(Timestamp::UNIX_EPOCH),
            )?;
            history.clear_mark(Mark::LogWalkFrom)?;
            history.clear_mark(Mark::LogWalkAt)?;
        } else if let (Some(top), Some(bottom)) = (top, last_time(&rows)) {
            history.set_mark(Mark::LogWalkFrom, top)?;
            history.set_mark(Mark::LogWalkAt, bottom)?;
        }
        Ok(())
    }

    /// One that cannot be had is no gap in the history. An offline report lists it as missing.
    async fn keep_cycle_logs(&self) -> Result<()> {
        let mut wanted = Vec::new();
        let mut lacking = Vec::new();
        for log in self.newest_cycle_logs().await? {
            let Some(name) = log.gcs_url.as_ref().and_then(|url| url.parse().ok()) else {
                continue;
            };
            let name = archive_name(&name);
            // A later upload may have the same address.
            let stored = self.history.latest_reply(&name)?;
            if stored.is_none_or(|stored| stored.synced_at < log.created_at) {
                lacking.push((name.clone(), log));
            }
            wanted.push(name);
        }

        let archives = join_all(
            lacking
                .iter()
                .map(|(_, log)| load::logs::archive(self.sources, log)),
        )
        .await;
        self.history.atomically(|| {
            for ((name, _), archive) in lacking.iter().zip(archives) {
                if let Some(bytes) = archive.ok().and_then(contents) {
                    self.history
                        .set_latest_reply(name, &bytes, self.sources.now())?;
                }
            }
            self.history.retain_latest_replies(ARCHIVE_PREFIX, &wanted)
        })
    }

    async fn newest_cycle_logs(&self) -> Result<Vec<LogEntry>> {
        let mut logs = Vec::new();
        let validators = self.sources.validators().await.believed().ok();
        for validator in validators.into_iter().flat_map(|reply| reply.iter()) {
            let rows = self.history.logs(&LogQuery {
                kind: Some(LogKind::Cycle.to_string()),
                validator: Some(validator.hotkey.to_string()),
                limit: CYCLE_LOGS_TRIED as u32,
                ..LogQuery::default()
            })?;
            let parsed = rows.iter().filter_map(|row| row.parse().ok());
            logs.extend(parsed.filter_map(|row| LogEntry::from_json(&row).ok()));
        }

        logs.retain(|log| log.size_bytes <= Some(LARGEST_ARCHIVE_KEPT));
        Ok(logs)
    }
}

fn contents(archive: StoredArchive) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let outcome = archive.read_with(|packed| {
        let read = packed.take(LARGEST_ARCHIVE_KEPT).read_to_end(&mut bytes);
        // Its checksum shows that it is whole, which one over the limit is not.
        let unpacked =
            read.and_then(|_| io::copy(&mut GzDecoder::new(&bytes[..]), &mut io::sink()));
        unpacked
            .map(drop)
            .map_err(|error| Error::unavailable(error.to_string()))
    });
    outcome.ok().map(|()| bytes)
}

fn last_time(rows: &[(Value, LogEntry)]) -> Option<Timestamp> {
    rows.iter().rev().find_map(|(_, log)| log.created_at)
}
