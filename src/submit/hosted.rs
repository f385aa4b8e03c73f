//! Fetching a hosted pack as a validator does.

use url::Url;

use crate::danger::{Danger, DangerKind};
use crate::error::{Error, Kind, Result};
use crate::http::{self, Http, Limit};
use crate::pack::Pack;
use crate::secrets;
use crate::settings::parse_http_url;

const VALIDATORS_LIMIT: Limit = Limit {
    bytes: 64 * 1024,
    of: "a pack that a validator fetches",
    kind: Kind::Refused,
};

/// Follows redirects, and takes nothing but JSON in plain UTF-8.
pub async fn fetch(http: &Http, address: &str) -> Result<Pack> {
    let url = parse_http_url(address)
        .map_err(|problem| Error::usage("that is not a pack's URL").cause(problem))?;
    refuse_display_page(address)?;

    let hint = "give the address of the file itself: the pack.json that `trajrl pack build` \
                writes, readable by anyone";
    let refused = |cause: String| {
        Error::refused(format!("{} does not serve a pack", http::public(&url)))
            .cause(cause)
            .hint(hint)
    };
    let mut response = match http.get(&url, VALIDATORS_LIMIT).await {
        Err(error) if error.kind == Kind::Refused => return Err(refused(error.to_string())),
        other => other?,
    };
    if !response.status.is_success() {
        return Err(refused(response.complaint()));
    }

    parse(response.bytes()?).map_err(refused)
}

fn parse(bytes: Vec<u8>) -> Result<Pack, String> {
    let text = match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => text,
        _ => return Err("validators read only UTF-8 without a byte order mark".to_owned()),
    };
    if text.trim_start().starts_with('<') {
        return Err("it is a web page".to_owned());
    }
    Pack::parse(&text).map_err(|fault| format!("it is not JSON: {fault}"))
}

pub async fn verify(http: &Http, address: &str, pack: &Pack) -> Result<()> {
    let served = fetch(http, address).await?.hash();
    let own = pack.hash();
    if served == own {
        return Ok(());
    }

    let address = shown(address);
    Err(Error::refused(format!("{address} serves another pack"))
        .cause(format_args!("its hash is {served}, and yours is {own}"))
        .hint("upload the pack again; a cache in front of the host may need a new address"))
}

/// The danger of putting `address` on chain, if it holds a secret.
pub fn danger_in(address: &str) -> Option<Danger> {
    let what = secrets::in_address(address)?;
    Some(Danger::new(
        DangerKind::Secret,
        format!("the pack's address holds {what}, and a commitment is public for ever"),
        "host the pack where anyone can fetch it",
    ))
}

/// `address` for output: only its site, if it holds a secret.
pub fn shown(address: &str) -> String {
    match Url::parse(address) {
        Ok(url) if secrets::in_address(address).is_some() => {
            format!("{}/[hidden]", url.origin().ascii_serialization())
        }
        _ => address.to_owned(),
    }
}

/// Where GitHub serves the bytes of a `blob` page.
fn raw_address(url: &Url) -> Option<String> {
    let parts: Vec<&str> = url.path_segments()?.collect();
    match (url.host_str()?, &parts[..]) {
        ("github.com" | "www.github.com", [owner, repository, "blob", rest @ ..]) => Some(format!(
            "https://raw.githubusercontent.com/{owner}/{repository}/{}",
            rest.join("/")
        )),
        _ => None,
    }
}

/// A refusal for an address that can be seen to be wrong without asking it.
pub fn refuse_display_page(address: &str) -> Result<()> {
    match Url::parse(address).ok().as_ref().and_then(raw_address) {
        Some(raw) => Err(
            Error::refused("that is GitHub's page about the file, not the file")
                .hint(format!("its raw address is {raw}")),
        ),
        None => Ok(()),
    }
}

pub fn is_private(address: &str) -> bool {
    match Url::parse(address).ok().as_ref().and_then(Url::host) {
        Some(url::Host::Ipv4(ip)) => ip.is_loopback() || ip.is_private(),
        Some(url::Host::Ipv6(ip)) => ip.is_loopback(),
        Some(url::Host::Domain(name)) => name == "localhost",
        None => false,
    }
}
