//! Filling the local history from the servers.
//!
//! Each write is a whole transaction, and what is lacking is worked out from the rows, so a sync
//! may be killed at any moment. What a server fails to give is noted as missing. What the history
//! fails to take ends the sync.

mod epochs;
mod lock;
mod logs;
mod miners;
mod packs;
mod present;
mod series;
mod statements;
pub mod status;
mod tempos;

use jiff::Timestamp;
pub use lock::take_lock;

use crate::error::Result;
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::history::{DamagedRows, GapKind, History};
use crate::http::MOST_STREAMS;
use crate::load::Sources;
use crate::provider::Provider;
use crate::subnet::Fact;
use crate::subnet::source::{SourceState, SourceStates};
use crate::text::plural;

/// After so many tries a gap is still tried now and then, but no longer fails the sync.
const TRIES_THAT_COUNT: u32 = 3;
/// Gaps are tried a few at a time, so that lasting ones cost a sync no round trip. If one of the
/// few mends, all are tried.
const GAPS_SAMPLED: usize = 8;
/// After so many failures in a row, a server is taken to be down.
const MOST_FAILURES: usize = 32;
/// More than may be in flight, so that one waiting to try again does not hold up the rest.
const ASKED_AT_ONCE: usize = MOST_STREAMS + 16;

pub struct Syncer<'a> {
    pub sources: &'a Sources,
    pub history: &'a History,
    pub provider: Option<Provider<'a>>,
    pub wants_packs: bool,
    /// Whether the epochs that are stored are asked for too.
    pub asks_again: bool,
    /// How far back the chain's tempos are wanted. With `None`, only the newest is.
    pub from: Option<Timestamp>,
    pub damaged: DamagedRows,
    pub on_progress: &'a dyn Fn(Progress),
}

pub struct Progress {
    /// What is being fetched, in the plural.
    pub things: &'static str,
    pub done: usize,
    /// `None` while it is not known how far back the server goes.
    pub total: Option<usize>,
}

impl Syncer<'_> {
    /// It fails if no source answers.
    pub async fn run(&self) -> Result<(SourceStates, Gaps)> {
        let (api, chain, provider) =
            tokio::try_join!(self.sync_api(), self.sync_tempos(), self.sync_statements())?;
        let facts = [&api, &chain, &provider];

        let mut gaps = self.sources.caveats();
        if api.gap().is_some() {
            gaps.missing.retain(|gap| gap.what != Subject::RestOfLogs);
        }
        for gap in facts.iter().filter_map(|fact| fact.gap()) {
            if facts.iter().all(|fact| fact.known().is_none()) {
                return Err(gap.error.clone().context("nothing could be synced"));
            }
            gaps.add(gap.clone());
        }

        let states = SourceStates {
            api: SourceState::of(&api),
            chain: SourceState::of(&chain),
            provider: SourceState::of(&provider),
        };
        Ok((states, gaps))
    }

    /// Returns whether the API could be read.
    async fn sync_api(&self) -> Result<Fact<()>> {
        if !self.sources.choice().reads_api {
            return Ok(Fact::NotOffered);
        }
        let contest = async {
            let present = self.sync_present().await?;
            if present.known().is_some() {
                self.sync_epochs().await?;
                self.sync_miners().await?;
            }
            Ok(present)
        };
        let (api, ()) = tokio::try_join!(contest, self.sync_logs())?;

        if self.wants_packs && api.known().is_some() {
            self.sync_packs().await?;
        }
        Ok(api)
    }

    fn warn_of_lasting_gaps(&self, kind: GapKind) -> Result<()> {
        let mut gaps = self.history.gaps(kind)?;
        gaps.retain(|gap| gap.tries > TRIES_THAT_COUNT && kind.is_amiss(gap));

        if !gaps.is_empty() {
            let count = plural(gaps.len(), kind.noun());
            let message =
                format!("after several tries, the history still lacks all or part of {count}");
            self.sources.warn(WarningKind::LastingGap, message);
        }
        Ok(())
    }
}
