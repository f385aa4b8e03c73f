//! Stored tempos over time, as charts and as columns.

use crate::analysis::tempos::TempoTotals;
use crate::ui::chart::{Chart, Scale};
use crate::ui::{Page, Table, cell};

const HEIGHT: usize = 5;

fn chart(rows: &[TempoTotals], scale: Scale) -> Chart {
    let labels = rows
        .iter()
        .map(|row| row.start.strftime("%-d %b").to_string());
    Chart::over("From", scale, labels).height(HEIGHT)
}

/// A sum would dip wherever tempos were not seen, so this draws the mean of those that were.
pub fn earnings(page: &mut Page, rows: &[TempoTotals], who: &str) {
    if rows.len() < 2 {
        return;
    }
    let each_tempo = rows
        .iter()
        .map(|row| Some(row.earned? / row.tempos_seen as f64));
    page.section("earnings", format!("{who}: alpha a tempo"));
    page.chart(chart(rows, Scale::Score).line("earned", each_tempo));

    if rows.iter().any(|row| row.validator_trust.is_some()) {
        let vtrust = rows.iter().map(|row| row.validator_trust);
        page.section("vtrust", format!("{who}: vtrust"));
        page.chart(chart(rows, Scale::Percent).line("vtrust", vtrust));
    }
}

pub fn price_and_burn(page: &mut Page, rows: &[TempoTotals]) {
    if rows.len() < 2 {
        return;
    }
    let price = rows.iter().map(|row| Some(row.price? * 1000.0));
    page.section("price", "The price of 1,000 alpha, in TAO");
    page.chart(chart(rows, Scale::Score).line("price", price));

    let burned = rows.iter().map(|row| row.burned_share);
    page.section("burn", "The part of the miners' emission that is burned");
    page.chart(chart(rows, Scale::Percent).line("burned", burned));
}

/// Adds the figures that every table of periods has. `earned` heads what was earned.
pub fn columns<'a, T>(
    table: Table<'a, T>,
    earned: &str,
    totals: impl Fn(&'a T) -> &'a TempoTotals,
) -> Table<'a, T> {
    table
        .right("Tempos seen", |row| totals(row).tempos_seen)
        .right(earned, |row| cell::amount(totals(row).earned, 1))
        .right("Vtrust", |row| {
            cell::decimal(totals(row).validator_trust, 2)
        })
        .right("Price", |row| cell::decimal(totals(row).price, 6))
        .right("Burned", |row| cell::percent(totals(row).burned_share))
}
