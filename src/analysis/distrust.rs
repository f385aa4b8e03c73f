//! Which of an audit's findings cast doubt on the votes of one epoch.

use super::audit::{self, AuditInputs, Finding, FindingKind};
use super::soundness;
use crate::subnet::epochs::Epoch;

/// A fault that began after `epoch`, or was over by then, says nothing of its votes.
pub fn in_epoch(epoch: &Epoch, inputs: &AuditInputs<'_>) -> Vec<Finding> {
    use FindingKind::*;

    let mut sound = soundness::sift(inputs.epochs).sound;
    sound.retain(|verdict| verdict.epoch.is_some_and(|own| own.id == epoch.id));

    let mut findings = audit::audit(inputs).findings;
    findings.retain(|finding| {
        let Some(vote) = finding.hotkey.as_ref().and_then(|it| epoch.vote_of(it)) else {
            return false;
        };
        let has_begun = finding.epoch.is_none_or(|start| start <= epoch.id);
        let is_sound = sound
            .iter()
            .any(|it| *it.validator == vote.validator_hotkey);

        match finding.kind {
            BiasedValidator | BlindScenario | RejectingValidator => has_begun,
            StuckValidator | DegradedValidator => has_begun && !is_sound,
            IncompleteVote | WrongPackVote => finding.epoch == Some(epoch.id),
            _ => false,
        }
    });
    findings
}
