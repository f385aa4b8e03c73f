//! Whether what validators tell the API is what the chain has, and pays them for.

use serde_json::json;

use super::{AuditInputs, Finding, FindingKind};
use crate::chain::BLOCK_SECONDS;
use crate::ids::Hotkey;
use crate::rules::BURN_UID;
use crate::subnet::validators::Validator;
use crate::time;

/// All weight goes to one UID, so a validator in step with the rest has a vtrust of about 1, and
/// loses dividends in proportion to what it lacks.
const LOW_VTRUST: f64 = 0.9;
const MOST: f64 = 0.5;
/// One tempo to learn of a new winner, and one to set weights and have consensus count them.
const TEMPOS_TO_CATCH_UP: u64 = 2;

/// The subnet's validators as of a recent block.
pub struct ChainRecord {
    /// In blocks, as is the cutoff.
    pub tempo: u64,
    pub activity_cutoff: u64,
    /// From a commit to its reveal; 0 without commit-reveal.
    pub reveal_tempos: u64,
    pub validators: Vec<ChainStanding>,
}

pub struct ChainStanding {
    pub hotkey: Hotkey,
    pub has_permit: Option<bool>,
    pub is_active: Option<bool>,
    pub vtrust: Option<f64>,
    pub blocks_since_update: Option<u64>,
    pub has_pending_commit: bool,
    /// Each target's UID and share, largest first.
    pub weights: Vec<(u16, f64)>,
}

impl ChainRecord {
    pub fn standing(&self, hotkey: &Hotkey) -> Option<&ChainStanding> {
        self.validators.iter().find(|row| row.hotkey == *hotkey)
    }

    /// For how long after a change of seat the chain may rightly show the winner before.
    fn lag_seconds(&self) -> f64 {
        let tempos = self.reveal_tempos.saturating_add(TEMPOS_TO_CATCH_UP);
        tempos as f64 * self.tempo as f64 * BLOCK_SECONDS
    }
}

impl ChainStanding {
    fn share_on(&self, uids: &[u16]) -> f64 {
        let on_uids = self.weights.iter().filter(|(uid, _)| uids.contains(uid));
        on_uids.map(|(_, share)| share).sum()
    }
}

pub fn check(inputs: &AuditInputs<'_>) -> Vec<Finding> {
    let Some(chain) = inputs.chain else {
        return Vec::new();
    };

    let mut findings = Vec::new();
    for validator in inputs.validators {
        let own = match chain.standing(&validator.hotkey) {
            None => vec![without_permit()],
            Some(standing) => match inactive(inputs, chain, standing) {
                // Its weights count for nothing, whatever they are.
                Some(finding) => vec![finding],
                None => [
                    mismatch(inputs, chain, standing, validator),
                    low_vtrust(inputs, chain, standing),
                ]
                .into_iter()
                .flatten()
                .collect(),
            },
        };

        let who = inputs.identity(&validator.hotkey);
        findings.extend(own.into_iter().map(|finding| finding.about(&who)));
    }
    findings
}

fn without_permit() -> Finding {
    let detail = "it has no validator permit on chain, so its weights count for nothing";
    Finding::new(FindingKind::InactiveOnChain, detail)
        .evidence(json!({"validator_permit": false}))
        .next_step("check its registration and stake with `trajrl chain metagraph --sort stake`")
}

fn inactive(
    inputs: &AuditInputs<'_>,
    chain: &ChainRecord,
    standing: &ChainStanding,
) -> Option<Finding> {
    if standing.has_permit == Some(false) {
        return Some(without_permit());
    }
    // The chain's own flag is from the end of the last tempo, so a later update has mended it.
    let is_inactive = match standing.blocks_since_update {
        Some(blocks) => {
            blocks > chain.activity_cutoff
                || (standing.is_active == Some(false) && blocks > chain.tempo)
        }
        None => standing.is_active == Some(false),
    };
    if !is_inactive {
        return None;
    }

    let age = standing
        .blocks_since_update
        .map(|blocks| blocks as f64 * BLOCK_SECONDS);
    let when = age.map_or("long".to_owned(), time::length);
    let detail =
        format!("its last weights on chain are {when} old, so consensus ignores its stake");
    let finding = Finding::new(FindingKind::InactiveOnChain, detail)
        .since(age.map(|seconds| time::shift(inputs.now, -seconds)))
        .evidence(json!({
            "blocks_since_update": standing.blocks_since_update,
            "activity_cutoff": chain.activity_cutoff,
        }))
        .next_step("look in its log for why setting weights fails");
    Some(finding)
}

fn mismatch(
    inputs: &AuditInputs<'_>,
    chain: &ChainRecord,
    standing: &ChainStanding,
    validator: &Validator,
) -> Option<Finding> {
    let mut allowed = validator.targets();
    if allowed.is_empty() {
        return None;
    }
    let claimed = allowed.clone();

    allowed.extend(inputs.recent_loser(chain.lag_seconds()));
    // Nothing dates the start of a burn, so a commit on its way is given the benefit of the doubt.
    if claimed == [BURN_UID] && standing.has_pending_commit {
        allowed.extend(inputs.seat.and_then(|seat| seat.uid));
    }
    if standing.share_on(&allowed) > MOST {
        return None;
    }

    let named: Vec<_> = claimed.iter().map(u16::to_string).collect();
    let on_chain = match standing.weights.first() {
        Some((uid, share)) => format!("{:.0}% of its weight is on UID {uid}", share * 100.0),
        None => "it has no weights".to_owned(),
    };
    let detail = format!(
        "it tells the API that it backs UID {}, but on chain {on_chain}",
        named.join(", ")
    );
    let finding = Finding::new(FindingKind::WeightsMismatch, detail)
        .evidence(json!({"targets": claimed, "on_chain": standing.weights}))
        .next_step(
            "check that its commits are revealed, and that no other program uses its hotkey",
        );
    Some(finding)
}

fn low_vtrust(
    inputs: &AuditInputs<'_>,
    chain: &ChainRecord,
    standing: &ChainStanding,
) -> Option<Finding> {
    let vtrust = standing.vtrust.filter(|vtrust| *vtrust < LOW_VTRUST)?;

    // After a change of seat, whoever moves first or last is out of step for a tempo.
    if let Some(loser) = inputs.recent_loser(chain.lag_seconds()) {
        let in_step: Vec<u16> = [Some(loser), inputs.seat.and_then(|seat| seat.uid)]
            .into_iter()
            .flatten()
            .collect();
        if standing.share_on(&in_step) >= LOW_VTRUST {
            return None;
        }
    }

    let detail = format!(
        "its vtrust is {vtrust:.2}, so it loses about {:.0}% of its dividends",
        (1.0 - vtrust) * 100.0
    );
    let finding = Finding::new(FindingKind::LowVtrust, detail)
        .error_only_if(vtrust < MOST)
        .evidence(json!({"validator_trust": vtrust}))
        .next_step("compare its weights with the others' in `trajrl chain weights`");
    Some(finding)
}
