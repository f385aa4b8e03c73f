//! The proxy that the environment or the system names. reqwest finds and uses it by itself; this
//! finds the same one, to name it in an error and to carry the chain's WebSocket.

use std::fmt::{self, Display};

use hyper::Uri;
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV4, SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connection, HttpConnector};
use hyper_util::client::proxy::matcher::{Intercept, Matcher};
use hyper_util::rt::TokioIo;
use rustls::ClientConfig;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tower::{BoxError, Service};
use url::Url;

use crate::error::Error;

pub trait ByteStream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> ByteStream for T {}

pub struct Proxy {
    /// The variable that names it, unless the system's settings do.
    variable: Option<&'static str>,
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
        let mut variables = variables.into_iter().chain(["ALL_PROXY", "all_proxy"]);
        let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());

        let (host, port) = (url.host_str()?, url.port_or_known_default()?);
        let destination = format!("{scheme}://{host}:{port}").parse().ok()?;
        Some(Self {
            intercept: Matcher::from_system().intercept(&destination)?,
            variable: variables.find(is_set),
            destination,
        })
    }

    /// Makes a failure to connect name this proxy, which may as well be at fault as the server.
    pub fn blame(&self, error: Error) -> Error {
        error
            .context(format!("no connection was made through {self}"))
            .hint(self.advice())
    }

    pub fn advice(&self) -> String {
        let unset = self.variable.map(|name| format!("unset {name}, or "));
        let unset = unset.unwrap_or_default();
        format!("check that proxy; or {unset}list the server in NO_PROXY")
    }

    /// A connection to the server through the proxy, under TLS if the server's address asks for it.
    pub async fn connect(&self) -> Result<Box<dyn ByteStream>, BoxError> {
        let tls = ClientConfig::with_platform_verifier()?;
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

    async fn open<T>(&self, tunnel: T, tls: ClientConfig) -> Result<Box<dyn ByteStream>, BoxError>
    where
        T: Service<Uri>,
        T::Response: Connection + hyper::rt::Read + hyper::rt::Write + Send + Unpin + 'static,
        T::Future: Send + 'static,
        T::Error: Into<BoxError>,
    {
        let opening = HttpsConnector::from((tunnel, tls)).call(self.destination.clone());
        Ok(Box::new(TokioIo::new(opening.await?)))
    }
}

/// The matcher has taken the password out of the address.
impl Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = self.variable.unwrap_or("the system's settings");
        let address = self.intercept.uri().to_string();
        let address = address.trim_end_matches('/');
        write!(f, "the proxy in {source} ({address})")
    }
}
