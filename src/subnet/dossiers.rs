//! What is loaded about one pack, miner or statement, for the reports that need more than a
//! [`Subnet`](super::Subnet). What could not be had is among that subnet's caveats.

use std::collections::HashMap;

use super::epochs::Epoch;
use super::logs::{LogEntry, ValidatorLog};
use super::lookup::PackId;
use super::miners::{Miner, PackRecord, Submission};
use super::validators::Validator;
use super::{Fact, Reply};
use crate::archive::cycle::WeightTable;
use crate::error::{Error, Result};
use crate::gaps::Gaps;
use crate::ids::{Hotkey, PackHash};
use crate::local_runs::LocalRuns;
use crate::pack::Pack;
use crate::statement::envelope::Envelope;

/// The lists that `status` prints as they came, whether or not they can be believed.
pub struct VerbatimLists {
    pub validators: Reply<Vec<Validator>>,
    pub submissions: Reply<Vec<Submission>>,
}

#[derive(Default)]
pub struct AnalysisDossier {
    /// The validator that is analysed. Without one, the whole subnet is.
    pub validator: Option<Hotkey>,
    /// The weights in the newest cycle log that has any, where weight targets will not do.
    pub logged_weights: Option<(WeightTable, LogEntry)>,
    pub top_miners: HashMap<Hotkey, TopMiner>,
    pub newest_logs: Option<Vec<LogEntry>>,
}

/// One of the miners that get a closer look.
pub struct TopMiner {
    pub record: Option<Miner>,
    /// The logs of its best pack.
    pub logs: Option<Vec<LogEntry>>,
}

pub struct PackDossier {
    pub id: PackId,
    pub record: PackRecord,
    /// The newest log of each validator, from the pack's last epoch.
    pub logs: Vec<ValidatorLog>,
    /// `None` if it has had no epoch.
    pub scoring: Option<Scoring>,
}

/// The epoch in which a pack was scored, and those that put it in context.
pub struct Scoring {
    pub epoch: Epoch,
    /// The epoch in which the seated winner was scored.
    pub winners_epoch: Option<Epoch>,
    /// About a day's epochs, oldest first, by which its voters are audited. `None` unless all loaded.
    pub neighbours: Option<Vec<Epoch>>,
}

pub struct MinerDossier {
    pub hotkey: Hotkey,
    /// As it came, whether or not it can be believed.
    pub record: Reply<Miner>,
    /// The last few in which it was the challenger, newest first.
    pub epochs: Vec<Epoch>,
}

pub struct ComparisonDossier {
    pub sides: [ComparedSide; 2],
    /// The recent epochs and those around each side's, oldest first. They show which votes are sound.
    pub epochs: Vec<Epoch>,
}

pub struct ComparedSide {
    /// What the user knows it by.
    pub name: String,
    pub results: Results,
}

/// What a pack's trials are read from.
pub enum Results {
    Votes(Box<Epoch>),
    Runs(LocalRuns),
}

/// The packs that a new one may be taken for a copy of.
pub struct EarlierPacks {
    pub packs: Vec<EarlierPack>,
    /// The authors whose packs could not even be listed.
    pub unlisted: Vec<(Author, Error)>,
}

pub struct EarlierPack {
    pub author: Author,
    pub hash: PackHash,
    /// Or why it could not be had.
    pub pack: Result<Pack>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    SeatedWinner,
    FormerWinner,
    You,
}

pub struct StatementDossier {
    pub envelope: Envelope,
    pub predecessor: Predecessor,
    /// Any digest that differs from one that the provider served before.
    pub gaps: Gaps,
}

/// The statement before another, whose debts that one must carry over.
pub enum Predecessor {
    /// From a file that the user named.
    Given(Envelope),
    NotGiven,
    /// From the provider. It is `None` if the tempos before have no statement.
    Served(Fact<Option<Envelope>>),
}
