//! Giving up on a source that is silent, once another has answered.

use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::error::{Error, Result};

const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// When a source last showed a sign of life.
#[derive(Clone, Default)]
pub struct Pulse(Arc<Mutex<Option<Instant>>>);

impl Pulse {
    pub fn beat(&self) {
        self.excuse(Duration::ZERO);
    }

    /// A pause that the source has asked for is no silence.
    pub fn excuse(&self, pause: Duration) {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *last = last.max(Some(Instant::now() + pause));
    }

    /// Returns once there has been no sign for `length`, counting from `start` at the earliest.
    pub async fn until_silent(&self, length: Duration, start: Instant) {
        loop {
            let last = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let due = last.map_or(start, |last| last.max(start)) + length;
            if due <= Instant::now() {
                return;
            }
            sleep_until(due).await;
        }
    }
}

/// How long one source is waited for. Until it is shortened, each request has its whole timeout.
#[derive(Default)]
pub struct Patience {
    is_short: watch::Sender<bool>,
    has_run_out: Cell<bool>,
}

impl Patience {
    pub fn shorten(&self) {
        self.is_short.send_replace(true);
    }

    /// The outcome of `request`, unless its source stays silent for too long. After that, no
    /// further request is made.
    pub async fn wait_for<T>(
        &self,
        request: impl Future<Output = Result<T>>,
        pulse: &Pulse,
    ) -> Result<T> {
        let start = Instant::now();
        let silence = async {
            // The wait fails only if the sender is gone, and `self` holds it.
            let _ = self.is_short.subscribe().wait_for(|it| *it).await;
            pulse.until_silent(LONGEST_SILENCE, start).await;
        };

        if !self.has_run_out.get() {
            tokio::select! {
                outcome = request => return outcome,
                () = silence => self.has_run_out.set(true),
            }
        }
        let seconds = LONGEST_SILENCE.as_secs();
        let message = format!("it sent nothing for {seconds} s; give --timeout to wait longer");
        Err(Error::unavailable(message))
    }
}
