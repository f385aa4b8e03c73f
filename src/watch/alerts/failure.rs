//! Why an event did not arrive.

use std::time::Duration;

use crate::error::Error;

pub struct Undelivered {
    pub error: Error,
    pub reason: Reason,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// It may work at the next look.
    Failed,
    /// The destination answered, and the fault may lie with this event alone.
    Refused,
    /// The destination answered that it takes no event, as a webhook that was deleted does.
    Gone,
    /// It asks for no other request for this long.
    Busy(Duration),
}

impl Undelivered {
    pub fn refusal(error: Error) -> Self {
        Self {
            error,
            reason: Reason::Refused,
        }
    }
}

impl From<Error> for Undelivered {
    fn from(error: Error) -> Self {
        Self {
            error,
            reason: Reason::Failed,
        }
    }
}
