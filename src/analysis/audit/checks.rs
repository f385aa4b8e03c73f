//! One validator's health as a list of checks. A check with no finding is ok only if there was
//! something to check it by.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

pub use super::finding::Topic;
use super::{Conduct, Finding, FindingKind, Focus, Severity};
use crate::analysis::contest::Contest;
use crate::analysis::standing::{Activity, Standing};
use crate::chain::length_of;
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::subnet::source::{SourceState, SourceStates};
use crate::subnet::validators::Validator;
use crate::text::plural;
use crate::time;

/// The result of a check.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CheckStatus {
    /// Nothing is wrong, or only what you chose to ignore.
    Ok,
    /// It has findings, and all are warnings.
    Warning,
    /// It has a finding that is an error.
    Error,
    /// There was too little to check it by.
    Unknown,
}

/// One check of a validator's health.
#[derive(Serialize, JsonSchema)]
pub struct Check {
    /// What was checked.
    pub name: Topic,
    /// The result of the check.
    pub status: CheckStatus,
    /// What the check found, or why it could not tell, in words.
    pub detail: String,
    /// Whether it is unknown only because a whole source did not answer.
    #[serde(skip)]
    pub is_unanswered: bool,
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
    pub sources: SourceStates,
    /// On chain, if that was read.
    pub standing: Option<&'a Standing>,
    /// The findings that concern it, errors first.
    pub findings: &'a [Finding],
    pub ignored: &'a [Finding],
    pub now: Timestamp,
}

/// What a check says when it has no finding.
enum Basis {
    Sound(String),
    Lacking(&'static str),
    Unanswered(&'static str),
}

pub fn checks(inputs: &CheckInputs<'_>) -> Vec<Check> {
    let mut topics = match inputs.sources.api {
        SourceState::Ok => by_api(inputs),
        SourceState::Unavailable => {
            let unanswered = |topic| (topic, Basis::Unanswered("the API did not answer"));
            [Topic::Heartbeat, Topic::Voting].map(unanswered).into()
        }
        SourceState::Off => Vec::new(),
    };
    if let Some(standing) = inputs.standing {
        topics.extend(by_chain(standing));
    } else if inputs.sources.chain == SourceState::Unavailable {
        let basis = Basis::Unanswered("the chain could not be read");
        topics.push((Topic::Chain, basis));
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

fn by_api(inputs: &CheckInputs<'_>) -> Vec<(Topic, Basis)> {
    // Once the contest is closed, validators need tell the API nothing.
    let is_left_to_chain = inputs.contest.is_closed() && inputs.sources.chain != SourceState::Off;
    let mut topics = Vec::new();
    if !is_left_to_chain {
        topics.push((Topic::Subnet, subnet(inputs)));
        topics.push((Topic::Heartbeat, heartbeat(inputs)));
    }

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

    if !is_left_to_chain {
        if inputs.standing.is_none() {
            topics.push((Topic::Weights, weights(inputs)));
        }
        topics.push((Topic::Release, release(inputs)));
    }
    topics
}

fn by_chain(standing: &Standing) -> Vec<(Topic, Basis)> {
    let uid = standing.validator.hotkey.label(standing.validator.uid);
    let mut registration = format!("it holds {uid}");
    if let Some(former) = standing.former_hotkeys.last() {
        registration += &format!(", and has swapped its hotkey from {former}");
    }

    let mut topics = vec![(Topic::Registration, Basis::Sound(registration))];
    if standing.state != Some(Activity::Deregistered) {
        topics.push((Topic::Weights, weights_on_chain(standing)));
        topics.push((Topic::Chain, vtrust(standing)));
    }
    topics
}

fn check(name: Topic, basis: Basis, inputs: &CheckInputs<'_>) -> Check {
    let is_on_topic = |finding: &&Finding| finding.kind.topic() == name;
    let found: Vec<_> = inputs.findings.iter().filter(is_on_topic).collect();
    let ignored = inputs.ignored.iter().find(is_on_topic);

    let is_unanswered = matches!(basis, Basis::Unanswered(_));
    let (status, detail) = match (found.first(), ignored, basis) {
        (Some(worst), ..) if worst.severity == Severity::Error => {
            (CheckStatus::Error, summary(&found))
        }
        (Some(_), ..) => (CheckStatus::Warning, summary(&found)),
        (None, Some(ignored), _) => (CheckStatus::Ok, format!("{} is ignored", ignored.kind)),
        (None, None, Basis::Sound(detail)) => (CheckStatus::Ok, detail),
        (None, None, Basis::Lacking(why) | Basis::Unanswered(why)) => {
            (CheckStatus::Unknown, why.to_owned())
        }
    };
    Check {
        name,
        status,
        detail,
        is_unanswered,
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
        Some(_) => Basis::Sound("no pack is waiting to be scored".to_owned()),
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
            "its scores differ from its peers' by {:.1}% of full marks",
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
        (Some(own), Some(usual)) if own == usual => {
            Basis::Sound(format!("{own}, like most validators"))
        }
        (Some(own), Some(usual)) => {
            Basis::Sound(format!("{own}, while most validators still run {usual}"))
        }
        (Some(own), None) => Basis::Sound(format!("{own}; no release has a majority")),
    }
}

fn weights_on_chain(standing: &Standing) -> Basis {
    if standing.state.is_some_and(|state| !state.counts()) {
        return Basis::Lacking("consensus does not count its weights");
    }
    let times = standing
        .blocks_since_update
        .zip(standing.blocks_until_inactive);
    let Some((since, left)) = times else {
        return Basis::Lacking("the node does not say when it last set weights");
    };

    let targets = match (standing.backed_uids, &standing.backs[..]) {
        (None, _) => return Basis::Lacking("its weights could not be read"),
        (_, []) => String::new(),
        (_, [only]) => format!(" on UID {}", only.uid),
        (Some(count), _) => format!(" on {}", plural(count, "UID")),
    };
    Basis::Sound(format!(
        "set{targets} {} ago, which keeps it active for {} more",
        length_of(since),
        length_of(left)
    ))
}

fn vtrust(standing: &Standing) -> Basis {
    match standing.state.and(standing.validator_trust) {
        Some(vtrust) => Basis::Sound(format!("it has a permit, and a vtrust of {vtrust:.2}")),
        None => Basis::Lacking("the node does not give its permit and its vtrust"),
    }
}
