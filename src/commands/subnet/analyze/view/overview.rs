//! The window as a whole.

use crate::analysis::audit::Severity;
use crate::analysis::competition::{Competition, Throughput};
use crate::analysis::seat::EpochSummary;
use crate::analysis::summary::Spread;
use crate::analysis::votes::miner_label;
use crate::commands::subnet::views::chain;
use crate::reports::analyze::Analysis;
use crate::subnet::network::Stats;
use crate::subnet::statuses::EpochOutcome;
use crate::text::plural;
use crate::ui::chart::{Chart, Scale};
use crate::ui::{Cell, Page, cell};

pub fn figures(page: &mut Page, report: &Analysis) {
    let mut figures = Vec::new();

    if let Some(overview) = &report.chain {
        figures.extend(chain::figures(&overview.summary));
    }
    if let Some(seat) = &report.seat {
        let caption = format!("scored {}", cell::score(seat.score));
        figures.push(("Winner", seat.label().into(), caption));
    }
    if let Some(last) = report.timeline.last().filter(|_| report.is_contest_running) {
        let bar = last.bar.filter(|bar| *bar > 0.0);
        figures.push((
            "Score to beat",
            cell::score(bar),
            format!("in epoch {}", last.epoch),
        ));
    }
    if let Some(best) = report.leaderboard.first() {
        let miner = miner_label(best.hotkey.as_ref(), best.uid);
        figures.push((
            "Best pack",
            cell::score(best.score),
            format!("from {miner}"),
        ));
    }

    let median = cell::score(report.distribution.percentiles.p50);
    let packs = plural(report.distribution.count, "pack");
    figures.push(("Median pack", median, format!("of {packs}")));
    let rate = cell::percent(report.summary.qualification_rate);
    let verdicts = plural(report.summary.evaluated, "verdict");
    figures.push(("Qualified", rate, format!("of {verdicts}")));

    if let Some(findings) = &report.findings {
        let errors = findings
            .iter()
            .filter(|it| it.severity == Severity::Error)
            .count();
        let warnings = plural(findings.len() - errors, "warning");
        let count = Cell::from(errors).styled_if(errors > 0, cell::BAD);
        figures.push(("Errors found", count, format!("and {warnings}")));
    }
    page.figures(figures);
}

pub fn timeline(page: &mut Page, epochs: &[EpochSummary]) {
    if epochs.is_empty() {
        return;
    }
    let took_the_seat = |row: &EpochSummary| row.outcome == Some(EpochOutcome::Taken);
    let bars = epochs.iter().map(|row| row.bar.filter(|bar| *bar > 0.0));

    page.section(
        "timeline",
        "Each challenger's score, against the score to beat",
    );
    page.chart(
        Chart::over("Epoch", Scale::Score, epochs.iter().map(|row| row.epoch))
            .dots("challenger", epochs.iter().map(|row| row.score))
            .highlight("took the seat", epochs.iter().map(took_the_seat))
            .line("score to beat", bars),
    );
    page.note(
        "The score to beat, or bar, is worked out by the operators' published rule. It eases as \
         the seat ages, and may fall below the winner's own score.",
    );
}

pub fn summary(page: &mut Page, report: &Analysis) {
    let summary = &report.summary;
    let qualified = match summary.qualification_rate {
        Some(rate) => format!(
            "{} qualified ({}), ",
            summary.qualified,
            cell::percent(rate)
        ),
        None => String::new(),
    };
    let verdicts = format!(
        "{}: {qualified}{} rejected",
        summary.evaluated, summary.rejected
    );
    let throughput = report.throughput.as_ref();
    let competition = report.competition.as_ref();
    let totals = report.network.as_ref();

    page.heading("Summary");
    page.fields([
        ("Verdicts", verdicts.into()),
        ("Scores", spread(&summary.score, cell::score)),
        ("Cost", spread(&summary.cost_usd, cell::usd)),
        ("Epochs", throughput.map(epoch_counts).into()),
        ("Pace", throughput.and_then(pace).into()),
        ("Challengers", competition.map(challengers).into()),
        ("Seat", competition.map(seat_counts).into()),
        ("All time", totals.and_then(all_time).into()),
    ]);
}

fn epoch_counts(throughput: &Throughput) -> String {
    let Throughput {
        epochs,
        finalized,
        missed_quorum,
        ..
    } = throughput;
    format!("{epochs}: {finalized} finalized, {missed_quorum} missed quorum")
}

fn pace(throughput: &Throughput) -> Option<String> {
    let per_hour = throughput.epochs_per_hour?;
    let minutes = throughput.median_epoch_minutes?;
    Some(format!(
        "{per_hour:.1} epochs an hour, typically {minutes:.0} minutes each"
    ))
}

fn challengers(competition: &Competition) -> String {
    let packs = plural(competition.distinct_packs, "pack");
    let miners = plural(competition.distinct_miners, "miner");
    format!("{packs} from {miners}")
}

fn seat_counts(competition: &Competition) -> String {
    let tenure = match competition.mean_tenure_epochs {
        Some(epochs) => format!("; a winner lasts {epochs:.0} epochs on average"),
        None => String::new(),
    };
    format!(
        "{} held, {} taken{tenure}",
        competition.seats_held, competition.seats_taken
    )
}

fn spread(spread: &Spread, show: fn(Option<f64>) -> Cell) -> Cell {
    let [min, median, mean, max] = [spread.min, spread.median, spread.mean, spread.max].map(show);
    spread
        .min
        .map(|_| format!("min {min}, median {median}, mean {mean}, max {max}"))
        .into()
}

fn all_time(stats: &Stats) -> Option<String> {
    let count = |count: Option<u64>| cell::amount(count.map(|count| count as f64), 0);
    Some(format!(
        "{} reports, {} model calls, {} tokens, {} spent",
        count(Some(stats.total_reports?)),
        count(stats.total_llm_calls),
        count(stats.total_tokens),
        cell::usd(stats.total_cost_usd)
    ))
}
