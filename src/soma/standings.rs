//! A round's ranking and headline figures, which the page leaves to be worked out.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::page::Entrant;
use crate::schema::Time;
use crate::stats;

#[derive(Serialize, JsonSchema)]
pub struct RankedEntrant {
    /// Its place by final score, where 1 is best. Null unless it has a final score.
    pub rank: Option<usize>,
    /// The miner's hotkey.
    pub hotkey: String,
    /// Whether it is one of your own hotkeys.
    pub is_mine: bool,
    /// Its score in the last stage that it reached of the screener, which decides who qualifies.
    pub screener_score: Option<f64>,
    /// Whether it passed that stage of the screener. Null if there is no verdict.
    pub screener_passed: Option<bool>,
    /// Whether that stage of the screener has begun and has no verdict yet. If so, `screener_score`
    /// is provisional: runs that are still ungraded count against it.
    pub screener_undecided: bool,
    /// Its overall score, on SOMA's own scale, which can be negative. It is final only if `rank` is
    /// not null.
    pub score: Option<f64>,
    /// Its score in each category or at each compression ratio, by that name or ratio.
    #[serde(serialize_with = "as_object")]
    #[schemars(with = "std::collections::BTreeMap<String, Option<f64>>")]
    pub scores: Vec<(String, Option<f64>)>,
    /// Where it stands, in SOMA's words, such as `screening`, `not qualified` or `scored`.
    pub status: Option<String>,
    /// When it last uploaded a solution.
    #[schemars(with = "Option<Time>")]
    pub last_submit: Option<Timestamp>,
}

impl RankedEntrant {
    /// Its score in one category, or at one compression ratio.
    pub fn score_in(&self, part: &str) -> Option<f64> {
        let (_, score) = self.scores.iter().find(|(name, _)| name == part)?;
        *score
    }
}

fn as_object<S: Serializer>(
    scores: &[(String, Option<f64>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(scores.iter().map(|(name, score)| (name, score)))
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct RoundSummary {
    /// How many miners entered the round.
    pub miners: usize,
    /// How many of them qualified, by their status or else by the screener's verdict.
    pub qualified: usize,
    /// The highest final score, on SOMA's own scale. Null if no score is final.
    pub top_score: Option<f64>,
    /// The mean of the final scores, on SOMA's own scale. Null if no score is final.
    pub average_score: Option<f64>,
}

/// A banned entrant keeps its score, and one that is still being evaluated has only part of it.
fn final_score(entrant: &Entrant) -> Option<f64> {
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
    match entrant.status.as_deref() {
        Some(status) if NOT_FINAL.contains(&status) => None,
        _ => entrant.score,
    }
}

fn is_qualified(entrant: &Entrant) -> bool {
    match entrant.status.as_deref() {
        Some("qualified" | "evaluating" | "scored") => true,
        Some("not qualified" | "banned" | "failed review") => false,
        _ => entrant.screener_passed == Some(true),
    }
}

pub fn summary(entrants: &[Entrant]) -> RoundSummary {
    RoundSummary {
        miners: entrants.len(),
        qualified: entrants
            .iter()
            .filter(|entrant| is_qualified(entrant))
            .count(),
        top_score: entrants.iter().filter_map(final_score).reduce(f64::max),
        average_score: stats::mean(entrants.iter().filter_map(final_score)),
    }
}

/// By final score, and then by whatever score the others have so far.
pub fn rank(mut entrants: Vec<Entrant>) -> Vec<RankedEntrant> {
    entrants.sort_by(|a, b| {
        stats::falling(final_score(a), final_score(b))
            .then(stats::falling(a.score, b.score))
            .then(stats::falling(a.screener_score, b.screener_score))
    });

    let mut ranked = Vec::new();
    for (entrant, place) in entrants.into_iter().zip(1..) {
        ranked.push(RankedEntrant {
            rank: final_score(&entrant).is_some().then_some(place),
            hotkey: entrant.hotkey,
            is_mine: false,
            screener_score: entrant.screener_score,
            screener_passed: entrant.screener_passed,
            screener_undecided: entrant.screener_undecided,
            score: entrant.score,
            scores: entrant.scores,
            status: entrant.status,
            last_submit: entrant.last_submit,
        });
    }
    ranked
}
