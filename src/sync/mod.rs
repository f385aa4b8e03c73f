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

pub use lock::take_lock;

use crate::error::Result;
use crate::gaps::WarningKind;
use crate::history::{GapKind, History};
use crate::http::MOST_STREAMS;
use crate::load::Sources;
use crate::provider::Provider;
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
    pub async fn run(&self) -> Result<()> {
        let contest = async {
            self.sync_present().await?;
            self.sync_epochs().await?;
            self.sync_miners().await
        };
        tokio::try_join!(contest, self.sync_logs(), self.sync_statements())?;

        if self.wants_packs {
            self.sync_packs().await?;
        }
        Ok(())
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
