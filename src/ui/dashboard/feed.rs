//! The latest data, and how far it can be trusted.

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;

use super::Panels;
use crate::error::{Error, Result};
use crate::time;
use crate::ui::{Cell, cell};

/// The least that a refresh may be late by before the data counts as stale.
const LEAST_LATENESS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub enum Activity {
    Loading { since: Instant },
    Delivering,
    Waiting { until: Instant },
}

pub struct Feed<P> {
    pub activity: Activity,
    /// Why the last alerts did not arrive.
    pub undelivered: Option<Error>,
    /// Such as "demo", for data that is not live.
    pub(super) caveat: Option<&'static str>,
    pub(super) panels: Option<Arc<P>>,
    /// Why the last refresh failed.
    pub(super) outage: Option<Error>,
    interval: Duration,
    received: Stopwatch,
}

impl<P> Clone for Feed<P> {
    fn clone(&self) -> Self {
        Self {
            panels: self.panels.clone(),
            outage: self.outage.clone(),
            undelivered: self.undelivered.clone(),
            ..*self
        }
    }
}

impl<P: Panels> Feed<P> {
    pub fn new(interval: Duration, caveat: Option<&'static str>) -> Self {
        Self {
            activity: Activity::Loading {
                since: Instant::now(),
            },
            undelivered: None,
            caveat,
            panels: None,
            outage: None,
            interval,
            received: Stopwatch::start(),
        }
    }

    /// A refresh that failed leaves the last good data on the screen.
    pub fn take(&mut self, refresh: Result<Arc<P>>) {
        self.activity = Activity::Delivering;
        match refresh {
            Ok(panels) => {
                self.panels = Some(panels);
                self.received = Stopwatch::start();
                self.outage = None;
            }
            Err(error) => self.outage = Some(error),
        }
    }

    /// By the data's own clock.
    pub(super) fn now(&self) -> Timestamp {
        match &self.panels {
            Some(panels) => {
                time::shift(panels.loaded_at(), self.received.elapsed().as_secs() as f64)
            }
            None => Timestamp::now(),
        }
    }

    /// Whether a refresh has failed, or should have come by now.
    pub(super) fn is_stale(&self) -> bool {
        let allowed = self.interval + LEAST_LATENESS.max(self.interval / 2);
        self.panels.is_some() && (self.outage.is_some() || self.received.elapsed() > allowed)
    }

    /// The gravest first.
    pub(super) fn notices(&self) -> Vec<Cell> {
        let age = length(self.received.elapsed());
        let own = match (&self.outage, &self.panels) {
            (Some(error), Some(_)) => Some(format!("Outage; this data is {age} old. {error}")),
            (Some(error), None) => Some(format!("Outage; nothing has loaded yet. {error}")),
            _ if self.is_stale() => Some(format!("This data is {age} old: its refresh is late.")),
            _ => None,
        };

        let mut notices = Vec::from_iter(own.map(|text| cell::styled(text, cell::BAD)));
        if let Some(panels) = &self.panels {
            notices.extend(panels.notices(self.now()));
        }
        if let Some(error) = &self.undelivered {
            notices.push(cell::styled(
                format!("Alerts are failing: {error}"),
                cell::BAD,
            ));
        }
        notices
    }

    /// How old the data is, and what is being done about it.
    pub(super) fn status(&self) -> Vec<String> {
        let mut parts = Vec::new();
        if self.panels.is_some() {
            parts.push(format!("data {} old", length(self.received.elapsed())));
        }
        parts.push(match self.activity {
            Activity::Loading { since } => format!("loading for {}", length(since.elapsed())),
            Activity::Delivering => "sending alerts".to_owned(),
            Activity::Waiting { until } => {
                let wait = until.saturating_duration_since(Instant::now());
                format!("next in {}", length(wait))
            }
        });
        parts
    }
}

pub(super) fn length(duration: Duration) -> String {
    time::length(duration.as_secs() as f64)
}

/// Two clocks, since the steady one stops while a laptop sleeps, and the other can be set back.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch(Instant, SystemTime);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}
