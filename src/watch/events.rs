//! What `watch` has to tell.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};

use crate::analysis::audit::Finding;
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::{Identity, miner_label};
use crate::error::Error;
use crate::ids::Hotkey;
use crate::reports::statement::latest::LatestStatement;
use crate::subnet::seat::Seat;
use crate::subnet::statuses::EpochOutcome;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    FindingOpened,
    FindingClosed,
    ValidatorSilent,
    WeightsChanged,
    HotkeyDeregistered,
    SubmissionChanged,
    SeatChanged,
    SpecChanged,
    EpochEnded,
    QuorumMissed,
    StatementFailed,
    StatementStale,
    StatementUnavailable,
    Outage,
    Recovered,
    TestAlert,
}

impl EventKind {
    /// Those that the subnet can give rise to.
    pub const REAL: [Self; 15] = [
        Self::FindingOpened,
        Self::FindingClosed,
        Self::ValidatorSilent,
        Self::WeightsChanged,
        Self::HotkeyDeregistered,
        Self::SubmissionChanged,
        Self::SeatChanged,
        Self::SpecChanged,
        Self::EpochEnded,
        Self::QuorumMissed,
        Self::StatementFailed,
        Self::StatementStale,
        Self::StatementUnavailable,
        Self::Outage,
        Self::Recovered,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::FindingOpened => "finding_opened",
            Self::FindingClosed => "finding_closed",
            Self::ValidatorSilent => "validator_silent",
            Self::WeightsChanged => "weights_changed",
            Self::HotkeyDeregistered => "hotkey_deregistered",
            Self::SubmissionChanged => "submission_changed",
            Self::SeatChanged => "seat_changed",
            Self::SpecChanged => "spec_changed",
            Self::EpochEnded => "epoch_ended",
            Self::QuorumMissed => "quorum_missed",
            Self::StatementFailed => "statement_failed",
            Self::StatementStale => "statement_stale",
            Self::StatementUnavailable => "statement_unavailable",
            Self::Outage => "outage",
            Self::Recovered => "recovered",
            Self::TestAlert => "test_alert",
        }
    }

    /// Names parted by commas or spaces. The order and any repeats make no difference.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, String> {
        let text = text.to_lowercase().replace('-', "_");
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let words: BTreeSet<&str> = words.collect();

        let mut kinds = Self::REAL.to_vec();
        kinds.retain(|kind| words.contains(kind.name()));
        if kinds.is_empty() || kinds.len() < words.len() {
            let names = Self::REAL.map(Self::name).join(", ");
            return Err(format!("expected some of {names}"));
        }
        Ok(kinds)
    }
}

pub struct Event {
    pub kind: EventKind,
    /// A sentence for a person. It may hold text from outside.
    summary: String,
    /// An object, or null.
    details: Value,
}

impl Event {
    fn new(kind: EventKind, summary: String, details: impl Serialize) -> Self {
        Self {
            kind,
            summary,
            details: json!(details),
        }
    }

    pub fn to_json(&self, at: Timestamp) -> Value {
        let mut object = json!({"event": self.kind.name()});
        for (key, value) in self.details.as_object().into_iter().flatten() {
            object[key] = value.clone();
        }
        object["summary"] = json!(self.summary);
        object["at"] = json!(at);
        object
    }

    pub fn test_alert() -> Self {
        let summary = "This is a test. Alerts from `trajrl watch` will arrive here.";
        Self::new(EventKind::TestAlert, summary.to_owned(), ())
    }

    pub(super) fn outage(error: &str) -> Self {
        let summary = format!("Data cannot be loaded, so faults may go unseen: {error}");
        Self::new(EventKind::Outage, summary, json!({"error": error}))
    }

    pub(super) fn recovered() -> Self {
        let summary = "Data is loading again.".to_owned();
        Self::new(EventKind::Recovered, summary, ())
    }

    pub(super) fn finding_opened(finding: &Finding, title: &str) -> Self {
        let summary = format!(
            "New {}, {title}: {}. Next step: {}.",
            finding.severity.word(),
            finding.detail,
            finding.next_step
        );
        Self::new(EventKind::FindingOpened, summary, finding)
    }

    pub(super) fn finding_closed(finding: &Value, title: &str) -> Self {
        Self::new(EventKind::FindingClosed, format!("Over: {title}."), finding)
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
            None => format!("No statement has followed that of tempo {tempo}, which is stale."),
        };
        Self::new(EventKind::StatementStale, summary, latest)
    }

    pub(super) fn statement_unavailable(error: &Error) -> Self {
        let summary = format!("The latest statement cannot be checked: {error}");
        let details = json!({"error": error.to_string()});
        Self::new(EventKind::StatementUnavailable, summary, details)
    }

    pub(super) fn epoch_ended(row: &EpochSummary) -> Self {
        let miner = miner_label(row.hotkey.as_ref(), row.uid);
        let result = match row.score {
            Some(score) => format!("scored {score:.3}"),
            None => "got no score".to_owned(),
        };
        let seat = match row.outcome {
            Some(EpochOutcome::Taken) => " and took the seat",
            _ => "",
        };
        let summary = format!("Epoch {} ended: {miner} {result}{seat}.", row.epoch);
        Self::new(EventKind::EpochEnded, summary, row)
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
        let summary = format!("Your hotkey {hotkey} was deregistered: another holds UID {uid}.");
        let details = json!({"hotkey": hotkey, "uid": uid, "replaced_by": successor});
        Self::new(EventKind::HotkeyDeregistered, summary, details)
    }
}
