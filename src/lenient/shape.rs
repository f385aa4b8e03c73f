//! The shape that a reply has in our JSON output. The server's keys stay, but its types drift, so
//! each value is put in the type that `trajrl schema` gives for it.

use std::collections::HashSet;

use serde_json::{Map, Number, Value, json};

use super::{Scalar, identity, member};

/// Parts of the names of keys whose values are text, even when they are all digits.
const TEXT_KEYS: [&str; 12] = [
    "detail", "digest", "hash", "key", "message", "model", "name", "reason", "salt", "tag", "url",
    "version",
];

pub enum Shape {
    /// A value that we know nothing about.
    Any,
    Text,
    Integer,
    Number,
    Flag,
    /// A row's number in the server's database. One that is no number stays text.
    Id,
    /// The rows, and the fields that tell one from another.
    List(Box<Shape>, &'static [&'static str]),
    /// An object whose keys are data.
    Map(Box<Shape>),
    Record(Vec<Member>),
}

pub struct Member {
    /// In snake_case.
    pub field: &'static str,
    pub is_camel_case: bool,
    /// Its doc comment, line by line.
    pub meaning: &'static [&'static str],
    pub shape: Shape,
}

impl Member {
    /// As the server spells it.
    fn key(&self) -> String {
        if !self.is_camel_case {
            return self.field.to_owned();
        }
        let mut words = self.field.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |key, word| {
            key + &word[..1].to_uppercase() + &word[1..]
        })
    }
}

impl Shape {
    /// Gives `value` this shape. What cannot be read becomes null, and a repeated row goes.
    pub fn impose(&self, value: &mut Value) {
        match (self, &mut *value) {
            (Self::Any, _) => unquote_numbers("", value),
            (Self::Text, Value::String(_)) => {}
            (Self::Text, Value::Number(digits)) => *value = digits.as_str().into(),
            (Self::Integer, _) => *value = whole_number(value),
            (Self::Number, _) => *value = number(value),
            (Self::Flag, _) => *value = bool::parse(value).into(),
            (Self::Id, Value::String(id)) => *value = number_or_text(id),
            (Self::Id, Value::Number(_)) => {}
            (Self::List(shape, fields), Value::Array(rows)) => {
                let mut seen = HashSet::new();
                rows.retain(|row| {
                    let is_new = |identity: Vec<&str>| seen.insert(identity.join("\0"));
                    !row.is_null() && identity(row, fields).is_none_or(is_new)
                });
                rows.iter_mut().for_each(|row| shape.impose(row));
            }
            (Self::Map(shape), Value::Object(object)) => {
                object.values_mut().for_each(|item| shape.impose(item));
            }
            (Self::Record(members), Value::Object(object)) => impose_members(members, object),
            _ => *value = Value::Null,
        }
    }

    /// As a JSON Schema. The server may leave out any key, send null for it, or add others.
    pub fn schema(&self) -> Value {
        match self {
            Self::Any => json!({}),
            Self::Text => json!({"type": ["string", "null"]}),
            Self::Integer => json!({"type": ["integer", "null"]}),
            Self::Number => json!({"type": ["number", "null"]}),
            Self::Flag => json!({"type": ["boolean", "null"]}),
            Self::Id => json!({"type": ["number", "string", "null"]}),
            Self::List(rows, _) => json!({"type": ["array", "null"], "items": rows.schema()}),
            Self::Map(items) => {
                json!({"type": ["object", "null"], "additionalProperties": items.schema()})
            }
            Self::Record(members) => {
                let mut properties = Map::new();
                for member in members {
                    let mut schema = member.shape.schema();
                    let meaning = member.meaning.concat();
                    if !meaning.is_empty() {
                        schema["description"] = meaning.trim().into();
                    }
                    properties.insert(member.key(), schema);
                }
                json!({"type": ["object", "null"], "properties": properties})
            }
        }
    }
}

fn impose_members(members: &[Member], object: &mut Map<String, Value>) {
    let keys: Vec<String> = members.iter().map(Member::key).collect();
    for (key, value) in object.iter_mut().filter(|(key, _)| !keys.contains(key)) {
        unquote_numbers(key, value);
    }

    for (known, key) in members.iter().zip(keys) {
        // A script finds it under the documented key, whichever spelling the server used.
        if !object.contains_key(&key)
            && let Some(value) = member(object, known.field).cloned()
        {
            object.insert(key.clone(), value);
        }
        if let Some(value) = object.get_mut(&key) {
            known.shape.impose(value);
        }
    }
}

/// With the digits that it came with.
fn number(value: &Value) -> Value {
    let Some(parsed) = super::number(value) else {
        return Value::Null;
    };
    let digits = super::text(value).unwrap_or_default().trim();
    digits.parse().map_or(parsed.into(), Value::Number)
}

fn whole_number(value: &Value) -> Value {
    match super::number(value) {
        Some(parsed) if parsed.fract() == 0.0 => number(value),
        _ => Value::Null,
    }
}

/// A number if the text is plainly one, and else the text.
pub fn number_or_text(text: &str) -> Value {
    plain_number(text).map_or_else(|| text.into(), Value::Number)
}

/// For the keys that we do not know. The server's database quotes every decimal and big integer.
fn unquote_numbers(key: &str, value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| unquote_numbers(key, it)),
        Value::Object(object) => {
            for (key, member) in object {
                unquote_numbers(key, member);
            }
        }
        Value::String(text) => {
            if let Some(number) = plain_number(text)
                && !TEXT_KEYS.iter().any(|it| key.to_lowercase().contains(it))
            {
                *value = Value::Number(number);
            }
        }
        _ => {}
    }
}

/// A decimal that loses nothing as a number: no exponent, no leading zero, and few enough digits
/// before the point for jq to keep them.
fn plain_number(text: &str) -> Option<Number> {
    let is_plain = text
        .bytes()
        .all(|it| matches!(it, b'0'..=b'9' | b'.' | b'-'));
    let is_short = text.split('.').next().is_some_and(|whole| whole.len() < 16);
    text.parse().ok().filter(|_| is_plain && is_short)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lenient::FromJson;
    use crate::subnet::validators::ValidatorRow;

    fn imposed(mut rows: Value) -> String {
        Vec::<ValidatorRow>::shape().impose(&mut rows);
        rows.to_string()
    }

    #[test]
    fn a_known_key_gets_its_type() {
        let row = json!([{"uid": "5", "name": "42", "version": 1, "stake": " 17.550"}]);
        let expected = r#"[{"uid":5,"name":"42","version":"1","stake":17.550}]"#;
        assert_eq!(imposed(row), expected);

        let row = json!([{"uid": 1.5, "stake": "NaN", "weightTargets": "74"}]);
        let expected = r#"[{"uid":null,"stake":null,"weightTargets":null}]"#;
        assert_eq!(imposed(row), expected);
    }

    #[test]
    fn an_unknown_key_is_unquoted_unless_it_names_text() {
        let row = json!([{"best": ["9.57"], "zip": "007", "big": "1e5", "sandboxVersion": "4.0"}]);
        let expected = r#"[{"best":[9.57],"zip":"007","big":"1e5","sandboxVersion":"4.0"}]"#;
        assert_eq!(imposed(row), expected);
    }

    #[test]
    fn a_repeated_row_goes_and_another_spelling_gains_the_usual_one() {
        let rows = json!([{"hotkey": "a", "llm_model": "m"}, null, {"hotkey": "a"}]);
        let expected = r#"[{"hotkey":"a","llm_model":"m","llmModel":"m"}]"#;
        assert_eq!(imposed(rows), expected);
    }
}
