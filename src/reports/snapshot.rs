//! Everything that `watch` shows of the subnet at one moment.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::audit::{self, Followed, WantedFindings};
use super::backing::{self, Backing};
use super::chain_overview::ChainOverview;
use super::own_keys::{self, OwnKey};
use super::statement::latest::LatestStatement;
use super::{Report, challenge, epochs, position, status, target};
use crate::analysis::audit::quorum::Turnout;
use crate::analysis::audit::{Audit, Finding, FindingFilter};
use crate::analysis::contest::Contest;
use crate::analysis::evidence::Evidence;
use crate::analysis::liveness::{self, Liveness, ValidatorState};
use crate::analysis::matrix::{self, Matrix};
use crate::analysis::outline::SubnetOutline;
use crate::analysis::position::Position;
use crate::analysis::seat::EpochSummary;
use crate::analysis::target::Target;
use crate::analysis::votes::Identity;
use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject};
use crate::ids::{Hotkey, PackHash};
use crate::subnet::challenge::{EpochProgress, LiveVote};
use crate::subnet::miners::{Roster, Submission};
use crate::subnet::seat::Leaderboard;
use crate::subnet::source::SourceStates;
use crate::subnet::submissions::Queued;
use crate::subnet::validators::Validator;
use crate::subnet::{Fact, Reply, Subnet};
use crate::{lenient, stats};

const MATRIX_ROWS: usize = 30;

/// The subnet at one moment. A part is null if it could not be loaded, or if the API has none.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Snapshot {
    #[serde(skip)]
    pub at: Timestamp,
    /// When the parts that could not be refreshed were last loaded.
    #[serde(skip)]
    pub stale: HashMap<Part, Timestamp>,
    /// Which sources of data were asked, and whether each answered.
    pub sources: SourceStates,
    /// Whom the subnet pays, and how its validators stand on chain. Null if the chain was not read.
    pub chain: Option<ChainOverview>,
    /// How your own hotkeys stand on chain. Null if the chain was not read.
    pub own_keys: Option<Vec<OwnKey>>,
    /// `None` if the API was not read.
    #[serde(flatten)]
    pub api: Option<ApiParts>,
    /// The UIDs that validators give weight to, and the stake behind each.
    pub backing: Option<Backing>,
    /// The latest signed statement, in brief. Only if a master hotkey is pinned and one was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statement: Option<LatestStatement>,
    /// The audit's findings, errors first. Null if there was no audit.
    #[serde(rename = "findings", serialize_with = "findings_of")]
    #[schemars(with = "Option<Vec<Finding>>")]
    pub audit: Option<Arc<Report<Audit>>>,
    #[serde(skip)]
    pub audit_failure: Option<Error>,
    /// What looks like a slip in the validators that the user has named.
    #[serde(skip)]
    pub mistake: Option<Error>,
    #[serde(skip)]
    pub filter: FindingFilter,
    /// The validators, each with the hotkeys that it had before a swap.
    #[serde(skip)]
    pub lineup: Vec<(Identity, Vec<Hotkey>)>,
    #[serde(skip)]
    pub outline: Option<SubnetOutline>,
    /// The user's own hotkeys.
    #[serde(skip)]
    pub followed: Vec<Hotkey>,
    #[serde(flatten)]
    pub gaps: Gaps,
}

/// What a snapshot has from the API.
#[derive(Clone, Default, Serialize, JsonSchema)]
pub struct ApiParts {
    /// Whether the contest is running.
    pub contest: Contest,
    /// The epoch in progress. Between epochs its `id` is null.
    pub epoch: Option<RunningEpoch>,
    /// Counts of the hotkeys in the API's roster.
    pub miners: Option<MinerCounts>,
    /// What all evaluations so far have cost, in US dollars, by the API's own total.
    pub total_cost_usd: Option<f64>,
    /// What the votes in the window cost together, in US dollars.
    pub window_cost_usd: Option<f64>,
    /// Who holds the seat, and the score that a challenger must beat.
    pub target: Option<Target>,
    /// Where the pack of each of your hotkeys stands in the contest.
    pub hotkeys: Option<Vec<Position>>,
    /// Whether no part of those is in doubt. A server of the v5 era has no more to tell, so there it
    /// is enough that nothing failed.
    #[serde(skip)]
    pub has_whole_positions: bool,
    /// The API's leaderboard, as it was sent.
    pub leaderboard: Option<Reply<Leaderboard>>,
    /// The chain's if it is read, and else the API's. It is empty if neither gives any.
    #[serde(skip)]
    pub incentives: HashMap<Hotkey, f64>,
    /// The API's reply that lists recent submissions, as it was sent.
    pub submissions: Option<Reply<Vec<Submission>>>,
    /// The API's reply that lists the packs waiting for an epoch, as it was sent.
    pub queue: Option<Reply<Vec<Queued>>>,
    /// The ended epochs of the window, newest first.
    pub epochs: Option<Vec<EpochSummary>>,
    /// Whether or not it could be loaded; 0 before the first.
    #[serde(skip)]
    pub newest_ended_epoch: Option<u64>,
    /// The API's reply that lists the validators, as it was sent.
    pub validators: Option<Reply<Vec<Validator>>>,
    #[serde(skip)]
    pub validator_states: Option<Vec<ValidatorState>>,
    /// The validators that are offline or have stopped voting.
    pub silent_validators: Option<Vec<Identity>>,
    /// Each validator's score for each of the best 30 miners in the window.
    pub matrix: Option<Matrix>,
    #[serde(skip)]
    pub roster: Roster,
}

