//! Noticing that the server no longer tells what was stored of an epoch, as after a reset.
//!
//! The winner history vouches for the newest 200 epochs, one by one. Nothing vouches for older
//! ones, so if any of those 200 has changed, the older ones are asked for again too.

use super::EpochStore;
use super::reading::reached_quorum;
use crate::gaps::{Subject, WarningKind};
use crate::history::Mark;
use crate::load::history::outline_of;
use crate::rules::consensus::TOLERANCE;
use crate::subnet::epochs::Epoch;
use crate::subnet::seat::Holding;
use crate::subnet::statuses::EpochOutcome;
use crate::time;

/// The history's row is written as the epoch ends.
const MOST_SECONDS_TO_RECORD: f64 = 600.0;

impl EpochStore<'_> {
    /// The epochs in the local history of which the winner history now tells otherwise, oldest first.
    pub async fn outdated(self) -> Vec<u64> {
        let history = self.sources.sound_winner_history().await;
        let oldest = history.iter().filter_map(|row| row.epoch_id).min();
        let ids = oldest.unwrap_or(u64::MAX)..=u64::MAX;
        let records = self
            .sources
            .read_history(|local| local.epochs(&ids))
            .unwrap_or_default();

        // An outline's time may be a guess, so the reply has the last word.
        let mut outdated = Vec::new();
        for outline in records.into_iter().map(outline_of) {
            if may_have_changed(&outline, history)
                && let Some(whole) = self.read_from_history(outline.id).await
                && may_have_changed(&whole.epoch, history)
            {
                outdated.push(outline.id);
            }
        }
        outdated
    }

    /// Whether the local history has a complete epoch of that id, with another result.
    pub fn is_amendment(self, epoch: &Epoch) -> bool {
        let records = self
            .sources
            .read_history(|history| history.epochs(&(epoch.id..=epoch.id)));
        let stored = records.and_then(|mut records| records.pop_if(|record| record.is_complete));

        stored.map(outline_of).is_some_and(|stored| {
            let (before, now) = (&stored.row, &epoch.row);
            before.challenger_pack_hash != now.challenger_pack_hash
                || before.consensus_score != now.consensus_score
                || before.outcome() != now.outcome()
        })
    }

    /// Whether the stored epochs from `id` on can be used without asking the server for them.
    pub(super) async fn trusts_local_history_at(self, id: u64) -> bool {
        if !self.sources.has_local_history() || self.sources.api.http.is_refreshing() {
            return false;
        }
        let history = self.sources.sound_winner_history().await;
        if history
            .iter()
            .filter_map(|row| row.epoch_id)
            .any(|oldest| oldest <= id)
        {
            return true;
        }

        let verdict = &self.sources.epochs.is_past_amended;
        !*verdict
            .get_or_init(|| Box::pin(self.is_past_amended()))
            .await
    }

    async fn is_past_amended(self) -> bool {
        let unfinished = self
            .sources
            .read_history(|history| history.mark::<u64>(Mark::RecheckBelow));
        if unfinished.flatten().is_none() && !self.has_amended_an_epoch().await {
            return false;
        }

        let message = "the server has changed epochs that the local history stored";
        if self.sources.is_offline() {
            self.sources
                .note_missing(Subject::CheckOfOlderEpochs, message);
        } else {
            let advice = "older ones are downloaded until `trajrl history sync` has run";
            self.sources
                .warn(WarningKind::EpochChanged, format!("{message}, so {advice}"));
        }
        true
    }

    /// Asks for the oldest outdated epoch itself, since the winner history may only word things otherwise.
    async fn has_amended_an_epoch(self) -> bool {
        let Some(&suspect) = self.outdated().await.first() else {
            return false;
        };
        let fresh = self.fetch(suspect).await;
        fresh.is_ok_and(|fresh| fresh.is_final && self.is_amendment(&fresh.epoch))
    }
}

fn holding_after<'a>(epoch: &Epoch, history: &'a [Holding]) -> Option<&'a Holding> {
    history
        .iter()
        .find(|holding| holding.epoch_id == Some(epoch.id))
}

/// Whether the epoch and the history cannot both be right.
pub(super) fn is_contradicted(epoch: &Epoch, history: &[Holding]) -> bool {
    let Some(holding) = holding_after(epoch, history) else {
        return false;
    };
    let is_other_winner = epoch
        .row
        .challenger_hotkey
        .as_ref()
        .is_some_and(|own| *own != holding.winner_hotkey);

    match epoch.row.outcome() {
        Some(EpochOutcome::NoQuorum) => true,
        Some(EpochOutcome::Taken) => is_other_winner,
        Some(EpochOutcome::Held) => holding.changed_from_prev == Some(true),
        _ => false,
    }
}

/// A weaker test, for an epoch that was kept: a false alarm costs only a request.
pub(super) fn may_have_changed(epoch: &Epoch, history: &[Holding]) -> bool {
    let row = &epoch.row;
    let Some(holding) = holding_after(epoch, history) else {
        let oldest = history.iter().filter_map(|holding| holding.epoch_id).min();
        return reached_quorum(row) && oldest.is_some_and(|oldest| oldest < epoch.id);
    };

    let seated_score = if epoch.took_seat() {
        row.consensus_score
    } else {
        row.winner_score
    };
    let scores = seated_score.zip(holding.winner_score);
    let times = row.finalized_at.zip(holding.recorded_at);

    is_contradicted(epoch, history)
        || holding
            .changed_from_prev
            .is_some_and(|changed| changed != epoch.took_seat())
        || (epoch.took_seat() && holding.winner_pack_hash != row.challenger_pack_hash)
        || scores.is_some_and(|(kept, listed)| (kept - listed).abs() > TOLERANCE)
        || times.is_some_and(|(kept, listed)| {
            time::seconds_between(kept, listed).abs() > MOST_SECONDS_TO_RECORD
        })
}
