//! What the platform's free answers say of an upload, before it is made or paid for.

use jiff::Timestamp;

use super::ports::Survey;
use super::stoppage;
use crate::address::Address;
use crate::danger::Danger;
use crate::error::{Error, Kind, Result};
use crate::ids::{Hotkey, PackHash};
use crate::rules::queue::{CLOCK_TOLERANCE_SECONDS, Stage, cooldown_end};
use crate::subnet::epochs::EpochRow;
use crate::subnet::miners::{RosterRow, Submission};
use crate::subnet::statuses::SubmissionStatus;
use crate::{rules, time};

/// Leaves a minute for the request to travel.
const MOST_CLOCK_DRIFT: f64 = CLOCK_TOLERANCE_SECONDS - 60.0;
/// A pack can stay marked as queued after its hotkey has lost its UID and the queue has dropped it,
/// so only a recent one speaks against an empty queue.
const RECENT_SECONDS: f64 = 3600.0;

const CHANGE_IT: &str = "nothing was paid; change the pack, which gives it a new hash";
const TRY_LATER: &str = "run the same command again later";

pub enum Preflight {
    /// This hotkey has already submitted this pack, and it is alive.
    AlreadyIn(Submission),
    Clear(Clearance),
}

pub struct Clearance {
    pub uid: Option<u16>,
    /// One for each of the hotkey's packs.
    pub rows: Vec<Submission>,
    /// A check that could not be made, or not believed. An upload that costs nothing can do without
    /// it, but a payment cannot.
    pub unchecked: Option<Error>,
    /// Why a fee would buy nothing now.
    pub stoppage: Option<Danger>,
    pub validators: Vec<Hotkey>,
}

/// An error is a reason not to upload at all.
pub fn judge(
    survey: &Survey,
    hotkey: Address,
    hash: &PackHash,
    now: Timestamp,
) -> Result<Preflight> {
    let own = Hotkey::from(hotkey);
    let checks = Checks {
        survey,
        rows: survey.listings.of_miner(&own),
        own: &own,
        now,
    };

    let is_seat_unpaid = matches!(survey.is_seat_unpaid, Ok(true));
    let stoppage = stoppage::danger(&survey.contest, is_seat_unpaid, checks.server_time());
    if !checks.is_registered() {
        return Err(checks.unregistered(hotkey, stoppage));
    }
    if let Some(row) = checks.earlier_submission(hash)? {
        return Ok(Preflight::AlreadyIn(row));
    }

    checks.pack_is_welcome(hash)?;
    checks.nothing_is_waiting()?;
    checks.clock_is_right()?;
    checks.cooldown_is_over()?;

    let doubt = checks.failed_read().or_else(|| checks.contradiction());
    Ok(Preflight::Clear(Clearance {
        uid: checks.registration().and_then(|row| row.uid),
        unchecked: doubt.map(unchecked).or_else(|| checks.unknown_prospects()),
        stoppage,
        validators: survey.validators.clone(),
        rows: checks.rows,
    }))
}

pub fn unchecked(doubt: Error) -> Error {
    doubt
        .context("cannot tell whether this hotkey has a pack waiting, so no fee is paid")
        .hint(TRY_LATER)
}

struct Checks<'a> {
    survey: &'a Survey,
    own: &'a Hotkey,
    rows: Vec<Submission>,
    now: Timestamp,
}

