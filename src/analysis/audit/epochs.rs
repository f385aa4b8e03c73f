//! What can be wrong with one epoch.

use super::figures::Figures;
use super::finding::argument;
use super::{AuditInputs, Finding, FindingKind, quorum};
use crate::analysis::evidence::Verdict;
use crate::analysis::recount::Recount;
use crate::analysis::soundness::{Sifted, VoteFault};
use crate::subnet::epochs::Epoch;
use crate::text::plural;

pub fn check(inputs: &AuditInputs<'_>, sifted: &Sifted<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (place, epoch) in inputs.epochs.iter().enumerate() {
        if epoch.missed_quorum() {
            findings.push(missed_quorum(inputs, place));
        } else if epoch.has_whole_votes {
            findings.extend(mismatch(epoch, inputs));
        }
    }

    for (verdict, fault) in &sifted.faulty {
        findings.push(faulty_vote(inputs, verdict, fault));
    }
    findings
}

fn missed_quorum(inputs: &AuditInputs<'_>, place: usize) -> Finding {
    let epoch = &inputs.epochs[place];
    let valid_votes = epoch
        .votes
        .iter()
        .filter(|vote| !vote.challenger.is_rejected())
        .count();
    let absent = quorum::absentees(&inputs.epochs[..=place], inputs.validators);

    let mut detail = format!(
        "the epoch had only {}, and its pack will not be tried again",
        plural(valid_votes, "valid vote")
    );
    if !absent.is_empty() {
        let named: Vec<_> = absent.iter().map(|absentee| absentee.label()).collect();
        detail += &format!(
            "; these validators did not vote (today's stake in brackets): {}",
            named.join(", ")
        );
    }

    let is_latest = place + 1 == inputs.epochs.len();
    let figures = Figures::Turnout { valid_votes };
    let finding = Finding::new(FindingKind::QuorumMissed, detail, figures)
        .error_only_if(is_latest)
        .in_epoch(Some(epoch))
        .next_step(match absent.first() {
            Some(largest) => format!(
                "check the largest absent validator first: `trajrl validator {}`",
                argument(&largest.validator)
            ),
            None => format!("`trajrl epoch {}` shows its votes", epoch.id),
        });
    Finding { absent, ..finding }
}

fn mismatch(epoch: &Epoch, inputs: &AuditInputs<'_>) -> Option<Finding> {
    let recount = Recount::of(epoch, inputs.validators);
    if recount.agrees {
        return None;
    }

    let theirs = describe(epoch.row.consensus_score, epoch.row.consensus_qualified);
    let ours = describe(recount.consensus.score, Some(recount.consensus.qualified));
    let detail = format!(
        "the server's consensus is {theirs}, but the listed votes give {ours}; the server may \
         have left one of them out"
    );
    let figures = Figures::Recount {
        stated: epoch.row.consensus_score,
        recounted: recount.consensus.score.map(crate::stats::round),
    };
    let finding = Finding::new(FindingKind::ConsensusMismatch, detail, figures)
        .in_epoch(Some(epoch))
        .next_step(format!(
            "send the output of `trajrl epoch {}` to the subnet's operators",
            epoch.id
        ));
    Some(finding)
}

fn describe(score: Option<f64>, qualified: Option<bool>) -> String {
    let score = score.map_or("no score".to_owned(), |score| format!("{score:.3}"));
    if qualified == Some(false) {
        format!("{score}, unqualified")
    } else {
        score
    }
}

fn faulty_vote(inputs: &AuditInputs<'_>, verdict: &Verdict<'_>, fault: &VoteFault<'_>) -> Finding {
    let (kind, detail, figures) = match fault {
        VoteFault::Incomplete {
            count,
            expected,
            sum,
        } => (
            FindingKind::IncompleteVote,
            format!("its vote has {count} of the {expected} scenarios, which add up to {sum:.3}"),
            Figures::Incomplete {
                scenarios: *count,
                expected: *expected,
            },
        ),
        VoteFault::WrongPack { voted, challenger } => (
            FindingKind::WrongPackVote,
            format!("it voted on pack {voted:.12}, but the challenger was {challenger:.12}"),
            Figures::WrongPack {
                voted: (*voted).clone(),
                challenger: (*challenger).clone(),
            },
        ),
    };

    let who = inputs.identity(verdict.validator);
    let logs = format!("trajrl logs --validator {}", argument(&who));
    let next_step = match verdict.epoch {
        Some(epoch) => format!("read its log: `{logs} --epoch {} --show`", epoch.id),
        None => format!("find its log with `{logs}`"),
    };
    Finding::new(kind, detail, figures)
        .about(&who)
        .in_epoch(verdict.epoch)
        .next_step(next_step)
}
