//! Season 2 policies, which choose the models that run a pack.

use super::problem::Problem;
use super::program::PolicyProgram;
use super::{POLICY_CONFIG, POLICY_PROGRAM, SKILL, is_python_space};
use crate::pyjson::{self, Json};
use crate::rules::packs::{MODELS, SIGNALS, unknown_name};

/// No more names than this are looked at in one object or list.
const MOST_NAMES: usize = 100;

/// What the runtime makes of a policy's field.
#[derive(Clone, Copy)]
enum FieldType {
    Model,
    OptionalModel,
    Models,
    Signals,
    /// It goes through Python's `float`.
    Number,
    /// It goes through Python's `int`.
    WholeNumber,
}

/// The fields of each kind of policy.
fn fields_of(kind: &str) -> Option<&'static [(&'static str, FieldType)]> {
    use FieldType::{Model, Models, Number, OptionalModel, Signals, WholeNumber};
    match kind {
        "pin" => Some(&[("model", OptionalModel)]),
        "escalate" => Some(&[
            ("cheap", Model),
            ("strong", Model),
            ("signals", Signals),
            ("stall_s", Number),
        ]),
        "advisers" => Some(&[
            ("writer", Model),
            ("advisers", Models),
            ("max_tokens", WholeNumber),
            ("temperature", Number),
            ("every", WholeNumber),
        ]),
        _ => None,
    }
}

pub fn problems(files: &[(String, String)]) -> Vec<Problem> {
    let text_of = |wanted| files.iter().find(|(name, _)| name == wanted);
    let mut problems = PolicyProgram::of(files).problems();

    match (text_of(POLICY_PROGRAM), text_of(POLICY_CONFIG)) {
        (Some(_), Some((_, config))) => problems.extend(config_beside_program(config, files)),
        (None, Some((_, config))) => problems.extend(problems_of_config(config)),
        (None, None) if files.iter().any(|(name, _)| name != SKILL) => {
            problems.push(Problem::warning(
                "the pack has other files but no policy.py or policy.json at its top, so it runs \
                 on the default model",
            ));
        }
        _ => {}
    }
    problems
}

/// The runtime never reads it then, so it may hold whatever the program wants.
fn config_beside_program(text: &str, files: &[(String, String)]) -> Option<Problem> {
    let config = match pyjson::parse(text) {
        Ok(config) => config,
        Err(fault) => {
            let message = format!(
                "not JSON, which matters only if policy.py reads it: {}",
                fault.problem
            );
            return Some(Problem::warning(message).at(POLICY_CONFIG, fault.line));
        }
    };

    let kind = config.get("kind")?.as_text()?;
    let is_read = files
        .iter()
        .any(|(name, text)| name.ends_with(".py") && text.contains(".json"));
    if is_read || fields_of(&kind.to_lowercase()).is_none() {
        return None;
    }
    let message = "it has no effect, since the runtime runs policy.py in its place";
    Some(Problem::warning(message).at(POLICY_CONFIG, None))
}

fn problems_of_config(text: &str) -> Vec<Problem> {
    let policy = match pyjson::parse(text) {
        Ok(policy) => policy,
        Err(fault) => return vec![Problem::not_json(POLICY_CONFIG, &fault)],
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
        let line = index.unwrap_or(0) + 1;
        self.problems.push(problem.at(POLICY_CONFIG, line));
    }

    fn check_policy(&mut self, policy: &Json) {
        let Json::Object(members) = policy else {
            let message = r#"a policy is a JSON object, such as {"model": "kimi-k3"}"#;
            return self.report("kind", Problem::error(message));
        };

        let kind = match policy.get("kind").filter(|kind| is_truthy(kind)) {
            Some(kind) => kind.as_text().unwrap_or_default().to_lowercase(),
            None => "pin".to_owned(),
        };
        let Some(fields) = fields_of(&kind) else {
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
                let message = format!("`{name}` is ignored by a policy of the kind `{kind}`");
                self.report(&name, Problem::warning(message));
            }
        }
    }

    fn check_field(&mut self, name: &str, field_type: FieldType, value: &Json) {
        let expected = match field_type {
            FieldType::Number if is_float(value) => return,
            FieldType::Number => "a number",
            FieldType::WholeNumber if is_int(value) => return,
            FieldType::WholeNumber => "a whole number",
            FieldType::Model | FieldType::OptionalModel => match value.as_text() {
                Some(model) => return self.check_names(&[model], "model", MODELS),
                None => "a model's name",
            },
            FieldType::Signals if !is_truthy(value) => return,
            FieldType::Models | FieldType::Signals if matches!(value, Json::Text(_)) => {
                let message = format!("`{name}` is read letter by letter; put it in a list");
                return self.report(name, Problem::warning(message));
            }
            FieldType::Models => match names_in(value, Json::as_text) {
                Some(models) => return self.check_names(&models, "model", MODELS),
                None => "a list of model names",
            },
            FieldType::Signals => match names_in(value, as_member_of_set) {
                Some(signals) => return self.check_names(&signals, "signal", SIGNALS),
                None => "a list of signal names",
            },
        };
        self.report(name, Problem::error(format!("`{name}` must be {expected}")));
    }

    /// Only warns, since the lists change with the spec and another name may well be right.
    fn check_names(&mut self, names: &[String], what: &str, known: &[&str]) {
        for name in names.iter().filter(|name| !known.contains(&name.as_str())) {
            self.report(name, Problem::warning(unknown_name(what, name, known)));
        }
    }
}

/// A list's items or an object's keys, as Python iterates over both. `None` if one is no name.
fn names_in(value: &Json, name_of: fn(&Json) -> Option<String>) -> Option<Vec<String>> {
    match value {
        Json::List(items) => items.iter().take(MOST_NAMES).map(name_of).collect(),
        Json::Object(members) => {
            let keys = members.keys().take(MOST_NAMES);
            Some(keys.map(pyjson::Text::lossy).collect())
        }
        _ => None,
    }
}

/// A Python set holds anything but lists and objects.
fn as_member_of_set(value: &Json) -> Option<String> {
    match value {
        Json::List(_) | Json::Object(_) => None,
        Json::Text(text) => Some(text.lossy()),
        other => Some(other.to_string()),
    }
}

fn is_truthy(value: &Json) -> bool {
    match value {
        Json::Null => false,
        Json::Bool(value) => *value,
        Json::Integer(digits) => digits != "0",
        Json::Float(number) => *number != 0.0,
        Json::Text(text) => *text != "".into(),
        Json::List(items) => !items.is_empty(),
        Json::Object(members) => !members.is_empty(),
    }
}

fn is_float(value: &Json) -> bool {
    match value {
        Json::Bool(_) | Json::Integer(_) | Json::Float(_) => true,
        _ => numeral(value).is_some_and(|text| text.parse::<f64>().is_ok()),
    }
}

fn is_int(value: &Json) -> bool {
    match value {
        Json::Bool(_) | Json::Integer(_) => true,
        Json::Float(number) => number.is_finite(),
        _ => numeral(value).is_some_and(|text| text.parse::<i128>().is_ok()),
    }
}

/// A string without what Python allows in a number: space around it, and `_` between digits.
fn numeral(value: &Json) -> Option<String> {
    let text = value.as_text()?;
    let groups: Vec<_> = text.trim_matches(is_python_space).split('_').collect();

    let is_digit = |c: char| c.is_ascii_digit();
    let mut joints = groups.windows(2);
    let is_sound = joints.all(|pair| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit));
    is_sound.then(|| groups.concat())
}
