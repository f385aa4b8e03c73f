//! JSON as Python's `json` module reads and writes it.
//!
//! A pack is named by the hash of `json.dumps(pack, sort_keys=True)`, and validators write their
//! logs with the same module. It allows what serde_json does not: `NaN`, `Infinity` and lone
//! surrogates.

mod read;
mod write;

use std::collections::BTreeMap;

pub use read::{SyntaxError, parse};
use serde_json::Value;

/// A parsed value takes up to 400 bytes however short its text, so a limit on bytes alone does not
/// bound memory. The largest real reply has a few thousand.
const MAX_VALUES: usize = 100_000;

/// A Python string. Its code points may be surrogates, and they give its sort order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text(Vec<u32>);

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    /// Decimal digits, as many as there are.
    Integer(String),
    Float(f64),
    Text(Text),
    List(Vec<Json>),
    Object(BTreeMap<Text, Json>),
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.chars().map(u32::from).collect())
    }
}

impl Text {
    pub fn is_unicode(&self) -> bool {
        self.0.iter().all(|&point| char::from_u32(point).is_some())
    }

    /// With U+FFFD for each lone surrogate.
    pub fn lossy(&self) -> String {
        self.0
            .iter()
            .map(|&point| char::from_u32(point).unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    }
}

impl Json {
    pub fn get(&self, key: &str) -> Option<&Json> {
        match self {
            Json::Object(members) => members.get(&key.into()),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<String> {
        match self {
            Json::Text(text) => Some(text.lossy()),
            _ => None,
        }
    }

    /// The nearest standard JSON: numbers that are not finite become null.
    pub fn to_value(&self) -> Value {
        match self {
            Json::Null => Value::Null,
            Json::Bool(value) => (*value).into(),
            Json::Integer(digits) => digits.parse().map_or(Value::Null, Value::Number),
            Json::Float(value) => (*value).into(),
            Json::Text(text) => text.lossy().into(),
            Json::List(items) => items.iter().map(Json::to_value).collect(),
            Json::Object(members) => members
                .iter()
                .map(|(key, value)| (key.lossy(), value.to_value()))
                .collect(),
        }
    }
}

/// Reads standard JSON quickly and in order, and otherwise whatever Python would have read.
pub fn parse_value(bytes: &[u8]) -> Result<Value, SyntaxError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if bytes.len() > MAX_VALUES && count_values(bytes) > MAX_VALUES {
        return Err(SyntaxError {
            line: 1,
            problem: "over the limit of 100,000 values",
        });
    }

    if let Ok(value) = serde_json::from_slice(bytes) {
        return Ok(value);
    }
    Ok(parse(&String::from_utf8_lossy(bytes))?.to_value())
}

/// Counts, outside strings, the marks that a value follows.
pub fn count_values(bytes: &[u8]) -> usize {
    let mut count = 0;
    let mut is_in_string = false;

    let mut bytes = bytes.iter();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => {
                bytes.next();
            }
            b',' | b'[' | b'{' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}
