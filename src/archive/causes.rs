//! What can go wrong in a scenario, and the signs of it in an episode's own files.

use schemars::JsonSchema;
use serde::Serialize;

/// The most characters that are kept of a message's start, and of its end.
const KEPT_OF_START: usize = 200;
const KEPT_OF_END: usize = 300;
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError:", "IndentationError:", "TabError:"];

// In the order in which causes that cost the same are listed.
/// A kind of reason for missing points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    /// The scenario's run failed with an error.
    Crash,
    /// The file that the agent wrote for the tests has a syntax error.
    SyntaxError,
    /// The agent or the verifier, which runs the tests, ran out of time.
    Timeout,
    /// The agent produced no output.
    NoOutput,
    /// The verifier reported on no test, and no other cause says why.
    NoTestResults,
    /// Calls to models were refused: past the spending cap, or for a model that is not allowed.
    SpendingCap,
    /// The pack's policy went silent, and a watchdog ended it.
    Stall,
    /// A validator gave the pack no score at all.
    Rejected,
    /// The agent's work was tested, and not every test passed.
    FailedTests,
    /// No log that could be read gives the cause.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Cause {
    /// The kind of cause.
    pub kind: CauseKind,
    /// What happened, in one line. The middle of a long message is left out.
    pub detail: String,
}

impl Cause {
    pub fn new(kind: CauseKind, detail: &str) -> Self {
        Self {
            kind,
            detail: one_short_line(detail),
        }
    }
}

/// The middle is what goes, as a traceback's point is at its end.
pub(super) fn one_short_line(text: &str) -> String {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    let length = line.chars().count();
    if length <= KEPT_OF_START + KEPT_OF_END {
        return line;
    }

    let end: String = line.chars().skip(length - KEPT_OF_END).collect();
    format!("{line:.KEPT_OF_START$} … {end}")
}

/// What a verifier's output says of why its tests could not pass.
#[derive(Default)]
pub(super) struct VerifierOutput {
    pub syntax_error: Option<String>,
    last_error: Option<String>,
    last_line: Option<String>,
    /// The file and line that a traceback named last.
    place: Option<String>,
}

impl VerifierOutput {
    pub fn read_line(&mut self, line: &str) {
        // pytest marks the lines of an exception with `E`.
        let marked = line.strip_prefix("E ");
        let text = marked.unwrap_or(line).trim();
        if text.is_empty() || self.syntax_error.is_some() {
            return;
        }

        if let Some(place) = text.strip_prefix("File \"") {
            // The frames above a syntax error name a function too, and are not where it is.
            self.place = (!place.contains(", in ")).then(|| place.replacen('"', "", 1));
        }
        if SYNTAX_ERRORS.iter().any(|name| text.starts_with(name)) {
            self.syntax_error = Some(match &self.place {
                Some(place) => format!("{place:.300}: {text:.300}"),
                None => format!("{text:.300}"),
            });
        }

        let last = match marked {
            Some(_) => &mut self.last_error,
            None => &mut self.last_line,
        };
        let last = last.get_or_insert_default();
        last.clear();
        last.push_str(&text[..text.floor_char_boundary(KEPT_OF_END)]);
    }

    /// For a verifier that ran no test.
    pub fn last_words(&self) -> &str {
        let words = self.last_error.as_ref().or(self.last_line.as_ref());
        words.map_or("the verifier printed nothing", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(output: &str) -> VerifierOutput {
        let mut verifier = VerifierOutput::default();
        for line in output.lines() {
            verifier.read_line(line);
        }
        verifier
    }

    #[test]
    fn only_an_exception_is_a_syntax_error() {
        let quoted =
            read("    except SyntaxError:\nE   assert 'SyntaxError: x' not in out\n1 failed");
        assert_eq!(quoted.syntax_error, None);
        assert_eq!(quoted.last_words(), "assert 'SyntaxError: x' not in out");

        let raised = read("  File \"/app/a.py\", line 3\n    x\nIndentationError: bad indent\n");
        assert_eq!(
            raised.syntax_error.unwrap(),
            "/app/a.py, line 3: IndentationError: bad indent"
        );
    }

    #[test]
    fn a_long_message_keeps_both_its_ends() {
        let short = one_short_line(&format!(
            "policy exited:\n{}\nKeyError: 'é'",
            "é ".repeat(900)
        ));
        assert!(short.starts_with("policy exited: é") && short.ends_with("é KeyError: 'é'"));
        assert_eq!(short.chars().count(), 503);
    }
}
