//! Requests over the network.

use std::cell::Cell;
use std::error::Error as StdError;
use std::io::{self, Seek, Write};
use std::time::Duration;

use jiff::Timestamp;
use reqwest::header::{AGE, CONTENT_TYPE, DATE, HeaderMap, RETRY_AFTER};
use reqwest::{Method, RequestBuilder, StatusCode};
use tempfile::SpooledTempFile;
use url::Url;

use super::hosts::{Host, Hosts};
use super::pace::Pace;
use super::{Hints, Limit, Proxy, Response, public, spool_error};
use crate::error::{Error, Kind, Result};
use crate::{text, time};

/// The pauses between the three tries of a read.
const BACKOFF: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(600)];
/// Asked to wait longer than this, we tell the user and leave the waiting to them.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// Under a rate limit, all requests together may take this many times the timeout of one.
const TIMEOUTS_WHILE_LIMITED: u32 = 10;
const JSON: &str = "application/json";
const MOST_IN_MEMORY: usize = 8 << 20;

pub struct Live {
    hosts: Hosts,
    timeout: Duration,
    pace: Pace,
    /// The reads that have begun and not ended.
    pending: Cell<usize>,
}

enum RequestFailure {
    /// Another try may go better, after the wait that the server asked for, if it did.
    Passing(Error, Option<Duration>),
    /// A 429, with the wait that the server asked for.
    Limited(Error, Option<Duration>),
    Lasting(Error),
}

impl RequestFailure {
    fn into_error(self) -> Error {
        match self {
            Self::Passing(error, _) | Self::Limited(error, _) | Self::Lasting(error) => error,
        }
    }
}

impl Live {
    pub fn new(timeout: Duration, hints: Hints) -> Self {
        Self {
            hosts: Hosts::new(timeout, hints),
            timeout,
            pace: Pace::new(),
            pending: Cell::new(0),
        }
    }

    /// Sends JSON once. A failure is `outcome_unknown` unless no connection was ever made.
    pub async fn write(&self, method: Method, url: &Url, json: Vec<u8>) -> Result<Response> {
        // On a connection of its own, as one that the server has just closed would make a failure
        // unclear. And what is signed for one address is not carried on to another.
        let request = self.hosts.writer()?.request(method, url.clone());

        let outcome = match request.header(CONTENT_TYPE, JSON).body(json).send().await {
            Ok(reply) => self.read_body(reply, Limit::API_REPLY).await,
            Err(error) if error.is_connect() => {
                let error = self.classify(error).into_error();
                return Err(error.context(format!("could not reach {}", public(url))));
            }
            Err(error) => Err(self.classify(error)),
        };
        outcome.map_err(|failure| {
            failure
                .into_error()
                .context(format!("no answer came from {}", public(url)))
                .with_kind(Kind::OutcomeUnknown)
        })
    }

    /// A GET, or with a `query` a POST that changes nothing. Either is safe to try again.
    pub async fn read(&self, url: &Url, query: Option<&[u8]>, limit: Limit) -> Result<Response> {
        let host = self.hosts.of(url)?;
        let client = &host.client;
        let failed = format!("could not read {}", public(url));
        let _pending = Pending::add(&self.pending);

        let mut pauses = BACKOFF.into_iter();
        loop {
            let request = match query {
                Some(json) => client
                    .post(url.clone())
                    .header(CONTENT_TYPE, JSON)
                    .body(json.to_vec()),
                None => client.get(url.clone()),
            };
            let answered_before = self.pace.answered();

            let (error, asked) = match self.read_once(&host, request, limit).await {
                Ok(response) => return Ok(response),
                Err(RequestFailure::Lasting(error)) => return Err(error.context(failed)),
                // While others get through, the server is working, and our turn will come.
                Err(RequestFailure::Limited(_, asked))
                    if is_bearable(asked) && self.pace.answered() > answered_before =>
                {
                    continue;
                }
                Err(
                    RequestFailure::Limited(error, asked) | RequestFailure::Passing(error, asked),
                ) => (error, asked),
            };

            let wait = asked.unwrap_or_default();
            if !is_bearable(asked) {
                let hint = format!(
                    "the server asks for a pause; try again in {}",
                    time::length(wait.as_secs_f64())
                );
                return Err(error.context(failed).hint(hint));
            }
            match pauses.next() {
                Some(pause) => tokio::time::sleep(pause.max(wait)).await,
                None => return Err(error.context(format!("{failed} in 3 tries"))),
            }
        }
    }

    async fn read_once(
        &self,
        host: &Host,
        request: RequestBuilder,
        limit: Limit,
    ) -> Result<Response, RequestFailure> {
        let _slot = self.hosts.slot(host).await;
        let started = self.pace.turn(|| self.check_deadline()).await?;

        let reply = request.send().await.map_err(|error| self.classify(error))?;
        self.hosts.remember_protocol(host);
        if let Some(refusal) = proxys_refusal(&reply) {
            return Err(refusal);
        }

        let asked = retry_after(reply.headers());
        let mut response = self.read_body(reply, limit).await?;
        let status = response.status;
        let mut complaint = || Error::unavailable(response.complaint()).with_http_status(status);

        if status == StatusCode::TOO_MANY_REQUESTS {
            if is_bearable(asked) {
                self.pace.slow_down(started, asked.unwrap_or(BACKOFF[0]));
            }
            return Err(RequestFailure::Limited(complaint(), asked));
        }
        if status == StatusCode::REQUEST_TIMEOUT || status.is_server_error() {
            return Err(RequestFailure::Passing(complaint(), asked));
        }

        self.pace.note_answer();
        Ok(response)
    }

