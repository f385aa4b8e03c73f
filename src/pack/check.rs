//! Everything that can be told about a pack without running it.

use super::problem::Problem;
use super::{Pack, SKILL, is_python_space, policy, review};
use crate::danger::DangerKind;
use crate::error::{Error, Result};
use crate::pyjson::Json;
use crate::rules::packs::MAX_BYTES;
use crate::secrets;

const MOST_CAUSES: usize = 10;

/// Errors first. `scenarios` are names to warn of, beside those that are built in.
pub fn problems(pack: &Pack, scenarios: &[String]) -> Vec<Problem> {
    let files = pack.files();

    let mut problems = shape(pack);
    problems.extend(size(pack, &files));
    problems.extend(files.iter().filter_map(|(name, _)| file_name(name)));
    problems.extend(policy::problems(&files));
    problems.extend(secrets_in(pack, &files));
    for (name, text) in &files {
        problems.extend(review::problems(name, text, scenarios));
    }

    problems.sort_by_key(|problem| problem.level);
    problems
}

/// The warnings and dangers of a pack that validators would accept.
pub fn require_valid(pack: &Pack) -> Result<Vec<Problem>> {
    let problems = problems(pack, &[]);
    let is_fatal = |problem: &&Problem| problem.is_error() && problem.danger.is_none();
    let fatal: Vec<_> = problems.iter().filter(is_fatal).take(MOST_CAUSES).collect();
    if fatal.is_empty() {
        return Ok(problems);
    }

    let refusal = Error::refused("validators would not accept this pack")
        .hint("`trajrl pack check` lists every problem");
    Err(fatal.into_iter().fold(refusal, Error::cause))
}

/// All of a pack becomes public, so this looks at whatever a pack.json has beside its files too.
fn secrets_in(pack: &Pack, files: &[(String, String)]) -> Vec<Problem> {
    let error = |what| Problem::error(format!("this looks like {what}, and packs become public"));
    let mut problems = Vec::new();
    for (name, text) in files {
        let found = secrets::in_text(text).into_iter();
        problems.extend(found.map(|secret| error(secret.what).at(name, secret.line)));
    }

    if let Json::Object(members) = &pack.json {
        let mut others = members.clone();
        others.remove(&"files".into());
        let found = secrets::in_text(&Json::Object(others).to_string()).into_iter();
        problems.extend(found.map(|secret| error(secret.what).at("pack.json", None)));
    }

    let dangerous = |it: Problem| it.dangerous(DangerKind::Secret, "take it out of the pack");
    problems.into_iter().map(dangerous).collect()
}

fn shape(pack: &Pack) -> Vec<Problem> {
    if !matches!(pack.json, Json::Object(_)) {
        let message = "a pack is a JSON object with `schema_version` and `files`";
        return vec![Problem::error(message)];
    }

    let mut problems = Vec::new();
    if pack.json.get("schema_version") != Some(&Json::Integer("1".into())) {
        problems.push(Problem::error("`schema_version` must be the integer 1"));
    }
    let Some(Json::Object(files)) = pack.json.get("files") else {
        let message = "`files` must be an object that maps each file's name to its text";
        problems.push(Problem::error(message));
        return problems;
    };

    for (name, content) in files {
        let message = match content {
            Json::Text(text) if text.is_unicode() => continue,
            Json::Text(_) => "holds half of a surrogate pair, which cannot be saved",
            _ => "a file's content must be a string",
        };
        problems.push(Problem::error(message).at(&name.lossy(), None));
    }

    if !files.contains_key(&SKILL.into()) {
        let message = "every pack needs this file, named in capitals";
        problems.push(Problem::error(message).at(SKILL, None));
    } else if let Some(text) = pack.skill()
        && text.chars().all(is_python_space)
    {
        problems.push(Problem::error("it is blank").at(SKILL, None));
    }
    problems
}

fn size(pack: &Pack, files: &[(String, String)]) -> Option<Problem> {
    let size = pack.size();
    if size <= MAX_BYTES {
        return None;
    }
    let over = size - MAX_BYTES;
    let mut message = format!("the pack is {size} bytes, {over} over the limit of {MAX_BYTES}");

    let characters = files.iter().flat_map(|(_, text)| text.chars());
    let escaped: Vec<char> = characters.filter(|c| !c.is_ascii()).collect();
    if !escaped.is_empty() {
        let count = escaped.len();
        let cost: usize = escaped.iter().map(|c| 6 * c.len_utf16()).sum();
        message += &format!(
            "; its {count} non-ASCII characters take {cost} bytes, as each is written as \\uXXXX \
             (6 bytes, or 12 for an emoji)"
        );
    }
    Some(Problem::error(message))
}

fn file_name(name: &str) -> Option<Problem> {
    let problem = if name.starts_with('/') || name.split('/').any(|part| part == "..") {
        Problem::error("a file's name may not start with / or have a .. part")
    } else if name.is_empty() || name.ends_with('/') || name.contains('\0') {
        Problem::error("this is not a name that a file can have")
    } else if name.contains('\\') {
        Problem::warning("validators take \\ for part of the name; folders are separated by /")
    } else {
        return None;
    };
    Some(problem.at(name, None))
}
