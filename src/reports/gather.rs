//! Loading what several reports are made from, whichever era the server is of.

use std::collections::BTreeSet;

use futures_util::future::join_all;

use crate::analysis::evidence::Evidence;
use crate::analysis::seat::SeatHistory;
use crate::analysis::votes::Identity;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::logs::{LogEntry, LogFilter, PAGE};
use crate::api::validators::{self, Validator};
use crate::api::window::Span;
use crate::error::{Absent, Error, OrNone, Result};
use crate::gaps::WarningKind;
use crate::ids::{Hotkey, PackHash};

/// For a part that a server of the v5 era does not have. That is no gap, as any other failure is.
pub fn if_offered<T>(api: &Api, what: &str, outcome: Result<T>) -> Option<T> {
    api.tolerate(what, outcome.or_none(Absent::Endpoint))
        .flatten()
}

/// Every validator's verdicts: from epochs, or on a server of the v5 era from each one's scores.
pub async fn evidence_of_subnet(api: &Api, span: Span) -> Result<Evidence> {
    // The history is wanted next, and asking now saves a round trip.
    let (has_epochs, _) = tokio::join!(api.has_epochs(), api.history());
    if has_epochs {
        return evidence_of_epochs(api, span).await;
    }

    let validators = api.validators().await?;
    let replies = join_all(
        validators
            .iter()
            .map(|validator| api.scores(&validator.hotkey)),
    )
    .await;
    if replies.iter().all(Result::is_err)
        && let Some(Err(error)) = replies.first()
    {
        return Err(error
            .clone()
            .context("no validator's scores could be loaded"));
    }

    let mut scores = Vec::new();
    for (validator, reply) in validators.iter().zip(replies) {
        if let Some(reply) = api.tolerate(format!("the scores of {}", validator.hotkey), reply) {
            scores.push((validator.hotkey.clone(), reply.data));
        }
    }
    warn_of_unused_span(api, span);
    Ok(Evidence::Scores(scores))
}

/// One validator's scores if the server has them, and otherwise the epochs in which it may have
/// voted.
pub async fn evidence_of_validator(api: &Api, validator: &Hotkey, span: Span) -> Result<Evidence> {
    let scores = api.scores(validator).await;
    if scores.as_ref().is_ok_and(|entries| !entries.is_empty()) || !api.has_epochs().await {
        warn_of_unused_span(api, span);
        return Ok(Evidence::Scores(vec![(validator.clone(), scores?.data)]));
    }

    if_offered(api, "the validator's scores", scores);
    evidence_of_epochs(api, span).await
}

/// The epochs of the newest spec in `span`.
pub async fn evidence_of_epochs(api: &Api, span: Span) -> Result<Evidence> {
    let newest = Box::pin(api.newest_spec_of(span)).await?;
    let epochs = api.window(newest.span).await?;
    Ok(Evidence::from_epochs(&epochs).leaving_out(&newest.left_out))
}

fn warn_of_unused_span(api: &Api, span: Span) {
    if span != Span::Recent {
        api.warn(
            WarningKind::WindowIgnored,
            "the window has no effect here: \
             this server keeps only each validator's latest scores",
        );
    }
}

/// Shares that are worked out from targets leave out every validator that names none.
pub fn warn_of_unreported_targets(api: &Api, validators: &[Validator]) {
    let unreported: Vec<_> = validators
        .iter()
        .filter(|validator| validator.targets().is_empty())
        .map(|validator| Identity::of(&validator.hotkey, validators).label())
        .collect();

    if !unreported.is_empty() {
        let names = unreported.join(", ");
        api.warn(
            WarningKind::UnknownValue,
            format!("the server gives no weight targets for {names}, whose stake is left out"),
        );
    }
}

pub async fn seat_history(api: &Api) -> SeatHistory {
    let (history, takeovers, challenge) =
        tokio::join!(api.history(), api.takeovers(), api.challenge());

    let history = if_offered(api, "the winner history", history);
    let mut takeovers =
        if_offered(api, "the list of takeovers", takeovers).map(|reply| reply.takeovers.clone());
    if let Some(listed) = &mut takeovers {
        listed.extend(api.forgotten_takeovers(listed));
    }
    SeatHistory::new(
        history.unwrap_or_default(),
        takeovers.as_deref(),
        challenge
            .ok()
            .and_then(|state| state.config.winner_protection_margin),
    )
}

