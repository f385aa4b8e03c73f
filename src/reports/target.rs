//! The score that takes the seat.

use futures_util::future::{join_all, try_join_all};

use super::{Report, contest, gather};
use crate::analysis::position::{self, Schedule};
use crate::analysis::seat::{self, Ceiling};
use crate::analysis::target::{self, Target, TargetInputs};
use crate::api::Api;
use crate::api::lookup::Who;
use crate::error::Result;
use crate::gaps::WarningKind;
use crate::rules::bar::MARGIN;

/// It adds the bar for the epoch in which the first queued pack of these `miners` should run.
pub async fn load(api: &Api, miners: &[Who]) -> Result<Report<Target>> {
    let (contest, hotkeys, challenge, winner, queue, seats) = tokio::join!(
        contest::load(api),
        try_join_all(miners.iter().map(|who| api.miner_hotkey(*who))),
        api.challenge(),
        api.winner(),
        api.whole_queue(),
        gather::seat_history(api),
    );
    let hotkeys = hotkeys?;
    let challenge = challenge?;
    let winner = winner?;
    let queue = api.tolerate("the queue", queue);
    let history = api.history().await.unwrap_or_default();

    let last_ended = api
        .tolerate("the last epoch", api.newest_ended_epoch().await)
        .flatten();

    let running = challenge.running();
    let epoch = running
        .and_then(|epoch| epoch.id)
        .or(last_ended.map(|id| id + 1));
    let last_spec = winner
        .finalized_epoch
        .as_ref()
        .and_then(|epoch| epoch.spec_number);
    let spec = running.and_then(|epoch| epoch.spec_number).or(last_spec);

    let seat = winner.winner.clone();
    let seat_age = seat
        .as_ref()
        .zip(epoch)
        .and_then(|(seat, epoch)| seats.age_of(seat, epoch));
    let waiting = queue.map(|queue| position::waiting(queue, Some(challenge)));
    let own_place = hotkeys
        .iter()
        .filter_map(|hotkey| position::place_in_queue(hotkey, waiting.as_ref()?))
        .min();

    let ceiling = ceiling(api, spec, [epoch, last_ended]).await;
    if ceiling.is_none() && seat.is_some() {
        let message = "the server does not show which spec is in force, and the bar depends on it";
        api.warn(WarningKind::UnknownValue, message);
    }

    let inputs = TargetInputs {
        seat,
        seat_age,
        seat_spec: seats.changes().first().and_then(|change| change.spec),
        epoch,
        is_in_progress: running.is_some(),
        is_contest_running: contest.is_running(),
        spec,
        ceiling,
        margin: challenge.config.winner_protection_margin.unwrap_or(MARGIN),
        schedule: Schedule::new(Some(challenge), history, api.now()),
        own_place,
        queue_length: waiting.map(|waiting| waiting.len()),
        now: api.now(),
    };
    Ok(Report::new(api, target::target(&inputs)).during(contest))
}

/// For a spec that we do not know, the votes of the `latest` epochs tell.
async fn ceiling(api: &Api, spec: Option<u64>, latest: [Option<u64>; 2]) -> Option<Ceiling> {
    if let Some(known) = seat::ceiling(spec, []) {
        return Some(known);
    }
    let epochs = join_all(latest.into_iter().flatten().map(|id| api.epoch(id))).await;
    seat::ceiling(spec, epochs.iter().flatten())
}
