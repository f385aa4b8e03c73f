//! HTTPS, against certificates made by `tests/data/tls/make.sh`.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::support::front::{presenting, tls_file};
use crate::support::proxy::LoopbackProxy;
use crate::support::*;

const STATS: &str = r#"{"totalReports": 7}"#;

/// Answers every request with `STATS`.
struct SecureServer {
    url: String,
    requests: Arc<AtomicUsize>,
}

impl SecureServer {
    fn presenting(certificate: &str) -> Self {
        let config = Arc::new(presenting(certificate));

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("https://{}", listener.local_addr().unwrap()),
            requests: Arc::default(),
        };
        let requests = server.requests.clone();
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                // A client that refuses the certificate hangs up, which is an error here.
                answer(socket, config.clone(), &requests).ok();
            }
        });
        server
    }

    /// A user who trusts the tests' authority and no other.
    fn user(&self) -> User {
        User::new()
            .with("TRAJRL_BASE_URL", &self.url)
            .with("SSL_CERT_FILE", tls_file("authority.pem").display())
    }

    fn requests(&self) -> usize {
        self.requests.load(Ordering::SeqCst)
    }
}

fn answer(socket: TcpStream, config: Arc<ServerConfig>, requests: &AtomicUsize) -> io::Result<()> {
    let mut stream = StreamOwned::new(ServerConnection::new(config).unwrap(), socket);
    for line in BufReader::new(&mut stream).lines() {
        if line?.is_empty() {
            requests.fetch_add(1, Ordering::SeqCst);
            break;
        }
    }

    let length = STATS.len();
    write!(
        stream,
        "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{STATS}"
    )?;
    stream.flush()
}

#[track_caller]
fn assert_refused(server: &SecureServer, user: &User, reason: &str) {
    let run = user.run("stats");
    run.fails("unavailable", "SSL_CERT_FILE");
    assert_says(&run.stderr, &["no secure connection", reason]);
    assert_eq!(server.requests(), 0);
}

#[test]
fn a_trusted_certificate_is_accepted() {
    let server = SecureServer::presenting("trusted.pem");
    assert_eq!(server.user().run("stats").json()["totalReports"], 7);
    assert_eq!(server.requests(), 1);
}

#[test]
fn a_certificate_from_an_unknown_authority_is_refused() {
    let server = SecureServer::presenting("untrusted.pem");
    assert_refused(&server, &server.user(), "UnknownIssuer");
}

#[test]
fn a_certificate_for_another_name_is_refused() {
    let server = SecureServer::presenting("misnamed.pem");
    assert_refused(&server, &server.user(), "not valid for name");
}

#[test]
fn a_machine_with_no_roots_trusts_nobody() {
    let server = SecureServer::presenting("trusted.pem");
    let user = server.user().with("SSL_CERT_FILE", "empty.pem");
    user.write("empty.pem", "");
    assert_refused(&server, &user, "No CA certificates");
}

#[test]
fn a_nodes_certificate_is_checked_through_a_proxy_too() {
    let server = SecureServer::presenting("trusted.pem");
    let proxy = LoopbackProxy::new();
    let user = server.user().with("HTTPS_PROXY", &proxy.address);
    assert_eq!(user.run("stats").json()["totalReports"], 7);

    let node = server.url.replace("https://127.0.0.1", "wss://far.invalid");
    user.run(&format!("chain commitments --network {node}"))
        .fails("unavailable", "not valid for name");
    assert_eq!(proxy.tunnels(), ["@127.0.0.1", "@far.invalid"]);
}
