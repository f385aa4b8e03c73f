//! Finding the front matter of a SKILL.md, and reading as much of it as can be read.

use crate::files::MIB;
use crate::yaml::{self, MOST_KEYS, Mapping, Yaml};

pub const RULE: &str = "---";
const LONGEST: usize = MIB as usize / 16;

/// Between two rules there may just as well be prose, which can be valid YAML too. Only one of
/// these keys makes it front matter.
const TELLING_KEYS: [&str; 17] = [
    "name",
    "description",
    "license",
    "compatibility",
    "metadata",
    "allowed-tools",
    "hooks",
    "agent",
    "argument-hint",
    "context",
    "disable-model-invocation",
    "model",
    "user-invocable",
    "author",
    "tags",
    "title",
    "version",
];

pub struct FrontMatter<'a> {
    pub mapping: Mapping,
    pub form: BlockForm,
    /// What stood before it, and any prose inside it that belongs to no key.
    pub loose_text: String,
    pub body: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockForm {
    /// Any agent would read it as we do.
    Ordinary,
    /// Valid, but not where or as every agent expects it.
    Unusual,
    /// Not valid YAML, and so read one key at a time.
    Salvaged,
}

pub fn find(text: &str) -> Option<FrontMatter<'_>> {
    let (preamble, rest) = text.split_at(preamble_length(text));
    let (opening, rest) = rest.split_once('\n')?;
    if opening.trim_end() != RULE {
        return None;
    }
    let (block, closing, body) = up_to_closing_rule(rest)?;

    let is_usually_framed = preamble.is_empty() && opening == RULE && closing == "---\n";
    let has_odd_characters = block.contains(|c| c != '\n' && crate::text::is_hazard(c));
    let mut loose_text = preamble.to_owned();
    let (mapping, form) = match yaml::read(block) {
        Ok(file) if file.is_ordinary && is_usually_framed && !has_odd_characters => {
            (file.mapping, BlockForm::Ordinary)
        }
        Ok(file) => (file.mapping, BlockForm::Unusual),
        Err(_) => (salvage(block, &mut loose_text)?, BlockForm::Salvaged),
    };

    let is_front_matter = mapping.keys().any(|key| TELLING_KEYS.contains(&key));
    is_front_matter.then_some(FrontMatter {
        mapping,
        form,
        loose_text,
        body,
    })
}

/// Of the blank lines and the comments, YAML's or HTML's, with which `text` starts.
fn preamble_length(text: &str) -> usize {
    let mut length = 0;
    let mut is_in_comment = false;
    for line in text.split_inclusive('\n') {
        let words = line.trim();
        if is_in_comment || words.starts_with("<!--") {
            is_in_comment = !words.contains("-->");
        } else if !words.is_empty() && !words.starts_with('#') {
            break;
        }
        length += line.len();
    }
    length
}

/// The block, the line that ends it, and what follows.
fn up_to_closing_rule(text: &str) -> Option<(&str, &str, &str)> {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        if matches!(line.trim_end(), RULE | "...") {
            return Some((&text[..length], line, &text[length + line.len()..]));
        }

        length += line.len();
        if length > LONGEST {
            break;
        }
    }
    None
}

/// A value that is not YAML is taken as text, which is what the author of an unquoted
/// `Use when: ...` meant.
fn salvage(block: &str, loose_text: &mut String) -> Option<Mapping> {
    let mut mapping = Mapping::default();
    for entry in entries_of(block)? {
        for (key, value) in read_entry(&entry, loose_text)? {
            mapping.set(key, value);
        }
        if mapping.keys().count() > MOST_KEYS {
            return None;
        }
    }
    Some(mapping)
}

fn read_entry(entry: &str, loose_text: &mut String) -> Option<Mapping> {
    if let Ok(file) = yaml::read(entry) {
        return Some(file.mapping);
    }

    // No name runs on to a second line.
    let (key, mut value) = entry.split_once(':')?;
    if key == "name"
        && let Some((first_line, rest)) = value.split_once('\n')
    {
        value = first_line;
        loose_text.push_str(rest);
    }

    // Tabs, or the no-break spaces of text from a web page, may be all that is wrong.
    let words = value.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Ok(file) = yaml::read(&format!("{key}: {words}")) {
        return Some(file.mapping);
    }

    let mut mapping = Mapping::default();
    mapping.set(key, Yaml::Text(words));
    Some(mapping)
}

/// Each line that starts with a key, with the lines that continue it.
fn entries_of(block: &str) -> Option<Vec<String>> {
    let mut entries: Vec<String> = Vec::new();
    for line in block.split_inclusive('\n') {
        if starts_with_key(line) {
            entries.push(line.to_owned());
        } else if !line.starts_with('#') && !line.trim().is_empty() {
            entries.last_mut()?.push_str(line);
        }
    }
    Some(entries)
}

fn starts_with_key(line: &str) -> bool {
    let Some((key, _)) = line.split_once(':') else {
        return false;
    };
    let is_in_key = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    !key.is_empty() && key.chars().all(is_in_key)
}
