//! What a miner archive says about an evaluation, in each layout that validators have written.
//!
//! | Layout | Episodes | Results |
//! |---|---|---|
//! | ClawBench | `<scenario>_calls.jsonl` | only the tool calls |
//! | Season 1 | `episodes/episode_<n>/` | a judge's `quality` and `criteria` |
//! | Terminal-Bench, Season 2 | `episodes/scenario_<name>/` | tests `passed` of `total`, and a CTRF report |

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Member, damaged, walk};
use crate::error::Result;
use crate::files::MIB;
use crate::lenient::number;
use crate::pyjson;

/// A parsed document takes many times its size in memory.
const MAX_DOCUMENT: u64 = 2 * MIB;
const MAX_DOCUMENTS: u64 = 64 * MIB;

#[derive(Default, Serialize)]
pub struct Evaluation {
    /// By name.
    pub members: Vec<File>,
    pub metadata: Value,
    pub episodes: Vec<Episode>,
    /// Members that should have been read, and why each was not.
    pub unreadable: Vec<String>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct File {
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
    let mut reader = Reader::default();
    walk(archive, |member| reader.visit(member))?;
    let Reader {
        mut evaluation,
        episodes,
        ..
    } = reader;
    evaluation.members.sort();
    evaluation.episodes = episodes.into_values().collect();
    // `episode_10` comes after `episode_9`.
    evaluation.episodes.sort_by_key(|episode| {
        episode
            .name
            .strip_prefix("episode_")
            .and_then(|n| n.parse::<u64>().ok())
    });
    for episode in &mut evaluation.episodes {
        episode.quality = episode
            .quality
            .or_else(|| number(&evaluation.metadata["scenario_qualities"][&episode.name]));
    }
    Ok(evaluation)
}

#[derive(Default)]
struct Reader {
    evaluation: Evaluation,
    episodes: BTreeMap<String, Episode>,
    parsed_bytes: u64,
}

impl Reader {
    fn visit(&mut self, member: Member<'_>) -> Result<()> {
        let Some(content) = member.content else {
            return Ok(());
        };
        let file = File {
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
        file: &File,
        content: &mut dyn Read,
    ) -> Result<()> {
        let document = if matches!(name, "evaluation.json" | "ctrf.json") {
            self.document(file, content)?
        } else {
            None
        };
        let episode = self.episode(folder);
        match (name, document) {
            ("evaluation.json", Some(evaluation)) => episode.read_evaluation(&evaluation),
            ("ctrf.json", Some(report)) => episode.read_tests(&report),
            ("error.txt", _) => {
                let mut start = Vec::new();
                content
                    .take(2000)
                    .read_to_end(&mut start)
                    .map_err(damaged)?;
                episode.error = Some(String::from_utf8_lossy(&start).trim().to_owned());
            }
            _ => {}
        }
        Ok(())
    }

    fn document(&mut self, file: &File, content: &mut dyn Read) -> Result<Option<Value>> {
        let problem = if file.size > MAX_DOCUMENT || self.parsed_bytes > MAX_DOCUMENTS {
            "too large to summarise".to_owned()
        } else {
            self.parsed_bytes += file.size;
            let mut bytes = Vec::new();
            content.read_to_end(&mut bytes).map_err(damaged)?;
            match pyjson::parse_value(&bytes) {
                Ok(document) => return Ok(Some(document)),
                Err(error) => format!("not JSON ({error})"),
            }
        };
        self.evaluation
            .unreadable
            .push(format!("{}: {problem}", file.name));
        Ok(None)
    }
}

fn count_lines(content: &mut dyn Read) -> Result<usize> {
    let (mut reader, mut count) = (BufReader::new(content), 0);
    while reader.skip_until(b'\n').map_err(damaged)? > 0 {
        count += 1;
    }
    Ok(count)
}

impl Episode {
    /// In Season 1 a model wrote this file, and nothing checked its shape.
    fn read_evaluation(&mut self, evaluation: &Value) {
        self.quality = ["quality", "correctness", "reward"]
            .iter()
            .find_map(|key| number(&evaluation[key]));
        self.passed = evaluation["passed"].as_u64();
        self.total = evaluation["total"].as_u64();
        self.cost_usd = number(&evaluation["cost_usd"]);
        self.summary = evaluation["summary"]
            .as_str()
            .map(|summary| format!("{summary:.2000}"));
        self.criteria = evaluation["criteria"].as_object().map(|criteria| {
            let score = |value: &Value| number(value).or_else(|| number(&value["score"]));
            criteria
                .iter()
                .take(100)
                .map(|(name, value)| (name.clone(), score(value).into()))
                .collect()
        });
        self.read_tests(&evaluation["ctrf"]);
    }

    fn read_tests(&mut self, report: &Value) {
        let Some(tests) = report["results"]["tests"].as_array() else {
            return;
        };
        let failed = tests
            .iter()
            .filter(|test| test["status"] == "failed")
            .map(|test| FailedTest {
                name: test["name"].as_str().unwrap_or_default().to_owned(),
                message: assertion(test).map(|message| format!("{message:.500}")),
            });
        self.failed_tests = Some(failed.collect());
    }
}

/// pytest's `message` is the same for every failure. What went wrong is on the trace's first line marked `E`.
fn assertion(test: &Value) -> Option<&str> {
    let trace = test["trace"].as_str().unwrap_or_default();
    trace
        .lines()
        .find_map(|line| line.strip_prefix("E "))
        .map(str::trim)
        .or(test["message"].as_str())
}
