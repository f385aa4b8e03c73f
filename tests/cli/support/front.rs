//! HTTPS in front of a test server, as a CDN stands in front of the API.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use hyper::body::Incoming;
use hyper::server::conn::{http1, http2};
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::client::legacy::{self, Client};
use hyper_util::rt::{TokioExecutor, TokioIo};
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio_rustls::TlsAcceptor;

use super::{Server, User};

/// Long enough for a client that dials in parallel to have done so.
const HANDSHAKE: Duration = Duration::from_millis(300);

pub fn tls_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data/tls")
        .join(name)
}

pub fn presenting(certificate: &str) -> ServerConfig {
    let certificate = CertificateDer::from_pem_file(tls_file(certificate)).unwrap();
    let key = PrivateKeyDer::from_pem_file(tls_file("key.pem")).unwrap();
    #[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key)
        .unwrap()
}

#[derive(Clone)]
pub struct Front {
    pub url: String,
    upstream: String,
    protocol: &'static str,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    connections: AtomicUsize,
    requests: AtomicUsize,
    cut_at_request: AtomicUsize,
    cut: Notify,
    hangs_up_silently: AtomicBool,
}

impl Front {
    /// `protocol` is the one that it offers: `h2` or `http/1.1`.
    pub fn before(server: &Server, protocol: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let front = Self {
            url: format!("https://{}", listener.local_addr().unwrap()),
            upstream: server.url.clone(),
            protocol,
            state: Arc::default(),
        };

        let listening = front.clone().listen(listener);
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().build().unwrap();
        std::thread::spawn(move || runtime.block_on(listening));
        front
    }

    /// A user who trusts the tests' authority and no other.
    pub fn user(&self) -> User {
        User::new()
            .with("TRAJRL_BASE_URL", &self.url)
            .with("SSL_CERT_FILE", tls_file("authority.pem").display())
    }

    pub fn connections(&self) -> usize {
        self.state.connections.load(SeqCst)
    }

    /// Drops every open connection when that request arrives.
    pub fn cut_at_request(&self, number: usize) {
        self.state.cut_at_request.store(number, SeqCst);
    }

    /// The same, but the client is not told, as when a router forgets the connection.
    pub fn fall_silent_at_request(&self, number: usize) {
        self.state.hangs_up_silently.store(true, SeqCst);
        self.cut_at_request(number);
    }

    async fn listen(self, listener: TcpListener) {
        let listener = tokio::net::TcpListener::from_std(listener).unwrap();
        while let Ok((socket, _)) = listener.accept().await {
            self.state.connections.fetch_add(1, SeqCst);
            tokio::spawn(self.clone().serve(socket));
        }
    }

    async fn serve(self, socket: TcpStream) {
        let mut config = presenting("trusted.pem");
        config.alpn_protocols = vec![self.protocol.into()];
        let tls = TlsAcceptor::from(Arc::new(config));

        tokio::time::sleep(HANDSHAKE).await;
        let Ok(stream) = tls.accept(socket).await else {
            return;
        };

        let is_http2 = stream.get_ref().1.alpn_protocol() == Some(b"h2");
        let stream = TokioIo::new(stream);
        let front = self.clone();
        let service = service_fn(move |request| front.clone().forward(request));
        let serving = async {
            if is_http2 {
                let server = http2::Builder::new(TokioExecutor::new());
                return server.serve_connection(stream, service).await;
            }
            let server = http1::Builder::new();
            server.serve_connection(stream, service).await
        };
        tokio::pin!(serving);
        tokio::select! {
            _ = &mut serving => return,
            () = self.state.cut.notified() => {}
        }
        if self.state.hangs_up_silently.load(SeqCst) {
            std::future::pending().await
        }
    }

    async fn forward(
        self,
        request: Request<Incoming>,
    ) -> Result<Response<Incoming>, legacy::Error> {
        let number = self.state.requests.fetch_add(1, SeqCst) + 1;
        if number == self.state.cut_at_request.load(SeqCst) {
            self.state.cut.notify_waiters();
        }

        let target = request.uri().path_and_query().unwrap();
        let url = format!("{}{target}", self.upstream).parse().unwrap();
        let client = Client::builder(TokioExecutor::new()).build_http::<String>();
        client.get(url).await
    }
}
