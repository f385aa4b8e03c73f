//! Packs, Python's JSON, and the checks of a pack's files.

use serde_json::Value;

use crate::pack::{Pack, check};
use crate::{pyjson, text};

/// The input is a pack, and also the SKILL.md and the policy.json of one.
pub fn pack(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes) else {
        return;
    };
    let files = ["SKILL.md", "policy.json"].map(|name| (name.to_owned(), text.clone()));
    let holding_it = Pack::of_files(&files.clone().into());
    assert_eq!(Pack::parse(holding_it.canonical()).unwrap().files(), files);
    check::problems(&holding_it, &["db-wal-recovery".to_owned()]);

    let Ok(pack) = Pack::parse(&text) else {
        // Python reads all that is standard, but for integers of thousands of digits.
        assert!(text.len() > 4300 || serde_json::from_str::<Value>(&text).is_err());
        return;
    };
    let again = Pack::parse(pack.canonical()).unwrap();
    assert_eq!(again.canonical(), pack.canonical());
    assert!(pack.canonical().is_ascii());
    pyjson::parse_value(text.as_bytes()).unwrap();
    check::problems(&pack, &[]);
}

pub fn python(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let pack = Pack::of_files(&[("policy.py".to_owned(), text)].into());
    for problem in check::problems(&pack, &[]) {
        assert!(!problem.message.contains("the parser failed on it"));
    }
}
