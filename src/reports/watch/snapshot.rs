//! Everything that the dashboard shows, from one look at the API.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use crate::analysis::audit::quorum::Turnout;
use crate::analysis::audit::{Audit, FindingFilter};
use crate::analysis::contest::Contest;
use crate::analysis::liveness::{self, Liveness, ValidatorState};
use crate::analysis::matrix::{self, Matrix};
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::target::Target;
use crate::analysis::votes::Identity;
use crate::api::challenge::{Challenge, EpochProgress, LiveVote};
use crate::api::miners::{Roster, Submission};
use crate::api::seat::Leaderboard;
use crate::api::submissions::Queued;
use crate::api::validators::Validator;
use crate::api::window::Span;
use crate::api::{Api, Reply};
use crate::chain::ChainLook;
use crate::error::{Error, Result};
use crate::gaps::Gaps;
use crate::ids::{Hotkey, PackHash};
use crate::reports::audit::{ChainAccess, THE_CHAIN, WantedFindings};
use crate::reports::backing::{self, Backing};
use crate::reports::gather::{self, if_offered};
use crate::reports::statement::latest::LatestStatement;
use crate::reports::{
    Report, challenge, contest, epochs, monitored_audit, position, status, target,
};
use crate::{lenient, stats};

const MATRIX_ROWS: usize = 30;

/// A part is `None` if it could not be loaded, or if this era of the API has none.
#[derive(Clone, Serialize)]
pub struct Snapshot {
    #[serde(skip)]
    pub at: Timestamp,
    /// When the parts that could not be refreshed were last loaded.
    #[serde(skip)]
    pub stale: HashMap<Part, Timestamp>,
    pub contest: Contest,
    pub epoch: Option<RunningEpoch>,
    pub miners: Option<MinerCounts>,
    pub total_cost_usd: Option<f64>,
    pub window_cost_usd: Option<f64>,
    pub target: Option<Target>,
    pub hotkeys: Option<Vec<Position>>,
    pub leaderboard: Option<Reply<Leaderboard>>,
    /// The chain's if it is read, and else the API's. It is empty if neither gives any.
    #[serde(skip)]
    pub incentives: HashMap<Hotkey, f64>,
    pub backing: Option<Backing>,
    pub submissions: Option<Reply<Vec<Submission>>>,
    pub queue: Option<Reply<Vec<Queued>>>,
    pub epochs: Option<Vec<EpochSummary>>,
    /// Whether or not it could be loaded; 0 before the first.
    #[serde(skip)]
    pub newest_ended_epoch: Option<u64>,
    pub validators: Option<Reply<Vec<Validator>>>,
    #[serde(skip)]
    pub validator_states: Option<Vec<ValidatorState>>,
    /// Those that are offline or have stopped voting.
    pub silent_validators: Option<Vec<Identity>>,
    pub matrix: Option<Matrix>,
    /// Only with a signer pinned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<LatestStatement>,
    #[serde(rename = "findings", serialize_with = "findings_of")]
    pub audit: Option<Arc<Report<Audit>>>,
    #[serde(skip)]
    pub audit_failure: Option<Error>,
    /// `None` if the validators that were asked for could not be found.
    #[serde(skip)]
    pub filter: Option<FindingFilter>,
    /// The user's own hotkeys.
    #[serde(skip)]
    pub followed: Vec<Hotkey>,
    #[serde(flatten)]
    pub gaps: Gaps,
    #[serde(skip)]
    pub roster: Roster,
}

/// A piece of a snapshot that can fail to load alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Epoch,
    Target,
    Hotkeys,
    Leaderboard,
    Backing,
    Submissions,
    Queue,
    Epochs,
    Validators,
    Matrix,
    Statement,
    Audit,
}

fn findings_of<S: Serializer>(
    audit: &Option<Arc<Report<Audit>>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let findings = audit.as_ref().map(|audit| &audit.body.findings);
    findings.serialize(serializer)
}

/// With no epoch in progress, it has no id.
#[derive(Clone, Serialize)]
pub struct RunningEpoch {
    pub id: Option<u64>,
    pub challenger_hotkey: Option<Hotkey>,
    pub votes: usize,
    pub progress: Option<EpochProgress>,
    #[serde(skip)]
    pub pack_hash: Option<PackHash>,
    /// `None` if the server does not say who has voted.
    #[serde(skip)]
    pub live_votes: Option<Vec<LiveVote>>,
    #[serde(skip)]
    pub turnout: Option<Turnout>,
}

#[derive(Clone, Serialize)]
pub struct MinerCounts {
    pub total: usize,
    pub active: Option<usize>,
    pub qualified: Option<usize>,
    pub with_pack: usize,
}

