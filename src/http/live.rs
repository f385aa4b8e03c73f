//! Requests over the network.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::error::Error as StdError;
use std::io::{self, Seek, Write};
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use reqwest::header::{AGE, CONTENT_TYPE, DATE, HeaderMap, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Method, RequestBuilder, StatusCode};
use tempfile::SpooledTempFile;
use url::{Origin, Url};

use super::host::{Host, client_for};
use super::{Limit, Proxy, Response, public, spool_error};
use crate::error::{Error, Kind, Result};
use crate::pace::Pace;
use crate::patience::Pulse;
use crate::{text, time};

/// The pauses between the three tries of a read.
const BACKOFF: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(600)];
/// Asked to wait longer than this, we tell the user and leave the waiting to them.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// We give up once a server has gone on refusing requests for this many times the timeout.
const TIMEOUTS_WHILE_LIMITED: u32 = 10;
/// Requests a second, after the first 429.
const RATE_WHEN_LIMITED: f64 = 20.0;
const JSON: &str = "application/json";
/// A longer reply waits in a temporary file, since many may be in flight at once.
const MOST_IN_MEMORY: usize = 1 << 20;

pub struct Live {
    hosts: RefCell<HashMap<Origin, Rc<Host>>>,
    timeout: Duration,
    pace: Pace,
    pulse: Pulse,
    /// The reads that have begun and not ended.
    pending: Cell<usize>,
}

enum Failure {
    /// Another try may go better, after the wait that the server asked for, if it did.
    Passing(Error, Option<Duration>),
    /// A 429, with the wait that the server asked for.
    Limited(Error, Option<Duration>),
    Lasting(Error),
}

impl Failure {
    fn into_error(self) -> Error {
        match self {
            Self::Passing(error, _) | Self::Limited(error, _) | Self::Lasting(error) => error,
        }
    }
}

impl Live {
    pub fn new(timeout: Duration, pulse: Pulse) -> Self {
        Self {
            hosts: RefCell::default(),
            timeout,
            pace: Pace::new(RATE_WHEN_LIMITED),
            pulse,
            pending: Cell::new(0),
        }
    }

