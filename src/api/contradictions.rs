//! Replies that say "there is none", checked against other replies.
//!
//! A server that has lost its database can answer with empty lists and no word of it. So before an
//! emptiness is believed, another endpoint is asked whether it knows better. A reply that holds
//! something costs no further request.

use super::miners::Submission;
use super::seat::{CurrentWinner, Holding, Leaderboard, Takeovers};
use super::submissions::Queued;
use super::{Api, Reply};
use crate::error::{Error, Result};
use crate::rules::queue::Stage;

impl Api {
    pub async fn winner(&self) -> Result<&Reply<CurrentWinner>> {
        let reply = self.of_v6(self.winner_reply().await).await?;
        if reply.winner.is_none() && Box::pin(self.is_seat_surely_held(reply)).await {
            self.contradicted("names no winner", "its winner history does")?;
        }
        Ok(reply)
    }

    /// A new spec can empty the seat, and nothing else is known to.
    async fn is_seat_surely_held(&self, reply: &CurrentWinner) -> bool {
        let (history, takeovers, challenge) = tokio::join!(
            self.history_if_sound(),
            self.takeovers_reply(),
            self.challenge()
        );

        let won_under = takeovers.ok().and_then(|reply| reply.latest()?.spec_number);
        let running_under = challenge
            .ok()
            .and_then(|state| state.running()?.spec_number);
        let ended_under = reply
            .finalized_epoch
            .as_ref()
            .and_then(|epoch| epoch.spec_number);
        let specs = won_under.zip(running_under.or(ended_under));

        !history.is_empty() && specs.is_none_or(|(won, current)| won == current)
    }

    /// The newest 200 rows, newest first.
    pub async fn history(&self) -> Result<&[Holding]> {
        let reply = self.of_v6(self.history_reply().await).await?;
        if reply.is_empty()
            && self
                .winner_reply()
                .await
                .is_ok_and(|reply| reply.winner.is_some())
        {
            self.contradicted("has no winner history", "it has a winner")?;
        }
        Ok(&reply.data)
    }

    /// For checking other replies: it is empty where the history cannot be had.
    pub(super) async fn history_if_sound(&self) -> &[Holding] {
        match self.unvetted_history().await {
            Ok(reply) if reply.doubt.is_none() => &reply.data,
            _ => &[],
        }
    }

    pub async fn takeovers(&self) -> Result<&Reply<Takeovers>> {
        let reply = self.of_v6(self.takeovers_reply().await).await?;
        if reply.takeovers.is_empty() && !self.history_if_sound().await.is_empty() {
            self.contradicted("lists no takeover", "its winner history names winners")?;
        }
        Ok(reply)
    }

    pub async fn leaderboard(&self) -> Result<&Reply<Leaderboard>> {
        let reply = self.of_v6(self.leaderboard_reply().await).await?;
        if reply.miners.is_empty() && !self.history_if_sound().await.is_empty() {
            self.contradicted(
                "has an empty leaderboard",
                "its winner history names winners",
            )?;
        }
        Ok(reply)
    }

    /// The newest 100, asked for once in a look.
    pub async fn newest_submissions(&self) -> Result<&Reply<Vec<Submission>>> {
        let reply = self.submissions_reply().await?;
        let has_packs = async {
            let roster = self.roster().await;
            roster.is_ok_and(|roster| roster.rows.iter().any(|row| row.pack_hash.is_some()))
        };
        if reply.is_empty() && (has_packs.await || !self.history_if_sound().await.is_empty()) {
            self.contradicted("lists no submission", "it knows of packs")?;
        }
        Ok(reply)
    }

    /// The whole queue, asked for once in a look.
    pub async fn whole_queue(&self) -> Result<&Reply<Vec<Queued>>> {
        let reply = self.of_v6(self.queue_reply().await).await?;
        if reply.is_empty() && Box::pin(self.has_queued_submission()).await {
            self.contradicted("has an empty queue", "it lists a submission as queued")?;
        }
        Ok(reply)
    }

    async fn has_queued_submission(&self) -> bool {
        let (Ok(submissions), Ok(challenge)) =
            tokio::join!(self.submissions_reply(), self.challenge())
        else {
            return false;
        };

        // The pack that is being scored keeps that status, and may have left the queue.
        let current = challenge.current_epoch.as_ref();
        let being_scored = current.and_then(|epoch| epoch.challenger_pack_hash.as_ref());
        submissions
            .iter()
            .any(|row| row.stage() == Stage::Queued && row.pack_hash.as_ref() != being_scored)
    }

    fn contradicted(&self, claim: &str, evidence: &str) -> Result<()> {
        self.doubt(&Error::unavailable(format!(
            "the server {claim}, though {evidence}"
        )))
    }
}
