//! Everything that the dashboard shows, from the values that the other commands compute.

use jiff::Timestamp;
use serde::Serialize;

use crate::analysis::audit::validators::silence;
use crate::analysis::evidence::Evidence;
use crate::analysis::liveness::State;
use crate::analysis::matrix::{Matrix, matrix};
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::target::Target;
use crate::analysis::votes::Identity;
use crate::api::epochs::{Epoch, Progress};
use crate::api::miners::{Roster, Submission};
use crate::api::seat::Leaderboard;
use crate::api::submissions::Queued;
use crate::api::validators::Validator;
use crate::api::window::Span;
use crate::api::{Api, Reply};
use crate::commands::subnet::backing::Backing;
use crate::commands::subnet::epochs::Epochs;
use crate::commands::subnet::{gather, position, target};
use crate::error::{Absent, OrNone, Result};
use crate::gaps::Missing;
use crate::stats;

const MATRIX_ROWS: usize = 30;

/// A part is `None` if it could not be loaded, or if this era of the API has none.
#[derive(Clone, Serialize)]
pub struct Snapshot {
    #[serde(skip)]
    pub at: Timestamp,
    /// When the parts that could not be refreshed were last loaded.
    #[serde(skip)]
    pub stale_since: Option<Timestamp>,
    pub epoch: Option<Running>,
    pub miners: Option<Miners>,
    pub total_cost_usd: Option<f64>,
    pub window_cost_usd: Option<f64>,
    pub target: Option<Target>,
    pub hotkeys: Option<Vec<Position>>,
    pub leaderboard: Option<Reply<Leaderboard>>,
    pub backing: Option<Backing>,
    pub submissions: Option<Reply<Vec<Submission>>>,
    pub queue: Option<Reply<Vec<Queued>>>,
    pub epochs: Option<Vec<EpochSummary>>,
    pub validators: Option<Reply<Vec<Validator>>>,
    /// Those that are offline or have stopped voting.
    pub silent_validators: Option<Vec<Identity>>,
    pub matrix: Option<Matrix>,
    pub missing: Vec<Missing>,
    #[serde(skip)]
    pub roster: Roster,
}

/// With no epoch in progress, it has no id.
#[derive(Clone, Serialize)]
pub struct Running {
    pub id: Option<u64>,
    pub challenger_hotkey: Option<String>,
    pub votes: usize,
    pub progress: Option<Progress>,
}

#[derive(Clone, Serialize)]
pub struct Miners {
    pub total: usize,
    pub active: usize,
    pub qualified: Option<usize>,
    pub with_pack: usize,
}

