//! What a user types, and other values of one line.

use std::ffi::OsString;

use crate::address::Address;
use crate::chain::commitments::{Content, PackCommitment};
use crate::chain::{Alpha, Network};
use crate::skills::SkillName;
use crate::statement::trust;
use crate::subnet::lookup::{HashPrefix, WhichValidator};
use crate::watch::alerts::{Program, Webhook};
use crate::{commands, files, settings, time};

pub fn word(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    times(text);
    commitment(bytes, text);

    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_string(), text.trim());
    }
    if let Ok(amount) = text.parse::<Alpha>() {
        assert_eq!(amount.to_string().parse(), Ok(amount));
        serde_json::to_string(&amount).unwrap();
    }
    if let Some(path) = files::contained(text) {
        assert!(path.is_relative() && path.iter().all(|part| part != ".."));
    }
    if let Ok(name) = text.parse::<SkillName>() {
        assert_eq!(files::contained(name.as_str()).unwrap().iter().count(), 1);
    }

    let _ = text.parse::<WhichValidator>();
    let _ = text.parse::<HashPrefix>();
    let _ = text.parse::<Network>();
    let _ = text.parse::<Program>();
    let _ = text.parse::<Webhook>();
    let _ = settings::parse_seconds(text);
    let _ = trust::parse_keys(text);
}

fn times(text: &str) {
    if let Some(at) = time::parse(text).or(time::parse_http(text)) {
        assert_eq!(time::parse(&at.to_string()), Some(at));
        assert!(!time::relative(time::shift(at, 1e12), at).is_empty());
        assert!(!time::to_minute(at).is_empty());
    }
    if let Some(seconds) = time::parse_length(text) {
        assert!(!time::length(seconds).is_empty());
    }
}

/// Whatever we would commit reads back the same.
fn commitment(bytes: &[u8], text: &str) {
    let content = Content::of_fields(&[("Raw9".to_owned(), bytes.to_vec())]);
    if let Some((hash, url)) = text.split_once('|')
        && PackCommitment::new(hash, url).is_ok()
    {
        assert_eq!(content.pack_hash.as_deref(), Some(hash));
        assert_eq!(content.pack_url.as_deref(), Some(url));
    }
}

/// The line is completed, and parsed with every flag's own parser. It is never run.
pub fn command_line(bytes: &[u8]) {
    let line = format!("trajrl {}", String::from_utf8_lossy(bytes));

    let question = ["trajrl", "__complete", "zsh", &line].map(OsString::from);
    let answer = commands::answer_shell(&question).unwrap();
    let kind = answer.lines().next();
    assert!(matches!(kind, None | Some("values" | "files" | "folders")));

    if let Some(words) = shlex::split(&line) {
        let _ = commands::command().try_get_matches_from(words);
    }
}
