//! The replies that several loaders want. Each is asked for once, and checked against the others.
//!
//! A server that has lost its database can answer with empty lists and no word of it. So before an
//! emptiness is believed, another endpoint is asked whether it knows better. A reply that holds
//! something costs no further request.

use serde_json::Value;
use tokio::sync::OnceCell;

use super::{Claim, Sources};
use crate::api::Api;
use crate::error::{Absent, Error};
use crate::gaps::{Subject, WarningKind};
use crate::lenient;
use crate::rules::queue::Stage;
use crate::subnet::challenge::Challenge;
use crate::subnet::miners::{Roster, Submission};
use crate::subnet::seat::{CurrentWinner, Holding, Leaderboard, Takeovers};
use crate::subnet::submissions::Queued;
use crate::subnet::validators::Validator;
use crate::subnet::{Reply, no_contest};

/// As many as the largest subnets have UIDs. Reports compare each validator with every other.
const MOST_VALIDATORS: usize = 1024;
/// The most rows of the winner history that the server gives.
const LONGEST_HISTORY: usize = 200;
/// The words of the server's 404 between epochs, as opposed to a 404 for an endpoint that it lacks.
const BETWEEN_EPOCHS: &str = "no epoch in progress";

pub(super) type Shared<T> = OnceCell<Claim<Reply<T>>>;

/// Each reply as it was judged alone, before any check against another.
#[derive(Default)]
pub(super) struct SharedReplies {
    pub validators: Shared<Vec<Validator>>,
    pub roster: Shared<Roster>,
    pub submissions: Shared<Vec<Submission>>,
    pub queue: Shared<Vec<Queued>>,
    pub winner: Shared<CurrentWinner>,
    pub leaderboard: Shared<Leaderboard>,
    winner_history: Shared<Vec<Holding>>,
    takeovers: Shared<Takeovers>,
    challenge_state: Shared<Challenge>,
    current_epoch: Shared<Challenge>,
}

impl Sources {
    pub async fn validators(&self) -> Claim<&Reply<Vec<Validator>>> {
        let request = async || {
            let claim = self.ask(Api::validators).await;
            if claim
                .outcome
                .as_ref()
                .is_ok_and(|rows| rows.len() > MOST_VALIDATORS)
            {
                let message =
                    format!("the server lists over the limit of {MOST_VALIDATORS} validators");
                return Err(Error::unavailable(message)).into();
            }
            let reason = "the server lists no validator, though every subnet has some";
            claim.doubted_if(|rows| rows.is_empty(), reason)
        };
        self.replies.validators.get_or_init(request).await.as_ref()
    }

    pub async fn roster(&self) -> Claim<&Reply<Roster>> {
        let request = async || {
            let reason = "the server lists no miner, though every subnet has some";
            let claim = self.ask(Api::roster).await;
            let claim = claim.doubted_if(|rows| rows.is_empty(), reason);
            claim.map(|reply| reply.map(Roster::new))
        };
        self.replies.roster.get_or_init(request).await.as_ref()
    }

    /// The newest 100 submissions.
    pub async fn submissions(&self) -> Claim<&Reply<Vec<Submission>>> {
        let claim = self.unchecked_submissions().await;
        if !claim.sound().is_some_and(|rows| rows.is_empty()) {
            return claim;
        }

        let roster = self.roster().await.believed();
        let has_packs = roster.is_ok_and(|it| it.rows.iter().any(|row| row.pack_hash.is_some()));
        let knows_of_packs = has_packs || !self.sound_winner_history().await.is_empty();
        claim.doubted_if(
            |_| knows_of_packs,
            "the server lists no submission, though it knows of packs",
        )
    }

