//! Text that the platform's review may hold against a pack, or that should not become public.

use sp_core::Pair;

use super::check::Problem;
use crate::rules::packs::{SCENARIOS, SUSPECT_BASE64_RUN};

/// How well-known keys start, and how much follows at the least.
const KEY_STARTS: [(&str, usize); 8] = [
    ("sk-", 24),
    ("AKIA", 16),
    ("ghp_", 30),
    ("github_pat_", 30),
    ("hf_", 30),
    ("xoxb-", 20),
    ("AIza", 30),
    ("cpk_", 30),
];

pub fn problems(file: &str, text: &str, active_scenarios: &[String]) -> Vec<Problem> {
    let mut scenarios: Vec<&str> = SCENARIOS
        .iter()
        .copied()
        .chain(active_scenarios.iter().map(String::as_str))
        .collect();
    scenarios.sort_unstable();
    scenarios.dedup();
    let mut problems = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let mut warn = |message: String| problems.push(Problem::warning(message).at(file, number));
        let folded = line.to_lowercase().replace('_', "-");
        for name in scenarios
            .iter()
            .filter(|name| !name.is_empty() && folded.contains(**name))
        {
            warn(format!(
                "names the scenario `{name}`, which the review may take for gaming it"
            ));
        }
        let runs = line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
        if let Some(length) = runs
            .map(str::len)
            .max()
            .filter(|length| *length >= SUSPECT_BASE64_RUN)
        {
            warn(format!(
                "a run of {length} base64 characters, which the review may take for hidden content"
            ));
        }
        // The message must not repeat the text.
        if looks_secret(line) {
            warn("this looks like a secret key, and packs become public".to_owned());
        }
    }
    problems
}

fn looks_secret(line: &str) -> bool {
    let is_key = |word: &str| {
        let is_token = KEY_STARTS.iter().any(|(start, rest)| {
            word.strip_prefix(start)
                .is_some_and(|tail| tail.len() >= *rest)
        });
        let hex = word
            .strip_prefix("0x")
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        is_token || hex.is_some_and(|digits| matches!(digits.len(), 64 | 128))
    };
    let is_phrase = |run: &str| {
        let words: Vec<_> = run.split_whitespace().collect();
        (12..=24).contains(&words.len())
            && sp_core::ed25519::Pair::from_phrase(&words.join(" "), None).is_ok()
    };
    line.contains("PRIVATE KEY-----")
        || line
            .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'))
            .any(is_key)
        || line
            .split(|c: char| !c.is_ascii_lowercase() && c != ' ')
            .any(is_phrase)
}
