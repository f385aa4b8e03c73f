//! What an audit can find.
//!
//! The thresholds have met only made-up subnets. `.ci/check_audit.py` measures them.

use std::fmt::{self, Display};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::figures::Figures;
use crate::analysis::votes::Identity;
use crate::ids::Hotkey;
use crate::schema::Time;
use crate::subnet::epochs::Epoch;
use crate::subnet::source::Source;
use crate::text;

/// Declares [`FindingKind`] from a table that has a row for each kind.
macro_rules! finding_kinds {
    ($($kind:ident $name:literal $severity:ident $topic:ident $basis:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
        pub enum FindingKind {
            $(#[serde(rename = $name)] $kind,)*
        }

        impl FindingKind {
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$kind),)*
                    _ => None,
                }
            }

            pub fn as_str(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            fn worst_severity(self) -> Severity {
                match self { $(Self::$kind => Severity::$severity,)* }
            }

            pub(super) fn topic(self) -> Topic {
                match self { $(Self::$kind => Topic::$topic,)* }
            }

            fn basis(self) -> Basis {
                match self { $(Self::$kind => Basis::$basis,)* }
            }
        }
    };
}

// Findings of one severity are listed in this order.
finding_kinds! {
    // Kind             Name                   At worst Topic        Basis
    SubnetHalted        "subnet_halted"        Error    Subnet       Present;
    SeatUidReassigned   "seat_uid_reassigned"  Error    Subnet       Present;
    Deregistered        "deregistered"         Error    Registration Present;
    OfflineValidator    "offline_validator"    Error    Heartbeat    Present;
    UnlistedValidator   "unlisted_validator"   Error    Heartbeat    Present;
    InactiveOnChain     "inactive_on_chain"    Error    Chain        Present;
    RejectingValidator  "rejecting_validator"  Error    Evaluations  Votes;
    DegradedValidator   "degraded_validator"   Error    Scores       Votes;
    ConsensusMismatch   "consensus_mismatch"   Warning  Subnet       OneEpoch;
    QuorumMissed        "quorum_missed"        Error    Voting       OneEpoch;
    IncompleteVote      "incomplete_vote"      Warning  Evaluations  OneEpoch;
    WrongPackVote       "wrong_pack_vote"      Warning  Evaluations  OneEpoch;
    BiasedValidator     "biased_validator"     Warning  Scores       Votes;
    StuckValidator      "stuck_validator"      Error    Scores       Votes;
    BlindScenario       "blind_scenario"       Error    Scores       Votes;
    SilentValidator     "silent_validator"     Warning  Voting       Present;
    FlakyValidator      "flaky_validator"      Warning  Voting       Votes;
    StaleWeights        "stale_weights"        Error    Weights      Present;
    WeightsOffSeat      "weights_off_seat"     Error    Weights      Present;
    SplitWeights        "split_weights"        Warning  Weights      Present;
    WeightsMismatch     "weights_mismatch"     Error    Chain        Present;
    LowVtrust           "low_vtrust"           Error    Chain        Present;
    UnpaidWeights       "unpaid_weights"       Warning  Weights      Present;
    UnrevealedCommit    "unrevealed_commit"    Warning  Weights      Present;
    PermitAtRisk        "permit_at_risk"       Warning  Chain        Present;
    PruningRisk         "pruning_risk"         Warning  Registration Present;
    OutdatedValidator   "outdated_validator"   Warning  Release      Present;
}

impl FindingKind {
    /// Those that only a validator's votes, or their absence, can show.
    pub(super) fn of_votes() -> impl Iterator<Item = Self> {
        let all = Self::NAMES.iter().filter_map(|name| Self::named(name));
        all.filter(|kind| kind.is_drawn_from_votes() || *kind == Self::SilentValidator)
    }

    /// Whether it is a pattern in a validator's votes, and so needs a window of epochs to be seen.
    fn is_drawn_from_votes(self) -> bool {
        self.basis() == Basis::Votes
    }
}

impl Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a kind of finding is drawn from.
#[derive(PartialEq)]
enum Basis {
    /// How things stand now.
    Present,
    /// A pattern in one validator's votes.
    Votes,
    /// Something that happened in one epoch.
    OneEpoch,
}

/// What a check of a validator's health looks at.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Whether the contest as a whole is working.
    Subnet,
    /// Whether the API has heard from it lately.
    Heartbeat,
    /// Whether it votes in the epochs.
    Voting,
    /// Whether it runs the right packs in full, without rejecting those that others score.
    Evaluations,
    /// Whether its scores agree with its peers'.
    Scores,
    /// Whether it sets weights on time, and on the right UIDs.
    Weights,
    /// Whether it runs the release and the model that most validators run.
    Release,
    /// Whether it holds a UID, and is safe from pruning.
    Registration,
    /// Its permit, activity and vtrust, and whether its weights on chain are those that it reports.
    Chain,
}

// The worse is the lesser, so that it sorts first.
/// How serious a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It is costing packs or emission now.
    Error,
    /// It is over, may be intended, or is not yet harmful.
    Warning,
}

