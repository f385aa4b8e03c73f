//! What an audit can find.

use std::fmt::{self, Display};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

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

/// The check of a validator's health that a finding counts against.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Subnet,
    Heartbeat,
    Voting,
    Evaluations,
    Scores,
    Weights,
    Release,
    Registration,
    Chain,
}

/// The worse is the lesser, so that it sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It is costing packs or emission now.
    Error,
    /// It is over, may be meant, or is not yet harmful.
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

#[derive(Clone, Serialize, JsonSchema)]
pub struct Finding {
    pub kind: FindingKind,
    pub severity: Severity,
    /// The source that shows it.
    pub source: Source,
    /// The one that it is about, or in which it began.
    pub epoch: Option<u64>,
    /// The validator that it is about; for a reassigned UID, the winner.
    pub hotkey: Option<Hotkey>,
    pub uid: Option<u16>,
    pub name: Option<String>,
    /// The earliest sign of it that the audit saw.
    #[schemars(with = "Option<Time>")]
    pub since: Option<Timestamp>,
    pub detail: String,
    /// The figures behind `detail`, which differ by kind.
    pub evidence: Value,
    /// For a missed quorum, largest stake first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<StakedValidator>,
    /// Of a past period, and so not known to have lasted until now.
    #[serde(skip)]
    pub is_past: bool,
    pub next_step: String,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct StakedValidator {
    #[serde(flatten)]
    pub validator: Identity,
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
    pub(super) fn new(kind: FindingKind, detail: impl Into<String>) -> Self {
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
            evidence: Value::Object(Default::default()),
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

    pub(super) fn evidence(self, evidence: Value) -> Self {
        Self { evidence, ..self }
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
        let finding = Self::new(FindingKind::UnlistedValidator, detail)
            .evidence(serde_json::json!({"asked_for": asked_for}))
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
