//! What can be wrong with the scores that a validator gives.

use super::figures::Figures;
use super::finding::argument;
use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::evidence::Verdict;
use crate::analysis::soundness::{LARGE, LEAST_RUN, Sifted};
use crate::analysis::sync::Agreement;
use crate::analysis::votes::Identity;
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::epochs::Epoch;

/// A bias must be this many standard errors.
const SURE: f64 = 5.0;
/// A run of zeros that chance would give less often than this is blindness. There are some 150
/// pairs of validator and scenario, so one audit in thousands raises a false alarm.
const BLIND_CHANCE: f64 = 1e-6;

pub fn check(
    inputs: &AuditInputs<'_>,
    sifted: &Sifted<'_>,
    agreement: &[Agreement],
) -> Vec<Finding> {
    let mut findings = Vec::new();
    for row in agreement {
        let who = &row.validator;
        let blindness = blind(who, &sifted.sound);
        // Points lost to a scenario that it cannot run are a bias with a known cause.
        let bias = biased(row, &sifted.sound).filter(|_| blindness.is_none());

        let own = [
            rejecting(who, inputs.epochs),
            stuck(who, sifted, inputs.epochs),
            degraded(who, sifted),
            blindness,
            bias,
        ];
        findings.extend(own.into_iter().flatten().map(|finding| finding.about(who)));
    }
    findings
}

fn read_log(who: &Identity, what_for: &str) -> String {
    format!(
        "{what_for}: `trajrl logs --validator {} --type miner --show`",
        argument(who)
    )
}

/// A pack that nobody could score is at fault itself, and says nothing of any validator.
fn rejecting(who: &Identity, epochs: &[Epoch]) -> Option<Finding> {
    let mut run = Vec::new();
    for epoch in epochs.iter().rev() {
        let Some(vote) = epoch.vote_of(&who.hotkey) else {
            continue;
        };
        if !vote.challenger.is_rejected() {
            break;
        }
        if epoch
            .votes
            .iter()
            .any(|peer| !peer.challenger.is_rejected())
        {
            run.push(Verdict::of_vote(epoch, vote));
        }
    }
    if run.len() < LEAST_RUN {
        return None;
    }

    let reasons = stats::tally(run.iter().filter_map(|verdict| verdict.rejection));
    let &(reason, _) = reasons.first()?;
    let detail = format!(
        "it rejected its last {} packs, which other validators scored; its most common reason was \
         `{reason:.200}`",
        run.len()
    );
    let figures = Figures::Rejections {
        rejections: run.len(),
        reason: reason.to_owned(),
    };
    let finding = Finding::new(FindingKind::RejectingValidator, detail, figures)
        .in_epoch(run.last()?.epoch)
        .next_step(read_log(
            who,
            "read its log for the cause, which is often a model API key that is out of credit",
        ));
    Some(finding)
}

fn stuck(who: &Identity, sifted: &Sifted<'_>, epochs: &[Epoch]) -> Option<Finding> {
    let run = sifted
        .stuck
        .iter()
        .rfind(|run| *run[0].validator == who.hotkey)?;
    let score = run[0].score?;
    let is_going_on =
        run.last()?.epoch.map(|epoch| epoch.id) == last_scored_epoch(&who.hotkey, epochs);

    let is_free = run.iter().all(|verdict| verdict.cost_usd == Some(0.0));
    let cost = if is_free {
        ", and spent nothing on model calls"
    } else {
        ""
    };
    let detail = format!("it gave {score:.3} to {} packs in a row{cost}", run.len());
    let figures = Figures::Stuck {
        score,
        votes: run.len(),
    };
    let finding = Finding::new(FindingKind::StuckValidator, detail, figures)
        .error_only_if(is_going_on)
        .in_epoch(run[0].epoch)
        .next_step(read_log(who, "check that its calls to the model succeed"));
    Some(finding)
}

