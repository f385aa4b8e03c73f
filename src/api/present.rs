//! The replies that tell the subnet's present, as they came, for the history to keep.

use serde_json::{Map, Value};

use super::offline::CLOCK_REPLY;
use super::{Api, Reply};
use crate::error::Result;

pub struct PresentReply {
    /// Below `/api/`.
    pub path: &'static str,
    /// A failure for one that cannot be believed.
    pub body: Result<Map<String, Value>>,
}

impl Api {
    /// All in one round trip.
    pub async fn present(&self) -> Vec<PresentReply> {
        let (validators, roster, submissions, stats) = tokio::join!(
            self.validators(),
            self.roster_reply(),
            self.newest_submissions(),
            self.stats(),
        );
        vec![
            kept(CLOCK_REPLY, validators),
            kept("miners", roster),
            kept("submissions", submissions),
            kept("stats", stats.as_ref().map_err(Clone::clone)),
        ]
    }

    /// The same, of the endpoints that only a server with epochs has.
    pub async fn present_contest(&self) -> Vec<PresentReply> {
        let history = async {
            self.history().await?;
            self.history_reply().await
        };
        let (challenge, winner, history, takeovers, leaderboard, queue) = tokio::join!(
            self.challenge_verbatim(),
            self.winner(),
            history,
            self.takeovers(),
            self.leaderboard(),
            self.whole_queue(),
        );
        vec![
            kept("challenge/state", challenge),
            kept("v2/winner/current", winner),
            kept("winner/history", history),
            kept("winners", takeovers),
            kept("v2/leaderboard", leaderboard),
            kept("queue", queue),
        ]
    }
}

fn kept<T>(path: &'static str, reply: Result<&Reply<T>>) -> PresentReply {
    let body = reply.map(|reply| reply.raw.clone());
    PresentReply { path, body }
}
