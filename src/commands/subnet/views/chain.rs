//! What the chain shows of a subnet: who is paid, the validators, and the user's own keys.

use super::tables;
use crate::analysis::payout::Payout;
use crate::analysis::standing::{Activity, Standing};
use crate::chain::{Alpha, length_of};
use crate::reports::chain_overview::ChainSummary;
use crate::reports::own_keys::OwnKey;
use crate::text::{grouped, plural};
use crate::ui::{Cell, Link, Page, Table, cell};

const PAYEES_SHOWN: usize = 5;

/// The block, and whether the subnet is paying.
pub fn opening(page: &mut Page, summary: &ChainSummary) {
    page.line(block(summary, page));
    payout(page, &summary.payout);
}

pub fn block(summary: &ChainSummary, page: &Page) -> String {
    let mut line = format!(
        "{} at block {}, {}.",
        title(summary),
        grouped(summary.block as f64, 0),
        cell::ago(summary.age.block_time, page.now)
    );
    if let Some(next) = summary.next_tempo_block {
        let left = length_of(next.saturating_sub(summary.block));
        line += &format!(" The next tempo ends in {left}.");
    }
    line
}

pub fn title(summary: &ChainSummary) -> String {
    match &summary.name {
        Some(name) => format!("Subnet {} ({name:.40})", summary.netuid),
        None => format!("Subnet {}", summary.netuid),
    }
}

pub fn payout(page: &mut Page, payout: &Payout) {
    let is_bad = payout.paid.as_ref().is_none_or(Vec::is_empty);
    page.line(Cell::from(payout.summary()).styled_if(is_bad, cell::CAUTION));
    if let Some(effect) = payout.effect_on_tao() {
        page.line(effect);
    }
}

/// The tiles at the top of a report that is not for a terminal.
pub fn figures(summary: &ChainSummary) -> [(&'static str, Cell, String); 2] {
    let payout = &summary.payout;
    let fate = if payout.is_recycled {
        "Recycled"
    } else {
        "Burned"
    };
    let paid = payout.paid.as_ref().map(Vec::len);
    [
        ("Miners paid", paid.into(), "in the last tempo".to_owned()),
        (
            fate,
            cell::percent(payout.burned_share),
            "of the miners' emission".to_owned(),
        ),
    ]
}

pub fn alpha(amount: Option<Alpha>, places: usize) -> Cell {
    cell::amount(amount.map(Alpha::whole), places)
}

pub fn payees(page: &mut Page, payout: &Payout) {
    let when_empty = match payout.paid {
        Some(_) => "Nobody.",
        None => "Unknown: the node does not give every incentive.",
    };
    page.table(
        Table::of(payout.paid.iter().flatten())
            .right("UID", |row| row.miner.uid)
            .prose("Miner", |row| tables::validator(&row.miner))
            .right("Share", |row| cell::percent(row.share))
            .right("Alpha a day", |row| alpha(row.alpha_per_day, 1))
            .or_say(when_empty)
            .named("paid")
            .at_most(PAYEES_SHOWN),
    );
}

pub fn activity(state: Option<Activity>) -> Cell {
    let tone = match state {
        Some(Activity::Active) => cell::GOOD,
        Some(Activity::Late) => cell::CAUTION,
        _ => cell::BAD,
    };
    let word = cell::word(state).styled(tone);
    match state {
        Some(Activity::NoPermit) => word.shown_as("no permit"),
        _ => word,
    }
}

pub fn count_of_validators(rows: &[Standing]) -> String {
    let active = rows
        .iter()
        .filter(|row| row.state == Some(Activity::Active));
    format!(
        "{}: {} active",
        plural(rows.len(), "validator"),
        active.count()
    )
}

/// `by_api` is what the API says of each, if anything.
pub fn validators<'a>(
    rows: &'a [Standing],
    by_api: impl Fn(&Standing) -> Cell,
) -> Table<'a, Standing> {
    let weights_set = |row: &Standing| {
        let age = row.blocks_since_update.map(length_of);
        Cell::from(row.blocks_since_update).shown_as(age.map_or("-".to_owned(), |it| it + " ago"))
    };

    Table::of(rows)
        .right("UID", |row| row.validator.uid)
        .prose("Validator", |row| tables::validator(&row.validator))
        .left("State", |row| activity(row.state))
        .right("Stake", |row| alpha(row.stake, 0))
        .right("Vtrust", |row| cell::decimal(row.validator_trust, 2))
        .right("Weights set", weights_set)
        .prose("Backs", backs)
        .right("Alpha a day", |row| alpha(row.alpha_per_day, 0))
        .optional()
        .left("API state", by_api)
        .optional()
        .opens(|row| Link::validator(&row.validator.hotkey))
        .or_say("No neuron has set weights or earned dividends.")
        .named("chain-validators")
}

fn backs(standing: &Standing) -> Cell {
    let (Some(count), Some(first)) = (standing.backed_uids, standing.backs.first()) else {
        return standing.backed_uids.map(|_| "nobody").into();
    };

    let burn = if first.is_burn { " (burn)" } else { "" };
    match count {
        1 => format!("{}{burn}", first.uid).into(),
        _ => format!("{}{burn} +{}", first.uid, count - 1).into(),
    }
}

pub fn own_keys(rows: &[OwnKey], block: u64) -> Table<'_, OwnKey> {
    Table::of(rows)
        .right("UID", |row| row.uid)
        .prose("Hotkey", |row| {
            cell::named(&row.name, row.hotkey.to_string())
        })
        .left("Role", |row| cell::word(row.role))
        .right("Stake", |row| alpha(row.stake, 0))
        .right("Alpha a day", |row| alpha(row.earnings.alpha_per_day, 1))
        .right("Immune", |row| immunity(row.immune_until_block, block))
        .unless_empty()
        .right("Pruning rank", |row| row.pruning_rank)
}

/// How long it has left.
pub fn immunity(until_block: Option<u64>, block: u64) -> Cell {
    match until_block {
        Some(until) if until > block => length_of(until - block).into(),
        Some(_) => cell::blank(),
        None => None::<&str>.into(),
    }
}
