//! The local history in the server's place. It answers the same requests, so that a report is made
//! in one way whether or not there is a network.

use std::fmt::Display;
use std::rc::Rc;

use jiff::Timestamp;
use serde_json::{Value, json};
use url::Url;

use super::history::submissions_of;
use crate::error::{Absent, Error, Result};
use crate::history::{GapKind, History, LogQuery, Mark};
use crate::http::{self, PackedBody, Substitute};
use crate::ids::Hotkey;
use crate::lenient;
use crate::time::{self, HOUR};

/// The heartbeats are judged against the clock, so their time is the present.
pub const CLOCK_REPLY: &str = "validators";
pub const ARCHIVE_PREFIX: &str = "archive ";
/// These stay true as they age. Any other, beside newer heartbeats, could make a false finding.
const LASTING_REPLIES: [&str; 3] = ["miners", "winners", "stats"];
/// As many as the server lists.
const RECENT_SUBMISSIONS: usize = 5;
const USUAL_LOG_LIMIT: u32 = 50;

pub struct OfflineApi {
    history: Rc<History>,
    base: Url,
    synced_at: Timestamp,
}

/// An archive's name among the latest replies. Its query may be a signature that changes.
pub fn archive_name(url: &Url) -> String {
    format!("{ARCHIVE_PREFIX}{}", http::public(url))
}

pub fn scores_name(validator: &str) -> String {
    format!("scores/by-validator {validator}")
}

/// When the history last saw the subnet's present. `None` if no sync has got that far.
pub fn synced_at(history: &History) -> Result<Option<Timestamp>> {
    let heartbeats = history.latest_reply(CLOCK_REPLY)?;
    match heartbeats.and_then(|reply| reply.synced_at) {
        Some(at) => Ok(Some(at)),
        None => history.mark(Mark::FirstSyncedAt),
    }
}

impl OfflineApi {
    /// `None` for a history that has nothing to answer from.
    pub fn new(history: Rc<History>, base: &Url) -> Result<Option<Self>> {
        Ok(synced_at(&history)?.map(|synced_at| Self {
            history,
            base: base.clone(),
            synced_at,
        }))
    }

