//! A run's replies and its clock, in one file. `docs/formats.md` describes it.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

use super::packed::gunzip;
use super::{Response, StatusCode, public};
use crate::error::{Error, Kind, Result};
use crate::files::{self, Existing, MIB, StoredFormat};
use crate::settings::parse_http_url;
use crate::{pyjson, text};

const FORMAT_NAME: &str = "trajrl-recording";
const FORMAT: StoredFormat = StoredFormat {
    name: "the recording",
    version: 1,
    version_key: "version",
    max_bytes: 128 * MIB,
    is_private: false,
    remedy: "make one by adding --record FILE to a command",
};
/// Each reply takes memory however short it is. This is enough for 50,000 of them.
const MOST_VALUES: usize = 500_000;
const SAME_COMMAND: &str = "replay it with the command and flags that recorded it";
const GZIP_MARK: &[u8] = &[0x1f, 0x8b];
const DEMO: &[u8] = include_bytes!("demo.json.gz");

#[derive(Serialize, Deserialize)]
pub struct Recording {
    format: String,
    version: u32,
    base_url: String,
    /// Of statements, if the run had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    provider_url: Option<String>,
    pub now: Timestamp,
    replies: BTreeMap<String, RecordedReply>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chain: Option<RecordedChain>,
    #[serde(skip)]
    is_demo: bool,
    #[serde(skip)]
    pub(super) is_closed: bool,
    /// The length of the replies that were added. Those past the limit were not kept.
    #[serde(skip)]
    bytes_added: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RecordedReply {
    Text {
        status: u16,
        body: String,
    },
    Base64 {
        status: u16,
        body: String,
    },
    Failure {
        kind: String,
        message: String,
        causes: Vec<String>,
        hint: String,
        status: Option<u16>,
    },
}

/// A subnet as it was read from the chain, or else why it could not be.
#[derive(Serialize, Deserialize)]
struct RecordedChain {
    netuid: u16,
    state: Option<Value>,
    failure: Option<String>,
}

fn without_credentials(url: &Url) -> String {
    let mut url = url.clone();
    // These fail only for a URL that cannot hold credentials.
    let _ = url.set_username("");
    let _ = url.set_password(None);
    url.into()
}

impl Recording {
    pub fn start(base_url: &Url) -> Self {
        Self {
            format: FORMAT_NAME.into(),
            version: FORMAT.version,
            base_url: without_credentials(base_url),
            provider_url: None,
            now: Timestamp::now(),
            replies: BTreeMap::new(),
            chain: None,
            is_demo: false,
            is_closed: false,
            bytes_added: 0,
        }
    }

    pub fn demo() -> Result<Self> {
        Ok(Self {
            is_demo: true,
            ..Self::parse(Path::new("the demo"), DEMO.to_vec())?
        })
    }

    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(path, files::read(path, FORMAT.max_bytes)?)
    }

    pub fn parse(path: &Path, mut bytes: Vec<u8>) -> Result<Self> {
        if bytes.starts_with(GZIP_MARK) {
            bytes =
                gunzip(&bytes, FORMAT.max_bytes).map_err(|error| FORMAT.damaged(path, error))?;
        }

        if pyjson::count_values(&bytes) > MOST_VALUES {
            return Err(FORMAT.damaged(path, "it has more replies than any run makes"));
        }

        let recording: Self = FORMAT.parse(path, bytes)?;
        if recording.format != FORMAT_NAME {
            return Err(FORMAT.damaged(path, "it names another format"));
        }
        Ok(recording)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let json = files::pretty_json(self)?;
        if self.bytes_added.max(json.len() as u64) > FORMAT.max_bytes {
            let limit = text::size(FORMAT.max_bytes);
            let message =
                format!("nothing was recorded, as the replies are over the limit of {limit}");
            return Err(Error::refused(message).hint("record a run with fewer epochs or logs"));
        }
        files::write(path, &json, Existing::Refuse)
    }

    pub fn base_url(&self) -> Result<Url> {
        parse_http_url(&self.base_url)
            .map_err(|problem| Error::invalid("the recording's base_url is bad").cause(problem))
    }

    pub(super) fn provider_url(&self) -> Option<Url> {
        parse_http_url(self.provider_url.as_ref()?).ok()
    }

