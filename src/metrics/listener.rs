//! A server with one page.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use futures_util::stream::{self, StreamExt};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::encoding::prometheus_text;
use tokio::net::{TcpListener, TcpStream};

use crate::error::{Error, Kind, Result};

const MOST_CONNECTIONS: usize = 256;
/// A client that says nothing gives up its place after this long.
const LONGEST_CONNECTION: Duration = Duration::from_secs(10);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
/// The least that hyper allows, and ample for a scrape's headers.
const BUFFER_BYTES: usize = 8192;

/// `HOST:PORT`, or a port alone, which is on loopback.
pub fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let resolved = text.to_socket_addrs().ok().and_then(Iterator::min);
    resolved.ok_or("expected a port, or an address such as 0.0.0.0:10911")
}

pub struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
}

impl Listener {
    pub async fn bind(address: SocketAddr) -> Result<Self> {
        let failed = |error| {
            Error::new(Kind::Io, format!("could not listen on {address}"))
                .cause(error)
                .hint("give --listen a free port, or another address of this machine")
        };
        let socket = TcpListener::bind(address).await.map_err(failed)?;
        let address = socket.local_addr().map_err(failed)?;
        Ok(Self { socket, address })
    }

    /// Answers each scrape with `page()`, for ever.
    pub async fn serve(&self, page: impl Fn() -> Bytes) {
        let connections = stream::repeat(()).then(|()| self.accept());
        connections
            .for_each_concurrent(MOST_CONNECTIONS, |stream| converse(stream, &page))
            .await;
    }

    async fn accept(&self) -> TcpStream {
        loop {
            match self.socket.accept().await {
                Ok((stream, _)) => return stream,
                // Out of file descriptors, most likely, which passes.
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    }
}

async fn converse(stream: TcpStream, page: &impl Fn() -> Bytes) {
    let service = service_fn(|request| {
        let response = answer(&request, page);
        async { Ok::<_, Infallible>(response) }
    });
    let connection = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service);

    // What goes wrong with one client is that client's to report.
    let _ = tokio::time::timeout(LONGEST_CONNECTION, connection).await;
}

fn answer(request: &Request<Incoming>, page: impl Fn() -> Bytes) -> Response<reqwest::Body> {
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let (status, body) = match request.uri().path() {
        "/metrics" if is_read => (StatusCode::OK, page()),
        "/metrics" => (StatusCode::METHOD_NOT_ALLOWED, "Use GET.\n".into()),
        _ => (StatusCode::NOT_FOUND, "See /metrics.\n".into()),
    };

    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    let content_type = HeaderValue::from_static(prometheus_text::CONTENT_TYPE);
    response.headers_mut().insert(CONTENT_TYPE, content_type);
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_host_leaves_loopback() {
        for (text, address) in [
            ("9000", "127.0.0.1:9000"),
            (":9000", "127.0.0.1:9000"),
            ("0.0.0.0:9000", "0.0.0.0:9000"),
            ("[::1]:9000", "[::1]:9000"),
        ] {
            assert_eq!(parse_address(text).unwrap().to_string(), address);
        }
        for text in ["", "70000", "127.0.0.1"] {
            assert!(parse_address(text).is_err(), "{text}");
        }
    }
}
