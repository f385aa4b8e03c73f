//! A page that rests on a reply which cannot be believed must not read as good news.

use serde::Serialize;
use serde_json::Value;

use crate::gaps::{Gaps, Subject};
use crate::ui::{Page, View};

#[derive(Serialize)]
#[serde(transparent)]
pub struct Qualified<'a, T> {
    view: &'a T,
    #[serde(skip)]
    is_doubtful: bool,
}

impl<'a, T> Qualified<'a, T> {
    pub fn by(gaps: &Gaps, view: &'a T) -> Self {
        let is_doubtful = gaps.lacks(&Subject::BelievableReply);
        Self { view, is_doubtful }
    }
}

impl<T: View> View for Qualified<'_, T> {
    fn render(&self, page: &mut Page) {
        if self.is_doubtful {
            page.doubt_emptiness();
        }
        self.view.render(page);
    }

    fn raw(&self) -> Option<Value> {
        self.view.raw()
    }
}
