//! What a report says first: whether the subnet is paying, and whether the contest has stopped. Both
//! change how every figure reads.

use serde::Serialize;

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
            "The API did not answer, so votes and heartbeats were not checked."
        }
        Some((_, SourceState::Unavailable)) => {
            "The chain could not be read, so who is paid, and validators' standing on it, were not \
             checked."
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
}

/// A reply whose JSON is the server's own, and whose page begins with the contest's state.
#[derive(Serialize)]
#[serde(transparent)]
pub struct UnderContest<T> {
    pub reply: T,
    #[serde(skip)]
    pub contest: Contest,
}

impl<T> UnderContest<T> {
    pub async fn load(
        context: &Context<'_>,
        reply: impl Future<Output = Result<T>>,
    ) -> Result<Self> {
        let sources = context.sources()?;
        let contest = async {
            if context.ui.is_json() {
                return Ok(Contest::default());
            }
            Ok(load::contest(sources).await)
        };
        let (reply, contest) = tokio::try_join!(reply, contest)?;
        Ok(Self { reply, contest })
    }
}

impl<T: View> View for UnderContest<T> {
    fn render(&self, page: &mut Page) {
        notice(page, &self.contest);
        self.reply.render(page);
    }
}
