//! Slowing the whole client down for a server that limits its rate.
//!
//! A limit is on the client and not on one request, so one 429 holds every request back, and those
//! that follow are spaced out.

use std::cell::Cell;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

const FIRST_SPACING: Duration = Duration::from_millis(50);
const WIDEST_SPACING: Duration = Duration::from_secs(2);
/// Spacing widens quickly on a refusal and narrows slowly on a success, so it settles at the limit.
const WIDENING: f64 = 1.5;
const NARROWING: f64 = 0.99;
/// After so long without a request, as between refreshes of the dashboard, the deadline restarts.
const REST: Duration = Duration::from_secs(20);

pub struct Pace {
    /// No request starts before this.
    next_start: Cell<Instant>,
    spacing: Cell<Duration>,
    last_widened: Cell<Option<Instant>>,
    limited_since: Cell<Option<Instant>>,
    answered: Cell<u64>,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            next_start: Cell::new(Instant::now()),
            spacing: Cell::default(),
            last_widened: Cell::default(),
            limited_since: Cell::default(),
            answered: Cell::default(),
        }
    }

    /// Waits until a request may start, and returns that moment. Many may wait at once, so each
    /// asks `may_go_on` whenever it wakes.
    pub async fn turn<E>(&self, may_go_on: impl Fn() -> Result<(), E>) -> Result<Instant, E> {
        may_go_on()?;
        if self.is_rested() {
            self.limited_since.set(None);
        }
        // Another request may take the turn, or a refusal postpone it, while this one sleeps.
        while Instant::now() < self.next_start.get() {
            sleep_until(self.next_start.get()).await;
            may_go_on()?;
        }

        let now = Instant::now();
        self.next_start.set(now + self.spacing.get());
        Ok(now)
    }

    /// For a 429 to a request that started at `started`.
    pub fn slow_down(&self, started: Instant, pause: Duration) {
        let now = Instant::now();
        self.next_start.set(self.next_start.get().max(now + pause));
        self.limited_since
            .set(self.limited_since.get().or(Some(now)));

        // A burst of refusals is one lesson: those requests started before it was learned.
        if self
            .last_widened
            .get()
            .is_none_or(|widened| widened < started)
        {
            let wider = self.spacing.get().mul_f64(WIDENING);
            self.spacing.set(wider.clamp(FIRST_SPACING, WIDEST_SPACING));
            self.last_widened.set(Some(now));
        }
    }

    pub fn note_answer(&self) {
        self.answered.set(self.answered.get() + 1);
        self.spacing.set(self.spacing.get().mul_f64(NARROWING));
    }

    /// How many requests have got an answer other than a refusal.
    pub fn answered(&self) -> u64 {
        self.answered.get()
    }

    /// `None` if the server has not limited us.
    pub fn limited_for(&self) -> Option<Duration> {
        let since = self.limited_since.get().filter(|_| !self.is_rested())?;
        Some(since.elapsed())
    }

    fn is_rested(&self) -> bool {
        self.next_start.get().elapsed() > REST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_request_that_waits_past_the_deadline_is_not_sent() {
        let pace = Pace::new();
        pace.slow_down(Instant::now(), Duration::from_secs(1));

        let is_overdue = Cell::new(false);
        let only_at_first = || {
            if is_overdue.replace(true) {
                Err(())
            } else {
                Ok(())
            }
        };
        assert!(pace.turn(only_at_first).await.is_err());
    }
}
