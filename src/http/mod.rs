//! The one HTTP client: deadlines, retries, size caps, the cache, and record and replay.

mod archives;
mod host;
mod live;
mod packed;
mod proxy;
mod recording;

use std::cell::{Cell, RefCell};
use std::io::{self, Read, Seek};
use std::time::Duration;

pub use archives::{ArchiveKey, StoredArchive};
pub use host::MOST_STREAMS;
use jiff::Timestamp;
use live::Live;
pub use packed::PackedBody;
pub use proxy::Proxy;
pub use recording::Recording;
use reqwest::Method;
pub use reqwest::StatusCode;
use serde::Serialize;
use serde_json::Value;
use tempfile::SpooledTempFile;
use url::Url;

use crate::cache::{Cache, Shelf};
use crate::error::{Error, Kind, Result};
use crate::files::MIB;
use crate::gaps::{Warning, WarningKind};
use crate::patience::Pulse;
use crate::time::{self, MINUTE};

/// Less than this is the header's rounding, or a slow reply.
const LEAST_CLOCK_SKEW: f64 = 2.0 * MINUTE;

/// How much of a reply is read, and what it is called when there is more.
#[derive(Clone, Copy)]
pub struct Limit {
    pub bytes: u64,
    pub of: &'static str,
    pub kind: Kind,
}

impl Limit {
    pub const API_REPLY: Self = Self {
        bytes: 8 * MIB,
        of: "an API reply",
        kind: Kind::Unavailable,
    };
    pub const WEB_PAGE: Self = Self {
        bytes: 16 * MIB,
        of: "a web page",
        kind: Kind::Unavailable,
    };
    pub const ARCHIVE: Self = Self {
        bytes: 64 * MIB,
        of: "an archive download",
        kind: Kind::Refused,
    };
}

/// Any reply but a failure worth trying again, which is an error.
pub struct Response {
    pub status: StatusCode,
    /// The server's clock.
    pub date: Option<Timestamp>,
    /// How long the server asks us to wait before the next request.
    pub retry_after: Option<Duration>,
    /// In memory, unless it is large.
    pub body: SpooledTempFile,
}

impl Response {
    fn new(status: StatusCode, body: Vec<u8>) -> Result<Self> {
        let mut response = Self {
            status,
            date: None,
            retry_after: None,
            body: SpooledTempFile::new(usize::MAX),
        };
        io::Write::write_all(&mut response.body, &body)
            .and_then(|()| response.body.rewind())
            .map_err(spool_error)?;
        Ok(response)
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.body
            .read_to_end(&mut bytes)
            .and_then(|_| self.body.rewind())
            .map_err(spool_error)?;
        Ok(bytes)
    }

    /// The server's answer in words: its status, and its own message if the body has one.
    pub fn complaint(&mut self) -> String {
        let body = self
            .bytes()
            .ok()
            .and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        let said = body.as_ref().and_then(|body| {
            ["error", "message"]
                .iter()
                .find_map(|key| body.get(key)?.as_str())
        });
        match said.filter(|text| !text.is_empty()) {
            Some(text) => format!("the server answered {}: {text:.500}", self.status),
            None => format!("the server answered {}", self.status),
        }
    }
}

fn spool_error(error: io::Error) -> Error {
    Error::io("keep a download in", &std::env::temp_dir(), error)
}

/// A URL without the parts that can hold a secret: its password and its query.
pub fn public(url: &Url) -> String {
    format!(
        "{}{}",
        url.origin().ascii_serialization(),
        url.path().trim_end_matches('/')
    )
}

/// What answers in the network's place when offline.
pub trait Substitute {
    fn answer(&self, url: &Url) -> Result<Vec<u8>>;

    /// The moment of which its answers tell.
    fn now(&self) -> Timestamp;

    /// Where its statements came from.
    fn provider_url(&self) -> Option<Url>;
}

enum Transport {
    Live {
        network: Box<Live>,
        cache: Option<Cache>,
    },
    Replay(Recording),
    Offline {
        substitute: Box<dyn Substitute>,
        /// Only for archives, which the substitute does not have.
        cache: Option<Cache>,
        age: f64,
    },
}

