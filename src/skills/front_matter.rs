//! The YAML block with which a SKILL.md must open. The subnet asks for none, so most packs lack it.

use super::name::SkillName;

const RULE: &str = "---";
/// The keys by which a skill would have an agent run something, or use tools unasked.
const POWERS: [&str; 2] = ["allowed-tools", "hooks"];

/// The lines of the block, and the text after it.
fn split(text: &str) -> Option<(Vec<&str>, &str)> {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next()?;
    if first.trim_end() != RULE {
        return None;
    }

    let mut block = Vec::new();
    let mut length = first.len();
    for line in lines {
        length += line.len();
        if line.trim_end() != RULE {
            block.push(line.trim_end());
            continue;
        }

        // Between two rules there may just as well be Markdown.
        let has_keys = block.iter().any(|line| key(line).is_some());
        return has_keys.then_some((block, &text[length..]));
    }
    None
}

/// The top-level key that a line starts, if it starts one.
fn key(line: &str) -> Option<&str> {
    let (key, _) = line.split_once(':')?;
    let key = unquoted(key.trim_end());
    if key.is_empty() || key.contains([' ', '\t', '#']) {
        return None;
    }
    Some(key)
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(['"', '\''])
}

/// The name that `text` gives itself, if it is a valid one.
pub fn own_name(text: &str) -> Option<SkillName> {
    let (block, _) = split(text)?;
    let line = block.iter().find(|line| key(line) == Some("name"))?;
    let (_, value) = line.split_once(':')?;
    unquoted(value.trim()).parse().ok()
}

/// Which of the [`POWERS`] `text` claims.
pub fn powers(text: &str) -> Vec<String> {
    let (block, _) = split(text).unwrap_or_default();
    let keys = block.into_iter().filter_map(key);
    let powers = keys.filter(|key| POWERS.contains(key));
    powers.map(str::to_owned).collect()
}

/// `text` with a block whose name is its folder's, as the format demands, and which has a
/// description.
pub fn complete(text: &str, name: &SkillName, description: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let (block, body) = split(text).unwrap_or((Vec::new(), text));

    let mut completed = format!("{RULE}\nname: {}\n", as_yaml(name));
    if block.iter().all(|line| key(line) != Some("description")) {
        // A JSON string is a YAML string too.
        completed += &format!("description: {}\n", serde_json::json!(description));
    }

    // The old name goes, with any lines that continue it.
    let mut is_in_name = false;
    for line in &block {
        if let Some(key) = key(line) {
            is_in_name = key == "name";
        }
        if !is_in_name {
            completed += &format!("{line}\n");
        }
    }

    let gap = if block.is_empty() { "\n" } else { "" };
    format!("{completed}{RULE}\n{gap}{body}")
}

/// In quotes if YAML could take it for a number, or for a word such as `false` or `null`.
fn as_yaml(name: &SkillName) -> String {
    let name = name.as_str();
    let starts_with_letter = name.starts_with(|c: char| c.is_ascii_lowercase());
    if starts_with_letter && (name.contains('-') || name.len() > "false".len()) {
        name.to_owned()
    } else {
        format!("\"{name}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_added_or_completed() {
        let name = "my-skill".parse().unwrap();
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
            assert_eq!(complete(text, &name, "Use: it"), expected);
        }
    }
}
