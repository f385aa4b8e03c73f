//! How the packs scored.

use crate::analysis::distribution::{Bin, Distribution};
use crate::analysis::ranking::{self, Ranked};
use crate::analysis::summary::Scenario;
use crate::commands::subnet::views::tables;
use crate::text::plural;
use crate::ui::chart::{Histogram, Interval};
use crate::ui::{Page, Table, cell};

const TOP_PACKS: usize = 10;

pub fn leaderboard(page: &mut Page, entries: &[Ranked]) {
    // A terminal's room is better spent on figures.
    let best = entries
        .first()
        .filter(|_| !page.is_brief())
        .map(|it| it.score);

    page.section("leaderboard", "Top packs");
    page.table(
        Table::of(entries)
            .right("#", |entry| entry.rank)
            .right("UID", |entry| entry.uid)
            .left("Miner", |entry| cell::hotkey(&entry.hotkey))
            .left("Pack", |entry| cell::hash(&entry.pack_hash))
            .right("Score", |entry| cell::score(entry.score).styled(cell::BOLD))
            .left("", |entry| {
                cell::bar(best.map(|best| entry.score / best), 10)
            })
            .optional()
            .right("Epoch", |entry| entry.epoch)
            .optional()
            .right("Votes", |entry| entry.votes)
            .optional()
            .right("Cost", |entry| cell::usd(entry.cost_usd))
            .optional()
            .left("Seat", |entry| {
                cell::mark(entry.took_seat, "took it", cell::GOOD)
            })
            .optional()
            .named("leaderboard")
            .at_most(TOP_PACKS),
    );
}

pub fn distribution(page: &mut Page, distribution: &Distribution) {
    if distribution.histogram.is_empty() {
        return;
    }
    let interval = |&Bin { from, to, count }: &Bin| Interval { from, to, count };

    let packs = plural(distribution.count, "pack");
    page.section("distribution", format!("Scores of {packs}"));
    page.histogram(Histogram {
        measure: "Score",
        counted: "Packs",
        bins: distribution.histogram.iter().map(interval).collect(),
    });

    let at = &distribution.percentiles;
    let [p10, p25, p50, p75, p90] = [at.p10, at.p25, at.p50, at.p75, at.p90].map(cell::score);
    page.note(format!(
        "Percentiles: 10th {p10}, 25th {p25}, 50th {p50}, 75th {p75}, 90th {p90}"
    ));
}

/// The whole field's results, and a heatmap of the top packs'.
pub fn scenarios(page: &mut Page, scenarios: &[Scenario], leaders: &[Ranked]) {
    // More would not fit the width of an HTML report.
    const MOST_IN_A_DOCUMENT: usize = 12;
    let most = if page.is_brief() {
        TOP_PACKS
    } else {
        MOST_IN_A_DOCUMENT
    };
    let leaders = &leaders[..most.min(leaders.len())];

    let mut table = Table::of(scenarios)
        .left("Scenario", |row| &row.name)
        .right("Passed", |row| cell::percent(row.pass_rate))
        .right("Mean", |row| cell::heat_score(row.mean_score));
    for leader in leaders {
        let heat =
            |row: &Scenario| cell::heat_score(ranking::score_in(&leader.scenarios, &row.name));
        table = table.right(format!("#{}", leader.rank), heat).one_of_many();
    }
    table = table
        .right("Full marks", |row| cell::percent(row.solve_rate))
        .optional()
        .right("Best", |row| {
            cell::decimal(row.best.as_ref().map(|it| it.score), 2)
        })
        .optional()
        .right("By UID", |row| row.best.as_ref()?.uid)
        .optional();

    page.section(
        "scenarios",
        format!(
            "Scenarios, hardest first, with the scores of the top {}",
            plural(leaders.len(), "pack")
        ),
    );
    page.table(table);
    if !scenarios.is_empty() {
        page.note(
            "A scenario is scored from 0 to 1. Passed and Mean cover all verdicts. Under today's \
             rules any score above 0 passes.",
        );
    }
    for leader in leaders {
        if let Some(rest) = leader.unaccounted {
            page.note(format!("#{}: {}", leader.rank, tables::unaccounted(rest)));
        }
    }
}
