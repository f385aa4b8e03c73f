//! The subnet and its parts, as plain data. `load` fills a [`Subnet`], and reports read it.

pub mod bench;
pub mod chain;
pub mod challenge;
pub mod dossiers;
pub mod epochs;
#[cfg(test)]
pub mod example;
mod fact;
pub mod logs;
pub mod lookup;
pub mod meter;
pub mod miners;
pub mod network;
mod reply;
pub mod seat;
pub mod source;
pub mod span;
pub mod statuses;
pub mod submissions;
pub mod validators;

use std::sync::{Arc, LazyLock};

pub use fact::{Fact, no_contest};
use jiff::Timestamp;
pub use reply::{Body, Extended, Reply, Row, RowKeys};

use self::challenge::Challenge;
use self::epochs::{Epoch, EpochWindow};
use self::miners::{Roster, Submission};
use self::network::Stats;
use self::seat::{CurrentWinner, Holding, Leaderboard, Seat, Takeover};
use self::source::{SourceState, SourceStates};
use self::span::Span;
use self::submissions::{Listings, Queued};
use self::validators::{ScoreEntry, Validator};
use crate::address::Address;
use crate::chain::state::ChainState;
use crate::error::{Error, Kind, Result};
use crate::gaps::{Gaps, Subject};
use crate::ids::Hotkey;

/// What is known of the subnet at one moment. All that is known here can be believed.
#[derive(Default)]
pub struct Subnet {
    /// The moment, by the server's clock.
    pub now: Timestamp,
    /// Whether the API answered at all. If only the chain did, none of the API's facts is offered.
    pub api: Fact<()>,
    /// The epoch in progress, and the contest's rules.
    pub challenge: Fact<Reply<Challenge>>,
    pub last_epoch: Fact<LastEpoch>,
    /// One for each UID. Their stakes are the chain's, if that was read.
    pub validators: Fact<Reply<Vec<Validator>>>,
    /// The listed validators whose UID is also listed under a newer hotkey.
    pub replaced_validators: Vec<Validator>,
    pub roster: Fact<Roster>,
    pub winner: Fact<CurrentWinner>,
    /// Who held the seat after each recent epoch, newest first.
    pub winner_history: Fact<Vec<Holding>>,
    pub takeovers: Fact<Vec<Takeover>>,
    pub leaderboard: Fact<Reply<Leaderboard>>,
    pub queue: Fact<Reply<Vec<Queued>>>,
    /// The newest 100.
    pub submissions: Fact<Reply<Vec<Submission>>>,
    pub totals: Fact<Stats>,
    /// Which epochs the window was to have.
    pub span: Span,
    pub window: Fact<EpochWindow>,
    /// Each validator's latest scores, which stand in for the window in the v5 era.
    pub scores: Fact<Vec<(Hotkey, Vec<ScoreEntry>)>>,
    /// The last few epochs before the one in progress. They show whose votes it can expect.
    pub preceding_epochs: Fact<Vec<Epoch>>,
    /// Epochs whose votes show the highest possible score, if the spec is one that we do not know.
    pub spec_samples: Vec<Epoch>,
    /// The miners that the user asked about.
    pub own_miners: Vec<OwnMiner>,
    /// The user's own, whose place on the chain is looked after.
    pub own_hotkeys: Vec<Address>,
    pub chain: Fact<Arc<ChainState>>,
    /// When the node's newest block was made, even if that is too long ago to use it.
    pub block_time: Option<Timestamp>,
    /// What belongs to no one fact: single epochs that did not load, flaws in replies, a wrong clock.
    pub caveats: Gaps,
}

/// The newest epoch to have ended.
#[derive(Clone, Copy)]
pub struct LastEpoch {
    /// `None` before the first.
    pub id: Option<u64>,
    pub ended_at: Option<Timestamp>,
}

pub struct OwnMiner {
    pub hotkey: Hotkey,
    /// From its own record, which alone is sure to list a pack that is still being checked.
    pub submissions: Fact<Vec<Submission>>,
}

