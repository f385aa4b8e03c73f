//! What `explain` needs: a pack's record and logs, its epoch, and the epochs around that.

use futures_util::future::join_all;

use super::{Sources, Wanted, logs, miners, pack_names};
use crate::analysis::seat::SeatHistory;
use crate::archive::evaluation;
use crate::error::{Absent, Result};
use crate::gaps::Subject;
use crate::rules::queue::Stage;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::dossiers::{PackDossier, Scoring};
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::{LogEntry, LogFilter, PAGE, ValidatorLog};
use crate::subnet::lookup::{PackId, WhichPack};
use crate::subnet::miners::PackRecord;

/// How many epochs the voters are audited by. This is about a day's worth, as in `audit`.
const EPOCHS_AUDITED: u64 = 48;

pub async fn dossier(sources: &Sources, which: &WhichPack) -> Result<(Subnet, PackDossier)> {
    let wanted = Wanted {
        validators: true,
        roster: true,
        seat_history: true,
        ..Wanted::contest()
    };
    let subnet = async {
        // Finding the pack's epoch takes the leaderboard, so asking now saves a round trip.
        let (subnet, _) = tokio::join!(super::subnet(sources, wanted), sources.leaderboard());
        Ok(subnet)
    };
    let pack = async {
        let id = pack_names::identify(sources, which).await?;
        let (record, logs) = record_and_logs(sources, &id).await?;
        Ok((id, record, logs))
    };
    let (subnet, (id, record, logs)) = tokio::try_join!(subnet, Box::pin(pack))?;

    let scoring = Box::pin(scoring(sources, &subnet, &id, &record, &logs));
    let (scoring, logs) = tokio::join!(scoring, archives(sources, &logs));
    let dossier = PackDossier {
        scoring: scoring?,
        id,
        record,
        logs,
    };
    Ok((sources.finish(subnet), dossier))
}

/// A pack's record and its logs. Either is enough to go on, as is its epoch.
async fn record_and_logs(sources: &Sources, id: &PackId) -> Result<(PackRecord, Vec<LogEntry>)> {
    let filter = LogFilter {
        miner: Some(&id.hotkey),
        pack_hash: Some(&id.hash),
        ..LogFilter::default()
    };
    let (record, logs) = tokio::join!(
        miners::pack_record(sources, &id.hotkey, &id.hash),
        logs::optional(sources, Subject::PacksLogs, filter, PAGE),
    );
    let record = record.believed().map(|reply| reply.data);
    let logs = logs.unwrap_or_default();

    if let Err(error) = &record
        && logs.is_empty()
    {
        let epochs = sources
            .epochs()
            .of_miner(&id.hotkey, Some(&id.hash), &[], 1);
        if Box::pin(epochs).await.unwrap_or_default().is_empty() {
            return Err(error.clone());
        }
    }
    let record = sources.optional(Subject::PackRecord, record);
    Ok((record.unwrap_or_default(), logs))
}

/// `None` if the pack has had no epoch.
async fn scoring(
    sources: &Sources,
    subnet: &Subnet,
    id: &PackId,
    record: &PackRecord,
    logs: &[LogEntry],
) -> Result<Option<Scoring>> {
    let has_not_run = matches!(
        record.stage(),
        Stage::Checking | Stage::Queued | Stage::Failed | Stage::Skipped
    );
    if has_not_run && logs.is_empty() {
        return Ok(None);
    }
    let store = sources.epochs();
    let Some(epoch) = store
        .of_miner(&id.hotkey, Some(&id.hash), logs, 1)
        .await?
        .pop()
    else {
        return Ok(None);
    };

    let winners_id = SeatHistory::of(subnet).defender(&epoch).map(|it| it.epoch);
    let (mut winners, neighbours) =
        tokio::join!(store.ended(winners_id), epochs_around(sources, epoch.id));
    Ok(Some(Scoring {
        winners_epoch: winners.pop(),
        neighbours: sources.optional(Subject::EpochsAround(epoch.id), neighbours),
        epoch,
    }))
}

/// The epochs around `id`, oldest first. If it is among the newest they are those, so that the
/// verdict on its voters is today's audit's.
async fn epochs_around(sources: &Sources, id: u64) -> Result<Vec<Epoch>> {
    let store = sources.epochs();
    let newest = store.newest_ended().await?.unwrap_or(id).max(id);
    let last = if newest - id < EPOCHS_AUDITED {
        newest
    } else {
        id + EPOCHS_AUDITED / 2
    };
    let batch = store
        .batch(last.saturating_sub(EPOCHS_AUDITED - 1)..=last)
        .await;

    let mut failures = batch.failures.into_iter();
    if let Some((_, outage)) = failures.find(|(_, error)| !error.is_absent(Absent::Record)) {
        return Err(outage);
    }
    Ok(batch.ended.into_iter().rev().collect())
}

/// The newest archive of each validator, from the pack's last epoch.
async fn archives(sources: &Sources, logs: &[LogEntry]) -> Vec<ValidatorLog> {
    let last_epoch = logs.iter().filter_map(LogEntry::epoch).max();
    let of_epoch = logs.iter().filter(|log| log.epoch() == last_epoch);
    let by_validator = stats::group(of_epoch.map(|log| (&log.validator_hotkey, log)));
    let newest = by_validator
        .into_iter()
        .filter_map(|(_, logs)| logs.into_iter().max_by_key(|log| log.created_at));

    let read = async |log: &LogEntry| {
        let validator = log.validator_hotkey.clone();
        let evaluation = logs::archive(sources, log).await.and_then(evaluation::read);
        let evaluation = sources.optional(Subject::Archive(validator.clone()), evaluation)?;
        Some(ValidatorLog {
            validator,
            evaluation,
        })
    };
    join_all(newest.map(read))
        .await
        .into_iter()
        .flatten()
        .collect()
}