/// The parts that come from recent verdicts.
struct RecentScores {
    matrix: Matrix,
    cost_usd: Option<f64>,
    /// Those that have missed the last few epochs.
    absentees: Vec<Hotkey>,
}

/// Fails only if none of the main endpoints answers.
pub async fn load(
    api: &Api,
    hotkeys: &[Hotkey],
    wanted: &WantedFindings,
    chain: Option<&ChainAccess>,
) -> Result<Snapshot> {
    let replies = async {
        tokio::join!(
            api.challenge(),
            api.validators(),
            api.newest_submissions(),
            api.stats()
        )
    };
    let reports = async {
        tokio::join!(
            recent_scores(api),
            epochs::load(api, Span::Recent),
            target::load(api, &[]),
            position::of_hotkeys(api, hotkeys),
        )
    };

    // What the other reports will want is asked for while they wait for the audit.
    let (audit, replies, on_chain, _, _) = tokio::join!(
        monitored_audit::load(api, wanted, chain),
        replies,
        incentives_on_chain(chain),
        api.leaderboard(),
        api.whole_queue(),
    );
    let (challenge, validators, submissions, totals) = replies;
    if let (Err(error), Err(_), Err(_)) = (&validators, &submissions, &challenge) {
        return Err(error.clone());
    }
    let (recent, epochs, target, positions) = Box::pin(reports).await;

    // The reports have asked for these already.
    let contest = contest::load(api).await;
    let roster = api.roster_if_available().await;
    let leaderboard = if_offered(api, "the leaderboard", api.leaderboard().await);
    let queue = if_offered(api, "the queue", api.whole_queue().await);
    let newest_ended = api.newest_ended_epoch().await.ok();
    let backing = backing::from_targets(api).await.ok();

    let epoch = match if_offered(api, "the epoch in progress", challenge) {
        Some(state) => Some(running_epoch(api, state).await),
        None => None,
    };
    let validators = api.tolerate("the validator list", validators);
    let recent = api.tolerate("recent scores", recent);
    let states = match validators {
        Some(validators) => Some(status::validator_states(api, validators).await),
        None => None,
    };

    Ok(Snapshot {
        at: api.now(),
        stale: HashMap::new(),
        contest,
        epoch,
        miners: miner_counts(roster, leaderboard.map(|reply| &reply.data)),
        total_cost_usd: api
            .tolerate("the network's totals", totals)
            .and_then(|totals| totals.total_cost_usd),
        window_cost_usd: recent.as_ref().and_then(|recent| recent.cost_usd),
        target: if_offered(api, "the seat", target).map(|report| report.body),
        hotkeys: api.tolerate("your hotkeys' position", positions),
        leaderboard: leaderboard.cloned(),
        incentives: on_chain.unwrap_or_else(|| listed_incentives(roster)),
        backing: backing.map(|report| report.body),
        submissions: api.tolerate("the submissions", submissions).cloned(),
        queue: queue.cloned(),
        epochs: if_offered(api, "recent scores", epochs).map(|report| report.body.epochs),
        newest_ended_epoch: newest_ended.map(|newest| newest.unwrap_or(0)),
        validators: validators.cloned(),
        silent_validators: states
            .as_ref()
            .zip(recent.as_ref())
            .map(|(states, recent)| silent(states, recent)),
        validator_states: states,
        matrix: recent.map(|recent| recent.matrix),
        statement: None,
        audit_failure: audit.as_ref().err().cloned(),
        audit: audit.ok().flatten().map(Arc::new),
        filter: wanted.resolve(api).await.ok(),
        followed: hotkeys.to_vec(),
        gaps: api.gaps(),
        roster: roster.clone(),
    })
}

async fn recent_scores(api: &Api) -> Result<RecentScores> {
    let (evidence, validators, roster) = tokio::join!(
        gather::evidence_of_subnet(api, Span::Recent),
        api.validators_if_available(),
        api.roster_if_available(),
    );
    let evidence = evidence?;

    // Absence spans a change of spec, which the evidence does not.
    let epochs = match evidence.epochs() {
        Some(_) => api.window(Span::Recent).await?,
        None => Vec::new(),
    };
    let hotkeys = validators.iter().map(|validator| &validator.hotkey);
    let absentees = hotkeys.filter(|hotkey| liveness::silence(hotkey, &epochs).is_some());

    Ok(RecentScores {
        matrix: matrix::matrix(&evidence, validators, roster, MATRIX_ROWS),
        cost_usd: stats::sum(
            evidence
                .verdicts()
                .iter()
                .filter_map(|verdict| verdict.cost_usd),
        ),
        absentees: absentees.cloned().collect(),
    })
}

