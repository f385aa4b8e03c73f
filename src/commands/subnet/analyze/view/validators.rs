//! What the validators did.

use crate::analysis::summary::Rejection;
use crate::analysis::sync::Agreement;
use crate::analysis::weights::{Gate, WeightSource, WeightedMiner, Weights};
use crate::commands::subnet::views::tables;
use crate::ui::{Cell, Page, Table, cell};

const WEIGHT_ROWS: usize = 10;
const REJECTION_ROWS: usize = 5;

pub fn agreement(page: &mut Page, rows: &[Agreement]) {
    let distances = rows.iter().filter_map(|row| row.mean_abs_delta);
    let furthest = distances.reduce(f64::max).filter(|_| !page.is_brief());
    let share_of_furthest = |row: &Agreement| Some(row.mean_abs_delta? / furthest?);

    page.section("validators", "Validators against the median of their peers");
    page.table(
        Table::of(rows)
            .right("UID", |row| row.validator.uid)
            .prose("Validator", |row| tables::validator(&row.validator))
            .right("Verdicts", |row| {
                Cell::from(row.votes).styled_if(row.votes == 0, cell::CAUTION)
            })
            .right("Rejected", |row| row.rejected)
            .optional()
            .right("Mean", |row| cell::score(row.mean_score))
            .optional()
            .right("Bias", |row| cell::signed_percent(row.bias))
            .unless_empty()
            .right("Bias in points", |row| cell::signed(row.mean_delta))
            .optional()
            .right("Distance", |row| cell::score(row.mean_abs_delta))
            .left("", |row| cell::bar(share_of_furthest(row), 10))
            .optional(),
    );
    page.note(
        "Bias: how much higher a validator scores than its peers, as a share of full marks, \
         without its faulty votes. Distance: how many points it is from its peers on average, \
         faulty votes included.",
    );
}

pub fn weights(page: &mut Page, weights: &Weights) {
    let role = |row: &WeightedMiner| match (row.is_winner, row.is_burn) {
        (true, _) if weights.source == Some(WeightSource::Chain) => {
            cell::styled("paid", cell::GOOD)
        }
        (true, _) => cell::styled("winner", cell::GOOD),
        (_, is_burn) => cell::mark(is_burn, "burn", cell::CAUTION),
    };
    let gate = |gate| match gate {
        Gate::Pass => cell::styled("pass", cell::GOOD),
        Gate::Fail => cell::styled("fail", cell::BAD),
    };

    page.heading("Weights");
    page.table(
        Table::of(&weights.rows)
            .right("UID", |row| row.uid)
            .left("Hotkey", |row| cell::hotkey(&row.hotkey))
            .optional()
            .right("Weight", |row| cell::percent(row.weight))
            .left("Role", role)
            .right("Score", |row| cell::score(row.score))
            .unless_empty()
            .right("Cost", |row| cell::usd(row.cost_usd))
            .optional()
            .left("Gate", |row| row.gate.map(gate))
            .unless_empty()
            .prose("Backed by", |row| tables::names(&row.validators))
            .unless_empty()
            .or_say("No validator is known to give weight to anyone.")
            .named("weights")
            .at_most(WEIGHT_ROWS),
    );

    if let Some(log) = &weights.log {
        let writer = log
            .validator
            .as_ref()
            .map_or("a validator".to_owned(), |validator| validator.label());
        page.note(format!(
            "From the cycle log of {writer}, {}.",
            cell::ago(log.created_at, page.now)
        ));
        if log.weights_set == Some(false) {
            page.line(cell::styled(
                "The log says that setting these weights on chain failed.",
                cell::BAD,
            ));
        }
    } else if weights.source == Some(WeightSource::WeightTargets) {
        page.note("Estimated from the UIDs that each validator backs, and its stake.");
    }
}

pub fn rejections(page: &mut Page, rejections: &[Rejection]) {
    page.heading("Rejections");
    page.table(
        Table::of(rejections)
            .right("Count", |row| row.count)
            .prose("Reason", |row| &row.reason)
            .named("rejections")
            .at_most(REJECTION_ROWS),
    );
}
