//! The latest statement in brief, for reports that are about something else.

use std::time::Duration;

use serde::Serialize;

use super::{Recency, check_latest};
use crate::error::Result;
use crate::gaps::{Gaps, WarningKind};
use crate::provider::Provider;
use crate::reports::Report;
use crate::statement::derivation::Payout;
use crate::statement::verdict::StatementVerdict;

/// The provider is not known to be live, so a report that can do without it hardly waits.
const PATIENCE: Duration = Duration::from_millis(1500);
/// Its name under `missing`.
pub const WHAT: &str = "the latest statement";

#[derive(Clone, Serialize)]
pub struct LatestStatement {
    #[serde(flatten)]
    pub verdict: StatementVerdict,
    #[serde(flatten)]
    pub recency: Recency,
    pub payout: Option<Payout>,
}

pub type StatementLook = Result<Report<LatestStatement>>;

async fn load(provider: &Provider<'_>) -> StatementLook {
    let report = check_latest(provider, provider.latest().await?, None).await?;
    let latest = LatestStatement {
        verdict: report.body.verdict,
        recency: report.body.recency,
        payout: report.body.derived.map(|it| it.settlement.payout),
    };
    Ok(Report::with_gaps(latest, report.gaps))
}

/// For a monitor, which may have no provider to follow.
pub async fn look(provider: Option<&Provider<'_>>) -> Option<StatementLook> {
    Some(Box::pin(load(provider?)).await)
}

/// Passes on what a look missed or doubts to the report that it is part of.
pub fn note_gaps(look: &StatementLook, gaps: &mut Gaps) {
    match look {
        Ok(report) => {
            gaps.missing.extend_from_slice(&report.gaps.missing);
            gaps.warnings.extend_from_slice(&report.gaps.warnings);
        }
        Err(error) => gaps.add_missing(WHAT, error),
    }
}

impl<T> Report<T> {
    /// Once the contest stops, statements may be what pays miners.
    pub fn wants_statement(&self) -> bool {
        self.contest.as_ref().is_some_and(|it| it.has_stopped())
    }

    /// Adds nothing, and misses nothing, unless the provider answers promptly.
    pub async fn add_statement(&mut self, provider: &Provider<'_>) {
        let Ok(Ok(mut latest)) = tokio::time::timeout(PATIENCE, load(provider)).await else {
            return;
        };

        // The lines on the statement say these two themselves.
        let said = [WarningKind::UnpinnedSigner, WarningKind::StaleStatement];
        latest.gaps.warnings.retain(|it| !said.contains(&it.kind));
        self.gaps.warnings.append(&mut latest.gaps.warnings);
        self.statement = Some(latest.body);
    }
}
