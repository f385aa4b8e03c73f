//! Loading verdicts from whichever data the server has.

use futures_util::future::join_all;

use crate::analysis::evidence::Evidence;
use crate::analysis::seat::SeatHistory;
use crate::api::Api;
use crate::api::window::Span;
use crate::error::{Absent, OrNone, Result};

/// Every validator's verdicts: from epochs, or on a server of the v5 era from each one's scores.
pub async fn of_subnet(api: &Api, span: Span) -> Result<Evidence> {
    // The history is wanted next, and asking now saves a round trip.
    let (has_epochs, _) = tokio::join!(api.has_epochs(), api.longest_history());
    if has_epochs {
        return api.window(span).await.map(Evidence::from_epochs);
    }
    let validators = api.validators().await?;
    let replies = join_all(
        validators
            .iter()
            .map(|validator| api.scores(&validator.hotkey)),
    )
    .await;
    if let (Some(Err(error)), true) = (replies.first(), replies.iter().all(Result::is_err)) {
        return Err(error
            .clone()
            .context("no validator's scores could be loaded"));
    }
    let loaded = validators
        .iter()
        .zip(replies)
        .filter_map(|(validator, reply)| {
            let entries = api
                .tolerate(format!("the scores of {}", validator.hotkey), reply)?
                .data;
            Some((validator.hotkey.clone(), entries))
        });
    Ok(Evidence::Scores(loaded.collect()))
}

/// One validator's scores if the server has them, and otherwise the epochs in which it may have voted.
pub async fn of_validator(api: &Api, validator: &str, span: Span) -> Result<Evidence> {
    let scores = api.scores(validator).await;
    if scores.as_ref().is_ok_and(|entries| !entries.is_empty()) || !api.has_epochs().await {
        return Ok(Evidence::Scores(vec![(validator.to_owned(), scores?.data)]));
    }
    api.tolerate("the validator's scores", scores.or_none(Absent::Endpoint));
    api.window(span).await.map(Evidence::from_epochs)
}

pub async fn seat_history(api: &Api) -> SeatHistory {
    let (history, takeovers, challenge) =
        tokio::join!(api.longest_history(), api.takeovers(), api.challenge());
    if !api.has_epochs().await {
        return SeatHistory::new(&[], None, None);
    }
    let history = api
        .tolerate("the winner history", history)
        .map_or(&[][..], Vec::as_slice);
    let takeovers = api
        .tolerate("the list of takeovers", takeovers)
        .map(|reply| &reply.takeovers[..]);
    SeatHistory::new(
        history,
        takeovers,
        challenge
            .ok()
            .and_then(|state| state.config.winner_protection_margin),
    )
}
