//! What can be wrong with one epoch.

use std::cmp::Reverse;

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::evidence::Verdict;
use crate::api::epochs::{Epoch, Vote};
use crate::api::validators;
use crate::rules::consensus::{self, CastVote, Consensus, LEAST_STAKE, TOLERANCE};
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

    let agrees = |ours: &Consensus| {
        let is_close = row
            .consensus_score
            .is_none_or(|theirs| (theirs - ours.score.unwrap_or(0.0)).abs() <= TOLERANCE);
        is_close
            && row
                .consensus_qualified
                .is_none_or(|theirs| theirs == ours.qualified)
    };
    // Votes are listed even if they were not counted. Where the data shows why one was not, that
    // settles it.
    let could_count = |vote: &Vote| {
        let stake = validators::find(inputs.validators, &vote.validator_hotkey)
            .and_then(|known| known.stake);
        vote.submitted_at
            .zip(row.finalized_at)
            .is_none_or(|(sent, closed)| sent <= closed)
            && stake.is_none_or(|stake| stake >= LEAST_STAKE)
    };
    let listed = replay(epoch, |_| true);
    if agrees(&listed) || agrees(&replay(epoch, could_count)) {
        return None;
    }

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

fn replay(epoch: &Epoch, counts: impl Fn(&Vote) -> bool) -> Consensus {
    let votes = epoch.votes.iter().map(|vote| CastVote {
        score: vote.challenger.score.unwrap_or_default(),
        qualified: vote.challenger.is_qualified() == Some(true),
        is_counted: vote.challenger.score.is_some()
            && !vote.challenger.is_rejected()
            && counts(vote),
    });
    consensus::aggregate(&votes.collect::<Vec<_>>(), epoch.row.spec_number)
}
