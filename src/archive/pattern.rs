//! What a search looks for, and the part of a line that is shown of it.

use std::ops::Range;

use regex::bytes::{Regex, RegexBuilder};

use crate::error::{Error, Result};

/// The most bytes that are shown of a line.
const LONGEST_EXCERPT: usize = 500;
/// How much of a long line is shown before its match.
const LEAD: usize = 120;
const CUT_MARK: &str = "…";

#[derive(Clone, Copy, Default)]
pub struct PatternOptions {
    pub ignores_case: bool,
    pub is_literal: bool,
    pub is_whole_word: bool,
}

/// Finding it takes time in proportion to the text, whatever the pattern.
#[derive(Clone)]
pub struct Pattern(Regex);

/// A line, or the part of a long one that is around its first match.
pub struct Excerpt {
    pub text: String,
    /// Where in `text` the matches are.
    pub matches: Vec<Range<usize>>,
    pub is_cut: bool,
}

impl Pattern {
    /// Matches wherever any of `patterns` does.
    pub fn new(patterns: &[String], options: PatternOptions) -> Result<Self> {
        let mut alternatives = Vec::new();
        for pattern in patterns {
            if pattern.contains('\n') {
                return Err(Error::usage("a pattern cannot hold a line break")
                    .hint("lines are searched one at a time; repeat --grep to look for several"));
            }

            let expression = if options.is_literal {
                regex::escape(pattern)
            } else {
                pattern.clone()
            };
            // Alone first, or a stray bracket could pair with one of ours.
            compile(&expression, options)?;
            alternatives.push(format!("(?:{expression})"));
        }

        let mut expression = alternatives.join("|");
        if options.is_whole_word {
            expression = format!(r"\b{{start-half}}(?:{expression})\b{{end-half}}");
        }
        compile(&expression, options).map(Self)
    }

    /// The first match that starts at `from` or later. `^` still means the start of `line`.
    pub fn find(&self, line: &[u8], from: usize) -> Option<Range<usize>> {
        self.0.find_at(line, from).map(|found| found.range())
    }

    /// `first` is a match that [`Pattern::find`] gave.
    pub fn excerpt(&self, line: &[u8], first: Range<usize>) -> Excerpt {
        let window = window_around(line, first.start);

        // Looking only a little past the window keeps a long line from being read many times.
        let nearby = &line[..line.len().min(window.end + LONGEST_EXCERPT)];
        let mut from = first.end.max(first.start + 1);
        let mut matches = vec![first];
        while from < window.end
            && let Some(next) = self.find(nearby, from)
        {
            from = next.end.max(next.start + 1);
            matches.push(next);
        }
        Excerpt::of_window(line, window, &matches)
    }
}

fn compile(expression: &str, options: PatternOptions) -> Result<Regex> {
    let mut builder = RegexBuilder::new(expression);
    let built = builder.case_insensitive(options.ignores_case).build();

    built.map_err(|error| {
        // The lines above the last one draw the pattern with a caret under it.
        let described = error.to_string();
        let problem = described.lines().last().unwrap_or_default();
        Error::usage(format!("`{expression}` is not a valid regular expression"))
            .cause(problem.trim_start_matches("error: "))
            .hint("add -F to look for that very text")
    })
}

fn window_around(line: &[u8], place: usize) -> Range<usize> {
    let latest_start = line.len().saturating_sub(LONGEST_EXCERPT);
    let start = place.saturating_sub(LEAD).min(latest_start);
    let end = line.len().min(start + LONGEST_EXCERPT);
    character_start(line, start)..character_start(line, end)
}

/// Steps back over the bytes that continue a UTF-8 character, of which there are three at most.
fn character_start(line: &[u8], place: usize) -> usize {
    let continues = |place: usize| line.get(place).is_some_and(|byte| byte & 0xc0 == 0x80);
    let mut nearby = (place.saturating_sub(3)..=place).rev();
    nearby.find(|&start| !continues(start)).unwrap_or(place)
}

impl Excerpt {
    /// Of a line that does not match.
    pub fn of_start(line: &[u8]) -> Self {
        Self::of_window(line, window_around(line, 0), &[])
    }

    fn of_window(line: &[u8], window: Range<usize>, found: &[Range<usize>]) -> Self {
        let mut text = String::new();
        if window.start > 0 {
            text += CUT_MARK;
        }

        // Piece by piece, since replacing bytes that are not UTF-8 moves whatever follows them.
        let mut matches = Vec::new();
        let mut done = window.start;
        for range in found {
            let start = range.start.clamp(done, window.end);
            let end = range.end.clamp(start, window.end);
            if start == end {
                continue;
            }
            text += &String::from_utf8_lossy(&line[done..start]);
            let match_start = text.len();
            text += &String::from_utf8_lossy(&line[start..end]);
            matches.push(match_start..text.len());
            done = end;
        }
        text += &String::from_utf8_lossy(&line[done..window.end]);

        if window.end < line.len() {
            text += CUT_MARK;
        }
        Self {
            text,
            matches,
            is_cut: window.len() < line.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The excerpt, with each match in brackets.
    fn marked(pattern: &str, line: &[u8]) -> String {
        let pattern = Pattern::new(&[pattern.into()], PatternOptions::default()).unwrap();
        let excerpt = pattern.excerpt(line, pattern.find(line, 0).unwrap());

        let mut text = excerpt.text;
        for range in excerpt.matches.iter().rev() {
            text.insert(range.end, ']');
            text.insert(range.start, '[');
        }
        text
    }

    #[test]
    fn every_match_is_marked_whatever_the_bytes_around_it() {
        assert_eq!(marked("o+", b"\xff foo \xc3 bog"), "� f[oo] � b[o]g");
        assert_eq!(marked("x*", "éxé".as_bytes()), "é[x]é");
        assert_eq!(marked("^a", b"aaa"), "[a]aa");
        assert_eq!(marked("$", b""), "");
    }

    #[test]
    fn a_long_line_is_cut_between_characters_around_its_match() {
        let side = "€".repeat(1000);
        assert_eq!(
            marked("hit", format!("{side}hit{side}").as_bytes()),
            format!("…{}[hit]{}…", "€".repeat(40), "€".repeat(125))
        );
    }
}
