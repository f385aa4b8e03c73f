//! The records of `validator.log` and `miner.log`: their warnings, and what only they tell of a
//! scenario.

use std::collections::HashMap;
use std::io::Read;

use schemars::JsonSchema;
use serde::Serialize;

use super::causes::{Cause, CauseKind, one_short_line};
use super::walk::each_line_start;
use crate::error::Result;

pub const VALIDATOR_LOG: &str = "validator.log";
pub const MINER_LOG: &str = "miner.log";
/// Of different warnings, and of scenarios that the log speaks of.
const MOST_KEPT: usize = 500;

/// A record at the level of a warning or above.
#[derive(Serialize, JsonSchema)]
pub struct LogWarning {
    /// The file in which it first appears: `validator.log` or `miner.log`.
    pub file: String,
    /// The number of the line on which it first appears, from 1.
    pub line: usize,
    /// Its level: `WARNING`, `ERROR` or `CRITICAL`.
    pub level: String,
    /// Its message, in one line. The middle of a long one is left out.
    pub message: String,
    /// How many times this message appears.
    pub count: usize,
    /// Whether it is also given as a scenario's cause.
    #[serde(skip)]
    pub is_cause: bool,
}

impl LogWarning {
    pub fn is_error(&self) -> bool {
        self.level != "WARNING"
    }
}

/// The log knows a scenario by its name, but its verifier by its place in the session's list.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ScenarioRef {
    Named(String),
    Numbered(usize),
}

#[derive(Default)]
pub struct LogRecords {
    warnings: Vec<LogWarning>,
    /// Where in `warnings` each message is.
    places: HashMap<String, usize>,
    warnings_left_out: usize,
    session_scenarios: Vec<String>,
    /// With the line that tells each.
    causes: HashMap<ScenarioRef, Vec<(usize, Cause)>>,
    /// A scenario may be run again, and only its last try counts.
    last_starts: HashMap<String, usize>,
}

impl LogRecords {
    pub fn read(&mut self, file: &str, content: &mut dyn Read) -> Result<()> {
        each_line_start(content, |number, line| self.read_line(file, number, line))
    }

    fn read_line(&mut self, file: &str, number: usize, line: &str) {
        let is_validators = file == VALIDATOR_LOG;
        let Some((level, message)) = level_and_message(line, is_validators) else {
            return;
        };

        // miner.log quotes the agent, who could say anything.
        let is_cause = is_validators && self.note_scenario(number, message);
        if !matches!(level, "WARNING" | "ERROR" | "CRITICAL") {
            return;
        }

        let message = one_short_line(message);
        if let Some(&place) = self.places.get(&message) {
            self.warnings[place].count += 1;
        } else if self.warnings.len() == MOST_KEPT {
            self.warnings_left_out += 1;
        } else {
            self.places.insert(message.clone(), self.warnings.len());
            self.warnings.push(LogWarning {
                file: file.to_owned(),
                line: number,
                level: level.to_owned(),
                message,
                count: 1,
                is_cause,
            });
        }
    }

    /// Tells whether the message gives a cause.
    fn note_scenario(&mut self, number: usize, message: &str) -> bool {
        if let Some((_, list)) = message.split_once("session start (scenarios=[") {
            let quoted = list.split('\'').skip(1).step_by(2);
            self.session_scenarios = quoted.take(MOST_KEPT).map(str::to_owned).collect();
        }
        if let Some((name, news)) = scenario_news(message)
            && news.starts_with("starting (")
            && self.last_starts.len() < MOST_KEPT
        {
            self.last_starts.insert(name.to_owned(), number);
        }

        let Some((scenario, cause)) = agent_cause(message).or_else(|| verifier_cause(message))
        else {
            return false;
        };
        if self.causes.len() == MOST_KEPT {
            return false;
        }

        let causes = self.causes.entry(scenario).or_default();
        causes.retain(|(_, earlier)| earlier.kind != cause.kind);
        causes.push((number, cause));
        true
    }

