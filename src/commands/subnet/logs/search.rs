//! Searching many logs at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::archive::LogArchive;
use crate::archive::search::{self, ArchiveMatches, FileMatches, FoundLine, GrepQuery};
use crate::archive::selection::PassedOver;
use crate::error::{Error, Kind, Result};
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::ids::{Hotkey, PackHash};
use crate::load::{Sources, logs};
use crate::reports::Report;
use crate::schema;
use crate::subnet::logs::LogEntry;
use crate::text::{self, plural};

/// As many as there may be requests in flight.
const LOGS_AT_ONCE: usize = 16;
const MOST_BINARY_FILES_NAMED: usize = 3;

pub enum LogPlace<'a> {
    Stored(&'a Sources, LogEntry),
    Local(PathBuf),
}

impl LogPlace<'_> {
    pub fn entry(&self) -> Option<&LogEntry> {
        match self {
            Self::Stored(_, entry) => Some(entry),
            Self::Local(_) => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Stored(..) => None,
            Self::Local(path) => Some(path),
        }
    }

    async fn open(&self) -> Result<LogArchive> {
        match self {
            Self::Stored(sources, entry) => {
                logs::archive(sources, entry).await.map(LogArchive::Stored)
            }
            Self::Local(path) => LogArchive::at(path),
        }
    }

    fn describe(&self) -> String {
        match self {
            Self::Stored(_, entry) => entry.label(),
            Self::Local(path) => path.display().to_string(),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Grep<'a> {
    /// The matching lines, up to `--max-matches`: newest log first, or in the order of the paths.
    pub matches: Matches<'a>,
    /// How many lines matched, including those that `--max-matches` left out of `matches`.
    pub match_count: usize,
    /// How many logs have a matching line.
    pub logs_with_matches: usize,
    /// How many logs were read to their end.
    pub searched: usize,
    /// How many logs could not be read, or could be read only in part.
    pub not_searched: usize,
    /// How many text files were searched, over all logs.
    pub files_searched: usize,
    /// How much text was searched, in bytes after unpacking.
    pub bytes_searched: u64,
    /// How many files were skipped because they are not text.
    pub binary_files_skipped: usize,
}

pub struct LogMatches<'a> {
    pub place: &'a LogPlace<'a>,
    pub files: Vec<FileMatches>,
}

/// In JSON, one list of lines.
pub struct Matches<'a> {
    logs: Vec<LogMatches<'a>>,
    context: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct MatchRow<'a> {
    /// The id of the log's evaluation. Null for a log on this machine.
    pub eval_id: Option<&'a str>,
    /// The hotkey of the validator that uploaded the log. Null for a log on this machine.
    pub validator: Option<&'a Hotkey>,
    /// The hotkey of the miner whose pack was run. Null for a cycle's log, or one on this machine.
    pub miner: Option<&'a Hotkey>,
    /// The hash of the pack that was run. Null for a cycle's log, or one on this machine.
    pack_hash: Option<&'a PackHash>,
    /// The epoch that the evaluation's id names. Null if it names none, or for a local log.
    epoch: Option<u64>,
    /// The path of the archive or folder on this machine. Null for a log from the subnet.
    pub path: Option<String>,
    /// The file's name within the log.
    pub file: &'a str,
    /// The line's number in that file, from 1.
    pub line: usize,
    /// The text of the line. A long line is cut to the part around its match.
    pub text: &'a str,
    /// Whether `text` is only a part of the line.
    is_cut: bool,
    /// The lines just before it, in the file's order. Absent unless `--context` is 1 or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Vec<&'a str>>,
    /// The lines just after it, in the file's order. Absent unless `--context` is 1 or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Vec<&'a str>>,
}

impl Matches<'_> {
    pub fn rows(&self) -> impl Iterator<Item = MatchRow<'_>> {
        let files = self.logs.iter().flat_map(|log| {
            let files = log.files.iter();
            files.map(|file| (log.place, file))
        });
        files.flat_map(move |(place, file)| {
            let matching = (0..file.lines.len()).filter(|&index| file.lines[index].is_match);
            matching.map(move |index| MatchRow::new(place, file, index, self.context))
        })
    }
}

impl Serialize for Matches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

schema::same_as!(Matches<'_>, Vec<MatchRow<'static>>);

impl<'a> MatchRow<'a> {
    fn new(place: &'a LogPlace<'a>, file: &'a FileMatches, index: usize, context: usize) -> Self {
        let entry = place.entry();
        let line = &file.lines[index];
        let texts_near = |lines: &'a [FoundLine]| {
            let near = lines.iter();
            let near = near.filter(|other| other.number.abs_diff(line.number) <= context);
            (context > 0).then(|| near.map(|other| other.excerpt.text.as_str()).collect())
        };

        Self {
            eval_id: entry.and_then(|entry| entry.eval_id.as_deref()),
            validator: entry.and_then(|entry| entry.validator_hotkey.as_ref()),
            miner: entry.and_then(|entry| entry.miner_hotkey.as_ref()),
            pack_hash: entry.and_then(|entry| entry.pack_hash.as_ref()),
            epoch: entry.and_then(LogEntry::epoch),
            path: place.path().map(|path| path.display().to_string()),
            file: &file.name,
            line: line.number,
            text: &line.excerpt.text,
            is_cut: line.excerpt.is_cut,
            before: texts_near(&file.lines[index.saturating_sub(context)..index]),
            after: texts_near(&file.lines[index + 1..file.lines.len().min(index + 1 + context)]),
        }
    }
}