impl Checks<'_> {
    fn roster(&self) -> Option<&[RosterRow]> {
        let roster = self.survey.roster.as_ref().ok()?.as_ref()?;
        Some(&roster.rows)
    }

    fn registration(&self) -> Option<&RosterRow> {
        self.roster()?.iter().find(|row| row.hotkey == *self.own)
    }

    fn running_epoch(&self) -> Option<&EpochRow> {
        self.survey.challenge.as_ref().ok()?.as_ref()?.running()
    }

    fn is_registered(&self) -> bool {
        let by_roster = self.roster().is_none() || self.registration().is_some();
        self.survey.opinion.is_registered.unwrap_or(by_roster)
    }

    /// It advises paying to register only for a contest that is known to run and to pay.
    fn unregistered(&self, hotkey: Address, stoppage: Option<Danger>) -> Error {
        let netuid = rules::NETUID;
        let error = super::unregistered(hotkey, netuid)
            .context("the platform does not know this hotkey as a miner");

        match stoppage {
            Some(danger) => error.hint(format!("do not pay for a UID now: {}", danger.message)),
            None if self.survey.contest.state.is_some() && self.survey.is_seat_unpaid.is_ok() => {
                error.hint(format!(
                    "register it with `btcli subnet register --netuid {netuid}`"
                ))
            }
            None => error,
        }
    }

    /// Why it cannot be told whether the contest runs and pays.
    fn unknown_prospects(&self) -> Option<Error> {
        let has_epochs = matches!(self.survey.challenge, Ok(Some(_)));
        let doubt = match &self.survey.is_seat_unpaid {
            Err(error) => error.clone().with_kind(Kind::Unavailable),
            Ok(_) if has_epochs && self.survey.contest.state.is_none() => {
                Error::unavailable("the platform does not say when an epoch last began or ended")
            }
            Ok(_) => return None,
        };
        let doubt = doubt.context(
            "cannot tell whether the contest is running and paying its winner, so no fee is \
                 paid",
        );
        Some(doubt.hint(TRY_LATER))
    }

    fn earlier_submission(&self, hash: &PackHash) -> Result<Option<Submission>> {
        if let Some(row) = self.rows.iter().find(|row| row.is_of(hash)) {
            if row.stage().is_dead() {
                return Err(finished(row));
            }
            return Ok(Some(row.clone()));
        }

        let opinion = &self.survey.opinion;
        let has_passed = opinion.is_verified && opinion.refusal.is_none();
        Ok(has_passed.then(|| Submission {
            eval_status: Some(SubmissionStatus::Passed),
            ..Submission::default()
        }))
    }

    fn pack_is_welcome(&self, hash: &PackHash) -> Result<()> {
        if let Some(reason) = &self.survey.opinion.refusal {
            let message = format!("the platform would refuse this pack: {reason}");
            return Err(Error::refused(message).hint(CHANGE_IT));
        }

        let mut senders = self.survey.evaluated_for.clone();
        let submitted = self.survey.listings.rows().filter(|row| row.is_of(hash));
        senders.extend(submitted.filter_map(|row| row.miner_hotkey));
        for row in self.roster().unwrap_or_default() {
            if row.pack_hash.as_ref() == Some(hash) {
                senders.push(row.hotkey.clone());
            }
        }

        if let Some(other) = senders.iter().find(|sender| *sender != self.own) {
            return Err(Error::refused(format!(
                "{other} has already submitted this very pack, and a hash belongs to its first \
                 sender"
            ))
            .hint(CHANGE_IT));
        }
        Ok(())
    }

    fn nothing_is_waiting(&self) -> Result<()> {
        let waiting = self.rows.iter().find(|row| row.stage().is_waiting());
        let hash = match (waiting, self.running_epoch()) {
            (Some(row), _) => &row.pack_hash,
            (None, Some(epoch)) if epoch.has_challenger(self.own) => &epoch.challenger_pack_hash,
            _ => return Ok(()),
        };

        let hash = hash.as_ref().map_or("", PackHash::as_str);
        Err(
            Error::refused(format!("this hotkey already has pack {hash:.12} waiting"))
                .cause("the platform would discard a second one")
                .hint("submit once that one has been scored; `trajrl position` says when"),
        )
    }

    fn server_time(&self) -> Timestamp {
        self.survey.opinion.server_time.unwrap_or(self.now)
    }

    fn clock_is_right(&self) -> Result<()> {
        let drift = time::seconds_between(self.server_time(), self.now);
        if drift.abs() <= MOST_CLOCK_DRIFT {
            return Ok(());
        }

        let direction = if drift > 0.0 { "ahead of" } else { "behind" };
        Err(Error::refused(format!(
            "this machine's clock is {} {direction} the platform's",
            time::length(drift)
        ))
        .hint("set the clock; the platform refuses a signature that is over 5 minutes off"))
    }

    fn cooldown_is_over(&self) -> Result<()> {
        match cooldown_end(self.rows.iter().filter_map(|row| row.submitted_at)) {
            Some(end) if end > self.server_time() => Err(cooling_down(end, self.server_time())),
            _ => Ok(()),
        }
    }

    fn has_submitted_before(&self) -> bool {
        let by_roster = self
            .registration()
            .is_some_and(|row| row.pack_hash.is_some());
        by_roster || !self.rows.is_empty()
    }

    fn failed_read(&self) -> Option<Error> {
        let survey = self.survey;
        if let Err(error) = &survey.challenge {
            return Some(error.clone());
        }
        if let Err(error) = &survey.roster {
            return Some(error.clone());
        }

        // A 500 is also how the server says that a miner has no record yet.
        let gap = survey.listings.gap.as_ref()?;
        let may_be_new = gap.http_status == Some(500) && !self.has_submitted_before();
        (!may_be_new).then(|| gap.clone())
    }

    /// Only those that could hide a waiting pack of this hotkey.
    fn contradiction(&self) -> Option<Error> {
        let has_epochs = matches!(self.survey.challenge, Ok(Some(_)));
        let how = if has_epochs && !self.survey.listings.has_queue {
            "it has epochs and no queue"
        } else if !self.has_submitted_before() {
            return None;
        } else if self.rows.is_empty() {
            "its roster names a pack of this hotkey, and no list of submissions has any"
        } else if has_epochs && self.survey.listings.queue.is_empty() && self.lists_a_queued_pack()
        {
            "its queue is empty, and its submissions have a pack in the queue"
        } else {
            return None;
        };
        Some(Error::unavailable(format!(
            "the platform contradicts itself: {how}"
        )))
    }

    fn lists_a_queued_pack(&self) -> bool {
        let running = self.running_epoch().map(|epoch| &epoch.challenger_hotkey);
        let since = time::shift(self.server_time(), -RECENT_SECONDS);
        self.survey.listings.rows().any(|row| {
            row.stage() == Stage::Queued
                && row.submitted_at > Some(since)
                && Some(&row.miner_hotkey) != running
        })
    }
}

/// For a submission that will never be scored.
pub fn finished(row: &Submission) -> Error {
    let status = row
        .eval_status
        .as_ref()
        .map_or("", SubmissionStatus::as_str);
    let mut error = Error::refused(format!(
        "this pack's submission is marked `{status}`, and a hash is never evaluated again"
    ));
    if let Some(reason) = &row.eval_reason {
        error = error.cause(reason);
    }

    error.hint(match row.fault_in_receipt() {
        Some(_) => "the fee was at fault; change the pack, and check --fee against the platform's",
        None => "change the pack, which gives it a new hash, and submit that",
    })
}

pub fn cooling_down(end: Timestamp, now: Timestamp) -> Error {
    Error::refused("this hotkey is in the cooldown after its last submission").hint(format!(
        "run the same command {}, after {}",
        time::relative(end, now),
        time::to_minute(time::shift(end, 59.0))
    ))
}
