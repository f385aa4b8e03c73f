//! Everything that the platform can tell for free before an upload, asked all at once.

use jiff::Timestamp;

use crate::address::Address;
use crate::analysis::backing::is_all_burned;
use crate::api::Api;
use crate::api::logs::LogFilter;
use crate::api::miners::Submission;
use crate::api::statuses::SubmissionStatus;
use crate::api::submissions::Sightings;
use crate::api::validators::Validator;
use crate::error::{Absent, Error, OrNone, Result};
use crate::ids::{Hotkey, PackHash};
use crate::pack::Pack;
use crate::pack::similarity::similarity;
use crate::rules::packs::COPY_SIMILARITY;
use crate::rules::queue::{CLOCK_TOLERANCE_SECONDS, Stage, cooldown_end};
use crate::{rules, time};

/// Leaves a minute for the request to travel.
const MOST_CLOCK_DRIFT: f64 = CLOCK_TOLERANCE_SECONDS - 60.0;

pub enum Verdict {
    /// This hotkey has already submitted this pack, and it is alive.
    AlreadyIn(Submission),
    Clear {
        uid: Option<u16>,
        warnings: Vec<String>,
        /// A check that could not be made. An upload that costs nothing can do without it, but a payment cannot.
        unchecked: Option<Error>,
    },
}

pub async fn run(api: &Api, hotkey: Address, hash: &PackHash) -> Result<Verdict> {
    let own = Hotkey::from(hotkey);
    let logs = api.logs(
        LogFilter {
            pack_hash: Some(hash),
            ..LogFilter::default()
        },
        1,
    );
    let (opinion, sightings, roster, logs, validators, challenge) = tokio::join!(
        api.pre_eval(&own, hash),
        api.sightings_of(std::slice::from_ref(&own), Some(hash)),
        api.roster(),
        logs,
        api.validators(),
        api.challenge()
    );
    let (opinion, sightings) = (opinion?, sightings?);
    let roster = api.tolerate("the miner roster", roster);
    let uid = roster.and_then(|roster| roster.uid(&own));
    if !opinion
        .is_registered
        .unwrap_or(uid.is_some() || roster.is_none())
    {
        return Err(super::unregistered(hotkey, rules::NETUID)
            .context("the platform does not know this hotkey as a miner"));
    }
    if let Some(row) = sightings.find(&own, hash) {
        return if row.stage().is_dead() {
            Err(finished(&row))
        } else {
            Ok(Verdict::AlreadyIn(row))
        };
    }
    if opinion.is_verified && opinion.refusal.is_none() {
        return Ok(Verdict::AlreadyIn(Submission {
            eval_status: Some(SubmissionStatus::Passed),
            ..Submission::default()
        }));
    }
    let has_history = roster.is_none_or(|roster| {
        roster
            .rows
            .iter()
            .any(|row| row.hotkey == own && row.pack_hash.is_some())
    });
    let unchecked = challenge
        .clone()
        .or_none(Absent::Endpoint)
        .err()
        .or(sightings.gap.clone().filter(|_| has_history));
    let unchecked = unchecked.map(|error| {
        error.context("cannot tell whether this hotkey has a pack waiting, so no fee is paid")
    });
    if let Some(reason) = opinion.refusal {
        return Err(
            Error::refused(format!("the platform would refuse this pack: {reason}"))
                .hint(CHANGE_IT),
        );
    }
    let logged = api
        .tolerate("the pack's logs", logs)
        .into_iter()
        .flat_map(|logs| logs.data)
        .filter_map(|log| log.miner_hotkey);
    let registered = roster
        .into_iter()
        .flat_map(|roster| &roster.rows)
        .filter(|row| row.pack_hash.as_ref() == Some(hash));
    let submitted = sightings
        .rows()
        .filter(|row| row.pack_hash.as_ref() == Some(hash))
        .filter_map(|row| row.miner_hotkey);
    if let Some(other) = submitted
        .chain(registered.map(|row| row.hotkey.clone()))
        .chain(logged)
        .find(|other| *other != own)
    {
        return Err(Error::refused(format!(
            "{other} has already submitted this very pack, and a hash belongs to its first sender"
        ))
        .hint(CHANGE_IT));
    }
    let running = api
        .tolerate("the epoch in progress", challenge.or_none(Absent::Endpoint))
        .flatten()
        .and_then(|state| state.running());
    let running = running
        .filter(|epoch| epoch.has_challenger(&own))
        .map(|epoch| epoch.challenger_pack_hash.clone());
    check_turn(&sightings, &own, running, opinion.server_time)?;
    let validators = api.tolerate("the validator list", validators);
    Ok(Verdict::Clear {
        uid,
        unchecked,
        warnings: validators
            .and_then(|validators| burn_warning(validators))
            .into_iter()
            .collect(),
    })
}