    fn api_path<'a>(&self, url: &'a Url) -> Option<&'a str> {
        let below_base = url
            .path()
            .strip_prefix(self.base.path().trim_end_matches('/'))?;
        let is_api = url.origin() == self.base.origin();
        below_base.strip_prefix("/api/").filter(|_| is_api)
    }

    fn answer_api(&self, path: &str, url: &Url) -> Result<Vec<u8>> {
        let parts: Vec<&str> = path.split('/').collect();
        let built = match parts[..] {
            ["epoch", id] => return self.epoch(id.parse().unwrap_or(u64::MAX)),
            ["scores", "by-validator"] => return self.scores(url),
            ["eval-logs"] => self.logs(url)?,
            ["winner", "history"] => self.winner_history(path, url)?,
            ["miners", hotkey] => self.miner(&Hotkey::new(hotkey))?,
            ["miners", hotkey, "packs", hash] => self.pack_record(&Hotkey::new(hotkey), hash)?,
            _ => return self.latest(path, format_args!("reply of /api/{path}")),
        };
        Ok(built.to_string().into())
    }

    fn latest(&self, name: &str, what: impl Display) -> Result<Vec<u8>> {
        let Some(reply) = self.history.latest_reply(name)? else {
            return Err(lacks(what));
        };
        let Some(body) = reply.body else {
            return Err(Error::absent(
                Absent::Endpoint,
                format!("the server had no {what}"),
            ));
        };

        let is_lasting = LASTING_REPLIES.contains(&name) || name.starts_with(ARCHIVE_PREFIX);
        match reply.synced_at {
            Some(at) if !is_lasting && time::seconds_between(at, self.synced_at) > HOUR => {
                let cause = format!("no sync has read it since {}", time::to_minute(at));
                Err(lacks(format_args!("current {what}")).cause(cause))
            }
            _ => self.unpacked(&body),
        }
    }

    fn latest_json(&self, name: &str) -> Result<Value> {
        let body = self.latest(name, format_args!("reply of /api/{name}"))?;
        serde_json::from_slice(&body).map_err(|error| self.history.damaged(error))
    }

    fn unpacked(&self, body: &PackedBody) -> Result<Vec<u8>> {
        body.unpack()
            .ok_or_else(|| self.history.damaged("a stored reply fails its checksum"))
    }

    fn epoch(&self, id: u64) -> Result<Vec<u8>> {
        match self.history.epoch_reply(id)? {
            Some(body) => self.unpacked(&body),
            None => Err(self.unstored(GapKind::Epoch, id, Mark::FirstEpoch, Mark::NewestEpoch)?),
        }
    }

    fn statement(&self, name: &str) -> Result<Vec<u8>> {
        let newest = self.history.mark(Mark::NewestTempo)?;
        let Some(tempo) = name.parse().ok().or(newest) else {
            return Err(lacks("statement"));
        };
        match self.history.statement_reply(tempo)? {
            Some(body) => self.unpacked(&body),
            None => {
                Err(self.unstored(GapKind::Tempo, tempo, Mark::FirstTempo, Mark::NewestTempo)?)
            }
        }
    }

    /// Only what the server was seen not to have is absent. The rest is unknown.
    fn unstored(&self, kind: GapKind, number: u64, first: Mark, newest: Mark) -> Result<Error> {
        let what = format!("{} {number}", kind.noun());
        let gap = self.history.gap(kind, &number.to_string())?;
        let is_outside = self
            .history
            .mark(first)?
            .is_some_and(|first| number < first)
            || self
                .history
                .mark(newest)?
                .is_some_and(|newest| number > newest);

        Ok(match gap {
            Some(gap) if !gap.is_absent => lacks(what).cause(gap.reason),
            None if !is_outside => lacks(what).cause("no sync has reached it"),
            _ => Error::absent(Absent::Record, format!("the local history has no {what}"))
                .hint("`trajrl history status` shows what it has"),
        })
    }

    /// A server with epochs has none, so a sync does not ask for them.
    fn scores(&self, url: &Url) -> Result<Vec<u8>> {
        let validator = parameter(url, "validator").unwrap_or_default();
        if self.history.mark::<u64>(Mark::NewestEpoch)?.is_some() {
            return Err(Error::absent(Absent::Endpoint, "scores are kept by epoch"));
        }
        self.latest(
            &scores_name(&validator),
            format_args!("scores of {validator}"),
        )
    }

    fn winner_history(&self, name: &str, url: &Url) -> Result<Value> {
        let mut reply = self.latest_json(name)?;
        let limit = parameter(url, "limit").and_then(|limit| limit.parse().ok());
        if let (Some(Value::Array(rows)), Some(limit)) = (reply.get_mut("history"), limit) {
            rows.truncate(limit);
        }
        Ok(reply)
    }

    fn logs(&self, url: &Url) -> Result<Value> {
        if self.history.mark::<String>(Mark::LogsWholeUntil)?.is_none() {
            return Err(lacks("whole list of logs"));
        }

        let number = |name| parameter(url, name)?.parse().ok();
        let moment = |name| time::parse(&parameter(url, name)?);
        let rows = self.history.logs(&LogQuery {
            eval_id: parameter(url, "eval_id"),
            kind: parameter(url, "type"),
            validator: parameter(url, "validator"),
            miner: parameter(url, "miner"),
            pack_hash: parameter(url, "pack_hash"),
            from: moment("from"),
            to: moment("to"),
            offset: number("offset").unwrap_or(0),
            limit: number("limit").unwrap_or(USUAL_LOG_LIMIT),
        })?;

        let rows: Result<Vec<Value>, _> = rows.iter().map(|row| row.parse()).collect();
        Ok(json!({"logs": rows.map_err(|error| self.history.damaged(error))?}))
    }

    fn roster_row(&self, hotkey: &Hotkey) -> Option<Value> {
        let roster = self.latest_json("miners").ok()?;
        let rows = roster["miners"].as_array()?;
        rows.iter()
            .find(|row| row["hotkey"] == hotkey.as_str())
            .cloned()
    }

    /// The part of a miner's record that the lists hold.
    fn miner(&self, hotkey: &Hotkey) -> Result<Value> {
        let mut submissions = submissions_of(&self.history, hotkey)?;
        submissions.retain(|row| !row["submittedAt"].is_null());
        submissions.truncate(RECENT_SUBMISSIONS);

        let mut record = match self.roster_row(hotkey) {
            Some(row) => row,
            None if submissions.is_empty() => return Err(lacks(format_args!("miner {hotkey}"))),
            None => json!({"hotkey": hotkey}),
        };
        record["recentSubmissions"] = submissions.into();
        Ok(record)
    }

    fn pack_record(&self, hotkey: &Hotkey, hash: &str) -> Result<Value> {
        let is_it = |row: &Value| {
            let stated = row
                .as_object()
                .and_then(|row| lenient::member(row, "pack_hash"));
            stated.is_some_and(|stated| stated == hash)
        };
        match submissions_of(&self.history, hotkey)?
            .into_iter()
            .find(is_it)
        {
            Some(row) => Ok(row),
            None => Err(lacks(format_args!("pack {hash} of {hotkey}"))),
        }
    }
}

impl Substitute for OfflineApi {
    fn answer(&self, url: &Url) -> Result<Vec<u8>> {
        if let Some((_, name)) = url.path().rsplit_once("/api/subnet/v1/tempo/") {
            return self.statement(name);
        }
        match self.api_path(url) {
            Some(path) => self.answer_api(path, url),
            None => self.latest(&archive_name(url), "copy of that file"),
        }
    }

    fn now(&self) -> Timestamp {
        self.synced_at
    }

    fn provider_url(&self) -> Option<Url> {
        self.history.mark(Mark::Provider).ok().flatten()
    }
}

fn parameter(url: &Url, name: &str) -> Option<String> {
    let (_, value) = url.query_pairs().find(|(key, _)| key == name)?;
    Some(value.into_owned())
}

pub(super) fn lacks(what: impl Display) -> Error {
    Error::unavailable(format!("the local history has no {what}"))
        .hint("leave out --offline, or run `trajrl history sync` first")
}