impl Subnet {
    /// All that is missing or in doubt.
    pub fn gaps(&self) -> Gaps {
        let facts = [
            self.challenge.gap(),
            self.last_epoch.gap(),
            self.validators.gap(),
            self.roster.gap(),
            self.winner.gap(),
            self.winner_history.gap(),
            self.takeovers.gap(),
            self.leaderboard.gap(),
            self.queue.gap(),
            self.submissions.gap(),
            self.totals.gap(),
            self.window.gap(),
            self.scores.gap(),
            self.preceding_epochs.gap(),
            self.chain.gap(),
            // With no other source, each of its own facts says so.
            self.api.gap().filter(|_| self.chain().is_some()),
        ];
        let records = self.own_miners.iter().map(|miner| miner.submissions.gap());

        let mut gaps = self.caveats.clone();
        for gap in facts.into_iter().chain(records).flatten() {
            gaps.add(gap.clone());
        }
        for (figure, why) in self.chain().into_iter().flat_map(|chain| &chain.unread) {
            gaps.add_missing(Subject::OnChain(figure.clone()), why);
        }
        gaps.sorted()
    }

    pub fn has_api(&self) -> bool {
        self.api.known().is_some()
    }

    pub fn chain(&self) -> Option<&ChainState> {
        self.chain.known().map(Arc::as_ref)
    }

    /// A report that asks the provider sets its state.
    pub fn sources(&self) -> SourceStates {
        SourceStates {
            api: SourceState::of(&self.api),
            chain: SourceState::of(&self.chain),
            provider: SourceState::Off,
        }
    }

    /// Fails if the chain was asked in vain, and the API has not answered either.
    pub fn require_a_source(&self) -> Result<()> {
        match (&self.api, &self.chain) {
            (Fact::NotOffered, Fact::Missing(chain)) => Err(chain.error.clone()),
            (Fact::Missing(api), Fact::Missing(chain)) if api.error.kind == Kind::Unavailable => {
                Err(neither_source(&api.error, &chain.error))
            }
            _ => Ok(()),
        }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.known().map(|reply| &reply.data)
    }

    /// The listed validators, or none if the list is missing.
    pub fn validators(&self) -> &[Validator] {
        self.validators.known().map_or(&[], |reply| &reply.data)
    }

    /// The roster, or an empty one if it is missing.
    pub fn roster(&self) -> &Roster {
        static EMPTY: LazyLock<Roster> = LazyLock::new(Roster::default);
        self.roster.known().unwrap_or(&EMPTY)
    }

    /// The winner history, or no rows if it is missing.
    pub fn winner_history(&self) -> &[Holding] {
        self.winner_history.known().map_or(&[], Vec::as_slice)
    }

    /// The window's epochs, oldest first, or none if it is missing.
    pub fn epochs(&self) -> &[Epoch] {
        self.window.known().map_or(&[], |window| &window.epochs)
    }

    /// Who holds the seat. `None` if nobody does, or if that is not known.
    pub fn seat(&self) -> Option<&Seat> {
        self.winner.known()?.winner.as_ref()
    }

    /// The spec of the epoch in progress, or else of the last that reached quorum.
    pub fn spec(&self) -> Option<u64> {
        let running = || self.challenge()?.running()?.spec_number;
        let finalized = || self.winner.known()?.finalized_epoch.as_ref()?.spec_number;
        running().or_else(finalized)
    }

    /// The id of the epoch in progress, or else of the next to start.
    pub fn coming_epoch(&self) -> Option<u64> {
        let running = || self.challenge()?.running()?.id;
        running().or_else(|| Some(self.last_epoch.known()?.id? + 1))
    }

    /// Fails for a hotkey that is not listed as a validator and has no vote in the window.
    pub fn require_validator(&self, hotkey: &Hotkey) -> Result<()> {
        let mut epochs = self.epochs().iter();
        if epochs.any(|epoch| epoch.vote_of(hotkey).is_some())
            || validators::find(self.validators.require()?, hotkey).is_some()
        {
            return Ok(());
        }
        Err(Error::not_found(format!("{hotkey} is not a validator"))
            .hint("`trajrl validators` lists them; for a miner, use `trajrl miner`"))
    }

    /// The submissions in the queue, the newest, and the own miners'. It fails without the queue.
    pub fn listings(&self) -> Result<Listings> {
        let queue = self.queue.require().map(|reply| reply.data.clone());
        let newest = self.submissions.known().map(|reply| reply.data.clone());
        let records = self.own_miners.iter();
        let records = records.map(|miner| miner.submissions.require().cloned());

        let mut listings = Listings::of(queue, Ok(newest.unwrap_or_default()), records.collect())?;
        let failure = self.submissions.gap().map(|gap| gap.error.clone());
        listings.gap = listings.gap.or(failure);
        Ok(listings)
    }
}

/// The error for when both sources have failed. It names both, since either would have been enough.
pub fn neither_source(api: &Error, chain: &Error) -> Error {
    Error::unavailable("neither the API nor the chain could be read")
        .cause(format_args!("{api}; and {chain}"))
}
