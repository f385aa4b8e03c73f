//! The site that publishes each tempo's signed statement. It has no list: each is asked for by
//! number.

mod digests;

use std::cell::RefCell;
use std::path::Path;

use digests::SeenDigests;
use serde_json::Value;
use url::Url;

use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::files::MIB;
use crate::gaps::Gaps;
use crate::http::{self, Http, Limit, PackedBody, StatusCode};
use crate::pyjson;
use crate::statement::envelope::Envelope;
use crate::statement::served::ServedStatement;
use crate::statement::trust::Trust;

/// Validators refuse a larger one too.
pub const STATEMENT_LIMIT: Limit = Limit {
    bytes: 4 * MIB,
    of: "a statement",
    kind: Kind::Refused,
};
const ENVELOPE_KEYS: [&str; 3] = ["result_json", "digest", "signature"];

pub struct Provider<'a> {
    http: &'a Http,
    base: Url,
    pub trust: Trust,
    seen: RefCell<SeenDigests>,
}

impl<'a> Provider<'a> {
    /// Digests are remembered in `data_folder`, if there is one.
    pub fn new(http: &'a Http, base: Url, trust: Trust, data_folder: Option<&Path>) -> Self {
        let seen = SeenDigests::new(data_folder, http::public(&base), trust.netuid);
        Self {
            http,
            base,
            trust,
            seen: RefCell::new(seen),
        }
    }

    /// With no secret in it.
    pub fn address(&self) -> String {
        http::public(&self.base)
    }

    pub fn now(&self) -> jiff::Timestamp {
        self.http.now()
    }

    pub async fn latest(&self) -> Result<ServedStatement> {
        // Read first, since another run may see the next tempo while this request is under way.
        let newest_seen = self.seen.borrow().newest_tempo(self.trust.master.is_some());

        let mut latest = self.fetch(None).await?;
        if latest.envelope.content.is_ok() {
            latest.newer_tempo_seen = newest_seen.filter(|seen| *seen > latest.tempo);
        }
        Ok(latest)
    }

    /// Asks the provider, whatever the cache holds.
    pub async fn afresh(&self, tempo: u64) -> Result<ServedStatement> {
        self.fetch(Some(tempo)).await
    }

    /// `None` for a tempo that has no statement.
    pub async fn statement(&self, tempo: u64) -> Result<Option<Envelope>> {
        if let Some(envelope) = self.kept(tempo) {
            return Ok(Some(envelope));
        }
        let served = self.afresh(tempo).await.or_none(Absent::Record)?;
        Ok(served.map(|served| served.envelope))
    }

    /// Remembers the digests that were served so far, and warns of any that has changed.
    pub fn remember_digests(&self, gaps: &mut Gaps) {
        self.seen.borrow_mut().save(gaps);
    }

    /// For a statement that came some other way. Its digest is not remembered.
    pub fn compare_digest(&self, envelope: &Envelope, gaps: &mut Gaps) {
        self.seen.borrow().compare(envelope, gaps);
    }

    /// One that was kept with no signer pinned may be a forgery, which must not stand for good.
    fn kept(&self, tempo: u64) -> Option<Envelope> {
        let url = self.url(Some(tempo));
        let body = self.http.kept(&url)?.unpack()?;
        let envelope = Envelope::open(&read_envelope(&body).ok()?, &self.trust);
        if envelope.content.is_err() || envelope.tempo != Some(tempo) {
            return None;
        }

        self.http.record_kept(&url, body);
        self.seen.borrow_mut().note(&envelope);
        Some(envelope)
    }

    async fn fetch(&self, asked: Option<u64>) -> Result<ServedStatement> {
        let url = self.url(asked);
        let nonsense = |cause: String| {
            Error::unavailable(format!("could not read {}", http::public(&url))).cause(cause)
        };

        let body = self.download(&url, asked).await?;
        let envelope = Envelope::open(&read_envelope(&body).map_err(nonsense)?, &self.trust);
        let Some(tempo) = envelope.tempo.or(asked) else {
            return Err(nonsense("the reply names no tempo".to_owned()));
        };
        if asked.is_some_and(|asked| asked != tempo) {
            return Err(nonsense(format!("the provider sent tempo {tempo} instead")));
        }

        if envelope.content.is_ok() {
            self.keep(tempo, body.clone()).await;
            self.seen.borrow_mut().note(&envelope);
        }
        Ok(ServedStatement {
            tempo,
            envelope,
            body,
            newer_tempo_seen: None,
        })
    }

    /// Compressing a statement costs as much as checking it, so it is done on another thread.
    async fn keep(&self, tempo: u64, body: Vec<u8>) {
        if let Ok(packed) = tokio::task::spawn_blocking(move || PackedBody::of(&body)).await {
            self.http.keep(&self.url(Some(tempo)), &packed);
        }
    }

    async fn download(&self, url: &Url, tempo: Option<u64>) -> Result<Vec<u8>> {
        let outcome = self.http.get(url, STATEMENT_LIMIT).await;
        let mut response = outcome.map_err(explain_refusal_to_serve)?;

        match response.status {
            status if status.is_success() => response.bytes(),
            StatusCode::NOT_FOUND | StatusCode::GONE => Err(self.no_statement(tempo)),
            status => Err(Error::unavailable(response.complaint())
                .with_http_status(status)
                .context(format!("could not read {}", http::public(url)))),
        }
    }

    fn no_statement(&self, tempo: Option<u64>) -> Error {
        let provider = http::public(&self.base);
        match tempo {
            Some(tempo) => {
                let message = format!("{provider} has no statement for tempo {tempo}");
                Error::absent(Absent::Record, message)
                    .hint("not every tempo is settled; `trajrl statements` lists those that are")
            }
            None => Error::absent(Absent::Record, format!("{provider} has no statement"))
                .hint("it may not have launched yet, or may not be a provider; see --provider-url"),
        }
    }

    fn url(&self, tempo: Option<u64>) -> Url {
        let name = tempo.map_or("latest".to_owned(), |tempo| tempo.to_string());
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            let path = ["api", "subnet", "v1", "tempo", &name];
            segments.pop_if_empty().extend(path);
        }
        url
    }
}

fn explain_refusal_to_serve(error: Error) -> Error {
    if error.http_status != Some(StatusCode::SERVICE_UNAVAILABLE.as_u16()) {
        return error;
    }
    error.hint(
        "try again later; if only this tempo fails, the provider's own check has rejected its \
         statement",
    )
}

/// A reply that is no envelope at all is the server's failure, not a statement that fails.
fn read_envelope(body: &[u8]) -> Result<Value, String> {
    if body.trim_ascii_start().starts_with(b"<") {
        return Err("the server sent a web page, not JSON".to_owned());
    }
    let reply = pyjson::parse_value(body)
        .map_err(|error| format!("the reply is not JSON that we can read: {error}"))?;

    if ENVELOPE_KEYS.iter().any(|key| !reply[key].is_null()) {
        return Ok(reply);
    }
    Err(
        match reply["error"].as_str().or(reply["message"].as_str()) {
            Some(said) => format!("the server sent no statement, and says: {said:.500}"),
            None => "the reply is not a statement".to_owned(),
        },
    )
}
