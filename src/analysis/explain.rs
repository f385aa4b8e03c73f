//! Where a pack won and lost its points.

use std::cmp::Reverse;

use serde::Serialize;

use super::evidence::Verdict;
use super::ranking::{scenario_means, score_in};
use super::votes::ScoresByValidator;
use crate::api::epochs::Epoch;
use crate::archive::evaluation::Evaluation;
use crate::stats;

const FULL_MARKS: f64 = 1.0;

#[derive(Serialize)]
pub struct ScenarioAccount {
    pub name: String,
    pub score: f64,
    pub winner_score: Option<f64>,
    /// To the seated winner, or where its scores are not known, to full marks.
    pub points_lost: f64,
    pub votes: ScoresByValidator,
    pub failed_tests: Vec<TestFailures>,
}

/// One test, and how it failed across validators.
#[derive(Clone, Serialize)]
pub struct TestFailures {
    pub scenario: String,
    pub name: String,
    /// Its most frequent assertion.
    pub message: Option<String>,
    /// In how many validators' archives it failed.
    pub count: usize,
}

/// Most frequent first.
pub fn failures(archives: &[Evaluation]) -> Vec<TestFailures> {
    let mut failed = Vec::new();
    for episode in archives.iter().flat_map(|archive| &archive.episodes) {
        for test in episode.failed_tests.iter().flatten() {
            failed.push(((&episode.name, &test.name), test.message.as_ref()));
        }
    }

    let mut failures = Vec::new();
    for ((scenario, name), messages) in stats::group(failed) {
        let by_frequency = stats::tally(messages.iter().copied().flatten());
        failures.push(TestFailures {
            scenario: scenario.clone(),
            name: name.clone(),
            message: by_frequency.first().map(|&(message, _)| message.clone()),
            count: messages.len(),
        });
    }
    failures.sort_by_key(|failure| Reverse(failure.count));
    failures
}

/// Most points lost first. `winners_epoch` is the one in which the seated winner was scored.
pub fn scenarios(
    epoch: &Epoch,
    winners_epoch: Option<&Epoch>,
    failures: &[TestFailures],
) -> Vec<ScenarioAccount> {
    let verdicts = Verdict::all_of(epoch);
    let comparable = winners_epoch.filter(|other| other.row.spec_number == epoch.row.spec_number);
    let winners = comparable
        .map(|other| scenario_means(&Verdict::all_of(other)))
        .unwrap_or_default();

    let mut accounts = Vec::new();
    for own in scenario_means(&verdicts) {
        let winner_score = score_in(&winners, &own.name);
        let votes = verdicts
            .iter()
            .map(|verdict| (verdict.validator.clone(), verdict.score_in(&own.name)));
        let failed_tests = failures
            .iter()
            .filter(|failure| failure.scenario == own.name);
        accounts.push(ScenarioAccount {
            score: own.score,
            winner_score,
            points_lost: stats::round(winner_score.unwrap_or(FULL_MARKS) - own.score),
            votes: ScoresByValidator(votes.collect()),
            failed_tests: failed_tests.cloned().collect(),
            name: own.name,
        });
    }
    accounts.sort_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
    accounts
}
