//! Why an event did not arrive.

use crate::error::Error;

pub struct Undelivered {
    pub error: Error,
    /// Whether the destination answered, and the fault may lie with this event alone.
    pub is_refusal: bool,
}

impl Undelivered {
    pub fn refusal(error: Error) -> Self {
        Self {
            error,
            is_refusal: true,
        }
    }
}

impl From<Error> for Undelivered {
    fn from(error: Error) -> Self {
        Self {
            error,
            is_refusal: false,
        }
    }
}