pub struct Http {
    /// When any server last sent a byte.
    pub pulse: Pulse,
    transport: Transport,
    recorder: RefCell<Option<Recording>>,
    /// The seconds by which the API's clock is ahead of ours, if they are enough to matter.
    clock_skew: Cell<Option<f64>>,
}

impl Http {
    pub fn live(timeout: Duration, cache: Option<Cache>, recorder: Option<Recording>) -> Self {
        let pulse = Pulse::default();
        Self {
            transport: Transport::Live {
                network: Box::new(Live::new(timeout, pulse.clone())),
                cache,
            },
            pulse,
            recorder: recorder.into(),
            clock_skew: Cell::default(),
        }
    }

    pub fn replay(recording: Recording) -> Self {
        Self {
            transport: Transport::Replay(recording),
            pulse: Pulse::default(),
            recorder: RefCell::default(),
            clock_skew: Cell::default(),
        }
    }

    pub fn offline(substitute: impl Substitute + 'static, cache: Option<Cache>) -> Self {
        Self {
            transport: Transport::Offline {
                age: time::seconds_between(substitute.now(), Timestamp::now()),
                substitute: Box::new(substitute),
                cache,
            },
            pulse: Pulse::default(),
            recorder: RefCell::default(),
            clock_skew: Cell::default(),
        }
    }

    /// When offline, how many seconds old the answers are.
    pub fn offline_age(&self) -> Option<f64> {
        match self.transport {
            Transport::Offline { age, .. } => Some(age),
            _ => None,
        }
    }

    pub fn offline_warning(&self) -> Option<Warning> {
        let age = time::length(self.offline_age()?.max(0.0));
        let at = time::to_minute(self.now());
        let message = format!(
            "offline: this data is from the sync at {at}, {age} ago, and ages are counted from then; \
             nothing is checked on chain"
        );
        Some(Warning::new(WarningKind::Offline, message))
    }

    /// The present by the API's clock, which is what its timestamps are on. In a replay it is when
    /// the recording was made, and offline when the history was synced.
    pub fn now(&self) -> Timestamp {
        let local = match (&self.transport, &*self.recorder.borrow()) {
            (Transport::Replay(recording), _) | (_, Some(recording)) => recording.now,
            (Transport::Offline { substitute, .. }, _) => substitute.now(),
            _ => Timestamp::now(),
        };
        time::shift(local, self.clock_skew().unwrap_or(0.0))
    }

    /// For the date on a reply that has just come from the API.
    pub fn set_clock(&self, server_time: Timestamp) {
        let skew = time::seconds_between(Timestamp::now(), server_time);
        self.clock_skew
            .set((skew.abs() >= LEAST_CLOCK_SKEW).then_some(skew));
    }

    pub fn clock_skew(&self) -> Option<f64> {
        self.clock_skew.get()
    }

    pub async fn get(&self, url: &Url, limit: Limit) -> Result<Response> {
        let mut outcome = match &self.transport {
            // Boxed, as every future that waits on a request would otherwise hold this one.
            Transport::Live { network, .. } => Box::pin(network.read(url, None, limit)).await,
            Transport::Replay(recording) => return recording.answer(url),
            Transport::Offline { substitute, .. } => {
                return Response::new(StatusCode::OK, substitute.answer(url)?);
            }
        };
        self.record(url, &mut outcome);
        outcome
    }

    /// A POST that only asks, and so is tried again like any read. Like all that we send, it is
    /// never recorded.
    pub async fn query(&self, url: &Url, body: &Value) -> Result<Response> {
        self.network()?
            .read(url, Some(body.to_string().as_bytes()), Limit::API_REPLY)
            .await
    }

    /// Sent once, whatever comes of it. If it may have arrived, a failure is `outcome_unknown`.
    pub async fn post(&self, url: &Url, body: &Value) -> Result<Response> {
        self.network()?
            .write(Method::POST, url, body.to_string().into())
            .await
    }

