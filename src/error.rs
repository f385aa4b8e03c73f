//! The one error type: a kind, which decides the exit code, a cause and a next step.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::schema;

use serde::{Serialize, Serializer};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is not there. Each is `not_found` to a script, but code that can do without one of them
/// must not take another for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    /// The server does not offer this endpoint, as one of another era may not.
    Endpoint,
    /// The API has no such miner, pack, epoch or skill.
    Record,
    /// Storage does not serve this archive or pack.
    StoredFile,
    /// There is no such file on this machine.
    LocalFile,
    /// The chain has no such subnet or entry.
    OnChain,
    /// The node has pruned that block's state, and no archive gave it.
    OldState,
    /// Nothing answers to what the user asked for.
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    NotFound(Absent),
    InvalidInput,
    Io,
    /// The user answered no.
    Cancelled,
    Usage,
    Unavailable,
    Refused,

    /// Something was sent and may have taken effect.
    OutcomeUnknown,
    Interrupted,
    /// Whoever read our output has gone, as `head` does. Only `ui` makes this, so a broken socket
    /// never passes for it.
    StdoutClosed,
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

schema::same_as!(Kind, String);

impl Kind {
    /// As scripts and recordings know it.
    pub fn name(self) -> &'static str {
        match self {
            Kind::NotFound(_) => "not_found",
            Kind::InvalidInput => "invalid_input",
            Kind::Io => "io",
            Kind::Cancelled => "cancelled",
            Kind::Usage => "usage",
            Kind::Unavailable => "unavailable",
            Kind::Refused => "refused",
            Kind::OutcomeUnknown => "outcome_unknown",
            Kind::Interrupted => "interrupted",
            Kind::StdoutClosed => "stdout_closed",
        }
    }

    pub fn exit_code(self) -> u8 {
        match self {
            Kind::StdoutClosed => 0,
            Kind::NotFound(_) | Kind::InvalidInput | Kind::Io | Kind::Cancelled => 1,
            Kind::Usage => 2,
            Kind::Unavailable => 3,
            Kind::Refused => 4,
            Kind::OutcomeUnknown => 5,
            Kind::Interrupted => 130,
        }
    }

    fn usual_hint(self) -> &'static str {
        match self {
            Kind::Io => "check the path, its permissions and the free space on that disk",
            Kind::Unavailable => "try again later; `trajrl doctor` shows which servers answer",
            Kind::Cancelled | Kind::Interrupted => "run the same command to start again",
            _ => "add --help to the command to see what it takes",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: Kind,
    pub message: String,
    /// Outermost first.
    pub causes: Vec<String>,
    /// What the server answered, if that is the failure.
    pub http_status: Option<u16>,
    hint: Option<String>,
}

impl Error {
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            causes: Vec::new(),
            http_status: None,
            hint: None,
        }
    }

    pub fn absent(what: Absent, message: impl Into<String>) -> Self {
        Self::new(Kind::NotFound(what), message)
    }

    /// For something that the user asked for.
    pub fn not_found(message: impl Into<String>) -> Self {
        Self::absent(Absent::Match, message)
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(Kind::InvalidInput, message)
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Kind::Usage, message)
    }

    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::new(Kind::Unavailable, message)
    }

    pub fn refused(message: impl Into<String>) -> Self {
        Self::new(Kind::Refused, message)
    }

    /// A failure to `action` ("read", "write") the file at `path`.
    pub fn io(action: &str, path: &Path, cause: io::Error) -> Self {
        Self::new(Kind::Io, format!("could not {action} {}", path.display())).cause(cause)
    }

    pub fn cause(mut self, cause: impl Display) -> Self {
        self.causes.push(cause.to_string());
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Says what was being attempted; the earlier message becomes the first cause.
    pub fn context(mut self, message: impl Into<String>) -> Self {
        let cause = std::mem::replace(&mut self.message, message.into());
        self.causes.insert(0, cause);
        self
    }

    pub fn with_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn with_http_status(self, status: impl Into<u16>) -> Self {
        Self {
            http_status: Some(status.into()),
            ..self
        }
    }

    pub fn is_absent(&self, what: Absent) -> bool {
        self.kind == Kind::NotFound(what)
    }

    /// Whether its next step is its own, and not the usual one of its kind.
    pub fn has_own_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub fn next_step(&self) -> &str {
        self.hint.as_deref().unwrap_or(self.kind.usual_hint())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)?;
        self.causes
            .iter()
            .try_for_each(|cause| write!(f, ": {cause}"))
    }
}

pub trait OrNone<T> {
    /// Turns the absence of `what` into `None`, and leaves every other failure a failure.
    fn or_none(self, what: Absent) -> Result<Option<T>>;
}

impl<T> OrNone<T> for Result<T> {
    fn or_none(self, what: Absent) -> Result<Option<T>> {
        match self {
            Err(error) if error.is_absent(what) => Ok(None),
            other => other.map(Some),
        }
    }
}
