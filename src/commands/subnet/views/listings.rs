//! Validators, submissions and packs, as the API lists them.

use super::tables;
use crate::analysis::liveness;
use crate::analysis::liveness::ValidatorState;
use crate::analysis::votes::VoteRow;
use crate::subnet::Reply;
use crate::subnet::miners::{PackRecord, Roster, Submission};
use crate::subnet::seat::LeaderboardRow;
use crate::subnet::validators::{Validator, ValidatorRow};
use crate::ui::{Cell, Link, Page, Table, cell};

const SHORT_REASON: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Brief,
    Full,
}

impl Detail {
    pub fn full_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Full } else { Self::Brief }
    }
}

pub fn validators(
    page: &mut Page,
    reply: &Reply<Vec<Validator>>,
    states: &[ValidatorState],
    detail: Detail,
) {
    let now = page.now;
    let state = |row: &ValidatorRow| cell::status(liveness::state_of(row, states, now).word());

    let rows = reply.rows();
    let table = Table::of(&rows)
        .right("UID", |row| row.uid)
        .prose("Validator", |row| cell::named(&row.name, &row.hotkey))
        .left("State", state)
        .right("Stake", |row| cell::amount(row.stake, 0))
        .right("Seen", |row| cell::ago(row.last_seen, now))
        .right("Scored", |row| cell::ago(row.last_scored(), now))
        .prose("Backs UID", targets)
        .optional()
        .left("Version", |row| &row.version)
        .optional()
        .left("Hotkey", |row| cell::hotkey(&row.hotkey))
        .optional()
        .left("Model", |row| &row.llm_model)
        .optional()
        .opens(|row| Link::validator(&row.hotkey))
        .or_say("No validators are listed.")
        .named("validators");

    match detail {
        Detail::Brief => page.table(table),
        Detail::Full => page.records(
            table
                .right("Weights set", |row| cell::ago(row.last_set_weights_at, now))
                .left("Bench", |row| &row.bench_version),
        ),
    }
}

fn targets(validator: &ValidatorRow) -> Cell {
    let uids: Vec<_> = validator.targets().iter().map(u16::to_string).collect();
    uids.join(", ").into()
}

pub fn submissions(page: &mut Page, rows: &[Submission], roster: Option<&Roster>, detail: Detail) {
    let now = page.now;
    let reason = |row: &Submission| match &row.eval_reason {
        Some(long) if detail == Detail::Brief && long.chars().count() > SHORT_REASON => {
            Cell::from(long).shown_as(format!("{long:.0$}…", SHORT_REASON - 1))
        }
        reason => tables::reason(reason),
    };

    page.table(
        Table::of(rows)
            .right("UID", |row| roster?.uid(row.miner_hotkey.as_ref()?))
            .unless_empty()
            .left("Miner", |row| cell::hotkey(&row.miner_hotkey))
            .optional()
            .left("Pack", |row| cell::hash(&row.pack_hash))
            .right("Submitted", |row| cell::ago(row.submitted_at, now))
            .left("Status", |row| cell::status(&row.eval_status))
            .prose("Reason", reason)
            .unless_empty()
            .opens(|row| Link::pack(&row.miner_hotkey, &row.pack_hash))
            .opens(|row| Link::miner(&row.miner_hotkey))
            .or_say("No submissions match."),
    );
}

pub fn leaderboard(rows: &[LeaderboardRow]) -> Table<'_, LeaderboardRow> {
    Table::of(rows)
        .right("UID", |row| row.uid)
        .left("Miner", |row| cell::hotkey(&row.hotkey))
        .prose("Name", |row| &row.name)
        .optional()
        .right("Last score", |row| {
            cell::score(row.last_score).styled_if(row.last_qualified == Some(false), cell::BAD)
        })
        .right("Epoch", |row| row.last_epoch_id)
        .right("Queue", |row| {
            row.queue_position.map_or_else(cell::blank, Cell::from)
        })
        .left("Seat", |row| {
            cell::mark(row.is_winner == Some(true), "holds it", cell::GOOD)
        })
        .opens(|row| Link::miner(&row.hotkey))
        .or_say("No miner has been scored or queued.")
}

pub fn pack_record(page: &mut Page, record: &PackRecord) {
    page.heading(format!("Pack {}", cell::hash(&record.pack_hash)));
    page.fields([
        ("Hash", (&record.pack_hash).into()),
        ("Miner", (&record.miner_hotkey).into()),
        ("UID", record.miner_uid.into()),
        ("Status", cell::status(&record.eval_status)),
        ("Reason", (&record.eval_reason).into()),
        ("Submitted", cell::moment(record.submitted_at, page.now)),
    ]);

    if !record.validators.is_empty() {
        page.gap();
        page.table(tables::votes(&VoteRow::of_reports(&record.validators)));
    }
}
