//! What kept a pack from full marks, cause by cause.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::recount::Recount;
use crate::archive::causes::{Cause, CauseKind};
use crate::archive::episode::Episode;
use crate::archive::evaluation::Evaluation;
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::epochs::Epoch;
use crate::subnet::logs::ValidatorLog;
use crate::subnet::meter::{Meter, Meters};
use crate::subnet::validators::Validator;
use crate::text::plural;

pub const FULL_MARKS: f64 = 1.0;

/// One cause of missed points, over all validators.
#[derive(Serialize, JsonSchema)]
pub struct Loss {
    /// What kind of cause it is.
    pub kind: CauseKind,
    /// How far it kept the pack from full marks, in points, counting the votes as consensus does.
    /// Null if no score shows that, as for a rejection.
    pub points_missed: Option<f64>,
    /// The cause in words: the most frequent wording among the validators.
    pub detail: String,
    /// The number of validators that met this cause.
    pub validators: usize,
    /// The scenarios in which it occurred, most points missed first.
    pub scenarios: Vec<ScenarioLoss>,
}

/// One cause of missed points, in one scenario.
#[derive(Serialize, JsonSchema)]
pub struct ScenarioLoss {
    /// The scenario's name.
    pub name: String,
    /// What the cause cost in this scenario, in points from 0 to 1.
    /// Causes that came together share the loss equally.
    pub points_missed: Option<f64>,
    /// The cause in words: the most frequent wording in this scenario.
    pub detail: String,
    /// The number of validators that met the cause in this scenario.
    pub validators: usize,
    /// A validator that met it, and whose log could be read.
    #[serde(skip)]
    pub logged_by: Option<Hotkey>,
}

/// A cause, as one validator met it in one scenario.
struct Occurrence<'a> {
    /// Which of the validators.
    run: usize,
    logged_by: Option<&'a Hotkey>,
    scenario: Option<&'a str>,
    cause: Cause,
    points: Option<f64>,
}

pub fn meter_causes(meter: &Meter) -> Vec<Cause> {
    let mut causes = Vec::new();
    if let Some(count @ 1..) = meter.meter_refused {
        let detail = format!(
            "the meter refused {}: past the spending cap, or for a model that is not allowed",
            plural(count as usize, "call")
        );
        causes.push(Cause::new(CauseKind::SpendingCap, &detail));
    }
    if meter.policy_stalled == Some(true) {
        let detail = "the policy stalled, and a watchdog ended it";
        causes.push(Cause::new(CauseKind::Stall, detail));
    }
    causes
}

/// From an epoch's votes, with whatever their validators' logs add.
pub fn of_epoch(
    epoch: &Epoch,
    validators: &[Validator],
    meters: &Meters,
    logs: &[ValidatorLog],
) -> Vec<Loss> {
    let verdicts = Verdict::all_of(epoch);
    let weights = weights(epoch, &verdicts, validators);

    let mut occurrences = Vec::new();
    for (run, (verdict, weight)) in verdicts.iter().zip(weights).enumerate() {
        let is_own = |log: &&ValidatorLog| log.validator.as_ref() == Some(verdict.validator);
        let log = logs.iter().find(is_own).map(|log| &log.evaluation);

        if let Some(reason) = verdict.rejection {
            occurrences.push(rejection(run, reason, log));
        } else if let Some(log) = log.filter(|_| verdict.scenarios.is_empty()) {
            occurrences.extend(in_log(run, log, weight));
        }

        for (name, result) in verdict.scenarios {
            let episode = log.and_then(|log| log.episode(name));
            let mut causes = episode.map_or_else(Vec::new, |episode| episode.causes.clone());
            let meter = meters.of(verdict.validator, name);
            causes.extend(meter.into_iter().flat_map(meter_causes));

            let causes = or_ordinary(causes, result.score, episode);
            for mut occurrence in shared_out(run, name, causes, result.score, weight) {
                occurrence.logged_by = episode.map(|_| verdict.validator);
                occurrences.push(occurrence);
            }
        }
    }
    gathered(occurrences)
}

/// From logs alone, each counting the same. `rejected_for` is what a lone log's vote says.
pub fn of_logs(logs: &[&Evaluation], rejected_for: Option<&str>) -> Vec<Loss> {
    let with_results = logs.iter().filter(|log| !log.episodes.is_empty());
    let weight = 1.0 / with_results.count().max(1) as f64;

    let mut occurrences = Vec::new();
    for (run, log) in logs.iter().enumerate() {
        occurrences.extend(rejected_for.map(|reason| rejection(run, reason, Some(log))));
        occurrences.extend(in_log(run, log, weight));
    }
    gathered(occurrences)
}

