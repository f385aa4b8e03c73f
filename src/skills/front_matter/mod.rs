//! The YAML block with which a SKILL.md must open. The subnet asks for none, so most packs lack it.
//!
//! A stranger's block is written anew from what we read in it, so that no agent's parser can find a
//! key there that ours did not.

mod block;

use block::{BlockForm, RULE};

use super::name::SkillName;
use super::shell_marks;
use crate::error::{Error, Result};
use crate::yaml::{self, Mapping, Yaml};

/// The format's keys that only describe, each with its greatest length.
const DESCRIPTIVE: [(&str, usize); 4] = [
    ("name", usize::MAX),
    ("description", 1024),
    ("license", usize::MAX),
    ("compatibility", 500),
];
const METADATA: &str = "metadata";
/// Agents keep settings of their own under `metadata`, such as programs to install.
const DESCRIPTIVE_METADATA: [&str; 2] = ["author", "version"];
/// Keys outside the format that the hub's skills have, and that no agent acts on.
const LABELS: [&str; 4] = ["author", "tags", "title", "version"];

/// Whose text it is, and so what it may make an agent do.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    User,
    TrustedStranger,
    /// A miner, or whoever wrote for the hub.
    Stranger,
}

/// A SKILL.md that agents will load, and what it took to make it one.
#[derive(Default)]
pub struct Completed {
    pub content: String,
    /// The keys beyond those that only describe. They are gone if a stranger's, unless trusted.
    pub powers: Vec<String>,
    /// How many shell commands were marked in it. A stranger's are inert, unless trusted.
    pub commands: usize,
    pub mends: Vec<String>,
}

impl Completed {
    /// `text`, with nothing added or taken away.
    pub fn verbatim(text: &str) -> Self {
        let mut powers = powers(text);
        powers.retain(|key| !LABELS.contains(&key.as_str()));
        Self {
            content: text.to_owned(),
            powers,
            commands: shell_marks::count(text),
            mends: Vec::new(),
        }
    }

    pub fn had_powers(&self) -> bool {
        !self.powers.is_empty() || self.commands > 0
    }
}

/// Whether `text` as it stands gives no agent a key to act on or a command to run.
pub fn is_harmless(text: &str) -> bool {
    let text = without_mark(text);
    let is_read_alike = match block::find(text) {
        Some(found) => found.form == BlockForm::Ordinary,
        None => !text.trim_start().starts_with(RULE),
    };
    is_read_alike && !Completed::verbatim(text).had_powers()
}

/// The name that `text` gives itself, if it is a valid one.
pub fn own_name(text: &str) -> Option<SkillName> {
    let found = block::find(without_mark(text))?;
    found.mapping.get("name")?.as_text()?.parse().ok()
}

/// The keys of `text` beyond those that only describe.
pub fn powers(text: &str) -> Vec<String> {
    match block::find(without_mark(text)) {
        Some(found) => only_descriptive(found.mapping).1,
        None => Vec::new(),
    }
}

/// `text` with a valid block, whose name is its folder's as the format demands, and with only the
/// powers that `author` may give it. `description` is used if it has none.
pub fn complete(
    text: &str,
    name: &SkillName,
    description: &str,
    author: Author,
) -> Result<Completed> {
    let mut completed = with_valid_block(text, name, description, author)?;

    // Marks are looked for in the result, since YAML's escapes can hide one in the source.
    completed.commands = shell_marks::count(&completed.content);
    if author == Author::Stranger && completed.commands > 0 {
        // Breaking a mark adds a character, which may make the description too long.
        let inert = shell_marks::make_inert(&completed.content);
        completed.content = with_valid_block(&inert, name, description, author)?.content;
    }
    Ok(completed)
}

