//! A round's ranking and headline figures, which the page leaves to be worked out.

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use super::page::Entry;
use crate::stats;

#[derive(Serialize)]
pub struct Standing {
    /// Only for an entry that has its final score.
    pub rank: Option<usize>,
    pub hotkey: String,
    pub screener_score: Option<f64>,
    pub screener_passed: Option<bool>,
    pub score: Option<f64>,
    #[serde(serialize_with = "as_object")]
    pub scores: Vec<(String, Option<f64>)>,
    pub status: Option<String>,
    pub last_submit: Option<Timestamp>,
}

fn as_object<S: Serializer>(
    scores: &[(String, Option<f64>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(scores.iter().map(|(name, score)| (name, score)))
}

#[derive(Serialize)]
pub struct Summary {
    pub miners: usize,
    pub qualified: usize,
    pub top_score: Option<f64>,
    pub average_score: Option<f64>,
}

/// A banned entry keeps its score, and one that is still being evaluated has only part of it.
fn final_score(entry: &Entry) -> Option<f64> {
    const NOT_FINAL: [&str; 9] = [
        "banned",
        "failed review",
        "evaluating",
        "not qualified",
        "qualified",
        "qualifying",
        "screening",
        "in queue",
        "no api key",
    ];
    entry.score.filter(|_| {
        entry
            .status
            .as_deref()
            .is_none_or(|status| !NOT_FINAL.contains(&status))
    })
}

fn is_qualified(entry: &Entry) -> bool {
    match entry.status.as_deref() {
        Some("qualified" | "evaluating" | "scored") => true,
        Some("not qualified" | "banned" | "failed review") => false,
        _ => entry.screener_passed == Some(true),
    }
}

pub fn summary(entries: &[Entry]) -> Summary {
    Summary {
        miners: entries.len(),
        qualified: entries.iter().filter(|entry| is_qualified(entry)).count(),
        top_score: entries.iter().filter_map(final_score).reduce(f64::max),
        average_score: stats::mean(entries.iter().filter_map(final_score)),
    }
}

pub fn rank(entries: Vec<Entry>) -> Vec<Standing> {
    let scores = |entry: &Entry| [final_score(entry), entry.score, entry.screener_score];
    let mut keyed: Vec<_> = entries
        .into_iter()
        .map(|entry| (scores(&entry), entry))
        .collect();
    keyed.sort_by(|(a, _), (b, _)| {
        stats::falling(a[0], b[0])
            .then(stats::falling(a[1], b[1]))
            .then(stats::falling(a[2], b[2]))
    });
    let standing = |(([last, ..], entry), place): (([Option<f64>; 3], Entry), usize)| Standing {
        rank: last.map(|_| place),
        hotkey: entry.hotkey,
        screener_score: entry.screener_score,
        screener_passed: entry.screener_passed,
        score: entry.score,
        scores: entry.scores,
        status: entry.status,
        last_submit: entry.last_submit,
    };
    keyed.into_iter().zip(1..).map(standing).collect()
}
