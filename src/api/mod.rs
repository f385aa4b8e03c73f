//! The trajrl.com API. Each module beside this one holds some endpoints and their types.

pub mod bench;
pub mod epochs;
pub mod hub;
pub mod logs;
pub mod lookup;
pub mod miners;
pub mod network;
mod packs;
pub mod seat;
pub mod submissions;
pub mod validators;
pub mod window;

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Map, Value};
use tokio::sync::OnceCell;
use url::Url;

use crate::error::{Absent, Error, Result};
use crate::gaps::{Gaps, Missing, WarningKind};
use crate::http::{self, Http, Limit, StatusCode};
use crate::lenient::{self, FromJson, Mismatch, Record};
use crate::pyjson;

/// A reply as it came, which is what JSON output shows, and what we understand of it.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct Reply<T> {
    pub raw: Map<String, Value>,
    #[serde(skip)]
    pub data: T,
}

impl<T> Deref for Reply<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

impl<T: FromJson> Reply<Vec<T>> {
    /// What a server would answer if it had no rows.
    pub fn empty(key: &str) -> Self {
        Self {
            raw: [(key.to_owned(), Value::Array(Vec::new()))]
                .into_iter()
                .collect(),
            data: Vec::new(),
        }
    }

    /// Keeps the rows of the list at `key` that pass, in both forms of the reply.
    pub fn retain(&mut self, key: &str, keep: impl Fn(&T) -> bool) {
        self.data.retain(&keep);
        if let Some(Value::Array(rows)) = self.raw.get_mut(key) {
            rows.retain(|row| T::from_json(row).is_ok_and(|row| keep(&row)));
        }
    }
}

/// A reply that many parts of one command want. It is asked for once.
type Shared<T> = OnceCell<Result<T>>;

async fn shared<T>(cell: &Shared<T>, load: impl Future<Output = Result<T>>) -> Result<&T> {
    cell.get_or_init(|| load)
        .await
        .as_ref()
        .map_err(Error::clone)
}

/// One look at the API: what is shared is never asked for again, so a fresh look needs a new `Api`.
pub struct Api {
    http: Rc<Http>,
    base: Url,
    gaps: RefCell<Gaps>,
    validators: Shared<Reply<Vec<validators::Validator>>>,
    roster: Shared<miners::Roster>,
    challenge: Shared<Reply<epochs::Challenge>>,
    history: Shared<Vec<seat::Holding>>,
    takeovers: Shared<Reply<seat::Takeovers>>,
    winner: Shared<Reply<seat::CurrentWinner>>,
    leaderboard: Shared<Reply<seat::Leaderboard>>,
}

type Query<'a> = &'a [(&'a str, &'a str)];

impl Api {
    pub fn new(http: Rc<Http>, base: Url) -> Self {
        Self {
            http,
            base,
            gaps: RefCell::default(),
            validators: Shared::new(),
            roster: Shared::new(),
            challenge: Shared::new(),
            history: Shared::new(),
            takeovers: Shared::new(),
            winner: Shared::new(),
            leaderboard: Shared::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.http.now()
    }

    /// For data that a report can do without: a failure is noted for [`Api::gaps`], not returned.
    pub fn tolerate<T>(&self, what: impl Into<String>, outcome: Result<T>) -> Option<T> {
        if let Err(error) = &outcome {
            self.gaps.borrow_mut().add_missing(what, error);
        }
        outcome.ok()
    }

    pub fn gaps(&self) -> Gaps {
        self.gaps.borrow().clone().sorted()
    }

    pub fn missing(&self) -> Vec<Missing> {
        self.gaps().missing
    }

    /// Each part of `path` is escaped, so that a value from outside cannot lead to another endpoint.
    fn url(&self, path: &[&str], query: Query<'_>) -> Url {
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().push("api").extend(path);
        }
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        url
    }

    /// A reply whose rows are in a list at `key`.
    async fn list<T: FromJson>(
        &self,
        path: &[&str],
        query: Query<'_>,
        key: &str,
    ) -> Result<Reply<Vec<T>>> {
        let url = self.url(path, query);
        self.read(&url, &self.fetch(&url).await?, &[key], |raw| {
            lenient::field(raw.as_object().ok_or("")?, key)
        })
    }

    async fn record<T: Record>(&self, path: &[&str], query: Query<'_>) -> Result<Reply<T>> {
        let url = self.url(path, query);
        self.read(&url, &self.fetch(&url).await?, T::FIELDS, T::from_json)
    }

    async fn fetch(&self, url: &Url) -> Result<Vec<u8>> {
        let mut response = self.http.get(url, Limit::API_REPLY).await?;
        let error = match response.status {
            status if status.is_success() => return response.bytes(),
            StatusCode::NOT_FOUND | StatusCode::GONE => {
                Error::absent(Absent::Endpoint, response.complaint()).hint(
                    "this server may not offer that; `trajrl config` shows which one is in use",
                )
            }
            StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY => {
                Error::refused(response.complaint())
            }
            _ => Error::unavailable(response.complaint()),
        };
        Err(error
            .with_http_status(response.status)
            .context(format!("could not read {}", http::public(url))))
    }

    /// A reply must hold at least one of `keys`: an object with none is not an empty result but another thing.
    fn read<T>(
        &self,
        url: &Url,
        body: &[u8],
        keys: &[&str],
        understand: impl FnOnce(&Value) -> Result<T, Mismatch>,
    ) -> Result<Reply<T>> {
        let nonsense = |cause: String| {
            Error::unavailable(format!("could not read {}", http::public(url))).cause(cause)
        };
        let value =
            pyjson::parse_value(body).map_err(|error| match body.trim_ascii_start().first() {
                Some(b'<') => nonsense("the server sent a web page, not JSON".to_owned()),
                _ => nonsense(format!("the reply is not JSON that we can read: {error}")),
            })?;
        let data = understand(&value);
        let Value::Object(raw) = value else {
            return Err(nonsense("the reply is not a JSON object".to_owned()));
        };
        let said = |key| {
            raw.get(key)
                .and_then(Value::as_str)
                .filter(|text| !text.is_empty())
        };
        if said("error").is_some() || raw.get("success") == Some(&Value::Bool(false)) {
            let reason = said("error")
                .or(said("message"))
                .unwrap_or("no reason given");
            return Err(nonsense(format!(
                "the server reports a failure: {reason:.500}"
            )));
        }
        if keys.iter().all(|key| lenient::member(&raw, key).is_none()) {
            return Err(nonsense(format!(
                "the reply has no `{}`",
                keys.first().unwrap_or(&"")
            )));
        }
        let data = data.map_err(|expected| {
            nonsense(format!(
                "the reply has an unknown shape: expected {expected}"
            ))
        })?;
        if let Some(text) = said("message") {
            self.gaps.borrow_mut().add_warning(
                WarningKind::ServerMessage,
                format!("the server says: {text:.500}"),
            );
        }
        Ok(Reply { raw, data })
    }
}

/// Gives a 404 the words of the thing that was looked for.
fn when_absent(error: Error, message: String, hint: &str) -> Error {
    if error.is_absent(Absent::Endpoint) {
        Error::absent(Absent::Record, message).hint(hint)
    } else {
        error
    }
}

fn not_v6(error: Error) -> Error {
    let hint =
        "it is from the v5 era, or not a TrajectoryRL API; `trajrl config` shows which is in use";
    if error.is_absent(Absent::Endpoint) {
        return Error::absent(
            Absent::Endpoint,
            "this server has no challenger epochs, and no seat",
        )
        .hint(hint);
    }
    error
}
