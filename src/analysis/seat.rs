//! Who held the seat in any epoch, and the bar that its challenger faced.

use serde::Serialize;

use super::competition::{WinnerChange, winner_changes};
use super::evidence::scenario_names;
use crate::api::epochs::{Epoch, Outcome};
use crate::api::seat::{Holding, Takeover};
use crate::rules::bar::{Defence, MARGIN, Rule};
use crate::rules::scoring;
use crate::stats;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CeilingSource {
    Spec,
    /// The spec is not one that we know, so it is the number of scenarios that validators ran.
    Votes,
}

pub fn ceiling<'a>(
    spec: Option<u64>,
    epochs: impl IntoIterator<Item = &'a Epoch>,
) -> Option<(f64, CeilingSource)> {
    let from_votes = || {
        let counts = epochs
            .into_iter()
            .filter(|epoch| epoch.epoch.spec_number == spec)
            .map(|epoch| scenario_names(epoch).len());
        counts
            .max()
            .filter(|count| *count > 0)
            .map(|count| (count as f64, CeilingSource::Votes))
    };
    scoring::ceiling(spec)
        .map(|ceiling| (ceiling, CeilingSource::Spec))
        .or_else(from_votes)
}

pub struct SeatHistory {
    /// Newest first.
    changes: Vec<WinnerChange>,
    /// Whether the changes go back to the very first.
    is_whole: bool,
    margin: f64,
}

/// What a challenger was up against.
pub enum Contest<'a> {
    EmptySeat,
    Against(&'a WinnerChange),
    Unknown,
}

impl SeatHistory {
    pub fn new(history: &[Holding], takeovers: Option<&[Takeover]>, margin: Option<f64>) -> Self {
        let changes = winner_changes(history, takeovers.unwrap_or_default());
        Self {
            changes,
            is_whole: takeovers.is_some(),
            margin: margin.unwrap_or(MARGIN),
        }
    }

    pub fn changes_before(&self, epoch: u64) -> &[WinnerChange] {
        &self.changes[self.changes.partition_point(|change| change.epoch >= epoch)..]
    }

    pub fn contest(&self, epoch: &Epoch) -> Contest<'_> {
        let row = &epoch.epoch;
        let is_other_spec = |change: &WinnerChange| {
            change
                .spec
                .zip(row.spec_number)
                .is_some_and(|(won, now)| won != now)
        };
        match (self.changes_before(epoch.id()).first(), row.winner_score) {
            // A new spec can leave the seat to be contested afresh.
            (Some(change), None) if is_other_spec(change) => Contest::EmptySeat,
            (Some(change), _) => Contest::Against(change),
            (None, None) if self.is_whole => Contest::EmptySeat,
            (None, _) => Contest::Unknown,
        }
    }

    /// The epoch since which the hotkey that held the seat before `epoch` had held it.
    fn seated_since(&self, epoch: u64) -> Option<u64> {
        let changes = self.changes_before(epoch);
        let holder = changes.first()?;
        changes
            .iter()
            .take_while(|change| change.hotkey == holder.hotkey && change.spec == holder.spec)
            .last()
            .map(|change| change.epoch)
    }

    /// An empty seat's bar is 0: any qualified challenger takes it.
    pub fn bar(&self, epoch: &Epoch) -> Option<(f64, Rule)> {
        let row = &epoch.epoch;
        let rule = Rule::in_force(
            row.spec_number,
            epoch.ended_at().unwrap_or(jiff::Timestamp::MAX),
        );
        let score = match self.contest(epoch) {
            Contest::EmptySeat => return Some((0.0, rule)),
            Contest::Against(change) => row.winner_score.or(change.score)?,
            Contest::Unknown => row.winner_score?,
        };
        let ceiling = ceiling(row.spec_number, [epoch]).map(|(ceiling, _)| ceiling);
        let age = self
            .seated_since(epoch.id())
            .map(|since| epoch.id() - since);
        Some((
            stats::round(rule.bar(Defence {
                score,
                ceiling,
                age,
                margin: self.margin,
            })?),
            rule,
        ))
    }
}

#[derive(Clone, Serialize)]
pub struct EpochSummary {
    pub epoch: u64,
    pub spec: Option<u64>,
    pub hotkey: String,
    pub uid: Option<u16>,
    pub pack_hash: Option<String>,
    pub score: Option<f64>,
    pub bar: Option<f64>,
    /// `held`, `taken`, `no_quorum`, or the server's own word.
    pub outcome: Option<String>,
    /// Who held the seat once the epoch had ended.
    pub seat_hotkey: Option<String>,
    pub seat_uid: Option<u16>,
    /// Whether nobody did, so that the emission was burned.
    pub burned: Option<bool>,
    pub ended_at: Option<jiff::Timestamp>,
}

impl EpochSummary {
    pub fn new(epoch: &Epoch, seats: &SeatHistory, roster: &crate::api::miners::Roster) -> Self {
        let (row, uid) = (&epoch.epoch, roster.uid(&epoch.epoch.challenger_hotkey));
        let (holder, burned) = match (row.outcome(), seats.contest(epoch)) {
            (Outcome::Taken, _) => (Some((row.challenger_hotkey.clone(), uid)), Some(false)),
            (_, Contest::Against(change)) => {
                (Some((change.hotkey.clone(), change.uid)), Some(false))
            }
            (_, Contest::EmptySeat) => (None, Some(true)),
            (_, Contest::Unknown) => (None, row.winner_score.map(|_| false)),
        };
        Self {
            epoch: epoch.id(),
            spec: row.spec_number,
            hotkey: row.challenger_hotkey.clone(),
            uid,
            pack_hash: row.challenger_pack_hash.clone(),
            score: row.consensus_score,
            bar: seats.bar(epoch).map(|(bar, _)| bar),
            outcome: row.outcome_words().map(|words| words.replace(' ', "_")),
            seat_uid: holder.as_ref().and_then(|(_, uid)| *uid),
            seat_hotkey: holder.map(|(hotkey, _)| hotkey),
            burned,
            ended_at: epoch.ended_at(),
        }
    }
}
