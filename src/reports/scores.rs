//! The scores that one validator gave.

use jiff::Timestamp;
use serde::Serialize;

use super::{Report, gather};
use crate::analysis::evidence::{EvidenceSource, Verdict, Window};
use crate::analysis::ranking::scenario_means;
use crate::analysis::recount::ScenarioScore;
use crate::analysis::votes::Identity;
use crate::api::lookup::WhichValidator;
use crate::api::miners::Roster;
use crate::api::validators::{self, ScoreEntry};
use crate::api::window::Span;
use crate::api::{Api, Reply};
use crate::error::{Absent, Error, Result};
use crate::gaps::WarningKind;
use crate::ids::{Hotkey, PackHash};

#[derive(Serialize)]
pub struct Scores {
    #[serde(skip)]
    pub validator: Identity,
    #[serde(flatten)]
    pub reply: Reply<Vec<ScoreEntry>>,
    /// Where the reply has no entries because the server has epochs.
    #[serde(flatten)]
    pub from_epochs: Option<Report<GivenScores>>,
}

#[derive(Serialize)]
pub struct GivenScores {
    pub source: EvidenceSource,
    pub window: Option<Window>,
    /// Newest first.
    pub votes: Vec<GivenScore>,
}

#[derive(Serialize)]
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
    pub ended_at: Option<Timestamp>,
    pub scenarios: Vec<ScenarioScore>,
}

/// Without a validator, the first one listed.
pub async fn load(api: &Api, validator: Option<&WhichValidator>, span: Span) -> Result<Scores> {
    let hotkey = match validator {
        Some(who) => api.validator_hotkey(who).await?,
        None => first_validator(api).await?,
    };

    let verbatim = api.verbatim();
    let (reply, validators, has_epochs) = tokio::join!(
        entries(&verbatim, &hotkey),
        api.validators_if_available(),
        api.has_epochs()
    );
    let reply = reply?;
    let mut given = None;
    if reply.is_empty() && has_epochs {
        given = Some(from_epochs(api, &hotkey, span).await?);
    }

    let has_no_score =
        reply.is_empty() && given.as_ref().is_none_or(|given| given.votes.is_empty());
    if has_no_score && !validators.is_empty() && validators::find(validators, &hotkey).is_none() {
        let message =
            format!("{hotkey} is not a listed validator; for a miner, use `trajrl subnet miner`");
        api.warn(WarningKind::UnlistedValidator, message);
    }

    Ok(Scores {
        validator: Identity::of(&hotkey, validators),
        reply,
        from_epochs: given.map(|given| Report::new(api, given)),
    })
}

async fn first_validator(api: &Api) -> Result<Hotkey> {
    match api.validators().await?.first() {
        Some(first) => Ok(first.hotkey.clone()),
        None => Err(Error::not_found("no validators are listed").hint("give a validator's hotkey")),
    }
}

/// A server with epochs has no entries, and may have dropped the endpoint for them.
pub(super) async fn entries(api: &Api, validator: &Hotkey) -> Result<Reply<Vec<ScoreEntry>>> {
    match api.scores(validator).await {
        Err(error) if error.is_absent(Absent::Endpoint) && api.has_epochs().await => {
            let mut reply = Reply::empty("entries");
            reply
                .raw
                .insert("validator".to_owned(), validator.as_str().into());
            Ok(reply)
        }
        outcome => outcome,
    }
}

async fn from_epochs(api: &Api, validator: &Hotkey, span: Span) -> Result<GivenScores> {
    let (evidence, roster) = tokio::join!(
        gather::evidence_of_epochs(api, span),
        api.roster_if_available()
    );
    let evidence = evidence?;

    let own = evidence
        .verdicts()
        .into_iter()
        .filter(|verdict| verdict.validator == validator);
    Ok(GivenScores {
        source: evidence.source(),
        window: evidence.window().cloned(),
        votes: own
            .rev()
            .filter_map(|verdict| given_score(verdict, roster))
            .collect(),
    })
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
