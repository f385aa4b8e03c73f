//! Requests to SOMA's platform. Its errors carry no text, so each status is explained here.

use serde_json::{Value, json};
use url::Url;

use super::envelope;
use crate::address::Address;
use crate::error::{Error, Kind, Result};
use crate::http::Http;
use crate::wallet::Key;

/// The platform's default limit on a solution, in UTF-8.
pub const MAX_SOLUTION_BYTES: usize = 10 << 20;

#[derive(Clone, Copy)]
pub enum Request<'a> {
    Upload(&'a str),
    AddKey(&'a str),
    UpdateKey(&'a str),
    DeleteKey,
}

pub struct Platform<'a> {
    pub http: &'a Http,
    pub base: Url,
    /// If set, the only signer whose replies are believed.
    pub signer: Option<Address>,
}

impl Platform<'_> {
    /// Sends once, and returns who signed the reply.
    pub async fn send(&self, request: Request<'_>, key: &Key) -> Result<Address> {
        let (path, member) = match request {
            Request::Upload(solution) => ("upload", Some(("solution", solution))),
            Request::AddKey(secret) => ("openrouter-key/add", Some(("api_key", secret))),
            Request::UpdateKey(secret) => ("openrouter-key/update", Some(("api_key", secret))),
            Request::DeleteKey => ("openrouter-key/delete", None),
        };
        let mut payload = json!({"miner_hotkey": key.address()});
        if let Some((name, value)) = member {
            payload[name] = value.into();
        }
        let mut url = self.base.clone();
        url.set_path(&format!(
            "{}/miner/{path}",
            self.base.path().trim_end_matches('/')
        ));
        let unknown = |error: Error| {
            error.with_kind(Kind::OutcomeUnknown).hint(match request {
                Request::Upload(_) => {
                    "run the same command again: if it then says that there is an upload already, this one landed"
                }
                _ => "run the same command again; doing it twice is harmless",
            })
        };
        let sent = self.http.post(&url, &envelope::seal(payload, key)?).await;
        let mut response = sent.map_err(|error| {
            if error.kind == Kind::OutcomeUnknown {
                unknown(error)
            } else {
                error
            }
        })?;
        // No error's body is shown: a validation error quotes the request, and with it the secret.
        match response.status.as_u16() {
            200..300 => {}
            502 | 504 | 520.. => {
                return Err(unknown(Error::unavailable(format!(
                    "a gateway answered {}",
                    response.status
                ))));
            }
            status => return Err(explain(status, request)),
        }
        let reply: Value = serde_json::from_slice(&response.bytes()?).unwrap_or_default();
        let signer = envelope::signer(&reply)
            .filter(|signer| self.signer.is_none_or(|pinned| pinned == *signer));
        let signer = signer.ok_or_else(|| {
            unknown(Error::unavailable(
                "the reply does not carry the platform's signature, so it proves nothing",
            ))
        })?;
        if reply["payload"]["ok"] == true {
            return Ok(signer);
        }
        let reason = reply["payload"]["error_msg"]
            .as_str()
            .filter(|reason| member.is_none_or(|(_, sent)| !reason.contains(sent)));
        Err(Error::refused(format!(
            "the platform said no: {:.500}",
            reason.unwrap_or("no reason given")
        ))
        .hint("see SOMA's dashboard for the round's rules"))
    }
}

fn explain(status: u16, request: Request<'_>) -> Error {
    let is_upload = matches!(request, Request::Upload(_));
    let (meaning, hint) = match status {
        400 => (
            "the request's time is not acceptable",
            "set this machine's clock; it may be 2 minutes slow or 30 s fast at most",
        ),
        401 => ("the signature did not verify", "use an sr25519 hotkey"),
        403 if is_upload => (
            "the hotkey is not registered on subnet 114, or is banned, or no upload window is open",
            "`trajrl soma rounds` shows the window; register with `btcli subnet register --netuid 114`",
        ),
        403 => (
            "the hotkey is not registered on subnet 114, or is banned",
            "register with `btcli subnet register --netuid 114`",
        ),
        404 if matches!(request, Request::UpdateKey(_) | Request::DeleteKey) => (
            "no key is stored for this hotkey",
            "store one with `trajrl soma key add`",
        ),
        409 if is_upload => (
            "this hotkey has already uploaded in this competition",
            "an upload cannot be replaced; if an earlier try lost its reply, that one landed",
        ),
        409 => (
            "a key is already stored for this hotkey",
            "replace it with `trajrl soma key update`",
        ),
        413 => ("the solution is too large", "make it smaller"),
        422 => (
            "the request is not in the form that it expects",
            "the protocol may have changed; upgrade trajrl",
        ),
        429 => (
            "there have been too many requests from this address",
            "wait a minute, then try again",
        ),
        503 => (
            "it has not read the metagraph yet",
            "try again in a few minutes",
        ),
        500.. => ("it could not store the request", "try again later"),
        _ => (
            "this is not how SOMA's platform answers",
            "check --platform-url",
        ),
    };
    let kind = if status == 429 || status >= 500 {
        Kind::Unavailable
    } else {
        Kind::Refused
    };
    Error::new(kind, format!("the platform answered {status}: {meaning}")).hint(hint)
}
