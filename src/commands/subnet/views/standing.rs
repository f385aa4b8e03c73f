//! Where a miner stands: its pack's place, and the bar to clear.

use jiff::Timestamp;

use crate::analysis::deep::SubmissionRow;
use crate::analysis::position::Position;
use crate::analysis::target::{Target, Turn};
use crate::text::plural;
use crate::ui::{Cell, Page, cell};

/// How it fares comes before what names it, since a small pane shows only the first lines.
pub fn position(page: &mut Page, position: &Position) {
    let now = page.now;
    let submission = &position.submission;
    let pack = match &submission.pack_hash {
        Some(hash) => cell::hash(hash),
        None if position.is_whole && *submission == SubmissionRow::default() => {
            cell::styled("none submitted", cell::DIM)
        }
        None => cell::styled("not known", cell::CAUTION),
    };
    let later = position.later_submission.as_ref().map(later_submission);
    let cooldown = position
        .cooldown_until
        .map(|end| format!("ends {}", cell::ago(end, now)));

    page.heading(position.hotkey.label(position.uid));
    page.fields([
        (
            "UID",
            cell::mark(
                position.is_on_roster == Some(false),
                "not on the platform's roster",
                cell::CAUTION,
            ),
        ),
        (
            "Seat",
            cell::mark(
                position.is_winner == Some(true),
                "holds the seat",
                cell::GOOD,
            ),
        ),
        ("Status", cell::status(&submission.status)),
        ("Reason", (&submission.reason).into()),
        ("Queue", place(position, now)),
        ("Later pack", cell::styled(later, cell::BAD)),
        ("Cooldown", cooldown.into()),
        ("Last score", last_score(position)),
        ("Pack", pack),
        ("Submitted", cell::moment(submission.submitted_at, now)),
        ("Hotkey", cell::hotkey(&position.hotkey)),
    ]);
}

pub fn last_score(position: &Position) -> Cell {
    let epoch = position
        .last_epoch
        .map(|epoch| format!(" in epoch {epoch}"));
    let score = position
        .last_score
        .map(|score| format!("{score:.3}{}", epoch.unwrap_or_default()));
    score.into()
}

pub fn place(position: &Position, now: Timestamp) -> Cell {
    if position.is_running == Some(true) && position.is_stalled {
        return cell::styled("its epoch has begun, and is long overdue", cell::CAUTION);
    }
    if position.is_running == Some(true) {
        return cell::styled("being scored now", cell::GOOD);
    }
    let start = match position.eta {
        Some(eta) => format!("; should start at about {}", cell::moment(eta, now)),
        None => String::new(),
    };
    position
        .queue_position
        .map(|place| format!("number {place}{start}"))
        .into()
}

pub fn later_submission(later: &SubmissionRow) -> String {
    let reason = later
        .reason
        .as_ref()
        .map(|reason| format!(": {reason}"))
        .unwrap_or_default();
    format!(
        "{} is {}{reason}",
        cell::hash(&later.pack_hash),
        Cell::from(&later.status)
    )
}

pub fn bar(page: &mut Page, target: &Target) {
    let takes = if target.is_contest_running {
        "takes"
    } else {
        "would take"
    };
    page.heading(match (&target.seat, target.bar) {
        (None, _) => format!("The seat is empty: any qualified pack {takes} it"),
        (_, Some(bar)) => format!("A score above {bar:.3} {takes} the seat"),
        (_, None) => "The score that takes the seat is not known".to_owned(),
    });

    let age = target
        .seat_age
        .map(|age| format!(", for {}", plural(age as usize, "epoch")))
        .unwrap_or_default();
    let holder = target
        .seat
        .as_ref()
        .map(|seat| format!("{} with {}{age}", seat.label(), cell::score(seat.score)));
    let ceiling = target
        .ceiling
        .map(|ceiling| format!("{ceiling} at spec {}", Cell::from(target.spec)));
    let now = page.now;
    let describe = |own: &Option<Turn>| own.as_ref().map(|own| turn(own, now));
    page.fields([
        ("Seat", holder.into()),
        ("Ceiling", ceiling.into()),
        ("Queued pack", describe(&target.queued).into()),
        ("A new pack", describe(&target.if_submitted_now).into()),
    ]);

    for caveat in &target.caveats {
        page.line(cell::styled(caveat, cell::CAUTION));
    }
}

fn turn(turn: &Turn, now: Timestamp) -> String {
    let place = turn.queue_position;
    let Some(epoch) = turn.epoch else {
        return format!("number {place} in the queue; when it will run is not known");
    };

    let bar = cell::score(turn.bar);
    let eta = turn
        .eta
        .map(|eta| format!(", {}", cell::ago(eta, now)))
        .unwrap_or_default();
    format!("needs over {bar} in epoch {epoch}{eta} (number {place} in the queue)")
}
