//! Season 2 policies, which choose the models that run a pack.

use super::SKILL;
use super::problem::Problem;
use crate::pyjson::{self, Json};
use crate::rules::packs::{MODELS, SIGNALS};

const FILE: &str = "policy.json";
/// No more names than this are looked at in one object or list.
const MOST_NAMES: usize = 100;

/// What a policy's field holds. Only those that name models are required.
#[derive(Clone, Copy)]
enum FieldType {
    Model,
    Models,
    Signals,
    Number,
}

/// The fields of each kind of policy.
fn fields_of(kind: &str) -> Option<&'static [(&'static str, FieldType)]> {
    use FieldType::{Model, Models, Number, Signals};
    match kind {
        "pin" => Some(&[("model", Model)]),
        "escalate" => Some(&[
            ("cheap", Model),
            ("strong", Model),
            ("signals", Signals),
            ("stall_s", Number),
        ]),
        "advisers" => Some(&[
            ("writer", Model),
            ("advisers", Models),
            ("max_tokens", Number),
            ("temperature", Number),
            ("every", Number),
        ]),
        _ => None,
    }
}

pub fn problems(files: &[(String, String)]) -> Vec<Problem> {
    if let Some((_, text)) = files.iter().find(|(name, _)| name == FILE) {
        return problems_of_json(text);
    }

    let has_program = files.iter().any(|(name, _)| name == "policy.py");
    let has_other_files = files.iter().any(|(name, _)| name != SKILL);
    if has_other_files && !has_program {
        return vec![Problem::warning(
            "the pack has other files but no policy.py or policy.json at its top, so it runs on \
             the default model",
        )];
    }
    Vec::new()
}

fn problems_of_json(text: &str) -> Vec<Problem> {
    let policy = match pyjson::parse(text) {
        Ok(policy) => policy,
        Err(fault) => return vec![Problem::not_json(FILE, &fault)],
    };

    let mut checker = PolicyChecker {
        text,
        problems: Vec::new(),
    };
    checker.check_policy(&policy);
    checker.problems
}

struct PolicyChecker<'a> {
    text: &'a str,
    problems: Vec<Problem>,
}

impl PolicyChecker<'_> {
    /// Reports `problem` on the line where `word` first stands in quotes.
    fn report(&mut self, word: &str, problem: Problem) {
        let quoted = format!("\"{word}\"");
        let index = self.text.lines().position(|line| line.contains(&quoted));
        self.problems.push(problem.at(FILE, index.unwrap_or(0) + 1));
    }

    fn check_policy(&mut self, policy: &Json) {
        let kind = policy.get("kind").and_then(Json::as_text);
        let kind = kind.unwrap_or_default();
        let (Json::Object(members), Some(fields)) = (policy, fields_of(&kind)) else {
            let message = r#"`kind` must be "pin", "escalate" or "advisers""#;
            return self.report("kind", Problem::error(message));
        };

        for &(name, field_type) in fields {
            if let Some(value) = policy.get(name) {
                self.check_field(name, field_type, value);
            } else if matches!(field_type, FieldType::Model | FieldType::Models) {
                let message = format!("a policy of the kind `{kind}` needs `{name}`");
                self.report("kind", Problem::error(message));
            }
        }

        for name in members.keys().map(pyjson::Text::lossy).take(MOST_NAMES) {
            if name != "kind" && fields.iter().all(|(known, _)| *known != name) {
                let message = format!("`{name}` is not a known field of the kind `{kind}`");
                self.report(&name, Problem::warning(message));
            }
        }
    }

    fn check_field(&mut self, name: &str, field_type: FieldType, value: &Json) {
        let expected = match field_type {
            FieldType::Number => match value {
                Json::Integer(_) | Json::Float(_) => return,
                _ => "a number",
            },
            FieldType::Model => match value.as_text() {
                Some(model) => return self.check_names(&[model], "model", MODELS),
                None => "a model's name",
            },
            FieldType::Models => match names_in(value) {
                Some(models) => return self.check_names(&models, "model", MODELS),
                None => "a list of model names",
            },
            FieldType::Signals => match names_in(value) {
                Some(signals) => return self.check_names(&signals, "signal", SIGNALS),
                None => "a list of signal names",
            },
        };
        self.report(name, Problem::error(format!("`{name}` must be {expected}")));
    }

    /// Only warns, since the lists change with the spec and another name may well be right.
    fn check_names(&mut self, names: &[String], what: &str, known: &[&str]) {
        for name in names.iter().filter(|name| !known.contains(&name.as_str())) {
            let known = known.join(", ");
            let message = format!("unknown {what} `{name}`; at spec 25 there were {known}");
            self.report(name, Problem::warning(message));
        }
    }
}

/// `None` unless `value` is a list of strings.
fn names_in(value: &Json) -> Option<Vec<String>> {
    let Json::List(items) = value else {
        return None;
    };
    items.iter().take(MOST_NAMES).map(Json::as_text).collect()
}
