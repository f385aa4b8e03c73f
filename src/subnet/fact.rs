//! A value that may not have come.

use crate::error::{Absent, Error, Result};
use crate::gaps::{Gap, Gaps, Subject};

/// Something that a source may have been asked for.
#[derive(Clone, Default)]
pub enum Fact<T> {
    Known(T),
    /// The source was not asked, or is of an era that has no such thing. This is no gap.
    #[default]
    NotOffered,
    Missing(Gap),
}

impl<T> Fact<T> {
    /// The outcome of asking for `what`. This is the one way to do without something.
    pub fn of(what: Subject, outcome: Result<T>) -> Self {
        match outcome {
            Ok(value) => Self::Known(value),
            Err(error) => Self::Missing(Gap { what, error }),
        }
    }

    /// The same for a part of the contest, which a server of the v5 era does not offer.
    pub fn if_offered(what: Subject, outcome: Result<T>) -> Self {
        match outcome {
            Err(error) if error.is_absent(Absent::Endpoint) => Self::NotOffered,
            outcome => Self::of(what, outcome),
        }
    }

    pub fn known(&self) -> Option<&T> {
        match self {
            Self::Known(value) => Some(value),
            Self::NotOffered | Self::Missing(_) => None,
        }
    }

    pub fn gap(&self) -> Option<&Gap> {
        match self {
            Self::Missing(gap) => Some(gap),
            Self::Known(_) | Self::NotOffered => None,
        }
    }

    pub fn is_offered(&self) -> bool {
        !matches!(self, Self::NotOffered)
    }

    /// The value, for a report that cannot be made without it.
    pub fn require(&self) -> Result<&T> {
        match self {
            Self::Known(value) => Ok(value),
            Self::NotOffered => Err(no_contest()),
            Self::Missing(gap) => Err(gap.error.clone()),
        }
    }

    /// The value if it is known. If it is missing, it is listed in `gaps`.
    pub fn or_note(self, gaps: &mut Gaps) -> Option<T> {
        match self {
            Self::Known(value) => return Some(value),
            Self::NotOffered => {}
            Self::Missing(gap) => gaps.add(gap),
        }
        None
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Fact<U> {
        match self {
            Self::Known(value) => Fact::Known(convert(value)),
            Self::NotOffered => Fact::NotOffered,
            Self::Missing(gap) => Fact::Missing(gap),
        }
    }
}

/// The failure of whatever needs the contest, on a server that has none.
pub fn no_contest() -> Error {
    Error::absent(
        Absent::Endpoint,
        "this server has no challenger epochs, and no seat",
    )
    .hint("it is from the v5 era, or not a TrajectoryRL API; `trajrl config` shows which is in use")
}
