//! The contest over days, weeks or specs.

use super::{Report, contest};
use crate::analysis::trend::{Grain, Trend, TrendTally};
use crate::api::Api;
use crate::api::window::Span;
use crate::error::Result;
use crate::gaps::WarningKind;

/// About a month's, which take ten seconds to download.
const EPOCHS_WITHOUT_HISTORY: u64 = 1500;

/// With no `span`, all that there is, if a local history makes that quick.
pub async fn load(api: &Api, span: Option<Span>, by: Grain) -> Result<Report<Trend>> {
    let is_cut_short = span.is_none() && !api.has_local_history();
    let span = match span {
        Some(span) => span,
        None if is_cut_short => Span::Epochs(EPOCHS_WITHOUT_HISTORY),
        None => Span::ALL,
    };

    let (contest, validators, _) = tokio::join!(
        contest::load(api),
        api.validators_if_available(),
        api.history()
    );
    let mut tally = TrendTally::new(by, validators);
    api.skim(span, |epoch| tally.add(epoch)).await?;
    let trend = tally.finish();

    let epochs: usize = trend.periods.iter().map(|period| period.epochs).sum();
    if is_cut_short && epochs as u64 == EPOCHS_WITHOUT_HISTORY {
        let message = format!(
            "only the newest {epochs} epochs are covered; after `trajrl history sync` all are"
        );
        api.warn(WarningKind::PartialRecord, message);
    }
    Ok(Report::new(api, trend).during(contest))
}
