//! Posting an event to an address that is a secret.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use serde_json::Value;
use url::Url;

use super::chat::Chat;
use super::failure::{Reason, Undelivered};
use crate::error::{Error, Result};
use crate::http::{Http, Response, StatusCode};
use crate::settings::parse_http_url;

/// Chats take a few messages every second or two, and a first run may have a dozen. These are for a
/// server that does not say how long to wait.
const PAUSES_WHEN_LIMITED: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(3)];
/// A longer pause is left to a later look.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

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
        let (url, body) = (self.address_to_post_to(), self.body(event));
        // A client of its own, which has no cache and no recording.
        let http = Http::live(timeout, None, None);
        let mut pauses = PAUSES_WHEN_LIMITED.into_iter();
        loop {
            let reply = http.post(&url, &body).await;
            let reply = reply.map_err(|error| self.without_address(&error))?;
            let pause = pauses
                .next()
                .map(|usual| reply.retry_after.unwrap_or(usual));
            match pause.filter(|_| reply.status == StatusCode::TOO_MANY_REQUESTS) {
                Some(pause) if pause <= LONGEST_PAUSE => tokio::time::sleep(pause).await,
                _ => return judge(&reply),
            }
        }
    }

    /// Tells a service such as Healthchecks that a look has worked.
    pub async fn ping(&self, timeout: Duration) -> Result<()> {
        let reply = Http::live(timeout, None, None).call(&self.0).await;
        let outcome = reply.map_err(|error| self.without_address(&error));
        let outcome = outcome.and_then(|reply| judge(&reply).map_err(|failure| failure.error));
        outcome.map_err(|error| error.context("could not call the address of --ping"))
    }

    /// Unless it is asked to wait, Discord answers before it has saved a message, or failed to.
    fn address_to_post_to(&self) -> Url {
        let mut url = self.0.clone();
        if Chat::of(&url) == Some(Chat::Discord) {
            let others = self.0.query_pairs().filter(|(key, _)| key != "wait");
            url.query_pairs_mut()
                .clear()
                .extend_pairs(others)
                .append_pair("wait", "true");
        }
        url
    }

    fn body(&self, event: &Value) -> Value {
        match Chat::of(&self.0) {
            Some(chat) => chat.message(event["summary"].as_str().unwrap_or_default()),
            None => event.clone(),
        }
    }

    /// The client's message names the address. Its causes name at most the host.
    fn without_address(&self, error: &Error) -> Error {
        let host = self.0.host_str().unwrap_or_default();
        Error::unavailable(error.causes.join(": ").replace(host, "its host"))
            .hint("check the address, and that this machine can reach it")
    }
}

/// Its body is never shown, since that can quote the address.
fn judge(reply: &Response) -> Result<(), Undelivered> {
    let (reason, hint) = match reply.status.as_u16() {
        200..300 => return Ok(()),
        300..400 => (
            Reason::Failed,
            "a redirect is not followed; give the address that it leads to",
        ),
        400 | 413 | 422 => (
            Reason::Refused,
            "check that it takes the JSON of an event; --exec can send another form",
        ),
        408 | 429 | 500.. => (
            reply.retry_after.map_or(Reason::Failed, Reason::Busy),
            "its server is busy or failing",
        ),
        _ => (
            Reason::Gone,
            "check that the address is complete, and that it still exists",
        ),
    };
    let error = Error::unavailable(format!("it answered {}", reply.status)).hint(hint);
    Err(Undelivered { error, reason })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn discord_is_asked_to_save_a_message_before_it_answers() {
        let query = |address: &str| {
            let url = address.parse::<Webhook>().unwrap().address_to_post_to();
            url.query().map(str::to_owned)
        };
        let discord = query("https://discord.com/api/webhooks/1/a?wait=false&thread_id=7");
        assert_eq!(discord.as_deref(), Some("thread_id=7&wait=true"));
        assert_eq!(query("https://hooks.slack.com/services/T/B/a"), None);
    }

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
