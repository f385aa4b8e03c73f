//! Everything that a report can lack, and the words for each.

use std::fmt::{self, Display};
use std::path::PathBuf;

use crate::ids::{Hotkey, PackHash};

/// What a gap is a gap in. Scripts read its words as `what`, so they do not change.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    // A source of which nothing came.
    Api,
    Chain,

    // Of the subnet as a whole.
    /// A doubtful reply is shown all the same, by a command that prints replies as they came.
    BelievableReply,
    Validators,
    Roster,
    Winner,
    WinnerHistory,
    Takeovers,
    Leaderboard,
    Queue,
    Submissions,
    Totals,
    RunningEpoch,
    RunningEpochDetails,
    Era,

    // Of epochs and scores.
    LastEpoch,
    WhichEpochIsNewest,
    RecentEpochs,
    RecentScores,
    TimeSinceSync,
    CheckOfOlderEpochs,
    /// The first and the last of some in a row.
    Epochs(u64, u64),
    ConsistentEpoch(u64),
    Votes(u64),
    Meters(u64),
    EpochsAround(u64),
    ScoresOf(Hotkey),
    ValidatorsScores,

    // Whole parts of a report.
    Audit,
    WantedValidators,
    Seat,
    Bar,
    Positions,
    EveryFigure,

    // Of miners and packs.
    MinerRecord(Hotkey),
    RestOfMinerRecord,
    MinersEpochs,
    NewestSubmissions,
    OlderSubmissions,
    PackRecord,
    RecordOfKeptPack,

    // Of logs.
    MinersLogs,
    PacksLogs,
    LogsOfPack(PackHash),
    NewestLogs,
    OlderLogs(u64),
    CycleLogs,
    /// A log's kind, id and validator, or its path.
    Log(String),
    Archive(Option<Hotkey>),
    VoteOfLog,

    // Of the chain.
    /// A figure that the node did not give, by the name that a recording has for it.
    OnChain(String),
    Commitment(Hotkey),
    /// A figure of `chain health`, by its key in the JSON.
    Figure(&'static str),

    // Of signed statements.
    LatestStatement,
    GivenStatement,
    StatementBefore(u64),
    StatementInPeriod,
    StatementForChain,
    Tempo(u64),
    TemposBefore(u64),

    // Of files on this machine.
    KeptPack,
    Note(PackHash),
    Journal(Hotkey),
    LocalRun(PathBuf),
    PartsOfHistory,
    StoredTempos,

    // Of a sync.
    /// By its path below `/api/`.
    Endpoint(String),
    NewestEpochs,
    RestOfLogs,
    MinerRecords,
    Submission,
    Statements,
    Pack(PackHash),
    /// Epochs or tempos in a row, as the history names them.
    Unsynced(String),
    /// The epochs or statements before a number.
    AnyBefore(&'static str, u64),
    /// The epochs, statements or packs that were not reached.
    Remaining(&'static str),

    // Of other services.
    SkillVersion,
    SomaRound(u64),
}

impl Subject {
    pub fn is_whole_source(&self) -> bool {
        matches!(self, Self::Api | Self::Chain | Self::Statements)
    }

    pub fn is_of_epochs(&self) -> bool {
        use Subject::*;
        matches!(
            self,
            WhichEpochIsNewest | RecentEpochs | Epochs(..) | ConsistentEpoch(_)
        )
    }

    pub fn is_of_chain(&self) -> bool {
        matches!(self, Self::Chain | Self::OnChain(_))
    }
}

impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Subject::*;

        match self {
            Api => write!(f, "the API"),
            Chain => write!(f, "the chain"),

            BelievableReply => write!(f, "a trustworthy answer from the server"),
            Validators => write!(f, "the validator list"),
            Roster => write!(f, "the miner roster"),
            Winner => write!(f, "the seated winner"),
            WinnerHistory => write!(f, "the winner history"),
            Takeovers => write!(f, "the list of takeovers"),
            Leaderboard => write!(f, "the leaderboard"),
            Queue => write!(f, "the queue"),
            Submissions => write!(f, "the submissions"),
            Totals => write!(f, "the network's totals"),
            RunningEpoch => write!(f, "the epoch in progress"),
            RunningEpochDetails => write!(f, "the votes and rules of the epoch in progress"),
            Era => write!(f, "proof that this server has no epochs"),

            LastEpoch => write!(f, "the last epoch"),
            WhichEpochIsNewest => write!(f, "which epoch is the newest"),
            RecentEpochs => write!(f, "recent epochs"),
            RecentScores => write!(f, "recent scores"),
            TimeSinceSync => write!(f, "what has happened lately"),
            CheckOfOlderEpochs => write!(f, "a check of the older epochs"),
            Epochs(first, last) if first == last => write!(f, "epoch {first}"),
            Epochs(1, last) => write!(f, "any epochs up to {last}"),
            Epochs(first, last) => write!(f, "epochs {first} to {last}"),
            ConsistentEpoch(id) => write!(f, "a consistent account of epoch {id}"),
            Votes(id) => write!(f, "the votes of epoch {id}"),
            Meters(id) => write!(f, "the meters of epoch {id}"),
            EpochsAround(id) => write!(f, "the epochs around epoch {id}"),
            ScoresOf(validator) => write!(f, "the scores of {validator}"),
            ValidatorsScores => write!(f, "the validator's scores"),

            Audit => write!(f, "the audit"),
            WantedValidators => write!(f, "the validators that you named"),
            Seat => write!(f, "the seat"),
            Bar => write!(f, "today's bar"),
            Positions => write!(f, "your hotkeys' position"),
            EveryFigure => write!(f, "every figure"),

            MinerRecord(miner) => write!(f, "the record of miner {miner}"),
            RestOfMinerRecord => write!(f, "the rest of the miner's record"),
            MinersEpochs => write!(f, "the miner's epochs"),
            NewestSubmissions => write!(f, "the newest submissions"),
            OlderSubmissions => write!(f, "some older submissions"),
            PackRecord => write!(f, "the pack's record"),
            RecordOfKeptPack => write!(f, "the platform's record of the pack"),

            MinersLogs => write!(f, "the miner's logs"),
            PacksLogs => write!(f, "the pack's logs"),
            LogsOfPack(hash) => write!(f, "the logs of pack {hash}"),
            NewestLogs => write!(f, "the newest logs"),
            OlderLogs(epoch) => write!(f, "older logs of epoch {epoch}"),
            CycleLogs => write!(f, "the list of cycle logs"),
            Log(name) => write!(f, "{name}"),
            Archive(Some(validator)) => write!(f, "the archive from {validator}"),
            Archive(None) => write!(f, "the archive from a validator"),
            VoteOfLog => write!(
                f,
                "the validator's vote, which reports the spending cap and stalls"
            ),

            OnChain(figure) => write!(f, "{figure}"),
            Commitment(hotkey) => write!(f, "the commitment of {hotkey}"),
            Figure(key) => write!(f, "{key}"),

            LatestStatement => write!(f, "the latest statement"),
            GivenStatement => write!(f, "the statement before"),
            StatementBefore(tempo) => write!(f, "the statement before tempo {tempo}"),
            StatementInPeriod => write!(f, "a statement in that time"),
            StatementForChain => write!(f, "a statement to compare the chain with"),
            Tempo(tempo) => write!(f, "tempo {tempo}"),
            TemposBefore(tempo) => write!(f, "the tempos before {tempo}"),

            KeptPack => write!(f, "a kept pack"),
            Note(hash) => write!(f, "the note on pack {hash}"),
            Journal(hotkey) => write!(f, "a journal of {hotkey}"),
            LocalRun(path) => write!(f, "the run in {}", path.display()),
            StoredTempos => write!(f, "the tempos of that period"),
            PartsOfHistory => write!(f, "parts of the history"),

            Endpoint(path) => write!(f, "/api/{path}"),
            NewestEpochs => write!(f, "the newest epochs"),
            RestOfLogs => write!(f, "the rest of the list of logs"),
            MinerRecords => write!(f, "some miners' records"),
            Submission => write!(f, "a submission"),
            Statements => write!(f, "the statements"),
            Pack(hash) => write!(f, "pack {hash}"),
            Unsynced(range) => write!(f, "{range}"),
            AnyBefore(things, number) => write!(f, "any {things} before {number}"),
            Remaining(things) => write!(f, "the remaining {things}"),

            SkillVersion => write!(f, "a skill's newest version"),
            SomaRound(id) => write!(f, "round {id}"),
        }
    }
}
