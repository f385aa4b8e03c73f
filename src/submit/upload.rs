//! Uploading until the outcome is known, and following the pack into the queue.

use std::time::Duration;

use super::ports::{Platform, Ports};
use super::{RUN_AGAIN, outcome_unknown, preflight};
use crate::api::uploads::{Answer, Demand};
use crate::chain::send::ChainPosition;
use crate::error::{Error, Kind, Result};
use crate::ids::PackHash;
use crate::rules::queue::Stage;
use crate::subnet::miners::Submission;
use crate::time;

/// Between the three tries.
const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(1500)];
const LONGEST_WAIT_SECONDS: f64 = 30.0 * 60.0;

pub enum UploadOutcome {
    /// With the pack's address, if the platform's answer reached us.
    Stored(Submission, Option<String>),
    WantsReceipt(Demand),
}

/// After any answer that leaves room for doubt, the pack is looked up.
pub async fn send<P: Platform>(
    ports: &Ports<'_, P>,
    hash: &PackHash,
    receipt: Option<ChainPosition>,
) -> Result<UploadOutcome> {
    let mut pauses = PAUSES.into_iter();
    // Why some try may have been stored, though none is known to be.
    let mut doubt = None;

    loop {
        let answer = ports.platform.upload(receipt).await;
        if let Answer::Stored(row, url) = answer {
            return Ok(UploadOutcome::Stored(
                as_listed(ports, hash, *row).await,
                url,
            ));
        }
        if let Answer::Unclear(error) = &answer {
            doubt = Some(error.clone());
        }

        let has_failed = matches!(answer, Answer::Failed(_));
        if doubt.is_some() || receipt.is_some() || has_failed {
            match ports.platform.find(hash).await {
                Ok(Some(row)) => return Ok(UploadOutcome::Stored(row, None)),
                Err(error) if has_failed => doubt = Some(error),
                _ => {}
            }
        }

        let is_passing = matches!(answer, Answer::Unclear(_) | Answer::Failed(_));
        if is_passing && let Some(pause) = pauses.next() {
            ports.clock.sleep(pause).await;
            continue;
        }

        return match (answer, doubt) {
            // In doubt, a receipt may have been spent by our own earlier try.
            (Answer::WantsReceipt(demand), doubt) if doubt.is_none() || receipt.is_none() => {
                Ok(UploadOutcome::WantsReceipt(demand))
            }
            (_, Some(doubt)) => {
                let message = "the upload may or may not have been stored";
                Err(outcome_unknown(message, doubt, RUN_AGAIN))
            }
            (Answer::Cooldown(Some(end)), _) => {
                Err(preflight::cooling_down(end, ports.clock.now()))
            }
            (answer, _) => Err(answer.into_error()),
        };
    }
}

/// The answer to an upload does not tell a queued pack from a skipped one, nor why one failed.
async fn as_listed<P: Platform>(
    ports: &Ports<'_, P>,
    hash: &PackHash,
    answered: Submission,
) -> Submission {
    let Ok(Some(listed)) = ports.platform.find(hash).await else {
        return answered;
    };
    if answered.stage() == Stage::Failed && listed.stage() != Stage::Failed {
        return answered;
    }
    with_id_of(answered, listed)
}

/// Not every list gives a submission's id.
fn with_id_of(earlier: Submission, listed: Submission) -> Submission {
    Submission {
        id: earlier.id.or(listed.id),
        ..listed
    }
}

/// Follows a submission until the platform has queued or refused it.
pub async fn wait<P: Platform>(
    ports: &Ports<'_, P>,
    hash: &PackHash,
    mut row: Submission,
) -> Result<Submission> {
    let deadline = time::shift(ports.clock.now(), LONGEST_WAIT_SECONDS);
    let mut pause = Duration::from_secs(1);

    while matches!(row.stage(), Stage::Checking | Stage::Unknown) {
        if ports.clock.now() > deadline {
            let message = "the pack is stored, but was not checked within 30 minutes";
            return Err(Error::new(Kind::OutcomeUnknown, message)
                .hint("`trajrl position` shows where it stands"));
        }

        ports.clock.sleep(pause).await;
        pause = (pause * 2).min(Duration::from_secs(30));
        if let Ok(Some(listed)) = ports.platform.find(hash).await {
            row = with_id_of(row, listed);
        }
    }
    Ok(row)
}