pub async fn confirm_still_clear(api: &Api, hotkey: Address, hash: &PackHash) -> Result<()> {
    match run(api, hotkey, hash).await? {
        Verdict::Clear { unchecked, .. } => unchecked.map_or(Ok(()), Err),
        Verdict::AlreadyIn(_) => Err(Error::refused(
            "the pack has been submitted meanwhile, so nothing was paid",
        )
        .hint("`trajrl subnet position` shows where it stands")),
    }
}

const CHANGE_IT: &str = "nothing was paid; change the pack, which gives it a new hash";

/// For a submission that will never be scored.
pub fn finished(row: &Submission) -> Error {
    let status = row
        .eval_status
        .as_ref()
        .map_or("", SubmissionStatus::as_str);
    let error = Error::refused(format!(
        "this pack's submission is marked `{status}`, and a hash is never evaluated again"
    ));
    let hint = match row.stage() {
        Stage::Failed if row.fault_in_receipt().is_some() => {
            "the fee was at fault; change the pack, and check --fee against the platform's"
        }
        Stage::Failed => {
            "change the pack and submit it; a fee that trajrl paid for this one is free again, and will be used"
        }
        _ => "change the pack, which gives it a new hash, and submit that",
    };
    row.eval_reason.iter().fold(error, Error::cause).hint(hint)
}

fn check_turn(
    sightings: &Sightings,
    own: &Hotkey,
    running: Option<Option<PackHash>>,
    server_time: Option<Timestamp>,
) -> Result<()> {
    let rows = sightings.of_miner(own);
    if let Some(hash) = rows
        .iter()
        .find(|row| row.stage().is_waiting())
        .map(|row| row.pack_hash.clone())
        .or(running)
    {
        return Err(Error::refused(format!(
            "this hotkey already has pack {:.12} waiting",
            hash.as_ref().map_or("", PackHash::as_str)
        ))
        .cause("the platform would discard a second one and keep its fee")
        .hint("submit once that one has been scored; `trajrl subnet position` says when"));
    }
    let now = Timestamp::now();
    let drift = server_time.map_or(0.0, |theirs| time::seconds_between(theirs, now));
    if drift.abs() > MOST_CLOCK_DRIFT {
        let direction = if drift > 0.0 { "ahead of" } else { "behind" };
        return Err(Error::refused(format!(
            "this machine's clock is {} {direction} the platform's",
            time::length(drift)
        ))
        .hint("set the clock; the platform refuses a signature that is over 5 minutes off"));
    }
    match cooldown_end(rows.iter().filter_map(|row| row.submitted_at))
        .filter(|end| *end > server_time.unwrap_or(now))
    {
        Some(end) => Err(cooling_down(end, server_time.unwrap_or(now))),
        None => Ok(()),
    }
}

pub fn cooling_down(end: Timestamp, now: Timestamp) -> Error {
    Error::refused("this hotkey is in the cooldown after its last submission").hint(format!(
        "run the same command {}, after {}",
        time::relative(end, now),
        time::to_minute(time::shift(end, 59.0))
    ))
}

fn burn_warning(validators: &[Validator]) -> Option<String> {
    is_all_burned(validators).then(|| {
        format!(
            "all of the validators' weight goes to the burn UID {}, so even the winner earns nothing now",
            rules::BURN_UID
        )
    })
}

/// A warning if the copy check would take `pack` for the seated winner's. A hidden pack cannot be compared.
pub async fn copy_warning(api: &Api, pack: &Pack) -> Option<String> {
    let winners = api.tolerate(
        "the winner's pack, to compare with",
        api.winners_pack()
            .await
            .or_none(Absent::Record)
            .or_none(Absent::Endpoint)
            .map(Option::flatten),
    )??;
    let similarity = similarity(&pack.skill()?, &winners?.skill()?);
    (similarity >= COPY_SIMILARITY).then(|| {
        format!("this pack's similarity to the seated winner's is {similarity:.2}, and the platform refuses a copy from {COPY_SIMILARITY:.2}; see `trajrl pack diff --winner`")
    })
}
