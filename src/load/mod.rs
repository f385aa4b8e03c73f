//! From the sources to plain data. This is the only place that joins requests, weighs one reply
//! against another, or does without one.
//!
//! [`subnet`] fills a `Subnet` with what is [`Wanted`]. A report that needs one reply to ask for
//! the next has a loader of its own, named after it.

pub mod analysis;
pub mod chain;
pub mod chain_health;
pub mod changes;
pub mod choice;
mod claim;
pub mod compare;
pub mod completion;
pub mod copies;
pub mod dump;
pub mod epochs;
pub mod explain;
mod fill;
mod history;
pub mod hub;
pub mod logs;
mod lookup;
pub mod miners;
pub mod offline;
pub mod own_packs;
pub mod pack_names;
pub mod packs;
mod replies;
pub mod scores;
pub mod statements;
mod wanted;
pub mod winners;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use choice::SourceChoice;
pub use claim::Claim;
pub use fill::{contest, status, subnet, subnet_with, trend};
pub use history::LocalHistory;
use jiff::Timestamp;
use tokio::sync::OnceCell;
use url::Url;
pub use wanted::{Scope, Wanted};

use crate::api::Api;
use crate::chain::state::ChainState;
use crate::error::Result;
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::http::Http;
use crate::lenient::{Flaw, Flaws};
use crate::patience::Patience;
use crate::subnet::{Fact, Subnet};
use crate::text::plural;
use crate::time;

/// The API, the chain and the local history, for one pass over them.
///
/// A reply that several loaders want is asked for once, so to see what has changed since then takes
/// [`Sources::renewed`].
pub struct Sources {
    pub api: Api,
    choice: SourceChoice,
    has_api_answered: Cell<bool>,
    /// Set once the chain stands in for the API. One gap then says all that the API's would.
    is_without_api: Cell<bool>,
    chain: OnceCell<Result<Arc<ChainState>>>,
    chain_patience: Patience,
    history: LocalHistory,
    replies: replies::SharedReplies,
    epochs: epochs::LoadedEpochs,
    caveats: RefCell<Gaps>,
    /// By endpoint, so that fifty epochs with one fault make one warning.
    flaws: RefCell<BTreeMap<String, Flaws>>,
    /// The names in replies that are not kept above.
    names: RefCell<completion::KnownNames>,
}

impl Sources {
    pub fn new(http: Rc<Http>, base: Url, history: LocalHistory, choice: SourceChoice) -> Self {
        let mut caveats = Gaps::default();
        if let Some(reason) = &choice.left_out {
            caveats.add_warning(WarningKind::SourceLeftOut, reason);
        }

        Self {
            api: Api {
                http,
                base,
                patience: Patience::default(),
            },
            has_api_answered: Cell::new(false),
            is_without_api: Cell::new(!choice.reads_api),
            chain: OnceCell::new(),
            chain_patience: Patience::default(),
            choice,
            history,
            replies: Default::default(),
            epochs: Default::default(),
            caveats: caveats.into(),
            flaws: Default::default(),
            names: Default::default(),
        }
    }

    /// The same sources, with no memory of any reply.
    pub fn renewed(&self) -> Self {
        self.renewed_with(self.choice.clone())
    }

    /// The same, for a report that has no use for the chain.
    pub fn api_alone(&self) -> Self {
        self.renewed_with(SourceChoice {
            reads_api: self.choice.reads_api,
            ..SourceChoice::default()
        })
    }

    fn renewed_with(&self, choice: SourceChoice) -> Self {
        let (http, base) = (self.api.http.clone(), self.api.base.clone());
        Self::new(http, base, self.history.clone(), choice)
    }

    pub fn choice(&self) -> &SourceChoice {
        &self.choice
    }

    pub fn now(&self) -> Timestamp {
        self.api.http.now()
    }

    fn is_offline(&self) -> bool {
        self.api.http.offline_age().is_some()
    }

    /// A fact that has no place in a [`Subnet`]: its value, or else a caveat that it is missing.
    pub fn optional<T>(&self, what: Subject, outcome: Result<T>) -> Option<T> {
        if self.is_without_api.get() {
            return outcome.ok();
        }
        Fact::of(what, outcome).or_note(&mut self.caveats.borrow_mut())
    }

    pub fn note_missing(&self, what: Subject, why: impl Display) {
        if !self.is_without_api.get() {
            self.caveats.borrow_mut().add_missing(what, why);
        }
    }

    pub fn warn(&self, kind: WarningKind, message: impl Into<String>) {
        self.caveats.borrow_mut().add_warning(kind, message);
    }

    /// Takes on the gaps of a result that has no JSON to list them in, so that stderr has them.
    pub fn add_caveats(&self, gaps: Gaps) {
        self.caveats.borrow_mut().merge(gaps);
    }

    fn count_flaws(&self, endpoint: &str, flaws: &Flaws) {
        if !flaws.is_empty() {
            let mut counts = self.flaws.borrow_mut();
            counts.entry(endpoint.to_owned()).or_default().add(flaws);
        }
    }

    /// What has been missed or doubted so far, other than the facts of a [`Subnet`].
    pub fn caveats(&self) -> Gaps {
        let mut gaps = self.caveats.borrow().clone();
        for (endpoint, flaws) in self.flaws.borrow().iter() {
            for (flaw, field, count) in flaws.iter() {
                let (kind, problem) = describe_flaw(flaw, field, count);
                gaps.add_warning(kind, format!("{endpoint} sent {problem}"));
            }
        }

        if let Some(seconds) = self.api.http.clock_skew() {
            let direction = if seconds < 0.0 { "ahead of" } else { "behind" };
            let distance = time::length((seconds / time::MINUTE).round() * time::MINUTE);
            let message = format!(
                "this machine's clock is {distance} {direction} the server's, so the server's is \
                 used"
            );
            gaps.add_warning(WarningKind::ClockSkew, message);
        }
        gaps.warnings.extend(self.api.http.offline_warning());
        gaps.sorted()
    }

    /// Gives `subnet` the time and the caveats as they are now. Call it after the last request.
    pub fn finish(&self, subnet: Subnet) -> Subnet {
        Subnet {
            now: self.now(),
            caveats: self.caveats(),
            ..subnet
        }
    }
}

fn describe_flaw(flaw: Flaw, field: &str, count: usize) -> (WarningKind, String) {
    let rows = plural(count, "row");
    match flaw {
        Flaw::Unknown => (
            WarningKind::UnknownValue,
            format!("no value for `{field}` in {}", plural(count, "place")),
        ),
        Flaw::Unreadable => (
            WarningKind::UnreadableValue,
            format!(
                "{} of `{field}` that cannot be read, taken as unknown",
                plural(count, "value")
            ),
        ),
        Flaw::Anonymous => (
            WarningKind::UnreadableValue,
            format!("{rows} of `{field}` with no hotkey, left out"),
        ),
        Flaw::Repeated => (
            WarningKind::RepeatedRow,
            format!("{rows} of `{field}` more than once; each counts once"),
        ),
    }
}
