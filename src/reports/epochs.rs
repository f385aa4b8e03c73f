//! Recent epochs, each with the bar that its challenger faced and who held the seat after it.

use serde::Serialize;

use super::{Report, contest, gather};
use crate::analysis::seat::EpochSummary;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::window::Span;
use crate::error::Result;
use crate::ids::Hotkey;

#[derive(Clone, Serialize)]
pub struct EpochList {
    /// Newest first.
    pub epochs: Vec<EpochSummary>,
}

pub async fn load(api: &Api, span: Span) -> Result<Report<EpochList>> {
    let (contest, window, seats, roster) = tokio::join!(
        contest::load(api),
        api.window(span),
        gather::seat_history(api),
        api.roster_if_available()
    );

    let epochs = window?
        .iter()
        .rev()
        .map(|epoch| EpochSummary::new(epoch, &seats, roster))
        .collect();
    Ok(Report::new(api, EpochList { epochs }).during(contest))
}

/// The epochs in which one of `miners` was the challenger; with `limit`, only the newest.
pub async fn of_miners(
    api: &Api,
    span: Span,
    miners: &[Hotkey],
    limit: Option<u64>,
) -> Result<Report<EpochList>> {
    let (contest, seats, roster) = tokio::join!(
        contest::load(api),
        gather::seat_history(api),
        api.roster_if_available()
    );

    let mut epochs = Vec::new();
    let keep_if_theirs = |epoch: Epoch| {
        if miners.iter().any(|miner| epoch.row.has_challenger(miner)) {
            epochs.push(EpochSummary::new(&epoch, &seats, roster));
        }
    };
    api.skim(span, keep_if_theirs).await?;

    epochs.reverse();
    epochs.truncate(limit.map_or(usize::MAX, |limit| limit as usize));
    Ok(Report::new(api, EpochList { epochs }).during(contest))
}
