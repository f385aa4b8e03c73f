//! Opening one WebSocket: directly, or through the proxy that the environment names.

use std::error::Error as StdError;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use hyper::header::AUTHORIZATION;
use jsonrpsee::ws_client::{HeaderMap, HeaderValue, WsClient, WsClientBuilder};
use percent_encoding::percent_decode_str;
use subxt::rpcs;
use url::{Host, Url};

use crate::http::Proxy;

/// A block may be 10 MiB, and twice that as hex.
const LARGEST_REPLY: u32 = 24 << 20;
/// Besides these, a name with no dot is near, as `localhost` and a container's are.
const NEAR_DOMAINS: [&str; 3] = [".localhost", ".local", ".internal"];

/// A node on the user's own machine or network is reached directly, as a proxy could not reach it.
pub fn proxy_for(endpoint: &str) -> Option<Proxy> {
    let url = Url::parse(endpoint).ok()?;
    let is_near = match url.host()? {
        Host::Domain(name) => {
            !name.contains('.') || NEAR_DOMAINS.iter().any(|it| name.ends_with(it))
        }
        Host::Ipv4(address) => address.is_loopback() || address.is_private(),
        Host::Ipv6(address) => address.is_loopback() || address.is_unique_local(),
    };
    if is_near {
        return None;
    }
    Proxy::for_url(&url)
}

pub async fn open(endpoint: &str, timeout: Duration) -> Result<WsClient, rpcs::Error> {
    let mut builder = WsClientBuilder::new()
        .max_response_size(LARGEST_REPLY)
        // Later than our own deadline, which has the better words.
        .request_timeout(timeout.saturating_mul(2));

    if let Some(credentials) = escaped_credentials(endpoint) {
        let headers = HeaderMap::from_iter([(AUTHORIZATION, credentials)]);
        // A redirect would carry our header on to another host. The first try counts as one.
        builder = builder.set_headers(headers).max_redirections(1);
    }

    let Some(proxy) = proxy_for(endpoint) else {
        return Ok(builder.build(endpoint).await?);
    };
    let stream = proxy.connect().await.map_err(innermost)?;
    Ok(builder.build_with_stream(endpoint, stream).await?)
}

/// The header for an address such as `ws://user:p%40ss@host`, whose password jsonrpsee would send
/// with its escapes.
fn escaped_credentials(endpoint: &str) -> Option<HeaderValue> {
    let url = Url::parse(endpoint).ok()?;
    let escaped = format!("{}:{}", url.username(), url.password()?);
    if !escaped.contains('%') {
        return None;
    }

    let plain: Vec<u8> = percent_decode_str(&escaped).collect();
    let header = format!("Basic {}", BASE64_STANDARD.encode(plain));
    header.parse().ok()
}

fn innermost(error: Box<dyn StdError + Send + Sync>) -> rpcs::Error {
    let mut cause: &dyn StdError = &*error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    rpcs::Error::Client(cause.to_string().into())
}