    pub async fn queue(&self) -> Claim<&Reply<Vec<Queued>>> {
        let request = || self.ask(|api| api.queue(None));
        let claim = self.replies.queue.get_or_init(request).await.as_ref();
        if !claim.sound().is_some_and(|rows| rows.is_empty()) {
            return self.judge_absence(claim).await;
        }

        let (submissions, challenge) = tokio::join!(self.unchecked_submissions(), self.challenge());
        let (Some(submissions), Some(challenge)) = (submissions.sound(), challenge.sound()) else {
            return claim;
        };
        // The pack that is being scored keeps that status, and may have left the queue.
        let current = challenge.current_epoch.as_ref();
        let being_scored = current.and_then(|epoch| epoch.challenger_pack_hash.as_ref());
        let is_waiting = |row: &Submission| {
            row.stage() == Stage::Queued && row.pack_hash.as_ref() != being_scored
        };
        claim.doubted_if(
            |_| submissions.iter().any(is_waiting),
            "the server has an empty queue, though it lists a submission as queued",
        )
    }

    pub async fn winner(&self) -> Claim<&Reply<CurrentWinner>> {
        let claim = self.unchecked_winner().await;
        let Some(reply) = claim.sound().filter(|reply| reply.winner.is_none()) else {
            return self.judge_absence(claim).await;
        };

        // A new spec can empty the seat, and nothing else is known to.
        let (history, takeovers, challenge) = tokio::join!(
            self.sound_winner_history(),
            self.unchecked_takeovers(),
            self.challenge()
        );
        let won_under = takeovers.sound().and_then(|it| it.latest()?.spec_number);
        let running_under = challenge.sound().and_then(|it| it.running()?.spec_number);
        let ended_under = reply.finalized_epoch.as_ref().and_then(|it| it.spec_number);
        let specs = won_under.zip(running_under.or(ended_under));

        claim.doubted_if(
            |_| !history.is_empty() && specs.is_none_or(|(won, current)| won == current),
            "the server names no winner, though its winner history does",
        )
    }

    /// Who held the seat after each of the last 200 epochs to reach quorum, newest first.
    pub async fn winner_history(&self) -> Claim<&Reply<Vec<Holding>>> {
        let claim = self.unchecked_winner_history().await;
        if !claim.sound().is_some_and(|rows| rows.is_empty()) {
            return self.judge_absence(claim).await;
        }

        let winner = self.unchecked_winner().await;
        claim.doubted_if(
            |_| winner.sound().is_some_and(|reply| reply.winner.is_some()),
            "the server has no winner history, though it has a winner",
        )
    }

    /// The winner history as evidence against other replies. It is empty if it cannot be had.
    pub(super) async fn sound_winner_history(&self) -> &[Holding] {
        let reply = self.unchecked_winner_history().await.believed();
        reply.map_or(&[], |reply| &reply.data)
    }

    pub async fn takeovers(&self) -> Claim<&Reply<Takeovers>> {
        let claim = self.unchecked_takeovers().await;
        if !claim.sound().is_some_and(|it| it.takeovers.is_empty()) {
            return self.judge_absence(claim).await;
        }

        let history = self.sound_winner_history().await;
        claim.doubted_if(
            |_| !history.is_empty(),
            "the server lists no takeover, though its winner history names winners",
        )
    }

    pub async fn leaderboard(&self) -> Claim<&Reply<Leaderboard>> {
        let request = || self.ask(Api::leaderboard);
        let claim = self.replies.leaderboard.get_or_init(request).await.as_ref();
        if !claim.sound().is_some_and(|it| it.miners.is_empty()) {
            return self.judge_absence(claim).await;
        }

        let history = self.sound_winner_history().await;
        claim.doubted_if(
            |_| !history.is_empty(),
            "the server has an empty leaderboard, though its winner history names winners",
        )
    }

