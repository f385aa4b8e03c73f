//! Single values. Only an `Option` of one can be a field, so that unknown stays unknown.

use std::ops::Deref;

use jiff::Timestamp;
use serde_json::Value;

use super::{Flaw, Flaws, FromJson, Mismatch, Shape};
use crate::ids::{Hotkey, PackHash};
use crate::time;

/// Beyond this no figure of the subnet is meant, and sums could overflow.
const LARGEST_NUMBER: f64 = 1e30;
/// Up to here a float holds every whole number.
const LARGEST_WHOLE_NUMBER: f64 = 9e15;
/// No name or reason comes near this. A report may repeat one in every row, and wrap each copy.
const LONGEST_TEXT: usize = 16 * 1024;

pub trait Scalar: Sized {
    const SHAPE: Shape = Shape::Text;

    fn parse(value: &Value) -> Option<Self>;

    /// Whether `value` is the server's way of saying that it does not know.
    fn means_unknown(value: &Value) -> bool {
        is_blank(value)
    }
}

impl<T: Scalar> FromJson for Option<T> {
    fn shape() -> Shape {
        T::SHAPE
    }

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch> {
        let parsed = T::parse(value);
        if parsed.is_none() && !T::means_unknown(value) {
            flaws.note(Flaw::Unreadable);
        }
        Ok(parsed)
    }
}

/// The one scalar that can stand bare, in a row that says nothing without it.
impl FromJson for Hotkey {
    fn shape() -> Shape {
        Shape::Text
    }

    fn read(value: &Value, _: &mut Flaws) -> Result<Self, Mismatch> {
        Self::parse(value).ok_or(Mismatch::NoHotkey)
    }
}

pub(super) fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str() == Some("")
}

/// A string that is not empty, or a number's digits. A very long one is cut.
pub fn text(value: &Value) -> Option<&str> {
    let whole = match value {
        Value::String(text) if !text.is_empty() => text,
        Value::Number(number) => number.as_str(),
        _ => return None,
    };
    Some(&whole[..whole.floor_char_boundary(LONGEST_TEXT)])
}

pub fn number(value: &Value) -> Option<f64> {
    let number: f64 = text(value)?.trim().parse().ok()?;
    (number.abs() < LARGEST_NUMBER).then_some(number)
}

impl Scalar for f64 {
    const SHAPE: Shape = Shape::Number;

    fn parse(value: &Value) -> Option<Self> {
        number(value)
    }
}

impl Scalar for u64 {
    const SHAPE: Shape = Shape::Integer;

    fn parse(value: &Value) -> Option<Self> {
        let number = number(value)?;
        let is_whole = number.fract() == 0.0 && (0.0..LARGEST_WHOLE_NUMBER).contains(&number);
        is_whole.then_some(number as u64)
    }
}

/// A UID.
impl Scalar for u16 {
    const SHAPE: Shape = Shape::Integer;

    fn parse(value: &Value) -> Option<Self> {
        u64::parse(value)?.try_into().ok()
    }

    /// Validators write -1 for a miner whose UID they were not told.
    fn means_unknown(value: &Value) -> bool {
        is_blank(value) || number(value) == Some(-1.0)
    }
}

impl Scalar for bool {
    const SHAPE: Shape = Shape::Flag;

    fn parse(value: &Value) -> Option<Self> {
        if let Value::Bool(flag) = value {
            return Some(*flag);
        }
        match text(value)? {
            "true" | "True" | "t" | "1" => Some(true),
            "false" | "False" | "f" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Scalar for String {
    fn parse(value: &Value) -> Option<Self> {
        text(value).map(str::to_owned)
    }
}

/// Stands for a row's id after `as` in a record. We keep an id as text, and scripts get a number.
pub struct RowId;

impl FromJson for RowId {
    fn shape() -> Shape {
        Shape::Id
    }

    fn read(_: &Value, _: &mut Flaws) -> Result<Self, Mismatch> {
        Ok(Self)
    }
}

/// The content of a file, which unlike other text is never cut.
#[derive(Clone, Debug)]
pub struct FileText(String);

impl Scalar for FileText {
    fn parse(value: &Value) -> Option<Self> {
        let content = value.as_str().filter(|content| !content.is_empty())?;
        Some(Self(content.to_owned()))
    }
}

impl Deref for FileText {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Scalar for Timestamp {
    fn parse(value: &Value) -> Option<Self> {
        time::parse(text(value)?)
    }
}

impl Scalar for Hotkey {
    fn parse(value: &Value) -> Option<Self> {
        text(value).map(Self::new)
    }
}

impl Scalar for PackHash {
    fn parse(value: &Value) -> Option<Self> {
        text(value).map(Self::new)
    }
}