    /// As [`Http::post`], for an address that only wants to be called.
    pub async fn call(&self, url: &Url) -> Result<Response> {
        self.network()?.write(Method::GET, url, Vec::new()).await
    }

    /// As [`Http::post`], for JSON that must arrive byte for byte.
    pub async fn put(&self, url: &Url, json: &str) -> Result<Response> {
        self.network()?.write(Method::PUT, url, json.into()).await
    }

    fn network(&self) -> Result<&Live> {
        match &self.transport {
            Transport::Live { network, .. } => Ok(network),
            Transport::Replay(_) => Err(Error::usage("nothing can be sent in a replay")),
            Transport::Offline { .. } => {
                Err(Error::usage("nothing can be sent with --offline").hint("leave that flag out"))
            }
        }
    }

    /// How many reads are left, if the server is limiting their rate.
    pub fn reads_held_back(&self) -> Option<usize> {
        self.network().ok()?.reads_held_back()
    }

    fn cache(&self) -> Option<&Cache> {
        match &self.transport {
            Transport::Live { cache, .. } => cache.as_ref(),
            Transport::Replay(_) | Transport::Offline { .. } => None,
        }
    }

    /// Whether what was kept is to be asked for again.
    pub fn is_refreshing(&self) -> bool {
        self.cache().is_some_and(|cache| cache.is_refreshing)
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.borrow().is_some()
    }

    /// Stores a reply that should never change.
    pub fn keep(&self, url: &Url, body: &PackedBody) {
        if let Some(cache) = self.cache() {
            cache.write(Shelf::Replies, url.as_str(), body.as_bytes());
        }
    }

    /// A reply that was given to [`Http::keep`] in some earlier run.
    pub fn kept(&self, url: &Url) -> Option<PackedBody> {
        let bytes = self.cache()?.read(Shelf::Replies, url.as_str())?;
        Some(PackedBody::stored(bytes))
    }

    pub fn forget(&self, url: &Url) {
        if let Some(cache) = self.cache() {
            cache.remove(Shelf::Replies, url.as_str());
        }
    }

    /// A replay has no cache, so a kept reply that is used goes into the recording.
    pub fn record_kept(&self, url: &Url, body: Vec<u8>) {
        if self.is_recording() {
            self.record(url, &mut Response::new(StatusCode::OK, body));
        }
    }

    fn record(&self, url: &Url, outcome: &mut Result<Response>) {
        if let Some(recording) = self
            .recorder
            .borrow_mut()
            .as_mut()
            .filter(|recording| !recording.is_closed)
        {
            recording.add(url, outcome);
        }
    }

    /// Notes where statements come from, so that a replay asks for them there.
    pub fn record_provider(&self, url: &Url) {
        if let Some(recording) = &mut *self.recorder.borrow_mut() {
            recording.set_provider_url(url);
        }
    }

    pub fn recorded_provider(&self) -> Option<Url> {
        match &self.transport {
            Transport::Live { .. } => None,
            Transport::Replay(recording) => recording.provider_url(),
            Transport::Offline { substitute, .. } => substitute.provider_url(),
        }
    }

    /// Adds what was read of the chain to the recording, if there is one.
    pub fn record_chain(&self, netuid: u16, outcome: Result<&impl Serialize, &Error>) {
        if let Some(recording) = &mut *self.recorder.borrow_mut() {
            recording.set_chain(netuid, outcome);
        }
    }

    /// The recording that is being replayed.
    pub fn replayed(&self) -> Option<&Recording> {
        match &self.transport {
            Transport::Replay(recording) => Some(recording),
            Transport::Live { .. } | Transport::Offline { .. } => None,
        }
    }

    /// Leaves later replies out of the recording.
    pub fn stop_recording(&self) {
        if let Some(recording) = &mut *self.recorder.borrow_mut() {
            recording.is_closed = true;
        }
    }

    pub fn take_recording(&self) -> Option<Recording> {
        let now = self.now();
        let mut recording = self.recorder.take()?;
        recording.now = now;
        Some(recording)
    }
}
