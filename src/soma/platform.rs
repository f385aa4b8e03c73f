//! Requests to SOMA's platform. Its errors carry no text, so each status is explained here.

use serde_json::{Value, json};
use url::Url;

use super::envelope;
use crate::address::Address;
use crate::error::{Error, Kind, Result};
use crate::http::Http;
use crate::wallet::Key;

#[derive(Clone, Copy)]
pub enum SomaRequest<'a> {
    Upload(&'a str),
    AddKey(&'a str),
    UpdateKey(&'a str),
    DeleteKey,
}

impl<'a> SomaRequest<'a> {
    fn path(self) -> &'static str {
        match self {
            Self::Upload(_) => "upload",
            Self::AddKey(_) => "openrouter-key/add",
            Self::UpdateKey(_) => "openrouter-key/update",
            Self::DeleteKey => "openrouter-key/delete",
        }
    }

    /// The name and text of what it carries beside the hotkey.
    fn content(self) -> Option<(&'static str, &'a str)> {
        match self {
            Self::Upload(solution) => Some(("solution", solution)),
            Self::AddKey(secret) | Self::UpdateKey(secret) => Some(("api_key", secret)),
            Self::DeleteKey => None,
        }
    }

    /// Makes `error` say that the request may have taken effect, and how to find out.
    fn may_have_landed(self, error: Error) -> Error {
        let hint = match self {
            Self::Upload(_) => {
                "run the same command again: if it then says that there is an upload already, \
                 this one went through"
            }
            _ => "run the same command again; doing it twice is harmless",
        };
        error.with_kind(Kind::OutcomeUnknown).hint(hint)
    }
}

pub struct SomaPlatform<'a> {
    pub http: &'a Http,
    pub base: Url,
    /// If set, the only signer whose replies are believed.
    pub signer: Option<Address>,
}

impl SomaPlatform<'_> {
    /// Sends once, and returns who signed the reply.
    pub async fn send(&self, request: SomaRequest<'_>, key: &Key) -> Result<Address> {
        let mut payload = json!({"miner_hotkey": key.address()});
        if let Some((name, text)) = request.content() {
            payload[name] = text.into();
        }
        let reply = self.post(request, &envelope::seal(payload, key)?).await?;

        let Some(signer) = self.believed_signer(&reply) else {
            let message = "the reply does not carry the platform's signature, so it proves nothing";
            return Err(request.may_have_landed(Error::unavailable(message)));
        };
        if reply["payload"]["ok"] != true {
            return Err(refusal(&reply, request));
        }
        Ok(signer)
    }

    /// The body of a successful reply; null if it is not JSON.
    async fn post(&self, request: SomaRequest<'_>, envelope: &Value) -> Result<Value> {
        let mut url = self.base.clone();
        let prefix = self.base.path().trim_end_matches('/');
        url.set_path(&format!("{prefix}/miner/{}", request.path()));

        let mut response = match self.http.post(&url, envelope).await {
            Err(error) if error.kind == Kind::OutcomeUnknown => {
                return Err(request.may_have_landed(error));
            }
            sent => sent?,
        };

        // No error's body is shown: a validation error quotes the request, and with it the secret.
        match response.status.as_u16() {
            200..300 => Ok(serde_json::from_slice(&response.bytes()?).unwrap_or_default()),
            502 | 504 | 520.. => {
                let message = format!("a gateway answered {}", response.status);
                Err(request.may_have_landed(Error::unavailable(message)))
            }
            status => Err(explain(status, request)),
        }
    }

    fn believed_signer(&self, reply: &Value) -> Option<Address> {
        let signer = envelope::signer(reply)?;
        match self.signer {
            Some(pinned) if pinned != signer => None,
            _ => Some(signer),
        }
    }
}

/// A reason that quotes what was sent is withheld, since that may be a secret.
fn refusal(reply: &Value, request: SomaRequest<'_>) -> Error {
    let is_quoting = |reason: &str| {
        let content = request.content();
        content.is_some_and(|(_, sent)| reason.contains(sent))
    };
    let reason = match reply["payload"]["error_msg"].as_str() {
        Some(reason) if !is_quoting(reason) => reason,
        _ => "no reason given",
    };

    Error::refused(format!("the platform said no: {reason:.500}"))
        .hint("see SOMA's dashboard for the round's rules")
}

fn explain(status: u16, request: SomaRequest<'_>) -> Error {
    let is_upload = matches!(request, SomaRequest::Upload(_));
    let (meaning, hint) = match status {
        400 => (
            "the request's time is not acceptable",
            "set this machine's clock; it may be 2 minutes slow or 30 s fast at most",
        ),
        401 => ("the signature did not verify", "use an sr25519 hotkey"),
        403 if is_upload => (
            "the hotkey is not registered on subnet 114, or is banned, or no upload \
             window is open",
            "`trajrl soma rounds` shows the window; register with \
             `btcli subnet register --netuid 114`",
        ),
        403 => (
            "the hotkey is not registered on subnet 114, or is banned",
            "register with `btcli subnet register --netuid 114`",
        ),
        404 if matches!(request, SomaRequest::UpdateKey(_) | SomaRequest::DeleteKey) => (
            "no key is stored for this hotkey",
            "store one with `trajrl soma key add`",
        ),
        409 if is_upload => (
            "this hotkey has already uploaded in this competition",
            "an upload cannot be replaced; if an earlier attempt got no answer, that attempt went \
             through",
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