/// A piece of a snapshot that can fail to load alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Chain,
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

/// The epoch in progress, if there is one.
#[derive(Clone, Serialize, JsonSchema)]
pub struct RunningEpoch {
    /// The epoch's number. Null if none is in progress.
    pub id: Option<u64>,
    /// The hotkey of the miner whose pack is being scored. Null if no epoch is in progress.
    pub challenger_hotkey: Option<Hotkey>,
    /// How many votes are in so far. It is also 0 if the server does not list them.
    pub votes: usize,
    /// How far the epoch has got, in blocks. Null if none is in progress, or if that is not known.
    pub progress: Option<EpochProgress>,
    /// The hash of the pack that is being scored. Null if no epoch is in progress.
    pub pack_hash: Option<PackHash>,
    /// `None` if the server does not say who has voted.
    #[serde(skip)]
    pub live_votes: Option<Vec<LiveVote>>,
    /// How near the epoch is to quorum, and whose votes it still needs. Null if no epoch is in
    /// progress, or if that is not known.
    pub turnout: Option<Turnout>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct MinerCounts {
    /// How many hotkeys the roster lists.
    pub total: usize,
    /// How many of them the API marks as active.
    pub active: Option<usize>,
    /// How many miners qualified when last scored, by the leaderboard or else by the roster.
    pub qualified: Option<usize>,
    /// How many hotkeys have a pack in the roster.
    pub with_pack: usize,
}

/// Fails only if neither the chain nor one of the API's main endpoints answered.
pub fn snapshot(subnet: &Subnet, wanted: &WantedFindings) -> Result<Snapshot> {
    subnet.require_a_source()?;
    let has_any = subnet.challenge().is_some() || subnet.submissions.known().is_some();
    if !has_any && subnet.chain().is_none() {
        subnet.validators.require()?;
    }
    let mut gaps = subnet.gaps();

    let followed = Followed::of(subnet, wanted);
    let lineup = &followed.lineup;
    let full_audit = audit::full(subnet, lineup);
    let audit = audit::for_monitor(subnet, &full_audit, &followed);
    audit::note_gaps(&audit, &mut gaps);

    let judged = full_audit.as_ref().ok().map(|full| &full.audit);
    let (own, members) = (&subnet.own_hotkeys, lineup.all().iter());
    Ok(Snapshot {
        at: subnet.now,
        stale: HashMap::new(),
        sources: subnet.sources(),
        chain: ChainOverview::of(subnet, lineup),
        own_keys: subnet.chain().map(|it| own_keys::of(it, lineup, own)),
        api: subnet
            .has_api()
            .then(|| api_parts(subnet, judged, &mut gaps)),
        backing: backing::backing(subnet)
            .ok()
            .map(|report| report.into_part(&mut gaps)),
        statement: None,
        audit_failure: audit.as_ref().err().cloned(),
        audit: audit.ok().flatten().map(Arc::new),
        mistake: followed.mistake(),
        filter: followed.filter.clone(),
        lineup: members
            .map(|it| (it.identity.clone(), it.former_hotkeys.clone()))
            .collect(),
        outline: subnet.chain().map(SubnetOutline::of),
        followed: own.iter().map(|hotkey| Hotkey::from(*hotkey)).collect(),
        gaps: gaps.sorted(),
    })
}

fn api_parts(subnet: &Subnet, audit: Option<&Audit>, gaps: &mut Gaps) -> ApiParts {
    let roster = subnet.roster();
    let validators = subnet.validators.known();
    let states = validators.map(|validators| status::states(subnet, validators, audit));

    let evidence = Fact::of(Subject::RecentScores, Evidence::of(subnet)).or_note(gaps);
    let evidence = evidence.as_ref();
    let cost_of =
        |evidence: &Evidence| stats::sum(evidence.verdicts().iter().filter_map(|it| it.cost_usd));
    let target = Fact::if_offered(Subject::Seat, target::target(subnet, &[])).or_note(gaps);
    let positions = Fact::of(Subject::Positions, position::of_own_miners(subnet)).or_note(gaps);
    let leaderboard = subnet.leaderboard.known();
    let newest_ended = subnet.last_epoch.known().map(|last| last.id.unwrap_or(0));
    let lacks_nothing = gaps.missing.iter().all(|gap| gap.what.is_of_chain());

    ApiParts {
        contest: Contest::of(subnet),
        epoch: running_epoch(subnet),
        miners: miner_counts(roster, leaderboard.map(|reply| &reply.data)),
        total_cost_usd: subnet.totals.known().and_then(|it| it.total_cost_usd),
        window_cost_usd: evidence.and_then(cost_of),
        target: target.map(|report| report.into_part(gaps)),
        has_whole_positions: positions
            .as_ref()
            .is_some_and(|all| lacks_nothing || all.iter().all(|position| position.is_whole)),
        hotkeys: positions,
        leaderboard: leaderboard.cloned(),
        incentives: incentives(subnet),
        submissions: subnet.submissions.known().cloned(),
        queue: subnet.queue.known().cloned(),
        epochs: epochs::list(subnet).ok().map(|report| report.body.epochs),
        newest_ended_epoch: newest_ended.or(subnet.epochs().last().map(|epoch| epoch.id)),
        validators: validators.cloned(),
        silent_validators: evidence
            .and(states.as_ref())
            .map(|states| silent(subnet, states)),
        validator_states: states,
        matrix: evidence.map(|it| matrix::matrix(it, subnet.validators(), roster, MATRIX_ROWS)),
        roster: roster.clone(),
    }
}

fn incentives(subnet: &Subnet) -> HashMap<Hotkey, f64> {
    if let Some(chain) = subnet.chain() {
        let neurons = chain.neurons.iter();
        return neurons
            .filter_map(|it| Some((it.hotkey.into(), it.incentive?)))
            .collect();
    }
    let rows = subnet.roster().rows.iter();
    rows.filter_map(|row| Some((row.hotkey.clone(), row.incentive?)))
        .collect()
}

fn running_epoch(subnet: &Subnet) -> Option<RunningEpoch> {
    let state = subnet.challenge.known()?;
    let running = state.running();
    let votes = lenient::member(&state.raw, "current_submissions");
    let lists_votes = votes.is_some_and(|votes| votes.is_array());

    Some(RunningEpoch {
        id: running.and_then(|epoch| epoch.id),
        challenger_hotkey: running.and_then(|epoch| epoch.challenger_hotkey.clone()),
        votes: state.current_submissions.len(),
        progress: state.progress(),
        pack_hash: running.and_then(|epoch| epoch.challenger_pack_hash.clone()),
        live_votes: lists_votes.then(|| state.current_submissions.clone()),
        turnout: challenge::turnout(subnet).filter(|_| lists_votes),
    })
}

/// The validators that are offline, or have missed the last few epochs.
fn silent(subnet: &Subnet, states: &[ValidatorState]) -> Vec<Identity> {
    let is_silent = |row: &&ValidatorState| {
        row.state == Liveness::Offline
            || liveness::silence(&row.validator.hotkey, subnet.epochs()).is_some()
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
    /// The API's parts, none of which is there if it was not read.
    pub fn api(&self) -> &ApiParts {
        static NOTHING: LazyLock<ApiParts> = LazyLock::new(ApiParts::default);
        self.api.as_ref().unwrap_or(&NOTHING)
    }

    /// Why the audit cannot see what an API that has answered should show.
    pub fn blindness(&self) -> Option<&Error> {
        let api = self.api.as_ref()?;
        let mut gaps = self.audit.iter().flat_map(|audit| &audit.gaps.missing);
        let gap = gaps.find(|gap| !gap.what.is_of_chain());
        let gap = gap.filter(|_| api.epochs.is_none() || api.validators.is_none());
        self.audit_failure.as_ref().or(gap.map(|gap| &gap.error))
    }
}

impl ApiParts {
    /// Their names are stored with deliveries, so a part that is renamed would count as lost.
    pub fn loaded(&self) -> Vec<&'static str> {
        let parts = [
            ("epoch", self.epoch.is_some()),
            ("miners", self.miners.is_some()),
            ("totals", self.total_cost_usd.is_some()),
            ("target", self.target.is_some()),
            ("hotkeys", self.has_whole_positions),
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
}
