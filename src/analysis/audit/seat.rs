//! Whether the seat's emission reaches its winner.

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::backing::is_all_burned;
use crate::api::validators::Validator;
use crate::rules::TEMPO_SECONDS;
use crate::time;

pub fn check(inputs: &AuditInputs<'_>, findings: &mut Vec<Finding>, notes: &mut Vec<String>) {
    let Some(seat) = inputs.seat else { return };
    let Some(uid) = seat.uid else { return };

    if let (Some(winner), Some(holder)) = (&seat.hotkey, inputs.roster.hotkey(uid))
        && holder != winner
    {
        let detail = format!(
            "the seat's UID {uid} now belongs to {holder}, which gets the winner's emission"
        );
        findings.push(Finding::new(FindingKind::SeatUidReassigned, detail).about(winner));
    }

    if is_all_burned(inputs.validators) {
        let note = "Every validator gives its weight to the burn UID, \
                    as the subnet's standing burn has them do.";
        notes.push(note.to_owned());
        return;
    }

    for validator in inputs.validators {
        let targets = validator.targets();
        if targets.is_empty() || targets.contains(&uid) || is_catching_up(validator, inputs) {
            continue;
        }
        let named: Vec<_> = targets.iter().map(u16::to_string).collect();
        let detail = format!(
            "its weight is on UID {}, but UID {uid} holds the seat",
            named.join(", ")
        );
        findings.push(Finding::new(FindingKind::WeightsOffSeat, detail).about(&validator.hotkey));
    }
}

/// Weights are set once a tempo, so for a while they rightly stay with the winner before.
fn is_catching_up(validator: &Validator, inputs: &AuditInputs<'_>) -> bool {
    let [latest, previous, ..] = inputs.changes else {
        return false;
    };
    let (Some(changed_at), Some(previous_uid)) = (latest.at, previous.uid) else {
        return false;
    };

    validator.targets().contains(&previous_uid)
        && validator.last_set_weights_at <= Some(changed_at)
        && time::seconds_between(changed_at, inputs.now) < 2.0 * TEMPO_SECONDS
}
