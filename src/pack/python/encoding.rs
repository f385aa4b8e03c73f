//! The `# coding: NAME` comment, by which Python decodes a file. A pack's files are always UTF-8.

use std::sync::LazyLock;

use regex::Regex;

use super::{Refusal, offset};

/// The encodings in which CPython reads source, by all their names, in lower case and without
/// punctuation. A line is for one encoding. UTF-8 is the first, and ASCII the second.
const ENCODINGS: &str = include_str!("encodings.txt");

/// It counts on the first line, or on the second if the first has no code.
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"\A(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-.0-9A-Z_a-z]+)";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Whether Python sees the same characters in `text` as we do.
pub fn is_read_as_written(text: &str) -> Result<bool, Refusal> {
    let Some(declared) = DECLARATION.captures(text).and_then(|found| found.get(1)) else {
        return Ok(true);
    };
    let refuse = |problem: &str| {
        let message = format!(
            "this comment declares the encoding `{:.40}`, {problem}; remove or reword it",
            declared.as_str()
        );
        Err(Refusal::new(offset(declared.start()), message))
    };

    match line_of_encoding(declared.as_str()) {
        None => refuse("which Python cannot read source in"),
        Some(0) => Ok(true),
        Some(1) if !text.is_ascii() => refuse("but the file has other characters"),
        Some(_) => Ok(text.is_ascii()),
    }
}

fn line_of_encoding(declared: &str) -> Option<usize> {
    // Python ignores what follows these names, such as Emacs's `-unix`.
    const STEMS: [&str; 4] = ["utf-8-", "latin-1-", "iso-8859-1-", "iso-latin-1-"];

    let declared = declared.to_lowercase().replace('_', "-");
    let stem = STEMS.into_iter().find(|stem| declared.starts_with(stem));
    let name = stem.unwrap_or(&declared).replace(['-', '.'], "");
    let mut lines = ENCODINGS.lines();
    lines.position(|line| line.split(' ').any(|known| known == name))
}