/// `on_log` hears of each log as soon as it and all before it have been searched. `gaps` are those
/// of the list of `places`.
pub async fn search<'a>(
    places: &'a [LogPlace<'a>],
    query: GrepQuery,
    gaps: Gaps,
    mut on_log: impl FnMut(&LogMatches<'a>) -> Result<()>,
) -> Result<Report<Grep<'a>>> {
    let query = Arc::new(query);
    let searches = stream::iter(places).map(|place| search_one(place, &query));
    let mut searches = searches.buffered(LOGS_AT_ONCE);

    let mut tally = GrepTally::new(&query, gaps);
    while let Some((place, found)) = searches.next().await {
        let log = tally.add(place, found);
        on_log(&log)?;
        tally.grep.matches.logs.push(log);
    }
    tally.finish()
}

/// Unpacking takes longer than downloading, so it has a thread of its own.
async fn search_one<'a>(
    place: &'a LogPlace<'a>,
    query: &Arc<GrepQuery>,
) -> (&'a LogPlace<'a>, ArchiveMatches) {
    let failed = |error| ArchiveMatches {
        failure: Some(error),
        ..ArchiveMatches::default()
    };
    let archive = match place.open().await {
        Ok(archive) => archive,
        Err(error) => return (place, failed(error)),
    };

    let query = query.clone();
    let found = tokio::task::spawn_blocking(move || search::search(archive, &query)).await;
    let stopped = |cause| failed(Error::new(Kind::Io, "the search stopped").cause(cause));
    (place, found.unwrap_or_else(stopped))
}

struct GrepTally<'a> {
    grep: Grep<'a>,
    max_matches: usize,
    matches_kept: usize,
    first_binary_files: Vec<String>,
    split_lines: usize,
    passed_over: PassedOver,
    first_failure: Option<Error>,
    gaps: Gaps,
}

impl<'a> GrepTally<'a> {
    fn new(query: &GrepQuery, gaps: Gaps) -> Self {
        let matches = Matches {
            logs: Vec::new(),
            context: query.context,
        };
        Self {
            grep: Grep {
                matches,
                match_count: 0,
                logs_with_matches: 0,
                searched: 0,
                not_searched: 0,
                files_searched: 0,
                bytes_searched: 0,
                binary_files_skipped: 0,
            },
            max_matches: query.max_matches,
            matches_kept: 0,
            first_binary_files: Vec::new(),
            split_lines: 0,
            passed_over: PassedOver::default(),
            first_failure: None,
            gaps,
        }
    }

    fn add(&mut self, place: &'a LogPlace<'a>, mut found: ArchiveMatches) -> LogMatches<'a> {
        let grep = &mut self.grep;
        let room = self.max_matches - self.matches_kept;
        self.matches_kept += found.keep_first(room, grep.matches.context);

        grep.match_count += found.match_count;
        grep.logs_with_matches += usize::from(found.match_count > 0);
        grep.files_searched += found.files_searched;
        grep.bytes_searched += found.bytes_searched;
        grep.binary_files_skipped += found.binary_files.len();

        self.first_binary_files.extend(found.binary_files);
        self.first_binary_files.truncate(MOST_BINARY_FILES_NAMED);
        self.split_lines += found.split_lines;
        self.passed_over.add(found.passed_over);

        match found.failure {
            None => grep.searched += 1,
            Some(error) => {
                grep.not_searched += 1;
                self.gaps
                    .add_missing(Subject::Log(place.describe()), &error);
                self.first_failure.get_or_insert(error);
            }
        }
        LogMatches {
            place,
            files: found.files,
        }
    }

    fn finish(mut self) -> Result<Report<Grep<'a>>> {
        if self.grep.files_searched == 0 && self.grep.match_count == 0 {
            return Err(self.why_nothing_was_searched());
        }

        for message in self.limits_met() {
            self.gaps.add_warning(WarningKind::PartialSearch, message);
        }
        Ok(Report::with_gaps(self.grep, self.gaps))
    }

    fn why_nothing_was_searched(self) -> Error {
        if let Some(error) = self.first_failure {
            let logs = plural(self.grep.not_searched, "log");
            return error.context(format!("nothing was searched, as {logs} could not be read"));
        }
        if self.grep.binary_files_skipped > 0 {
            return Error::not_found("nothing was searched, as every file is binary")
                .hint("to search the archives in a folder, name each: FOLDER/*.tar.gz");
        }

        let logs = plural(self.grep.searched, "log");
        Error::not_found(format!(
            "nothing was searched: no file in {logs} matches the filters"
        ))
        .hint(self.passed_over.as_hint())
    }

    fn limits_met(&self) -> Vec<String> {
        let mut messages = Vec::new();
        if self.grep.match_count > self.matches_kept {
            messages.push(format!(
                "only the first {} of {} matching lines are given; raise --max-matches for more",
                self.matches_kept, self.grep.match_count
            ));
        }
        if self.grep.binary_files_skipped > 0 {
            messages.push(format!(
                "skipped {}, such as {}",
                plural(self.grep.binary_files_skipped, "binary file"),
                self.first_binary_files.join(", ")
            ));
        }
        if self.split_lines > 0 {
            messages.push(format!(
                "searched {} of over {} in pieces, where a match of over {} can be missed",
                plural(self.split_lines, "line"),
                text::size(search::LONGEST_PIECE),
                text::size(search::OVERLAP as u64)
            ));
        }
        messages
    }
}
