//! The parts of a snapshot in one line each, which is all that a folded pane says.

use crate::analysis::audit::{Audit, Severity};
use crate::analysis::contest::Contest;
use crate::analysis::liveness::{Liveness, ValidatorState};
use crate::analysis::payout::Payout;
use crate::analysis::position::Position;
use crate::analysis::standing::{Activity, Standing};
use crate::commands::subnet::views::tables;
use crate::reports::Report;
use crate::reports::snapshot::Snapshot;
use crate::subnet::statuses::SubmissionStatus;
use crate::text::plural;
use crate::ui::{Cell, cell};

pub fn payout(payout: &Payout) -> Cell {
    let burned = cell::percent(payout.burned_share);
    match payout.paid.as_deref() {
        None => cell::styled("who is paid is not known", cell::CAUTION),
        Some([]) => cell::styled(format!("no miner is paid, {burned} burned"), cell::CAUTION),
        Some([only]) => {
            let miner = only.miner.hotkey.label(only.miner.uid);
            format!("{miner} is paid, {burned} burned").into()
        }
        Some(paid) => format!("{} miners are paid, {burned} burned", paid.len()).into(),
    }
}

pub fn on_chain(validators: &[Standing]) -> Cell {
    let ailing = validators
        .iter()
        .filter(|it| it.state != Some(Activity::Active));
    let ailing: Vec<_> = ailing.map(|it| it.validator.clone()).collect();
    let active = validators.len() - ailing.len();

    let mut headline = format!("{active} of {} active", validators.len());
    if !ailing.is_empty() {
        headline += &format!("; not {}", tables::names(&ailing));
    }
    Cell::from(headline).styled_if(!ailing.is_empty(), cell::BAD)
}

pub fn own_hotkeys(positions: &[Position]) -> Cell {
    let described: Vec<_> = positions.iter().map(standing).collect();
    described.join("; ").into()
}

fn standing(position: &Position) -> String {
    let miner = position.hotkey.label(position.uid);
    if position.is_winner == Some(true) {
        return format!("{miner} holds the seat");
    }
    if position.is_running == Some(true) {
        return format!("{miner} is the challenger");
    }
    if let Some(place) = position.queue_position {
        return format!("{miner} is number {place} in the queue");
    }

    let Some(status) = &position.submission.status else {
        return format!("{miner} has no known pack");
    };
    match position.last_score {
        Some(score) if *status == SubmissionStatus::Completed => {
            format!("{miner} last scored {score:.3}")
        }
        _ => format!("{miner}'s pack is marked {}", cell::status(status)),
    }
}

pub fn validators(states: &[ValidatorState], snapshot: &Snapshot) -> Cell {
    let in_state = |state| {
        let rows = states.iter().filter(|row| row.state == state);
        rows.map(|row| row.validator.clone()).collect::<Vec<_>>()
    };
    let scoring = in_state(Liveness::Scoring).len();
    let mut headline = format!("{scoring} of {} scoring", states.len());

    let mut is_ailing = scoring == 0;
    for state in [Liveness::Offline, Liveness::Faulty] {
        let ailing = in_state(state);
        if !ailing.is_empty() {
            headline += &format!("; {}: {}", state.word(), tables::names(&ailing));
            is_ailing = true;
        }
    }
    if snapshot.audit.is_none() {
        headline += "; scores not audited";
    }
    Cell::from(headline).styled_if(is_ailing, cell::BAD)
}

/// It is green only for an audit that saw everything, of the chain or of a contest that is running.
pub fn findings(audit: &Report<Audit>, contest: &Contest) -> Cell {
    let findings = &audit.body.findings;
    let count = |severity| findings.iter().filter(|it| it.severity == severity).count();
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));

    let mut parts = Vec::new();
    parts.extend((errors > 0).then(|| plural(errors, "error")));
    parts.extend((warnings > 0).then(|| plural(warnings, "warning")));
    if findings.is_empty() {
        parts.push(match &audit.body.window {
            Some(window) => format!("none in {}", plural(window.epochs, "epoch")),
            None => "none".to_owned(),
        });
    }
    if audit.body.filtered_out > 0 {
        parts.push(format!("{} filtered out", audit.body.filtered_out));
    }
    let is_whole = audit.gaps.missing.is_empty();
    if !is_whole {
        parts.push("not all could be checked".to_owned());
    }

    let is_telling = contest.is_running() || audit.opening.is_some();
    let is_clear = findings.is_empty() && is_whole && is_telling;
    cell::styled(parts.join(", "), cell::CAUTION)
        .styled_if(errors > 0, cell::BAD)
        .styled_if(is_clear, cell::GOOD)
}
