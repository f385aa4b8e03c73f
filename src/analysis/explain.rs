//! Where a pack won and lost its points.

use serde::Serialize;
use serde_json::{Map, Value};

use super::evidence::Verdict;
use super::ranking::{scenario_means, score_in};
use crate::api::epochs::Epoch;
use crate::archive::evaluation::Evaluation;
use crate::stats;

#[derive(Serialize)]
pub struct ScenarioAccount {
    pub name: String,
    pub score: f64,
    pub winner_score: Option<f64>,
    /// To the seated winner, or where its scores are not known, to full marks.
    pub points_lost: f64,
    /// Each validator's hotkey, and its score.
    pub votes: Map<String, Value>,
    pub failed_tests: Vec<Failure>,
}

#[derive(Clone, Serialize)]
pub struct Failure {
    pub scenario: String,
    pub name: String,
    pub message: Option<String>,
    /// In how many validators' archives it failed.
    pub count: usize,
}

/// Most frequent first, each with its most frequent assertion.
pub fn failures(archives: &[Evaluation]) -> Vec<Failure> {
    let episodes = archives.iter().flat_map(|archive| &archive.episodes);
    let tests = episodes.flat_map(|episode| {
        episode
            .failed_tests
            .iter()
            .flatten()
            .map(|test| ((&episode.name, &test.name), &test.message))
    });
    let describe =
        |((scenario, name), messages): ((&String, &String), Vec<&Option<String>>)| Failure {
            scenario: scenario.clone(),
            name: name.clone(),
            count: messages.len(),
            message: stats::tally(messages.into_iter().flatten())
                .first()
                .map(|(message, _)| (*message).clone()),
        };
    let mut failures: Vec<_> = stats::group(tests).into_iter().map(describe).collect();
    failures.sort_by_key(|failure| std::cmp::Reverse(failure.count));
    failures
}

/// Most points lost first. `winners_epoch` is the one in which the seated winner was scored.
pub fn scenarios(
    epoch: &Epoch,
    winners_epoch: Option<&Epoch>,
    failures: &[Failure],
) -> Vec<ScenarioAccount> {
    let verdicts = Verdict::all_of(epoch);
    let comparable =
        winners_epoch.filter(|other| other.epoch.spec_number == epoch.epoch.spec_number);
    let winners = comparable
        .map(|other| scenario_means(&Verdict::all_of(other)))
        .unwrap_or_default();
    let accounts = scenario_means(&verdicts).into_iter().map(|own| {
        let given = |verdict: &Verdict<'_>| {
            verdict
                .scenarios
                .iter()
                .find(|(name, _)| *name == own.name)?
                .1
                .score
        };
        let winner_score = score_in(&winners, &own.name);
        ScenarioAccount {
            score: own.score,
            winner_score,
            points_lost: stats::round(winner_score.unwrap_or(1.0) - own.score),
            votes: verdicts
                .iter()
                .map(|verdict| (verdict.validator.to_owned(), given(verdict).into()))
                .collect(),
            failed_tests: failures
                .iter()
                .filter(|failure| failure.scenario == own.name)
                .cloned()
                .collect(),
            name: own.name,
        }
    });
    let mut accounts: Vec<_> = accounts.collect();
    accounts.sort_by(|a, b| b.points_lost.total_cmp(&a.points_lost));
    accounts
}
