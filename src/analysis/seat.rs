//! Who held the seat in any epoch, and the bar that its challenger faced.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::competition::{WinnerChange, winner_changes};
use crate::ids::{Hotkey, PackHash};
use crate::rules::bar::{Defence, MARGIN, Rule};
use crate::rules::scoring;
use crate::schema::Time;
use crate::stats;
use crate::subnet::Subnet;
use crate::subnet::epochs::Epoch;
use crate::subnet::miners::Roster;
use crate::subnet::seat::Seat;
use crate::subnet::statuses::EpochOutcome;

/// The highest score that a pack can get.
#[derive(Clone, Copy)]
pub struct Ceiling {
    pub score: f64,
    pub source: CeilingSource,
}

/// Where the ceiling comes from.
#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CeilingSource {
    /// trajrl's own table of specs.
    Spec,
    /// The number of scenarios that validators ran, as the spec is not one that trajrl knows.
    Votes,
}

pub fn ceiling<'a>(
    spec: Option<u64>,
    epochs: impl IntoIterator<Item = &'a Epoch>,
) -> Option<Ceiling> {
    if let Some(score) = scoring::ceiling(spec) {
        return Some(Ceiling {
            score,
            source: CeilingSource::Spec,
        });
    }

    let of_spec = epochs
        .into_iter()
        .filter(|epoch| epoch.row.spec_number == spec);
    let votes = of_spec.flat_map(|epoch| epoch.votes.iter());
    let scenarios = votes.map(|vote| vote.challenger.scenario_count()).max()?;
    (scenarios > 0).then_some(Ceiling {
        score: scenarios as f64,
        source: CeilingSource::Votes,
    })
}

pub struct SeatHistory {
    /// Newest first.
    changes: Vec<WinnerChange>,
    /// Whether the changes go back to the very first.
    is_whole: bool,
    margin: f64,
}

/// What a challenger was up against.
pub enum Opponent<'a> {
    EmptySeat,
    Winner(&'a WinnerChange),
    Unknown,
}

/// The score to beat, and the rule that gives it.
#[derive(Clone, Copy)]
pub struct Bar {
    pub score: f64,
    pub rule: Rule,
}

impl SeatHistory {
    pub fn of(subnet: &Subnet) -> Self {
        let takeovers = subnet.takeovers.known().map(Vec::as_slice);
        let config = subnet.challenge().map(|challenge| &challenge.config);
        Self {
            changes: winner_changes(subnet.winner_history(), takeovers.unwrap_or_default()),
            is_whole: takeovers.is_some(),
            margin: config
                .and_then(|it| it.winner_protection_margin)
                .unwrap_or(MARGIN),
        }
    }

    /// Newest first.
    pub fn changes(&self) -> &[WinnerChange] {
        &self.changes
    }

    fn changes_before(&self, epoch: u64) -> &[WinnerChange] {
        let later = self.changes.partition_point(|change| change.epoch >= epoch);
        &self.changes[later..]
    }

    pub fn opponent(&self, epoch: &Epoch) -> Opponent<'_> {
        let was_defended = epoch.row.winner_score.is_some();

        match self.changes_before(epoch.id).first() {
            // A new spec can leave the seat to be contested afresh.
            Some(change) if !was_defended && are_different(change.spec, epoch.row.spec_number) => {
                Opponent::EmptySeat
            }
            Some(change) => Opponent::Winner(change),
            None if !was_defended && self.is_whole => Opponent::EmptySeat,
            None => Opponent::Unknown,
        }
    }

    /// The winner that the challenger of `epoch` faced, if there is known to have been one.
    pub fn defender(&self, epoch: &Epoch) -> Option<&WinnerChange> {
        match self.opponent(epoch) {
            Opponent::Winner(change) => Some(change),
            Opponent::EmptySeat | Opponent::Unknown => None,
        }
    }

    /// For how many epochs the hotkey that defends the seat in `epoch` has held it. A winner that
    /// improves its own pack does not start again, though the API's `since_epoch_id` may.
    fn age(&self, epoch: u64) -> Option<u64> {
        let changes = self.changes_before(epoch);
        let holder = changes.first()?;
        let is_same_reign = |change: &&WinnerChange| {
            change.hotkey == holder.hotkey && !are_different(change.spec, holder.spec)
        };
        let first = changes.iter().take_while(is_same_reign).last()?;
        Some(epoch - first.epoch)
    }

    /// The same for today's `seat`, by its own account where the history is of another holder.
    pub fn age_of(&self, seat: &Seat, epoch: u64) -> Option<u64> {
        let stated = seat.since_epoch_id.map(|since| epoch.saturating_sub(since));
        let holder = self.changes_before(epoch).first();
        if holder.is_none_or(|holder| seat.hotkey.as_ref() != Some(&holder.hotkey)) {
            return stated;
        }
        self.age(epoch).max(stated)
    }

    /// An empty seat's bar is 0: any qualified challenger takes it.
    pub fn bar(&self, epoch: &Epoch) -> Option<Bar> {
        let row = &epoch.row;
        let rule = Rule::in_force(row.spec_number, epoch.ended_at().unwrap_or(Timestamp::MAX));
        let score = match self.opponent(epoch) {
            Opponent::EmptySeat => return Some(Bar { score: 0.0, rule }),
            Opponent::Winner(change) => row.winner_score.or(change.score)?,
            Opponent::Unknown => row.winner_score?,
        };

        let defence = Defence {
            score,
            ceiling: ceiling(row.spec_number, [epoch]).map(|ceiling| ceiling.score),
            age: self.age(epoch.id),
            margin: self.margin,
        };
        Some(Bar {
            score: stats::round(rule.bar(defence)?),
            rule,
        })
    }
}

