//! `logs --grep`.

use schemars::JsonSchema;
use serde::Serialize;

use super::search::{self, Grep, LogMatches, LogPlace};
use crate::analysis::votes::Names;
use crate::archive::LogArchive;
use crate::archive::pattern::{Pattern, PatternOptions};
use crate::archive::search::{FileMatches, FoundLine, GrepQuery};
use crate::archive::selection::FileSelection;
use crate::commands::subnet::arguments;
use crate::commands::subnet::views::names;
use crate::commands::{Context, Exit};
use crate::error::Result;
use crate::files::UserPath;
use crate::gaps::WarningKind;
use crate::load::logs::{self, LogSearch};
use crate::reports::Report;
use crate::text::{self, plural};
use crate::ui::{Cell, MarkedText, Page, Table, View, cell};

const USUAL_MAX_MATCHES: usize = 10_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub struct GrepArgs {
    /// Search every text file of every matching log for a regular expression; repeat it for several
    #[arg(long, value_name = "PATTERN")]
    grep: Vec<String>,
    /// Ignore case
    #[arg(short, long, requires = "grep")]
    ignore_case: bool,
    /// Take the pattern as plain text
    #[arg(short = 'F', long, requires = "grep")]
    fixed_strings: bool,
    /// Match only whole words
    #[arg(short, long, requires = "grep")]
    word_regexp: bool,
    /// Give this many lines before and after each match, up to 100
    #[arg(short = 'C', long, value_name = "N", requires = "grep")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=100))]
    context: Option<u8>,
    /// Give at most this many matching lines, and only count the rest [default: 10000]
    #[arg(long, value_name = "N", requires = "grep", value_parser = arguments::positive)]
    max_matches: Option<usize>,
}

impl GrepArgs {
    /// `None` if no search is wanted.
    pub fn query(&self, selection: FileSelection) -> Result<Option<GrepQuery>> {
        if self.grep.is_empty() {
            return Ok(None);
        }

        let options = PatternOptions {
            ignores_case: self.ignore_case,
            is_literal: self.fixed_strings,
            is_whole_word: self.word_regexp,
        };
        Ok(Some(GrepQuery {
            pattern: Pattern::new(&self.grep, options)?,
            selection,
            context: self.context.map_or(0, usize::from),
            max_matches: self.max_matches.unwrap_or(USUAL_MAX_MATCHES),
        }))
    }
}

pub async fn stored(filters: &LogSearch, query: GrepQuery, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let (rows, names) = names::with_names(context, logs::newest_first(sources, filters)).await?;
    let limit_reached = rows.len() >= filters.limit;
    if limit_reached {
        let logs = plural(rows.len(), "log");
        let message = format!("the search stopped at the newest {logs}; raise --limit for more");
        sources.warn(WarningKind::PartialSearch, message);
    }

    let entries = rows.into_iter().map(|(_, entry)| entry);
    let places: Vec<_> = entries
        .map(|entry| LogPlace::Stored(sources, entry))
        .collect();
    search(&places, limit_reached, &names, query, context).await
}

pub async fn local(paths: Vec<UserPath>, query: GrepQuery, context: &Context<'_>) -> Result<Exit> {
    // A mistyped path is a mistake to mend, not a log to do without.
    for path in &paths {
        LogArchive::at(path)?;
    }
    let places: Vec<_> = paths
        .into_iter()
        .map(|path| LogPlace::Local(path.into()))
        .collect();
    search(&places, false, &Names::default(), query, context).await
}

async fn search(
    places: &[LogPlace<'_>],
    limit_reached: bool,
    names: &Names,
    query: GrepQuery,
    context: &Context<'_>,
) -> Result<Exit> {
    let ui = context.ui;
    let is_streamed = ui.prints_as_it_goes();
    let has_context = query.context > 0;
    let _busy = ui.busy(format!("Searching {}", plural(places.len(), "log")));

    let mut done = 0;
    let on_log = |log: &LogMatches<'_>| {
        done += 1;
        ui.progress(&format!("Searched {done} of {} logs", places.len()));
        if is_streamed && !log.files.is_empty() {
            ui.print_marked(&as_text(log, names, has_context))?;
        }
        Ok(())
    };
    let Report { body, gaps, .. } = search::search(places, query, context.gaps(), on_log).await?;

    // That nothing matches is not known until everything has been searched.
    let is_undecided = body.match_count == 0 && body.not_searched > 0;
    let view = GrepView {
        grep: body,
        limit_reached,
        names,
        is_streamed,
    };
    let exit = context.show_report(Report::with_gaps(view, gaps))?;
    Ok(if is_undecided { Exit::Incomplete } else { exit })
}

