//! The latest statement in brief, for reports that are about something else.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Recency, StatementReport};
use crate::error::Result;
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::ids::Hotkey;
use crate::reports::Report;
use crate::statement::derivation::Payout;
use crate::statement::verdict::StatementVerdict;
use crate::subnet::source::SourceState;

#[derive(Clone, Serialize, JsonSchema)]
pub struct LatestStatement {
    #[serde(flatten)]
    pub verdict: StatementVerdict,
    #[serde(flatten)]
    pub recency: Recency,
    /// What the tempo's emission was worth, and how much of it miners are paid. Null if nothing can
    /// be derived from the statement.
    pub payout: Option<Payout>,
    /// What each hotkey is paid, in millionths of a dollar.
    #[serde(skip)]
    pub allocations: HashMap<Hotkey, u64>,
}

/// The latest statement, or why it could not be checked.
pub type StatementOutcome = Result<Report<LatestStatement>>;

pub fn in_brief(report: Report<StatementReport>) -> Report<LatestStatement> {
    let accounts = report
        .body
        .derived
        .iter()
        .flat_map(|it| &it.settlement.accounts);
    let hotkeys = accounts.flat_map(|account| &account.hotkeys);
    let latest = LatestStatement {
        allocations: hotkeys
            .map(|it| (it.hotkey.clone(), it.alloc_uusd))
            .collect(),
        verdict: report.body.verdict,
        recency: report.body.recency,
        payout: report.body.derived.map(|it| it.settlement.payout),
    };
    Report::with_gaps(latest, report.gaps)
}

/// Passes on what a check missed or doubts to the report that it is part of.
pub fn note_gaps(outcome: &StatementOutcome, gaps: &mut Gaps) {
    match outcome {
        Ok(report) => {
            gaps.missing.extend_from_slice(&report.gaps.missing);
            gaps.warnings.extend_from_slice(&report.gaps.warnings);
        }
        Err(error) => gaps.add_missing(Subject::LatestStatement, error),
    }
}

impl<T> Report<T> {
    /// Once the contest stops, or its API is gone, statements may be what pays miners.
    pub fn wants_statement(&self) -> bool {
        self.contest.as_ref().is_some_and(|it| it.has_stopped())
            || self
                .sources
                .is_some_and(|it| it.api == SourceState::Unavailable)
    }

    pub fn set_provider_state(&mut self, state: SourceState) {
        if let Some(sources) = &mut self.sources {
            sources.provider = state;
        }
    }

    /// What `latest` lacks is not missed, since this report is whole without it.
    pub fn add_statement(&mut self, mut latest: Report<LatestStatement>) {
        // The lines on the statement say these two themselves.
        let said = [WarningKind::UnpinnedSigner, WarningKind::StaleStatement];
        latest.gaps.warnings.retain(|it| !said.contains(&it.kind));
        self.gaps.warnings.append(&mut latest.gaps.warnings);
        self.statement = Some(latest.body);
        self.set_provider_state(SourceState::Ok);
    }
}
