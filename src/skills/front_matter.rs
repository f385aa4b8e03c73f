//! The YAML block with which a SKILL.md must open. The subnet asks for none, so most packs lack it.

use super::Name;

/// The lines of the block, and the text after it.
fn split(text: &str) -> Option<(Vec<&str>, &str)> {
    let mut lines = text.split_inclusive('\n');
    let mut length = lines
        .next()
        .filter(|first| first.trim_end() == "---")?
        .len();
    let mut block = Vec::new();
    for line in lines {
        length += line.len();
        if line.trim_end() == "---" {
            // Between two rules there may just as well be Markdown.
            return block
                .iter()
                .any(|line: &&str| key(line).is_some())
                .then(|| (block, &text[length..]));
        }
        block.push(line.trim_end());
    }
    None
}

fn key(line: &str) -> Option<&str> {
    let (key, _) = line.split_once(':')?;
    Some(key.trim_end().trim_matches(['"', '\'']))
        .filter(|key| !key.is_empty() && !key.contains([' ', '\t', '#']))
}

/// The name that `text` gives itself, if it is a valid one.
pub fn own_name(text: &str) -> Option<Name> {
    let line = split(text)?
        .0
        .into_iter()
        .find(|line| key(line) == Some("name"))?;
    line.split_once(':')?
        .1
        .trim()
        .trim_matches(['"', '\''])
        .parse()
        .ok()
}

/// The keys by which `text` would have an agent run something, or use tools unasked.
pub fn powers(text: &str) -> Vec<&str> {
    let keys = split(text)
        .into_iter()
        .flat_map(|(block, _)| block)
        .filter_map(key);
    keys.filter(|key| ["allowed-tools", "hooks"].contains(key))
        .collect()
}

/// `text` with a block whose name is its folder's, as the format demands, and which has a description.
pub fn complete(text: &str, name: &Name, description: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    let (block, body, gap) =
        split(text).map_or((Vec::new(), text, "\n"), |(block, body)| (block, body, ""));
    let mut is_in_name = false;
    let kept = block.iter().filter(|line| {
        is_in_name = key(line).map_or(is_in_name, |key| key == "name");
        !is_in_name
    });
    let mut lines: Vec<String> = kept.map(|line| (*line).to_owned()).collect();
    if block.iter().all(|line| key(line) != Some("description")) {
        // A JSON string is a YAML string too.
        lines.insert(
            0,
            format!("description: {}", serde_json::json!(description)),
        );
    }
    let is_plain = name.0.starts_with(|c: char| c.is_ascii_lowercase())
        && (name.0.contains('-') || name.0.len() > 5);
    let name = if is_plain {
        name.to_string()
    } else {
        format!("\"{name}\"")
    };
    format!("---\nname: {name}\n{}\n---\n{gap}{body}", lines.join("\n"))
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
