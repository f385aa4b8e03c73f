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
    /// What could not be loaded or believed, so that the result is without it. Empty if nothing.
    pub missing: Vec<Gap>,
    /// Reasons to doubt the result, or to read it with care. Empty if there are none.
    pub warnings: Vec<Warning>,
}

/// Something that a report wanted and could not load, or could not believe.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Gap {
    /// What is missing, in words.
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "String")]
    pub what: Subject,
    /// Why it is missing, in words.
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "String")]
    pub error: Error,
}

fn in_words<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Warning {
    /// The kind of warning, as a name for scripts to match.
    pub kind: WarningKind,
    /// The warning, in words.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WarningKind {
    /// A value that the server should have sent is null or absent.
    UnknownValue,
    /// A value from the server cannot be read and is taken as unknown, or a row has no hotkey and
    /// is left out.
    UnreadableValue,
    /// The server listed a row more than once, and it is counted once.
    RepeatedRow,
    /// The server sent a message beside its data.
    ServerMessage,
    /// Two replies differ on a figure, and the more direct one is shown.
    RepliesDisagree,
    /// The API tells of weights that the chain does not have.
    ApiBehind,
    /// The API and the chain are of different networks, so only one of them is used.
    SourceLeftOut,
    /// The API lists one UID under two hotkeys, as it does after a swap, and only one is used.
    HotkeySwapped,
    /// This machine's clock is far from the server's, so the server's is used.
    ClockSkew,
    /// The hotkey that was given is not in the API's list of validators.
    UnlistedValidator,
    /// A window was asked for, but the server keeps only each validator's latest scores.
    WindowIgnored,
    /// The node's newest final block is over 5 minutes old, so the node may have fallen behind.
    StaleBlock,
    /// The node's newest final block is dated over 5 minutes ahead of this machine's clock.
    BlockInFuture,
    /// The block that was asked for could not be had, and a near one is shown.
    OtherBlock,
    /// A setting has a name that trajrl does not know, or a value that it cannot use.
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
    /// The trials of a comparison cannot measure their noise, so it is taken from recent epochs.
    BorrowedNoise,
    /// The sides of a comparison, or one side's runs, differ in spec, scenarios or model.
    UnlikeTrials,
    /// A compared run had scenarios that ended in an error, or a side often scored 0 in all of
    /// them.
    CrashedRun,
    /// A miner's current pack has no votes, so an earlier one was taken.
    EarlierPack,
    /// Both sides of a comparison are the same pack.
    SamePack,
    /// A comparison uses scores from local runs, which may not carry over to the validators.
    LocalScores,

    // Of the local history.
    /// The report is from the local history, and shows the subnet as it was at the last sync.
    Offline,
    /// The local history could not be used.
    UnusableHistory,
    /// A record that should be whole has only what the server still lists.
    PartialRecord,
    /// Something has failed to sync several times.
    LastingGap,
    /// The server now tells otherwise of an epoch that was stored.
    EpochChanged,

    // Of signed statements.
    /// No master hotkey is pinned, so anyone may have written the statement.
    UnpinnedSigner,
    /// The latest statement's tempo ended over three tempos (216 minutes) ago.
    StaleStatement,
    /// The provider's latest statement is older than one that it served before.
    OlderStatement,
    /// A statement lists a coldkey twice, which doubles the cap on its pay.
    RepeatedColdkey,
    /// A statement has the bonus switched on, which the default pinned rails do not notice.
    BonusEnabled,
    /// A statement's previous price for a spec is not the price in the statement before it.
    FalsePreviousPrice,
    /// A coldkey's debt changed across tempos that have no statement.
    DebtAcrossGap,
    /// A statement breaks the format in a way that validators do not notice.
    IrregularStatement,
    /// A tempo's statement differs from the one that was first seen for it.
    DigestChanged,
    /// The record of statements' digests could not be kept, so a replaced one may go unnoticed.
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