impl Snapshot {
    /// Fails only if none of the main endpoints answers.
    pub async fn load(api: &Api, hotkeys: &[String]) -> Result<Self> {
        let recent = async {
            if api.has_epochs().await {
                api.window(Span::Recent).await.map(Ok)
            } else {
                gather::of_subnet(api, Span::Recent).await.map(Err)
            }
        };
        let (
            challenge,
            validators,
            submissions,
            recent,
            seats,
            roster,
            stats,
            target,
            own,
            leaderboard,
            queue,
        ) = tokio::join!(
            api.challenge(),
            api.validators(),
            api.submissions(),
            recent,
            gather::seat_history(api),
            api.roster_if_available(),
            api.stats(),
            target::load(api, None),
            position::load(api, hotkeys),
            api.leaderboard(),
            api.queue(None)
        );
        if let (Err(error), Err(_), Err(_)) = (&validators, &submissions, &challenge) {
            return Err(error.clone());
        }
        let validators = api.tolerate("the validator list", validators);
        let listed = validators.map_or(&[][..], |reply| &reply.data);
        let leaderboard = api
            .tolerate("the leaderboard", leaderboard.or_none(Absent::Endpoint))
            .flatten();
        let recent = api.tolerate("recent scores", recent);
        let epochs = recent.as_ref().and_then(|recent| recent.as_ref().ok());
        let summaries = epochs.map(|epochs| Epochs::new(epochs, &seats, roster).epochs);
        let silent = (validators.is_some() && recent.is_some())
            .then(|| silent(listed, epochs.map_or(&[], Vec::as_slice), api.now()));
        let evidence =
            recent.map(|recent| recent.map_or_else(|scores| scores, Evidence::from_epochs));
        let costs = evidence
            .iter()
            .flat_map(Evidence::verdicts)
            .filter_map(|verdict| verdict.cost_usd);
        Ok(Self {
            at: api.now(),
            stale_since: None,
            epoch: api
                .tolerate("the epoch in progress", challenge.or_none(Absent::Endpoint))
                .flatten()
                .map(|state| Running {
                    id: state.running().and_then(|epoch| epoch.id),
                    challenger_hotkey: state.running().map(|epoch| epoch.challenger_hotkey.clone()),
                    votes: state.current_submissions.len(),
                    progress: state.progress(),
                }),
            miners: (!roster.rows.is_empty())
                .then(|| miners(roster, leaderboard.map(|reply| &reply.data))),
            total_cost_usd: api
                .tolerate("the network's totals", stats)
                .and_then(|stats| stats.total_cost_usd),
            window_cost_usd: costs.reduce(|sum, cost| sum + cost).map(stats::round),
            target: api
                .tolerate("the seat", target.or_none(Absent::Endpoint))
                .flatten(),
            hotkeys: api.tolerate("your hotkeys' position", own),
            leaderboard: leaderboard.cloned(),
            backing: validators.map(|validators| Backing::from_targets(validators, roster)),
            submissions: api.tolerate("the submissions", submissions),
            queue: api
                .tolerate("the queue", queue.or_none(Absent::Endpoint))
                .flatten(),
            epochs: summaries,
            validators: validators.cloned(),
            silent_validators: silent,
            matrix: evidence
                .as_ref()
                .map(|evidence| matrix(evidence, listed, roster, MATRIX_ROWS)),
            missing: api.missing(),
            roster: roster.clone(),
        })
    }

    /// The first thing that went wrong, if anything shown is stale for it.
    pub fn outage(&self) -> Option<&str> {
        self.stale_since
            .and(self.missing.first())
            .map(|gap| gap.error.as_str())
    }

    /// Fills what failed to load with what `earlier` had, so that a gap neither blanks a tab nor looks like a change.
    pub fn or_earlier(mut self, earlier: &Self) -> Self {
        macro_rules! keep {
            ($($part:ident),*) => {$(
                if self.$part.is_none() && earlier.$part.is_some() && !self.missing.is_empty() {
                    self.$part = earlier.$part.clone();
                    self.stale_since = earlier.stale_since.or(Some(earlier.at));
                }
            )*};
        }
        let is_whole = |snapshot: &Self| snapshot.hotkeys.iter().flatten().all(|own| own.is_whole);
        if is_whole(earlier) && !is_whole(&self) && earlier.hotkeys.is_some() {
            self.hotkeys = None;
        }
        keep!(
            epoch,
            miners,
            total_cost_usd,
            window_cost_usd,
            target,
            hotkeys,
            leaderboard,
            backing
        );
        keep!(
            submissions,
            queue,
            epochs,
            validators,
            silent_validators,
            matrix
        );
        self
    }
}

fn silent(validators: &[Validator], epochs: &[Epoch], now: Timestamp) -> Vec<Identity> {
    let is_silent = |row: &&Validator| {
        State::of(row, now) == State::Offline || silence(&row.hotkey, epochs).is_some()
    };
    validators
        .iter()
        .filter(is_silent)
        .map(|row| Identity::of(&row.hotkey, validators))
        .collect()
}

fn miners(roster: &Roster, leaderboard: Option<&Leaderboard>) -> Miners {
    let by_roster = roster
        .rows
        .iter()
        .any(|row| row.qualified.is_some())
        .then(|| {
            roster
                .rows
                .iter()
                .filter(|row| row.qualified == Some(true))
                .count()
        });
    Miners {
        total: roster.rows.len(),
        active: roster.rows.iter().filter(|row| row.is_active).count(),
        qualified: leaderboard
            .map(|board| {
                board
                    .miners
                    .iter()
                    .filter(|row| row.last_qualified == Some(true))
                    .count()
            })
            .or(by_roster),
        with_pack: roster
            .rows
            .iter()
            .filter(|row| row.pack_hash.is_some())
            .count(),
    }
}
