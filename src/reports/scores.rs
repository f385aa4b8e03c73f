//! The scores that one validator gave.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::evidence::{Evidence, EvidenceSource, Verdict, Window};
use crate::analysis::ranking::scenario_means;
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::Identity;
use crate::error::Result;
use crate::gaps::WarningKind;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::subnet::miners::Roster;
use crate::subnet::validators::{self, ScoreEntry};
use crate::subnet::{Reply, Subnet};

#[derive(Serialize, JsonSchema)]
pub struct Scores {
    #[serde(skip)]
    pub validator: Identity,
    #[serde(flatten)]
    pub reply: Reply<Vec<ScoreEntry>>,
    /// Where the reply has no entries because the server has epochs.
    #[serde(flatten)]
    pub from_epochs: Option<GivenScores>,
    /// The validator's name, from the API's list of validators.
    validator_name: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct GivenScores {
    pub source: EvidenceSource,
    pub window: Option<Window>,
    /// Newest first.
    pub votes: Vec<GivenScore>,
}

#[derive(Serialize, JsonSchema)]
pub struct GivenScore {
    pub epoch: u64,
    pub hotkey: Option<Hotkey>,
    pub uid: Option<u16>,
    pub pack_hash: Option<PackHash>,
    pub score: Option<f64>,
    pub consensus_score: Option<f64>,
    pub qualified: Option<bool>,
    pub rejection: Option<String>,
    pub cost_usd: Option<f64>,
    #[schemars(with = "Option<Time>")]
    pub ended_at: Option<Timestamp>,
    pub scenarios: Vec<ScenarioScore>,
}

/// `reply` is the validator's latest scores, as they came.
pub fn scores(
    subnet: &Subnet,
    hotkey: &Hotkey,
    reply: Reply<Vec<ScoreEntry>>,
) -> Result<Report<Scores>> {
    let mut given = None;
    if subnet.window.is_offered() {
        let evidence = Evidence::of(subnet)?;
        let own = evidence.verdicts_of(Some(hotkey)).into_iter().rev();
        given = Some(GivenScores {
            source: evidence.source(),
            window: evidence.window().cloned(),
            votes: own
                .filter_map(|verdict| given_score(verdict, subnet.roster()))
                .collect(),
        });
    }

    let mut gaps = subnet.gaps();
    let validators = subnet.validators();
    let has_no_score =
        reply.is_empty() && given.as_ref().is_none_or(|given| given.votes.is_empty());
    if has_no_score && !validators.is_empty() && validators::find(validators, hotkey).is_none() {
        let message =
            format!("{hotkey} is not a listed validator; for a miner, use `trajrl subnet miner`");
        gaps.add_warning(WarningKind::UnlistedValidator, message);
    }

    let gaps = gaps.sorted();
    let validator = Identity::of(hotkey, validators);
    let scores = Scores {
        validator_name: validator.name.clone(),
        validator,
        reply,
        from_epochs: given,
    };
    Ok(Report::with_gaps(scores, gaps))
}

fn given_score(verdict: Verdict<'_>, roster: &Roster) -> Option<GivenScore> {
    let epoch = verdict.epoch?;
    Some(GivenScore {
        epoch: epoch.id,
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
