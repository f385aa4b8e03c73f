//! An opened log, for people.

use std::collections::HashSet;

use serde_json::Value;

use super::{CycleText, Extracted, Opened};

use crate::archive::evaluation::{ArchivedFile, Episode, Evaluation};
use crate::lenient::number;
use crate::rules::scoring;
use crate::stats;
use crate::text::{self, plural};
use crate::ui::{Cell, Page, Table, View, cell};

/// Beyond this a tree is no longer an overview.
const MOST_FOLDERS: usize = 60;

fn render_entry<T>(page: &mut Page, opened: &Opened<T>) {
    let entry = &opened.entry;
    let name = entry
        .validator_hotkey
        .as_ref()
        .and_then(|hotkey| opened.names.get(hotkey));

    page.heading(format!("Log {}", Cell::from(&entry.eval_id)));
    page.fields([
        ("Type", (&entry.log_type).into()),
        ("Validator", (&entry.validator_hotkey).into()),
        ("Its name", name.into()),
        ("Miner", (&entry.miner_hotkey).into()),
        ("Pack", (&entry.pack_hash).into()),
        ("Created", cell::moment(entry.created_at, page.now)),
    ]);
    page.gap();
}

impl View for Opened<CycleText> {
    fn render(&self, page: &mut Page) {
        render_entry(page, self);
    }
}

impl View for Opened<Extracted> {
    fn render(&self, page: &mut Page) {
        render_entry(page, self);
        page.line(format!(
            "Unpacked {} into {}",
            plural(self.content.files, "file"),
            self.content.extracted_to
        ));
    }
}

impl View for Opened<Evaluation> {
    fn render(&self, page: &mut Page) {
        let Evaluation {
            members,
            metadata,
            episodes,
            unreadable,
        } = &self.content;
        render_entry(page, self);

        page.heading("Files");
        render_tree(page, members);
        render_summary(page, metadata, episodes);

        if episodes.is_empty() {
            page.gap();
            page.note(
                "It holds no results: the evaluation failed or was refused. \
                 Use --dump-to to read its logs.",
            );
        } else if episodes.iter().any(|episode| episode.criteria.is_some()) {
            render_criteria(page, episodes);
        } else {
            render_scenarios(page, episodes);
        }

        render_remarks(page, episodes);
        for problem in unreadable {
            page.line(cell::styled(format!("Not read: {problem}"), cell::CAUTION));
        }
    }
}

/// A line for each folder, with its files. Folders under `episodes/` repeat the same few, which are
/// named once.
fn render_tree(page: &mut Page, members: &[ArchivedFile]) {
    let split = members.iter().map(|file| {
        let path = file.name.trim_start_matches("./");
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        (folder, (name, file.size))
    });
    let mut folders = stats::group(split);
    folders.sort_by_key(|(folder, _)| *folder);

    let mut parents = HashSet::new();
    let mut previous = Vec::new();
    for (folder, files) in folders.iter().take(MOST_FOLDERS) {
        let (parent, own) = folder.rsplit_once('/').unwrap_or(("", folder));
        if !parent.is_empty() && parents.insert(parent) {
            page.line(cell::styled(format!("{parent}/"), cell::BOLD));
        }

        let indent = if parent.is_empty() { 0 } else { 2 };
        let names: Vec<_> = files.iter().map(|(name, _)| *name).collect();
        let size = text::size(files.iter().map(|(_, size)| size).sum());
        if names == previous {
            page.indented(indent, format!("{own}/  the same files, {size}"));
            continue;
        }

        if !folder.is_empty() {
            page.indented(indent, cell::styled(format!("{own}/"), cell::BOLD));
        }
        for (name, size) in files {
            page.indented(
                indent + if folder.is_empty() { 0 } else { 2 },
                format!("{name}  {}", text::size(*size)),
            );
        }
        previous = names;
    }

    if folders.len() > MOST_FOLDERS {
        page.note(format!(
            "and {}; --json lists every file",
            plural(folders.len() - MOST_FOLDERS, "more folder")
        ));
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
    page.heading("Scenarios");
    page.table(
        Table::of(episodes)
            .left("Scenario", |episode| &episode.name)
            .right("Quality", |episode| {
                cell::heat(cell::decimal(episode.quality, 2), episode.quality)
            })
            .unless_empty()
            .right("Tests", |episode| {
                Some(format!("{}/{}", episode.passed?, episode.total?))
            })
            .unless_empty()
            .right("Cost", |episode| cell::usd(episode.cost_usd))
            .optional()
            .right("Tool calls", |episode| episode.tool_calls)
            .unless_empty(),
    );
    render_failed_tests(page, episodes);
}

fn render_failed_tests(page: &mut Page, episodes: &[Episode]) {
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

fn render_remarks(page: &mut Page, episodes: &[Episode]) {
    if episodes.iter().any(|episode| episode.summary.is_some()) {
        page.heading("The judge's words");
        page.fields(
            episodes
                .iter()
                .map(|episode| (&episode.name, (&episode.summary).into())),
        );
    }
    if episodes.iter().any(|episode| episode.error.is_some()) {
        page.heading("Errors");
        page.fields(
            episodes
                .iter()
                .map(|episode| (&episode.name, cell::styled(&episode.error, cell::BAD))),
        );
    }
}