    pub(super) fn set_provider_url(&mut self, url: &Url) {
        self.provider_url = Some(without_credentials(url));
    }

    /// Whether the run read the API.
    pub fn has_api(&self) -> bool {
        let mut urls = self.replies.keys();
        self.chain.is_none() || urls.any(|url| url.starts_with(&self.base_url))
    }

    /// The subnet that the run read from the chain, if it did.
    pub fn netuid(&self) -> Option<u16> {
        self.chain.as_ref().map(|chain| chain.netuid)
    }

    pub fn chain<T: DeserializeOwned>(&self, netuid: u16) -> Result<T> {
        let Some(chain) = self.chain.as_ref().filter(|chain| chain.netuid == netuid) else {
            let message = format!("the recording holds nothing of subnet {netuid} on chain");
            return Err(Error::unavailable(message).hint(SAME_COMMAND));
        };
        let Some(state) = &chain.state else {
            return Err(Error::unavailable(
                chain.failure.clone().unwrap_or_default(),
            ));
        };
        T::deserialize(state).map_err(|error| {
            let damaged = Error::invalid("the recording of the chain is damaged");
            damaged.cause(error).hint("record the run again")
        })
    }

    pub(super) fn set_chain(&mut self, netuid: u16, outcome: Result<&impl Serialize, &Error>) {
        self.chain = Some(RecordedChain {
            netuid,
            state: outcome.ok().map(|state| json!(state)),
            failure: outcome.err().map(ToString::to_string),
        });
    }

    pub(super) fn add(&mut self, url: &Url, outcome: &mut Result<Response>) {
        let reply = match outcome {
            Ok(response) => RecordedReply::of(response)
                .unwrap_or_else(|error| RecordedReply::of_failure(&error)),
            Err(error) => RecordedReply::of_failure(error),
        };

        self.bytes_added += serde_json::to_vec(&reply).map_or(0, |json| json.len() as u64);
        if self.bytes_added <= FORMAT.max_bytes {
            self.replies.insert(without_credentials(url), reply);
        }
    }

    pub(super) fn answer(&self, url: &Url) -> Result<Response> {
        let Some(reply) = self.replies.get(&without_credentials(url)) else {
            return Err(self.lacks(url));
        };
        reply.replay().unwrap_or_else(|| {
            Err(
                Error::invalid(format!("the recorded reply for {} is damaged", public(url)))
                    .hint("record the run again"),
            )
        })
    }

    fn lacks(&self, url: &Url) -> Error {
        if self.is_demo {
            return Error::unavailable(format!("the demo holds no reply for {}", url.path()))
                .hint("the demo is a small sample; leave out --demo to ask the live API");
        }
        Error::unavailable(format!("the recording holds no reply for {}", public(url)))
            .hint(SAME_COMMAND)
    }
}

impl RecordedReply {
    fn of(response: &mut Response) -> Result<Self> {
        let status = response.status.as_u16();
        Ok(match String::from_utf8(response.bytes()?) {
            Ok(body) => Self::Text { status, body },
            Err(binary) => Self::Base64 {
                status,
                body: BASE64_STANDARD.encode(binary.as_bytes()),
            },
        })
    }

    fn of_failure(error: &Error) -> Self {
        Self::Failure {
            kind: error.kind.name().to_owned(),
            message: error.message.clone(),
            causes: error.causes.clone(),
            hint: error.next_step().to_owned(),
            status: error.http_status,
        }
    }

    /// What the request gave. `None` if no request could have given this.
    fn replay(&self) -> Option<Result<Response>> {
        let (status, body) = match self {
            Self::Text { status, body } => (status, body.clone().into_bytes()),
            Self::Base64 { status, body } => (status, BASE64_STANDARD.decode(body).ok()?),
            Self::Failure {
                kind,
                message,
                causes,
                hint,
                status,
            } => {
                let possible = [Kind::Unavailable, Kind::Refused, Kind::Io];
                let kind = possible.into_iter().find(|known| known.name() == kind)?;

                let mut error = Error::new(kind, message).hint(hint);
                error.causes.clone_from(causes);
                error.http_status = *status;
                return Some(Err(error));
            }
        };
        Some(Response::new(StatusCode::from_u16(*status).ok()?, body))
    }
}
