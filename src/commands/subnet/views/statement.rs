//! What the pages on statements have in common.

use crate::chain::Alpha;
use crate::reports::statement::following::{Adherence, Follower, Following};
use crate::reports::statement::latest::LatestStatement;
use crate::statement::derivation::RAO_PER_ALPHA;
use crate::statement::failure::Failure;
use crate::statement::verdict::StatementVerdict;
use crate::ui::{Cell, Page, Table, cell};

/// The most accounts that a terminal lists.
pub const MOST_ACCOUNTS: usize = 10;

pub fn usd(uusd: impl Into<u128>) -> Cell {
    cell::usd_to_the_cent(uusd.into() as f64 / 1e6)
}

pub fn price(uusd: u64) -> Cell {
    cell::usd(uusd as f64 / 1e6)
}

/// For a column that is mostly nothing.
pub fn usd_if_any(uusd: impl Into<u128>) -> Cell {
    match uusd.into() {
        0 => cell::blank(),
        uusd => usd(uusd),
    }
}

pub fn alpha(rao: impl Into<u128>) -> Cell {
    cell::amount(rao.into() as f64 / RAO_PER_ALPHA as f64, 3)
}

pub fn outcome(verdict: &StatementVerdict) -> Cell {
    match verdict.valid {
        Some(true) => cell::styled("valid", cell::GOOD),
        Some(false) => cell::styled("FAILED", cell::BAD),
        None => cell::styled("unpinned", cell::CAUTION),
    }
}

pub fn failure(page: &mut Page, failure: &Failure) {
    page.line(cell::styled(&failure.rail, cell::BAD));
    page.indented(2, &failure.detail);
    if failure.differences.len() < 2 {
        return;
    }

    page.table(
        Table::of(&failure.differences)
            .left("Key", |row| cell::hotkey(&row.key))
            .unless_empty()
            .left("Figure", |row| row.field)
            .right("Stated", |row| row.stated)
            .right("Derived", |row| row.derived),
    );
    page.gap();
}

/// A few lines for the top of another report.
pub fn latest(page: &mut Page, latest: &LatestStatement) {
    let verdict = &latest.verdict;
    let finding = match verdict.valid {
        Some(true) => "is valid".to_owned(),
        Some(false) => format!("FAILS on {}", verdict.failed_rails()),
        None => "adds up, but is unpinned: anyone may have signed it".to_owned(),
    };
    let tempo = Cell::from(verdict.tempo);
    let mut lines = format!("The latest signed statement, of tempo {tempo}, {finding}.");

    if let Some(ended_at) = verdict.ended_at {
        let stale = match latest.recency.is_stale {
            Some(true) if latest.recency.newer_tempo_seen.is_some() => ", and is not the newest",
            Some(true) => ", so it is stale",
            _ => "",
        };
        lines += &format!(
            " That tempo ended {}{stale}.",
            cell::ago(ended_at, page.now)
        );
    }
    if let Some(payout) = latest.payout.filter(|_| !verdict.has_failed()) {
        lines += &format!(
            " It pays miners {} of an emission worth {}.",
            usd(payout.paid_uusd),
            usd(payout.value_uusd)
        );
    }

    page.line(Cell::from(lines).styled_if(verdict.has_failed(), cell::BAD));
    page.note("`trajrl statement` checks it in full, and `trajrl statements` the last day's.");
    page.gap();
}

pub fn following(page: &mut Page, following: &Following) {
    page.section(
        "weights",
        format!("Weights on chain, at block {}", following.block),
    );
    page.table(
        Table::of(&following.validators)
            .right("UID", |row| row.uid)
            .left("Validator", |row| {
                cell::named(&row.name, row.hotkey.to_string())
            })
            .prose("Weights", adherence)
            .right("Off by", |row| cell::percent(row.distance))
            .optional()
            .right("Stake", |row| cell::amount(row.stake.map(Alpha::whole), 0))
            .optional()
            .left("State", |row| {
                cell::mark(row.active == Some(false), "inactive", cell::CAUTION)
            })
            .optional()
            .or_say("No neuron has a validator's permit or has set weights."),
    );

    let tempos: Vec<_> = following.tempos.iter().map(u64::to_string).collect();
    if !tempos.is_empty() {
        page.note(format!(
            "Tempos compared: {}. The Off by column is the share of weight that differs from the \
             nearest statement.",
            tempos.join(", ")
        ));
    }
}

fn adherence(validator: &Follower) -> Cell {
    match validator.state {
        Adherence::Follows => {
            let tempo = Cell::from(validator.follows);
            cell::styled(format!("follow tempo {tempo}"), cell::GOOD)
        }
        Adherence::Recycles => cell::styled("all to the owner", cell::CAUTION),
        Adherence::Differs => cell::styled("follow no statement", cell::BAD),
        Adherence::NoWeights => cell::styled("not set", cell::CAUTION),
        Adherence::Unknown => cell::styled("unknown", cell::DIM),
    }
}
