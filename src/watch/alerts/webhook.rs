//! Posting an event to an address that is a secret.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use serde_json::Value;
use url::Url;

use super::chat::Chat;
use super::failure::Undelivered;
use crate::error::{Error, Result};
use crate::http::{Http, StatusCode};
use crate::settings::parse_http_url;

/// Chats take a few messages every second or two, and a first run may have a dozen.
const PAUSES_WHEN_LIMITED: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(3)];

/// It is shown only as what kind of webhook it is. Even a host can be the secret part.
pub struct Webhook(Url);

impl FromStr for Webhook {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A list would be read as one address, and its first host be sent the others.
        if text.contains(",http") || text.contains(char::is_whitespace) {
            return Err("expected one address, with no spaces".to_owned());
        }
        parse_http_url(text).map(Self)
    }
}

impl Display for Webhook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match Chat::of(&self.0) {
            Some(Chat::Discord) => "the Discord webhook",
            Some(Chat::Slack) => "the Slack webhook",
            None => "the webhook",
        })
    }
}

impl Webhook {
    pub(super) fn secret_address(&self) -> &str {
        self.0.as_str()
    }

    pub(super) async fn post(&self, event: &Value, timeout: Duration) -> Result<(), Undelivered> {
        let body = self.body(event);
        let mut status = self.post_once(&body, timeout).await?;
        for pause in PAUSES_WHEN_LIMITED {
            if status == StatusCode::TOO_MANY_REQUESTS {
                tokio::time::sleep(pause).await;
                status = self.post_once(&body, timeout).await?;
            }
        }
        judge(status)
    }

    fn body(&self, event: &Value) -> Value {
        match Chat::of(&self.0) {
            Some(chat) => chat.message(event["summary"].as_str().unwrap_or_default()),
            None => event.clone(),
        }
    }

    /// Only the status is kept, since a reply can quote the address.
    async fn post_once(&self, body: &Value, timeout: Duration) -> Result<StatusCode> {
        // A client of its own, which has no cache and no recording.
        let http = Http::live(timeout, None, None);
        match http.post(&self.0, body).await {
            Ok(response) => Ok(response.status),
            Err(error) => Err(self.without_address(&error)),
        }
    }

    /// The client's message names the address. Its causes name at most the host.
    fn without_address(&self, error: &Error) -> Error {
        let host = self.0.host_str().unwrap_or_default();
        Error::unavailable(error.causes.join(": ").replace(host, "its host"))
            .hint("check the address, and that this machine can reach it")
    }
}

fn judge(status: StatusCode) -> Result<(), Undelivered> {
    let error = Error::unavailable(format!("it answered {status}"));
    match status.as_u16() {
        200..300 => Ok(()),
        300..400 => {
            let hint = "a redirect is not followed; give the address that it leads to";
            Err(error.hint(hint).into())
        }
        400 | 413 | 422 => {
            let hint = "check that it takes the JSON of an event; --exec can send another form";
            Err(Undelivered::refusal(error.hint(hint)))
        }
        429 | 500.. => Err(error.hint("its server is busy or failing").into()),
        _ => {
            let hint = "check that the address is whole, and that the webhook still exists";
            Err(error.hint(hint).into())
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_chat_gets_the_summary_and_any_other_the_event() {
        let event = json!({"event": "recovered", "summary": "Well."});
        let body = |address: &str| address.parse::<Webhook>().unwrap().body(&event);

        let discord = body("https://discord.com/api/webhooks/1/a");
        assert_eq!(discord["content"], "**trajrl** Well.");
        let slack = body("https://hooks.slack.com/services/T/B/a");
        assert_eq!(slack["text"], "trajrl: Well.");
        assert_eq!(body("http://127.0.0.1/a"), event);
    }
}
