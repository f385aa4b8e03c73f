//! The report, for people.

use crate::analysis::competition::{Competition, Contender, Throughput, WinnerChange};
use crate::analysis::deep::Drilldown;
use crate::analysis::distribution::Distribution;
use crate::analysis::ranking::{self, Ranked};
use crate::analysis::recount::ScenarioScore;
use crate::analysis::summary::{Scenario, Spread};
use crate::analysis::sync::Agreement;
use crate::reports::analyze::Analysis;

use crate::analysis::weights::{Gate, WeightSource, WeightedMiner, Weights};
use crate::commands::subnet::views::{findings, tables};
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

const WEIGHT_ROWS: usize = 10;

impl View for Analysis {
    fn render(&self, page: &mut Page) {
        page.heading(match &self.validator {
            Some(validator) => format!("Validator {}", validator.label()),
            None => "TrajectoryRL, the whole subnet".to_owned(),
        });
        match &self.window {
            Some(window) => tables::describe_window(page, window),
            None if self.throughput.is_none() => {
                page.note("From each validator's latest score for each miner")
            }
            None => {}
        }

        page.gap();
        for line in &self.headlines {
            page.line(line);
        }

        findings::brief(page, self.findings.as_deref());
        summary(page, self);
        weights(page, &self.weights);
        if self.summary.evaluated > 0 {
            leaderboard(page, &self.leaderboard);
            distribution(page, &self.distribution);
            scenarios(page, &self.scenarios);
            heatmap(page, &self.scenarios, &self.leaderboard);
            rejections(page, self);
            if let Some(rows) = &self.validator_sync {
                agreement(page, rows);
            }
            if let Some(rows) = &self.miner_pool {
                miner_pool(page, rows);
            }
        }

        if let Some(rows) = &self.winner_changes {
            winner_changes(page, rows);
        }
        network(page, self);

        for miner in &self.deep {
            drilldown(page, miner);
        }
        if let Some(logs) = &self.logs {
            page.heading("Newest logs");
            page.table(tables::logs(logs, &self.names, page.now));
        }
    }
}

fn spread(spread: &Spread, show: fn(Option<f64>) -> Cell) -> Cell {
    let [min, median, mean, max] = [spread.min, spread.median, spread.mean, spread.max].map(show);
    spread
        .min
        .map(|_| format!("min {min}, median {median}, mean {mean}, max {max}"))
        .into()
}

