//! The audit's findings that have been told of, and what it takes to call one closed.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::audit::{Audit, Finding, Severity};
use crate::analysis::contest::ContestState;
use crate::analysis::liveness::Liveness;
use crate::analysis::sync::LEAST_VOTES;
use crate::ids::Hotkey;
use crate::reports::Report;
use crate::reports::snapshot::Snapshot;
use crate::subnet::validators::{self, Validator};
use crate::time::{self, DAY};
use crate::watch::events::Event;

/// One that is neither seen nor shown to be over for this long is dropped without a word.
const UNSEEN_UNTIL_FORGOTTEN: f64 = 7.0 * DAY;

/// By identity.
#[derive(Default, Serialize, Deserialize)]
pub struct OpenFindings(BTreeMap<String, OpenFinding>);

#[derive(Serialize, Deserialize)]
struct OpenFinding {
    /// As it was last seen.
    finding: Value,
    title: String,
    is_error: bool,
    /// False for what happened in one epoch: that never mends, but only leaves the window.
    can_close: bool,
    validator: Option<Hotkey>,
    seen_at: Timestamp,
    /// Of the audit that last saw it. Only one that sees as well can close it.
    sight: Sight,
}

/// How well an audit could see one finding's subject. Audits are compared, and not held to a
/// standard, since a value that the server never sends must not keep findings open for ever.
#[derive(Serialize, Deserialize)]
struct Sight {
    /// Warnings, and values that are unknown.
    doubts: usize,
    validators: usize,
    /// For a finding drawn from the subject's votes, how many there were, up to enough.
    votes: Option<usize>,
    /// Less is checked then.
    is_contest_closed: bool,
}

/// An audit, with the validators that it judged.
struct Judged<'a> {
    audit: &'a Report<Audit>,
    validators: &'a [Validator],
    at: Timestamp,
}

impl OpenFindings {
    pub fn learn(&mut self, snapshot: &Snapshot, events: &mut Vec<Event>) {
        let Some(audit) = &snapshot.audit else {
            return;
        };
        let judged = Judged {
            audit,
            validators: snapshot
                .api()
                .validators
                .as_ref()
                .map_or(&[], |it| &it.data),
            at: snapshot.at,
        };
        let mut unseen = std::mem::take(&mut self.0);

        for finding in &audit.body.findings {
            let identity = finding.identity();
            if self.0.contains_key(&identity) {
                continue;
            }

            let before = unseen.remove(&identity);
            let is_error = finding.severity == Severity::Error;
            let has_worsened = |before: &OpenFinding| is_error && !before.is_error;
            let open = match before {
                Some(before) if !has_worsened(&before) => judged.seen_again(finding, before),
                _ => {
                    events.push(Event::finding_opened(finding, &title(finding)));
                    judged.seen(finding)
                }
            };
            self.0.insert(identity, open);
        }

        for (identity, open) in unseen {
            if judged.shows_end_of(&open) {
                events.push(Event::finding_closed(&open.finding, &open.title));
            } else if time::seconds_between(open.seen_at, snapshot.at) < UNSEEN_UNTIL_FORGOTTEN {
                self.0.insert(identity, open);
            }
        }
    }
}

impl Judged<'_> {
    fn is_whole(&self) -> bool {
        self.audit.gaps.missing.is_empty()
    }

    fn contest(&self) -> Option<ContestState> {
        self.audit.contest.as_ref()?.state
    }

    fn listed(&self, hotkey: Option<&Hotkey>) -> Option<&Validator> {
        validators::find(self.validators, hotkey?)
    }

    fn seen(&self, finding: &Finding) -> OpenFinding {
        let validator = self.listed(finding.hotkey.as_ref());
        OpenFinding {
            finding: json!(finding),
            title: title(finding),
            is_error: finding.severity == Severity::Error,
            can_close: !finding.is_of_one_epoch(),
            validator: validator.map(|validator| validator.hotkey.clone()),
            seen_at: self.at,
            sight: self.sight(validator, finding.kind.is_drawn_from_votes()),
        }
    }

    /// An audit with gaps shows that a fault goes on, but not that it has become milder.
    fn seen_again(&self, finding: &Finding, before: OpenFinding) -> OpenFinding {
        if self.is_whole() {
            return self.seen(finding);
        }
        OpenFinding {
            seen_at: self.at,
            ..before
        }
    }

    /// For one that the audit does not have: whether it would have found it, had it gone on.
    fn shows_end_of(&self, open: &OpenFinding) -> bool {
        if open.finding["source"] == "chain" {
            let mut gaps = self.audit.gaps.missing.iter();
            return self.audit.opening.is_some() && !gaps.any(|gap| gap.what.is_of_chain());
        }

        let validator = self.listed(open.validator.as_ref());
        let sight = self.sight(validator, open.sight.votes.is_some());
        if !open.can_close || !self.is_whole() || !sight.is_as_good_as(&open.sight) {
            return false;
        }

        // A halt accuses nobody, and little else is said of a validator that is offline.
        let is_moving = !matches!(self.contest(), None | Some(ContestState::Halted));
        let is_alive = validator.is_some_and(|it| Liveness::of(it, self.at) != Liveness::Offline);
        is_moving && (is_alive || open.validator.is_none())
    }

    /// With no `subject`, of the subnet.
    fn sight(&self, subject: Option<&Validator>, needs_votes: bool) -> Sight {
        let concerned = subject.map_or(self.validators, std::slice::from_ref);
        let unknowns: usize = concerned.iter().map(unknown_values).sum();

        let mut conduct = self.audit.body.validators.iter();
        let own = conduct.find(|row| subject.is_some_and(|it| it.hotkey == row.validator.hotkey));
        Sight {
            doubts: self.audit.gaps.warnings.len() + unknowns,
            validators: self.validators.len(),
            votes: needs_votes.then(|| own.map_or(0, |row| row.votes.min(LEAST_VOTES))),
            is_contest_closed: self.contest() == Some(ContestState::Closed),
        }
    }
}

impl Sight {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.doubts <= other.doubts
            && self.validators >= other.validators
            && self.votes >= other.votes
            && (other.is_contest_closed || !self.is_contest_closed)
    }
}

fn unknown_values(validator: &Validator) -> usize {
    let unknown = [
        validator.last_seen.is_none(),
        validator.last_set_weights_at.is_none(),
        validator.targets().is_empty(),
        validator.version.is_none(),
        validator.bench_version.is_none(),
        validator.llm_model.is_none(),
    ];
    unknown.into_iter().filter(|is_unknown| *is_unknown).count()
}

fn title(finding: &Finding) -> String {
    format!("{} ({})", finding.kind, finding.subject())
}
