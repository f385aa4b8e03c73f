//! Reading replies whose types drift: numbers may be strings, and any field null or absent.
//!
//! A scalar that cannot be read is unknown. A list or record of the wrong shape is an error, since showing it as
//! empty would be a lie.

use jiff::Timestamp;
use serde_json::{Map, Value};

use crate::time;

/// What was expected, and where.
pub type Mismatch = String;

pub trait FromJson: Sized {
    fn from_json(value: &Value) -> Result<Self, Mismatch>;
}

/// A type that `record!` made.
pub trait Record: FromJson {
    const FIELDS: &[&str];
}

/// Declares a struct that reads itself from a JSON object. Each field matches its key in snake_case or camelCase.
macro_rules! record {
    ($($(#[$meta:meta])* $vis:vis struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        $vis struct $name { $($(#[$doc])* pub $field: $type),* }

        impl $crate::lenient::Record for $name {
            const FIELDS: &[&str] = &[$(stringify!($field)),*];
        }

        impl $crate::lenient::FromJson for $name {
            fn from_json(value: &serde_json::Value) -> Result<Self, $crate::lenient::Mismatch> {
                match value {
                    serde_json::Value::Null => Ok(Self::default()),
                    serde_json::Value::Object(object) => {
                        Ok(Self { $($field: $crate::lenient::field(object, stringify!($field))?),* })
                    }
                    _ => Err("an object".to_owned()),
                }
            }
        }

        impl $crate::lenient::FromJson for Option<$name> {
            fn from_json(value: &serde_json::Value) -> Result<Self, $crate::lenient::Mismatch> {
                if value.is_null() { Ok(None) } else { $name::from_json(value).map(Some) }
            }
        }
    )*};
}
pub(crate) use record;

pub fn member<'a>(object: &'a Map<String, Value>, snake_case: &str) -> Option<&'a Value> {
    let spelled_alike = |key: &str| {
        let letters = snake_case.bytes().filter(|&byte| byte != b'_');
        key.bytes()
            .map(|byte| byte.to_ascii_lowercase())
            .eq(letters)
    };
    object.get(snake_case).or_else(|| {
        object
            .iter()
            .find(|(key, _)| spelled_alike(key))
            .map(|(_, value)| value)
    })
}

pub fn field<T: FromJson>(object: &Map<String, Value>, name: &str) -> Result<T, Mismatch> {
    T::from_json(member(object, name).unwrap_or(&Value::Null))
        .map_err(|expected| format!("{expected} in `{name}`"))
}

fn text(value: &Value) -> Option<&str> {
    match value {
        Value::String(text) => Some(text.as_str()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.as_str()),
        _ => None,
    }
}

pub fn number(value: &Value) -> Option<f64> {
    // Beyond this no figure of the subnet is meant, and sums could overflow.
    text(value)?
        .trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() < 1e30)
}

/// A negative one, such as the UID -1 of an unknown miner, is unknown.
fn whole(value: &Value) -> Option<u64> {
    number(value)
        .filter(|number| number.fract() == 0.0 && (0.0..9e15).contains(number))
        .map(|number| number as u64)
}

fn truth(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| match text(value)? {
        "true" | "True" | "t" | "1" => Some(true),
        "false" | "False" | "f" | "0" => Some(false),
        _ => None,
    })
}

macro_rules! scalars {
    ($($type:ty: $read:expr),* $(,)?) => {$(
        impl FromJson for $type {
            fn from_json(value: &Value) -> Result<Self, Mismatch> {
                Ok($read(value))
            }
        }
    )*};
}

scalars! {
    Option<f64>: number,
    Option<u64>: whole,
    Option<u16>: |value| whole(value).and_then(|number| number.try_into().ok()),
    Option<bool>: truth,
    Option<String>: |value| text(value).map(str::to_owned),
    Option<Timestamp>: |value| text(value).and_then(time::parse),
    // For a flag whose absence means no, and for a key, where empty text matches nothing.
    bool: |value| truth(value).unwrap_or(false),
    String: |value| text(value).unwrap_or_default().to_owned(),
    Value: Value::clone,
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(value: &Value) -> Result<Self, Mismatch> {
        match value {
            Value::Null => Ok(Vec::new()),
            Value::Array(items) => items
                .iter()
                .filter(|item| !item.is_null())
                .map(T::from_json)
                .collect(),
            _ => Err("a list".to_owned()),
        }
    }
}

/// An object whose keys are data, such as scenario names, in the order that it came.
#[derive(Clone, Debug, Default)]
pub struct Named<T>(pub Vec<(String, T)>);

impl<T: FromJson> FromJson for Named<T> {
    fn from_json(value: &Value) -> Result<Self, Mismatch> {
        match value {
            Value::Null => Ok(Self(Vec::new())),
            Value::Object(members) => members
                .iter()
                .map(|(name, item)| Ok((name.clone(), T::from_json(item)?)))
                .collect::<Result<_, _>>()
                .map(Self),
            _ => Err("an object".to_owned()),
        }
    }
}