fn last_scored_epoch(validator: &Hotkey, epochs: &[Epoch]) -> Option<u64> {
    let has_scored = |epoch: &&Epoch| {
        epoch
            .vote_of(validator)
            .is_some_and(|vote| !vote.challenger.is_rejected())
    };
    epochs.iter().rfind(has_scored).map(|epoch| epoch.id)
}

fn degraded(who: &Identity, sifted: &Sifted<'_>) -> Option<Finding> {
    let run = sifted
        .degraded
        .iter()
        .find(|run| *run[0].verdict.validator == who.hotkey)?;
    let points = stats::mean(run.iter().map(|distance| distance.points))?;

    let detail = format!(
        "its last {} scores are {:.1} points below its peers', unlike its earlier scores",
        run.len(),
        -points
    );
    let figures = Figures::Decline {
        votes: run.len(),
        points,
    };
    let finding = Finding::new(FindingKind::DegradedValidator, detail, figures)
        .in_epoch(run[0].verdict.epoch)
        .next_step(read_log(
            who,
            "look for timeouts, a full disk or a failing model",
        ));
    Some(finding)
}

fn biased(row: &Agreement, sound: &[Verdict<'_>]) -> Option<Finding> {
    let bias = row.bias?;
    if bias.abs() <= LARGE.max(SURE * row.standard_error?) {
        return None;
    }

    let direction = if bias < 0.0 { "below" } else { "above" };
    let detail = format!(
        "over {} votes, its scores are {direction} its peers' median by {:.1}% of full marks",
        row.sound_votes,
        bias.abs() * 100.0
    );
    let first = sound
        .iter()
        .find(|verdict| *verdict.validator == row.validator.hotkey);
    let figures = Figures::Bias {
        bias,
        standard_error: row.standard_error,
        votes: row.sound_votes,
    };
    let finding = Finding::new(FindingKind::BiasedValidator, detail, figures)
        .since(first.and_then(|verdict| verdict.epoch?.ended_at()))
        .next_step("check that it runs the same model and bench as its peers");
    Some(finding)
}

fn blind(who: &Identity, sound: &[Verdict<'_>]) -> Option<Finding> {
    let epochs = sound.chunk_by(|a, b| a.subject() == b.subject());
    let own_of = |votes: &[Verdict<'_>]| {
        votes
            .iter()
            .position(|verdict| *verdict.validator == who.hotkey)
    };
    let latest_first: Vec<_> = epochs
        .rev()
        .filter_map(|votes| Some((&votes[own_of(votes)?], votes)))
        .collect();
    let (latest, _) = latest_first.first()?;

    let mut scenarios = Vec::new();
    let mut longest_run = 0;
    for (name, _) in latest.scenarios {
        let zeros = latest_first
            .iter()
            .take_while(|(own, _)| own.score_in(name) == Some(0.0));
        let chances: Vec<f64> = zeros
            .map(|(_, votes)| chance_of_zero(name, votes))
            .collect();
        if chances.iter().product::<f64>() < BLIND_CHANCE {
            scenarios.push(name.clone());
            longest_run = longest_run.max(chances.len());
        }
    }
    let (first, _) = latest_first[..longest_run].last()?;

    let detail = format!(
        "it has scored 0 on {} for {longest_run} packs in a row, and its peers have not",
        scenarios.join(", ")
    );
    let figures = Figures::Blind {
        scenarios,
        votes: longest_run,
    };
    let finding = Finding::new(FindingKind::BlindScenario, detail, figures)
        .in_epoch(first.epoch)
        .next_step(read_log(
            who,
            "check that it has that scenario's container image",
        ));
    Some(finding)
}

/// By Laplace's rule from the peers' scores. `votes` include the validator's own zero.
fn chance_of_zero(scenario: &str, votes: &[Verdict<'_>]) -> f64 {
    let scores: Vec<f64> = votes
        .iter()
        .filter_map(|verdict| verdict.score_in(scenario))
        .collect();
    let zeros = scores.iter().filter(|score| **score == 0.0).count();
    // Where every peer has 0 too, one more is no surprise.
    if zeros == scores.len() {
        return 1.0;
    }
    zeros as f64 / (scores.len() + 1) as f64
}
