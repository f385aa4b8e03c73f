//! Slowing down for a server that limits how fast it may be asked.
//!
//! A limit is on the client and not on one request, so one refusal holds every request back, and
//! those that follow are spaced out. The rate halves on a refusal and creeps up with each answer,
//! so it settles near the limit.

use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep_until};

/// In requests a second. This is half of what public nodes allow.
const SLOWEST_RATE: f64 = 0.5;
/// What each answer adds to the rate.
const RATE_STEP: f64 = 0.2;
/// A limit is over once the server has refused nothing for this long. Under a steady limit, the
/// rate reaches it again within a few seconds.
const CALM: Duration = Duration::from_secs(10);

pub struct Pace {
    /// The rate that the first refusal brings, in requests a second.
    first_rate: f64,
    /// Requests wait here in the order in which they came.
    queue: Mutex<()>,
    state: watch::Sender<State>,
}

struct State {
    /// No request starts before this.
    next_start: Instant,
    /// In requests a second. It is infinite until the server first refuses one.
    rate: f64,
    limit: Option<Refusals>,
    answers: u64,
}

/// A run of refusals with no calm between them.
#[derive(Clone, Copy)]
struct Refusals {
    first: Instant,
    last: Instant,
    /// When the pause that they asked for ends.
    pause_ends: Instant,
}

/// Leave to start one request. It holds the rate at which that request was sent.
pub struct Turn(f64);

impl Pace {
    pub fn new(first_rate: f64) -> Self {
        Self {
            first_rate,
            queue: Mutex::default(),
            state: watch::Sender::new(State {
                next_start: Instant::now(),
                rate: f64::INFINITY,
                limit: None,
                answers: 0,
            }),
        }
    }

    /// Waits until a request may start.
    pub async fn turn(&self) -> Turn {
        let _place = self.queue.lock().await;

        // A refusal may postpone the start while we sleep.
        let next_start = || self.state.borrow().next_start;
        while Instant::now() < next_start() {
            sleep_until(next_start()).await;
        }

        let rate = self.state.borrow().rate;
        let following = Instant::now() + Duration::from_secs_f64(1.0 / rate);
        self.state.send_modify(|state| state.next_start = following);
        Turn(rate)
    }

    /// Holds every request back for `pause`, and lowers the rate. The new rate follows from the
    /// refused request's own, so that a burst of refusals halves it only once.
    pub fn note_refusal(&self, refused: Turn, pause: Duration) {
        let now = Instant::now();
        let halved = match refused {
            Turn(f64::INFINITY) => self.first_rate,
            Turn(rate) => (rate / 2.0).max(SLOWEST_RATE),
        };

        self.state.send_modify(|state| {
            state.rate = state.rate.min(halved);
            state.next_start = state.next_start.max(now + pause);
            state.limit = Some(Refusals {
                first: state.current_limit().map_or(now, |limit| limit.first),
                last: now,
                pause_ends: state.next_start,
            });
        });
    }

    pub fn note_answer(&self) {
        self.state.send_modify(|state| {
            state.answers += 1;
            state.rate += RATE_STEP;
        });
    }

    /// How many requests have got an answer other than a refusal.
    pub fn answers(&self) -> u64 {
        self.state.borrow().answers
    }

    pub fn is_limited(&self) -> bool {
        self.state.borrow().current_limit().is_some()
    }

    /// Returns once the server has gone on refusing requests for longer than `patience`.
    pub async fn until_limited_for(&self, patience: Duration) {
        let is_overdue = |state: &State| {
            let limit = state.current_limit();
            limit.is_some_and(|limit| limit.last - limit.first > patience)
        };
        // The wait fails only if the sender is gone, and `self` holds it.
        let _ = self.state.subscribe().wait_for(is_overdue).await;
    }
}

impl State {
    fn current_limit(&self) -> Option<Refusals> {
        self.limit.filter(|limit| limit.pause_ends.elapsed() < CALM)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(10);

    /// Refuses a request after each of these gaps, in seconds, and then lets `calm` seconds pass.
    fn refused_after(gaps: &[u64], calm: u64) -> Pace {
        let pace = Pace::new(20.0);
        let pass = |seconds| {
            pace.state.send_modify(|state| {
                let time = Duration::from_secs(seconds);
                state.next_start -= time;
                if let Some(limit) = &mut state.limit {
                    limit.first -= time;
                    limit.last -= time;
                    limit.pause_ends -= time;
                }
            });
        };

        for &gap in gaps {
            pass(gap);
            pace.note_refusal(Turn(f64::INFINITY), Duration::from_secs(1));
        }
        pass(calm);
        pace
    }

    #[test]
    fn patience_runs_out_only_while_the_refusals_go_on() {
        for (gaps, calm, runs_out) in [
            (&[0][..], 10, false),
            (&[0, 4, 4], 9, false),
            (&[0, 4, 4, 4], 0, true),
            (&[0, 4, 4, 4], 12, false),
            (&[0, 4, 4, 12, 4], 0, false),
        ] {
            let pace = refused_after(gaps, calm);
            let ran_out = pace.until_limited_for(PATIENCE).now_or_never().is_some();
            assert_eq!(ran_out, runs_out, "{gaps:?}, then {calm} s");
        }
    }

    #[test]
    fn a_refusal_holds_every_request_back() {
        assert!(Pace::new(20.0).turn().now_or_never().is_some());

        let pace = Pace::new(20.0);
        pace.note_refusal(Turn(f64::INFINITY), Duration::from_secs(60));
        assert!(pace.state.borrow().next_start > Instant::now() + Duration::from_secs(30));
    }

    #[test]
    fn a_burst_of_refusals_halves_the_rate_once() {
        let pace = Pace::new(20.0);
        for (sent_at, expected) in [(f64::INFINITY, 20.0), (20.0, 10.0), (0.6, SLOWEST_RATE)] {
            for _ in 0..3 {
                pace.note_refusal(Turn(sent_at), Duration::ZERO);
            }
            assert_eq!(pace.state.borrow().rate, expected);
        }
    }
}
