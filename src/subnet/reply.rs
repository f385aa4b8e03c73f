//! A reply in its two forms.

use std::ops::Deref;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::lenient::{self, FromJson};

/// A reply as it came, which is what JSON output shows, and what we understand of it.
#[derive(Clone, Default, Serialize)]
#[serde(transparent)]
pub struct Reply<T> {
    pub raw: Map<String, Value>,
    #[serde(skip)]
    pub data: T,
}

impl<T> Deref for Reply<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

impl<T> Reply<T> {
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
