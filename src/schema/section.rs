//! A named part of a command's JSON, and that part as rows. The columns come from the schema, so
//! they are the same whatever the data is.

use serde_json::{Map, Value};

/// The keys that say which row a nested row belongs to.
const IDENTIFYING_KEYS: [&str; 7] = [
    "tempo", "epoch", "start", "uid", "coldkey", "hotkey", "name",
];
/// The section that holds the result's single values.
const VALUES: &str = "values";

#[derive(Clone, Copy)]
pub struct Section {
    pub name: &'static str,
    /// Keys with dots between them. It may lead through a list, to a part of each of its rows.
    path: &'static str,
}

/// A section as a table.
pub struct Sheet {
    /// Each is a key of the rows, or a path such as `seat.score`.
    pub columns: Vec<String>,
    /// `None` if the part is not known, as opposed to empty.
    pub rows: Option<Vec<Value>>,
}

impl Section {
    /// From `path`, or `name=path`.
    pub(super) fn new(text: &'static str) -> Self {
        let (name, path) = text.split_once('=').unwrap_or((text, text));
        Self { name, path }
    }

    /// Where it is in the JSON. `values` is in no one place.
    pub fn path(&self) -> Option<&'static str> {
        (self.path != VALUES).then_some(self.path)
    }

    fn steps(&self) -> Vec<&'static str> {
        self.path().map_or(Vec::new(), |it| it.split('.').collect())
    }

    /// This part of `whole`. Parts of several rows are gathered into one list.
    pub fn json(&self, whole: Value, schema: &Value) -> Value {
        if self.path().is_none() {
            let columns = self.columns(schema).into_iter();
            return columns
                .map(|it| (it.clone(), at(&whole, &it).clone()))
                .collect();
        }
        if self.parent(schema).is_some() {
            return self.sheet(whole, schema).rows.into();
        }
        take(whole, &self.steps())
    }

    pub fn sheet(&self, whole: Value, schema: &Value) -> Sheet {
        // The user's query names the columns of `history query`.
        let named = whole["columns"].as_array().filter(|_| self.path == "rows");
        let columns = match named {
            Some(names) => names
                .iter()
                .flat_map(Value::as_str)
                .map(Into::into)
                .collect(),
            None => self.columns(schema),
        };

        let steps = self.steps();
        let rows = match self.parent(schema) {
            None => self.rows_in(take(whole, &steps), schema),
            Some(depth) => match take(whole, &steps[..depth]) {
                Value::Array(parents) => self.rows_in_each(parents, depth, schema),
                _ => None,
            },
        };
        Sheet { columns, rows }
    }

    /// The rows of each parent, with that parent's identity under the key of its list.
    fn rows_in_each(
        &self,
        parents: Vec<Value>,
        depth: usize,
        schema: &Value,
    ) -> Option<Vec<Value>> {
        let steps = self.steps();
        let mut all = Some(Vec::new()).filter(|_| parents.is_empty());
        for parent in parents {
            let keys = IDENTIFYING_KEYS.iter();
            let identity = keys.filter_map(|key| Some((*key, parent.get(key)?.clone())));
            let identity: Value = identity.collect();

            let Some(rows) = self.rows_in(take(parent, &steps[depth..]), schema) else {
                continue;
            };
            all.get_or_insert_default()
                .extend(rows.into_iter().map(|row| {
                    let mut joined =
                        Map::from_iter([(steps[depth - 1].to_owned(), identity.clone())]);
                    joined.extend(row.as_object().cloned().unwrap_or_default());
                    Value::Object(joined)
                }));
        }
        all
    }

    fn rows_in(&self, part: Value, schema: &Value) -> Option<Vec<Value>> {
        let as_row = |value: Value| match value {
            Value::Object(_) => value,
            single => Value::from_iter([(self.last_key(), single)]),
        };
        let entry = |(key, value): (String, Value)| {
            Value::from_iter([("key", key.into()), ("value", value)])
        };
        match part {
            Value::Null => None,
            Value::Array(items) => Some(items.into_iter().map(as_row).collect()),
            Value::Object(map) if self.is_map(schema) => Some(map.into_iter().map(entry).collect()),
            other => Some(vec![as_row(other)]),
        }
    }

    fn columns(&self, schema: &Value) -> Vec<String> {
        let steps = self.steps();
        let mut columns = Vec::new();
        if let Some(depth) = self.parent(schema) {
            let known = keys(row_schema(schema, &steps[..depth]));
            let identifying = IDENTIFYING_KEYS.iter();
            let identifying = identifying.filter(|key| known.iter().any(|it| it.0 == **key));
            columns.extend(identifying.map(|key| format!("{}.{key}", steps[depth - 1])));
        }

        let row = row_schema(schema, &steps);
        if self.is_map(schema) {
            columns.extend(["key", "value"].map(str::to_owned));
        } else if keys(row).is_empty() {
            columns.push(self.last_key().to_owned());
        } else {
            add_columns("", row, &mut columns);
        }
        columns
    }

    fn last_key(&self) -> &'static str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    /// Whether it is an object whose keys are data.
    fn is_map(&self, schema: &Value) -> bool {
        let part = part_schema(schema, &self.steps());
        self.path().is_some() && keyword(part, "additionalProperties").is_some()
    }

    /// If the path leads through a list, how many of its steps lead to that list.
    fn parent(&self, schema: &Value) -> Option<usize> {
        let steps = self.steps();
        (1..steps.len()).find(|it| keyword(part_schema(schema, &steps[..*it]), "items").is_some())
    }

    /// Whether `schema` has this part.
    #[cfg(test)]
    pub fn is_in(&self, schema: &Value) -> bool {
        !part_schema(schema, &self.steps()).is_null()
    }
}

