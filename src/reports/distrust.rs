//! The audit's view of the validators who voted in one epoch.

use std::ops::RangeInclusive;

use crate::analysis::audit::{AuditInputs, Finding, Focus};
use crate::analysis::contest::Contest;
use crate::analysis::distrust;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::error::{Absent, Result};
use crate::gaps::WarningKind;
use crate::rules::consensus::QUORUM;

/// About a day's, which is what `audit` judges by.
const EPOCHS_AUDITED: u64 = 48;

/// A failure is a warning and not a gap: a recording from release 4.0.0 lacks these epochs, and
/// must replay with nothing missing.
pub async fn load(api: &Api, epoch: &Epoch) -> Option<Vec<Finding>> {
    let epochs = match epochs_around(api, epoch.id).await {
        Ok(epochs) => epochs,
        Err(error) => {
            let message = format!("the validators who voted could not be audited: {error}");
            api.warn(WarningKind::UnauditedVotes, message);
            return None;
        }
    };

    let inputs = AuditInputs {
        focus: Focus::Past,
        contest: &Contest::default(),
        epochs: &epochs,
        validators: api.validators_if_available().await,
        roster: api.roster_if_available().await,
        seat: None,
        changes: &[],
        chain: None,
        quorum_fraction: QUORUM,
        now: api.now(),
    };
    Some(distrust::in_epoch(epoch, &inputs))
}

/// Oldest first.
async fn epochs_around(api: &Api, id: u64) -> Result<Vec<Epoch>> {
    let newest = api.newest_ended_epoch().await?.unwrap_or(id).max(id);
    let batch = api.epoch_batch(ids_around(id, newest)).await;

    let mut failures = batch.failures.into_iter();
    if let Some((_, outage)) = failures.find(|(_, error)| !error.is_absent(Absent::Record)) {
        return Err(outage);
    }
    Ok(batch.ended.into_iter().rev().collect())
}

/// The newest epochs if `id` is among them, so that the verdict is today's audit's.
fn ids_around(id: u64, newest: u64) -> RangeInclusive<u64> {
    let last = if newest - id < EPOCHS_AUDITED {
        newest
    } else {
        id + EPOCHS_AUDITED / 2
    };
    last.saturating_sub(EPOCHS_AUDITED - 1)..=last
}
