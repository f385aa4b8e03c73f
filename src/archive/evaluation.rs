//! What a miner archive says about an evaluation, in each layout that validators have written.
//!
//! | Layout | Episodes | Results |
//! |---|---|---|
//! | ClawBench | `<scenario>_calls.jsonl` | only the tool calls |
//! | Season 1 | `episodes/episode_<n>/` | a judge's `quality` and `criteria` |
//! | Terminal-Bench, Season 2 | `episodes/scenario_<name>/` | `passed` of `total`; a CTRF report |

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::episode::Episode;
use super::records::{LogRecords, LogWarnings, MINER_LOG, VALIDATOR_LOG};
use super::source::Members;
use super::walk::{Member, damaged, each_line_start};
use crate::error::Result;
use crate::files::MIB;
use crate::lenient::number;
use crate::pyjson;

/// A parsed document takes many times its size in memory.
const MAX_DOCUMENT: u64 = 2 * MIB;
const MAX_DOCUMENTS: u64 = 64 * MIB;
const MAX_ERROR_READ: u64 = 64 * 1024;

#[derive(Default, Serialize, JsonSchema)]
pub struct Evaluation {
    /// Every file in the log, in order of name.
    pub members: Vec<ArchivedFile>,
    /// The log's metadata.json, as the validator wrote it. Null if it is absent or unreadable.
    pub metadata: Value,
    /// Each run of a scenario, in order of name or number.
    pub episodes: Vec<Episode>,
    /// The files that should have been read and could not be, each as `name: reason`.
    pub unreadable: Vec<String>,
    #[serde(flatten)]
    pub warnings: LogWarnings,
}

impl Evaluation {
    pub fn episode(&self, name: &str) -> Option<&Episode> {
        self.episodes.iter().find(|episode| episode.name == name)
    }

    /// A cycle's archive holds the validator's log and nothing else.
    pub fn is_only_a_validator_log(&self) -> bool {
        matches!(&self.members[..], [only] if only.name.ends_with(VALIDATOR_LOG))
    }
}

#[derive(Serialize, JsonSchema, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArchivedFile {
    /// The file's path within the log.
    pub name: String,
    /// Its size when unpacked, in bytes.
    pub size: u64,
}

pub fn read(archive: impl Members) -> Result<Evaluation> {
    let mut builder = EvaluationBuilder::default();
    archive.walk(|member| builder.visit(member))?;
    Ok(builder.finish())
}

#[derive(Default)]
struct EvaluationBuilder {
    evaluation: Evaluation,
    /// By folder.
    episodes: BTreeMap<String, Episode>,
    records: LogRecords,
    parsed_bytes: u64,
}

impl EvaluationBuilder {
    fn finish(self) -> Evaluation {
        let mut evaluation = self.evaluation;
        evaluation.members.sort();

        let stated_qualities = &evaluation.metadata["scenario_qualities"];
        let listed = evaluation.metadata["scenarios"].as_array().into_iter();
        let listed: Vec<_> = listed.flatten().filter_map(Value::as_str).collect();
        for mut episode in self.episodes.into_values() {
            episode.quality = episode.quality.or(number(&stated_qualities[&episode.name]));
            episode.settle_causes(self.records.causes_in(&episode.name, &listed));
            evaluation.episodes.push(episode);
        }
        evaluation.warnings = self.records.finish();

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
            [name] | [_, name] if [VALIDATOR_LOG, MINER_LOG].contains(&name) => {
                self.records.read(name, content)?;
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
        let entry = self.episodes.entry(folder.to_owned());
        entry.or_insert_with(|| Episode::new(folder))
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
            "verifier_stdout.txt" => {
                let verifier = &mut self.episode(folder).verifier;
                each_line_start(content, |_, line| verifier.read_line(line))?;
            }
            "error.txt" => {
                let start = read_all(&mut content.take(MAX_ERROR_READ))?;
                self.episode(folder)
                    .read_error(String::from_utf8_lossy(&start).trim());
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
