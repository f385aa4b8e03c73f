//! What `watch` has to tell.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::kind::EventKind;
use crate::analysis::audit::{Finding, Severity};
use crate::analysis::changes::Change;
use crate::analysis::outline::SubnetOutline;
use crate::analysis::payout::Payout;
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::{Identity, miner_label};
use crate::error::Error;
use crate::ids::Hotkey;
use crate::reports::statement::latest::LatestStatement;
use crate::schema::Time;
use crate::subnet::seat::Seat;
use crate::subnet::source::Source;
use crate::subnet::statuses::EpochOutcome;
use crate::text::plural;
use crate::time;

pub struct Event {
    pub kind: EventKind,
    /// Whether another of the usual events tells of the same cause.
    pub is_echo: bool,
    /// A sentence for a person. It may hold text from outside.
    summary: String,
    /// An object, or null.
    details: Value,
}

/// Something that changed. Its other keys depend on its kind, and docs/monitoring.md lists them.
#[derive(Serialize, JsonSchema)]
pub struct EventLine<'a> {
    /// Its kind, as `--on` takes it.
    event: &'static str,
    #[serde(flatten)]
    details: Option<&'a Map<String, Value>>,
    /// What happened, in a sentence.
    summary: &'a str,
    /// When trajrl noticed it.
    #[schemars(with = "Time")]
    at: Timestamp,
}

impl Event {
    fn new(kind: EventKind, summary: String, details: impl Serialize) -> Self {
        Self {
            kind,
            is_echo: false,
            summary,
            details: json!(details),
        }
    }

    pub(super) fn echo_if(self, is_echo: bool) -> Self {
        Self { is_echo, ..self }
    }

    pub fn to_json(&self, at: Timestamp) -> Value {
        json!(EventLine {
            event: self.kind.name(),
            details: self.details.as_object(),
            summary: &self.summary,
            at,
        })
    }

    pub fn test_alert() -> Self {
        let summary = "This is a test. Alerts from `trajrl watch` will arrive here.";
        Self::new(EventKind::TestAlert, summary.to_owned(), ())
    }

    pub(super) fn outage(source: Source, error: &Error, is_partial: bool) -> Self {
        let name = in_words(source.key());
        let what = if is_partial { "part of " } else { "" };
        let summary = format!(
            "Outage: {what}{name} cannot be read, so problems may go unnoticed: {error}. Next \
             step: {}.",
            error.next_step()
        );
        let details =
            json!({"source": source, "is_partial": is_partial, "error": error.to_string()});
        Self::new(EventKind::Outage, summary, details)
    }

    pub(super) fn recovered(source: &str, since: Option<Timestamp>, now: Timestamp) -> Self {
        let after = after(since.map(|since| time::seconds_between(since, now)));
        let summary = format!("Resolved{after}: {} can be read again.", in_words(source));
        Self::new(
            EventKind::Recovered,
            summary,
            json!({"source": source, "since": since}),
        )
    }

    pub(super) fn finding_opened(finding: &Finding) -> Self {
        let label = match finding.severity {
            Severity::Error => "Error",
            Severity::Warning => "Warning",
        };
        let summary = format!(
            "{label} for {}: {} shows that {}. Next step: {}.",
            finding.subject(),
            in_words(finding.source.key()),
            finding.detail,
            finding.next_step
        );
        Self::new(EventKind::FindingOpened, summary, finding)
    }

    /// `finding` is as it was last seen, and `seen` is what its source now shows of its subject.
    pub(super) fn finding_closed(
        finding: &Value,
        source: Source,
        seen: &str,
        seconds: Option<f64>,
    ) -> Self {
        let by_key = finding["hotkey"].as_str().map(|key| {
            let uid = finding["uid"].as_u64().and_then(|uid| uid.try_into().ok());
            Hotkey::new(key).label(uid)
        });
        let subject = finding["name"].as_str().map(str::to_owned).or(by_key);
        let summary = format!(
            "Resolved{}: {} shows that {} {seen}.",
            after(seconds),
            in_words(source.key()),
            subject.as_deref().unwrap_or("the subnet")
        );
        Self::new(EventKind::FindingClosed, summary, finding)
    }

    pub(super) fn payee_changed(from: &SubnetOutline, to: &SubnetOutline, payout: &Payout) -> Self {
        let before = match from.paid.as_deref() {
            Some([]) => " Before, no miner was paid.".to_owned(),
            Some([only]) => format!(" Before, UID {} was paid.", only.uid),
            Some(several) => format!(" Before, {} were paid.", plural(several.len(), "miner")),
            None => String::new(),
        };
        let summary = format!("Who is paid has changed. {}{before}", payout.summary());
        let end = |it: &SubnetOutline| json!({"paid": it.paid, "burned_share": it.burned_share});
        let details = json!({"block": to.block, "from": end(from), "to": end(to)});
        Self::new(EventKind::PayeeChanged, summary, details)
    }

    pub(super) fn setting_changed(change: &Change) -> Self {
        let summary = format!("The subnet's setting {}.", change.detail);
        let details = json!({"name": change.name, "from": change.from, "to": change.to});
        Self::new(EventKind::SettingChanged, summary, details)
    }

