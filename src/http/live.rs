//! Requests over the network.

use std::cell::OnceCell;
use std::error::Error as StdError;
use std::io::{self, Seek, Write};
use std::time::Duration;

use jiff::Timestamp;
use reqwest::header::{CONTENT_TYPE, DATE, HeaderMap, RETRY_AFTER};
use reqwest::redirect::Policy;
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use tempfile::SpooledTempFile;
use tokio::sync::Semaphore;
use url::Url;

use super::{Limit, Response, public, spool_error, tls};
use crate::error::{Error, Kind, Result};
use crate::{text, time};

const MAX_IN_FLIGHT: usize = 16;
/// The pauses between the three tries of a read.
const BACKOFF: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(600)];
/// Asked to wait longer than this, we tell the user and leave the waiting to them.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const JSON: &str = "application/json";
const MOST_IN_MEMORY: usize = 8 << 20;

pub struct Live {
    reader: OnceCell<Result<Client>>,
    timeout: Duration,
    in_flight: Semaphore,
}

enum Failure {
    /// Another try may go better, after the wait that the server asked for, if it did.
    Passing(Error, Option<Duration>),
    Lasting(Error),
}

impl Live {
    pub fn new(timeout: Duration) -> Self {
        Self {
            reader: OnceCell::new(),
            timeout,
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
        }
    }

    fn client(&self, redirects: Policy) -> Result<Client> {
        let builder = Client::builder()
            .user_agent(concat!("trajrl/", env!("CARGO_PKG_VERSION")))
            .timeout(self.timeout)
            .referer(false)
            .redirect(redirects)
            .tls_backend_preconfigured(tls::config()?);
        builder
            .build()
            .map_err(|error| Error::unavailable("could not set up HTTP").cause(root_cause(&error)))
    }

    /// Sends JSON once. A failure is `outcome_unknown` unless no connection was ever made.
    pub async fn write(&self, method: Method, url: &Url, json: Vec<u8>) -> Result<Response> {
        // On a connection of its own, as one that the server has just closed would make a failure unclear. And what is
        // signed for one address is not carried on to another.
        let request = self.client(Policy::none())?.request(method, url.clone());
        let (outcome, was_sent) = match request.header(CONTENT_TYPE, JSON).body(json).send().await {
            Ok(reply) => (self.read_body(reply, Limit::API_REPLY).await, true),
            Err(error) => {
                let was_sent = !error.is_connect();
                (Err(self.classify(error)), was_sent)
            }
        };
        outcome.map_err(
            |(Failure::Passing(error, _) | Failure::Lasting(error))| match was_sent {
                true => error
                    .context(format!("no answer came from {}", public(url)))
                    .with_kind(Kind::OutcomeUnknown),
                false => error.context(format!("could not reach {}", public(url))),
            },
        )
    }

    /// A GET, or with a `query` a POST that changes nothing. Either is safe to try again.
    pub async fn read(&self, url: &Url, query: Option<&[u8]>, limit: Limit) -> Result<Response> {
        let client = self
            .reader
            .get_or_init(|| self.client(Policy::default()))
            .as_ref()
            .map_err(Error::clone)?;
        let mut pauses = BACKOFF.into_iter();
        loop {
            let request = match query {
                Some(json) => client
                    .post(url.clone())
                    .header(CONTENT_TYPE, JSON)
                    .body(json.to_vec()),
                None => client.get(url.clone()),
            };
            let (error, asked) = match self.read_once(request, limit).await {
                Ok(response) => return Ok(response),
                Err(Failure::Passing(error, asked)) => (error, asked.unwrap_or_default()),
                Err(Failure::Lasting(error)) => {
                    return Err(error.context(format!("could not read {}", public(url))));
                }
            };
            if asked > LONGEST_WAIT {
                let hint = format!(
                    "the server asks for a pause; try again in {}",
                    time::length(asked.as_secs_f64())
                );
                return Err(error
                    .context(format!("could not read {}", public(url)))
                    .hint(hint));
            }
            match pauses.next() {
                Some(pause) => tokio::time::sleep(pause.max(asked)).await,
                None => {
                    return Err(error.context(format!("could not read {} in 3 tries", public(url))));
                }
            }
        }
    }

    async fn read_once(&self, request: RequestBuilder, limit: Limit) -> Result<Response, Failure> {
        let _turn = self.in_flight.acquire().await;
        let reply = request.send().await.map_err(|error| self.classify(error))?;
        let asked = retry_after(reply.headers());
        let mut response = self.read_body(reply, limit).await?;
        let busy = matches!(
            response.status,
            StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT
        );
        if busy || response.status.is_server_error() {
            return Err(Failure::Passing(
                Error::unavailable(response.complaint()).with_http_status(response.status),
                asked,
            ));
        }
        Ok(response)
    }

    async fn read_body(
        &self,
        mut reply: reqwest::Response,
        limit: Limit,
    ) -> Result<Response, Failure> {
        let too_large = || {
            let message = format!(
                "it is over the limit of {} for {}",
                text::size(limit.bytes),
                limit.of
            );
            Failure::Lasting(
                Error::new(limit.kind, message).hint("check that the address is the right one"),
            )
        };
        if reply
            .content_length()
            .is_some_and(|length| length > limit.bytes)
        {
            return Err(too_large());
        }
        let (mut body, mut length) = (SpooledTempFile::new(MOST_IN_MEMORY), 0);
        while let Some(chunk) = reply.chunk().await.map_err(|error| self.classify(error))? {
            length += chunk.len() as u64;
            if length > limit.bytes {
                return Err(too_large());
            }
            body.write_all(&chunk)
                .map_err(|error| Failure::Lasting(spool_error(error)))?;
        }
        body.rewind()
            .map_err(|error| Failure::Lasting(spool_error(error)))?;
        let date = reply
            .headers()
            .get(DATE)
            .and_then(|date| time::parse_http(date.to_str().ok()?));
        Ok(Response {
            status: reply.status(),
            date,
            body,
        })
    }

    fn classify(&self, error: reqwest::Error) -> Failure {
        // reqwest's own message quotes the URL, query and all.
        let error = error.without_url();
        let described = Error::unavailable(root_cause(&error));
        if error.is_timeout() {
            let message = format!("no complete answer within {} s", self.timeout.as_secs_f64());
            Failure::Passing(
                Error::unavailable(message).hint("try again, or allow longer with --timeout"),
                None,
            )
        } else if causes(&error).any(|cause| cause.is::<rustls::Error>()) {
            let hint = "check the address and this machine's clock; SSL_CERT_FILE names other certificates to trust";
            Failure::Lasting(
                described
                    .context("no secure connection could be made")
                    .hint(hint),
            )
        } else if error.is_redirect() || error.is_builder() {
            Failure::Lasting(described)
        } else {
            Failure::Passing(described, None)
        }
    }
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

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let value = headers.get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date = || {
        Some(time::seconds_between(
            Timestamp::now(),
            time::parse_http(value)?,
        ))
    };
    Duration::try_from_secs_f64(value.parse().ok().or_else(until_date)?).ok()
}
