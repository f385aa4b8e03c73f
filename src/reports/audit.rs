//! The audit of a window's epochs and of today's validators.

use super::{Report, contest, gather};
use crate::analysis::audit::{self, Audit, AuditInputs};
use crate::api::Api;
use crate::api::window::Span;
use crate::error::Result;
use crate::rules::consensus::QUORUM;

pub async fn load(api: &Api, span: Span) -> Result<Report<Audit>> {
    let (contest, epochs, validators, roster, winner, seats) = tokio::join!(
        contest::load(api),
        api.window(span),
        api.validators_if_available(),
        api.roster_if_available(),
        api.winner(),
        gather::seat_history(api),
    );
    let epochs = epochs?;
    let winner = api.tolerate("the seated winner", winner);
    let challenge = api.challenge().await.ok();

    for epoch in epochs.iter().filter(|epoch| !epoch.has_whole_votes) {
        let why = "a vote has no score or no validator, so consensus cannot be worked out again";
        api.note_missing(format!("the votes of epoch {}", epoch.id), why);
    }

    let audit = audit::audit(&AuditInputs {
        epochs: &epochs,
        validators,
        roster,
        seat: winner.and_then(|reply| reply.winner.as_ref()),
        changes: seats.changes(),
        quorum_fraction: challenge
            .and_then(|state| state.config.quorum_fraction)
            .unwrap_or(QUORUM),
        now: api.now(),
    });
    Ok(Report::new(api, audit).during(contest))
}
