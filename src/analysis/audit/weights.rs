//! Whether the seat's emission reaches its winner, by what validators tell the API.

use super::clearance::{Clearances, SILENCE, STRAY_WEIGHTS};
use super::figures::Figures;
use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::backing::is_all_burned;
use crate::analysis::votes::Identity;
use crate::chain::BLOCK_SECONDS;
use crate::ids::Hotkey;
use crate::rules::{ACTIVITY_CUTOFF_BLOCKS, BURN_UID, TEMPO_SECONDS};
use crate::subnet::seat::Seat;
use crate::subnet::source::Source;
use crate::subnet::validators::Validator;
use crate::time;

/// Weights are set once a tempo, and one failure to is common.
const TEMPOS_UNTIL_STALE: f64 = 3.0;
/// A validator learns of a new winner within one tempo, commits its weights within the next, and
/// has them revealed in a third.
const TEMPOS_TO_CATCH_UP: f64 = 3.0;

pub fn check(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    findings.extend(inputs.seat.and_then(|seat| reassigned(inputs, seat)));
    // The chain has the weights themselves.
    if inputs.chain.is_some() {
        return findings;
    }

    for validator in inputs.live_validators() {
        // Old weights are on the wrong UID only because they are old.
        let misplaced = || misplaced(inputs, validator).filter(|_| inputs.has_seat_history);
        let finding = stale(inputs, validator).or_else(misplaced);
        findings.extend(finding.map(|finding| finding.about(&inputs.identity(&validator.hotkey))));
    }
    findings
}

/// What the API shows of weights stands even beside the chain, which may have been down at the fault.
pub fn clear(inputs: &AuditInputs<'_>, cleared: &mut Clearances) {
    let seat = inputs
        .seat
        .filter(|seat| seat.uid.is_some() && seat.hotkey.is_some());
    if seat.is_some_and(|seat| holder(inputs, seat) == seat.hotkey) {
        let cause = FindingKind::SeatUidReassigned.as_str();
        cleared.add(
            Source::Api,
            cause,
            "",
            "is no longer affected: the seat's UID belongs to the winner's hotkey",
        );
    }

    for validator in inputs.validators {
        let hotkey = &validator.hotkey;
        if let Some(at) = validator.last_set_weights_at
            && stale(inputs, validator).is_none()
        {
            let seen = format!("set weights {}", time::relative(at, inputs.now));
            cleared.add(Source::Api, SILENCE, hotkey, seen);
        }
        if let Some(target) = validator.targets().first()
            && seat.is_some()
            && !validator.weight_targets.contains(&None)
            && !is_catching_up(inputs, validator)
            && misplaced(inputs, validator).is_none()
        {
            cleared.add(
                Source::Api,
                STRAY_WEIGHTS,
                hotkey,
                format!("backs UID {target}"),
            );
        }
    }
}

fn holder(inputs: &AuditInputs<'_>, seat: &Seat) -> Option<Hotkey> {
    match &inputs.chain {
        Some(chain) => Some(chain.state.neuron(seat.uid?)?.hotkey.into()),
        None => inputs.roster.hotkey(seat.uid?).cloned(),
    }
}

pub fn notes(inputs: &AuditInputs<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    if is_all_burned(inputs.validators) {
        let note = "Every validator gives its weight to the burn UID, as expected while the subnet \
                    burns the miners' emission.";
        notes.push(note.to_owned());
    }

    let unjudged = inputs
        .live_validators()
        .filter(|row| row.last_set_weights_at.is_none() || row.targets().is_empty());
    let names: Vec<_> = unjudged
        .map(|row| inputs.identity(&row.hotkey).label())
        .collect();
    if !names.is_empty() {
        notes.push(format!(
            "The API does not say when these validators set weights, or on which UIDs: {}.",
            names.join(", ")
        ));
    }
    notes
}

fn reassigned(inputs: &AuditInputs<'_>, seat: &Seat) -> Option<Finding> {
    let uid = seat.uid?;
    let winner = seat.hotkey.as_ref()?;
    let holder = holder(inputs, seat)?;
    if holder == *winner {
        return None;
    }

    let detail =
        format!("the seat's UID {uid} now belongs to {holder}, which gets the winner's emission");
    let figures = Figures::Reassignment { uid, holder };
    let finding = Finding::new(FindingKind::SeatUidReassigned, detail, figures)
        .about(&Identity {
            hotkey: winner.clone(),
            uid: inputs.roster.uid(winner),
            name: None,
        })
        .next_step(format!(
            "confirm it with `trajrl chain metagraph --uid {uid}`, and tell the operators"
        ));
    Some(finding)
}

fn stale(inputs: &AuditInputs<'_>, validator: &Validator) -> Option<Finding> {
    let set_at = validator.last_set_weights_at?;
    let age = time::seconds_between(set_at, inputs.now);
    if age <= TEMPOS_UNTIL_STALE * TEMPO_SECONDS {
        return None;
    }

    let is_past_cutoff = age > ACTIVITY_CUTOFF_BLOCKS as f64 * BLOCK_SECONDS;
    let detail = format!(
        "it last set weights {} ago, but should set them every 72 minutes",
        time::length(age)
    );
    let figures = Figures::LastWeights {
        last_set_weights_at: set_at,
    };
    let finding = Finding::new(FindingKind::StaleWeights, detail, figures)
        .error_only_if(is_past_cutoff)
        .since(Some(set_at))
        .next_step(
            "check its connection to the chain; `trajrl chain weights` shows which weights \
             reached the chain",
        );
    Some(finding)
}

fn misplaced(inputs: &AuditInputs<'_>, validator: &Validator) -> Option<Finding> {
    let seat = inputs.seat?.uid?;
    let targets = validator.targets();
    let is_burning = targets == [BURN_UID];
    let may_burn = is_all_burned(inputs.validators) || inputs.contest.is_closed();
    if targets.is_empty() || (is_burning && may_burn) || is_catching_up(inputs, validator) {
        return None;
    }

    let named: Vec<_> = targets.iter().map(u16::to_string).collect();
    let named = named.join(", ");
    let figures = Figures::Targets {
        targets: targets.clone(),
        seat,
    };
    if !targets.contains(&seat) {
        let detail = format!("its weight is on UID {named}, but UID {seat} holds the seat");
        let finding = Finding::new(FindingKind::WeightsOffSeat, detail, figures).next_step(
            "check that it can reach the API, since a validator that does not know the winner \
             gives its weight to the burn UID",
        );
        return Some(finding);
    }

    // Part of the weight has been burned by rule at times, so the burn UID may stand beside it.
    if targets.iter().any(|uid| ![seat, BURN_UID].contains(uid)) {
        let detail = format!(
            "its weight is spread over UIDs {named}, though the seat, UID {seat}, should get all \
             of it"
        );
        let finding = Finding::new(FindingKind::SplitWeights, detail, figures)
            .next_step("check that no other program sets its weights; see `trajrl chain weights`");
        return Some(finding);
    }
    None
}

fn is_catching_up(inputs: &AuditInputs<'_>, validator: &Validator) -> bool {
    let loser = inputs.recent_loser(TEMPOS_TO_CATCH_UP * TEMPO_SECONDS);
    loser.is_some_and(|uid| validator.targets().contains(&uid))
}
