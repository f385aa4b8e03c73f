//! What a miner archive says about an evaluation, in each layout that validators have written.
//!
//! | Layout | Episodes | Results |
//! |---|---|---|
//! | ClawBench | `<scenario>_calls.jsonl` | only the tool calls |
//! | Season 1 | `episodes/episode_<n>/` | a judge's `quality` and `criteria` |
//! | Terminal-Bench, Season 2 | `episodes/scenario_<name>/` | `passed` of `total`; a CTRF report |

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use serde::Serialize;
use serde_json::{Map, Value};

use super::walk::{Member, damaged, walk};
use crate::error::Result;
use crate::files::MIB;
use crate::lenient::number;
use crate::pyjson;

/// A parsed document takes many times its size in memory.
const MAX_DOCUMENT: u64 = 2 * MIB;
const MAX_DOCUMENTS: u64 = 64 * MIB;
const MAX_ERROR_BYTES: u64 = 2000;
const MAX_CRITERIA: usize = 100;

#[derive(Default, Serialize)]
pub struct Evaluation {
    /// By name.
    pub members: Vec<ArchivedFile>,
    pub metadata: Value,
    pub episodes: Vec<Episode>,
    /// Members that should have been read, and why each was not.
    pub unreadable: Vec<String>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArchivedFile {
    pub name: String,
    pub size: u64,
}

#[derive(Default, Serialize)]
pub struct Episode {
    pub name: String,
    pub quality: Option<f64>,
    /// A criterion that is absent did not apply; it was not scored 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub criteria: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_tests: Option<Vec<FailedTest>>,
    pub passed: Option<u64>,
    pub total: Option<u64>,
    pub cost_usd: Option<f64>,
    pub tool_calls: Option<usize>,
    pub summary: Option<String>,
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct FailedTest {
    pub name: String,
    pub message: Option<String>,
}

pub fn read(archive: impl Read) -> Result<Evaluation> {
    let mut builder = EvaluationBuilder::default();
    walk(archive, |member| builder.visit(member))?;
    Ok(builder.finish())
}

#[derive(Default)]
struct EvaluationBuilder {
    evaluation: Evaluation,
    /// By folder.
    episodes: BTreeMap<String, Episode>,
    parsed_bytes: u64,
}

impl EvaluationBuilder {
    fn finish(self) -> Evaluation {
        let mut evaluation = self.evaluation;
        evaluation.members.sort();

        let stated_qualities = &evaluation.metadata["scenario_qualities"];
        for mut episode in self.episodes.into_values() {
            episode.quality = episode.quality.or(number(&stated_qualities[&episode.name]));
            evaluation.episodes.push(episode);
        }

        // `episode_10` comes after `episode_9`.
        evaluation.episodes.sort_by_key(Episode::number);
        evaluation
    }

    fn visit(&mut self, member: Member<'_>) -> Result<()> {
        let Some(content) = member.content else {
            return Ok(());
        };

        let file = ArchivedFile {
            name: member.name.to_owned(),
            size: member.size,
        };
        let parts: Vec<&str> = member
            .path
            .iter()
            .filter_map(|part| part.to_str())
            .collect();

        // Any layout may sit inside one wrapping folder.
        match parts[..] {
            ["episodes", folder, name] | [_, "episodes", folder, name] => {
                self.episode_file(folder, name, &file, content)?
            }
            ["metadata.json"] | [_, "metadata.json"] => {
                self.evaluation.metadata = self.document(&file, content)?.unwrap_or_default();
            }
            [name] | [_, name] => {
                if let Some(scenario) = name.strip_suffix("_calls.jsonl") {
                    self.episode(scenario).tool_calls = Some(count_lines(content)?);
                }
            }
            _ => {}
        }

        self.evaluation.members.push(file);
        Ok(())
    }

    fn episode(&mut self, folder: &str) -> &mut Episode {
        let scenario = folder.strip_prefix("scenario_");
        self.episodes
            .entry(folder.to_owned())
            .or_insert_with(|| Episode {
                name: scenario.unwrap_or(folder).to_owned(),
                failed_tests: scenario.map(|_| Vec::new()),
                ..Episode::default()
            })
    }

    fn episode_file(
        &mut self,
        folder: &str,
        name: &str,
        file: &ArchivedFile,
        content: &mut dyn Read,
    ) -> Result<()> {
        // Any file in its folder shows that the episode ran.
        self.episode(folder);

        match name {
            "evaluation.json" => {
                if let Some(evaluation) = self.document(file, content)? {
                    self.episode(folder).read_evaluation(&evaluation);
                }
            }
            "ctrf.json" => {
                if let Some(report) = self.document(file, content)? {
                    self.episode(folder).read_tests(&report);
                }
            }
            "error.txt" => {
                let start = read_all(&mut content.take(MAX_ERROR_BYTES))?;
                let error = String::from_utf8_lossy(&start).trim().to_owned();
                self.episode(folder).error = Some(error);
            }
            _ => {}
        }
        Ok(())
    }

    /// `None` for one that is too large or is not JSON, which is noted as unreadable.
    fn document(&mut self, file: &ArchivedFile, content: &mut dyn Read) -> Result<Option<Value>> {
        if file.size > MAX_DOCUMENT || self.parsed_bytes > MAX_DOCUMENTS {
            self.note_unreadable(file, "too large to summarise");
            return Ok(None);
        }

        self.parsed_bytes += file.size;
        match pyjson::parse_value(&read_all(content)?) {
            Ok(document) => Ok(Some(document)),
            Err(error) => {
                self.note_unreadable(file, &format!("not JSON ({error})"));
                Ok(None)
            }
        }
    }

    fn note_unreadable(&mut self, file: &ArchivedFile, problem: &str) {
        let note = format!("{}: {problem}", file.name);
        self.evaluation.unreadable.push(note);
    }
}

fn read_all(content: &mut dyn Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    content.read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

fn count_lines(content: &mut dyn Read) -> Result<usize> {
    let mut reader = BufReader::new(content);
    let mut count = 0;
    while reader.skip_until(b'\n').map_err(damaged)? > 0 {
        count += 1;
    }
    Ok(count)
}

impl Episode {
    /// Only Season 1 numbered its episodes.
    fn number(&self) -> Option<u64> {
        self.name.strip_prefix("episode_")?.parse().ok()
    }

    /// In Season 1 a model wrote this file, and nothing checked its shape.
    fn read_evaluation(&mut self, evaluation: &Value) {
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
    }

    fn read_tests(&mut self, report: &Value) {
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
