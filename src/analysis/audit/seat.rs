//! Whether the seat's emission reaches its winner.

use super::{Finding, Inputs, Kind};
use crate::analysis::weights::is_all_burned;

pub fn check(inputs: &Inputs<'_>, findings: &mut Vec<Finding>, notes: &mut Vec<String>) {
    let Some((seat, uid)) = inputs.seat.and_then(|seat| Some((seat, seat.uid?))) else {
        return;
    };
    if let Some(holder) = inputs
        .roster
        .hotkey(uid)
        .filter(|holder| *holder != seat.hotkey)
    {
        let detail = format!(
            "the seat's UID {uid} now belongs to {holder}, which gets the winner's emission"
        );
        findings.push(Finding::new(
            Kind::SeatUidReassigned,
            None,
            Some(&seat.hotkey),
            detail,
        ));
    }
    if is_all_burned(inputs.validators) {
        return notes.push(
            "Every validator gives its weight to the burn UID, as the subnet's standing burn has them do.".to_owned(),
        );
    }
    for validator in inputs.validators {
        let targets = validator.targets();
        // Weights are set once a tempo, so for a while they rightly stay with the winner before.
        let is_catching_up = matches!(inputs.changes, [latest, previous, ..]
            if previous.uid.is_some_and(|uid| targets.contains(&uid)) && validator.last_set_weights_at <= latest.at
                && latest.at.is_some_and(|at| crate::time::seconds_between(at, inputs.now) < crate::rules::TEMPO_SECONDS * 2.0));
        if !targets.is_empty() && !targets.contains(&uid) && !is_catching_up {
            let named: Vec<_> = targets.iter().map(u16::to_string).collect();
            let detail = format!(
                "its weight is on UID {}, but UID {uid} holds the seat",
                named.join(", ")
            );
            findings.push(Finding::new(
                Kind::WeightsOffSeat,
                None,
                Some(&validator.hotkey),
                detail,
            ));
        }
    }
}