    fn check_deadline(&self) -> Result<(), RequestFailure> {
        let allowed = self.timeout.saturating_mul(TIMEOUTS_WHILE_LIMITED);
        if self
            .pace
            .limited_for()
            .is_none_or(|limited_for| limited_for <= allowed)
        {
            return Ok(());
        }

        let message = format!(
            "the server has limited our requests for over {}",
            time::length(allowed.as_secs_f64())
        );
        let hint = "run it again, which starts from the epochs that did load, or raise --timeout";
        Err(RequestFailure::Lasting(
            Error::unavailable(message).hint(hint),
        ))
    }

    /// How many reads are left, if the server is limiting their rate.
    pub fn reads_held_back(&self) -> Option<usize> {
        self.pace.limited_for().map(|_| self.pending.get())
    }

    async fn read_body(
        &self,
        mut reply: reqwest::Response,
        limit: Limit,
    ) -> Result<Response, RequestFailure> {
        let too_large = || {
            let message = format!(
                "it is over the limit of {} for {}",
                text::size(limit.bytes),
                limit.of
            );
            RequestFailure::Lasting(
                Error::new(limit.kind, message).hint("check that the address is the right one"),
            )
        };
        if reply
            .content_length()
            .is_some_and(|length| length > limit.bytes)
        {
            return Err(too_large());
        }

        let mut body = SpooledTempFile::new(MOST_IN_MEMORY);
        let mut length = 0;
        while let Some(chunk) = reply.chunk().await.map_err(|error| self.classify(error))? {
            length += chunk.len() as u64;
            if length > limit.bytes {
                return Err(too_large());
            }
            body.write_all(&chunk)
                .map_err(|error| RequestFailure::Lasting(spool_error(error)))?;
        }
        body.rewind()
            .map_err(|error| RequestFailure::Lasting(spool_error(error)))?;
        let date = server_clock(reply.headers());
        Ok(Response {
            status: reply.status(),
            date,
            body,
        })
    }

    fn classify(&self, error: reqwest::Error) -> RequestFailure {
        let proxy = error.url().and_then(Proxy::for_url);

        // reqwest's own message quotes the URL, query and all.
        let error = error.without_url();
        let described = Error::unavailable(root_cause(&error));

        if error.is_timeout() {
            let mut message = format!("no complete answer within {} s", self.timeout.as_secs_f64());
            if let Some(proxy) = proxy {
                message += &format!(", through {proxy}");
            }
            RequestFailure::Passing(
                Error::unavailable(message).hint("try again, or allow longer with --timeout"),
                None,
            )
        } else if causes(&error).any(|cause| cause.is::<rustls::Error>()) {
            let hint = "check the address and this machine's clock; \
                        SSL_CERT_FILE names other certificates to trust";
            RequestFailure::Lasting(
                described
                    .context("no secure connection could be made")
                    .hint(hint),
            )
        } else if let Some(proxy) = proxy.filter(|_| error.is_connect()) {
            RequestFailure::Passing(proxy.blame(described), None)
        } else if error.is_redirect() || error.is_builder() {
            RequestFailure::Lasting(described)
        } else {
            RequestFailure::Passing(described, None)
        }
    }
}

/// Counts a read for as long as it lives, even if it is abandoned.
struct Pending<'a>(&'a Cell<usize>);

impl<'a> Pending<'a> {
    fn add(count: &'a Cell<usize>) -> Self {
        count.set(count.get() + 1);
        Self(count)
    }
}

impl Drop for Pending<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get() - 1);
    }
}

/// Plain HTTP has no tunnel, so a proxy answers in the server's place.
fn proxys_refusal(reply: &reqwest::Response) -> Option<RequestFailure> {
    let status = reply.status();
    let wants_password = status == StatusCode::PROXY_AUTHENTICATION_REQUIRED;
    if reply.url().scheme() != "http" || !(wants_password || status == StatusCode::BAD_GATEWAY) {
        return None;
    }

    let answer = Error::unavailable(format!("it answered {status}")).with_http_status(status);
    let error = Proxy::for_url(reply.url())?.blame(answer);
    if wants_password {
        return Some(RequestFailure::Lasting(error));
    }
    Some(RequestFailure::Passing(error, None))
}

fn is_bearable(wait: Option<Duration>) -> bool {
    wait.is_none_or(|wait| wait <= LONGEST_WAIT)
}

fn causes<'a>(
    error: &'a (dyn StdError + 'static),
) -> impl Iterator<Item = &'a (dyn StdError + 'static)> {
    // An io::Error does not give the error that it wraps as its source.
    std::iter::successors(Some(error), |&error| {
        match error
            .downcast_ref::<io::Error>()
            .and_then(io::Error::get_ref)
        {
            Some(wrapped) => Some(wrapped),
            None => error.source(),
        }
    })
}

fn root_cause(error: &reqwest::Error) -> String {
    causes(error)
        .last()
        .map(ToString::to_string)
        .unwrap_or_default()
}

/// A cache on the way repeats the date of the reply that it holds, and says how old that is.
fn server_clock(headers: &HeaderMap) -> Option<Timestamp> {
    let header = |name| headers.get(name)?.to_str().ok();
    let date = time::parse_http(header(DATE)?)?;
    let age: Option<u32> = header(AGE).and_then(|age| age.parse().ok());
    Some(time::shift(date, age.unwrap_or(0).into()))
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let seconds = match value.parse() {
        Ok(seconds) => seconds,
        Err(_) => {
            let now = server_clock(headers).unwrap_or_else(Timestamp::now);
            time::seconds_between(now, time::parse_http(value)?)
        }
    };
    Duration::try_from_secs_f64(seconds).ok()
}
