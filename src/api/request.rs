//! From a path to a reply that has been understood, or a failure that says why it was not.

use serde_json::{Map, Value};
use url::Url;

use super::{Api, Once, Reply};
use crate::error::{Absent, Error, Result};
use crate::http::{self, Limit, StatusCode};
use crate::lenient::{self, Flaws, FromJson, Mismatch, Presence, Record};
use crate::pyjson;

pub type Query<'a> = &'a [(&'a str, &'a str)];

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
    ) -> Result<Reply<Vec<T>>> {
        let reply = self.unvetted_list(path, query, key).await?;
        self.vet(&reply)?;
        Ok(reply)
    }

    pub(super) async fn record<T: Record>(
        &self,
        path: &[&str],
        query: Query<'_>,
    ) -> Result<Reply<T>> {
        let reply = self.unvetted_record(path, query).await?;
        self.vet(&reply)?;
        Ok(reply)
    }

    /// A reply that is asked for once in a look. It is kept unvetted, as each handle has its own
    /// way with a doubt.
    pub(super) fn once<'a, T>(
        &self,
        cell: &'a Once<Reply<T>>,
        unvetted: impl Future<Output = Result<Reply<T>>>,
    ) -> impl Future<Output = Result<&'a Reply<T>>> {
        let reply = cell.get(unvetted);
        async {
            let reply = reply.await?;
            self.vet(reply)?;
            Ok(reply)
        }
    }

    fn vet<T>(&self, reply: &Reply<T>) -> Result<()> {
        match &reply.doubt {
            Some(reason) => self.doubt(reason),
            None => Ok(()),
        }
    }

    pub(super) async fn unvetted_list<T: FromJson>(
        &self,
        path: &[&str],
        query: Query<'_>,
        key: &'static str,
    ) -> Result<Reply<Vec<T>>> {
        let url = self.url(path, query);
        let body = self.fetch(&url).await?;

        let mut flaws = Flaws::default();
        let reply: Reply<Vec<T>> = understand(&url, &body, &[key], |value| {
            let object = value
                .as_object()
                .ok_or_else(|| Mismatch::expected("an object"))?;
            lenient::field(object, key, Presence::Optional, &mut flaws)
        })?;
        self.note_flaws(path, &flaws);

        let is_null = lenient::member(&reply.raw, key).is_some_and(Value::is_null);
        Ok(reply.doubted_if(
            is_null,
            &format!("the server sent null for its list of {key}"),
        ))
    }

    pub(super) async fn unvetted_record<T: Record>(
        &self,
        path: &[&str],
        query: Query<'_>,
    ) -> Result<Reply<T>> {
        let url = self.url(path, query);
        let body = self.fetch(&url).await?;

        let mut flaws = Flaws::default();
        let reply = understand(&url, &body, T::FIELDS, |value| T::read(value, &mut flaws))?;
        self.note_flaws(path, &flaws);
        Ok(reply)
    }

    /// Counts flaws by endpoint, so that fifty epochs with one fault make one warning.
    pub(super) fn note_flaws(&self, path: &[&str], flaws: &Flaws) {
        if flaws.is_empty() {
            return;
        }

        let is_id = |part: &str| part != "v2" && part.contains(|c: char| c.is_ascii_digit());
        let parts: Vec<&str> = path
            .iter()
            .map(|&part| if is_id(part) { "*" } else { part })
            .collect();
        let endpoint = format!("/api/{}", parts.join("/"));
        self.look
            .flaws
            .borrow_mut()
            .entry(endpoint)
            .or_default()
            .add(flaws);
    }

    pub(super) async fn fetch(&self, url: &Url) -> Result<Vec<u8>> {
        let mut response = self.http.get(url, Limit::API_REPLY).await?;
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

/// A reply must hold at least one of `keys`: an object with none is not an empty result but
/// another thing.
pub fn understand<T>(
    url: &Url,
    body: &[u8],
    keys: &[&str],
    read: impl FnOnce(&Value) -> Result<T, Mismatch>,
) -> Result<Reply<T>> {
    let nonsense = |cause: String| Error::unavailable(could_not_read(url)).cause(cause);

    let value =
        pyjson::parse_value(body).map_err(|error| match body.trim_ascii_start().first() {
            Some(b'<') => nonsense("the server sent a web page, not JSON".to_owned()),
            _ => nonsense(format!("the reply is not JSON that we can read: {error}")),
        })?;
    let data = read(&value);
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

    // A message is how the server marks what it sends in place of data that it could not load.
    let doubt = message.map(|message| {
        Error::unavailable(format!("{} answered with a fallback", http::public(url)))
            .cause(format_args!("the server says: {message:.500}"))
    });
    Ok(Reply { raw, data, doubt })
}

fn words_at<'a>(reply: &'a Map<String, Value>, key: &str) -> Option<&'a str> {
    reply.get(key)?.as_str().filter(|text| !text.is_empty())
}

/// Gives a 404 the words of the record that was looked for.
pub fn when_absent(error: Error, message: String, hint: &str) -> Error {
    if error.is_absent(Absent::Endpoint) {
        return Error::absent(Absent::Record, message).hint(hint);
    }
    error
}
