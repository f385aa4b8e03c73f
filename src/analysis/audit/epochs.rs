//! What can be wrong with one epoch.

use super::{Finding, Inputs, Kind};
use crate::analysis::evidence::Verdict;
use crate::api::epochs::{Epoch, Outcome, Vote};
use crate::rules::consensus::{self, Consensus, LEAST_STAKE, TOLERANCE};
use crate::rules::scoring;
use crate::stats;
use crate::text::plural;

/// Returns the scored votes with which nothing is wrong, oldest first.
pub fn check<'a>(inputs: &Inputs<'a>, findings: &mut Vec<Finding>) -> Vec<Verdict<'a>> {
    let mut sound = Vec::new();
    for (_, epochs) in stats::group(
        inputs
            .epochs
            .iter()
            .map(|epoch| (epoch.epoch.spec_number, epoch)),
    ) {
        // What most votes of a spec have is surer than our table, which a change of rules can outdate.
        let counts = epochs
            .iter()
            .flat_map(|epoch| &epoch.submissions)
            .map(|vote| vote.challenger.scenario_results.0.len());
        let usual = stats::tally(counts.filter(|count| *count > 0).map(std::cmp::Reverse))
            .first()
            .map_or(0, |(count, _)| count.0);
        for epoch in epochs {
            findings.extend(check_result(epoch, inputs));
            for vote in epoch
                .submissions
                .iter()
                .filter(|vote| !vote.challenger.rejected)
            {
                let faults = faults(epoch, vote, usual);
                if faults.is_empty() {
                    sound.push(Verdict::of_vote(epoch, vote));
                }
                findings.extend(faults);
            }
        }
    }
    sound
}

fn faults(epoch: &Epoch, vote: &Vote, usual_scenarios: usize) -> Vec<Finding> {
    let (ballot, mut faults) = (&vote.challenger, Vec::new());
    let mut found = |kind, detail| {
        faults.push(Finding::new(
            kind,
            Some(epoch),
            Some(&vote.validator_hotkey),
            detail,
        ))
    };
    let qualities: Vec<f64> = ballot
        .scenario_results
        .0
        .iter()
        .filter_map(|(_, result)| result.score)
        .collect();
    // Where no spec is named, another count of scenarios may only mean another spec.
    let peers = epoch
        .submissions
        .iter()
        .map(|vote| vote.challenger.scenario_results.0.len())
        .max()
        .unwrap_or(0);
    let expected = if epoch.epoch.spec_number.is_some() {
        usual_scenarios
    } else {
        peers
    };
    if (1..expected).contains(&qualities.len()) {
        let sum = scoring::posted(&qualities);
        found(
            Kind::IncompleteVote,
            format!(
                "its vote has {} of the {expected} scenarios, which add up to {sum:.3}",
                qualities.len()
            ),
        );
    }
    if let Some((voted, challenger)) = ballot
        .pack_hash
        .as_ref()
        .zip(epoch.epoch.challenger_pack_hash.as_ref())
        && voted != challenger
    {
        found(
            Kind::WrongPackVote,
            format!("it voted on pack {voted:.12}, but the challenger was {challenger:.12}"),
        );
    }
    faults
}

fn check_result(epoch: &Epoch, inputs: &Inputs<'_>) -> Option<Finding> {
    let row = &epoch.epoch;
    if row.outcome() == Outcome::NoQuorum {
        let votes = plural(
            epoch
                .submissions
                .iter()
                .filter(|vote| !vote.challenger.rejected)
                .count(),
            "valid vote",
        );
        return Some(Finding::new(
            Kind::QuorumMissed,
            Some(epoch),
            None,
            format!("it had only {votes}, and the pack gets no other epoch"),
        ));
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
    // Votes are listed even if they were not counted. Where the data shows why one was not, that settles it.
    let could_count = |vote: &Vote| {
        let stake = inputs
            .validators
            .iter()
            .find(|known| known.hotkey == vote.validator_hotkey)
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
    let words = |score: Option<f64>, qualified: Option<bool>| {
        let score = score.map_or("no score".to_owned(), |score| format!("{score:.3}"));
        if qualified == Some(false) {
            format!("{score}, unqualified")
        } else {
            score
        }
    };
    let (theirs, ours) = (
        words(row.consensus_score, row.consensus_qualified),
        words(listed.score, Some(listed.qualified)),
    );
    let detail = format!(
        "the server has {theirs}, but the listed votes give {ours}; it may have dropped one that it lists"
    );
    Some(Finding::new(
        Kind::ConsensusMismatch,
        Some(epoch),
        None,
        detail,
    ))
}

fn replay(epoch: &Epoch, counts: impl Fn(&Vote) -> bool) -> Consensus {
    let votes = epoch.submissions.iter().map(|vote| consensus::Vote {
        score: vote.challenger.score.unwrap_or_default(),
        qualified: vote.challenger.qualified,
        is_counted: vote.challenger.score.is_some() && !vote.challenger.rejected && counts(vote),
    });
    consensus::aggregate(&votes.collect::<Vec<_>>(), epoch.epoch.spec_number)
}
