//! A client for each host, and the limit on requests in flight.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use reqwest::redirect::Policy;
use reqwest::{Client, ClientBuilder, Version};
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

use super::dialling::{Dialling, Protocol};
use super::hints::Hints;
use super::tls::Trust;
use crate::error::{Error, Result};

/// Over HTTP/1.1, to all hosts together.
const MOST_CONNECTIONS: usize = 16;
/// On a host's one HTTP/2 connection.
pub const MOST_STREAMS: usize = 64;
/// Every request shares that connection, so one that has gone dead must be noticed and replaced.
const PING_AFTER: Duration = Duration::from_secs(10);
/// A command that starts with no more requests than this is seldom long enough to make up for a wait.
const FEW_REQUESTS: usize = 5;
const HTTP1: &str = "http/1.1";
const HTTP2: &str = "h2";

pub struct Hosts {
    timeout: Duration,
    hints: Hints,
    trust: OnceCell<Result<Trust>>,
    by_origin: RefCell<HashMap<String, Rc<Host>>>,
    connections: Semaphore,
}

pub struct Host {
    pub client: Client,
    dialling: Dialling,
    streams: Arc<Semaphore>,
    /// Under which the next run learns what this host speaks.
    topic: String,
    hinted: Cell<Protocol>,
}

/// The right to have one request in flight.
pub struct Slot<'a> {
    _stream: Option<SemaphorePermit<'a>>,
    _connection: Option<SemaphorePermit<'a>>,
}

impl Hosts {
    pub fn new(timeout: Duration, hints: Hints) -> Self {
        Self {
            timeout,
            hints,
            trust: OnceCell::new(),
            by_origin: RefCell::default(),
            connections: Semaphore::new(MOST_CONNECTIONS),
        }
    }

    /// A new client. It follows no redirect, and speaks HTTP/1.1, in which nothing is ever resent.
    pub fn writer(&self) -> Result<Client> {
        let tls = self.trust()?.config();
        let builder = self.builder().tls_backend_preconfigured(tls);
        build(builder.redirect(Policy::none()))
    }

    pub fn of(&self, url: &Url) -> Result<Rc<Host>> {
        let origin = url.origin().ascii_serialization();
        if let Some(host) = self.by_origin.borrow().get(&origin) {
            return Ok(host.clone());
        }

        let host = Rc::new(self.host(&origin, url.scheme() == "https")?);
        if host.dialling.protocol() == Protocol::Unknown {
            tokio::spawn(host.prepare_for_http1(origin.clone()));
        }
        self.by_origin.borrow_mut().insert(origin, host.clone());
        Ok(host)
    }

    fn host(&self, origin: &str, is_secure: bool) -> Result<Host> {
        let topic = format!("the protocol of {origin}");
        let hinted = if is_secure {
            self.hinted_protocol(&topic)
        } else {
            Protocol::Http1
        };
        // A hint of HTTP/2 is not trusted: if it were wrong, each stream would be a connection.
        let dialling = Dialling::expecting(match hinted {
            Protocol::Http1 => Protocol::Http1,
            _ => Protocol::Unknown,
        });

        let trust = self.trust()?;
        let mut tls = trust.config();
        let mut builder = self.builder();
        if is_secure {
            trust.read_roots_ahead();
            tls.alpn_protocols = vec![HTTP2.into(), HTTP1.into()];
            // A dead connection is gone by the time that a request on it has timed out.
            let patience = self.timeout / 2;
            builder = builder
                .connector_layer(dialling.clone())
                .redirect(noting_redirects(dialling.clone()))
                .connect_timeout(self.timeout)
                .http2_keep_alive_interval(PING_AFTER.min(patience))
                .http2_keep_alive_timeout(patience);
        }

        Ok(Host {
            client: build(builder.tls_backend_preconfigured(tls))?,
            dialling,
            streams: Arc::new(Semaphore::new(MOST_STREAMS)),
            topic,
            hinted: hinted.into(),
        })
    }

    fn hinted_protocol(&self, topic: &str) -> Protocol {
        match self.hints.read(topic).first().map(String::as_str) {
            Some(HTTP1) => Protocol::Http1,
            Some(HTTP2) => Protocol::Http2,
            _ => Protocol::Unknown,
        }
    }

    fn builder(&self) -> ClientBuilder {
        Client::builder()
            .user_agent(concat!("trajrl/", env!("CARGO_PKG_VERSION")))
            .timeout(self.timeout)
            .referer(false)
    }

    fn trust(&self) -> Result<&Trust> {
        let trust = self.trust.get_or_init(Trust::new);
        trust.as_ref().map_err(Error::clone)
    }

    pub async fn slot<'a>(&'a self, host: &'a Host) -> Slot<'a> {
        let stream = host.streams.acquire().await.ok();
        let connection = tokio::select! {
            biased;
            () = host.dialling.until_http2() => None,
            connection = self.connections.acquire() => connection.ok(),
        };
        Slot {
            _stream: stream,
            _connection: connection,
        }
    }

    /// Not knowing costs round trips or wasted dials, which only one run should pay.
    pub fn remember_protocol(&self, host: &Host) {
        let protocol = host.dialling.protocol();
        let name = match protocol {
            Protocol::Http1 => HTTP1,
            Protocol::Http2 => HTTP2,
            _ => return,
        };
        if host.hinted.replace(protocol) != protocol {
            self.hints.write(&host.topic, &[name.to_owned()]);
        }
    }
}

impl Host {
    /// Requests that wait for the first handshake are two round trips late if it finds HTTP/1.1.
    /// So a few requests to a strange host do not wait, and many are followed by spare connections,
    /// on which those that they lead to make up the time.
    ///
    /// As a task, this starts once the requests that were joined with the first have all begun.
    fn prepare_for_http1(&self, origin: String) -> impl Future<Output = ()> + use<> {
        let client = self.client.clone();
        let dialling = self.dialling.clone();
        let streams = self.streams.clone();
        let is_strange = self.hinted.get() == Protocol::Unknown;

        async move {
            let asking = || MOST_STREAMS - streams.available_permits();
            if asking() <= FEW_REQUESTS {
                if is_strange {
                    dialling.race();
                }
                return;
            }
            if dialling.first_news().await != Protocol::Http1 {
                return;
            }

            // The pool dials only for a request. It refuses to send this one over HTTP/1.1, and
            // keeps the connection.
            let dial = |_| client.head(&origin).version(Version::HTTP_2).send();
            join_all((asking()..MOST_CONNECTIONS).map(dial)).await;
        }
    }
}

fn noting_redirects(dialling: Dialling) -> Policy {
    Policy::custom(move |attempt| {
        let first = attempt.previous().first().map(Url::origin);
        if first != Some(attempt.url().origin()) {
            dialling.note_redirect_elsewhere();
        }
        Policy::default().redirect(attempt)
    })
}

fn build(builder: ClientBuilder) -> Result<Client> {
    builder
        .build()
        .map_err(|error| Error::unavailable("could not set up HTTP").cause(error))
}