/// The audit reads the same chain, and tells of any failure.
async fn incentives_on_chain(access: Option<&ChainAccess>) -> Option<HashMap<Hotkey, f64>> {
    let access = access?;
    let read = async |look: &ChainLook| look.block.metagraph(access.netuid).await;
    let neurons = access.chain.read(read).await.ok()?.neurons;

    let known = neurons
        .iter()
        .filter_map(|it| Some((it.hotkey.into(), it.incentive?)));
    Some(known.collect())
}

fn listed_incentives(roster: &Roster) -> HashMap<Hotkey, f64> {
    let rows = roster.rows.iter();
    let known = rows.filter_map(|row| Some((row.hotkey.clone(), row.incentive?)));
    known.collect()
}

async fn running_epoch(api: &Api, state: &Challenge) -> RunningEpoch {
    let reply = api.challenge_verbatim().await.ok();
    let votes = reply.and_then(|reply| lenient::member(&reply.raw, "current_submissions"));
    let lists_votes = votes.is_some_and(|votes| votes.is_array());
    let turnout = challenge::turnout(api).await;

    RunningEpoch {
        id: state.running().and_then(|epoch| epoch.id),
        challenger_hotkey: state
            .running()
            .and_then(|epoch| epoch.challenger_hotkey.clone()),
        votes: state.current_submissions.len(),
        progress: state.progress(),
        pack_hash: state
            .running()
            .and_then(|epoch| epoch.challenger_pack_hash.clone()),
        live_votes: lists_votes.then(|| state.current_submissions.clone()),
        turnout: turnout.filter(|_| lists_votes),
    }
}

fn silent(states: &[ValidatorState], recent: &RecentScores) -> Vec<Identity> {
    let is_silent = |row: &&ValidatorState| {
        row.state == Liveness::Offline || recent.absentees.contains(&row.validator.hotkey)
    };
    states
        .iter()
        .filter(is_silent)
        .map(|row| row.validator.clone())
        .collect()
}

fn miner_counts(roster: &Roster, leaderboard: Option<&Leaderboard>) -> Option<MinerCounts> {
    let rows = &roster.rows;
    if rows.is_empty() {
        return None;
    }

    let by_leaderboard =
        leaderboard.and_then(|board| count_true(board.miners.iter().map(|row| row.last_qualified)));
    Some(MinerCounts {
        total: rows.len(),
        active: count_true(rows.iter().map(|row| row.is_active)),
        qualified: by_leaderboard.or(count_true(rows.iter().map(|row| row.qualified))),
        with_pack: rows.iter().filter(|row| row.pack_hash.is_some()).count(),
    })
}

/// `None` if no flag is known.
fn count_true(flags: impl Iterator<Item = Option<bool>>) -> Option<usize> {
    flags
        .flatten()
        .map(usize::from)
        .reduce(|count, flag| count + flag)
}

impl Snapshot {
    /// Why the audit cannot see, if it lacks a whole source and not only a piece of one.
    pub fn blindness(&self) -> Option<String> {
        if let Some(error) = &self.audit_failure {
            return Some(error.to_string());
        }

        let lacks_api = self.epochs.is_none() || self.validators.is_none();
        let mut gaps = self.audit.as_ref()?.gaps.missing.iter();
        let gap = gaps.find(|gap| lacks_api || gap.what == THE_CHAIN)?;
        Some(gap.error.clone())
    }

    /// Their names are stored with deliveries, so a part that is renamed would count as lost.
    pub fn loaded_parts(&self) -> Vec<&'static str> {
        let has_positions = self.hotkeys.is_some() && self.has_whole_positions();
        let parts = [
            ("epoch", self.epoch.is_some()),
            ("miners", self.miners.is_some()),
            ("totals", self.total_cost_usd.is_some()),
            ("target", self.target.is_some()),
            ("hotkeys", has_positions),
            ("leaderboard", self.leaderboard.is_some()),
            ("submissions", self.submissions.is_some()),
            ("queue", self.queue.is_some()),
            ("epochs", self.epochs.is_some()),
            ("validators", self.validators.is_some()),
            ("matrix", self.matrix.is_some()),
        ];
        let loaded = parts.into_iter().filter(|(_, is_loaded)| *is_loaded);
        loaded.map(|(name, _)| name).collect()
    }

    /// A server of the v5 era has no more to tell, so there it is enough that nothing failed.
    pub fn has_whole_positions(&self) -> bool {
        let mut positions = self.hotkeys.iter().flatten();
        self.gaps.missing.is_empty() || positions.all(|position| position.is_whole)
    }
}
