//! Reading replies whose types drift: numbers may be strings, and any field null or absent.
//!
//! A scalar that cannot be read is unknown, never 0, `false` or empty, and is counted in [`Flaws`].
//! A list or record of the wrong shape is an error, since showing it as empty would be a lie.

mod flaws;
mod macros;
mod scalars;
mod shape;

use std::collections::HashSet;
use std::fmt::{self, Display};

pub use flaws::{Flaw, Flaws};
pub(crate) use macros::{open_enum, record};
pub use scalars::{FileText, RowId, Scalar, number, text};
use serde_json::{Map, Value};
pub use shape::{Member, Shape, number_or_text};

/// Why a value cannot be read at all.
#[derive(Debug)]
pub enum Mismatch {
    /// What was expected, and where.
    Shape(String),
    /// A record lacks the hotkey that says whose it is. A list leaves such a row out.
    NoHotkey,
}

impl Mismatch {
    pub fn expected(shape: &str) -> Self {
        Self::Shape(shape.to_owned())
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shape(expected) => f.write_str(expected),
            Self::NoHotkey => f.write_str("a hotkey"),
        }
    }
}

pub trait FromJson: Sized {
    /// The fields that tell one row of a list from another. With none, rows may repeat.
    const IDENTITY: &[&str] = &[];

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch>;

    /// What JSON output makes of such a value.
    fn shape() -> Shape;

    /// For a caller that has nobody to tell of flaws.
    fn from_json(value: &Value) -> Result<Self, Mismatch> {
        Self::read(value, &mut Flaws::default())
    }
}

/// A type that `record!` made.
pub trait Record: FromJson {
    const FIELDS: &[&str];
}

/// Whether a field without a value is worth a warning.
#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Optional,
    Expected,
}

/// The member called `snake_case`, in that spelling or in camelCase.
pub fn member<'a>(object: &'a Map<String, Value>, snake_case: &str) -> Option<&'a Value> {
    if let Some(value) = object.get(snake_case) {
        return Some(value);
    }

    let is_spelled_alike = |key: &str| {
        let letters = snake_case.bytes().filter(|&byte| byte != b'_');
        key.bytes()
            .map(|byte| byte.to_ascii_lowercase())
            .eq(letters)
    };
    let (_, value) = object.iter().find(|(key, _)| is_spelled_alike(key))?;
    Some(value)
}

pub fn field<T: FromJson>(
    object: &Map<String, Value>,
    name: &'static str,
    presence: Presence,
    flaws: &mut Flaws,
) -> Result<T, Mismatch> {
    let value = member(object, name).unwrap_or(&Value::Null);
    let outer_field = flaws.enter(name);
    if presence == Presence::Expected && scalars::is_blank(value) {
        flaws.note(Flaw::Unknown);
    }

    let outcome = T::read(value, flaws);
    flaws.enter(outer_field);

    outcome.map_err(|mismatch| match mismatch {
        Mismatch::Shape(expected) => Mismatch::Shape(format!("{expected} in `{name}`")),
        Mismatch::NoHotkey => Mismatch::NoHotkey,
    })
}

impl<T: FromJson> FromJson for Vec<T> {
    fn shape() -> Shape {
        Shape::List(Box::new(T::shape()), T::IDENTITY)
    }

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch> {
        let items = match value {
            Value::Null => return Ok(Vec::new()),
            Value::Array(items) => items,
            _ => return Err(Mismatch::expected("a list")),
        };

        let mut rows = Vec::with_capacity(items.len());
        let mut seen = HashSet::new();
        for item in items.iter().filter(|item| !item.is_null()) {
            if identity(item, T::IDENTITY).is_some_and(|identity| !seen.insert(identity)) {
                flaws.note(Flaw::Repeated);
                continue;
            }
            match T::read(item, flaws) {
                Ok(row) => rows.push(row),
                Err(Mismatch::NoHotkey) => flaws.note(Flaw::Anonymous),
                Err(mismatch) => return Err(mismatch),
            }
        }
        Ok(rows)
    }
}

/// `None` unless the row has every one of `fields`: two unknowns are not known to be the same.
fn identity<'a>(row: &'a Value, fields: &[&str]) -> Option<Vec<&'a str>> {
    let row = row.as_object().filter(|_| !fields.is_empty())?;
    fields.iter().map(|name| text(member(row, name)?)).collect()
}

/// An object whose keys are data, such as scenario names, in the order that it came.
#[derive(Clone, Debug)]
pub struct Named<T>(pub Vec<(String, T)>);

impl<T: FromJson> FromJson for Named<T> {
    fn shape() -> Shape {
        Shape::Map(Box::new(T::shape()))
    }

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch> {
        let members = match value {
            Value::Null => return Ok(Self(Vec::new())),
            Value::Object(members) => members,
            _ => return Err(Mismatch::expected("an object")),
        };

        let mut named = Vec::with_capacity(members.len());
        for (name, item) in members {
            named.push((name.clone(), T::read(item, flaws)?));
        }
        Ok(Self(named))
    }
}

impl FromJson for Value {
    fn shape() -> Shape {
        Shape::Any
    }

    fn read(value: &Value, _: &mut Flaws) -> Result<Self, Mismatch> {
        Ok(value.clone())
    }
}
