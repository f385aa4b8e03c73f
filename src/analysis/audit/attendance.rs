//! Whether validators are there: their heartbeats, and their votes.

use jiff::Timestamp;

use super::figures::Figures;
use super::finding::argument;
use super::{AuditInputs, Finding, FindingKind, Focus};
use crate::analysis::liveness::{self, ALIVE_SECONDS, Liveness};
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::subnet::epochs::Epoch;
use crate::subnet::validators::Validator;
use crate::text::plural;
use crate::{stats, time};

/// A validator that attends less than this share as often as its peers is unreliable. At that rate
/// it misses three in a row, and so drops out of the quorum, about once in two days' epochs.
const RELIABLE: f64 = 0.75;
/// And it must miss this many standard deviations more than its peers' rate would have it.
const SURE: f64 = 4.0;

pub fn check_heartbeats(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    // One with no heartbeat on record may only be one that the server lost track of.
    let is_offline = |row: &&Validator| {
        row.last_seen.is_some() && Liveness::of(row, inputs.now) == Liveness::Offline
    };
    let mut offline: Vec<_> = inputs.validators.iter().filter(is_offline).collect();
    let is_general = offline.len() > 1 && offline.len() * 2 > inputs.validators.len();

    let mut findings = Vec::new();
    if is_general || inputs.contest.is_halted() {
        findings.push(halt(inputs, &offline, is_general));
    }
    if is_general {
        // Only one that was already gone when the others went has a fault of its own.
        let cutoff = last_heard(&offline).map(|at| time::shift(at, -2.0 * ALIVE_SECONDS));
        offline.retain(|validator| validator.last_sign_of_life() < cutoff);
    }

    findings.extend(
        offline
            .into_iter()
            .map(|validator| gone_offline(inputs, validator)),
    );
    findings
}

/// When the middle one of `validators` was last heard from.
fn last_heard(validators: &[&Validator]) -> Option<Timestamp> {
    let mut times: Vec<_> = validators
        .iter()
        .filter_map(|validator| validator.last_sign_of_life())
        .collect();
    times.sort();
    times.get(times.len() / 2).copied()
}

fn halt(inputs: &AuditInputs<'_>, offline: &[&Validator], is_general: bool) -> Finding {
    let mut signs = Vec::new();
    if inputs.contest.is_halted() {
        signs.push("packs are waiting but no epoch is ending".to_owned());
    }
    if is_general {
        signs.push(format!(
            "{} of {} validators send no heartbeat",
            offline.len(),
            inputs.validators.len()
        ));
    }

    let since = if inputs.contest.is_halted() {
        inputs.contest.last_epoch_at
    } else {
        last_heard(offline)
    };
    let figures = Figures::Halt {
        offline: offline.len(),
        validators: inputs.validators.len(),
    };
    Finding::new(FindingKind::SubnetHalted, signs.join(", and "), figures)
        .since(since)
        .next_step("this points to the platform, not to any one validator; ask its operators")
}

fn gone_offline(inputs: &AuditInputs<'_>, validator: &Validator) -> Finding {
    let last_sign = validator.last_sign_of_life();
    let seconds = last_sign.map_or(0.0, |at| time::seconds_between(at, inputs.now));
    let detail = format!(
        "it has sent no heartbeat for {}, and one is due every 10 minutes",
        time::length(seconds)
    );

    let figures = Figures::LastHeartbeat {
        last_seen: validator.last_seen,
    };
    Finding::new(FindingKind::OfflineValidator, detail, figures)
        .about(&inputs.identity(&validator.hotkey))
        .since(last_sign)
        .next_step("check that its process is running, and that it can reach the API")
}

pub fn check_voting(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for validator in inputs.expected_voters() {
        findings.extend(silent(inputs, validator).or_else(|| flaky(inputs, validator)));
    }
    findings
}

fn silent(inputs: &AuditInputs<'_>, validator: &Validator) -> Option<Finding> {
    let missed = liveness::silence(&validator.hotkey, inputs.epochs)?;
    let first_missed = &inputs.epochs[inputs.epochs.len() - missed];

    let epochs = plural(missed, "epoch");
    let detail = match inputs.focus {
        Focus::Past => format!("it cast no vote in the last {epochs} of the period"),
        _ => format!(
            "it is alive, but cast no vote in the last {epochs}; it may only be setting weights"
        ),
    };
    let figures = Figures::Silence {
        epochs_missed: missed,
    };
    let finding = Finding::new(FindingKind::SilentValidator, detail, figures)
        .about(&inputs.identity(&validator.hotkey))
        .since(first_missed.row.created_at.or(first_missed.ended_at()))
        .next_step(
            "switch its evaluation on; if it is meant only to set weights, add --ignore \
             silent_validator",
        );
    Some(finding)
}

/// The epochs that a validator can be blamed for missing: those since its first vote, without the
/// ones that nearly everyone missed.
fn expected_epochs<'a>(validator: &Validator, epochs: &'a [Epoch]) -> Vec<&'a Epoch> {
    let telling = epochs
        .iter()
        .filter(|epoch| !epoch.missed_quorum() && epoch.has_whole_votes);
    telling
        .skip_while(|epoch| epoch.vote_of(&validator.hotkey).is_none())
        .collect()
}

fn attendance(validator: &Validator, epochs: &[&Epoch]) -> Option<f64> {
    stats::share(
        epochs
            .iter()
            .map(|epoch| epoch.vote_of(&validator.hotkey).is_some()),
    )
}

fn flaky(inputs: &AuditInputs<'_>, validator: &Validator) -> Option<Finding> {
    let epochs = expected_epochs(validator, inputs.epochs);
    let own_rate = attendance(validator, &epochs)?;
    let peers = inputs
        .validators
        .iter()
        .filter(|peer| peer.hotkey != validator.hotkey);
    let peer_rates = peers
        .filter_map(|peer| attendance(peer, &epochs))
        .filter(|rate| *rate > 0.0);
    let usual_rate = stats::median(peer_rates)?;

    let missed: Vec<_> = epochs
        .iter()
        .filter(|epoch| epoch.vote_of(&validator.hotkey).is_none())
        .collect();
    let chance_deviation = (usual_rate * (1.0 - usual_rate) / epochs.len() as f64).sqrt();
    if missed.len() < EPOCHS_TO_INACTIVE
        || own_rate >= RELIABLE * usual_rate
        || usual_rate - own_rate <= SURE * chance_deviation
    {
        return None;
    }

    let votes = epochs.len() - missed.len();
    let detail = format!(
        "it voted in {votes} of {} epochs, while its peers voted in {:.0}%",
        epochs.len(),
        usual_rate * 100.0
    );
    let who = inputs.identity(&validator.hotkey);
    let figures = Figures::Attendance {
        votes,
        epochs: epochs.len(),
        peers_rate: usual_rate,
    };
    let finding = Finding::new(FindingKind::FlakyValidator, detail, figures)
        .about(&who)
        .since(missed[0].ended_at())
        .next_step(format!(
            "look for restarts, or runs that outlast the epoch; \
             `trajrl activity {}` shows the pattern",
            argument(&who)
        ));
    Some(finding)
}
