//! What can be wrong with one epoch.

use std::cmp::Reverse;

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::evidence::Verdict;
use crate::api::epochs::{Epoch, Vote};

use crate::analysis::recount::Recount;
use crate::rules::scoring;
use crate::stats;
use crate::text::plural;

/// Returns the scored votes with which nothing is wrong, oldest first.
pub fn check<'a>(inputs: &AuditInputs<'a>, findings: &mut Vec<Finding>) -> Vec<Verdict<'a>> {
    let by_spec = stats::group(
        inputs
            .epochs
            .iter()
            .map(|epoch| (epoch.row.spec_number, epoch)),
    );

    let mut sound = Vec::new();
    for (_, epochs) in by_spec {
        let usual_scenarios = usual_scenario_count(&epochs);
        for epoch in epochs {
            findings.extend(check_result(epoch, inputs));

            for vote in valid_votes(epoch) {
                let faults = faults(epoch, vote, usual_scenarios);
                if faults.is_empty() {
                    sound.push(Verdict::of_vote(epoch, vote));
                }
                findings.extend(faults);
            }
        }
    }
    sound
}

fn valid_votes(epoch: &Epoch) -> impl Iterator<Item = &Vote> {
    epoch
        .votes
        .iter()
        .filter(|vote| !vote.challenger.is_rejected())
}

/// What most votes of a spec have is surer than our table, which a change of rules can outdate.
fn usual_scenario_count(epochs: &[&Epoch]) -> usize {
    let votes = epochs.iter().flat_map(|epoch| epoch.votes.iter());
    let counts = votes
        .map(|vote| vote.challenger.scenarios().len())
        .filter(|count| *count > 0);

    // Of counts that are as common, the larger.
    match stats::tally(counts.map(Reverse)).first() {
        Some((Reverse(count), _)) => *count,
        None => 0,
    }
}

fn faults(epoch: &Epoch, vote: &Vote, usual_scenarios: usize) -> Vec<Finding> {
    let ballot = &vote.challenger;
    let finding = |kind, detail| {
        Finding::new(kind, detail)
            .in_epoch(epoch)
            .about(&vote.validator_hotkey)
    };
    let mut faults = Vec::new();

    // Where no spec is named, another count of scenarios may only mean another spec.
    let counts = epoch
        .votes
        .iter()
        .map(|vote| vote.challenger.scenarios().len());
    let expected = match epoch.row.spec_number {
        Some(_) => usual_scenarios,
        None => counts.max().unwrap_or(0),
    };
    let count = ballot.scenarios().len();
    if (1..expected).contains(&count) {
        let qualities: Vec<f64> = ballot
            .scenarios()
            .iter()
            .filter_map(|(_, result)| result.score)
            .collect();
        let sum = scoring::posted(&qualities);
        let detail =
            format!("its vote has {count} of the {expected} scenarios, which add up to {sum:.3}");
        faults.push(finding(FindingKind::IncompleteVote, detail));
    }

    if let (Some(voted), Some(challenger)) = (&ballot.pack_hash, &epoch.row.challenger_pack_hash)
        && voted != challenger
    {
        let detail =
            format!("it voted on pack {voted:.12}, but the challenger was {challenger:.12}");
        faults.push(finding(FindingKind::WrongPackVote, detail));
    }
    faults
}

fn check_result(epoch: &Epoch, inputs: &AuditInputs<'_>) -> Option<Finding> {
    let row = &epoch.row;
    if epoch.missed_quorum() {
        let votes = plural(valid_votes(epoch).count(), "valid vote");
        let detail = format!("it had only {votes}, and the pack gets no other epoch");
        return Some(Finding::new(FindingKind::QuorumMissed, detail).in_epoch(epoch));
    }
    if !epoch.has_whole_votes {
        return None;
    }

    let recount = Recount::of(epoch, inputs.validators);
    if recount.agrees {
        return None;
    }

    let listed = recount.consensus;
    let theirs = describe(row.consensus_score, row.consensus_qualified);
    let ours = describe(listed.score, Some(listed.qualified));
    let detail = format!(
        "the server has {theirs}, but the listed votes give {ours}; \
         it may have dropped one that it lists"
    );
    Some(Finding::new(FindingKind::ConsensusMismatch, detail).in_epoch(epoch))
}

fn describe(score: Option<f64>, qualified: Option<bool>) -> String {
    let score = score.map_or("no score".to_owned(), |score| format!("{score:.3}"));
    if qualified == Some(false) {
        format!("{score}, unqualified")
    } else {
        score
    }
}
