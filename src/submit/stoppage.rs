//! Whether a fee would buy anything: a pack must get its turn, and the seat must be paid.

use jiff::Timestamp;

use crate::analysis::contest::{Contest, ContestState};
use crate::danger::{Danger, DangerKind};
use crate::error::Result;
use crate::rules::BURN_UID;
use crate::subnet::validators::Validator;
use crate::time::{self, DAY};

/// An idle day is not unusual.
const IDLE_TOO_LONG: f64 = 2.0 * DAY;
const WAIT: &str =
    "wait until `trajrl status` shows that the contest is running and paying its winner";

/// The danger in paying a fee now, if there is one.
pub(super) fn danger(contest: &Contest, is_seat_unpaid: bool, now: Timestamp) -> Option<Danger> {
    let since = match contest.last_epoch_at {
        Some(at) => format!("no epoch has ended since {}", time::to_minute(at)),
        None => "no epoch is known to have ended".to_owned(),
    };
    let is_long_idle = contest
        .last_epoch_at
        .is_none_or(|at| time::seconds_between(at, now) > IDLE_TOO_LONG);

    let message = match contest.state {
        Some(ContestState::Halted) => {
            format!("the contest is halted, so this pack may never be scored: {since}")
        }
        Some(ContestState::Closed | ContestState::Idle) if is_long_idle => {
            format!("the contest has stopped, so this pack may never be scored: {since}")
        }
        _ if is_seat_unpaid => {
            format!(
                "the validators' weight goes to the burn UID {BURN_UID}, so the seat earns nothing"
            )
        }
        _ => return None,
    };
    Some(Danger::new(DangerKind::Stopped, message, WAIT))
}

/// The danger that the chain shows. It has the last word on who is paid, as the platform may lag.
pub(super) fn on_chain(burns_everything: Result<bool>) -> Option<Danger> {
    let message = match burns_everything {
        Ok(false) => return None,
        Ok(true) => {
            "the chain burns all of the miners' emission, so the seat earns nothing".to_owned()
        }
        Err(error) => format!("cannot tell whether the chain pays any miner: {error}"),
    };
    Some(Danger::new(DangerKind::Stopped, message, WAIT))
}

/// Whether the winner earns nothing. The chain pays no weight that half of the stake does not back,
/// so a few validators that still back the seat do not help it.
pub fn is_seat_unpaid(validators: &[Validator]) -> bool {
    let backers = validators.iter().filter(|it| !it.targets().is_empty());
    let (burning, paying): (Vec<_>, Vec<_>) = backers.partition(|it| it.targets() == [BURN_UID]);
    let stake = |side: &[&Validator]| side.iter().filter_map(|it| it.stake).sum::<f64>();

    !burning.is_empty() && (paying.is_empty() || stake(&burning) > stake(&paying))
}
