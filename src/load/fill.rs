//! Filling a [`Subnet`]. Each request is made as soon as what it depends on is known.

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::{Scope, Sources, Wanted, scores};
use crate::analysis::contest::Contest;
use crate::analysis::trend::{Grain, Trend, TrendTally};
use crate::api::Api;
use crate::chain::state::ChainState;
use crate::error::{Error, Result};
use crate::gaps::{Subject, WarningKind};
use crate::rules::consensus::EPOCHS_TO_INACTIVE;
use crate::rules::scoring;
use crate::subnet::dossiers::VerbatimLists;
use crate::subnet::epochs::{Epoch, EpochWindow};
use crate::subnet::span::Span;
use crate::subnet::validators::Validator;
use crate::subnet::{Fact, LastEpoch, Subnet};

/// How many epochs `trend` covers without a local history: about a month's, which take ten seconds.
const EPOCHS_OF_A_TREND: u64 = 1500;

/// Loads all that is `wanted`. It cannot fail: a report says which facts it cannot do without.
pub async fn subnet(sources: &Sources, wanted: Wanted<'_>) -> Subnet {
    let from_api = async {
        if !sources.choice.reads_api {
            return Subnet::default();
        }
        Box::pin(api_facts(sources, wanted)).await
    };
    let (mut subnet, chain) = tokio::join!(from_api, sources.chain());

    if let Some(state) = chain.known() {
        if let Some(reason) = sources.reason_to_drop_api(state) {
            sources.warn(WarningKind::SourceLeftOut, reason);
            subnet.api = Fact::NotOffered;
        }
        if !subnet.has_api() {
            sources.is_without_api.set(true);
            sources.caveats.borrow_mut().missing.clear();
            subnet = Subnet {
                api: subnet.api,
                ..Subnet::default()
            };
        }
    }
    settle_validators(sources, &mut subnet, chain.known().map(AsRef::as_ref));

    let read = sources.chain.get().and_then(|read| read.as_ref().ok());
    let subnet = sources.finish(Subnet {
        span: wanted.window.map(|(span, _)| span).unwrap_or_default(),
        own_hotkeys: sources.choice.own_hotkeys.clone(),
        block_time: read.and_then(|state| state.made_at),
        chain,
        ..subnet
    });
    sources.remember_validators(&subnet);
    subnet
}

/// Leaves one listed validator for each UID, and gives each the stake that the chain has for it.
fn settle_validators(sources: &Sources, subnet: &mut Subnet, chain: Option<&ChainState>) {
    let Fact::Known(listed) = &mut subnet.validators else {
        return;
    };
    let neuron = |row: &Validator| chain?.neuron_of(row.hotkey.as_str().parse().ok()?);

    let rows = std::mem::take(&mut listed.data);
    let claims: Vec<_> = rows
        .iter()
        .map(|row| (neuron(row).is_some(), row.last_sign_of_life()))
        .collect();
    for (place, row) in rows.iter().enumerate() {
        let is_newer = |other: &usize| {
            row.uid.is_some() && rows[*other].uid == row.uid && claims[*other] > claims[place]
        };
        if let Some(newer) = (0..rows.len()).find(is_newer) {
            let message = format!(
                "the API lists UID {} under two hotkeys, as it does after a swap; {} is used, and \
                 {} is left out",
                row.uid.unwrap_or_default(),
                rows[newer].hotkey,
                row.hotkey
            );
            sources.warn(WarningKind::HotkeySwapped, message);
            subnet.replaced_validators.push(row.clone());
            continue;
        }

        let mut row = row.clone();
        if let Some(stake) = neuron(&row).and_then(|neuron| neuron.stake) {
            row.set_stake(stake.whole());
        }
        listed.data.push(row);
    }
}

async fn api_facts(sources: &Sources, wanted: Wanted<'_>) -> Subnet {
    let mut subnet = Box::pin(independent_facts(sources, wanted)).await;
    subnet.api = match subnet.validators.gap().or(subnet.challenge.gap()) {
        _ if sources.has_api_answered.get() => Fact::Known(()),
        Some(gap) => Fact::of(Subject::Api, Err(gap.error.clone())),
        None => Fact::of(Subject::Api, Err(Error::unavailable("it gave no data"))),
    };

    // How much weight is burned matters only once the contest has stopped.
    if !wanted.validators && Contest::of(&subnet).has_stopped() {
        let validators = sources.validators().await.believed();
        subnet.validators = Fact::of(Subject::Validators, validators.cloned());
    }
    if wanted.spec_samples && scoring::ceiling(subnet.spec()).is_none() {
        let last = subnet.last_epoch.known().and_then(|last| last.id);
        let ids = subnet.coming_epoch().into_iter().chain(last);
        let samples = join_all(ids.map(|id| sources.epochs().get(id))).await;
        subnet.spec_samples = samples.into_iter().flatten().collect();
    }
    subnet
}