/// Where no vote qualified, consensus counts none, and then all that were scored count the same.
fn weights(epoch: &Epoch, verdicts: &[Verdict<'_>], validators: &[Validator]) -> Vec<f64> {
    let counted = Recount::of(epoch, validators).weights;
    if counted.iter().any(|weight| *weight > 0.0) {
        return counted;
    }

    let scored = verdicts.iter().filter(|it| it.rejection.is_none()).count();
    vec![1.0 / scored.max(1) as f64; verdicts.len()]
}

fn rejection<'a>(run: usize, reason: &str, log: Option<&Evaluation>) -> Occurrence<'a> {
    let detail = match log.and_then(|log| log.warnings.listed.first()) {
        Some(warning) => format!("{reason}: {}", warning.message),
        None => reason.to_owned(),
    };
    Occurrence {
        run,
        logged_by: None,
        scenario: None,
        cause: Cause::new(CauseKind::Rejected, &detail),
        points: None,
    }
}

fn in_log(run: usize, log: &Evaluation, weight: f64) -> Vec<Occurrence<'_>> {
    let mut occurrences = Vec::new();
    for episode in &log.episodes {
        // Only where tests decide is a pack's score the sum of its episodes'.
        let score = episode.quality.filter(|_| episode.failed_tests.is_some());
        let causes = or_ordinary(episode.causes.clone(), score, Some(episode));
        occurrences.extend(shared_out(run, &episode.name, causes, score, weight));
    }
    occurrences
}

/// Failed tests are a cause only where nothing else went wrong.
fn or_ordinary(causes: Vec<Cause>, score: Option<f64>, episode: Option<&Episode>) -> Vec<Cause> {
    if !causes.is_empty() || score.is_some_and(|score| score >= FULL_MARKS) {
        return causes;
    }

    if episode.is_some_and(Episode::has_failed_tests) {
        let detail = "the deliverable was tested, and not every test passed";
        return vec![Cause::new(CauseKind::FailedTests, detail)];
    }
    let unknown = Cause::new(
        CauseKind::Unknown,
        "none of the logs that could be read gives the cause",
    );
    score.map(|_| unknown).into_iter().collect()
}

/// Causes that came together share the scenario's points equally.
fn shared_out(
    run: usize,
    scenario: &str,
    causes: Vec<Cause>,
    score: Option<f64>,
    weight: f64,
) -> impl Iterator<Item = Occurrence<'_>> {
    let missed = score.map(|score| (FULL_MARKS - score).max(0.0) * weight);
    let points = missed.map(|missed| missed / causes.len() as f64);

    causes.into_iter().map(move |cause| Occurrence {
        run,
        logged_by: None,
        scenario: Some(scenario),
        cause,
        points,
    })
}

/// What went wrong comes first, by its points; then failed tests; then what cost nothing.
fn gathered(occurrences: Vec<Occurrence<'_>>) -> Vec<Loss> {
    let mut losses = Vec::new();
    for (kind, of_kind) in stats::group(occurrences.iter().map(|it| (it.cause.kind, it))) {
        let by_scenario = stats::group(of_kind.iter().filter_map(|it| Some((it.scenario?, *it))));
        let mut scenarios: Vec<_> = by_scenario
            .into_iter()
            .map(|(name, in_scenario)| ScenarioLoss {
                name: name.to_owned(),
                points_missed: points_of(&in_scenario),
                detail: usual_detail(&in_scenario),
                validators: validators_of(&in_scenario),
                logged_by: in_scenario.iter().find_map(|it| it.logged_by).cloned(),
            })
            .collect();
        scenarios.sort_by(|a, b| stats::falling(a.points_missed, b.points_missed));

        losses.push(Loss {
            kind,
            points_missed: points_of(&of_kind),
            detail: usual_detail(&of_kind),
            validators: validators_of(&of_kind),
            scenarios,
        });
    }

    let tier = |loss: &Loss| match loss.kind {
        CauseKind::FailedTests | CauseKind::Unknown => 1,
        CauseKind::Rejected => 2,
        _ if loss.points_missed == Some(0.0) => 2,
        _ => 0,
    };
    losses.sort_by(|a, b| {
        let by_points = stats::falling(a.points_missed, b.points_missed);
        tier(a)
            .cmp(&tier(b))
            .then(by_points)
            .then(a.kind.cmp(&b.kind))
    });
    losses
}

fn points_of(occurrences: &[&Occurrence<'_>]) -> Option<f64> {
    stats::sum(occurrences.iter().filter_map(|it| it.points))
}

fn usual_detail(occurrences: &[&Occurrence<'_>]) -> String {
    let details = stats::tally(occurrences.iter().map(|it| &it.cause.detail));
    details.first().map_or("", |(detail, _)| detail).to_owned()
}

fn validators_of(occurrences: &[&Occurrence<'_>]) -> usize {
    stats::distinct(occurrences.iter().map(|it| it.run)).len()
}
