//! The chain's tempos: the newest, and on request those before it.

use jiff::Timestamp;

use super::{Progress, Syncer};
use crate::chain::ChainLook;
use crate::chain::state::ChainState;
use crate::error::{Absent, Error, Kind, Result};
use crate::gaps::{Gaps, Subject};
use crate::history::SubnetId;
use crate::load::chain::earlier_state;
use crate::load::choice::ChainChoice;
use crate::subnet::Fact;

impl Syncer<'_> {
    /// Returns whether the chain could be read.
    pub(super) async fn sync_tempos(&self) -> Result<Fact<()>> {
        let chain = self.sources.chain().await;
        let choice = self.sources.choice().chain.as_ref();
        let reader = choice.and_then(|choice| choice.reader.as_ref());
        let (Some(present), Some(choice), Some(reader)) = (chain.known(), choice, reader) else {
            return Ok(chain.map(drop));
        };

        let subnet = self.history.add_subnet(present, &reader.network)?;
        self.store_tempo(subnet, present)?;
        if let Some(from) = self.from {
            let walk = async |look: &ChainLook| {
                // A failure of the history is no reason to try the network's next node.
                match self.walk_back(look, subnet, present, choice, from).await {
                    Err(error) if matches!(error.kind, Kind::Io | Kind::InvalidInput) => {
                        Ok(Err(error))
                    }
                    outcome => outcome.map(Ok),
                }
            };
            match reader.read(walk).await {
                Ok(stored) => stored?,
                Err(error) => self.note_unreached(&error),
            }
        }
        Ok(Fact::Known(()))
    }

    /// Each block tells of the tempo that ended before it, and so leads to the one before that.
    /// Those that are stored are stepped over, which is how a sync resumes.
    async fn walk_back(
        &self,
        look: &ChainLook,
        subnet: SubnetId,
        present: &ChainState,
        choice: &ChainChoice,
        from: Timestamp,
    ) -> Result<()> {
        let tempo = present.settings.tempo.max(1);
        let first = present
            .block_at(from)
            .unwrap_or(0)
            .max(present.registered_at_block);
        let tempos_after =
            |block: u64| (present.last_tempo_block.saturating_sub(block) / tempo) as usize;

        let mut end = present.last_tempo_block;
        while end > present.registered_at_block {
            (self.on_progress)(Progress {
                things: "tempos",
                done: tempos_after(end),
                total: Some(tempos_after(first).max(tempos_after(end))),
            });

            let just_before = end.saturating_sub(tempo + 1)..end;
            let (block, at) = match self.history.whole_tempo_in(subnet, just_before)? {
                Some(stored) => stored,
                None => {
                    let state = earlier_state(look, end - 1, present, choice).await?;
                    let at = ended_at(&state)?;
                    if at >= from && state.last_tempo_block >= first {
                        self.store_tempo(subnet, &state)?;
                    }
                    (state.last_tempo_block, at)
                }
            };
            if at <= from || block <= first || block >= end {
                break;
            }
            end = block;
        }
        Ok(())
    }

    fn store_tempo(&self, subnet: SubnetId, state: &ChainState) -> Result<()> {
        let mut gaps = Gaps::default();
        for (figure, why) in &state.unread {
            gaps.add_missing(Subject::OnChain(figure.clone()), why);
        }
        self.sources.add_caveats(gaps);

        // A new subnet has yet to pay anyone.
        if state.last_tempo_block <= state.registered_at_block {
            return Ok(());
        }
        self.history.add_tempo(subnet, state, ended_at(state)?)
    }

    fn note_unreached(&self, error: &Error) {
        let why = match error.is_absent(Absent::OldState) {
            true => "this node has no state that old; give an archive node as --network".to_owned(),
            false => format!("{error}; run the same command again to continue from here"),
        };
        let mut gaps = Gaps::default();
        gaps.add_missing(Subject::Remaining("tempos"), why);
        self.sources.add_caveats(gaps);
    }
}

fn ended_at(state: &ChainState) -> Result<Timestamp> {
    let at = state.time_of(state.last_tempo_block);
    at.ok_or_else(|| Error::unavailable(format!("block {} has no time", state.block)))
}