fn summary(page: &mut Page, report: &Analysis) {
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

    page.heading("Summary");
    page.fields([
        ("Verdicts", verdicts.into()),
        ("Scores", spread(&summary.score, cell::score)),
        ("Cost", spread(&summary.cost_usd, cell::usd)),
        ("Epochs", throughput.map(epoch_counts).into()),
        ("Pace", throughput.and_then(pace).into()),
        ("Challengers", competition.map(challengers).into()),
        ("Seat", competition.map(seat_counts).into()),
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

fn weights(page: &mut Page, weights: &Weights) {
    let role = |row: &WeightedMiner| match (row.is_winner, row.is_burn) {
        (true, _) => cell::styled("winner", cell::GOOD),
        (_, is_burn) => cell::mark(is_burn, "burn", cell::CAUTION),
    };
    let gate = |gate| match gate {
        Gate::Pass => cell::styled("pass", cell::GOOD),
        Gate::Fail => cell::styled("fail", cell::BAD),
    };

    page.heading("Weights");
    page.table(
        Table::of(weights.rows.iter().take(WEIGHT_ROWS))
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
            .or_say("Neither the cycle logs nor the validator list give any weights."),
    );

    if weights.rows.len() > WEIGHT_ROWS {
        page.note(format!(
            "The first {WEIGHT_ROWS} of {} rows; --json has all.",
            weights.rows.len()
        ));
    }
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
        page.note("From validators' weight targets, by stake; several targets count evenly.");
    }
}

fn leaderboard(page: &mut Page, entries: &[Ranked]) {
    page.heading(format!("Top {}", plural(entries.len(), "pack")));
    page.table(
        Table::of(entries)
            .right("#", |entry| entry.rank)
            .right("UID", |entry| entry.uid)
            .left("Miner", |entry| cell::hotkey(&entry.hotkey))
            .left("Pack", |entry| cell::hash(&entry.pack_hash))
            .right("Score", |entry| cell::score(entry.score).styled(cell::BOLD))
            .right("Epoch", |entry| entry.epoch)
            .optional()
            .right("Votes", |entry| entry.votes)
            .optional()
            .right("Cost", |entry| cell::usd(entry.cost_usd))
            .optional()
            .left("Seat", |entry| {
                cell::mark(entry.took_seat, "taken", cell::GOOD)
            })
            .optional(),
    );
}

fn distribution(page: &mut Page, distribution: &Distribution) {
    let Some(tallest) = distribution.histogram.iter().map(|bin| bin.count).max() else {
        return;
    };
    page.heading(format!("Scores of {}", plural(distribution.count, "pack")));
    page.table(
        Table::of(&distribution.histogram)
            .right("Score", |bin| format!("{} to {}", bin.from, bin.to))
            .right("Packs", |bin| bin.count)
            .left("", |bin| {
                cell::histogram_bar(bin.count as f64 / tallest as f64)
            })
            .optional(),
    );

    let at = &distribution.percentiles;
    let [p10, p25, p50, p75, p90] = [at.p10, at.p25, at.p50, at.p75, at.p90].map(cell::score);
    page.note(format!(
        "Percentiles: 10th {p10}, 25th {p25}, 50th {p50}, 75th {p75}, 90th {p90}"
    ));
}

fn scenarios(page: &mut Page, scenarios: &[Scenario]) {
    page.heading("Scenarios, hardest first");
    page.table(
        Table::of(scenarios)
            .left("Scenario", |row| &row.name)
            .right("Mean", |row| {
                cell::heat(cell::score(row.mean_score), row.mean_score)
            })
            .right("Passed", |row| cell::percent(row.pass_rate))
            .right("Full marks", |row| cell::percent(row.solve_rate))
            .optional()
            .right("Best", |row| {
                cell::score(row.best.as_ref().map(|best| best.score))
            })
            .optional()
            .right("UID", |row| row.best.as_ref()?.uid)
            .optional()
            .left("Pack", |row| {
                row.best.as_ref().map(|best| cell::hash(&best.pack_hash))
            })
            .optional(),
    );
}

fn heatmap(page: &mut Page, scenarios: &[Scenario], leaders: &[Ranked]) {
    if scenarios.is_empty() || leaders.is_empty() {
        return;
    }
    let mut table = Table::of(scenarios).left("Scenario", |row| &row.name);
    for leader in leaders {
        let heat =
            |row: &Scenario| cell::heat_percent(ranking::score_in(&leader.scenarios, &row.name));
        table = table.right(format!("#{}", leader.rank), heat).one_of_many();
    }
    page.heading("The top packs by scenario, out of 100");
    page.table(table);

    for leader in leaders {
        if let Some(rest) = leader.unaccounted {
            page.note(format!("#{}: {}", leader.rank, tables::unaccounted(rest)));
        }
    }
}

fn rejections(page: &mut Page, report: &Analysis) {
    page.heading("Rejections");
    page.table(
        Table::of(&report.rejections)
            .right("Count", |row| row.count)
            .prose("Reason", |row| &row.reason),
    );
}

fn agreement(page: &mut Page, rows: &[Agreement]) {
    page.heading("Validators against the median of their peers");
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
            .right("In points", |row| cell::signed(row.mean_delta))
            .optional()
            .right("Distance", |row| cell::score(row.mean_abs_delta)),
    );
    page.note("Bias leaves out the votes that show a fault; distance counts them all.");
}

fn miner_pool(page: &mut Page, rows: &[Contender]) {
    page.heading("Most active miners");
    page.table(
        Table::of(rows)
            .right("UID", |row| row.uid)
            .left("Miner", |row| cell::hotkey(&row.hotkey))
            .right("Epochs", |row| row.epochs)
            .right("Best", |row| cell::score(row.best_score))
            .right("Mean", |row| cell::score(row.mean_score))
            .optional()
            .right("Seats taken", |row| row.seats_taken)
            .optional(),
    );
}

fn winner_changes(page: &mut Page, rows: &[WinnerChange]) {
    let now = page.now;
    page.heading("Last changes of seat");
    page.table(
        Table::of(rows)
            .right("Epoch", |row| row.epoch)
            .right("UID", |row| row.uid)
            .left("Winner", |row| cell::hotkey(&row.hotkey))
            .right("Score", |row| cell::score(row.score))
            .right("Beat", |row| cell::score(row.defeated_score))
            .optional()
            .right("Spec", |row| row.spec)
            .optional()
            .right("When", |row| cell::ago(row.at, now))
            .optional()
            .left("Pack", |row| cell::hash(&row.pack_hash))
            .optional(),
    );
}

fn network(page: &mut Page, report: &Analysis) {
    if let Some(stats) = &report.network {
        page.heading("Network totals");
        tables::totals(page, stats);
    }
}

fn drilldown(page: &mut Page, miner: &Drilldown) {
    let list = |scenarios: &[ScenarioScore]| {
        let described: Vec<_> = scenarios
            .iter()
            .map(|row| format!("{} {:.2}", row.name, row.score))
            .collect();
        Cell::from(described.join(", "))
    };
    let logs = miner
        .eval_logs
        .as_ref()
        .filter(|logs| !logs.is_empty())
        .map(|logs| {
            format!(
                "{}; see `trajrl logs --pack-hash {} --show`",
                logs.len(),
                cell::hash(&miner.pack_hash)
            )
        });
    let epoch = miner
        .epoch
        .map(|epoch| format!(" in epoch {epoch}"))
        .unwrap_or_default();

    page.heading(format!(
        "#{}: {} scored {:.3}{epoch}",
        miner.rank,
        miner.hotkey.label(miner.uid),
        miner.score
    ));
    page.fields([
        ("Hotkey", (&miner.hotkey).into()),
        ("Pack", (&miner.pack_hash).into()),
        ("Strongest", list(&miner.strongest)),
        ("Weakest", list(&miner.weakest)),
        ("Logs", logs.into()),
    ]);

    page.gap();
    page.table(tables::votes(&miner.validators));
    if let Some(submissions) = &miner.recent_submissions {
        page.gap();
        page.table(tables::submissions(submissions, page.now));
    }
}
