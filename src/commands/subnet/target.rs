use super::arguments::Subject;
use crate::analysis::position::{Schedule, place_in_queue, waiting};
use crate::analysis::seat;
use crate::analysis::target::{self, Inputs, Target, Turn};
use crate::analysis::votes::label;
use crate::api::Api;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::rules::bar::MARGIN;
use crate::rules::scoring;
use crate::ui::{Cell, Page, Table, View, cell};

/// Show the score that takes the seat, now and as the seat ages
///
/// With a miner, it adds the bar for the epoch in which that miner's queued pack should run.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet target", "trajrl subnet target --uid 63"))]
pub struct Args {
    #[command(flatten)]
    miner: Subject,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let hotkey = async { Some(api.miner_hotkey(args.miner.who()?).await) }
        .await
        .transpose()?;
    let target = load(api, hotkey.as_deref()).await?;
    context.show_with_missing(&target)?;
    if hotkey.is_some() && target.queued.is_none() && target.if_submitted_now.is_some() {
        context
            .ui
            .note("that miner has no pack waiting in the queue");
    }
    Ok(Exit::Done)
}

pub async fn load(api: &Api, hotkey: Option<&str>) -> Result<Target> {
    let (challenge, winner, queue, history, takeovers) = tokio::join!(
        api.challenge(),
        api.winner(),
        api.queue(None),
        api.longest_history(),
        api.takeovers()
    );
    let (challenge, winner) = (challenge?, winner?);
    let (queue, history) = (
        api.tolerate("the queue", queue),
        api.tolerate("the winner history", history),
    );
    let last_takeover = api
        .tolerate("the list of takeovers", takeovers)
        .and_then(|reply| reply.takeovers.iter().max_by_key(|row| row.epoch_id));
    let running = challenge.running();
    let ended = api
        .tolerate("the last epoch", api.newest_ended_epoch().await)
        .flatten();
    let epoch = running
        .and_then(|epoch| epoch.id)
        .or(ended.map(|id| id + 1));
    let spec = running.and_then(|epoch| epoch.spec_number).or(winner
        .finalized_epoch
        .as_ref()
        .and_then(|epoch| epoch.spec_number));
    let mut voted = Vec::new();
    if scoring::ceiling(spec).is_none() {
        let replies = futures_util::future::join_all(
            [epoch, ended].into_iter().flatten().map(|id| api.epoch(id)),
        )
        .await;
        voted.extend(replies.into_iter().flatten().map(|reply| reply.data));
    }
    Ok(target::target(Inputs {
        seat: winner.winner.clone(),
        seat_spec: last_takeover.and_then(|row| row.spec_number),
        epoch,
        is_running: running.is_some(),
        spec,
        ceiling: seat::ceiling(spec, &voted),
        margin: challenge.config.winner_protection_margin.unwrap_or(MARGIN),
        schedule: Schedule::new(
            Some(challenge),
            history.map_or(&[], Vec::as_slice),
            api.now(),
        ),
        own_place: hotkey
            .zip(queue.as_ref())
            .and_then(|(hotkey, queue)| place_in_queue(hotkey, queue, Some(challenge))),
        queue_length: queue.map(|queue| waiting(&queue, Some(challenge)).count()),
        now: api.now(),
    }))
}

pub fn render_bar(page: &mut Page, target: &Target) {
    let now = page.now;
    let turn = |turn: &Option<Turn>| {
        Cell::from(turn.as_ref().map(|turn| {
            let eta = turn
                .eta
                .map(|eta| format!(", {}", cell::ago(eta, now)))
                .unwrap_or_default();
            format!(
                "above {} in epoch {} (number {} in the queue{eta})",
                cell::score(turn.bar),
                Cell::from(turn.epoch),
                turn.queue_position
            )
        }))
    };
    let holder = target.seat.as_ref().map(|seat| {
        let age = target
            .seat_age
            .map(|age| format!(", for {}", crate::text::plural(age as usize, "epoch")))
            .unwrap_or_default();
        format!(
            "{} with {}{age}",
            label(seat.uid, &seat.hotkey),
            cell::score(seat.score)
        )
    });
    page.heading(match (&target.seat, target.bar) {
        (None, _) => "The seat is empty: any qualified pack takes it".to_owned(),
        (_, Some(bar)) => format!("A score above {bar:.3} takes the seat"),
        (_, None) => "The score that takes the seat is not known".to_owned(),
    });
    page.fields([
        ("Seat", holder.into()),
        (
            "Ceiling",
            target
                .ceiling
                .map(|ceiling| format!("{ceiling} at spec {}", Cell::from(target.spec)))
                .into(),
        ),
        ("Queued pack", turn(&target.queued)),
        ("A new pack", turn(&target.if_submitted_now)),
    ]);
    target
        .caveats
        .iter()
        .for_each(|caveat| page.line(cell::styled(caveat, cell::CAUTION)));
}

impl View for Target {
    fn render(&self, page: &mut Page) {
        render_bar(page, self);
        if let [first, .., last] = &self.schedule[..] {
            page.heading("If the seat does not change hands");
            let sampled = self
                .schedule
                .iter()
                .filter(|step| step.epoch == first.epoch || step.age % 5 == 0);
            let table = Table::of(sampled)
                .right("Epoch", |step| step.epoch)
                .right("Age", |step| step.age)
                .right("Bar", |step| cell::score(step.bar));
            page.table(
                table
                    .left("", |step| {
                        cell::bar((step.bar - last.bar) / (first.bar - last.bar), 30)
                    })
                    .optional(),
            );
        }
        page.gap();
        page.fields([("Rule", cell::styled(&self.rule, cell::DIM))]);
    }
}
