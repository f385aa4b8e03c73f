//! Validators' scores, whichever era the server is of: in epochs, or as each one's latest.

use futures_util::future::join_all;

use super::fill::window;
use super::{Claim, Scope, Sources, Wanted};
use crate::error::{Absent, Error, Result};
use crate::gaps::{Subject, WarningKind};
use crate::ids::Hotkey;
use crate::subnet::bench::{Bench, MinerBench};
use crate::subnet::epochs::EpochWindow;
use crate::subnet::lookup::{WhichValidator, Who};
use crate::subnet::span::Span;
use crate::subnet::validators::ScoreEntry;
use crate::subnet::{Fact, Reply, Subnet};

type LatestScores = Vec<(Hotkey, Vec<ScoreEntry>)>;

/// Every validator's scores. Only one of the two facts is offered.
pub(super) async fn of_all(
    sources: &Sources,
    span: Span,
) -> (Fact<EpochWindow>, Fact<LatestScores>) {
    // The window will want the winner history, so asking now saves a round trip.
    let (has_epochs, _) = tokio::join!(sources.has_epochs(), sources.epochs().prepare());
    if has_epochs {
        return (window(sources, span, true).await, Fact::NotOffered);
    }

    let load = async {
        let validators = sources.validators().await.believed()?;
        let replies = join_all(validators.iter().map(|row| latest(sources, &row.hotkey))).await;
        if replies.iter().all(Result::is_err)
            && let Some(Err(error)) = replies.first()
        {
            return Err(error
                .clone()
                .context("no validator's scores could be loaded"));
        }

        let mut scores = Vec::new();
        for (validator, reply) in validators.iter().zip(replies) {
            let entries = sources.optional(Subject::ScoresOf(validator.hotkey.clone()), reply);
            scores.extend(entries.map(|entries| (validator.hotkey.clone(), entries)));
        }
        warn_of_unused_span(sources, span);
        Ok(scores)
    };
    (
        Fact::NotOffered,
        Fact::of(Subject::RecentScores, load.await),
    )
}

/// One validator's latest scores if the server has them, and otherwise the epochs in which it may
/// have voted.
pub(super) async fn of_one(
    sources: &Sources,
    span: Span,
    which: &WhichValidator,
) -> (Fact<EpochWindow>, Fact<LatestScores>) {
    let hotkey = match sources.validator_hotkey(which).await {
        Ok(hotkey) => hotkey,
        Err(error) => {
            return (
                Fact::NotOffered,
                Fact::of(Subject::ValidatorsScores, Err(error)),
            );
        }
    };

    let entries = latest(sources, &hotkey).await;
    let has_entries = entries.as_ref().is_ok_and(|entries| !entries.is_empty());
    let scores = entries.map(|entries| vec![(hotkey, entries)]);
    if has_entries || !sources.has_epochs().await {
        warn_of_unused_span(sources, span);
        return (
            Fact::NotOffered,
            Fact::of(Subject::ValidatorsScores, scores),
        );
    }

    let scores = match scores {
        Ok(_) => Fact::NotOffered,
        failure => Fact::if_offered(Subject::ValidatorsScores, failure),
    };
    (window(sources, span, true).await, scores)
}

async fn latest(sources: &Sources, validator: &Hotkey) -> Result<Vec<ScoreEntry>> {
    let reply = sources.ask(|api| api.scores(validator)).await.believed()?;
    Ok(reply.data)
}

fn warn_of_unused_span(sources: &Sources, span: Span) {
    if span != Span::Recent {
        sources.warn(
            WarningKind::WindowIgnored,
            "the window has no effect here: \
             this server keeps only each validator's latest scores",
        );
    }
}

/// A validator's latest scores as they came. A server with epochs has none, and may have dropped
/// the endpoint for them.
pub(super) async fn verbatim(
    sources: &Sources,
    validator: &Hotkey,
) -> Result<Reply<Vec<ScoreEntry>>> {
    match sources
        .ask(|api| api.scores(validator))
        .await
        .verbatim(sources)
    {
        Err(error) if error.is_absent(Absent::Endpoint) && sources.has_epochs().await => {
            let mut reply = Reply::empty("entries");
            reply
                .raw
                .insert("validator".to_owned(), validator.as_str().into());
            Ok(reply)
        }
        outcome => outcome,
    }
}

/// For `trajrl scores`: a validator, or else the first one listed, and its latest scores. The
/// subnet has a window if the scores are in epochs instead.
pub async fn given_by(
    sources: &Sources,
    validator: Option<&WhichValidator>,
    span: Span,
) -> Result<(Subnet, Hotkey, Reply<Vec<ScoreEntry>>)> {
    let hotkey = match validator {
        Some(which) => sources.validator_hotkey(which).await?,
        None => match sources.validators().await.believed()?.first() {
            Some(first) => first.hotkey.clone(),
            None => {
                let error = Error::not_found("no validators are listed");
                return Err(error.hint("give a validator's hotkey"));
            }
        },
    };

    let (reply, _, has_epochs) = tokio::join!(
        verbatim(sources, &hotkey),
        sources.validators(),
        sources.has_epochs()
    );
    let reply = reply?;

    let is_in_epochs = reply.is_empty() && has_epochs;
    let wanted = Wanted {
        validators: true,
        roster: is_in_epochs,
        window: is_in_epochs.then_some((span, Scope::Scores)),
        ..Wanted::default()
    };
    Ok((super::subnet(sources, wanted).await, hotkey, reply))
}

/// The best result on each scenario of a spec, or else of the latest.
pub async fn bench(sources: &Sources, spec: Option<u64>) -> Claim<Reply<Bench>> {
    let claim = sources.ask(|api| api.bench(spec)).await;
    let scenarios = claim.sound().into_iter().flat_map(|bench| &bench.scenarios);
    let names = scenarios.filter_map(|row| row.scenario.clone());
    sources.names.borrow_mut().scenarios.extend(names);
    claim
}

/// A miner's best score on each scenario of a spec, or else of the latest, as it came.
pub async fn miner_bench(
    sources: &Sources,
    who: Who,
    spec: Option<u64>,
) -> Result<Reply<MinerBench>> {
    let spec = async {
        if let Some(spec) = spec {
            return Ok(spec);
        }
        let latest = bench(sources, None).await.verbatim(sources)?.spec_number;
        latest.ok_or_else(|| {
            Error::not_found("the server names no latest spec").hint("give one with --spec")
        })
    };
    let (hotkey, spec) = tokio::try_join!(sources.miner_hotkey(who), spec)?;
    sources
        .ask(|api| api.miner_bench(&hotkey, spec))
        .await
        .verbatim(sources)
}