impl Sheet {
    /// A row's value in one of the columns.
    pub fn value<'a>(row: &'a Value, column: &str) -> &'a Value {
        row.get(column).unwrap_or_else(|| at(row, column))
    }
}

fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    path.split('.').fold(value, |value, key| &value[key])
}

fn take(value: Value, steps: &[&str]) -> Value {
    let step = |mut value: Value, key: &&str| value.get_mut(key).map(Value::take);
    steps.iter().try_fold(value, step).unwrap_or_default()
}

/// A column for each single value, however deep. A list of objects is a table of its own, and an
/// object whose keys differ from row to row stays one column.
fn add_columns(prefix: &str, object: &Value, columns: &mut Vec<String>) {
    for (key, schema) in keys(object) {
        if !keys(schema).is_empty() && keyword(schema, "x-one-column").is_none() {
            add_columns(&format!("{prefix}{key}."), schema, columns);
        } else if keyword(schema, "items").is_none_or(|items| keys(items).is_empty()) {
            columns.push(format!("{prefix}{key}"));
        }
    }
}

fn part_schema<'a>(schema: &'a Value, steps: &[&str]) -> &'a Value {
    let Some((last, earlier)) = steps.split_last() else {
        return schema;
    };
    let mut keys = keys(row_schema(schema, earlier)).into_iter();
    keys.find(|(key, _)| key == last)
        .map_or(&Value::Null, |it| it.1)
}

/// The schema of a part, or of its rows if it is a list.
fn row_schema<'a>(schema: &'a Value, steps: &[&str]) -> &'a Value {
    let part = part_schema(schema, steps);
    keyword(part, "items").unwrap_or(part)
}

/// A schema and those that it offers a choice of, or is made of.
pub(super) fn forms(schema: &Value) -> Vec<&Value> {
    let lists = ["anyOf", "oneOf", "allOf"].map(|keyword| schema[keyword].as_array());
    let inner = lists.into_iter().flatten().flatten().flat_map(forms);
    std::iter::once(schema).chain(inner).collect()
}

fn keyword<'a>(schema: &'a Value, name: &str) -> Option<&'a Value> {
    forms(schema).into_iter().find_map(|form| form.get(name))
}

/// Every key that an object of this schema can have, with its own schema.
fn keys(schema: &Value) -> Vec<(&str, &Value)> {
    let mut found: Vec<(&str, &Value)> = Vec::new();
    for form in forms(schema) {
        for (key, schema) in form["properties"].as_object().into_iter().flatten() {
            if found.iter().all(|(known, _)| known != key) {
                found.push((key, schema));
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use schemars::JsonSchema;
    use serde_json::json;

    use super::*;

    #[derive(JsonSchema)]
    #[expect(dead_code)]
    struct Whole {
        block: u64,
        validators: Option<Vec<Validator>>,
    }

    #[derive(JsonSchema)]
    #[expect(dead_code)]
    struct Validator {
        uid: u16,
        best: Option<Weight>,
        weights: Vec<Weight>,
        scores: BTreeMap<String, f64>,
    }

    #[derive(JsonSchema)]
    #[expect(dead_code)]
    struct Weight {
        uid: u16,
    }

    fn table(section: &'static str, whole: Value) -> Option<Vec<String>> {
        let schema = crate::schema::schema_of::<Whole>();
        let Sheet { columns, rows } = Section::new(section).sheet(whole, &schema);
        let line = |row: &Value| {
            let values = columns.iter().map(|it| Sheet::value(row, it).to_string());
            values.collect::<Vec<_>>().join(" ")
        };
        let lines = rows.as_ref()?.iter().map(line);
        Some([columns.join(" ")].into_iter().chain(lines).collect())
    }

    #[test]
    fn columns_come_from_the_schema_and_not_from_the_rows() {
        let header = "uid best.uid scores";
        assert_eq!(
            table("validators", json!({"validators": []})).unwrap(),
            [header]
        );
        let whole = json!({"validators": [{"uid": 5, "best": null, "scores": {"a": 1}}]});
        assert_eq!(
            table("validators", whole).unwrap(),
            [header, r#"5 null {"a":1}"#]
        );
        assert_eq!(
            table("values", json!({"block": 7})).unwrap(),
            ["block", "7"]
        );
    }

    #[test]
    fn a_nested_row_names_its_parent() {
        let whole =
            json!({"validators": [{"uid": 5, "weights": [{"uid": 74}], "scores": {"a": 1}}]});
        let weights = table("weights=validators.weights", whole.clone());
        assert_eq!(weights.unwrap(), ["validators.uid uid", "5 74"]);
        let scores = table("scores=validators.scores", whole);
        assert_eq!(scores.unwrap(), ["validators.uid key value", r#"5 "a" 1"#]);
    }

    #[test]
    fn an_unknown_list_is_not_an_empty_one() {
        assert_eq!(table("validators", json!({"validators": null})), None);
        let whole = json!({"validators": [{"uid": 5, "weights": null}]});
        assert_eq!(table("weights=validators.weights", whole), None);
    }
}
