//! Miners by validators.

use serde::Serialize;
use serde_json::{Map, Value};

use super::evidence::{Evidence, Window};
use super::votes::Identity;
use crate::api::miners::Roster;
use crate::api::validators::Validator;
use crate::stats;

#[derive(Clone, Serialize)]
pub struct Matrix {
    pub source: &'static str,
    pub window: Option<Window>,
    pub validators: Vec<Identity>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub hotkey: String,
    pub uid: Option<u16>,
    /// Each validator's hotkey, and the mean of the scores that it gave this miner.
    pub scores: Map<String, Value>,
    pub mean: Option<f64>,
    /// From the lowest validator's to the highest's.
    pub spread: Option<f64>,
}

/// The `top` miners by their rows' means.
pub fn matrix(evidence: &Evidence, listed: &[Validator], roster: &Roster, top: usize) -> Matrix {
    let verdicts = evidence.verdicts();
    let hotkeys = listed
        .iter()
        .map(|validator| validator.hotkey.as_str())
        .chain(verdicts.iter().map(|verdict| verdict.validator));
    let hotkeys: Vec<&str> = stats::group(hotkeys.map(|hotkey| (hotkey, ())))
        .into_iter()
        .map(|(hotkey, _)| hotkey)
        .collect();
    let rows = stats::group(verdicts.iter().map(|verdict| (verdict.miner, verdict)))
        .into_iter()
        .map(|(miner, own)| {
            let mean_from = |hotkey: &&str| {
                stats::mean(
                    own.iter()
                        .filter(|v| v.validator == *hotkey)
                        .filter_map(|v| v.score),
                )
            };
            let means: Vec<Option<f64>> = hotkeys.iter().map(mean_from).collect();
            let known = stats::sorted(means.iter().flatten().copied());
            Row {
                hotkey: miner.to_owned(),
                uid: own
                    .iter()
                    .find_map(|verdict| verdict.uid)
                    .or_else(|| roster.uid(miner)),
                scores: hotkeys
                    .iter()
                    .zip(means)
                    .map(|(hotkey, mean)| ((*hotkey).to_owned(), mean.into()))
                    .collect(),
                spread: if let [lowest, .., highest] = known[..] {
                    Some(stats::round(highest - lowest))
                } else {
                    None
                },
                mean: stats::mean(known),
            }
        });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| stats::falling(a.mean, b.mean));
    rows.truncate(top);
    let validators = hotkeys
        .iter()
        .map(|hotkey| Identity::of(hotkey, listed))
        .collect();
    Matrix {
        source: evidence.source(),
        window: evidence.window().cloned(),
        validators,
        rows,
    }
}
