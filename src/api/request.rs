//! From a path to a reply that has been understood, or a failure that says why it was not.

use serde_json::{Map, Value};
use url::Url;

use super::Api;
use crate::error::{Absent, Error, Result};
use crate::http::{self, Limit, StatusCode};
use crate::lenient::{self, Flaws, FromJson, Mismatch, Presence, Record};
use crate::pyjson;
use crate::subnet::Reply;

pub type Query<'a> = &'a [(&'a str, &'a str)];

/// A reply of the right shape, which may yet be a fallback or contradict another.
pub struct Received<T> {
    pub reply: Reply<T>,
    /// Its address, with no secret in it.
    pub address: String,
    /// Its path with `*` for each id, as in `/api/miners/*`.
    pub endpoint: String,
    pub content: Content,
    /// What the server said beside its data, or in place of it.
    pub message: Option<String>,
    pub flaws: Flaws,
}

/// Where in a reply its data is.
#[derive(Clone, Copy)]
pub enum Content {
    /// In a list at this key.
    List(&'static str),
    /// Chiefly at this key, where null means that there is none.
    Member(&'static str),
    /// In many fields.
    Fields,
}

/// Those of `parameters` that have a value.
pub fn given<'a>(parameters: &[(&'a str, Option<&'a str>)]) -> Vec<(&'a str, &'a str)> {
    parameters
        .iter()
        .filter_map(|&(name, value)| Some((name, value?)))
        .collect()
}

impl Api {
    /// Each part of `path` is escaped, so that a value from outside cannot lead to another
    /// endpoint.
    pub(super) fn url(&self, path: &[&str], query: Query<'_>) -> Url {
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
    pub(super) async fn list<T: FromJson>(
        &self,
        path: &[&str],
        query: Query<'_>,
        key: &'static str,
    ) -> Result<Received<Vec<T>>> {
        let url = self.url(path, query);
        let body = self.fetch(&url).await?;

        let received = parse(&url, &body, &[key], |value, flaws| {
            let object = value
                .as_object()
                .ok_or_else(|| Mismatch::expected("an object"))?;
            lenient::field(object, key, Presence::Optional, flaws)
        })?;
        Ok(Received {
            content: Content::List(key),
            ..received
        })
    }

    /// A reply that is one object.
    pub(super) async fn record<T: Record>(
        &self,
        path: &[&str],
        query: Query<'_>,
        content: Content,
    ) -> Result<Received<T>> {
        let url = self.url(path, query);
        let body = self.fetch(&url).await?;
        Ok(Received {
            content,
            ..parse(&url, &body, T::FIELDS, T::read)?
        })
    }

    pub(super) async fn fetch(&self, url: &Url) -> Result<Vec<u8>> {
        let request = self.http.get(url, Limit::API_REPLY);
        let mut response = self.patience.wait_for(request, &self.http.pulse).await?;
        if response.status.is_success() {
            if let Some(date) = response.date {
                self.http.set_clock(date);
            }
            return response.bytes();
        }

        let complaint = response.complaint();
        let error = match response.status {
            StatusCode::NOT_FOUND | StatusCode::GONE => Error::absent(Absent::Endpoint, complaint)
                .hint("this server may not offer that; `trajrl config` shows which one is in use"),
            StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY => Error::refused(complaint),
            _ => Error::unavailable(complaint),
        };
        Err(error
            .with_http_status(response.status)
            .context(could_not_read(url)))
    }
}

fn could_not_read(url: &Url) -> String {
    format!("could not read {}", http::public(url))
}

/// Reads a reply's body. It must hold at least one of `keys`: an object with none is not an empty
/// result but another thing.
pub fn parse<T>(
    url: &Url,
    body: &[u8],
    keys: &[&str],
    read: impl FnOnce(&Value, &mut Flaws) -> Result<T, Mismatch>,
) -> Result<Received<T>> {
    let nonsense = |cause: String| Error::unavailable(could_not_read(url)).cause(cause);

    let value =
        pyjson::parse_value(body).map_err(|error| match body.trim_ascii_start().first() {
            Some(b'<') => nonsense("the server sent a web page, not JSON".to_owned()),
            _ => nonsense(format!("the reply is not JSON that we can read: {error}")),
        })?;
    let mut flaws = Flaws::default();
    let data = read(&value, &mut flaws);
    let Value::Object(raw) = value else {
        return Err(nonsense("the reply is not a JSON object".to_owned()));
    };

    let error = words_at(&raw, "error");
    let message = words_at(&raw, "message");
    if error.is_some() || raw.get("success") == Some(&Value::Bool(false)) {
        let reason = error.or(message).unwrap_or("no reason given");
        return Err(nonsense(format!(
            "the server reports a failure: {reason:.500}"
        )));
    }
    if keys.iter().all(|key| lenient::member(&raw, key).is_none()) {
        let key = keys.first().unwrap_or(&"");
        return Err(nonsense(format!("the reply has no `{key}`")));
    }
    let data = data.map_err(|expected| {
        nonsense(format!(
            "the reply has an unknown shape: expected {expected}"
        ))
    })?;

    Ok(Received {
        address: http::public(url),
        endpoint: endpoint_of(url),
        content: Content::Fields,
        message: message.map(|message| format!("{message:.500}")),
        reply: Reply { raw, data },
        flaws,
    })
}

fn endpoint_of(url: &Url) -> String {
    let (_, path) = url.path().rsplit_once("/api/").unwrap_or_default();
    let is_id = |part: &str| part != "v2" && part.contains(|c: char| c.is_ascii_digit());
    let parts: Vec<&str> = path
        .split('/')
        .map(|part| if is_id(part) { "*" } else { part })
        .collect();
    format!("/api/{}", parts.join("/"))
}

fn words_at<'a>(reply: &'a Map<String, Value>, key: &str) -> Option<&'a str> {
    reply.get(key)?.as_str().filter(|text| !text.is_empty())
}
