//! The score that takes the seat.

use super::Report;
use crate::analysis::contest::Contest;
use crate::analysis::position::{self, Schedule};
use crate::analysis::seat::{self, SeatHistory};
use crate::analysis::target::{self, Target, TargetInputs};
use crate::error::Result;
use crate::gaps::{Gaps, WarningKind};
use crate::ids::Hotkey;
use crate::rules::bar::MARGIN;
use crate::subnet::Subnet;

/// It adds the bar for the epoch in which the first queued pack of these `miners` should run.
pub fn target(subnet: &Subnet, miners: &[Hotkey]) -> Result<Report<Target>> {
    let challenge = &subnet.challenge.require()?.data;
    let seat = subnet.winner.require()?.winner.as_ref();
    let seats = SeatHistory::of(subnet);
    let epoch = subnet.coming_epoch();

    let waiting = subnet
        .queue
        .known()
        .map(|queue| position::waiting(queue, Some(challenge)));
    let place = |hotkey| position::place_in_queue(hotkey, waiting.as_ref()?);

    let mut gaps = Gaps::default();
    let ceiling = seat::ceiling(subnet.spec(), &subnet.spec_samples);
    if ceiling.is_none() && seat.is_some() {
        let message = "the server does not show which spec is in force, and the bar depends on it";
        gaps.add_warning(WarningKind::UnknownValue, message);
    }

    let target = target::target(&TargetInputs {
        seat: seat.cloned(),
        seat_age: seat
            .zip(epoch)
            .and_then(|(seat, epoch)| seats.age_of(seat, epoch)),
        seat_spec: seats.changes().first().and_then(|change| change.spec),
        epoch,
        is_in_progress: challenge.running().is_some(),
        is_contest_closed: Contest::of(subnet).is_closed(),
        is_contest_running: Contest::of(subnet).is_running(),
        spec: subnet.spec(),
        ceiling,
        margin: challenge.config.winner_protection_margin.unwrap_or(MARGIN),
        schedule: Schedule::new(Some(challenge), subnet.winner_history(), subnet.now),
        own_place: miners.iter().filter_map(place).min(),
        queue_length: waiting.as_ref().map(Vec::len),
        now: subnet.now,
    });
    Ok(Report::of(subnet, target).and(gaps))
}