/// Loads all that is `wanted`, and `more` at the same time. It fails as soon as `more` does.
pub async fn subnet_with<T>(
    sources: &Sources,
    wanted: Wanted<'_>,
    more: impl Future<Output = Result<T>>,
) -> Result<(Subnet, T)> {
    let (subnet, more) = tokio::try_join!(subnet(sources, wanted).map(Ok), Box::pin(more))?;
    Ok((sources.finish(subnet), more))
}

/// The contest's state alone, for a command that is about something else.
pub async fn contest(sources: &Sources) -> Contest {
    let subnet = subnet(sources, Wanted::contest()).await;
    sources.add_caveats(subnet.gaps());
    Contest::of(&subnet)
}

/// The lists are `None` if they could not be had, and the chain stands in for them.
pub async fn status(sources: &Sources) -> Result<(Subnet, Option<VerbatimLists>)> {
    let (subnet, validators, submissions) = tokio::join!(
        subnet(sources, Wanted::audit(Span::Recent)),
        sources.validators(),
        sources.submissions()
    );
    subnet.require_a_source()?;
    if !subnet.has_api() && subnet.chain().is_some() {
        return Ok((subnet, None));
    }

    let lists = match (validators.verbatim(sources), submissions.verbatim(sources)) {
        (Ok(validators), Ok(submissions)) => Some(VerbatimLists {
            validators: subnet.validators.known().unwrap_or(validators).clone(),
            submissions: submissions.clone(),
        }),
        (Err(error), _) | (_, Err(error)) if subnet.chain().is_none() => return Err(error),
        (_, submissions) => {
            sources.optional(Subject::Submissions, submissions);
            None
        }
    };
    Ok((sources.finish(subnet), lists))
}

/// Tallies the epochs of `span` as they come, since there can be too many to hold. With no span it
/// covers all that there are, if a local history makes that quick.
pub async fn trend(sources: &Sources, span: Option<Span>, by: Grain) -> Result<(Subnet, Trend)> {
    let is_cut_short = span.is_none() && !sources.has_local_history();
    let span = match span {
        Some(span) => span,
        None if is_cut_short => Span::Epochs(EPOCHS_OF_A_TREND),
        None => Span::ALL,
    };

    let wanted = Wanted {
        validators: true,
        ..Wanted::contest()
    };
    // Every epoch is checked against the winner history, so asking now saves a round trip.
    let (subnet, _) = tokio::join!(subnet(sources, wanted), sources.winner_history());
    let mut tally = TrendTally::new(by, subnet.validators());
    sources
        .epochs()
        .skim(span, |epoch| tally.add(epoch))
        .await?;
    let trend = tally.finish();

    let epochs: usize = trend.periods.iter().map(|period| period.epochs).sum();
    if is_cut_short && epochs as u64 == EPOCHS_OF_A_TREND {
        let message = format!(
            "only the newest {epochs} epochs are covered; run `trajrl history sync` to cover them \
             all"
        );
        sources.warn(WarningKind::PartialRecord, message);
    }
    Ok((sources.finish(subnet), trend))
}

