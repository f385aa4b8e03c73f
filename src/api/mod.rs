//! The trajrl.com API. Most modules beside this one hold some endpoints and their types.
//!
//! What an [`Api`] returns can be believed: a reply that is a fallback, or that another reply
//! contradicts, is an error. Only [`Api::verbatim`] lets one through.

mod amendments;
pub mod bench;
pub mod challenge;
mod contradictions;
mod epoch_reading;
mod epoch_search;
mod epoch_source;
pub mod epochs;
pub mod hub;
pub mod logs;
pub mod lookup;
pub mod meter;
pub mod miners;
pub mod network;
pub mod offline;
mod packs;
mod period;
pub mod present;
mod remembered;
mod reply;
mod request;
pub mod seat;
pub mod seen;
pub mod span;
pub mod statuses;
pub mod submissions;
pub mod survey;
pub mod uploads;
pub mod validators;
pub mod window;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

pub use epoch_reading::EpochReading;
use jiff::Timestamp;
pub use remembered::LocalHistory;
pub use reply::Reply;
use tokio::sync::OnceCell;
use url::Url;

use crate::error::{Error, Result};
use crate::gaps::{A_BELIEVABLE_REPLY, Gaps, WarningKind};
use crate::http::Http;
use crate::lenient::{Flaw, Flaws};
use crate::text::plural;
use crate::time;

/// One look at the API. A reply that several reports want is asked for once, so a second look
/// needs [`Api::afresh`].
pub struct Api {
    http: Rc<Http>,
    base: Url,
    local: LocalHistory,
    look: Rc<Look>,
    is_verbatim: bool,
}

/// What has been learned in one look.
#[derive(Default)]
struct Look {
    gaps: RefCell<Gaps>,
    /// The names in replies that are not kept below.
    seen: RefCell<seen::Seen>,
    /// By endpoint.
    flaws: RefCell<BTreeMap<String, Flaws>>,
    validators: Once<Reply<Vec<validators::Validator>>>,
    roster: Once<Reply<miners::Roster>>,
    submissions: Once<Reply<Vec<miners::Submission>>>,
    queue: Once<Reply<Vec<submissions::Queued>>>,
    challenge: Once<Reply<challenge::Challenge>>,
    current_epoch: Once<challenge::Challenge>,
    history: Once<Reply<Vec<seat::Holding>>>,
    takeovers: Once<Reply<seat::Takeovers>>,
    winner: Once<Reply<seat::CurrentWinner>>,
    leaderboard: Once<Reply<seat::Leaderboard>>,
    epochs: RefCell<HashMap<u64, Rc<Once<epochs::Epoch>>>>,
    has_missed_an_epoch: Cell<bool>,
    is_past_amended: Once<bool>,
}

/// The outcome of a request, for all who want it.
struct Once<T>(OnceCell<Result<T>>);

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<T> Once<T> {
    /// `load` is boxed: reports join dozens of these, and their futures must fit on a small stack.
    fn get(&self, load: impl Future<Output = Result<T>>) -> impl Future<Output = Result<&T>> {
        let load = Box::pin(load);
        async {
            let outcome = self.0.get_or_init(|| load).await;
            outcome.as_ref().map_err(Error::clone)
        }
    }
}

impl Api {
    pub fn new(http: Rc<Http>, base: Url) -> Self {
        Self {
            http,
            base,
            local: Ok(None),
            look: Rc::default(),
            is_verbatim: false,
        }
    }

    pub fn with_history(self, local: LocalHistory) -> Self {
        Self { local, ..self }
    }

    /// Another look, which remembers no earlier reply.
    pub fn afresh(&self) -> Self {
        Self::new(self.http.clone(), self.base.clone()).with_history(self.local.clone())
    }

    /// The same look, for commands that print a reply as it came. A doubtful reply is returned, and
    /// the doubt is listed as missing.
    pub fn verbatim(&self) -> Self {
        Self {
            look: self.look.clone(),
            is_verbatim: true,
            ..self.afresh()
        }
    }

    pub fn now(&self) -> Timestamp {
        self.http.now()
    }

    /// For data that a report can do without: a failure is noted for [`Api::gaps`], not returned.
    pub fn tolerate<T>(&self, what: impl Into<String>, outcome: Result<T>) -> Option<T> {
        if let Err(error) = &outcome {
            self.note_missing(what, error);
        }
        outcome.ok()
    }

    pub fn note_missing(&self, what: impl Into<String>, why: impl std::fmt::Display) {
        self.look.gaps.borrow_mut().add_missing(what, why);
    }

    pub fn warn(&self, kind: WarningKind, message: impl Into<String>) {
        self.look.gaps.borrow_mut().add_warning(kind, message);
    }

    /// All that is missing or doubtful in this look so far.
    pub fn gaps(&self) -> Gaps {
        let mut gaps = self.look.gaps.borrow().clone();
        for (endpoint, flaws) in self.look.flaws.borrow().iter() {
            for (flaw, field, count) in flaws.iter() {
                let (kind, problem) = describe_flaw(flaw, field, count);
                gaps.add_warning(kind, format!("{endpoint} sent {problem}"));
            }
        }

        if let Some(skew) = self.http.clock_skew() {
            gaps.add_warning(WarningKind::ClockSkew, describe_skew(skew));
        }
        gaps.warnings.extend(self.http.offline_warning());
        gaps.sorted()
    }

    /// Fails, unless this handle is verbatim.
    fn doubt(&self, reason: &Error) -> Result<()> {
        if !self.is_verbatim {
            return Err(reason.clone());
        }
        self.note_missing(A_BELIEVABLE_REPLY, reason);
        Ok(())
    }
}

fn describe_skew(seconds: f64) -> String {
    let direction = if seconds < 0.0 { "ahead of" } else { "behind" };
    let distance = time::length((seconds / time::MINUTE).round() * time::MINUTE);
    format!("this machine's clock is {distance} {direction} the server's, so the server's is used")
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
            format!("{rows} of `{field}` again; each counts once"),
        ),
    }
}
