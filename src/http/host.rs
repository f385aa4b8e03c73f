//! The client for one host, and the limit on its requests in flight.

use std::cell::Cell;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Version};
use tokio::sync::{Mutex, MutexGuard, Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout};
use url::Url;

/// Requests in flight on a host's one HTTP/2 connection.
pub const MOST_STREAMS: usize = 64;
/// Requests in flight over HTTP/1.1, where each needs a connection of its own.
const MOST_CONNECTIONS: usize = 16;
/// Every request shares the HTTP/2 connection, so one that has gone dead must be noticed.
const PING_AFTER: Duration = Duration::from_secs(10);
/// How long the others wait for the first request, so that one slow endpoint cannot hold them up.
const HEAD_START: Duration = Duration::from_secs(2);
/// After this long without a reply, the server may have closed the connection.
const IDLE: Duration = Duration::from_secs(15);

/// Whether a host speaks HTTP/2 is learned only as a connection opens, and each request that began
/// before then would open its own. So one request goes first, and the rest share its connection.
pub struct Host {
    pub client: Client,
    is_secure: bool,
    /// The protocol and the time of the last reply, unless a request has failed since.
    last_reply: Cell<Option<(Version, Instant)>>,
    failures: Cell<u64>,
    first_request: Mutex<()>,
    streams: Semaphore,
    connections: Semaphore,
}

/// The right to have one request in flight.
pub struct Slot<'a> {
    host: &'a Host,
    first_request: Option<MutexGuard<'a, ()>>,
    _permits: [Option<SemaphorePermit<'a>>; 2],
}

impl Host {
    pub fn new(url: &Url, timeout: Duration) -> reqwest::Result<Self> {
        // A dead connection is gone by the time that a request on it has timed out.
        let client = client_for(url, timeout)
            .http2_keep_alive_interval(PING_AFTER.min(timeout / 2))
            .http2_keep_alive_timeout(timeout / 2)
            .build()?;

        Ok(Self {
            client,
            is_secure: url.scheme() == "https",
            last_reply: Cell::default(),
            failures: Cell::default(),
            first_request: Mutex::default(),
            streams: Semaphore::new(MOST_STREAMS),
            connections: Semaphore::new(MOST_CONNECTIONS),
        })
    }

    pub async fn slot(&self) -> Slot<'_> {
        let stream = self.streams.acquire().await.ok();

        let mut first_request = None;
        if self.is_secure && self.protocol().is_none() {
            let lock = timeout(HEAD_START, self.first_request.lock()).await;
            first_request = lock.ok().filter(|_| self.protocol().is_none());
        }

        let connection = match self.protocol() {
            Some(Version::HTTP_2) => None,
            _ => self.connections.acquire().await.ok(),
        };
        Slot {
            host: self,
            first_request,
            _permits: [stream, connection],
        }
    }

    /// What the open connections speak. `None` if there may be none.
    fn protocol(&self) -> Option<Version> {
        let (protocol, at) = self.last_reply.get()?;
        (at.elapsed() < IDLE).then_some(protocol)
    }
}

impl Slot<'_> {
    /// Sends the request, and lets those that waited for it go once its reply begins.
    pub async fn send(
        &mut self,
        request: reqwest::RequestBuilder,
    ) -> reqwest::Result<reqwest::Response> {
        let host = self.host;
        let failures_before = host.failures.get();
        let outcome = request.send().await;

        match &outcome {
            // This may be the last reply of a connection that has since been lost.
            Ok(_) if host.failures.get() > failures_before => {}
            Ok(reply) => host.last_reply.set(Some((reply.version(), Instant::now()))),
            Err(_) => {
                host.failures.set(host.failures.get() + 1);
                host.last_reply.set(None);
            }
        }
        self.first_request = None;
        outcome
    }
}

/// What all our clients have in common. Proxies and certificates are left to reqwest.
pub fn client_for(url: &Url, timeout: Duration) -> ClientBuilder {
    // The chain's client brings ring, and reqwest's default would be a second library to build.
    // Installing it fails only if it is installed already.
    #[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
    let _ = rustls::crypto::ring::default_provider().install_default();

    let builder = Client::builder()
        .user_agent(concat!("trajrl/", env!("CARGO_PKG_VERSION")))
        .timeout(timeout)
        .referer(false);

    // Reading the system's certificates takes longer than a reply from this machine, and fails in
    // a container that has none.
    let is_local = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    if is_local && url.scheme() == "http" {
        return builder.tls_certs_only([]);
    }
    builder
}
