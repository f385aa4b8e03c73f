//! Why a request to a node failed, sorted by what to do about it.

use std::fmt::{self, Display};
use std::time::Duration;

use jsonrpsee::client_transport::ws::WsHandshakeError;
use jsonrpsee::core::client::Error as SocketError;
use subxt::rpcs::{self, UserError};

use crate::http::Proxy;

/// The last is what a public node answers when it is overloaded.
const RATE_LIMIT_CODES: [i32; 3] = [-32004, -32005, -32999];

/// subxt hands a failure on as text alone, so [`Trouble::Pruned`] is known again by these words.
pub const PRUNED: &str = "the node no longer keeps state that old";

#[derive(Clone, Debug)]
pub enum Trouble {
    /// With the pause that the node asks for.
    RateLimited(Option<Duration>),
    Pruned,
    /// Any other error that the node gave as its answer.
    Answered(UserError),
    Silent(Duration),
    Transport(String),
    AnotherChain,
    InArchive(Box<Trouble>),
}

impl Trouble {
    /// Whether the socket is of no more use.
    pub fn is_in_transport(&self) -> bool {
        matches!(self, Self::Silent(_) | Self::Transport(_))
    }

    /// A failure to connect, with the name of the proxy that it went through, if any.
    pub fn through(self, proxy: Option<Proxy>) -> Self {
        match proxy {
            Some(proxy) if self.is_in_transport() => {
                Self::Transport(format!("no connection was made through {proxy}: {self}"))
            }
            _ => self,
        }
    }

    fn of_answer(answer: UserError) -> Self {
        if RATE_LIMIT_CODES.contains(&answer.code) {
            return Self::RateLimited(retry_after(&answer));
        }

        // Its code is shared with every other failure of the node's database.
        if words(&answer).contains("already discarded") {
            return Self::Pruned;
        }
        Self::Answered(answer)
    }

    fn of_socket(error: &SocketError) -> Self {
        match error {
            SocketError::RestartNeeded(cause) => Self::of_socket(cause),
            SocketError::Transport(cause) => match cause.downcast_ref() {
                Some(WsHandshakeError::Rejected { status_code: 429 }) => Self::RateLimited(None),
                Some(WsHandshakeError::Io(cause)) => Self::Transport(cause.to_string()),
                _ => Self::Transport(cause.to_string()),
            },
            other => Self::Transport(other.to_string()),
        }
    }
}

/// An answer's message, and its data if it has any.
pub fn words(answer: &UserError) -> String {
    let data = answer.data.as_ref().map_or("", |data| data.get());
    let words = format!("{} {}", answer.message, data.trim_matches('"'));
    format!("{:.300}", words.trim())
}

fn retry_after(answer: &UserError) -> Option<Duration> {
    let data: serde_json::Value = serde_json::from_str(answer.data.as_ref()?.get()).ok()?;
    Duration::try_from_secs_f64(data["retry_after"].as_f64()?).ok()
}

impl From<rpcs::Error> for Trouble {
    fn from(error: rpcs::Error) -> Self {
        match error {
            rpcs::Error::User(answer) => Self::of_answer(answer),
            rpcs::Error::Client(cause) => match cause.downcast_ref() {
                Some(error) => Self::of_socket(error),
                None => Self::Transport(cause.to_string()),
            },
            other => Self::Transport(other.to_string()),
        }
    }
}

impl From<Trouble> for rpcs::Error {
    fn from(trouble: Trouble) -> Self {
        Self::Client(Box::new(trouble))
    }
}

impl Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RateLimited(_) => f.write_str("the node is limiting requests from this address"),
            Self::Pruned => f.write_str(PRUNED),
            Self::Answered(answer) => write!(f, "the node answered: {}", words(answer)),
            Self::Silent(timeout) => {
                let seconds = timeout.as_secs_f64();
                write!(f, "the node did not answer within {seconds} s")
            }
            Self::Transport(cause) => f.write_str(cause),
            Self::AnotherChain => f.write_str("the node is now serving a different chain"),
            Self::InArchive(trouble) => write!(f, "only the archive node has that data: {trouble}"),
        }
    }
}

impl std::error::Error for Trouble {}
