//! What can be wrong with one epoch.

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::recount::Recount;
use crate::analysis::soundness::{Sifted, VoteFault};
use crate::api::epochs::Epoch;
use crate::text::plural;

pub fn check(inputs: &AuditInputs<'_>, sifted: &Sifted<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for epoch in inputs.epochs {
        if epoch.missed_quorum() {
            findings.push(missed_quorum(epoch));
        } else if epoch.has_whole_votes {
            findings.extend(mismatch(epoch, inputs));
        }
    }

    for (verdict, fault) in &sifted.faulty {
        let Some(epoch) = verdict.epoch else { continue };
        findings.push(faulty_vote(fault).in_epoch(epoch).about(verdict.validator));
    }
    findings
}

fn missed_quorum(epoch: &Epoch) -> Finding {
    let valid = epoch
        .votes
        .iter()
        .filter(|vote| !vote.challenger.is_rejected());
    let votes = plural(valid.count(), "valid vote");
    let detail = format!("it had only {votes}, and the pack gets no other epoch");
    Finding::new(FindingKind::QuorumMissed, detail).in_epoch(epoch)
}

fn mismatch(epoch: &Epoch, inputs: &AuditInputs<'_>) -> Option<Finding> {
    let recount = Recount::of(epoch, inputs.validators);
    if recount.agrees {
        return None;
    }

    let theirs = describe(epoch.row.consensus_score, epoch.row.consensus_qualified);
    let ours = describe(recount.consensus.score, Some(recount.consensus.qualified));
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

fn faulty_vote(fault: &VoteFault<'_>) -> Finding {
    match fault {
        VoteFault::Incomplete {
            count,
            expected,
            sum,
        } => Finding::new(
            FindingKind::IncompleteVote,
            format!("its vote has {count} of the {expected} scenarios, which add up to {sum:.3}"),
        ),
        VoteFault::WrongPack { voted, challenger } => Finding::new(
            FindingKind::WrongPackVote,
            format!("it voted on pack {voted:.12}, but the challenger was {challenger:.12}"),
        ),
    }
}
