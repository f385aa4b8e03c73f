//! Small tables and phrases.

use jiff::Timestamp;

use super::names;
use crate::analysis::deep::SubmissionRow;
use crate::analysis::evidence::Window;
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::{Identity, Names, VoteRow};
use crate::chain::BLOCK_SECONDS;
use crate::subnet::challenge::EpochProgress;
use crate::subnet::logs::LogEntry;
use crate::subnet::network::Stats;
use crate::subnet::seat::Seat;
use crate::subnet::statuses::EpochOutcome;
use crate::text::plural;
use crate::time;
use crate::ui::{Cell, Link, Page, Table, cell};

pub fn validator(identity: &Identity) -> Cell {
    cell::named(&identity.name, &identity.hotkey)
}

pub fn names(validators: &[Identity]) -> String {
    validators
        .iter()
        .map(Identity::label)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn verdict(qualified: Option<bool>, rejection: Option<&str>) -> Cell {
    if let Some(reason) = rejection {
        return cell::styled(format!("rejected: {reason}"), cell::BAD);
    }
    cell::status(qualified.map(|qualified| {
        if qualified {
            "qualified"
        } else {
            "unqualified"
        }
    }))
}

/// What became of the seat in an epoch.
pub fn outcome(outcome: Option<&EpochOutcome>) -> Cell {
    cell::status(outcome.map(EpochOutcome::words))
}

/// The same, for a line of its own.
pub fn outcome_in_words(what: Option<&EpochOutcome>) -> Cell {
    let cell = outcome(what);
    match what {
        Some(EpochOutcome::Held) => cell.shown_as("the winner kept the seat"),
        Some(EpochOutcome::Taken) => cell.shown_as("the challenger took the seat"),
        Some(EpochOutcome::NoQuorum) => {
            cell.shown_as("no quorum: too little stake voted, so the pack got no score")
        }
        _ => cell,
    }
}

pub fn votes(rows: &[VoteRow]) -> Table<'_, VoteRow> {
    Table::of(rows)
        .left("Validator", |row| validator(&row.validator))
        .right("Score", |row| cell::score(row.score))
        .right("Cost", |row| cell::usd(row.cost_usd))
        .optional()
        .prose("Verdict", |row| {
            verdict(row.qualified, row.rejection.as_deref())
        })
        .opens(|row| Link::validator(&row.validator.hotkey))
        .or_say("No validator has given a verdict.")
        .named("votes")
}

pub fn submissions(rows: &[SubmissionRow], now: Timestamp) -> Table<'_, SubmissionRow> {
    Table::of(rows)
        .left("Pack", |row| cell::hash(&row.pack_hash))
        .right("Submitted", |row| cell::ago(row.submitted_at, now))
        .left("Status", |row| cell::status(&row.status))
        .prose("Reason", |row| reason(&row.reason))
        .unless_empty()
        .or_say("No submissions.")
        .named("submissions")
}

pub fn reason(reason: &Option<String>) -> Cell {
    reason.as_ref().map_or_else(cell::blank, Cell::from)
}

pub fn logs<'a>(rows: &'a [LogEntry], validators: &Names, now: Timestamp) -> Table<'a, LogEntry> {
    Table::of(rows)
        .left("Evaluation", |log| &log.eval_id)
        .left("Type", |log| &log.log_type)
        .left("Validator", |log| {
            names::validator(validators, &log.validator_hotkey)
        })
        .left("Pack", |log| cell::hash(&log.pack_hash))
        .unless_empty()
        .right("Created", |log| cell::ago(log.created_at, now))
        .left("Miner", |log| cell::hotkey(&log.miner_hotkey))
        .optional()
        .right("Size", |log| cell::size(log.size_bytes))
        .optional()
        .or_say("No logs match.")
}

/// Says why a pack could beat a higher score, if one of these winners did. Each is its score, and
/// the seat's before it.
pub fn explain_lower_winners(page: &mut Page, mut scores: impl Iterator<Item = (f64, f64)>) {
    if scores.any(|(winner, previous)| winner < previous) {
        page.note("A lower score can take the seat, as the bar falls with the seat's age.");
    }
}

/// Says which epochs a report covers, and which it leaves out.
pub fn describe_window(page: &mut Page, window: &Window) {
    let spec = window
        .spec
        .map(|spec| format!(", spec {spec}"))
        .unwrap_or_default();
    let times = window.from.zip(window.to).map(|(from, to)| {
        format!(
            ", {} up to {}",
            time::length(time::seconds_between(from, to)),
            time::to_minute(to)
        )
    });
    page.note(format!(
        "Epochs {} to {}{spec}{}",
        window.first_epoch,
        window.last_epoch,
        times.unwrap_or_default()
    ));

    for other in &window.left_out {
        let spec = other
            .spec
            .map_or("another spec".to_owned(), |spec| format!("spec {spec}"));
        let remark = format!(
            "Left out: {} of {spec}, whose scores cannot be compared.",
            plural(other.epochs, "epoch")
        );
        page.line(cell::styled(remark, cell::CAUTION));
    }
}

pub fn totals(page: &mut Page, stats: &Stats) {
    let count = |count: Option<u64>| cell::amount(count.map(|count| count as f64), 0);
    page.fields([
        ("Reports", count(stats.total_reports)),
        ("Model calls", count(stats.total_llm_calls)),
        ("Tokens", count(stats.total_tokens)),
        ("Cost", cell::usd(stats.total_cost_usd)),
        ("Updated", cell::moment(stats.updated_at, page.now)),
    ]);
}

/// Weakest first.
pub fn scenario_scores(scenarios: &[ScenarioScore]) -> Table<'_, ScenarioScore> {
    let mut rows: Vec<_> = scenarios.iter().collect();
    rows.sort_by(|a, b| a.score.total_cmp(&b.score));
    let table = Table::of(rows)
        .left("Scenario", |row| &row.name)
        .right("Score", |row| cell::score(row.score));
    table
        .left("", |row| cell::bar(row.score, 30))
        .optional()
        .or_say("No scenario has a score.")
        .named("scenarios")
}

pub fn seat(page: &mut Page, seat: Option<&Seat>) {
    let Some(seat) = seat else {
        return page.line("Nobody holds it, so the miners' emission is burned.");
    };
    page.fields([
        ("Winner", (&seat.hotkey).into()),
        ("UID", seat.uid.into()),
        ("Pack", (&seat.pack_hash).into()),
        ("Score", cell::score(seat.score)),
        ("Since epoch", seat.since_epoch_id.into()),
    ]);
}

pub fn progress(progress: Option<EpochProgress>, is_stalled: bool) -> Cell {
    const WIDTH: u64 = 20;
    let Some(EpochProgress {
        elapsed_blocks,
        length_blocks,
    }) = progress
    else {
        return cell::blank();
    };

    if is_stalled {
        let stuck = format!("long overdue, at block {elapsed_blocks} of {length_blocks}");
        return cell::styled(stuck, cell::CAUTION);
    }

    let done = (elapsed_blocks * WIDTH / length_blocks.max(1)).min(WIDTH);
    let bar = "█".repeat(done as usize) + &"░".repeat((WIDTH - done) as usize);
    let blocks_left = length_blocks.saturating_sub(elapsed_blocks);
    let left = time::length(blocks_left as f64 * BLOCK_SECONDS);
    format!("{bar} block {elapsed_blocks} of {length_blocks}, at most {left} left").into()
}

pub fn unaccounted(rest: f64) -> String {
    let comparison = if rest > 0.0 { "more" } else { "less" };
    format!(
        "its score is {:.3} {comparison} than its listed votes' scenarios add up to.",
        rest.abs()
    )
}
