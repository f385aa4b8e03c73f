//! Following packs until each has its result. Doubt is always an error here, and never an end.

use crate::analysis::contest::Contest;
use crate::analysis::position;
use crate::analysis::result::{Decision, PackResult};
use crate::analysis::seat::SeatHistory;
use crate::error::{Error, Result};
use crate::ids::{Hotkey, PackHash};
use crate::load::{self, Sources, Wanted};
use crate::reports::position::Settled;
use crate::rules::queue::Stage;
use crate::subnet::Subnet;
use crate::subnet::lookup::PackId;
use crate::subnet::miners::Submission;
use crate::time::{self, HOUR};

/// The platform checks new packs about every five minutes.
const LONGEST_CHECK: f64 = 6.0 * HOUR;

pub enum Progress {
    Checking,
    /// Counted from 1.
    Queued(usize),
    BeingScored,
    /// It waits, and no epoch is ending.
    Stranded(Contest),
    Settled(Settled),
}

/// The packs of `hotkeys` that wait; if none does, the one that was sent last.
pub async fn packs_to_follow(sources: &Sources, hotkeys: &[Hotkey]) -> Result<Vec<PackId>> {
    let wanted = Wanted {
        queue: true,
        submissions: true,
        ..Wanted::contest()
    };
    let subnet = load::miners::with_own(sources, wanted, hotkeys).await;
    let known = subnet.listings()?;
    if let Some(gap) = known.gap {
        return Err(gap);
    }
    if !subnet.challenge.is_offered() {
        let error = Error::usage("this server has no epochs, so there is no result to wait for");
        return Err(error.hint("leave out --wait"));
    }

    let running = subnet.challenge.require()?.running();
    let being_scored = running.and_then(|epoch| epoch.challenger_pack_hash.as_ref());
    let is_waiting = |row: &&Submission| {
        row.stage().is_waiting() || being_scored.is_some_and(|hash| row.is_of(hash))
    };

    let rows: Vec<_> = hotkeys.iter().flat_map(|own| known.of_miner(own)).collect();
    let mut followed: Vec<_> = rows.iter().filter(is_waiting).collect();
    if followed.is_empty() {
        followed.extend(rows.iter().max_by_key(|row| row.submitted_at));
    }
    if followed.is_empty() {
        let error = Error::not_found("no pack has been submitted, so there is none to wait for");
        return Err(error.hint("send one with `trajrl submit SKILL.md --web`"));
    }

    let id_of = |row: &Submission| match (&row.miner_hotkey, &row.pack_hash) {
        (Some(hotkey), Some(hash)) => Ok(PackId {
            hotkey: hotkey.clone(),
            hash: hash.clone(),
        }),
        _ => Err(Error::unavailable("the server lists a pack with no hash")),
    };
    followed.into_iter().map(id_of).collect()
}

pub async fn progress(sources: &Sources, id: &PackId) -> Result<Progress> {
    let subnet = load::subnet(
        sources,
        Wanted {
            queue: true,
            ..Wanted::contest()
        },
    )
    .await;
    let contest = Contest::of(&subnet);
    let progress = match place_in_line(&subnet, id)? {
        Some(progress) => progress,
        None => outside_the_queue(sources, id, &contest).await?,
    };

    if matches!(progress, Progress::Settled(_)) {
        return Ok(progress);
    }
    if contest.is_halted() || contest.is_closed() {
        return Ok(Progress::Stranded(contest));
    }
    if contest.state.is_none() {
        return Err(Error::unavailable(
            "the server does not show whether epochs are ending",
        ));
    }
    Ok(progress)
}

/// `None` for a pack that is neither being scored nor in the queue.
fn place_in_line(subnet: &Subnet, id: &PackId) -> Result<Option<Progress>> {
    let challenge = &subnet.challenge.require()?.data;
    let is_own = |hash: &Option<PackHash>| hash.as_ref() == Some(&id.hash);

    let running = challenge.running();
    if running.is_some_and(|epoch| is_own(&epoch.challenger_pack_hash)) {
        return Ok(Some(Progress::BeingScored));
    }

    let waiting = position::waiting(subnet.queue.require()?, Some(challenge));
    let index = waiting.iter().position(|row| is_own(&row.pack_hash));
    Ok(index.map(|index| Progress::Queued(index + 1)))
}

async fn outside_the_queue(sources: &Sources, id: &PackId, contest: &Contest) -> Result<Progress> {
    let row = load::miners::find_submission(sources, &id.hotkey, &id.hash).await?;
    let stage = row.as_ref().map_or(Stage::Unknown, Submission::stage);
    let mut settled = Settled {
        hotkey: id.hotkey.clone(),
        pack_hash: id.hash.clone(),
        took_seat: false,
        status: row.as_ref().and_then(|row| row.eval_status.clone()),
        reason: row.as_ref().and_then(|row| row.eval_reason.clone()),
        result: None,
    };
    if stage.is_dead() {
        return Ok(Progress::Settled(settled));
    }

    let sent_at = row.and_then(|row| row.submitted_at);
    let is_fresh =
        sent_at.is_some_and(|at| time::seconds_between(at, sources.now()) < LONGEST_CHECK);
    if stage == Stage::Checking && (is_fresh || contest.is_closed()) {
        return Ok(Progress::Checking);
    }

    let result = result_of(sources, id).await?;
    settled.took_seat = result.outcome == Some(Decision::Won);
    settled.result = Some(result);
    Ok(Progress::Settled(settled))
}

async fn result_of(sources: &Sources, id: &PackId) -> Result<PackResult> {
    let hash = &id.hash;
    let Some(epoch) = sources
        .epochs()
        .last_of_miner(&id.hotkey, Some(hash))
        .await?
    else {
        let message =
            format!("pack {hash:.12} is not in the queue, and no epoch that scored it was found");
        return Err(Error::unavailable(message));
    };

    let subnet = load::subnet(
        sources,
        Wanted {
            seat_history: true,
            ..Wanted::contest()
        },
    )
    .await;
    let history = subnet.winner_history.require()?;
    let result = PackResult::of(&epoch, &SeatHistory::of(&subnet), history);
    if result.outcome.is_none() {
        let message = format!("the server leaves it unclear who won epoch {}", epoch.id);
        return Err(Error::unavailable(message));
    }
    Ok(result)
}
