//! Recent epochs, each with the bar that its challenger faced and who held the seat after it.

use serde::Serialize;

use super::{Report, contest, gather};
use crate::analysis::seat::EpochSummary;
use crate::api::Api;
use crate::api::window::Span;
use crate::error::Result;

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