    pub(super) fn runtime_upgraded(change: &Change) -> Self {
        let summary = format!(
            "On chain, {}. Next step: check that your validator still sets weights.",
            change.detail
        );
        let details = json!({"from": change.from, "to": change.to});
        Self::new(EventKind::RuntimeUpgraded, summary, details)
    }

    pub(super) fn statement_failed(latest: &LatestStatement) -> Self {
        let tempo = latest.verdict.tempo.unwrap_or_default();
        let rails = latest.verdict.failed_rails();
        let summary = format!("The statement of tempo {tempo} fails on {rails}.");
        Self::new(EventKind::StatementFailed, summary, latest)
    }

    pub(super) fn statement_stale(latest: &LatestStatement) -> Self {
        let tempo = latest.verdict.tempo.unwrap_or_default();
        let summary = match latest.recency.newer_tempo_seen {
            Some(newer) => format!(
                "The latest statement, of tempo {tempo}, is older than that of tempo {newer}, \
                 which was already seen."
            ),
            None => format!(
                "The latest statement, of tempo {tempo}, is stale: no newer one has been \
                 published."
            ),
        };
        Self::new(EventKind::StatementStale, summary, latest)
    }

    pub(super) fn statement_unavailable(error: &Error) -> Self {
        let summary = format!("The latest statement cannot be checked: {error}");
        let details = json!({"source": "provider", "error": error.to_string()});
        Self::new(EventKind::StatementUnavailable, summary, details)
    }

    pub(super) fn epoch_ended(row: &EpochSummary, passed_over: u64) -> Self {
        let miner = miner_label(row.hotkey.as_ref(), row.uid);
        let result = match row.score {
            Some(score) => format!("scored {score:.3}"),
            None => "got no score".to_owned(),
        };
        let seat = match row.outcome {
            Some(EpochOutcome::Taken) => " and took the seat",
            _ => "",
        };
        let mut summary = format!("Epoch {} ended: {miner} {result}{seat}.", row.epoch);
        let mut details = json!(row);
        if passed_over > 0 {
            let count = plural(passed_over as usize, "earlier epoch");
            summary += &format!(" Since the last refresh, {count} also ended without an alert.");
            details["passed_over"] = json!(passed_over);
        }
        Self::new(EventKind::EpochEnded, summary, details)
    }

    pub(super) fn quorum_missed(row: &EpochSummary) -> Self {
        let summary = format!("Epoch {} missed quorum.", row.epoch);
        Self::new(EventKind::QuorumMissed, summary, row)
    }

    pub(super) fn seat_changed(from: Option<&Seat>, to: Option<&Seat>) -> Self {
        let holder = |seat: Option<&Seat>| match seat {
            Some(seat) => miner_label(seat.hotkey.as_ref(), seat.uid),
            None => "nobody".to_owned(),
        };
        let (before, after) = (holder(from), holder(to));
        let summary = if before == after {
            format!("{after} holds the seat with a new pack.")
        } else {
            format!("The seat went from {before} to {after}.")
        };
        let details = json!({"from": from, "to": to});
        Self::new(EventKind::SeatChanged, summary, details)
    }

    pub(super) fn spec_changed(from: u64, to: u64) -> Self {
        let summary = format!("The spec went from {from} to {to}.");
        let details = json!({"from": from, "to": to});
        Self::new(EventKind::SpecChanged, summary, details)
    }

    pub(super) fn validator_silent(validator: &Identity) -> Self {
        let summary = format!("{} is offline, or has stopped voting.", validator.label());
        Self::new(EventKind::ValidatorSilent, summary, validator)
    }

    pub(super) fn weights_changed(validator: &Identity, from: &[u16], to: &[u16]) -> Self {
        let list = |uids: &[u16]| {
            let numbers: Vec<_> = uids.iter().map(u16::to_string).collect();
            numbers.join(", ")
        };
        let summary = format!(
            "{} moved its weight from UID {} to UID {}.",
            validator.label(),
            list(from),
            list(to)
        );

        let mut details = json!(validator);
        details["from"] = json!(from);
        details["to"] = json!(to);
        Self::new(EventKind::WeightsChanged, summary, details)
    }

    pub(super) fn submission_changed(position: &Position) -> Self {
        let miner = position.hotkey.label(position.uid);
        let submission = &position.submission;
        let status = match &submission.status {
            _ if position.is_running == Some(true) => "being scored",
            Some(status) => status.as_str(),
            None => "not known",
        };

        let mut summary = format!("The pack of {miner} is now: {status}.");
        if let Some(reason) = &submission.reason {
            summary += &format!(" Reason: {reason}");
        }
        if position.later_submission.is_some() {
            summary += " A later pack was turned down.";
        }
        Self::new(EventKind::SubmissionChanged, summary, position)
    }

    pub(super) fn hotkey_deregistered(hotkey: &Hotkey, uid: u16, successor: &Hotkey) -> Self {
        let summary =
            format!("Your hotkey {hotkey} was deregistered: another hotkey now holds UID {uid}.");
        let details = json!({"hotkey": hotkey, "uid": uid, "replaced_by": successor});
        Self::new(EventKind::HotkeyDeregistered, summary, details)
    }
}

/// A source, by its key.
fn in_words(source: &str) -> String {
    format!("the {}", source.replace("api", "API"))
}

fn after(seconds: Option<f64>) -> String {
    seconds.map_or(String::new(), |it| format!(" after {}", time::length(it)))
}
