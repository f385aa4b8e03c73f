//! A considerate connection to a network's nodes, under everything that subxt asks.
//!
//! Public nodes allow about one request a second and keep about an hour of state. So a rate limit
//! slows the one socket down, only a socket that has failed is replaced, and a read of pruned state
//! is repeated on the network's archive.

mod dial;
#[cfg(test)]
mod tests;
mod trouble;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use jsonrpsee::ws_client::WsClient;
use subxt::rpcs::client::{RawRpcFuture, RawRpcSubscription, RawValue, rpc_params};
use subxt::rpcs::{RpcClientT, UserError};
use subxt::utils::H256;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

pub use self::trouble::{PRUNED, Trouble, words};
use super::Network;
use crate::http::Proxy;
use crate::pace::Pace;
use crate::patience::Pulse;

/// After a failure to connect, requests fail alike for this long and dial no further.
const REDIAL_AFTER: Duration = Duration::from_secs(1);
/// Requests a second, after a node's first refusal.
const RATE_WHEN_LIMITED: f64 = 4.0;
/// A refused request waits as long as it has waited so far, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

/// What is asked of a socket as soon as it is open, in one round trip.
#[derive(Clone, Copy, PartialEq)]
pub enum Greeting {
    Genesis,
    /// Also the newest final block, of the first socket alone.
    GenesisAndHead,
}

pub struct Connection {
    node: Endpoints,
    /// Dialled only when the node has pruned what is asked for.
    archive: Option<Endpoints>,
}

impl Connection {
    /// The proxy through which the network's first node is reached.
    pub fn proxy(network: &Network) -> Option<Proxy> {
        dial::proxy_for(network.endpoints.first()?)
    }

    /// Returns it with the chain's genesis hash.
    pub async fn open(
        network: &Network,
        timeout: Duration,
        greeting: Greeting,
        pulse: Pulse,
    ) -> Result<(Self, H256), Trouble> {
        let genesis = Arc::new(OnceLock::new());
        let reach = |endpoints: &[String]| Endpoints {
            endpoints: endpoints.to_vec(),
            timeout,
            greeting,
            genesis: genesis.clone(),
            first_head: OnceLock::new(),
            line: Mutex::new(Line::Closed),
            pace: Pace::new(RATE_WHEN_LIMITED),
            pulse: pulse.clone(),
        };
        let connection = Self {
            node: reach(&network.endpoints),
            archive: (!network.archives.is_empty()).then(|| reach(&network.archives)),
        };

        connection.node.socket().await?;
        let genesis = genesis.get().ok_or(Trouble::AnotherChain)?;
        Ok((connection, *genesis))
    }

    /// `None` if the greeting did not ask for it, or was not told.
    pub fn first_head(&self) -> Option<H256> {
        self.node.first_head.get().copied()
    }

    async fn read(&self, method: &str, params: Params) -> Result<Box<RawValue>, Trouble> {
        let outcome = self.node.read(method, &params).await;
        let is_gone = match &outcome {
            Ok(reply) => method == "chain_getBlock" && reply.get() == "null",
            Err(trouble) => matches!(trouble, Trouble::Pruned),
        };
        let Some(archive) = self.archive.as_ref().filter(|_| is_gone) else {
            return outcome;
        };

        // Such a read names its block by hash, so it means the same on any node. An archive that
        // fails is an outage, and must not pass for state that nobody has.
        match archive.read(method, &params).await {
            Err(Trouble::Pruned) => Err(Trouble::Pruned),
            Err(trouble) => Err(Trouble::InArchive(Box::new(trouble))),
            Ok(reply) => Ok(reply),
        }
    }
}

type Params = Option<Box<RawValue>>;

impl RpcClientT for Connection {
    fn request_raw<'a>(
        &'a self,
        method: &'a str,
        params: Params,
    ) -> RawRpcFuture<'a, Box<RawValue>> {
        Box::pin(async move { Ok(self.read(method, params).await?) })
    }

    /// Our only subscription sends an extrinsic, so it is not repeated on another socket.
    fn subscribe_raw<'a>(
        &'a self,
        method: &'a str,
        params: Params,
        cancel: &'a str,
    ) -> RawRpcFuture<'a, RawRpcSubscription> {
        Box::pin(async move {
            let socket = self.node.socket().await?;
            let request = || socket.subscribe_raw(method, params.clone(), cancel);
            Ok(self.node.ask(&socket, request).await?)
        })
    }
}

/// Whichever of some endpoints answers first, in their order.
struct Endpoints {
    endpoints: Vec<String>,
    /// For each request, and for waiting out a rate limit.
    timeout: Duration,
    greeting: Greeting,
    /// That of the first socket, which every later one must share.
    genesis: Arc<OnceLock<H256>>,
    first_head: OnceLock<H256>,
    line: Mutex<Line>,
    pace: Pace,
    pulse: Pulse,
}

enum Line {
    Closed,
    Open(Arc<WsClient>),
    Unreachable(Instant, Trouble),
}

