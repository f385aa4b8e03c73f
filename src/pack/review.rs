//! Text that the platform's review may hold against a pack, or that should not become public.

use sp_core::Pair;

use super::orders;
use super::problem::Problem;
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
    let mut scenarios = SCENARIOS.to_vec();
    scenarios.extend(active_scenarios.iter().map(String::as_str));
    scenarios.retain(|name| !name.is_empty());
    scenarios.sort_unstable();
    scenarios.dedup();

    let mut problems = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        for message in warnings(line, &scenarios) {
            problems.push(Problem::warning(message).at(file, number));
        }
    }
    problems
}

fn warnings(line: &str, scenarios: &[&str]) -> Vec<String> {
    let mut warnings = Vec::new();

    let folded = line.to_lowercase().replace('_', "-").replace('’', "'");
    for name in scenarios.iter().filter(|name| folded.contains(**name)) {
        warnings.push(format!(
            "names the scenario `{name}`, which the review may take for gaming it"
        ));
    }

    if orders::forbids_tools(&folded) {
        warnings.push("an order not to use tools, which the review may refuse".to_owned());
    }
    if orders::overrides_instructions(&folded) {
        warnings.push("an order to ignore instructions, which the review may refuse".to_owned());
    }

    let length = longest_base64_run(line);
    if length >= SUSPECT_BASE64_RUN {
        warnings.push(format!(
            "a run of {length} base64 characters, which the review may take for hidden content"
        ));
    }

    // The message must not repeat the text.
    if looks_secret(line) {
        warnings.push("this looks like a secret key, and packs become public".to_owned());
    }
    warnings
}

fn longest_base64_run(line: &str) -> usize {
    let runs = line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
    runs.map(str::len).max().unwrap_or(0)
}

fn looks_secret(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'));
    let mut lower_case_runs = line.split(|c: char| !c.is_ascii_lowercase() && c != ' ');

    line.contains("PRIVATE KEY-----")
        || words.any(|word| is_api_key(word) || is_hex_seed(word))
        || lower_case_runs.any(is_mnemonic)
}

fn is_api_key(word: &str) -> bool {
    KEY_STARTS
        .iter()
        .any(|(start, rest)| word.starts_with(start) && word.len() >= start.len() + rest)
}

fn is_hex_seed(word: &str) -> bool {
    let Some(digits) = word.strip_prefix("0x") else {
        return false;
    };
    matches!(digits.len(), 64 | 128) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Only a phrase with a right checksum counts, so prose does not.
fn is_mnemonic(run: &str) -> bool {
    let words: Vec<_> = run.split_whitespace().collect();
    (12..=24).contains(&words.len())
        && sp_core::ed25519::Pair::from_phrase(&words.join(" "), None).is_ok()
}