async fn independent_facts(sources: &Sources, wanted: Wanted<'_>) -> Subnet {
    let (
        challenge,
        (window, scores),
        winner_history,
        last_epoch,
        winner,
        validators,
        roster,
        takeovers,
        leaderboard,
        queue,
        submissions,
        totals,
        preceding_epochs,
    ) = tokio::join!(
        // These go first because they name the epochs, and HTTP/1.1 may start with one connection.
        when(wanted.contest, async {
            let reply = sources.challenge().await.believed();
            Fact::if_offered(Subject::RunningEpoch, reply.cloned())
        }),
        Box::pin(async {
            match wanted.window {
                None => Default::default(),
                Some((span, Scope::Epochs)) => {
                    (window(sources, span, false).await, Fact::NotOffered)
                }
                Some((span, Scope::Scores)) => scores::of_all(sources, span).await,
                Some((span, Scope::ScoresOf(which))) => scores::of_one(sources, span, which).await,
            }
        }),
        when(wanted.seat_history, async {
            let reply = sources.winner_history().await.believed();
            Fact::if_offered(Subject::WinnerHistory, reply).map(|reply| reply.data.clone())
        }),
        when(wanted.contest, last_epoch(sources)),
        when(wanted.winner, async {
            let reply = sources.winner().await.believed();
            Fact::if_offered(Subject::Winner, reply).map(|reply| reply.data.clone())
        }),
        when(wanted.validators, async {
            Fact::of(
                Subject::Validators,
                sources.validators().await.believed().cloned(),
            )
        }),
        when(wanted.roster, async {
            let reply = sources.roster().await.believed();
            Fact::of(Subject::Roster, reply).map(|reply| reply.data.clone())
        }),
        when(wanted.seat_history, async {
            let reply = sources.takeovers().await.believed();
            Fact::if_offered(Subject::Takeovers, reply)
                .map(|reply| sources.with_forgotten_takeovers(&reply.takeovers))
        }),
        when(wanted.leaderboard, async {
            let reply = sources.leaderboard().await.believed();
            Fact::if_offered(Subject::Leaderboard, reply.cloned())
        }),
        when(wanted.queue || wanted.contest, async {
            if !wanted.queue && is_epoch_running(sources).await != Some(false) {
                return Fact::NotOffered;
            }
            Fact::if_offered(Subject::Queue, sources.queue().await.believed().cloned())
        }),
        when(wanted.submissions, async {
            Fact::of(
                Subject::Submissions,
                sources.submissions().await.believed().cloned(),
            )
        }),
        when(wanted.totals, async {
            let reply = sources.ask(Api::totals).await.believed();
            Fact::of(Subject::Totals, reply).map(|reply| reply.data)
        }),
        when(wanted.preceding_epochs, preceding_epochs(sources)),
    );

    Subnet {
        now: sources.now(),
        challenge,
        last_epoch,
        validators,
        roster,
        winner,
        winner_history,
        takeovers,
        leaderboard,
        queue,
        submissions,
        totals,
        window,
        scores,
        preceding_epochs,
        ..Subnet::default()
    }
}

/// Loads a fact only if it `is_wanted`.
fn when<T>(is_wanted: bool, load: impl Future<Output = Fact<T>>) -> impl Future<Output = Fact<T>> {
    let load = is_wanted.then(|| Box::pin(load));
    async {
        match load {
            Some(load) => load.await,
            None => Fact::NotOffered,
        }
    }
}

/// `None` if the server does not show it.
async fn is_epoch_running(sources: &Sources) -> Option<bool> {
    let challenge = sources.challenge().await.believed().ok()?;
    Some(challenge.running().is_some())
}

/// The epochs of `span`; with `is_of_one_spec`, only those of its newest spec.
pub(super) async fn window(
    sources: &Sources,
    span: Span,
    is_of_one_spec: bool,
) -> Fact<EpochWindow> {
    let store = sources.epochs();
    let load = async {
        let (span, other_specs) = if is_of_one_spec {
            store.narrow_to_newest_spec(span).await?
        } else {
            (span, Vec::new())
        };
        let epochs = store.window(span).await?;

        let last = epochs.last().map(|epoch| epoch.id);
        let reaches_newest = span.ends_now() || last == store.newest_ended().await.ok().flatten();
        Ok(EpochWindow {
            epochs,
            other_specs,
            reaches_newest,
        })
    };
    Fact::if_offered(Subject::RecentEpochs, Box::pin(load).await)
}

async fn last_epoch(sources: &Sources) -> Fact<LastEpoch> {
    let (challenge, winner) = tokio::join!(sources.challenge(), sources.winner());
    if challenge.believed().is_err() {
        return Fact::NotOffered;
    }
    let store = sources.epochs();
    let newest = store.newest_ended().await;

    // The winner's reply dates the last epoch to reach quorum, which is usually the last of all.
    let finalized = winner.sound().and_then(|it| it.finalized_epoch.as_ref());
    let mut ended_at = finalized.and_then(|epoch| epoch.finalized_at);
    let finalized_id = finalized.and_then(|epoch| epoch.challenge_epoch_id);
    match newest {
        Ok(Some(id)) if finalized_id == Some(id) && ended_at.is_some() => {}
        Ok(Some(id)) => {
            let epoch = store.ended([id]).await.pop();
            ended_at = epoch.as_ref().and_then(Epoch::ended_at).or(ended_at);
        }
        Ok(None) | Err(_) => ended_at = None,
    }
    Fact::of(Subject::LastEpoch, newest).map(|id| LastEpoch { id, ended_at })
}

async fn preceding_epochs(sources: &Sources) -> Fact<Vec<Epoch>> {
    // Every epoch is checked against the winner history, so asking now saves a round trip.
    let (is_running, _) = tokio::join!(is_epoch_running(sources), sources.winner_history());
    if is_running != Some(true) {
        return Fact::NotOffered;
    }
    let span = Span::Epochs(EPOCHS_TO_INACTIVE as u64);
    Fact::of(Subject::RecentEpochs, sources.epochs().window(span).await)
}
