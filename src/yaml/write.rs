//! Block style, with each scalar on one line and all but simple words in double quotes.

use super::{Mapping, Yaml, is_typed_word};
use crate::text;

pub fn write(mapping: &Mapping) -> String {
    let mut written = String::new();
    write_entries(mapping, "", &mut written);
    written
}

fn write_entries(mapping: &Mapping, indent: &str, written: &mut String) {
    for (key, value) in &mapping.0 {
        *written += &format!("{indent}{}:", scalar(key));
        write_value(value, indent, written);
    }
}

/// Ends the line that a key or a dash has begun.
fn write_value(value: &Yaml, indent: &str, written: &mut String) {
    let deeper = format!("{indent}  ");
    match value {
        Yaml::Bare(word) if word.is_empty() => written.push('\n'),
        Yaml::Bare(word) => *written += &format!(" {word}\n"),
        Yaml::Text(text) => *written += &format!(" {}\n", scalar(text)),
        Yaml::List(items) if items.is_empty() => *written += " []\n",
        Yaml::Map(mapping) if mapping.is_empty() => *written += " {}\n",
        Yaml::List(items) => {
            written.push('\n');
            for item in items {
                *written += &format!("{deeper}-");
                write_value(item, &deeper, written);
            }
        }
        Yaml::Map(mapping) => {
            written.push('\n');
            write_entries(mapping, &deeper, written);
        }
    }
}

fn scalar(text: &str) -> String {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(is_in_word)
        && !text.contains("---");
    if is_word && !is_typed_word(text) {
        return text.to_owned();
    }

    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '"' | '\\' => escaped.extend(['\\', c]),
            '\n' => escaped += "\\n",
            _ if needs_escape(c) => escaped += &format!("\\u{:04x}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    // Some readers of front matter end it at the first three hyphens, wherever they stand.
    format!("\"{}\"", escaped.replace("---", "--\\u002d"))
}

/// Those that some parser refuses, or takes for the end of a line.
fn needs_escape(c: char) -> bool {
    text::is_hazard(c) || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