    /// The epoch in progress. It is [`Absent::Endpoint`] only on a server without epochs.
    pub async fn challenge(&self) -> Claim<&Reply<Challenge>> {
        let state = self.unchecked_challenge_state().await;
        if !state.is_absent() {
            return state;
        }

        // `challenge/state` is not documented, so its 404 alone does not show a server of the v5 era.
        let request = async || match self.ask(Api::current_epoch).await {
            Claim {
                outcome: Err(error),
                ..
            } if error.to_string().contains(BETWEEN_EPOCHS) => Ok(Reply::default()).into(),
            claim => claim,
        };
        let documented = self.replies.current_epoch.get_or_init(request);
        let (documented, winner) = tokio::join!(documented, self.unchecked_winner());

        let failures = match (documented.as_ref().believed(), winner.believed()) {
            (Ok(_), _) => {
                let why = "/api/challenge/state answered 404";
                self.note_missing(Subject::RunningEpochDetails, why);
                return documented.as_ref();
            }
            (Err(error), Ok(_)) => {
                let message = "the server has a seat, but no current epoch";
                return Err(Error::unavailable(message).cause(error)).into();
            }
            (Err(first), Err(second)) => [first, second],
        };
        if let Some(error) = failures.iter().find(|it| !it.is_absent(Absent::Endpoint)) {
            self.note_missing(Subject::Era, error);
        }
        Err(no_contest()).into()
    }

    /// The reply of `challenge/state` itself, with no other endpoint in its place.
    pub async fn challenge_state(&self) -> Claim<&Reply<Challenge>> {
        self.judge_absence(self.unchecked_challenge_state().await)
            .await
    }

    /// Whether the server is of the v6 era. One that cannot be reached is taken to be.
    pub async fn has_epochs(&self) -> bool {
        !self.challenge().await.is_absent()
    }

    /// Judges a 404 from an endpoint of the contest. On a server without epochs it is the era's
    /// doing, and on one with them it is an outage.
    async fn judge_absence<T>(&self, mut claim: Claim<T>) -> Claim<T> {
        if !claim.is_absent() {
            return claim;
        }
        if !Box::pin(self.has_epochs()).await {
            return Err(no_contest()).into();
        }
        let failure = claim.outcome.as_ref().err();
        claim.doubt = failure.map(|error| Error::unavailable(error.to_string()));
        claim
    }

    async fn unchecked_challenge_state(&self) -> Claim<&Reply<Challenge>> {
        let request = async || {
            let claim = self.ask(Api::challenge).await;
            if let Ok(reply) = &claim.outcome
                && reply.running().is_some()
                && lenient::member(&reply.raw, "current_submissions").is_some_and(Value::is_null)
            {
                let message = "the server does not say who has voted in this epoch";
                self.warn(WarningKind::UnknownValue, message);
            }
            claim.doubted_if(
                |reply| lenient::member(&reply.raw, "current_epoch").is_none(),
                "the server does not say whether an epoch is in progress",
            )
        };
        self.replies
            .challenge_state
            .get_or_init(request)
            .await
            .as_ref()
    }

    async fn unchecked_winner(&self) -> Claim<&Reply<CurrentWinner>> {
        let request = async || {
            self.ask(Api::winner).await.doubted_if(
                |reply| lenient::member(&reply.raw, "winner").is_none(),
                "the server does not say whether anyone holds the seat",
            )
        };
        self.replies.winner.get_or_init(request).await.as_ref()
    }

    async fn unchecked_winner_history(&self) -> Claim<&Reply<Vec<Holding>>> {
        let request = || self.ask(|api| api.winner_history(LONGEST_HISTORY));
        self.replies
            .winner_history
            .get_or_init(request)
            .await
            .as_ref()
    }

    async fn unchecked_takeovers(&self) -> Claim<&Reply<Takeovers>> {
        let request = || self.ask(Api::takeovers);
        self.replies.takeovers.get_or_init(request).await.as_ref()
    }

    async fn unchecked_submissions(&self) -> Claim<&Reply<Vec<Submission>>> {
        let request = || self.ask(Api::submissions);
        self.replies.submissions.get_or_init(request).await.as_ref()
    }

    /// The listed validators, for names beside data that is worth showing without them.
    pub async fn optional_validators(&self) -> &[Validator] {
        let reply = self.optional(Subject::Validators, self.validators().await.believed());
        reply.map_or(&[], |reply| &reply.data)
    }
}