/// As ripgrep lays it out: a heading for each file, then its lines with their numbers.
fn as_text(log: &LogMatches<'_>, names: &Names, has_context: bool) -> MarkedText {
    let mut text = MarkedText::default();
    for file in &log.files {
        text.add(cell::ACCENT, &heading(log.place, file, names));
        text.end_line();

        let mut previous = None;
        for line in &file.lines {
            if has_context && previous.is_some_and(|number| number + 1 < line.number) {
                text.add(cell::DIM, "--");
                text.end_line();
            }
            add_line(&mut text, line);
            previous = Some(line.number);
        }
        text.end_line();
    }
    text
}

fn heading(place: &LogPlace<'_>, file: &FileMatches, names: &Names) -> String {
    let entry = match place {
        LogPlace::Stored(_, entry) => entry,
        LogPlace::Local(path) if path.is_dir() => {
            return path.join(&file.name).display().to_string();
        }
        LogPlace::Local(path) => return format!("{}  {}", path.display(), file.name),
    };

    let id = Cell::from(&entry.eval_id);
    let validator = names::validator(names, &entry.validator_hotkey);
    let subject = match &entry.pack_hash {
        Some(hash) => format!("pack {}", cell::hash(hash)),
        None => Cell::from(&entry.log_type).to_string(),
    };
    format!("{id}  {validator}  {subject}  {}", file.name)
}

fn add_line(text: &mut MarkedText, line: &FoundLine) {
    text.add(cell::GOOD, &line.number.to_string());
    text.add(cell::Tone::Plain, if line.is_match { ":" } else { "-" });

    let excerpt = &line.excerpt;
    let mut done = 0;
    for found in &excerpt.matches {
        text.add(cell::Tone::Plain, &excerpt.text[done..found.start]);
        text.add(cell::BAD, &excerpt.text[found.clone()]);
        done = found.end;
    }
    text.add(cell::Tone::Plain, &excerpt.text[done..]);
    text.end_line();
}

#[derive(Serialize, JsonSchema)]
pub struct GrepView<'a> {
    #[serde(flatten)]
    grep: Grep<'a>,
    /// Whether as many logs were found as `--limit` allows, so that older ones may have gone
    /// unsearched. It is about logs, not `--max-matches`, and is false for files on this machine.
    limit_reached: bool,
    /// Each validator's name, by its hotkey.
    #[serde(rename = "validator_names")]
    names: &'a Names,
    /// Whether the matches have been printed already.
    #[serde(skip)]
    is_streamed: bool,
}

impl View for GrepView<'_> {
    fn render(&self, page: &mut Page) {
        let grep = &self.grep;
        if !self.is_streamed {
            self.render_table(page);
        }

        let found = match grep.match_count {
            0 if grep.not_searched > 0 => "Nothing found so far".to_owned(),
            0 if self.limit_reached => "Nothing found in the newest logs".to_owned(),
            0 => "No matches".to_owned(),
            count => format!(
                "{} in {}",
                plural(count, "matching line"),
                plural(grep.logs_with_matches, "log")
            ),
        };
        page.note(format!(
            "{found}. Searched {}: {}, {}.",
            plural(grep.searched, "log"),
            plural(grep.files_searched, "file"),
            text::size(grep.bytes_searched)
        ));

        if grep.not_searched > 0 {
            let logs = plural(grep.not_searched, "more log");
            let caveat = format!("The search is incomplete: {logs} could not be read in full.");
            page.line(cell::styled(caveat, cell::CAUTION));
        }
    }
}

impl GrepView<'_> {
    fn render_table(&self, page: &mut Page) {
        let rows: Vec<_> = self.grep.matches.rows().collect();
        page.table(
            Table::of(&rows)
                .left("Log", |row| row.eval_id.or(row.path.as_deref()))
                .left("Validator", |row| {
                    names::validator(self.names, &row.validator.cloned())
                })
                .left("Miner", |row| cell::hotkey(&row.miner.cloned()))
                .left("File", |row| row.file)
                .right("Line", |row| row.line)
                .prose("Text", |row| row.text)
                .named("matches"),
        );
    }
}
