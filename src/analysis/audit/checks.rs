//! One validator's health as a list of checks. A check with no finding is ok only if there was
//! something to check it by.

use jiff::Timestamp;
use serde::Serialize;

use super::chain::ChainStanding;
pub use super::finding::Topic;
use super::{Conduct, Finding, FindingKind, Focus, Severity};
use crate::analysis::contest::Contest;
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::subnet::validators::Validator;
use crate::time;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckStatus {
    Ok,
    Warning,
    Error,
    Unknown,
}

#[derive(Serialize)]
pub struct Check {
    pub name: Topic,
    pub status: CheckStatus,
    pub detail: String,
}

pub struct CheckInputs<'a> {
    pub focus: Focus,
    pub contest: &'a Contest,
    /// Its row in the API's list.
    pub listed: Option<&'a Validator>,
    pub is_heard_from: bool,
    pub conduct: Option<&'a Conduct>,
    pub epochs: usize,
    /// False if an epoch of the window could not be loaded or read.
    pub has_whole_window: bool,
    pub is_seat_known: bool,
    pub usual_release: Option<&'a str>,
    /// `None` if the chain was not asked, and `Some(None)` if it could not tell.
    pub chain: Option<Option<&'a ChainStanding>>,
    /// The findings that concern it, errors first.
    pub findings: &'a [Finding],
    pub ignored: &'a [Finding],
    pub now: Timestamp,
}

