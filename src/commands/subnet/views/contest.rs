//! What a report says first: whether the subnet is paying, and whether the contest has stopped. Both
//! change how every figure reads.

use serde_json::Value;

use crate::analysis::contest::Contest;
use crate::commands::Context;
use crate::error::Result;
use crate::load;
use crate::reports::Report;
use crate::reports::chain_overview::ChainSummary;
use crate::subnet::source::{SourceState, SourceStates};
use crate::ui::{Page, View, cell};

pub fn notice(page: &mut Page, contest: &Contest) {
    if let Some(notice) = contest.notice(page.now) {
        page.callout(cell::styled(notice, cell::CAUTION), []);
        page.gap();
    }
}

/// Whether the subnet is paying, and what went unchecked for want of a source.
pub fn opening(page: &mut Page, chain: Option<&ChainSummary>, sources: Option<SourceStates>) {
    // A command that takes an old block says so itself.
    let chain = chain.filter(|chain| chain.age.block_is_stale == Some(false));
    if let Some(chain) = chain {
        super::chain::opening(page, chain);
    }

    let unchecked = match sources.map(|it| (it.api, it.chain)) {
        Some((SourceState::Unavailable, _)) => {
            "The API did not answer, so votes and heartbeats were not checked. It is not known \
             whether the contest is running."
        }
        Some((_, SourceState::Unavailable)) => {
            "The chain could not be read, so pay, permits and vtrust were not checked."
        }
        _ if chain.is_some() => return page.gap(),
        _ => return,
    };
    page.line(cell::styled(unchecked, cell::CAUTION));
    page.gap();
}

impl<T: View> View for Report<T> {
    fn render(&self, page: &mut Page) {
        opening(page, self.opening.as_ref(), self.sources);
        if let Some(contest) = &self.contest {
            notice(page, contest);
        }
        if let Some(latest) = &self.statement {
            super::statement::latest(page, latest);
        }
        self.body.render(page);
    }

    fn raw(&self) -> Option<Value> {
        self.body.raw()
    }
}

/// Loads a reply of the API, and beside it the contest's state, which changes how the reply reads.
pub async fn under_contest<T>(
    context: &Context<'_>,
    reply: impl Future<Output = Result<T>>,
) -> Result<Report<T>> {
    let sources = context.sources()?;
    let contest = async {
        match context.ui.is_raw() {
            true => Ok(None),
            false => Ok(Some(load::contest(sources).await)),
        }
    };
    let (reply, contest) = tokio::try_join!(reply, contest)?;
    Ok(Report {
        contest,
        ..Report::with_gaps(reply, context.gaps())
    })
}
