//! One row for each hotkey, and below it what a row has no room for.

use jiff::Timestamp;

use crate::analysis::deep::SubmissionRow;
use crate::analysis::result::{Decision, PackResult};
use crate::chain::Alpha;
use crate::commands::subnet::views::standing;
use crate::reports::position::{PositionRow, Positions, Settled};
use crate::ui::{Cell, Page, Table, View, cell};

impl View for Positions {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        for pack in &self.awaited {
            page.line(ending(pack));
        }

        page.gap();
        page.table(self.table(now));

        page.gap();
        for row in &self.hotkeys {
            remarks(page, row);
        }
        self.render_off_roster(page);
        if !self.receipts.is_empty() {
            self.render_receipts(page);
        }
    }
}

impl Positions {
    /// In one line, as a wallet may hold many hotkeys that were never registered.
    fn render_off_roster(&self, page: &mut Page) {
        let is_off_roster = |row: &&PositionRow| row.position.is_on_roster == Some(false);
        let names: Vec<_> = self
            .hotkeys
            .iter()
            .filter(is_off_roster)
            .map(name)
            .collect();
        if !names.is_empty() {
            let remark = format!("Not on the platform's roster: {}.", names.join(", "));
            page.line(cell::styled(remark, cell::CAUTION));
        }
    }

    fn table(&self, now: Timestamp) -> Table<'_, PositionRow> {
        let table = Table::of(&self.hotkeys)
            .left("Wallet", |row| &row.wallet)
            .unless_empty()
            .right("UID", |row| row.position.uid)
            .left("Pack", |row| cell::hash(&row.position.submission.pack_hash))
            .prose("Status", |row| status(row, now))
            .right("Last score", |row| cell::score(row.position.last_score))
            .optional()
            .prose("Result", last_result)
            .unless_empty()
            .right("Alpha paid", |row| {
                cell::amount(row.fees_paid.map(Alpha::whole), 1)
            })
            .unless_empty()
            .prose("Note", |row| &row.note)
            .unless_empty()
            .right("Submitted", |row| {
                cell::ago(row.position.submission.submitted_at, now)
            })
            .optional()
            .left("Hotkey", |row| cell::hotkey(&row.position.hotkey));

        let has_other_name = |row: &PositionRow| row.wallet.is_some() || row.position.uid.is_some();
        if self.hotkeys.iter().all(has_other_name) {
            return table.optional();
        }
        table
    }

    fn render_receipts(&self, page: &mut Page) {
        let now = page.now;
        page.heading("Unspent receipts");
        page.table(
            Table::of(&self.receipts)
                .left("Hotkey", |row| cell::hotkey(&row.hotkey))
                .prose("Receipt", |row| match row.block.zip(row.index) {
                    Some((block, index)) => format!("{block}-{index}"),
                    None => "not confirmed; submit again to settle it".to_owned(),
                })
                .right("Alpha", |row| row.amount.to_string())
                .right("Expires", |row| cell::ago(row.expires_at, now)),
        );
        page.note("The next `trajrl submit --web` of that hotkey uses its receipt.");
    }
}

fn status(row: &PositionRow, now: Timestamp) -> Cell {
    let position = &row.position;
    if position.is_running == Some(true) {
        return standing::place(position, now);
    }
    if let Some(place) = position.queue_position {
        let start = position
            .eta
            .map(|eta| format!(", starts {}", cell::ago(eta, now)));
        return format!("number {place} in the queue{}", start.unwrap_or_default()).into();
    }

    match &position.submission {
        none if position.is_whole && *none == SubmissionRow::default() => {
            cell::styled("none submitted", cell::DIM)
        }
        SubmissionRow { status: None, .. } => cell::styled("not known", cell::CAUTION),
        SubmissionRow { status, .. } => cell::status(status),
    }
}

fn last_result(row: &PositionRow) -> Cell {
    let Some(result) = &row.last_result else {
        return None::<&str>.into();
    };
    if result.pack_hash != row.position.submission.pack_hash {
        return cell::styled(format!("earlier pack {}", in_words(result)), cell::DIM);
    }
    let has_won = result.outcome == Some(Decision::Won);
    cell::styled(
        in_words(result),
        if has_won { cell::GOOD } else { cell::BAD },
    )
}

/// The distance is from the bar, and is given only where it agrees with the outcome.
fn in_words(result: &PackResult) -> String {
    match (result.outcome, result.gap) {
        (Some(Decision::Won), Some(gap)) if gap > 0.0 && result.bar > Some(0.0) => {
            format!("won by {gap:.3}")
        }
        (Some(Decision::Won), _) => "won".to_owned(),
        (Some(Decision::Lost), Some(gap)) if gap <= 0.0 => format!("lost by {:.3}", gap.abs()),
        (Some(Decision::Lost), _) => "lost".to_owned(),
        (Some(Decision::Unqualified), _) => "did not qualify".to_owned(),
        (Some(Decision::NoQuorum), _) => "missed quorum".to_owned(),
        (None, _) => "has no clear result".to_owned(),
    }
}

fn ending(pack: &Settled) -> Cell {
    let hash = cell::hash(&pack.pack_hash);
    let sentence = match &pack.result {
        Some(result) => format!(
            "Pack {hash} {} in epoch {}.",
            in_words(result),
            result.epoch
        ),
        None => format!(
            "Pack {hash} gets no score: its status is {}.",
            Cell::from(&pack.status)
        ),
    };
    cell::styled(
        sentence,
        if pack.took_seat {
            cell::GOOD
        } else {
            cell::BAD
        },
    )
}

fn name(row: &PositionRow) -> String {
    let label = || row.position.hotkey.label(row.position.uid);
    row.wallet.clone().unwrap_or_else(label)
}

fn remarks(page: &mut Page, row: &PositionRow) {
    let position = &row.position;
    let who = name(row);

    if position.is_winner == Some(true) {
        page.line(cell::styled(format!("{who} holds the seat."), cell::GOOD));
    }
    if let Some(reason) = &position.submission.reason {
        page.line(cell::styled(format!("{who}: {reason}"), cell::BAD));
    }
    if let Some(later) = &position.later_submission {
        let remark = format!(
            "{who}: the later pack {}",
            standing::later_submission(later)
        );
        page.line(cell::styled(remark, cell::BAD));
    }
    if let Some(end) = position.cooldown_until {
        page.line(format!(
            "{who}: the cooldown ends {}.",
            cell::ago(end, page.now)
        ));
    }
}
