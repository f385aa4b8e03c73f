//! How fast a node is asked: at once until it complains, and then only as fast as it allows.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// Twice what public nodes need between requests.
const WIDEST_GAP: Duration = Duration::from_secs(2);
/// What is left of the gap after each request that is answered.
const NARROWING: f64 = 0.85;

pub struct Throttle(Mutex<Turns>);

struct Turns {
    next: Instant,
    gap: Duration,
}

/// The gap that was kept before a request.
#[derive(Clone, Copy)]
pub struct RequestSpacing(Duration);

impl Throttle {
    pub fn new() -> Self {
        Self(Mutex::new(Turns {
            next: Instant::now(),
            gap: Duration::ZERO,
        }))
    }

    fn turns(&self) -> MutexGuard<'_, Turns> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn wait_for_turn(&self) -> RequestSpacing {
        let (start, gap) = {
            let mut turns = self.turns();
            let start = turns.next.max(Instant::now());
            turns.next = start + turns.gap;
            (start, turns.gap)
        };

        // Even a timer that has run out costs a tick, which an unlimited node should not.
        if start > Instant::now() {
            sleep_until(start).await;
        }
        RequestSpacing(gap)
    }

    /// Counted from the refused request's own gap, so that a burst of refusals doubles it once.
    pub fn slow_down(&self, refused: RequestSpacing) {
        let mut turns = self.turns();
        let doubled = (refused.0 * 2).clamp(SHORTEST_PAUSE, WIDEST_GAP);
        turns.gap = turns.gap.max(doubled);
    }

    pub fn speed_up(&self) {
        let mut turns = self.turns();
        turns.gap = turns.gap.mul_f64(NARROWING);
    }
}

/// Before a refused request is made again: as long as all its pauses so far, or as the node asks.
pub fn pause(waited: Duration, asked: Option<Duration>) -> Duration {
    let own = waited.clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    own.max(asked.unwrap_or_default())
}
