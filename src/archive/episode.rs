//! One run of one scenario, as the files in its folder tell it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::causes::{Cause, CauseKind, VerifierOutput};
use crate::lenient::number;

const MAX_CRITERIA: usize = 100;

#[derive(Default, Serialize, JsonSchema)]
pub struct Episode {
    /// The scenario's name, or `episode_N` in a log that numbers its runs, as Season 1 did.
    pub name: String,
    /// The run's score, from 0 to 1: the share of tests passed, or in Season 1 a judge's mark.
    pub quality: Option<f64>,
    /// The Season 1 judge's score for each criterion, by name. Absent in other logs. A criterion
    /// that is not listed did not apply; it was not scored 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub criteria: Option<Map<String, Value>>,
    /// The tests that the log names as failed. Absent for the layouts that had no tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_tests: Option<Vec<FailedTest>>,
    /// How many tests passed.
    pub passed: Option<u64>,
    /// How many tests there were. It is 0 if the verifier reported on none.
    pub total: Option<u64>,
    /// What the run's calls to models cost, in US dollars.
    pub cost_usd: Option<f64>,
    /// How many tool calls the agent made. Null except in logs from before Season 1.
    pub tool_calls: Option<usize>,
    /// The Season 1 judge's summary, cut to 2,000 characters. Null in other logs.
    pub summary: Option<String>,
    /// The error that the run recorded, cut to 2,000 characters. Null if it recorded none.
    pub error: Option<String>,
    /// Whatever went wrong besides failed tests.
    pub causes: Vec<Cause>,
    #[serde(skip)]
    pub(super) verifier: VerifierOutput,
}

#[derive(Serialize, JsonSchema)]
pub struct FailedTest {
    /// The test's name, such as `test_outputs.py::test_x`.
    pub name: String,
    /// The assertion that failed, or else the test's own message, cut to 500 characters.
    pub message: Option<String>,
}

impl Episode {
    /// For the folder in which its files are.
    pub(super) fn new(folder: &str) -> Self {
        let scenario = folder.strip_prefix("scenario_");
        Self {
            name: scenario.unwrap_or(folder).to_owned(),
            failed_tests: scenario.map(|_| Vec::new()),
            ..Self::default()
        }
    }

    /// Only Season 1 numbered its episodes.
    pub(super) fn number(&self) -> Option<u64> {
        self.name.strip_prefix("episode_")?.parse().ok()
    }

    /// In Season 1 a model wrote this file, and nothing checked its shape.
    pub(super) fn read_evaluation(&mut self, evaluation: &Value) {
        self.quality = ["quality", "correctness", "reward"]
            .iter()
            .find_map(|key| number(&evaluation[key]));
        self.passed = evaluation["passed"].as_u64();
        self.total = evaluation["total"].as_u64();
        self.cost_usd = number(&evaluation["cost_usd"]);

        let summary = evaluation["summary"].as_str();
        self.summary = summary.map(|summary| format!("{summary:.2000}"));
        self.criteria = evaluation["criteria"].as_object().map(criteria_scores);
        self.read_tests(&evaluation["ctrf"]);

        let output = evaluation["verifier_stdout"].as_str().unwrap_or_default();
        for line in output.lines() {
            self.verifier.read_line(line);
        }
    }

    pub(super) fn read_error(&mut self, error: &str) {
        self.error = Some(format!("{error:.2000}"));
        if !error.is_empty() {
            self.causes = vec![Cause::new(CauseKind::Crash, error)];
        }
    }

    pub fn has_failed_tests(&self) -> bool {
        let counts = self.passed.zip(self.total);
        let names_one = self.failed_tests.iter().any(|tests| !tests.is_empty());
        names_one || counts.is_some_and(|(passed, total)| passed < total)
    }

    /// Adds what the validator `logged`, and what the verifier's output shows, each kind once.
    pub(super) fn settle_causes(&mut self, logged: Vec<Cause>) {
        self.causes.extend(logged);
        if self.quality.is_none_or(|quality| quality < 1.0) {
            if let Some(error) = &self.verifier.syntax_error {
                self.causes.push(Cause::new(CauseKind::SyntaxError, error));
            }
            if self.total == Some(0) {
                let words = self.verifier.last_words();
                self.causes
                    .push(Cause::new(CauseKind::NoTestResults, words));
            }
        }

        self.causes.sort_by_key(|cause| cause.kind);
        self.causes.dedup_by_key(|cause| cause.kind);
        // Any other cause is the reason why there are no results.
        if self.causes.len() > 1 {
            self.causes
                .retain(|cause| cause.kind != CauseKind::NoTestResults);
        }
    }

    pub(super) fn read_tests(&mut self, report: &Value) {
        let Some(tests) = report["results"]["tests"].as_array() else {
            return;
        };

        let mut failed = Vec::new();
        for test in tests.iter().filter(|test| test["status"] == "failed") {
            failed.push(FailedTest {
                name: test["name"].as_str().unwrap_or_default().to_owned(),
                message: assertion(test).map(|message| format!("{message:.500}")),
            });
        }
        self.failed_tests = Some(failed);
    }
}

/// A judge gave each criterion either a number, or an object that holds one.
fn criteria_scores(criteria: &Map<String, Value>) -> Map<String, Value> {
    let mut scores = Map::new();
    for (name, value) in criteria.iter().take(MAX_CRITERIA) {
        let score = number(value).or_else(|| number(&value["score"]));
        scores.insert(name.clone(), score.into());
    }
    scores
}

/// pytest's `message` is the same for every failure. What went wrong is on the trace's first line
/// marked `E`.
fn assertion(test: &Value) -> Option<&str> {
    let trace = test["trace"].as_str().unwrap_or_default();
    match trace.lines().find_map(|line| line.strip_prefix("E ")) {
        Some(assertion) => Some(assertion.trim()),
        None => test["message"].as_str(),
    }
}