/// The newest ended epochs in which `hotkey` was the challenger, however old; with `pack_hash`,
/// only that pack's. No endpoint lists them, so they are found from the local history and
/// the `logs` that name them.
pub async fn epochs_of_miner(
    api: &Api,
    hotkey: &Hotkey,
    pack_hash: Option<&PackHash>,
    logs: &[LogEntry],
    most: usize,
) -> Result<Vec<Epoch>> {
    if !api.has_epochs().await {
        return Ok(Vec::new());
    }
    let is_wanted = |epoch: &Epoch| {
        epoch.row.has_challenger(hotkey)
            && (pack_hash.is_none() || epoch.row.challenger_pack_hash.as_ref() == pack_hash)
    };

    // Two more than wanted, as one may be in progress and one another pack's.
    let ids = likely_epochs(api, hotkey, pack_hash, logs).await;
    let batch = api.epoch_batch(ids.into_iter().rev().take(most + 2)).await;
    let mut epochs: Vec<_> = batch.ended.into_iter().filter(is_wanted).collect();

    let mut outages = batch
        .failures
        .iter()
        .filter(|(_, error)| !error.is_absent(Absent::Record));
    // An older epoch must not pass for the last one, when a newer could not be read.
    let newest_found = epochs.first().map(|epoch| epoch.id);
    if let Some((id, error)) = outages.next()
        && (epochs.is_empty() || (most == 1 && Some(*id) > newest_found))
    {
        return Err(error.clone().context(format!("could not load epoch {id}")));
    }
    api.note_failed_epochs(&batch.failures);

    if epochs.is_empty() {
        // No source knows of an epoch that missed quorum and left no logs.
        epochs = match pack_hash {
            Some(hash) => Box::pin(api.epochs_of_hash(hash.as_str())).await?,
            None => api.window(Span::Recent).await?.into_iter().rev().collect(),
        };
        epochs.retain(is_wanted);
    }
    epochs.truncate(most);
    Ok(epochs)
}

/// The newest of those, for a caller that has no other use for the logs.
pub async fn last_epoch_of(
    api: &Api,
    hotkey: &Hotkey,
    pack_hash: Option<&PackHash>,
) -> Result<Option<Epoch>> {
    let filter = LogFilter {
        miner: Some(hotkey),
        ..LogFilter::default()
    };
    let logs = api.logs_if_available("the miner's logs", filter, PAGE);
    let mut logs = logs.await.unwrap_or_default();
    logs.retain(|log| pack_hash.is_none() || log.pack_hash.as_ref() == pack_hash);

    let mut epochs = epochs_of_miner(api, hotkey, pack_hash, &logs, 1).await?;
    Ok(epochs.pop())
}

/// Those of `ids` that have ended. One that the server does not have is no gap.
pub async fn epochs_that_exist(api: &Api, ids: impl IntoIterator<Item = u64>) -> Vec<Epoch> {
    let mut batch = api.epoch_batch(ids).await;
    let failures = &mut batch.failures;
    failures.retain(|(_, error)| !error.is_absent(Absent::Record));
    api.note_failed_epochs(failures);
    batch.ended
}

async fn likely_epochs(
    api: &Api,
    hotkey: &Hotkey,
    pack_hash: Option<&PackHash>,
    logs: &[LogEntry],
) -> BTreeSet<u64> {
    let mut ids: BTreeSet<u64> = logs.iter().filter_map(LogEntry::epoch).collect();
    ids.extend(api.remembered_epochs_of(hotkey, pack_hash));

    if let Some(board) = api.tolerate("the leaderboard", api.leaderboard().await) {
        ids.extend(board.row_of(hotkey).and_then(|row| row.last_epoch_id));
    }

    if pack_hash.is_some()
        && let Some(history) = api.tolerate("the winner history", api.history().await)
    {
        let changes = history
            .iter()
            .filter(|row| row.changed_from_prev == Some(true));
        let wins = changes.filter(|row| row.winner_pack_hash.as_ref() == pack_hash);
        ids.extend(wins.filter_map(|row| row.epoch_id));
    }
    ids
}

/// Fails for a hotkey that is not listed as a validator and has no vote in `epochs`.
pub async fn require_validator(api: &Api, hotkey: &Hotkey, epochs: &[Epoch]) -> Result<()> {
    let has_voted = epochs.iter().any(|epoch| epoch.vote_of(hotkey).is_some());
    if has_voted || validators::find(api.validators().await?, hotkey).is_some() {
        return Ok(());
    }
    Err(Error::not_found(format!("{hotkey} is not a validator"))
        .hint("`trajrl subnet validators` lists them; for a miner, use `trajrl subnet miner`"))
}
