//! Season 2 policies, which choose the models that run a pack.

use super::SKILL;
use super::check::Problem;
use crate::pyjson::{self, Json};
use crate::rules::packs::{MODELS, SIGNALS};

const FILE: &str = "policy.json";

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Model,
    Models,
    Signals,
    Number,
}

const KINDS: [(&str, &[(&str, Field)]); 3] = [
    ("pin", &[("model", Field::Model)]),
    (
        "escalate",
        &[
            ("cheap", Field::Model),
            ("strong", Field::Model),
            ("signals", Field::Signals),
            ("stall_s", Field::Number),
        ],
    ),
    (
        "advisers",
        &[
            ("writer", Field::Model),
            ("advisers", Field::Models),
            ("max_tokens", Field::Number),
            ("temperature", Field::Number),
            ("every", Field::Number),
        ],
    ),
];

pub fn problems(files: &[(String, String)]) -> Vec<Problem> {
    let text_of = |wanted: &str| {
        files
            .iter()
            .find(|(name, _)| name == wanted)
            .map(|(_, text)| text)
    };
    match text_of(FILE) {
        Some(text) => Checker {
            text,
            problems: Vec::new(),
        }
        .run(),
        None if text_of("policy.py").is_none() && files.iter().any(|(name, _)| name != SKILL) => {
            vec![Problem::warning(
                "the pack has other files but no policy.py or policy.json at its top, so it runs on the default model",
            )]
        }
        None => Vec::new(),
    }
}

struct Checker<'a> {
    text: &'a str,
    problems: Vec<Problem>,
}

impl Checker<'_> {
    fn run(mut self) -> Vec<Problem> {
        match pyjson::parse(self.text) {
            Ok(policy) => self.policy(&policy),
            Err(fault) => self
                .problems
                .push(Problem::error(format!("not JSON: {}", fault.problem)).at(FILE, fault.line)),
        }
        self.problems
    }

    /// Reports `problem` on the line where `word` first stands in quotes.
    fn report(&mut self, word: &str, problem: Problem) {
        let line = self
            .text
            .lines()
            .position(|line| line.contains(&format!("\"{word}\"")));
        self.problems.push(problem.at(FILE, line.unwrap_or(0) + 1));
    }

    fn policy(&mut self, policy: &Json) {
        let named = policy.get("kind").and_then(Json::as_text);
        let (Json::Object(members), Some((kind, fields))) = (
            policy,
            KINDS
                .iter()
                .find(|(kind, _)| Some(*kind) == named.as_deref()),
        ) else {
            return self.report(
                "kind",
                Problem::error("`kind` must be \"pin\", \"escalate\" or \"advisers\""),
            );
        };
        for &(name, field) in *fields {
            match policy.get(name) {
                Some(value) => self.field(name, field, value),
                None if matches!(field, Field::Model | Field::Models) => {
                    self.report(
                        "kind",
                        Problem::error(format!("a policy of the kind `{kind}` needs `{name}`")),
                    );
                }
                None => {}
            }
        }
        for name in members.keys().map(pyjson::Text::lossy).take(100) {
            if name != "kind" && fields.iter().all(|(known, _)| *known != name) {
                self.report(
                    &name,
                    Problem::warning(format!(
                        "`{name}` is not a known field of the kind `{kind}`"
                    )),
                );
            }
        }
    }

    fn field(&mut self, name: &str, field: Field, value: &Json) {
        let (what, known) = if field == Field::Signals {
            ("signal", SIGNALS)
        } else {
            ("model", MODELS)
        };
        let words = match (field, value) {
            (Field::Number, Json::Integer(_) | Json::Float(_)) => return,
            (Field::Model, Json::Text(text)) => Some(vec![text.lossy()]),
            (Field::Models | Field::Signals, Json::List(items)) => {
                items.iter().take(100).map(Json::as_text).collect()
            }
            _ => None,
        };
        let Some(words) = words else {
            let expected = match field {
                Field::Number => "a number".to_owned(),
                Field::Model => "a model's name".to_owned(),
                Field::Models | Field::Signals => format!("a list of {what} names"),
            };
            return self.report(name, Problem::error(format!("`{name}` must be {expected}")));
        };
        // The lists change with the spec, so another name may well be right.
        for word in words.iter().filter(|word| !known.contains(&word.as_str())) {
            self.report(
                word,
                Problem::warning(format!(
                    "unknown {what} `{word}`; at spec 25 there were {}",
                    known.join(", ")
                )),
            );
        }
    }
}
