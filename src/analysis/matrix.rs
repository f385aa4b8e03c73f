//! Miners by validators.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::{Evidence, EvidenceSource, Verdict, Window};
use super::votes::{Identity, ScoresByValidator};
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::miners::Roster;
use crate::subnet::validators::Validator;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Matrix {
    pub source: EvidenceSource,
    pub window: Option<Window>,
    pub validators: Vec<Identity>,
    pub rows: Vec<MatrixRow>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MatrixRow {
    pub hotkey: Hotkey,
    pub uid: Option<u16>,
    /// The mean of the scores that each validator gave this miner.
    pub scores: ScoresByValidator,
    /// The mean of its packs' consensus scores. A server without epochs has none.
    pub consensus: Option<f64>,
    /// Of `scores`, with every validator counted alike.
    pub mean: Option<f64>,
    /// From the lowest validator's to the highest's.
    pub spread: Option<f64>,
}

/// The `top` miners by consensus, and where there is none by their rows' means.
pub fn matrix(evidence: &Evidence, listed: &[Validator], roster: &Roster, top: usize) -> Matrix {
    let verdicts = evidence.verdicts();
    let voters = verdicts.iter().map(|verdict| verdict.validator);
    let validators = stats::distinct(
        listed
            .iter()
            .map(|validator| &validator.hotkey)
            .chain(voters),
    );

    let by_miner = stats::group(
        verdicts
            .iter()
            .filter_map(|verdict| Some((verdict.miner?, *verdict))),
    );
    let mut rows: Vec<_> = by_miner
        .iter()
        .map(|(miner, own)| row(miner, own, &validators, roster))
        .collect();
    rows.sort_by(|a, b| {
        stats::falling(a.consensus, b.consensus).then(stats::falling(a.mean, b.mean))
    });
    rows.truncate(top);

    Matrix {
        source: evidence.source(),
        window: evidence.window().cloned(),
        validators: validators
            .iter()
            .map(|hotkey| Identity::of(hotkey, listed))
            .collect(),
        rows,
    }
}

fn row(
    miner: &Hotkey,
    verdicts: &[Verdict<'_>],
    validators: &[&Hotkey],
    roster: &Roster,
) -> MatrixRow {
    let mut scores = Vec::new();
    for &validator in validators {
        let given = verdicts
            .iter()
            .filter(|verdict| verdict.validator == validator);
        scores.push((
            validator.clone(),
            stats::mean(given.filter_map(|verdict| verdict.score)),
        ));
    }

    let known = stats::sorted(scores.iter().filter_map(|(_, score)| *score));
    let spread = match known[..] {
        [lowest, .., highest] => Some(stats::round(highest - lowest)),
        _ => None,
    };
    let one_each = verdicts.chunk_by(|a, b| a.subject() == b.subject());
    let epochs = one_each
        .filter_map(|votes| votes[0].epoch)
        .filter(|epoch| !epoch.missed_quorum());
    let consensus_scores = epochs.filter_map(|epoch| epoch.row.consensus_score);

    MatrixRow {
        hotkey: miner.clone(),
        uid: verdicts
            .iter()
            .find_map(|verdict| verdict.uid)
            .or_else(|| roster.uid(miner)),
        scores: ScoresByValidator(scores),
        consensus: stats::mean(consensus_scores),
        mean: stats::mean(known),
        spread,
    }
}