/// What a check says when it has no finding.
enum Basis {
    Sound(String),
    Lacking(&'static str),
}

pub fn checks(inputs: &CheckInputs<'_>) -> Vec<Check> {
    let mut topics = vec![
        (Topic::Subnet, subnet(inputs)),
        (Topic::Heartbeat, heartbeat(inputs)),
    ];
    if inputs.focus != Focus::ValidatorsAlone {
        topics.push((Topic::Voting, voting(inputs)));
        // One that only sets weights has no scores to be in doubt about.
        let never_votes =
            inputs.has_whole_window && inputs.conduct.is_some_and(|conduct| conduct.votes == 0);
        if !never_votes {
            topics.push((Topic::Evaluations, evaluations(inputs)));
            topics.push((Topic::Scores, scores(inputs)));
        }
    }
    topics.push((Topic::Weights, weights(inputs)));
    topics.push((Topic::Release, release(inputs)));
    if let Some(standing) = inputs.chain {
        topics.push((Topic::Chain, chain(standing)));
    }
    if inputs.focus == Focus::Past {
        topics.retain(|(topic, _)| {
            matches!(topic, Topic::Voting | Topic::Evaluations | Topic::Scores)
        });
    }

    topics
        .into_iter()
        .map(|(topic, basis)| check(topic, basis, inputs))
        .collect()
}

fn check(name: Topic, basis: Basis, inputs: &CheckInputs<'_>) -> Check {
    let is_on_topic = |finding: &&Finding| finding.kind.topic() == name;
    let found: Vec<_> = inputs.findings.iter().filter(is_on_topic).collect();
    let ignored = inputs.ignored.iter().find(is_on_topic);

    let (status, detail) = match (found.first(), ignored, basis) {
        (Some(worst), ..) if worst.severity == Severity::Error => {
            (CheckStatus::Error, summary(&found))
        }
        (Some(_), ..) => (CheckStatus::Warning, summary(&found)),
        (None, Some(ignored), _) => (CheckStatus::Ok, format!("{} is ignored", ignored.kind)),
        (None, None, Basis::Sound(detail)) => (CheckStatus::Ok, detail),
        (None, None, Basis::Lacking(why)) => (CheckStatus::Unknown, why.to_owned()),
    };
    Check {
        name,
        status,
        detail,
    }
}

fn summary(findings: &[&Finding]) -> String {
    let worst = findings[0];
    let detail = match (&worst.kind, worst.epoch) {
        (FindingKind::QuorumMissed, Some(epoch)) => {
            format!("it was absent from epoch {epoch}, which missed quorum")
        }
        (FindingKind::IncompleteVote | FindingKind::WrongPackVote, Some(epoch)) => {
            format!("in epoch {epoch} {}", worst.detail)
        }
        _ => worst.detail.clone(),
    };
    match findings.len() - 1 {
        0 => detail,
        more => format!("{detail} (and {more} more)"),
    }
}

const NOT_LISTED: Basis = Basis::Lacking("the API's list of validators does not show it");
const NOT_HEARD_FROM: Basis = Basis::Lacking("it has not been heard from lately");
const GAP_IN_WINDOW: Basis = Basis::Lacking("some recent epochs could not be read");

fn subnet(inputs: &CheckInputs<'_>) -> Basis {
    match inputs.contest.state {
        None => Basis::Lacking("whether the contest is running is not known"),
        Some(_) if inputs.contest.is_running() => Basis::Sound("the contest is running".to_owned()),
        Some(_) => Basis::Sound("no pack waits to be scored".to_owned()),
    }
}

fn heartbeat(inputs: &CheckInputs<'_>) -> Basis {
    match inputs.listed.map(|row| row.last_seen) {
        None => NOT_LISTED,
        Some(Some(at)) if inputs.is_heard_from => {
            Basis::Sound(format!("last seen {}", time::relative(at, inputs.now)))
        }
        Some(_) => NOT_HEARD_FROM,
    }
}

fn voting(inputs: &CheckInputs<'_>) -> Basis {
    match inputs.conduct {
        _ if !inputs.has_whole_window => GAP_IN_WINDOW,
        _ if inputs.epochs < EPOCHS_TO_INACTIVE => Basis::Lacking("too few epochs have ended"),
        Some(conduct) if inputs.focus == Focus::Past && conduct.votes == 0 => {
            Basis::Lacking("it cast no vote, and may not have been a validator then")
        }
        Some(_) if inputs.focus != Focus::Past && !inputs.is_heard_from => NOT_HEARD_FROM,
        Some(conduct) => Basis::Sound(format!(
            "it voted in {} of {} epochs",
            conduct.votes, inputs.epochs
        )),
        None => NOT_LISTED,
    }
}

fn evaluations(inputs: &CheckInputs<'_>) -> Basis {
    match inputs.conduct {
        _ if !inputs.has_whole_window => GAP_IN_WINDOW,
        Some(conduct) => Basis::Sound(format!(
            "{} of its {} votes were rejections",
            conduct.rejected, conduct.votes
        )),
        None => NOT_LISTED,
    }
}

fn scores(inputs: &CheckInputs<'_>) -> Basis {
    match inputs.conduct.and_then(|conduct| conduct.bias) {
        _ if !inputs.has_whole_window => GAP_IN_WINDOW,
        Some(bias) => Basis::Sound(format!(
            "it differs from its peers by {:.1}% of the ceiling",
            bias.abs() * 100.0
        )),
        None => Basis::Lacking("too few of its votes can be compared; try a longer window"),
    }
}

fn weights(inputs: &CheckInputs<'_>) -> Basis {
    let Some(listed) = inputs.listed else {
        return NOT_LISTED;
    };
    let targets: Vec<_> = listed.targets().iter().map(u16::to_string).collect();

    match listed.last_set_weights_at {
        _ if !inputs.is_heard_from => NOT_HEARD_FROM,
        _ if !inputs.is_seat_known => Basis::Lacking("who holds the seat is not known"),
        Some(at) if !targets.is_empty() => Basis::Sound(format!(
            "set on UID {}, {}",
            targets.join(", "),
            time::relative(at, inputs.now)
        )),
        _ => Basis::Lacking("the API does not say when or where it set weights"),
    }
}

fn release(inputs: &CheckInputs<'_>) -> Basis {
    let Some(listed) = inputs.listed else {
        return NOT_LISTED;
    };
    match (&listed.version, inputs.usual_release) {
        _ if !inputs.is_heard_from => NOT_HEARD_FROM,
        (None, _) => Basis::Lacking("it does not say which release it runs"),
        (Some(own), Some(usual)) if own == usual => Basis::Sound(format!("{own}, like most")),
        (Some(own), Some(usual)) => Basis::Sound(format!("{own}, ahead of most at {usual}")),
        (Some(own), None) => Basis::Sound(format!("{own}; no release has a majority")),
    }
}

fn chain(standing: Option<&ChainStanding>) -> Basis {
    match standing.and_then(|standing| standing.vtrust) {
        Some(vtrust) => Basis::Sound(format!("active, with a vtrust of {vtrust:.2}")),
        None => Basis::Lacking("the chain could not be read"),
    }
}
