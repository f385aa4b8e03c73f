//! Every ended epoch, with its votes and their scenarios' results.

use super::Syncer;
use super::series::{Extent, Series};
use crate::analysis::evidence::Verdict;
use crate::error::{Error, Result};
use crate::gaps::{Subject, WarningKind};
use crate::history::{EpochRecord, GapKind, Mark, ScenarioRecord, VoteRecord};
use crate::load::epochs::EpochReading;
use crate::subnet::epochs::{Epoch, Vote};
use crate::subnet::validators::ScenarioResult;

const RECHECKED_A_STEP: usize = 64;

struct EpochSeries<'a>(&'a Syncer<'a>);

impl Syncer<'_> {
    pub(super) async fn sync_epochs(&self) -> Result<()> {
        let (sources, history) = (self.sources, self.history);
        if !sources.has_epochs().await {
            return Ok(());
        }
        let newest = sources.optional(Subject::NewestEpochs, sources.epochs().newest_ended().await);
        let Some(newest) = newest.flatten() else {
            return Ok(());
        };

        let stored = history.epoch_ids()?;
        let newest_stored = stored.last().copied().unwrap_or(0);
        if newest_stored > newest {
            let message = format!(
                "the server's newest epoch is {newest}, but the history goes up to \
                 {newest_stored}; it may have been reset"
            );
            sources.warn(WarningKind::EpochChanged, message);
        }
        history.set_mark(Mark::NewestEpoch, newest.max(newest_stored))?;

        let mut outdated = sources.epochs().outdated().await;
        outdated.extend(&self.damaged.epochs);
        outdated.sort_unstable();
        outdated.dedup();
        if self.asks_again {
            outdated.clone_from(&stored);
        }
        outdated.retain(|id| *id <= newest);
        let extent = Extent {
            newest,
            stored,
            oldest_named: self.oldest_named_epoch().await,
            outdated,
        };
        self.sync_series(&EpochSeries(self), extent).await?;
        self.recheck_older_epochs().await
    }

    fn note_amendment(&self, epoch: &Epoch) -> Result<()> {
        let message = "the server has changed some epochs; the table replaced_epochs keeps what it \
                       said before";
        self.sources.warn(WarningKind::EpochChanged, message);

        if !epoch.took_seat() {
            self.history.retract_takeover(epoch.id)?;
        }
        let below = self.history.mark(Mark::RecheckBelow)?.unwrap_or(u64::MAX);
        self.history
            .set_mark(Mark::RecheckBelow, below.min(epoch.id))
    }

    /// Goes on down from the oldest amended epoch, until a whole step is found unchanged.
    async fn recheck_older_epochs(&self) -> Result<()> {
        let history = self.history;
        while let Some(below) = history.mark::<u64>(Mark::RecheckBelow)? {
            let stored = history.epoch_ids()?;
            let older = &stored[..stored.partition_point(|id| *id < below)];
            let step = &older[older.len().saturating_sub(RECHECKED_A_STEP)..];

            if !self.fetch_again(&EpochSeries(self), step).await? {
                break;
            }
            if history.mark(Mark::RecheckBelow)? == Some(below) {
                history.clear_mark(Mark::RecheckBelow)?;
            }
        }
        Ok(())
    }

    async fn oldest_named_epoch(&self) -> Option<u64> {
        let holdings = self.sources.winner_history().await.believed().ok();
        let takeovers = self.sources.takeovers().await.believed().ok();

        let held = holdings
            .into_iter()
            .flat_map(|reply| reply.iter())
            .filter_map(|row| row.epoch_id);
        let taken = takeovers.into_iter().flat_map(|reply| &reply.takeovers);
        held.chain(taken.filter_map(|row| row.epoch_id)).min()
    }
}

impl Series for EpochSeries<'_> {
    type Item = EpochReading;
    const KIND: GapKind = GapKind::Epoch;
    const PLURAL: &'static str = "epochs";
    const FIRST: Mark = Mark::FirstEpoch;
    const MOST_ABSENT: usize = 32;

    async fn fetch(&self, id: u64) -> Result<EpochReading> {
        self.0.sources.epochs().fetch_to_store(id).await
    }

    /// An epoch with a value unknown is stored as incomplete, since the server may never say more.
    fn store(&self, reading: EpochReading) -> Result<Option<Error>> {
        let Syncer {
            sources, history, ..
        } = self.0;
        let epoch = &reading.epoch;
        let record = record_of(epoch, reading.is_final);

        let was_damaged = self.0.damaged.epochs.contains(&epoch.id);
        if reading.is_final && !was_damaged && sources.epochs().is_amendment(epoch) {
            self.0.note_amendment(epoch)?;
        }
        history.add_epoch(&record, &epoch.body, sources.now())?;

        let flaw = Error::unavailable("it is stored, but has no vote or lacks some value");
        Ok((!reading.is_final).then_some(flaw))
    }
}

fn record_of(epoch: &Epoch, is_complete: bool) -> EpochRecord {
    let row = &epoch.row;
    EpochRecord {
        id: epoch.id,
        spec: row.spec_number,
        challenger: row.challenger_hotkey.clone(),
        pack_hash: row.challenger_pack_hash.clone(),
        score: row.consensus_score,
        qualified: row.consensus_qualified,
        seat_score: row.winner_score,
        outcome: row.outcome().map(ToString::to_string),
        started_at: row.created_at,
        ended_at: epoch.ended_at(),
        is_complete,
        votes: epoch
            .votes
            .iter()
            .map(|vote| vote_record(epoch, vote))
            .collect(),
    }
}

fn vote_record(epoch: &Epoch, vote: &Vote) -> VoteRecord {
    let verdict = Verdict::of_vote(epoch, vote);
    let scenario = |(name, result): &(String, ScenarioResult)| ScenarioRecord {
        name: name.clone(),
        score: result.score,
        cost_usd: result.judge.cost_usd,
    };

    VoteRecord {
        validator: vote.validator_hotkey.clone(),
        score: verdict.score,
        qualified: verdict.qualified,
        rejected: verdict.rejection.is_some(),
        rejection: vote.challenger.rejection_detail.clone(),
        pack_hash: vote.challenger.pack_hash.clone(),
        scenario_count: vote.challenger.scenario_count() as u32,
        cost_usd: verdict.cost_usd,
        submitted_at: vote.submitted_at,
        scenarios: verdict.scenarios.iter().map(scenario).collect(),
    }
}
