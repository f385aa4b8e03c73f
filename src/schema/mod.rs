//! What each command prints and does. A command's flags carry this as an attribute, and the JSON
//! Schema comes from the types that it prints, so `trajrl schema` cannot fall behind either.

mod section;

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
pub use section::{Section, Sheet};
use serde_json::{Map, Value, json};

use crate::reports::Report;
use crate::watch::events::EventLine;

/// The keys that a [`Report`] may put around any result.
const GAPS: &[&str] = &["missing", "warnings"];
const CONTEST: &[&str] = &["contest", "missing", "warnings"];
const SOURCES: &[&str] = &["sources", "subnet", "contest", "missing", "warnings"];
const STATEMENT: &[&str] = &["sources", "contest", "statement", "missing", "warnings"];

/// What a command, or one of its flags, does besides reading. Caches do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It changes files, runs a program, or sends something.
    Writes,
    /// It can spend money too.
    Pays,
}

impl clap::builder::ArgExt for Effect {}

/// A command's result. It goes on the command's flags: `#[command(add = Prints::json::<T>())]`.
#[derive(Clone, Debug)]
pub struct Prints {
    /// The schema of each form that the result can take. There are none for plain text.
    forms: Vec<fn() -> Value>,
    report_keys: &'static [&'static str],
    sections: &'static str,
    /// Whether lines of events follow the result.
    has_events: bool,
    pub effect: Option<Effect>,
}

impl clap::builder::CommandExt for Prints {}

impl Prints {
    /// A `T`, with `missing` and `warnings`.
    pub fn json<T: JsonSchema>() -> Self {
        Self::text().or::<T>()
    }

    /// Text in a format of its own.
    pub fn text() -> Self {
        Self {
            forms: Vec::new(),
            report_keys: GAPS,
            sections: "",
            has_events: false,
            effect: None,
        }
    }

    /// Another form, which a flag or a missing source leads to.
    pub fn or<T: JsonSchema>(mut self) -> Self {
        self.forms.push(schema_of::<T>);
        self
    }

    pub fn with_contest(self) -> Self {
        self.with_report_keys(CONTEST)
    }

    /// With `sources`, `subnet` and `contest`.
    pub fn with_sources(self) -> Self {
        self.with_report_keys(SOURCES)
    }

    /// With `sources` and `contest`, and `statement` once the contest has stopped.
    pub fn with_statement(self) -> Self {
        self.with_report_keys(STATEMENT)
    }

    pub fn with_events(self) -> Self {
        Self {
            has_events: true,
            ..self
        }
    }

    fn with_report_keys(self, report_keys: &'static [&'static str]) -> Self {
        Self {
            report_keys,
            ..self
        }
    }

    /// The names that `--section` takes, with spaces between them. Each is the path of a part of
    /// the JSON, or `name=path`. CSV holds the first, unless it is told otherwise.
    pub fn sections(self, sections: &'static str) -> Self {
        Self { sections, ..self }
    }

    pub fn and(self, effect: Effect) -> Self {
        Self {
            effect: Some(effect),
            ..self
        }
    }

    pub fn is_json(&self) -> bool {
        !self.forms.is_empty()
    }

    /// Its own sections, and then those that every result has.
    pub fn every_section(&self) -> Vec<Section> {
        let mut names: Vec<_> = self.sections.split_whitespace().collect();
        for usual in ["values", "missing", "warnings"] {
            if !names.contains(&usual) {
                names.push(usual);
            }
        }
        names.into_iter().map(Section::new).collect()
    }

    /// The schema of any document or line that the command prints.
    pub fn whole_schema(&self) -> Value {
        match self.has_events {
            true => json!({"anyOf": [self.schema(), schema_of::<EventLine>()]}),
            false => self.schema(),
        }
    }

    /// The schema of its result.
    pub fn schema(&self) -> Value {
        let forms = self.forms.iter().map(|form| form());
        let Some(mut schema) = forms.map(one_object).reduce(either) else {
            return json!({"type": "string", "contentMediaType": "text/plain"});
        };

        let report = schema_of::<Report<Map<String, Value>>>();
        for key in self.report_keys {
            schema["properties"][key] = report["properties"][key].clone();
        }
        schema
    }
}

/// Every type is written out where it is used, so that a reader follows no references.
fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    let settings = settings.with(|it| it.inline_subschemas = true);
    settings.into_generator().subschema_for::<T>().to_value()
}

/// An object's schema with all its keys in one list, even those that only some of its forms have.
fn one_object(schema: Value) -> Value {
    let required = schema.get("required").cloned().unwrap_or(json!([]));
    let mut whole = json!({"type": "object", "properties": {}, "required": required});
    for form in section::forms(&schema) {
        add_keys(&mut whole, form);
    }
    whole
}

/// The schema of an object that has one form or the other.
fn either(mut one: Value, other: Value) -> Value {
    add_keys(&mut one, &other);
    if let (Value::Array(keys), Value::Array(others)) = (&mut one["required"], &other["required"]) {
        keys.retain(|key| others.contains(key));
    }
    one
}

/// Adds the keys of the object `other` to `schema`. One that both have may take either form.
pub fn add_keys(schema: &mut Value, other: &Value) {
    for (key, added) in other["properties"].as_object().into_iter().flatten() {
        let own = &mut schema["properties"][key];
        if own.is_null() {
            *own = added.clone();
        } else if without_description(own) != without_description(added) {
            *own = json!({"description": own["description"], "anyOf": [own, added]});
        }
    }
}

fn without_description(schema: &Value) -> Vec<(&String, &Value)> {
    let keywords = schema.as_object().into_iter().flatten();
    keywords.filter(|(key, _)| *key != "description").collect()
}

/// The schema of a `Timestamp`, which schemars does not know: `#[schemars(with = "Time")]`.
pub struct Time;

impl JsonSchema for Time {
    fn schema_name() -> Cow<'static, str> {
        "Time".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "format": "date-time"})
    }
}

pub fn from_value(schema: Value) -> Schema {
    Schema::try_from(schema).unwrap_or_default()
}

/// Gives a type whose JSON is written by hand the schema of a type that has the same JSON.
macro_rules! same_as {
    ($type:ty, $other:ty) => {
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$other>()
            }
        }
    };
}
pub(crate) use same_as;
