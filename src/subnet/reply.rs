//! A reply of the API: as it came, as we understand it, and as JSON output has it.

use std::borrow::Cow;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::lenient::{self, FromJson, Member, Record, Shape};
use crate::schema;

/// A reply as it came, and what we understand of it. JSON output has every key that came, with
/// each value in its right type.
#[derive(Clone, Default)]
pub struct Reply<T> {
    pub raw: Map<String, Value>,
    pub data: T,
}

/// A row of a reply that is chiefly one list.
pub trait Row: FromJson {
    /// The key of the list.
    const LIST: &str;
    /// The list's description in `trajrl schema`.
    const MEANING: &str;
}

/// All that we read of one reply: a record, or the rows of its list.
pub trait Body {
    fn whole_shape() -> Shape;
}

impl<T: Record> Body for T {
    fn whole_shape() -> Shape {
        T::shape()
    }
}

impl<T: Row> Body for Vec<T> {
    fn whole_shape() -> Shape {
        Shape::Record(vec![Member {
            field: T::LIST,
            is_camel_case: false,
            meaning: &[T::MEANING],
            shape: Self::shape(),
        }])
    }
}

/// `raw` as JSON output has it.
pub fn typed<T: Body>(mut raw: Value) -> Value {
    T::whole_shape().impose(&mut raw);
    // A script must be able to trust these, so the server cannot have keys of the same names.
    if let Value::Object(keys) = &mut raw {
        keys.retain(|key, _| !["contest", "missing", "warnings"].contains(&key.as_str()));
    }
    raw
}

impl<T: Body> Serialize for Reply<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        typed::<T>(self.as_it_came()).serialize(serializer)
    }
}

impl<T: Body> JsonSchema for Reply<T> {
    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut whole = T::whole_shape().schema();
        whole["type"] = "object".into();
        schema::from_value(whole)
    }
}

/// Keys of our own for each row of one of a reply's lists. A table has columns for them, and the
/// server does not send them.
pub trait RowKeys: Serialize + JsonSchema {
    type Row: FromJson;
    /// The key of the list.
    const LIST: &str;
}

/// A reply whose rows have our keys beside the server's.
#[derive(Clone)]
pub struct Extended<T, K> {
    pub reply: Reply<T>,
    /// For each row of the list, as JSON output has it.
    keys: Vec<Option<K>>,
}

impl<T: Body, K: RowKeys> Extended<T, K> {
    pub fn new(reply: Reply<T>, mut keys_of: impl FnMut(&K::Row) -> K) -> Self {
        let whole = typed::<T>(reply.as_it_came());
        let rows = whole[K::LIST].as_array().into_iter().flatten();
        let keys = rows.map(|row| Some(keys_of(&K::Row::from_json(row).ok()?)));
        Self {
            keys: keys.collect(),
            reply,
        }
    }
}

impl<T, K> Deref for Extended<T, K> {
    type Target = Reply<T>;

    fn deref(&self) -> &Reply<T> {
        &self.reply
    }
}

impl<T: Body, K: RowKeys> Serialize for Extended<T, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut whole = typed::<T>(self.reply.as_it_came());
        let rows = whole.get_mut(K::LIST).and_then(Value::as_array_mut);
        for (row, keys) in rows.into_iter().flatten().zip(&self.keys) {
            if let (Value::Object(row), Ok(Value::Object(ours))) = (row, serde_json::to_value(keys))
            {
                row.extend(ours);
            }
        }
        whole.serialize(serializer)
    }
}

impl<T: Body, K: RowKeys> JsonSchema for Extended<T, K> {
    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<Self>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut whole = Reply::<T>::json_schema(generator).to_value();
        let ours = K::json_schema(generator).to_value();
        schema::add_keys(&mut whole["properties"][K::LIST]["items"], &ours);
        schema::from_value(whole)
    }
}

impl<T> Deref for Reply<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

impl<T> Reply<T> {
    /// For `--raw`.
    pub fn as_it_came(&self) -> Value {
        Value::Object(self.raw.clone())
    }

    /// The rows of the list at `key`, as they came.
    pub fn raw_rows(&self, key: &str) -> Vec<Value> {
        let rows = lenient::member(&self.raw, key).and_then(Value::as_array);
        rows.into_iter()
            .flatten()
            .filter(|row| row.is_object())
            .cloned()
            .collect()
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reply<U> {
        Reply {
            raw: self.raw,
            data: convert(self.data),
        }
    }
}

impl<T: FromJson> Reply<Vec<T>> {
    /// What a server would answer if it had no rows.
    pub fn empty(key: &str) -> Self {
        let raw = Map::from_iter([(key.to_owned(), Value::Array(Vec::new()))]);
        Self {
            raw,
            data: Vec::new(),
        }
    }

    /// Keeps the rows of the list at `key` that pass, in both forms of the reply.
    pub fn retain(&mut self, key: &str, keep: impl Fn(&T) -> bool) {
        self.data.retain(&keep);
        if let Some(Value::Array(rows)) = self.raw.get_mut(key) {
            rows.retain(|row| T::from_json(row).is_ok_and(|row| keep(&row)));
        }
    }

    /// Replaces the list at `key` with `rows`, which are in both forms.
    pub fn set_rows(&mut self, key: &str, rows: impl Iterator<Item = (Value, T)>) {
        let (raw, data): (Vec<_>, _) = rows.unzip();
        self.raw.insert(key.to_owned(), raw.into());
        self.data = data;
    }

    /// Each row of the list at `key`, in both its forms.
    pub fn take_rows(&mut self, key: &str) -> Vec<(Value, T)> {
        let Some(Value::Array(rows)) = self.raw.get_mut(key) else {
            return Vec::new();
        };

        self.data.clear();
        let mut pairs = Vec::new();
        for raw in rows.drain(..).filter(|row| !row.is_null()) {
            if let Ok(row) = T::from_json(&raw) {
                pairs.push((raw, row));
            }
        }
        pairs
    }
}
