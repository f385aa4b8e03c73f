//! Opening one connection to a host that speaks HTTP/2, and many to one that does not.
//!
//! Which it speaks is learned in the TLS handshake. Left alone, the pool would dial once for every
//! request that began before then, and throw all but one of those connections away.

use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use hyper_util::client::legacy::connect::Connection;
use tokio::sync::{Mutex, watch};
use tower::{BoxError, Layer, Service, ServiceExt};

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Unknown,
    /// Still unknown, but dials do not wait for one another to find out.
    Racing,
    Http1,
    Http2,
    /// The last connection failed. Taking turns would only make the next failures slow.
    Unreachable,
    /// It has redirected us. A connector is not told where it dials, so nothing more is learned.
    Redirecting,
}

impl Protocol {
    fn takes_turns(self) -> bool {
        matches!(self, Self::Unknown | Self::Http2)
    }
}

/// The way to one host. As a layer, it goes around the client's connector.
#[derive(Clone)]
pub struct Dialling {
    protocol: watch::Sender<Protocol>,
    turn: Arc<Mutex<()>>,
}

impl Dialling {
    pub fn expecting(protocol: Protocol) -> Self {
        Self {
            protocol: watch::Sender::new(protocol),
            turn: Arc::default(),
        }
    }

    pub fn protocol(&self) -> Protocol {
        *self.protocol.borrow()
    }

    pub fn note_redirect_elsewhere(&self) {
        self.protocol.send_replace(Protocol::Redirecting);
    }

    pub async fn until_http2(&self) {
        self.until(|protocol| protocol == Protocol::Http2).await;
    }

    /// Lets the dials that wait for the first handshake go ahead beside it.
    pub fn race(&self) {
        if self.protocol() == Protocol::Unknown {
            self.protocol.send_replace(Protocol::Racing);
        }
    }

    /// What the first connection finds.
    pub async fn first_news(&self) -> Protocol {
        self.until(|protocol| protocol != Protocol::Unknown).await;
        self.protocol()
    }

    async fn until(&self, holds: impl Fn(Protocol) -> bool) {
        let mut news = self.protocol.subscribe();
        let _ = news.wait_for(|protocol| holds(*protocol)).await;
    }

    async fn until_next_http2_connection(&self) {
        let mut news = self.protocol.subscribe();
        while news.changed().await.is_ok() && self.protocol() != Protocol::Http2 {}
    }

    async fn dial<C: Connection>(
        self,
        connect: impl Future<Output = Result<C, BoxError>>,
    ) -> Result<C, BoxError> {
        tokio::select! {
            biased;
            // The pool has given that connection to our request, so nobody sees this error.
            () = self.until_next_http2_connection() => Err("another dial was first".into()),
            outcome = self.dial_in_turn(connect) => outcome,
        }
    }

    async fn dial_in_turn<C: Connection>(
        &self,
        connect: impl Future<Output = Result<C, BoxError>>,
    ) -> Result<C, BoxError> {
        let _turn = tokio::select! {
            biased;
            () = self.until(|protocol| !protocol.takes_turns()) => None,
            turn = self.turn.lock() => Some(turn),
        };

        let outcome = connect.await;
        let learned = match &outcome {
            Ok(connection) if connection.connected().is_negotiated_h2() => Protocol::Http2,
            Ok(_) => Protocol::Http1,
            Err(_) => Protocol::Unreachable,
        };
        if self.protocol() != Protocol::Redirecting {
            self.protocol.send_replace(learned);
        }
        outcome
    }
}

impl<S> Layer<S> for Dialling {
    type Service = Dialler<S>;

    fn layer(&self, connector: S) -> Dialler<S> {
        Dialler {
            dialling: self.clone(),
            connector,
        }
    }
}

#[derive(Clone)]
pub struct Dialler<S> {
    dialling: Dialling,
    connector: S,
}

impl<S, Destination> Service<Destination> for Dialler<S>
where
    S: Service<Destination, Error = BoxError> + Clone + Send + 'static,
    S::Response: Connection + Send,
    S::Future: Send,
    Destination: Send + 'static,
{
    type Response = S::Response;
    type Error = BoxError;
    type Future = BoxFuture<'static, Result<S::Response, BoxError>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), BoxError>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, destination: Destination) -> Self::Future {
        let connect = self.connector.clone().oneshot(destination);
        Box::pin(self.dialling.clone().dial(connect))
    }
}
