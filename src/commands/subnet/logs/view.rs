//! What a log says of an evaluation, for people.

use serde_json::Value;

use super::tree;
use crate::analysis::losses::Loss;
use crate::archive::episode::Episode;
use crate::archive::evaluation::Evaluation;
use crate::archive::records::{LogWarning, LogWarnings};
use crate::commands::subnet::views::losses;
use crate::lenient::number;
use crate::rules::scoring;
use crate::stats;
use crate::ui::{Cell, Page, Table, cell};

const WARNINGS_SHOWN: usize = 10;

/// What went wrong comes first, and the files last.
pub fn render_evaluation(page: &mut Page, evaluation: &Evaluation, causes: &[Loss]) {
    let episodes = &evaluation.episodes;
    losses::render(page, causes, 1);
    render_warnings(page, &evaluation.warnings, !episodes.is_empty());
    for problem in &evaluation.unreadable {
        page.line(cell::styled(format!("Not read: {problem}"), cell::CAUTION));
    }

    render_summary(page, &evaluation.metadata, episodes);
    if episodes.is_empty() {
        page.gap();
        page.note(
            "It holds no results: the evaluation failed or was refused. \
             Add --file '*.log' to read its logs.",
        );
    } else if episodes.iter().any(|episode| episode.criteria.is_some()) {
        render_criteria(page, episodes);
    } else {
        render_scenarios(page, episodes);
    }
    render_judges_words(page, episodes);

    page.section("file-tree", "Files");
    tree::render(page, &evaluation.members);
}

/// Those that give a scenario's cause are left out if `has_shown_causes`.
pub fn render_warnings(page: &mut Page, warnings: &LogWarnings, has_shown_causes: bool) {
    let is_news = |warning: &&LogWarning| !(has_shown_causes && warning.is_cause);
    let news: Vec<_> = warnings.listed.iter().filter(is_news).collect();
    if news.is_empty() {
        return;
    }

    page.heading("Errors and warnings in the log");
    for warning in news.iter().take(WARNINGS_SHOWN) {
        let repeats = match warning.count {
            1 => String::new(),
            count => format!(", {count} times"),
        };
        let place = format!("{}:{}", warning.file, warning.line);
        let tone = if warning.is_error() {
            cell::BAD
        } else {
            cell::CAUTION
        };
        page.line(format!("{} at {place}{repeats}", warning.level));
        page.indented(2, cell::styled(&warning.message, tone));
    }

    let rest = news.len().saturating_sub(WARNINGS_SHOWN) + warnings.left_out;
    if rest > 0 {
        page.note(format!("and {rest} more; --grep 'WARNING|ERROR' finds all"));
    }
}

/// What the episodes add up to by the rules of their era, for an archive that states no score.
fn implied_score(episodes: &[Episode]) -> Option<f64> {
    let qualities = episodes
        .iter()
        .map(|episode| episode.quality)
        .collect::<Option<Vec<f64>>>()?;
    Some(if episodes.first()?.criteria.is_some() {
        scoring::split_half(&qualities)
    } else {
        scoring::summed(None, &qualities)
    })
}

fn render_summary(page: &mut Page, metadata: &Value, episodes: &[Episode]) {
    let implied = implied_score(episodes).filter(|_| number(&metadata["final_score"]).is_none());
    if !metadata.is_object() && implied.is_none() {
        return;
    }

    let figure = |key: &str| number(&metadata[key]);
    page.heading("Summary");
    page.fields([
        ("Scenario", metadata["scenario"].as_str().into()),
        (
            "Scenarios",
            metadata["scenarios"].as_array().map(Vec::len).into(),
        ),
        ("Final score", cell::score(figure("final_score"))),
        ("Score, worked out", cell::score(implied)),
        ("Mean quality", cell::score(figure("mean_quality"))),
        ("Early mean", cell::score(figure("early_mean"))),
        ("Late mean", cell::score(figure("late_mean"))),
        ("Delta", cell::signed(figure("delta"))),
        ("Learning bonus", cell::score(figure("learning_bonus"))),
        ("Total cost", cell::usd(figure("total_cost_usd"))),
    ]);
}

fn render_criteria(page: &mut Page, episodes: &[Episode]) {
    let names = episodes
        .iter()
        .flat_map(|episode| episode.criteria.iter().flat_map(|criteria| criteria.keys()));
    let criteria = stats::distinct(names).into_iter().map(Some);
    // The last row, which names no criterion, is the judge's overall mark.
    let rows: Vec<Option<&String>> = criteria.chain([None]).collect();
    let score = |episode: &Episode, row: &Option<&String>| match row {
        Some(name) => episode.criteria.as_ref()?.get(*name)?.as_f64(),
        None => episode.quality,
    };

    let mut table = Table::of(&rows).left("Criterion", |row| {
        row.map_or(cell::styled("quality", cell::BOLD), Cell::from)
    });
    for episode in episodes {
        let heat = |row| cell::heat(cell::decimal(score(episode, row), 2), score(episode, row));
        table = table.right(episode.name.replace("episode_", "Ep "), heat);
    }

    page.heading("Criteria by episode");
    page.table(table.right("Mean", |row| {
        cell::decimal(
            stats::mean(episodes.iter().filter_map(|e| score(e, row))),
            2,
        )
    }));
}

fn render_scenarios(page: &mut Page, episodes: &[Episode]) {
    // One with no score at all has fared worst.
    let quality = |episode: &Episode| episode.quality.unwrap_or(f64::NEG_INFINITY);
    let mut episodes: Vec<_> = episodes.iter().collect();
    episodes.sort_by(|a, b| quality(a).total_cmp(&quality(b)));

    page.heading("Scenarios, weakest first");
    page.table(
        Table::of(episodes.iter().copied())
            .left("Scenario", |episode| &episode.name)
            .right("Quality", |episode| {
                cell::heat(cell::decimal(episode.quality, 2), episode.quality)
            })
            .unless_empty()
            .right("Tests", |episode| {
                Some(format!("{}/{}", episode.passed?, episode.total?))
            })
            .unless_empty()
            .prose("Cause", |episode| losses::titles(&episode.causes))
            .unless_empty()
            .right("Cost", |episode| cell::usd(episode.cost_usd))
            .optional()
            .right("Tool calls", |episode| episode.tool_calls)
            .unless_empty(),
    );
    render_failed_tests(page, &episodes);
}

fn render_failed_tests(page: &mut Page, episodes: &[&Episode]) {
    if episodes.iter().any(|episode| {
        episode
            .failed_tests
            .as_ref()
            .is_some_and(|tests| !tests.is_empty())
    }) {
        page.heading("Failed tests");
    }

    for episode in episodes {
        let tests = episode.failed_tests.iter().flatten();
        let by_message = stats::group(tests.map(|test| {
            (
                &test.message,
                test.name.rsplit("::").next().unwrap_or_default(),
            )
        }));
        if !by_message.is_empty() {
            page.line(cell::styled(&episode.name, cell::BOLD));
        }
        for (message, names) in by_message {
            page.indented(2, names.join(", "));
            page.indented(4, cell::styled(message, cell::BAD));
        }
    }
}

fn render_judges_words(page: &mut Page, episodes: &[Episode]) {
    if episodes.iter().any(|episode| episode.summary.is_some()) {
        page.heading("The judge's words");
        page.fields(
            episodes
                .iter()
                .map(|episode| (&episode.name, (&episode.summary).into())),
        );
    }
}
