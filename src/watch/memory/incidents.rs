//! The findings that have been told of. One stays open until its source is seen to clear it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::audit::clearance::Matter;
use crate::analysis::audit::{Finding, Severity};
use crate::reports::snapshot::Snapshot;
use crate::subnet::source::Source;
use crate::time::{self, DAY};
use crate::watch::events::Event;

/// One that has been neither seen nor cleared for this long is about a validator that has left.
const UNSEEN_UNTIL_FORGOTTEN: f64 = 90.0 * DAY;
/// What happened in one epoch never mends, but only leaves the window.
const EPOCH_UNTIL_FORGOTTEN: f64 = 7.0 * DAY;

/// By [`key`].
#[derive(Default, Serialize, Deserialize)]
pub struct Incidents(BTreeMap<String, Incident>);

#[derive(Serialize, Deserialize)]
struct Incident {
    /// As it was last seen.
    finding: Value,
    /// Whether it has been told as an error.
    is_error: bool,
    /// False for what happened in one epoch.
    can_close: bool,
    began_at: Option<Timestamp>,
    seen_at: Timestamp,
}

/// The same for as long as one fault goes on, however its kind and its figures change.
fn key(matter: &Matter, finding: &Value, can_close: bool) -> String {
    let epoch = if can_close {
        &Value::Null
    } else {
        &finding["epoch"]
    };
    format!(
        "{} {} {} {epoch}",
        matter.source.key(),
        matter.cause,
        matter.subject
    )
}

impl Incidents {
    /// Only what the `believed` sources show opens or closes any.
    pub fn learn(&mut self, snapshot: &Snapshot, believed: &[Source], events: &mut Vec<Event>) {
        let Some(audit) = snapshot.audit.as_ref().map(|audit| &audit.body) else {
            return;
        };

        for mut incident in std::mem::take(&mut self.0).into_values() {
            incident.follow_swap(snapshot);
            let Some(matter) = Matter::of(&incident.finding) else {
                continue;
            };
            let end = audit.cleared.end_of(&incident.finding);
            if let Some(seen) = end.filter(|_| believed.contains(&matter.source)) {
                let length = incident
                    .began_at
                    .map(|at| time::seconds_between(at, snapshot.at));
                events.push(Event::finding_closed(
                    &incident.finding,
                    matter.source,
                    seen,
                    length,
                ));
            } else {
                self.0.insert(
                    key(&matter, &incident.finding, incident.can_close),
                    incident,
                );
            }
        }

        for finding in &audit.findings {
            if believed.contains(&finding.source) && !finding.is_over() {
                events.extend(self.see(finding, snapshot.at));
            }
        }
        self.0.retain(|_, it| !it.is_forgotten(snapshot.at));
    }

    fn see(&mut self, finding: &Finding, at: Timestamp) -> Option<Event> {
        let (json, can_close) = (json!(finding), !finding.is_of_one_epoch());
        let matter = Matter::of(&json)?;
        let own_key = key(&matter, &json, can_close);
        let is_error = finding.severity == Severity::Error;

        // Both sources can show one fault in weights, and the one that showed it first keeps it.
        let has_been_told = Source::BOTH.into_iter().any(|source| {
            let told = self.0.get(&key(
                &Matter {
                    source,
                    ..matter.clone()
                },
                &json,
                can_close,
            ));
            told.is_some_and(|told| told.is_error || !is_error)
        });
        let before = self.0.get(&own_key);
        if has_been_told && before.is_none() {
            return None;
        }

        let incident = Incident {
            is_error: is_error || before.is_some_and(|it| it.is_error),
            began_at: before
                .and_then(|it| it.began_at)
                .or(finding.since)
                .or(Some(at)),
            seen_at: at,
            finding: json,
            can_close,
        };
        self.0.insert(own_key, incident);
        (!has_been_told).then(|| Event::finding_opened(finding))
    }
}

impl Incident {
    /// Makes it about the hotkey that its validator has now. The API tells of no swap, but a UID and
    /// a name that stay together show one.
    fn follow_swap(&mut self, snapshot: &Snapshot) {
        let finding = &mut self.finding;
        let mut lineup = snapshot.lineup.iter();
        if lineup.any(|(now, _)| finding["hotkey"] == now.hotkey.as_str()) {
            return;
        }

        let successor = snapshot.lineup.iter().find(|(now, former)| {
            let is_alike = now.name.is_some()
                && finding["name"] == json!(now.name)
                && finding["uid"] == json!(now.uid);
            is_alike || former.iter().any(|it| finding["hotkey"] == it.as_str())
        });
        if let Some((now, _)) = successor {
            finding["hotkey"] = json!(now.hotkey);
        }
    }

    fn is_forgotten(&self, now: Timestamp) -> bool {
        let limit = if self.can_close {
            UNSEEN_UNTIL_FORGOTTEN
        } else {
            EPOCH_UNTIL_FORGOTTEN
        };
        time::seconds_between(self.seen_at, now) > limit
    }
}
