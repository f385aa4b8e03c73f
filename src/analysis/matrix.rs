//! Miners by validators.

use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::{Evidence, EvidenceSource, Verdict, Window};
use super::votes::{Identity, ScoresByValidator};
use crate::ids::Hotkey;
use crate::stats;
use crate::subnet::miners::Roster;
use crate::subnet::validators::Validator;

/// The scores that each validator gave each miner.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Matrix {
    /// Where the scores come from.
    pub source: EvidenceSource,
    /// The epochs that the scores come from. Null if they come from none.
    pub window: Option<Window>,
    /// The validators that the API lists, in its order, and then any others that voted.
    pub validators: Vec<Identity>,
    /// One row for each of the top miners, highest `consensus` first, and then highest `mean`.
    pub rows: Vec<MatrixRow>,
}

/// One miner's scores from each validator.
#[derive(Clone, Serialize, JsonSchema)]
pub struct MatrixRow {
    /// The miner's hotkey.
    pub hotkey: Hotkey,
    /// The miner's UID. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// Each validator's mean score for the miner, in points, keyed by the validator's hotkey.
    /// Null where one gave none.
    pub scores: ScoresByValidator,
    /// The mean of its packs' consensus scores, in points. Null if none has one, as under v5.
    pub consensus: Option<f64>,
    /// The mean of `scores`, in points, with every validator counted alike.
    pub mean: Option<f64>,
    /// The highest of `scores` less the lowest, in points. Null with fewer than two.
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
