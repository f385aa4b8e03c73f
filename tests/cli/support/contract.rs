//! Snapshots of JSON output, which is the contract with users' scripts.

use serde_json::Value;
use sha2::{Digest, Sha256};

const ROWS_KEPT: usize = 2;
const CHARACTERS_KEPT: usize = 200;

/// Compares `document` with the snapshot called `json_<name>`.
#[track_caller]
pub fn assert_contract(name: &str, document: &Value) {
    let text = serde_json::to_string_pretty(&abridged(document)).unwrap();
    let settings = {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path("../snapshots");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings
    };
    settings.bind(|| insta::assert_snapshot!(format!("json_{name}"), text));
}

/// Long lists and texts are cut so that a snapshot can be read. A digest still pins what was cut.
fn abridged(value: &Value) -> Value {
    match value {
        Value::Object(members) => members
            .iter()
            .map(|(key, member)| (key.clone(), abridged(member)))
            .collect(),
        Value::Array(rows) if rows.len() > ROWS_KEPT + 1 => {
            let (kept, cut) = rows.split_at(ROWS_KEPT);
            let rest = format!(
                "and {} more, {}",
                cut.len(),
                digest(&Value::from(cut).to_string())
            );
            kept.iter().map(abridged).chain([rest.into()]).collect()
        }
        Value::Array(rows) => rows.iter().map(abridged).collect(),
        Value::String(text) if text.chars().count() > CHARACTERS_KEPT => {
            format!("{text:.CHARACTERS_KEPT$}… {}", digest(text)).into()
        }
        other => other.clone(),
    }
}

fn digest(text: &str) -> String {
    format!("sha256 {}", hex::encode(&Sha256::digest(text)[..6]))
}
