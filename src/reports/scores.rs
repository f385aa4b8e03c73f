//! The scores that one validator gave.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::evidence::{Evidence, EvidenceSource, Verdict, Window};
use crate::analysis::ranking::scenario_means;
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::{Identity, rejection};
use crate::error::Result;
use crate::gaps::WarningKind;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::subnet::miners::Roster;
use crate::subnet::validators::{self, ScenarioResult, ScoreEntry};
use crate::subnet::{Reply, Subnet};

#[derive(Serialize, JsonSchema)]
pub struct Scores {
    #[serde(skip)]
    pub validator: Identity,
    #[serde(flatten)]
    pub reply: Reply<Vec<ScoreEntry>>,
    /// Where the reply has no entries because the server has epochs.
    #[serde(flatten)]
    pub from_epochs: Option<ScoredEpochs>,
    /// Its votes, newest first. From a server of the v5 era, these are its `entries`.
    pub votes: Vec<GivenScore>,
    /// The validator's name, from the API's list of validators.
    validator_name: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ScoredEpochs {
    /// What kind of record the votes were taken from.
    pub source: EvidenceSource,
    /// The epochs that `votes` covers. Null if there are none.
    pub window: Option<Window>,
}

#[derive(Serialize, JsonSchema)]
pub struct GivenScore {
    /// The epoch in which it voted. Null in the v5 era.
    pub epoch: Option<u64>,
    /// The challenger's hotkey.
    pub hotkey: Option<Hotkey>,
    /// The challenger's UID now. Null if it has none, or if that is not known.
    pub uid: Option<u16>,
    /// The hash of the pack that was scored.
    pub pack_hash: Option<PackHash>,
    /// The score that this validator gave, in points. Null for a rejection.
    pub score: Option<f64>,
    /// The epoch's consensus score, in points. Null if it has none.
    pub consensus_score: Option<f64>,
    /// Whether this validator found the pack qualified. False for a rejection.
    pub qualified: Option<bool>,
    /// Why this validator could not run the pack. Null if the vote is not a rejection.
    pub rejection: Option<String>,
    /// What this validator's run of the pack cost, in US dollars.
    pub cost_usd: Option<f64>,
    /// When the epoch ended.
    #[schemars(with = "Option<Time>")]
    pub ended_at: Option<Timestamp>,
    /// The score that this validator gave in each scenario. Empty for a rejection.
    pub scenarios: Vec<ScenarioScore>,
}

/// `reply` is the validator's latest scores, as they came.
pub fn scores(
    subnet: &Subnet,
    hotkey: &Hotkey,
    reply: Reply<Vec<ScoreEntry>>,
) -> Result<Report<Scores>> {
    let mut given = None;
    let mut votes: Vec<_> = reply.iter().map(latest_score).collect();
    if subnet.window.is_offered() {
        let evidence = Evidence::of(subnet)?;
        let own = evidence.verdicts_of(Some(hotkey)).into_iter().rev();
        given = Some(ScoredEpochs {
            source: evidence.source(),
            window: evidence.window().cloned(),
        });
        votes = own
            .filter_map(|verdict| given_score(verdict, subnet.roster()))
            .collect();
    }

    let mut gaps = subnet.gaps();
    let validators = subnet.validators();
    let has_no_score = reply.is_empty() && votes.is_empty();
    if has_no_score && !validators.is_empty() && validators::find(validators, hotkey).is_none() {
        let message =
            format!("{hotkey} is not a listed validator; for a miner, use `trajrl miner`");
        gaps.add_warning(WarningKind::UnlistedValidator, message);
    }

    let gaps = gaps.sorted();
    let validator = Identity::of(hotkey, validators);
    let scores = Scores {
        validator_name: validator.name.clone(),
        validator,
        reply,
        from_epochs: given,
        votes,
    };
    Ok(Report::with_gaps(scores, gaps))
}

fn given_score(verdict: Verdict<'_>, roster: &Roster) -> Option<GivenScore> {
    let epoch = verdict.epoch?;
    Some(GivenScore {
        epoch: Some(epoch.id),
        hotkey: verdict.miner.cloned(),
        uid: verdict.miner.and_then(|miner| roster.uid(miner)),
        pack_hash: verdict.pack_hash.cloned(),
        score: verdict.score,
        consensus_score: epoch.row.consensus_score,
        qualified: verdict.qualified,
        rejection: verdict.rejection.map(str::to_owned),
        cost_usd: verdict.cost_usd,
        ended_at: epoch.ended_at(),
        scenarios: scenario_means(&[verdict]),
    })
}

fn latest_score(entry: &ScoreEntry) -> GivenScore {
    let rejection = rejection(
        entry.rejected,
        &entry.rejection_stage,
        &entry.rejection_detail,
    );
    let scenario = |(name, result): &(String, ScenarioResult)| {
        Some(ScenarioScore {
            name: name.clone(),
            score: result.score?,
        })
    };
    GivenScore {
        epoch: None,
        hotkey: Some(entry.miner_hotkey.clone()),
        uid: entry.uid,
        pack_hash: entry.pack_hash.clone(),
        score: entry.score.filter(|_| rejection.is_none()),
        consensus_score: None,
        qualified: entry.qualified,
        rejection,
        cost_usd: entry.cost_usd,
        ended_at: entry.created_at,
        scenarios: entry
            .scenario_scores
            .0
            .iter()
            .filter_map(scenario)
            .collect(),
    }
}
