//! A contest that is not running changes how every figure reads, so it is said first.

use serde::Serialize;

use crate::analysis::contest::Contest;
use crate::commands::Context;
use crate::error::Result;
use crate::load;
use crate::reports::Report;
use crate::ui::{Page, View, cell};

pub fn notice(page: &mut Page, contest: &Contest) {
    if let Some(notice) = contest.notice(page.now) {
        page.callout(cell::styled(notice, cell::CAUTION), []);
        page.gap();
    }
}

impl<T: View> View for Report<T> {
    fn render(&self, page: &mut Page) {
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
