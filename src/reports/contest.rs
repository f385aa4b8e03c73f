//! The state of the contest, which most reports carry.

use jiff::Timestamp;

use super::gather::if_offered;
use crate::analysis::backing;
use crate::analysis::contest::{self, Contest};
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::miners::Roster;

/// What cannot be loaded leaves the state unknown, and is noted as missing.
pub async fn load(api: &Api) -> Contest {
    // The winner's reply tells when the last epoch ended, and asking now saves a round trip.
    let (challenge, _) = tokio::join!(api.challenge(), api.winner());
    let Some(challenge) = if_offered(api, "the epoch in progress", challenge) else {
        return Contest::default();
    };

    let queue = async {
        match challenge.running() {
            Some(_) => None,
            None => api.tolerate("the queue", api.whole_queue().await),
        }
    };
    let (queue, last_epoch_at) = tokio::join!(queue, last_epoch_at(api));
    let queue = queue.map(|reply| reply.as_slice());

    let mut contest = Contest {
        state: contest::state(challenge, queue, last_epoch_at, api.now()),
        last_epoch_at,
        burned_share: None,
    };
    if contest.has_stopped() {
        contest.burned_share = burned_share(api).await;
    }
    contest
}

async fn last_epoch_at(api: &Api) -> Option<Timestamp> {
    let newest = api.tolerate("the last epoch", api.newest_ended_epoch().await)??;

    let winner = api.winner().await.ok();
    let finalized = winner.and_then(|reply| reply.finalized_epoch.as_ref());
    let finalized_at = finalized.and_then(|epoch| epoch.finalized_at);
    if finalized.is_some_and(|epoch| epoch.challenge_epoch_id == Some(newest))
        && finalized_at.is_some()
    {
        return finalized_at;
    }

    let epoch = api.epochs([newest]).await.pop();
    epoch.as_ref().and_then(Epoch::ended_at).or(finalized_at)
}

async fn burned_share(api: &Api) -> Option<f64> {
    let validators = api.validators_if_available().await;
    if backing::is_all_burned(validators) {
        return Some(1.0);
    }

    let backed = backing::by_targets(validators, &Roster::default());
    match backed.iter().find(|row| row.is_burn) {
        Some(burn) => burn.share,
        None => (!backed.is_empty()).then_some(0.0),
    }
}