    /// `listed` is the metadata's list of scenarios, for a log that has none. Every episode searches
    /// it, so it is cut as the log's own list is.
    pub(super) fn causes_in(&self, scenario: &str, listed: &[&str]) -> Vec<Cause> {
        let place = self
            .session_scenarios
            .iter()
            .position(|name| name == scenario)
            .or_else(|| {
                listed
                    .iter()
                    .take(MOST_KEPT)
                    .position(|name| *name == scenario)
            });
        let known_as = [
            Some(ScenarioRef::Named(scenario.to_owned())),
            place.map(ScenarioRef::Numbered),
        ];

        let last_start = self.last_starts.get(scenario).copied().unwrap_or(0);
        let told = known_as.iter().flatten().flat_map(|it| self.causes.get(it));
        told.flatten()
            .filter(|(line, _)| *line > last_start)
            .map(|(_, cause)| cause.clone())
            .collect()
    }

    pub fn finish(mut self) -> LogWarnings {
        self.warnings.sort_by_key(|warning| !warning.is_error());
        LogWarnings {
            listed: self.warnings,
            left_out: self.warnings_left_out,
        }
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub struct LogWarnings {
    /// The log's different warnings and errors, up to 500, errors first.
    #[serde(rename = "log_warnings")]
    pub listed: Vec<LogWarning>,
    /// How many more records of warnings and errors were left out, once 500 were listed.
    #[serde(rename = "log_warnings_left_out")]
    pub left_out: usize,
}

/// `2026-03-26 06:14:02,118 | INFO     | logger | message`, where miner.log names no logger. The
/// session's id, which starts many messages, is left off.
fn level_and_message(line: &str, names_logger: bool) -> Option<(&str, &str)> {
    if !line.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }

    let (_time, rest) = line.split_once(" | ")?;
    let (level, mut message) = rest.split_once(" | ")?;
    if names_logger && let Some((_logger, own)) = message.split_once(" | ") {
        message = own;
    }

    if let Some((id, own)) = message.strip_prefix('[').and_then(|it| it.split_once("] "))
        && id.bytes().all(|byte| byte.is_ascii_hexdigit())
    {
        message = own;
    }
    Some((level.trim(), message.trim_end()))
}

/// A message about a scenario starts with its name.
fn scenario_news(message: &str) -> Option<(&str, &str)> {
    message.split_once(' ').filter(|(name, _)| name.len() < 200)
}

fn agent_cause(message: &str) -> Option<(ScenarioRef, Cause)> {
    let (name, news) = scenario_news(message)?;

    let cause = if let Some(error) = news.strip_prefix("failed: ") {
        // `eval failed` is the whole evaluation's, and belongs to no scenario.
        (name != "eval").then(|| Cause::new(CauseKind::Crash, error))?
    } else if news.starts_with("agent produced no output") {
        Cause::new(CauseKind::NoOutput, &format!("the {news}"))
    } else if news.contains("chat finished (") && news.contains("timed_out=True") {
        Cause::new(CauseKind::Timeout, "the agent timed out")
    } else {
        return None;
    };
    Some((ScenarioRef::Named(name.to_owned()), cause))
}

/// `Verifier verifier_e62ff3f95756_ep3 timed out after 900s, killing`.
fn verifier_cause(message: &str) -> Option<(ScenarioRef, Cause)> {
    let rest = message.strip_prefix(['V', 'v'])?.strip_prefix("erifier ")?;
    let (container, news) = rest.split_once(' ')?;
    let place = container.rsplit_once("_ep")?.1.parse().ok()?;

    let kind = if news.starts_with("timed out") {
        CauseKind::Timeout
    } else if news.starts_with("did not write") || news.starts_with("failed: ") {
        CauseKind::NoTestResults
    } else {
        return None;
    };
    let detail = format!("the verifier {}", news.trim_end_matches(", killing"));
    Some((ScenarioRef::Numbered(place), Cause::new(kind, &detail)))
}
