//! Where a pack won and lost its points.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::{Verdict, scenario_names};
use super::losses::FULL_MARKS;
use super::ranking::score_in;
use super::recount::ScenarioScore;
use super::votes::ScoresByValidator;
use crate::archive::evaluation::Evaluation;
use crate::stats;
use crate::subnet::epochs::Epoch;

/// How the pack did in one scenario, beside the winner it faced.
#[derive(Serialize, JsonSchema)]
pub struct ScenarioAccount {
    /// The scenario's name.
    pub name: String,
    /// The scenario's part of the pack's consensus score, in points from 0 to 1.
    pub score: f64,
    /// The winner's score in it, in points from 0 to 1. Null if unknown or not run.
    pub winner_score: Option<f64>,
    /// The winner's score less the pack's, in points: negative where the pack did better.
    /// If none of the winner's scores is known, it is counted from full marks.
    pub points_lost: f64,
    /// Each validator's score in it, from 0 to 1, keyed by hotkey. Null where one gave none.
    pub votes: ScoresByValidator,
    /// The scenario's tests that failed, most often failed first.
    pub failed_tests: Vec<TestFailures>,
}

/// One test, and how it failed across validators.
#[derive(Clone, Serialize, JsonSchema)]
pub struct TestFailures {
    /// The name of the scenario that the test belongs to.
    pub scenario: String,
    /// The test's name.
    pub name: String,
    /// Its most frequent failure message. Null if no log gives one.
    pub message: Option<String>,
    /// The number of validators' log archives in which it failed.
    pub count: usize,
}

/// Most frequent first.
pub fn failures(archives: &[&Evaluation]) -> Vec<TestFailures> {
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

/// Puts `failures` in the order of `scenarios`, and within one leaves them as they are.
pub fn order_by_points_lost(failures: &mut [TestFailures], scenarios: &[ScenarioAccount]) {
    failures.sort_by_cached_key(|failure| {
        let place = scenarios.iter().position(|it| it.name == failure.scenario);
        place.unwrap_or(scenarios.len())
    });
}

/// Most points lost first. `own` and `winners` are two packs' parts of their consensus scores, so
/// the points lost add up to the distance between the packs.
pub fn scenarios(
    epoch: &Epoch,
    own: &[ScenarioScore],
    winners: &[ScenarioScore],
    failures: &[TestFailures],
) -> Vec<ScenarioAccount> {
    let verdicts = Verdict::all_of(epoch);
    let was_run = scenario_names(epoch);

    // A scenario that only the winner was given is one that this pack got nothing for.
    let only_winners = winners
        .iter()
        .filter(|scenario| !own.is_empty() && !was_run.contains(scenario.name.as_str()));
    let scores = own.iter().map(|scenario| (&scenario.name, scenario.score));

    let mut accounts = Vec::new();
    for (name, score) in scores.chain(only_winners.map(|scenario| (&scenario.name, 0.0))) {
        let winner_score = score_in(winners, name);
        let to_beat = if winners.is_empty() {
            FULL_MARKS
        } else {
            winner_score.unwrap_or(0.0)
        };
        let votes = verdicts
            .iter()
            .map(|verdict| (verdict.validator.clone(), verdict.score_in(name)));
        let failed_tests = failures.iter().filter(|failure| failure.scenario == *name);
        accounts.push(ScenarioAccount {
            name: name.clone(),
            score,
            winner_score,
            points_lost: stats::round(to_beat - score),
            votes: ScoresByValidator(votes.collect()),
            failed_tests: failed_tests.cloned().collect(),
        });
    }
    accounts.sort_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
    accounts
}
