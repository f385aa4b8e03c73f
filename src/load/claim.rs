//! Whether a reply can be taken at its word.

use serde_json::Value;

use super::Sources;
use crate::api::{Api, Content, Received};
use crate::error::{Absent, Error, Result};
use crate::gaps::{Subject, WarningKind};
use crate::lenient;
use crate::subnet::Reply;

/// The messages that say only that all went well.
const WORDS_OF_SUCCESS: [&str; 3] = ["ok", "success", "successful"];

/// What a server answered, with any reason to doubt it. To get at the value, a caller must choose
/// what a doubt means: [`believed`](Self::believed), [`certain`](Self::certain) or
/// [`verbatim`](Self::verbatim).
#[derive(Clone)]
#[must_use]
pub struct Claim<T> {
    pub(super) outcome: Result<T>,
    /// Why it cannot be believed: it is a fallback, or another reply contradicts it.
    pub(super) doubt: Option<Error>,
    /// A message that came beside real data, which may therefore be old or partial.
    reservation: Option<Error>,
}

impl<T> From<Result<T>> for Claim<T> {
    fn from(outcome: Result<T>) -> Self {
        Self {
            outcome,
            doubt: None,
            reservation: None,
        }
    }
}

impl<T> Claim<T> {
    /// The value, for a report. A doubt is an error.
    pub fn believed(self) -> Result<T> {
        self.doubt.map_or(self.outcome, Err)
    }

    /// The value, for a decision about money. Even a message beside the data is an error.
    pub fn certain(self) -> Result<T> {
        self.doubt.or(self.reservation).map_or(self.outcome, Err)
    }

    /// The value, for a command that prints a reply as it came. A doubt is listed as missing, which
    /// makes an empty table say "Unknown".
    pub fn verbatim(self, sources: &Sources) -> Result<T> {
        let value = self.outcome?;
        if let Some(doubt) = self.doubt {
            sources.note_missing(Subject::BelievableReply, doubt);
        }
        Ok(value)
    }

    pub fn is_doubted(&self) -> bool {
        self.doubt.is_some()
    }

    /// The value, unless it failed or is in doubt.
    pub(super) fn sound(&self) -> Option<&T> {
        self.outcome.as_ref().ok().filter(|_| self.doubt.is_none())
    }

    /// Whether the server answered 404.
    pub(super) fn is_absent(&self) -> bool {
        let failure = self.outcome.as_ref().err();
        failure.is_some_and(|error| error.is_absent(Absent::Endpoint))
    }

    /// Doubts a value that passes `test`. An earlier doubt stays, since the server's own words say
    /// more than ours.
    pub(super) fn doubted_if(mut self, test: impl FnOnce(&T) -> bool, reason: &str) -> Self {
        if self.sound().is_some_and(test) {
            self.doubt = Some(Error::unavailable(reason));
        }
        self
    }

    pub(super) fn as_ref(&self) -> Claim<&T> {
        Claim {
            outcome: self.outcome.as_ref().map_err(Error::clone),
            doubt: self.doubt.clone(),
            reservation: self.reservation.clone(),
        }
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Claim<U> {
        Claim {
            outcome: self.outcome.map(convert),
            doubt: self.doubt,
            reservation: self.reservation,
        }
    }
}

impl Sources {
    /// Makes one request, and judges the reply by what it shows of itself.
    pub async fn ask<'a, T, F>(&'a self, request: impl FnOnce(&'a Api) -> F) -> Claim<Reply<T>>
    where
        F: Future<Output = Result<Received<T>>>,
    {
        if !self.choice.reads_api {
            return Err(Error::usage("this needs the API, which is switched off")).into();
        }
        // Boxed: loaders join dozens of these, and their futures must fit on a small stack.
        let received = match Box::pin(request(&self.api)).await {
            Ok(received) => received,
            Err(error) => return Err(error).into(),
        };
        self.count_flaws(&received.endpoint, &received.flaws);

        let (mut doubt, mut reservation) = (fallback_in(&received), None);
        if let Some(message) = &received.message
            && doubt.is_some()
            && has_data(&received)
        {
            let warning = format!(
                "{} sent a message with its data: {message}",
                received.endpoint
            );
            self.warn(WarningKind::ServerMessage, warning);
            reservation = doubt.take();
        }

        if doubt.is_none() {
            self.has_api_answered.set(true);
            if !self.choice.is_patient {
                self.chain_patience.shorten();
            }
        }

        let claim = Claim {
            outcome: Ok(received.reply),
            doubt,
            reservation,
        };
        match received.content {
            Content::List(key) => claim.doubted_if(
                |reply| lenient::member(&reply.raw, key).is_some_and(Value::is_null),
                &format!("the server sent null for its list of {key}"),
            ),
            Content::Member(_) | Content::Fields => claim,
        }
    }
}

/// The error for a reply whose message may mark it as a fallback, which is what the server sends in
/// place of data that it could not load.
pub(super) fn fallback_in<T>(received: &Received<T>) -> Option<Error> {
    let message = received.message.as_deref()?;
    let word = message.trim().trim_end_matches(['.', '!']).to_lowercase();
    if WORDS_OF_SUCCESS.contains(&word.as_str()) {
        return None;
    }

    let error = Error::unavailable(format!(
        "{} answered with placeholder data",
        received.address
    ));
    Some(error.cause(format_args!("the server says: {message}")))
}

/// Whether a reply holds what no fallback could. Of one whose data is in many fields that cannot be
/// told, since a fallback may fill some of them.
fn has_data<T>(received: &Received<T>) -> bool {
    let (Content::List(key) | Content::Member(key)) = received.content else {
        return false;
    };
    match lenient::member(&received.reply.raw, key) {
        Some(Value::Array(rows)) => !rows.is_empty(),
        Some(Value::Object(members)) => members.values().any(|value| !value.is_null()),

        _ => false,
    }
}

/// Gives a 404 the words of the record that was looked for.
pub(super) fn when_absent(error: Error, message: String, hint: &str) -> Error {
    if error.is_absent(Absent::Endpoint) {
        return Error::absent(Absent::Record, message).hint(hint);
    }
    error
}
