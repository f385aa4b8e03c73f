//! What a report had to do without, and what it doubts. Scripts read these as `missing` and
//! `warnings`, so that they learn all that stderr says.

mod subject;

use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
pub use subject::Subject;

use crate::error::Error;

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Gaps {
    pub missing: Vec<Gap>,
    pub warnings: Vec<Warning>,
}

/// Something that a report wanted and could not load, or could not believe.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Gap {
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "String")]
    pub what: Subject,
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "String")]
    pub error: Error,
}

fn in_words<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Warning {
    pub kind: WarningKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WarningKind {
    /// A value that the server should have sent is null or absent.
    UnknownValue,
    UnreadableValue,
    RepeatedRow,
    /// The server sent a message beside its data.
    ServerMessage,
    /// Two replies differ on a figure, and the more direct one is shown.
    RepliesDisagree,
    /// The API tells of weights that the chain does not have.
    ApiBehind,
    /// The API and the chain are of different networks, so only one of them is used.
    SourceLeftOut,
    HotkeySwapped,
    ClockSkew,
    UnlistedValidator,
    /// A window was asked for, and the scores that came have none.
    WindowIgnored,
    /// The node's newest block is old: it has stopped following the chain.
    StaleBlock,
    BlockInFuture,
    /// The block that was asked for could not be had, and a near one is shown.
    OtherBlock,
    UnknownSetting,
    /// Something in a pack that its review may hold against it.
    PackProblem,
    /// The platform's copy check may take a pack for an earlier one.
    NearCopy,
    /// An earlier pack could not be compared with.
    CopyUnchecked,
    /// The contest has stopped, or its seat earns nothing.
    ContestStopped,
    /// A fee could not be paid, should the platform ask for one.
    FeeObstacle,
    /// A search through logs did not cover everything.
    PartialSearch,

    // Of a comparison.
    BorrowedNoise,
    /// The sides, or one side's runs, differ in spec, scenarios or model.
    UnlikeTrials,
    CrashedRun,
    /// A miner's current pack has no votes, so an earlier one was taken.
    EarlierPack,
    SamePack,
    LocalScores,

    // Of the local history.
    /// The report is of the subnet as it was at the last sync.
    Offline,
    UnusableHistory,
    /// A record that should be whole has only what the server still lists.
    PartialRecord,
    /// Something has failed to sync several times.
    LastingGap,
    /// The server now tells otherwise of an epoch that was stored.
    EpochChanged,

    // Of signed statements.
    UnpinnedSigner,
    StaleStatement,
    /// The provider's latest statement is older than one that it served before.
    OlderStatement,
    RepeatedColdkey,
    BonusEnabled,
    FalsePreviousPrice,
    DebtAcrossGap,
    /// It breaks the format in a way that validators do not notice.
    IrregularStatement,
    DigestChanged,
    DigestsNotKept,
    /// The provider has fewer statements than were asked for.
    ShortHistory,
}

impl Warning {
    pub fn new(kind: WarningKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
        }
    }
}

impl Gaps {
    /// Lists a gap. Only the first failure to load a thing is kept.
    pub fn add(&mut self, gap: Gap) {
        if !self.lacks(&gap.what) {
            self.missing.push(gap);
        }
    }

    /// Lists a gap whose reason is already in words.
    pub fn add_missing(&mut self, what: Subject, why: impl Display) {
        let error = Error::unavailable(why.to_string());
        self.add(Gap { what, error });
    }

    pub fn lacks(&self, what: &Subject) -> bool {
        self.missing.iter().any(|gap| gap.what == *what)
    }

    /// What is missing from the sources that did answer.
    pub fn partial(&self) -> impl Iterator<Item = &Gap> {
        self.missing.iter().filter(|it| !it.what.is_whole_source())
    }

    /// Takes in the gaps of a part of the report, without repeating any.
    pub fn merge(&mut self, other: Self) {
        for gap in other.missing {
            self.add(gap);
        }
        for warning in other.warnings {
            self.add_warning(warning.kind, warning.message);
        }
    }

    pub fn add_warning(&mut self, kind: WarningKind, message: impl Into<String>) {
        let warning = Warning::new(kind, message);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// In an order that does not depend on which request was answered first.
    pub fn sorted(mut self) -> Self {
        self.missing.sort_by_cached_key(|gap| gap.what.to_string());
        self.warnings
            .sort_by(|a, b| (a.kind, &a.message).cmp(&(b.kind, &b.message)));
        self
    }
}
