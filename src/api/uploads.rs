//! Asking the platform about a pack, and sending it one.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::Api;
use crate::error::{Error, Kind, Result};
use crate::http::{Response, StatusCode};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{FromJson, record};
use crate::pyjson;
use crate::subnet::miners::Submission;
use crate::subnet::statuses::SubmissionStatus;

record! {
    /// What either endpoint may answer.
    #[derive(Default)]
    struct Said {
        submission_id: Option<String>,
        pack_url: Option<String>,
        pre_eval_status: Option<SubmissionStatus>,
        next_upload_allowed_at: Option<Timestamp>,
        success: Option<bool>,
        allowed: Option<bool>,
        verified: Option<bool>,
        reason: Option<String>,
        error: Option<String>,
        message: Option<String>,
    }
}

/// What the platform says of a pack before it is sent.
pub struct Opinion {
    /// `None` if the platform gives no opinions.
    pub is_registered: Option<bool>,
    /// Whether it has this pack from this hotkey already, and has checked it.
    pub is_verified: bool,
    pub refusal: Option<String>,
    pub server_time: Option<Timestamp>,
}

/// The platform's answer to an upload.
pub enum Answer {
    /// With the pack's address.
    Stored(Box<Submission>, Option<String>),
    WantsReceipt(Demand),
    /// With when it ends.
    Cooldown(Option<Timestamp>),
    Refused(Error),
    /// It did not reach the platform, or the platform says that it failed.
    Failed(Error),
    /// It was sent, and no answer that we understand came back.
    Unclear(Error),
}

/// The platform wants a fee, or another than the one that it was shown.
pub struct Demand {
    pub refusal: Error,
    pub words: String,
}

impl Answer {
    pub fn into_error(self) -> Error {
        match self {
            Self::WantsReceipt(demand) => demand.refusal,
            Self::Refused(error) | Self::Failed(error) | Self::Unclear(error) => error,
            Self::Stored(..) | Self::Cooldown(_) => {
                Error::refused("the platform asks this hotkey to wait: it is in a cooldown")
                    .hint("run the same command in 20 minutes")
            }
        }
    }

    fn of(mut response: Response) -> Self {
        let said = understand(&mut response).unwrap_or_default();
        let complaint = response.complaint();
        let refusal = |hint| {
            Error::refused("the platform refused the upload")
                .cause(&complaint)
                .hint(hint)
        };
        let failure = |cause: &str| {
            Error::unavailable("the platform could not take the upload")
                .cause(cause)
                .hint("run the same command again later")
        };

        match response.status.as_u16() {
            200..300 if said.success != Some(false) => Self::of_success(said),
            // A fallback's demand is no reason to pay.
            400 if said.wants_receipt() && !said.message().is_empty() => {
                Self::Failed(failure(&format!("{complaint} ({:.500})", said.message())))
            }
            400 if said.wants_receipt() => Self::WantsReceipt(Demand {
                refusal: refusal("give the fee's place on chain as --receipt BLOCK-INDEX"),
                words: said.error().to_owned(),
            }),
            403 => Self::Refused(refusal(
                "submissions may be closed; also check this machine's clock and the hotkey's \
                 registration",
            )),
            429 => Self::Cooldown(said.next_upload_allowed_at),
            503 if said.is_closed() => Self::Refused(
                Error::refused("submissions are closed")
                    .cause(&complaint)
                    .hint("wait until the subnet's operators say that they are open again"),
            ),
            // A gateway gave up waiting, and the platform behind it may not have.
            502 | 504 | 520.. => Self::Unclear(Error::unavailable(&complaint)),
            500.. => Self::Failed(failure(&complaint)),
            _ => Self::Refused(refusal(
                "submissions may be closed for now; run the same command again later",
            )),
        }
    }

    fn of_success(said: Said) -> Self {
        if said.submission_id.is_none() {
            let doubt =
                Error::unavailable("the platform's answer does not identify the submission");
            return Self::Unclear(doubt);
        }

        let row = Submission {
            id: said.submission_id,
            eval_status: said.pre_eval_status,
            ..Submission::default()
        };
        Self::Stored(Box::new(row), said.pack_url)
    }
}

/// The server gives no codes, so its words have to do.
impl Said {
    fn error(&self) -> &str {
        self.error.as_deref().unwrap_or_default()
    }

    fn message(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    fn wants_receipt(&self) -> bool {
        let words = self.error().to_lowercase();
        words.contains("recycle receipt") || words.contains("recycle reference")
    }

    /// As against an outage, which does not speak of submissions.
    fn is_closed(&self) -> bool {
        const CLOSED: [&str; 5] = ["disabled", "closed", "paused", "suspended", "no longer"];
        let words = format!("{} {}", self.error(), self.message()).to_lowercase();
        words.contains("submission") && CLOSED.iter().any(|word| words.contains(word))
    }
}

fn understand(response: &mut Response) -> Option<Said> {
    let value = pyjson::parse_value(&response.bytes().ok()?).ok()?;
    Said::from_json(&value).ok()
}

impl Api {
    /// A read-only query, though it is a POST.
    pub async fn pre_eval(&self, hotkey: &Hotkey, hash: &PackHash) -> Result<Opinion> {
        let url = self.url(&["v2", "miners", "pre-eval"], &[]);
        let query = json!({"miner_hotkey": hotkey, "pack_hash": hash});
        let mut response = self.http.query(&url, &query).await?;

        let mut opinion = Opinion {
            is_registered: None,
            is_verified: false,
            refusal: None,
            server_time: response.date,
        };
        match (response.status, understand(&mut response)) {
            (StatusCode::OK, Some(said)) if said.allowed == Some(false) => {
                opinion.is_registered = Some(true);
                opinion.refusal = Some(said.reason.unwrap_or("no reason given".to_owned()));
            }
            // With a message it is a fallback, which allows anything.
            (StatusCode::OK, Some(said)) if said.allowed.is_some() && said.message().is_empty() => {
                opinion.is_registered = Some(true);
                opinion.is_verified = said.verified == Some(true);
            }
            (StatusCode::FORBIDDEN, Some(_)) => opinion.is_registered = Some(false),
            (StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED, _) => {}
            _ => {
                return Err(
                    Error::unavailable("the platform gave no opinion on the pack")
                        .cause(response.complaint()),
                );
            }
        }
        Ok(opinion)
    }

    pub async fn submit(&self, body: &Value) -> Answer {
        let url = self.url(&["v2", "miners", "submit"], &[]);
        match self.http.post(&url, body).await {
            Ok(response) => Answer::of(response),
            Err(error) if error.kind == Kind::OutcomeUnknown => Answer::Unclear(error),
            Err(error) => Answer::Failed(error),
        }
    }
}
