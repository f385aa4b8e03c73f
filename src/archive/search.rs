//! Searching an archive's text files line by line, as they are unpacked.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

use super::pattern::{Excerpt, Pattern};
use super::selection::{FileSelection, PassedOver};
use super::source::Members;
use super::walk::{Member, damaged};
use crate::error::{Error, Result};
use crate::files::MIB;

/// No more of a line is held at once. A longer one is searched in pieces that overlap.
pub const LONGEST_PIECE: u64 = 4 * MIB;
pub const OVERLAP: usize = 64 * 1024;
const READ_AHEAD: usize = 64 * 1024;
/// A transcript holds whatever the agent printed, so a NUL in one of these does not make it binary.
const TEXT_EXTENSIONS: [&str; 6] = ["txt", "log", "json", "jsonl", "md", "err"];

#[derive(Clone)]
pub struct GrepQuery {
    pub pattern: Pattern,
    pub selection: FileSelection,
    /// How many lines are kept on each side of a match.
    pub context: usize,
    /// Further matches are only counted.
    pub max_matches: usize,
}

/// What a search of one archive found, even if it could not be finished.
#[derive(Default)]
pub struct ArchiveMatches {
    pub files: Vec<FileMatches>,
    /// Of lines, kept or not.
    pub match_count: usize,
    pub files_searched: usize,
    pub bytes_searched: u64,
    pub binary_files: Vec<String>,
    /// Those that were searched in pieces, and in which nothing was found.
    pub split_lines: usize,
    pub passed_over: PassedOver,
    pub failure: Option<Error>,
}

pub struct FileMatches {
    pub name: String,
    /// The matches and their context, in order.
    pub lines: Vec<FoundLine>,
}

pub struct FoundLine {
    pub number: usize,
    pub is_match: bool,
    pub excerpt: Excerpt,
}

pub fn search(archive: impl Members, query: &GrepQuery) -> ArchiveMatches {
    let mut found = ArchiveMatches::default();
    let outcome = archive.walk(|member| found.visit(member, query));
    found.failure = outcome.err();
    found
}

impl ArchiveMatches {
    fn visit(&mut self, member: Member<'_>, query: &GrepQuery) -> Result<()> {
        let Some(content) = member.content else {
            return Ok(());
        };
        if !query.selection.wants(&member.path, &mut self.passed_over) {
            return Ok(());
        }

        let name = member.name.trim_start_matches("./").to_owned();
        let mut start = Vec::new();
        let sample = content.take(READ_AHEAD as u64).read_to_end(&mut start);
        sample.map_err(damaged)?;
        if is_binary(&member.path, &start) {
            self.binary_files.push(name);
            return Ok(());
        }

        let mut lines = Vec::new();
        let reader = BufReader::with_capacity(READ_AHEAD, start.chain(content));
        let outcome = self.search_file(reader, query, &mut lines);
        if !lines.is_empty() {
            self.files.push(FileMatches { name, lines });
        }

        outcome?;
        self.files_searched += 1;
        self.bytes_searched += member.size;
        Ok(())
    }

    fn search_file(
        &mut self,
        mut reader: impl BufRead,
        query: &GrepQuery,
        kept: &mut Vec<FoundLine>,
    ) -> Result<()> {
        let mut buffer = Vec::new();
        let mut before = VecDeque::new();
        let mut wanted_after = 0;

        for number in 1.. {
            if reader.fill_buf().map_err(damaged)?.is_empty() {
                break;
            }

            let has_room = self.match_count < query.max_matches;
            let found = self.search_line(&mut reader, &mut buffer, &query.pattern)?;
            let line = |is_match, excerpt| FoundLine {
                number,
                is_match,
                excerpt,
            };

            match found {
                LineOutcome::Match(excerpt) if has_room => {
                    self.match_count += 1;
                    kept.extend(before.drain(..));
                    kept.push(line(true, excerpt));
                    wanted_after = query.context;
                }
                LineOutcome::Match(_) => {
                    self.match_count += 1;
                    wanted_after = 0;
                }
                LineOutcome::NoMatch if wanted_after > 0 => {
                    kept.push(line(false, Excerpt::of_start(&buffer)));
                    wanted_after -= 1;
                }
                LineOutcome::NoMatch if query.context > 0 && has_room => {
                    if before.len() == query.context {
                        before.pop_front();
                    }
                    before.push_back(line(false, Excerpt::of_start(&buffer)));
                }
                LineOutcome::NoMatch => {}
            }
        }
        Ok(())
    }

