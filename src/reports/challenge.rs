//! The epoch in progress, and whose votes it still needs.

use serde::Serialize;

use super::{Report, contest};
use crate::analysis::audit::quorum::{self, Turnout};
use crate::analysis::votes::Names;
use crate::api::challenge::Challenge;
use crate::api::window::Span;
use crate::api::{Api, Reply};
use crate::error::Result;
use crate::rules::consensus::EPOCHS_TO_INACTIVE;

#[derive(Serialize)]
pub struct CurrentEpoch {
    #[serde(flatten)]
    pub reply: Reply<Challenge>,
    /// `None` with no epoch in progress.
    pub turnout: Option<Turnout>,
    #[serde(skip)]
    pub is_stalled: bool,
    #[serde(skip)]
    pub names: Names,
}

pub async fn load(api: &Api) -> Result<Report<CurrentEpoch>> {
    let verbatim = api.verbatim();
    let surroundings = async { Ok(tokio::join!(contest::load(api), turnout(api))) };
    let (reply, (contest, turnout)) =
        tokio::try_join!(verbatim.challenge_verbatim(), surroundings)?;

    let names = api
        .validators()
        .await
        .map(|listed| Names::of(listed))
        .unwrap_or_default();
    let epoch = CurrentEpoch {
        names,
        reply: reply.clone(),
        turnout,
        is_stalled: contest.is_halted(),
    };
    Ok(Report::new(api, epoch).during(contest))
}

pub(super) async fn turnout(api: &Api) -> Option<Turnout> {
    // The window of epochs will want the history, and asking now saves a round trip.
    let (challenge, validators, _) = tokio::join!(api.challenge(), api.validators(), api.history());
    let challenge = challenge.ok().filter(|state| state.running().is_some())?;
    let validators = api.tolerate("the validator list", validators)?;

    let recent = api.window(Span::Epochs(EPOCHS_TO_INACTIVE as u64)).await;
    let recent = api.tolerate("recent epochs", recent)?;
    Some(quorum::turnout(challenge, &recent, validators))
}