fn with_valid_block(
    text: &str,
    name: &SkillName,
    description: &str,
    author: Author,
) -> Result<Completed> {
    let text = without_mark(text);
    let mut completed = Completed::default();

    let mut mapping = Mapping::default();
    mapping.set("name", Yaml::Text(name.to_string()));
    mapping.set("description", Yaml::Text(description.to_owned()));

    let Some(found) = block::find(text) else {
        completed.content = assemble(&mapping, &format!("\n{text}"))?;
        return Ok(completed);
    };
    if found.form == BlockForm::Salvaged {
        let mend = "its front matter was not valid YAML, and has been rewritten";
        completed.mends.push(mend.to_owned());
    }

    let (descriptive, powers) = only_descriptive(found.mapping.clone());
    completed.powers = powers;
    let kept = match author {
        Author::Stranger => descriptive,
        Author::User | Author::TrustedStranger => found.mapping.clone(),
    };
    for (key, value) in kept {
        if let Some(value) = mended(&key, value, &mut completed.mends) {
            mapping.set(key, value);
        }
    }

    // The user's own file keeps its comments and layout, unless something in it has to change.
    let is_unchanged = mapping
        .keys()
        .all(|key| mapping.get(key) == found.mapping.get(key));
    let is_sound = found.form == BlockForm::Ordinary && completed.mends.is_empty();
    if author == Author::User && is_sound && is_unchanged {
        completed.content = text.to_owned();
        return Ok(completed);
    }

    let body = format!("{}{}", found.loose_text, found.body);
    completed.content = assemble(&mapping, &body)?;
    Ok(completed)
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The entries that only describe, and the names of the others.
fn only_descriptive(mapping: Mapping) -> (Mapping, Vec<String>) {
    let mut kept = Mapping::default();
    let mut others = Vec::new();
    for (key, value) in mapping {
        match value {
            Yaml::Map(metadata) if key == METADATA => {
                let metadata = descriptive_metadata(metadata, &mut others);
                if !metadata.is_empty() {
                    kept.set(key, Yaml::Map(metadata));
                }
            }
            _ if longest(&key).is_some() => kept.set(key, value),
            _ => others.push(key),
        }
    }
    (kept, others)
}

fn descriptive_metadata(metadata: Mapping, others: &mut Vec<String>) -> Mapping {
    let mut kept = Mapping::default();
    for (key, value) in metadata {
        if let Some(text) = value.as_text()
            && DESCRIPTIVE_METADATA.contains(&key.as_str())
        {
            kept.set(key, Yaml::Text(text.to_owned()));
        } else {
            others.push(format!("{METADATA}.{key}"));
        }
    }
    kept
}

fn longest(key: &str) -> Option<usize> {
    let (_, longest) = DESCRIPTIVE.iter().find(|(known, _)| *known == key)?;
    Some(*longest)
}

/// `value` as the format allows it under `key`, or `None` if it is of no use.
fn mended(key: &str, value: Yaml, mends: &mut Vec<String>) -> Option<Yaml> {
    if key == "name" {
        return None;
    }
    let Some(longest) = longest(key) else {
        return Some(value);
    };

    let text = value.as_text().unwrap_or_default();
    if text.trim().is_empty() {
        let remedy = if key == "description" {
            "replaced"
        } else {
            "left out"
        };
        mends.push(format!("its {key} had no text, and has been {remedy}"));
        return None;
    }

    if text.encode_utf16().count() > longest {
        mends.push(format!(
            "its {key} was over the {longest} characters that agents take, and has been cut"
        ));
        return Some(Yaml::Text(cut(text, longest)));
    }
    Some(Yaml::Text(text.to_owned()))
}

/// Counted in UTF-16, as agents written in JavaScript count.
fn cut(text: &str, longest: usize) -> String {
    let mut length = 0;
    let fits = |c: &char| {
        length += c.len_utf16();
        length < longest
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The file, once it has been read again and found to say just what was meant.
fn assemble(mapping: &Mapping, body: &str) -> Result<String> {
    let content = format!("{RULE}\n{}{RULE}\n{body}", yaml::write(mapping));

    let found = block::find(&content);
    if found.is_some_and(|found| found.form == BlockForm::Ordinary && found.mapping == *mapping) {
        return Ok(content);
    }
    let message = "its front matter cannot be written so that agents would read it";
    Err(Error::invalid(message).hint("nothing was installed; install a copy with a simpler one"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn as_miners(text: &str) -> Completed {
        let name = "my-skill".parse().unwrap();
        complete(text, &name, "Use: it", Author::Stranger).unwrap()
    }

    #[test]
    fn a_block_is_added_or_completed() {
        let head = "---\nname: my-skill\ndescription: \"Use: it\"\n";
        for (text, expected) in [
            ("# Hi\n", format!("{head}---\n\n# Hi\n")),
            (
                "---\nA rule, not YAML\n---\n",
                format!("{head}---\n\n---\nA rule, not YAML\n---\n"),
            ),
            (
                "---\r\nname: >\r\n  ../x\r\nlicense: MIT\r\n---\r\nHi",
                format!("{head}license: MIT\n---\nHi"),
            ),
            (
                "---\nname: my-skill\ndescription: own\n---\nHi",
                "---\nname: my-skill\ndescription: own\n---\nHi".to_owned(),
            ),
        ] {
            assert_eq!(as_miners(text).content, expected);
        }
    }

    const PIECES: [&str; 24] = [
        "\n",
        "\n",
        "\n---\n",
        "\r",
        "\u{85}",
        "\u{2028}",
        "\t",
        "  ",
        "\nname: ",
        "\ndescription: ",
        "\nlicense: ",
        "\nmetadata:\n  ",
        "hooks: ",
        "version: ",
        "<<: ",
        "? ",
        "- ",
        "&a ",
        "*a",
        "{",
        "}",
        "\"",
        "|",
        "x",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

        #[test]
        fn no_block_of_a_miners_keeps_a_power(
            pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..14),
        ) {
            let content = as_miners(&format!("---\n{}\n---\nHi\n", pieces.concat())).content;
            prop_assert!(powers(&content).is_empty() && content.ends_with("Hi\n"));
            prop_assert_eq!(as_miners(&content).content, content);
        }
    }
}