/// An unknown spec is not known to differ from any.
pub fn are_different(spec: Option<u64>, other: Option<u64>) -> bool {
    spec.zip(other).is_some_and(|(spec, other)| spec != other)
}

/// One epoch: its challenger, and what became of the seat.
#[derive(Clone, Serialize, JsonSchema)]
pub struct EpochSummary {
    /// The epoch's number.
    pub epoch: u64,
    /// The number of the spec that it ran under.
    pub spec: Option<u64>,
    /// The challenger's hotkey.
    pub hotkey: Option<Hotkey>,
    /// The challenger's UID today. Null if unknown or it holds none.
    pub uid: Option<u16>,
    /// The hash of the challenger's pack.
    pub pack_hash: Option<PackHash>,
    /// The challenger's consensus score, in points. Null if it got none.
    pub score: Option<f64>,
    /// The score that it had to beat, in points, as trajrl works it out. 0 for an empty seat.
    pub bar: Option<f64>,
    /// What became of the seat: `held`, `taken`, `no_quorum`, or else the server's own word.
    #[serde(serialize_with = "short_outcome")]
    #[schemars(with = "Option<String>")]
    pub outcome: Option<EpochOutcome>,
    /// The hotkey that held the seat once the epoch had ended. Null if unknown or nobody did.
    pub seat_hotkey: Option<Hotkey>,
    /// The UID of that hotkey. Null if unknown or the seat was empty.
    pub seat_uid: Option<u16>,
    /// Whether the seat was empty once the epoch had ended, so that the emission was burned.
    pub burned: Option<bool>,
    /// When the epoch ended.
    #[schemars(with = "Option<Time>")]
    pub ended_at: Option<Timestamp>,
}

/// `held`, `taken`, `no_quorum`, or the server's own word.
fn short_outcome<S: Serializer>(
    outcome: &Option<EpochOutcome>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let word = outcome
        .as_ref()
        .map(|outcome| outcome.words().replace(' ', "_"));
    word.serialize(serializer)
}

impl EpochSummary {
    pub fn new(epoch: &Epoch, seats: &SeatHistory, roster: &Roster) -> Self {
        let row = &epoch.row;
        let uid = row
            .challenger_hotkey
            .as_ref()
            .and_then(|hotkey| roster.uid(hotkey));

        let (seat_hotkey, seat_uid, burned) = match seats.opponent(epoch) {
            _ if epoch.took_seat() => (row.challenger_hotkey.clone(), uid, Some(false)),
            Opponent::Winner(change) => (Some(change.hotkey.clone()), change.uid, Some(false)),
            Opponent::EmptySeat => (None, None, Some(true)),
            Opponent::Unknown => (None, None, row.winner_score.is_some().then_some(false)),
        };

        Self {
            epoch: epoch.id,
            spec: row.spec_number,
            hotkey: row.challenger_hotkey.clone(),
            uid,
            pack_hash: row.challenger_pack_hash.clone(),
            score: row.consensus_score,
            bar: seats.bar(epoch).map(|bar| bar.score),
            outcome: row.outcome().cloned(),
            seat_hotkey,
            seat_uid,
            burned,
            ended_at: epoch.ended_at(),
        }
    }
}
