//! Reading a statement's JSON. Unlike the API's replies it is read strictly, since validators
//! reject what a lenient reader would mend.

use serde_json::Value;

use super::failure::Underivable;

/// Up to here, every whole number has a float of its own.
const LARGEST_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

/// A figure that is only compared. The reference does so in Python, where `5.0` equals 5.
pub fn whole(value: &Value) -> Option<u64> {
    if let Some(integer) = value.as_u64() {
        return Some(integer);
    }
    let float = value.as_f64()?;
    let is_whole = float.fract() == 0.0 && (0.0..=LARGEST_EXACT_FLOAT).contains(&float);
    is_whole.then_some(float as u64)
}

/// A value for a message.
pub fn shown(value: &Value) -> String {
    match value {
        Value::Null => "absent".to_owned(),
        other => format!("{:.80}", other.to_string()),
    }
}

pub fn is_too_large(value: &Value) -> bool {
    let is_integer = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    value
        .as_number()
        .is_some_and(|number| number.as_u64().is_none() && is_integer(number.as_str()))
}

/// A figure that others are derived from.
pub fn integer(object: &Value, key: &str) -> Result<u64, Underivable> {
    optional_integer(object, key)?.ok_or_else(|| Underivable::input(key, "is missing"))
}

pub fn optional_integer(object: &Value, key: &str) -> Result<Option<u64>, Underivable> {
    let value = &object[key];
    match value.as_u64() {
        Some(integer) => Ok(Some(integer)),
        None if value.is_null() => Ok(None),
        None if is_too_large(value) => Err(Underivable::Overflow),
        None => Err(Underivable::input(key, "is negative or not an integer")),
    }
}

pub fn text(object: &Value, key: &str) -> Result<String, Underivable> {
    match object[key].as_str() {
        Some(text) => Ok(text.to_owned()),
        None => Err(Underivable::input(key, "is missing or not text")),
    }
}

pub fn part<T>(
    object: &Value,
    key: &str,
    read: impl FnOnce(&Value) -> Result<T, Underivable>,
) -> Result<T, Underivable> {
    read(&object[key]).map_err(|fault| fault.within(key))
}

pub fn rows<T>(
    object: &Value,
    key: &str,
    read: impl Fn(&Value) -> Result<T, Underivable>,
) -> Result<Vec<T>, Underivable> {
    let Some(rows) = object[key].as_array() else {
        return Err(Underivable::input(key, "is missing or not a list"));
    };

    let mut read_rows = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        read_rows.push(read(row).map_err(|fault| fault.within(&format!("{key}[{index}]")))?);
    }
    Ok(read_rows)
}

/// The rows of a list that need not be there.
pub fn any_rows<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().map_or(&[], Vec::as_slice)
}
