//! The page of metrics, and how fresh it is.

use std::time::Duration;

use jiff::Timestamp;

use super::gauges::Gauges;
use super::{statement, subnet};
use crate::reports::Report;
use crate::reports::metrics::Readings;
use crate::reports::statement::latest::LatestStatement;
use crate::time::{self, MINUTE};

pub const UP: &str = "trajrl_up";
pub const LAST_SUCCESS: &str = "trajrl_last_success_timestamp_seconds";

pub struct Exporter {
    /// The subnet's metrics, if the last look at it worked.
    subnet: Option<String>,
    /// When the provider was last asked, if ever, and what it gave.
    statement: Option<(Timestamp, Option<LatestStatement>)>,
    last_success: Option<Timestamp>,
    /// Until a look has worked, the age counts from this.
    started_at: Option<Timestamp>,
    /// In seconds.
    shelf_life: f64,
}

impl Exporter {
    /// For one look, after an earlier run's `last_success`.
    pub fn once(last_success: Option<Timestamp>) -> Self {
        Self {
            subnet: None,
            statement: None,
            last_success,
            started_at: None,
            shelf_life: f64::INFINITY,
        }
    }

    /// A look can hang for minutes before it fails, and the one before is not served meanwhile.
    pub fn every(interval: Duration, now: Timestamp) -> Self {
        Self {
            started_at: Some(now),
            shelf_life: 2.0 * interval.as_secs_f64() + MINUTE,
            ..Self::once(None)
        }
    }

    /// `None` for a look that failed.
    pub fn take(&mut self, readings: Option<&Report<Readings>>, now: Timestamp) {
        self.subnet = readings.map(|readings| subnet::gauges(readings).into_text());
        if readings.is_some() {
            self.last_success = Some(now);
        }
    }

    /// `None` if it could not be read.
    pub fn take_statement(&mut self, latest: Option<LatestStatement>, now: Timestamp) {
        self.statement = Some((now, latest));
    }

    pub fn page(&self, now: Timestamp) -> String {
        let since = self.last_success.or(self.started_at);
        let age = since.map(|since| time::seconds_between(since, now).max(0.0));
        let is_fresh = age.is_some_and(|age| age <= self.shelf_life);
        let subnet = self.subnet.as_deref().filter(|_| is_fresh);

        let mut own = Gauges::default();
        own.named(UP, "Whether the last look at the API worked.")
            .set(subnet.is_some());
        own.named(LAST_SUCCESS, "When a look at the API last worked.")
            .set(self.last_success);
        own.named(
            "trajrl_data_age_seconds",
            "How long it is since a look at the API worked.",
        )
        .set(age.map(|age| (age * 1000.0).round() / 1000.0));

        own.into_text() + subnet.unwrap_or_default() + &self.statement_page(now)
    }

    /// The provider is another server, so these do not depend on the API.
    fn statement_page(&self, now: Timestamp) -> String {
        let Some((asked_at, latest)) = &self.statement else {
            return String::new();
        };
        let is_fresh = time::seconds_between(*asked_at, now) <= self.shelf_life;
        statement::gauges(latest.as_ref().filter(|_| is_fresh)).into_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_is_withdrawn_while_the_next_look_hangs() {
        let start = Timestamp::UNIX_EPOCH;
        let exporter = Exporter {
            subnet: Some("trajrl_epoch 7\n".to_owned()),
            last_success: Some(start),
            ..Exporter::every(Duration::from_secs(60), start)
        };

        let fresh = exporter.page(time::shift(start, 180.0));
        assert!(fresh.contains("\ntrajrl_up 1\n") && fresh.contains("trajrl_epoch"));

        let stale = exporter.page(time::shift(start, 181.0));
        assert!(stale.contains("\ntrajrl_up 0\n") && !stale.contains("trajrl_epoch"));
        assert!(stale.contains("\ntrajrl_data_age_seconds 181\n"));
    }
}