    /// Sends JSON once. A failure is `outcome_unknown` unless it surely never reached the server.
    pub async fn write(&self, method: Method, url: &Url, json: Vec<u8>) -> Result<Response> {
        let unsent = |error: Error| error.context(format!("could not reach {}", public(url)));

        // It gets a connection of its own, as one that the server has just closed would make a
        // failure unclear. Nothing is ever resent in HTTP/1.1, and what is signed for one address
        // is not carried on to another.
        let client = client_for(url, self.timeout)
            .http1_only()
            .redirect(Policy::none())
            .build()
            .map_err(|error| unsent(self.classify(error).into_error()))?;
        let request = client.request(method, url.clone());

        let outcome = match request.header(CONTENT_TYPE, JSON).body(json).send().await {
            Ok(reply) => {
                refuse_challenge(&reply).map_err(unsent)?;
                self.read_body(reply, Limit::API_REPLY).await
            }
            Err(error) if error.is_connect() => {
                return Err(unsent(self.classify(error).into_error()));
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
        let failed = format!("could not read {}", public(url));
        let host = self.host_of(url).map_err(|error| error.context(&failed))?;
        let _pending = Pending::add(&self.pending);

        let mut pauses = BACKOFF.into_iter();
        loop {
            let request = match query {
                Some(json) => (host.client.post(url.clone()))
                    .header(CONTENT_TYPE, JSON)
                    .body(json.to_vec()),
                None => host.client.get(url.clone()),
            };
            let answers_before = self.pace.answers();

            let (error, asked) = match self.read_once(&host, request, limit).await {
                Ok(response) => return Ok(response),
                Err(Failure::Lasting(error)) => return Err(error.context(failed)),
                // While others get through, the server is working, and our turn will come.
                Err(Failure::Limited(_, asked))
                    if is_bearable(asked) && self.pace.answers() > answers_before =>
                {
                    continue;
                }
                Err(Failure::Limited(error, asked) | Failure::Passing(error, asked)) => {
                    (error, asked)
                }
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

    /// How many reads are left, if the server is limiting their rate.
    pub fn reads_held_back(&self) -> Option<usize> {
        self.pace.is_limited().then(|| self.pending.get())
    }

    fn host_of(&self, url: &Url) -> Result<Rc<Host>> {
        let mut hosts = self.hosts.borrow_mut();
        if let Some(host) = hosts.get(&url.origin()) {
            return Ok(host.clone());
        }

        let host =
            Host::new(url, self.timeout).map_err(|error| self.classify(error).into_error())?;
        Ok(hosts.entry(url.origin()).or_insert(Rc::new(host)).clone())
    }

    async fn read_once(
        &self,
        host: &Host,
        request: RequestBuilder,
        limit: Limit,
    ) -> Result<Response, Failure> {
        let mut slot = host.slot().await;

        let patience = self.timeout.saturating_mul(TIMEOUTS_WHILE_LIMITED);
        let turn = tokio::select! {
            biased;
            () = self.pace.until_limited_for(patience) => {
                return Err(Failure::Lasting(limited_for_over(patience)));
            }
            turn = self.pace.turn() => turn,
        };

        let reply = slot.send(request).await;
        let reply = reply.map_err(|error| self.classify(error))?;
        self.pulse.beat();
        refuse_challenge(&reply).map_err(Failure::Lasting)?;
        refuse_proxys_answer(&reply)?;

        let mut response = self.read_body(reply, limit).await?;
        let (status, asked) = (response.status, response.retry_after);
        let mut complaint = || Error::unavailable(response.complaint()).with_http_status(status);

        if status == StatusCode::TOO_MANY_REQUESTS {
            if is_bearable(asked) {
                self.pace.note_refusal(turn, asked.unwrap_or(BACKOFF[0]));
                self.pulse.excuse(asked.unwrap_or_default());
            }
            return Err(Failure::Limited(complaint(), asked));
        }
        if status == StatusCode::REQUEST_TIMEOUT || status.is_server_error() {
            return Err(Failure::Passing(complaint(), asked));
        }

        self.pace.note_answer();
        Ok(response)
    }

    async fn read_body(
        &self,
        mut reply: reqwest::Response,
        limit: Limit,
    ) -> Result<Response, Failure> {
        let too_large = || {
            let size = text::size(limit.bytes);
            let message = format!("it is over the limit of {size} for {}", limit.of);
            let hint = "check that the address is the right one";
            Failure::Lasting(Error::new(limit.kind, message).hint(hint))
        };
        let unwritable = |error| Failure::Lasting(spool_error(error));
        if reply.content_length().unwrap_or(0) > limit.bytes {
            return Err(too_large());
        }

        let mut body = SpooledTempFile::new(MOST_IN_MEMORY);
        let mut length = 0;
        while let Some(chunk) = reply.chunk().await.map_err(|error| self.classify(error))? {
            self.pulse.beat();
            length += chunk.len() as u64;
            if length > limit.bytes {
                return Err(too_large());
            }
            body.write_all(&chunk).map_err(unwritable)?;
        }
        body.rewind().map_err(unwritable)?;

        Ok(Response {
            status: reply.status(),
            date: server_clock(reply.headers()),
            retry_after: retry_after(reply.headers()),
            body,
        })
    }

    /// Puts one of reqwest's errors into our words, and says whether to try again.
    fn classify(&self, error: reqwest::Error) -> Failure {
        let proxy = error.url().and_then(Proxy::for_url);

        // reqwest's own message quotes the URL, query and all.
        let error = error.without_url();
        let root_cause = causes(&error).last().map(ToString::to_string);
        let described = Error::unavailable(root_cause.unwrap_or_default());

        if error.is_timeout() {
            let mut message = format!("no complete answer within {} s", self.timeout.as_secs_f64());
            if let Some(proxy) = proxy {
                message += &format!(", through {proxy}");
            }
            let hint = "try again, or allow longer with --timeout";
            Failure::Passing(Error::unavailable(message).hint(hint), None)
        } else if causes(&error).any(|cause| cause.is::<rustls::Error>()) {
            let hint = "check the address and this machine's clock; \
                        on Linux, SSL_CERT_FILE names other certificates to trust";
            let error = described.context("no secure connection could be made");
            Failure::Lasting(error.hint(hint))
        } else if let Some(proxy) = proxy.filter(|_| error.is_connect()) {
            Failure::Passing(proxy.blame(described), None)
        } else if error.is_redirect() || error.is_builder() {
            Failure::Lasting(described)
        } else {
            Failure::Passing(described, None)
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

fn limited_for_over(patience: Duration) -> Error {
    let length = time::length(patience.as_secs_f64());
    Error::unavailable(format!(
        "the server has limited our requests for over {length}"
    ))
    .hint("run the command again, which reuses the epochs that did load, or raise --timeout")
}

/// Fails if Cloudflare has answered in the site's place, with a check that needs a browser.
fn refuse_challenge(reply: &reqwest::Response) -> Result<()> {
    let mitigation = reply.headers().get("cf-mitigated");
    if mitigation.is_none_or(|mitigation| mitigation != "challenge") {
        return Ok(());
    }

    let message = "the site is blocking programs: Cloudflare lets only browsers through";
    Err(Error::unavailable(message)
        .with_http_status(reply.status())
        .hint("try again later or from another network, or tell the site's operators"))
}

/// Fails if a proxy has answered in the server's place, as it can since plain HTTP has no tunnel.
fn refuse_proxys_answer(reply: &reqwest::Response) -> Result<(), Failure> {
    let status = reply.status();
    let wants_password = status == StatusCode::PROXY_AUTHENTICATION_REQUIRED;
    if reply.url().scheme() == "http"
        && (wants_password || status == StatusCode::BAD_GATEWAY)
        && let Some(proxy) = Proxy::for_url(reply.url())
    {
        let answer = Error::unavailable(format!("it answered {status}")).with_http_status(status);
        return Err(if wants_password {
            Failure::Lasting(proxy.blame(answer))
        } else {
            Failure::Passing(proxy.blame(answer), None)
        });
    }
    Ok(())
}

fn is_bearable(wait: Option<Duration>) -> bool {
    wait.is_none_or(|wait| wait <= LONGEST_WAIT)
}

/// An error, and then all that led to it.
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

/// The time by the server's clock. A cache on the way repeats the date of the reply that it holds,
/// and says how old that is.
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