impl Endpoints {
    /// A node may drop a socket that sat idle while the user thought, so a read gets a second one.
    async fn read(&self, method: &str, params: &Params) -> Result<Box<RawValue>, Trouble> {
        match self.read_once(&self.socket().await?, method, params).await {
            Err(trouble) if trouble.is_in_transport() => {
                self.read_once(&self.socket().await?, method, params).await
            }
            outcome => outcome,
        }
    }

    async fn read_once(
        &self,
        socket: &Arc<WsClient>,
        method: &str,
        params: &Params,
    ) -> Result<Box<RawValue>, Trouble> {
        self.ask(socket, || socket.request_raw(method, params.clone()))
            .await
    }

    /// Makes a request on `socket`, and gives the socket up if it fails.
    async fn ask<'a, T>(
        &self,
        socket: &Arc<WsClient>,
        request: impl Fn() -> RawRpcFuture<'a, T>,
    ) -> Result<T, Trouble> {
        let outcome = self.paced(request).await;

        if outcome.as_ref().is_err_and(Trouble::is_in_transport) {
            let mut line = self.line.lock().await;
            if matches!(&*line, Line::Open(current) if Arc::ptr_eq(current, socket)) {
                *line = Line::Closed;
            }
        }
        outcome
    }

    /// Makes a request in its turn, and again for as long as a rate limit is worth waiting out.
    async fn paced<'a, T>(&self, request: impl Fn() -> RawRpcFuture<'a, T>) -> Result<T, Trouble> {
        let mut waited = Duration::ZERO;
        loop {
            let turn = self.pace.turn().await;
            let Ok(outcome) = timeout(self.timeout, request()).await else {
                return Err(Trouble::Silent(self.timeout));
            };

            self.pulse.beat();
            let asked = match outcome.map_err(Trouble::from) {
                Err(Trouble::RateLimited(asked)) => asked,
                outcome => {
                    self.pace.note_answer();
                    return outcome;
                }
            };

            let pause = waited.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            let pause = pause.max(asked.unwrap_or_default());
            waited = waited.saturating_add(pause);
            if waited > self.timeout {
                self.pace.note_refusal(turn, Duration::ZERO);
                return Err(Trouble::RateLimited(asked));
            }
            self.pace.note_refusal(turn, pause);
            self.pulse.excuse(pause);
        }
    }

    async fn socket(&self) -> Result<Arc<WsClient>, Trouble> {
        let mut line = self.line.lock().await;
        match &*line {
            Line::Open(socket) if socket.is_connected() => return Ok(socket.clone()),
            Line::Unreachable(since, trouble) if since.elapsed() < REDIAL_AFTER => {
                return Err(trouble.clone());
            }
            _ => {}
        }

        let mut last_trouble = Trouble::Transport("the network has no endpoint".to_owned());
        for endpoint in &self.endpoints {
            match self.dial(endpoint).await {
                Ok(socket) => {
                    *line = Line::Open(socket.clone());
                    return Ok(socket);
                }
                Err(trouble) => last_trouble = trouble,
            }
        }
        *line = Line::Unreachable(Instant::now(), last_trouble.clone());
        Err(last_trouble)
    }

    async fn dial(&self, endpoint: &str) -> Result<Arc<WsClient>, Trouble> {
        let handshake =
            || -> RawRpcFuture<'_, WsClient> { Box::pin(dial::open(endpoint, self.timeout)) };
        let socket = self.paced(handshake).await;
        let socket = socket.map_err(|trouble| trouble.through(dial::proxy_for(endpoint)))?;
        let socket = Arc::new(socket);

        let first_block = || socket.request_raw("chain_getBlockHash", rpc_params![0].build());
        let (reply, head) =
            tokio::try_join!(self.paced(first_block), self.head_if_wanted(&socket))?;
        let genesis: H256 = serde_json::from_str(reply.get())
            .map_err(|_| Trouble::Transport("it is not a Substrate node".to_owned()))?;

        if *self.genesis.get_or_init(|| genesis) != genesis {
            return Err(Trouble::AnotherChain);
        }
        if let Some(head) = head {
            self.first_head.get_or_init(|| head);
        }
        Ok(socket)
    }

    /// Only a failure of the socket is an error. Any other is left to whoever then asks again.
    async fn head_if_wanted(&self, socket: &WsClient) -> Result<Option<H256>, Trouble> {
        if self.greeting == Greeting::Genesis || self.genesis.get().is_some() {
            return Ok(None);
        }

        let request = || socket.request_raw("chain_getFinalizedHead", None);
        match self.paced(request).await {
            Ok(reply) => Ok(serde_json::from_str(reply.get()).ok()),
            Err(trouble) if trouble.is_in_transport() => Err(trouble),
            Err(_) => Ok(None),
        }
    }
}

/// The node's own answer to a request that failed, if it gave one.
pub fn answer_in(error: &subxt::rpcs::Error) -> Option<&UserError> {
    let subxt::rpcs::Error::Client(inner) = error else {
        return None;
    };
    match inner.downcast_ref()? {
        Trouble::Answered(answer) => Some(answer),
        _ => None,
    }
}