impl Severity {
    pub fn word(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// One thing that the audit found wrong.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Finding {
    /// What kind of fault it is, as a fixed name.
    pub kind: FindingKind,
    /// How serious it is.
    pub severity: Severity,
    /// The source of the data that shows it.
    pub source: Source,
    /// The number of the epoch that it is about, or in which it began. Null if there is none.
    pub epoch: Option<u64>,
    /// The hotkey that it is about: usually a validator's, and for a reassigned UID the winner's.
    /// Null if unknown, or if it is about an epoch or the whole subnet.
    pub hotkey: Option<Hotkey>,
    /// The UID of that hotkey. Null if unknown, or if there is no hotkey.
    pub uid: Option<u16>,
    /// The display name of that hotkey, or what you typed for a validator that was not found.
    /// Null if there is none.
    pub name: Option<String>,
    /// The time of the earliest sign of it that the audit saw.
    #[schemars(with = "Option<Time>")]
    pub since: Option<Timestamp>,
    /// What is wrong, in words.
    pub detail: String,
    /// The figures behind `detail`. Its keys differ by `kind`.
    pub evidence: Figures,
    /// For a missed quorum, the validators that were expected and gave no valid vote, largest stake
    /// first. The key is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<StakedValidator>,
    /// Of a past period, and so not known to have lasted until now.
    #[serde(skip)]
    pub is_past: bool,
    /// What to do about it, in words.
    pub next_step: String,
}

/// A validator and its stake.
#[derive(Clone, Serialize, JsonSchema)]
pub struct StakedValidator {
    #[serde(flatten)]
    pub validator: Identity,
    /// Its stake today as the API gives it, in alpha.
    pub stake: Option<f64>,
}

impl StakedValidator {
    pub fn label(&self) -> String {
        match self.stake {
            Some(stake) => format!("{} ({})", self.validator.label(), text::grouped(stake, 0)),
            None => self.validator.label(),
        }
    }
}

impl Finding {
    pub(super) fn new(kind: FindingKind, detail: impl Into<String>, evidence: Figures) -> Self {
        Self {
            kind,
            severity: kind.worst_severity(),
            source: Source::Api,
            epoch: None,
            hotkey: None,
            uid: None,
            name: None,
            since: None,
            detail: detail.into(),
            evidence,
            absent: Vec::new(),
            is_past: false,
            next_step: String::new(),
        }
    }

    /// Makes it a mere warning, unless it is doing harm now.
    pub(super) fn error_only_if(mut self, is_harmful_now: bool) -> Self {
        if !is_harmful_now {
            self.severity = Severity::Warning;
        }
        self
    }

    pub(super) fn about(self, who: &Identity) -> Self {
        Self {
            hotkey: Some(who.hotkey.clone()),
            uid: who.uid,
            name: who.name.clone(),
            ..self
        }
    }

    pub(super) fn in_epoch(self, epoch: Option<&Epoch>) -> Self {
        Self {
            epoch: epoch.map(|epoch| epoch.id),
            since: epoch.and_then(Epoch::ended_at),
            ..self
        }
    }

    pub(super) fn since(self, since: Option<Timestamp>) -> Self {
        Self { since, ..self }
    }

    pub(super) fn next_step(self, next_step: impl Into<String>) -> Self {
        Self {
            next_step: next_step.into(),
            ..self
        }
    }

    /// Whether it happened once, and so cannot be mended but only grow old.
    pub fn is_of_one_epoch(&self) -> bool {
        self.kind.basis() == Basis::OneEpoch
    }

    /// For a validator that the user follows, and that `source` does not know. `who` is all that is
    /// known of it besides.
    pub fn unlisted(asked_for: &str, who: Option<&Identity>, source: Source) -> Self {
        let detail = "it is not among the validators, so it cannot be checked";
        let figures = Figures::Unlisted {
            asked_for: asked_for.to_owned(),
        };
        let finding = Self::new(FindingKind::UnlistedValidator, detail, figures)
            .next_step("check that it is running, and that you named it correctly");
        match who {
            Some(who) => Self {
                source,
                ..finding.about(who)
            },
            None => Self {
                source,
                name: Some(asked_for.to_owned()),
                ..finding
            },
        }
    }

    /// Whom or what it is about, for a heading.
    pub fn subject(&self) -> String {
        let mut parts = Vec::new();
        let by_key = || Some(self.hotkey.as_ref()?.label(self.uid));
        parts.extend(self.name.clone().or_else(by_key));
        if let Some(epoch) = self.epoch.filter(|_| self.is_of_one_epoch()) {
            parts.push(format!("epoch {epoch}"));
        }
        if parts.is_empty() {
            "the subnet".to_owned()
        } else {
            parts.join(", ")
        }
    }

    /// Whether its validator's latest votes are worthless.
    pub(super) fn spoils_scores(&self) -> bool {
        self.severity == Severity::Error && self.kind.is_drawn_from_votes()
    }

    /// A halt concerns every validator.
    pub fn concerns(&self, validator: &Hotkey) -> bool {
        self.kind == FindingKind::SubnetHalted
            || self.hotkey.as_ref() == Some(validator)
            || self
                .absent
                .iter()
                .any(|absentee| absentee.validator.hotkey == *validator)
    }
}

/// How a next step names a validator on the command line. Only digits and letters are safe to
/// paste into a shell, whatever the server calls a hotkey.
pub(super) fn argument(who: &Identity) -> String {
    match who.uid {
        Some(uid) => uid.to_string(),
        None => who
            .hotkey
            .as_str()
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect(),
    }
}

#[derive(Clone, Default)]
pub struct FindingFilter {
    /// `None` for all.
    pub validators: Option<Vec<Hotkey>>,
    pub ignored: Vec<FindingKind>,
}

impl FindingFilter {
    pub fn follows(&self, validator: &Hotkey) -> bool {
        let wanted = self.validators.as_ref();
        wanted.is_none_or(|wanted| wanted.contains(validator))
    }

    /// A risk to one of the user's own hotkeys is wanted, whichever validators are.
    pub fn keeps(&self, finding: &Finding) -> bool {
        let concerns_one = |wanted: &Vec<Hotkey>| wanted.iter().any(|it| finding.concerns(it));
        let is_wanted = self.validators.as_ref().is_none_or(concerns_one)
            || finding.kind == FindingKind::PruningRisk;
        is_wanted && !self.ignored.contains(&finding.kind)
    }
}
