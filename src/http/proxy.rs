//! The proxy that the environment names. reqwest finds and uses it by itself; this finds the same
//! one, to name it in an error and to carry the chain's WebSocket.

use std::error::Error as StdError;
use std::fmt::{self, Display};

use hyper::Uri;
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV4, SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connection, HttpConnector};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use hyper_util::rt::TokioIo;
use rustls::ClientConfig;
use tokio::io::{AsyncRead, AsyncWrite};
use tower::Service;
use url::Url;

use super::tls::Trust;
use crate::error::Error;

type AnyError = Box<dyn StdError + Send + Sync>;

pub trait ByteStream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> ByteStream for T {}

pub struct Proxy {
    variable: &'static str,
    intercept: Intercept,
    /// The server's host and port, under `http` or `https`.
    destination: Uri,
}

impl Proxy {
    /// The one for `url`, unless there is none or `NO_PROXY` exempts it.
    pub fn for_url(url: &Url) -> Option<Self> {
        let (scheme, variables) = match url.scheme() {
            "https" | "wss" => ("https", ["HTTPS_PROXY", "https_proxy"]),
            _ => ("http", ["HTTP_PROXY", "http_proxy"]),
        };
        let (host, port) = (url.host_str()?, url.port_or_known_default()?);
        let destination: Uri = format!("{scheme}://{host}:{port}").parse().ok()?;
        let (_, exempt) = first_set(["NO_PROXY", "no_proxy"]).unwrap_or_default();

        let candidates = [variables, ["ALL_PROXY", "all_proxy"]].map(first_set);
        for (variable, address) in candidates.into_iter().flatten() {
            let matcher = Matcher::builder().all(address).no(&exempt).build();
            if let Some(intercept) = matcher.intercept(&destination) {
                return Some(Self {
                    variable,
                    intercept,
                    destination,
                });
            }
        }
        None
    }

    /// Makes a failure to connect name this proxy, which may as well be at fault as the server.
    pub fn blame(&self, error: Error) -> Error {
        error
            .context(format!("no connection was made through {self}"))
            .hint(self.advice())
    }

    pub fn advice(&self) -> String {
        let variable = self.variable;
        format!("check that proxy; or unset {variable}, or list the server in NO_PROXY")
    }

    /// A connection to the server through the proxy, under TLS if the server's address asks for it.
    pub async fn connect(&self) -> Result<Box<dyn ByteStream>, AnyError> {
        let tls = Trust::new().map_err(|error| error.to_string())?.config();
        let address = self.intercept.uri().clone();
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);

        match self.intercept.uri().scheme_str() {
            Some(scheme @ ("socks4" | "socks4a")) => {
                let socks = SocksV4::new(address, tcp).local_dns(scheme == "socks4");
                self.open(socks, tls).await
            }
            Some(scheme @ ("socks5" | "socks5h")) => {
                let mut socks = SocksV5::new(address, tcp).local_dns(scheme == "socks5");
                if let Some((user, password)) = self.intercept.raw_auth() {
                    socks = socks.with_auth(user.to_owned(), password.to_owned());
                }
                self.open(socks, tls).await
            }
            _ => {
                let mut tunnel = Tunnel::new(address, HttpsConnector::from((tcp, tls.clone())));
                if let Some(credentials) = self.intercept.basic_auth() {
                    tunnel = tunnel.with_auth(credentials.clone());
                }
                self.open(tunnel, tls).await
            }
        }
    }

    async fn open<T>(&self, tunnel: T, tls: ClientConfig) -> Result<Box<dyn ByteStream>, AnyError>
    where
        T: Service<Uri>,
        T::Response: Connection + hyper::rt::Read + hyper::rt::Write + Send + Unpin + 'static,
        T::Future: Send + 'static,
        T::Error: Into<AnyError>,
    {
        let opening = HttpsConnector::from((tunnel, tls)).call(self.destination.clone());
        Ok(Box::new(TokioIo::new(opening.await?)))
    }
}

/// As reqwest reads them: the first that is set counts, even if it is empty.
fn first_set(variables: [&'static str; 2]) -> Option<(&'static str, String)> {
    let with_value = |name| Some((name, std::env::var(name).ok()?));
    variables.into_iter().find_map(with_value)
}

/// Its address has no password.
impl Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let uri = self.intercept.uri();
        let (scheme, host) = (uri.scheme_str(), uri.host());
        let (scheme, host) = (scheme.unwrap_or_default(), host.unwrap_or_default());
        let port = uri
            .port()
            .map(|port| format!(":{port}"))
            .unwrap_or_default();
        write!(
            f,
            "the proxy in {} ({scheme}://{host}{port})",
            self.variable
        )
    }
}