    /// Reads one line. `buffer` is left with it, or with the start of a very long one.
    fn search_line(
        &mut self,
        reader: &mut impl BufRead,
        buffer: &mut Vec<u8>,
        pattern: &Pattern,
    ) -> Result<LineOutcome> {
        buffer.clear();
        if read_piece(reader, buffer)? {
            return Ok(match pattern.find(buffer, 0) {
                Some(first) => LineOutcome::Match(pattern.excerpt(buffer, first)),
                None => LineOutcome::NoMatch,
            });
        }

        let start = buffer[..OVERLAP].to_vec();
        if let Some(excerpt) = search_in_pieces(reader, buffer, pattern)? {
            return Ok(LineOutcome::Match(excerpt));
        }
        self.split_lines += 1;
        *buffer = start;
        Ok(LineOutcome::NoMatch)
    }

    /// Keeps the first `room` matches with their context, and returns how many there then are.
    pub fn keep_first(&mut self, room: usize, context: usize) -> usize {
        let mut count = 0;
        for file in &mut self.files {
            let mut last_wanted = 0;
            for line in file.lines.iter().filter(|line| line.is_match) {
                if count == room {
                    last_wanted = last_wanted.min(line.number - 1);
                    break;
                }
                count += 1;
                last_wanted = line.number + context;
            }
            file.lines.retain(|line| line.number <= last_wanted);
        }

        self.files.retain(|file| !file.lines.is_empty());
        count
    }
}

enum LineOutcome {
    Match(Excerpt),
    NoMatch,
}

fn is_binary(path: &Path, start: &[u8]) -> bool {
    let extension = path.extension().and_then(|extension| extension.to_str());
    let is_named_as_text = extension.is_some_and(|extension| TEXT_EXTENSIONS.contains(&extension));
    !is_named_as_text && memchr::memchr(0, start).is_some()
}

/// Adds the next piece of a line to `buffer`, without its ending, and tells whether it is the last.
fn read_piece(reader: &mut impl BufRead, buffer: &mut Vec<u8>) -> Result<bool> {
    let count = reader.take(LONGEST_PIECE).read_until(b'\n', buffer);
    let is_full = count.map_err(damaged)? as u64 == LONGEST_PIECE;

    if buffer.pop_if(|byte| *byte == b'\n').is_none() {
        return Ok(!is_full);
    }
    buffer.pop_if(|byte| *byte == b'\r');
    Ok(true)
}

/// For a line of which `buffer` holds the first piece. It reads to the line's end.
fn search_in_pieces(
    reader: &mut impl BufRead,
    buffer: &mut Vec<u8>,
    pattern: &Pattern,
) -> Result<Option<Excerpt>> {
    /// A later piece is searched from just inside it, so that `^` does not match there.
    const MARGIN: usize = 4;

    let mut from = 0;
    let mut is_last = false;
    loop {
        // A match at the very end may be one of `$`. If it is true, the next piece has it too.
        let is_doubtful = |found: &Range<usize>| {
            !is_last && found.end == buffer.len() && found.len() < OVERLAP - MARGIN
        };
        let found = pattern.find(buffer, from);
        if let Some(first) = found.filter(|found| !is_doubtful(found)) {
            if !is_last {
                reader.skip_until(b'\n').map_err(damaged)?;
            }
            return Ok(Some(pattern.excerpt(buffer, first)));
        }
        if is_last {
            return Ok(None);
        }

        buffer.drain(..buffer.len() - OVERLAP);
        from = MARGIN;
        is_last = read_piece(reader, buffer)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::archive::pattern::PatternOptions;

    fn matching_lines(pattern: &str, text: &str) -> Vec<usize> {
        let query = GrepQuery {
            pattern: Pattern::new(&[pattern.into()], PatternOptions::default()).unwrap(),
            selection: FileSelection::new(&[""; 0], None).unwrap(),
            context: 0,
            max_matches: 10,
        };
        let mut lines = Vec::new();
        let mut found = ArchiveMatches::default();
        let outcome = found.search_file(text.as_bytes(), &query, &mut lines);
        outcome.unwrap();
        lines.iter().map(|line| line.number).collect()
    }

    #[test]
    fn the_seam_in_a_long_line_hides_no_match_and_makes_none() {
        let filler = "-".repeat(LONGEST_PIECE as usize - OVERLAP - 1);
        let overlap = "-".repeat(OVERLAP - 4);
        let text = format!("<{filler}X{overlap}needle->\nneedle\r\n");

        assert_eq!(matching_lines("needle", &text), [1, 2]);
        assert_eq!(matching_lines("nee", &text), [1, 2]);
        assert_eq!(matching_lines("needle$", &text), [2]);
        assert_eq!(matching_lines("nee$", &text), [0; 0]);
        assert_eq!(matching_lines("^X", &text), [0; 0]);
    }
}
