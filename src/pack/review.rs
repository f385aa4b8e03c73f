//! Text that the platform's review may hold against a pack.

use super::orders;
use super::problem::Problem;
use crate::rules::packs::{SCENARIOS, SUSPECT_BASE64_RUN};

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
            "names the scenario `{name}`, which the platform's review may see as gaming that \
             scenario"
        ));
    }

    if orders::forbids_tools(&folded) {
        warnings.push(
            "an instruction not to use tools, which the platform's review may refuse".to_owned(),
        );
    }
    if orders::overrides_instructions(&folded) {
        warnings.push(
            "an instruction to ignore other instructions, which the platform's review may refuse"
                .to_owned(),
        );
    }

    let length = longest_base64_run(line);
    if length >= SUSPECT_BASE64_RUN {
        warnings.push(format!(
            "a run of {length} base64 characters, which the platform's review may take for hidden \
             content"
        ));
    }
    warnings
}

fn longest_base64_run(line: &str) -> usize {
    let runs = line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
    runs.map(str::len).max().unwrap_or(0)
}
