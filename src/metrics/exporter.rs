//! The page of metrics, and how fresh it is.

use std::time::Duration;

use hyper::body::Bytes;
use jiff::Timestamp;

use super::gauges::Gauges;
use super::{statement, subnet};
use crate::load::choice::SourceChoice;
use crate::reports::Report;
use crate::reports::metrics::Readings;
use crate::reports::statement::latest::LatestStatement;
use crate::subnet::source::SourceState;
use crate::time::{self, MINUTE};

pub const UP: &str = "trajrl_up";
pub const CHAIN_UP: &str = "trajrl_chain_up";
pub const LAST_SUCCESS: &str = "trajrl_last_success_timestamp_seconds";

/// One look at the subnet.
pub struct Scrape {
    /// `None` if no source answered.
    pub readings: Option<Report<Readings>>,
    /// When the node's newest block was made, even if that is too long ago to use it.
    pub block_time: Option<Timestamp>,
}

#[derive(Default)]
pub struct Exporter {
    /// Whether each answered at the last look. `None` for one that is not read.
    is_api_up: Option<bool>,
    is_chain_up: Option<bool>,
    block_time: Option<Timestamp>,
    /// When the last look was, and the subnet's metrics if it worked.
    subnet: Option<(Timestamp, String)>,
    /// When the provider was last asked, if ever, and what it gave.
    statement: Option<(Timestamp, Option<LatestStatement>)>,
    /// When the API last answered.
    last_success: Option<Timestamp>,
    /// Until it has, the age counts from this.
    started_at: Option<Timestamp>,
    /// In seconds.
    shelf_life: f64,
    /// The page that was last served, and when it was made.
    served: Option<(Timestamp, Bytes)>,
}

impl Exporter {
    /// For one look, after an earlier run's `last_success`.
    pub fn once(sources: &SourceChoice, last_success: Option<Timestamp>) -> Self {
        Self {
            is_api_up: sources.reads_api.then_some(false),
            is_chain_up: sources.chain.as_ref().map(|_| false),
            last_success,
            shelf_life: f64::INFINITY,
            ..Self::default()
        }
    }

    /// A look can hang for minutes before it fails, and the one before is not served meanwhile.
    pub fn every(sources: &SourceChoice, interval: Duration, now: Timestamp) -> Self {
        Self {
            started_at: Some(now),
            shelf_life: 2.0 * interval.as_secs_f64() + MINUTE,
            ..Self::once(sources, None)
        }
    }

    pub fn take(&mut self, scrape: &Scrape, now: Timestamp) {
        let readings = scrape.readings.as_ref();
        let is_up = |state| (state != SourceState::Off).then_some(state == SourceState::Ok);
        (self.is_api_up, self.is_chain_up) = match readings.and_then(|it| it.sources) {
            Some(sources) => (is_up(sources.api), is_up(sources.chain)),
            None => (
                self.is_api_up.map(|_| false),
                self.is_chain_up.map(|_| false),
            ),
        };

        self.served = None;
        self.block_time = scrape.block_time;
        self.subnet = readings.map(|readings| (now, subnet::gauges(readings).into_text()));
        if self.is_api_up == Some(true) {
            self.last_success = Some(now);
        }
    }

    /// `None` if it could not be read.
    pub fn take_statement(&mut self, latest: Option<LatestStatement>, now: Timestamp) {
        self.statement = Some((now, latest));
    }

    /// The page, made at most once a second, so that scrapers who are slow to read share it.
    pub fn shared_page(&mut self, now: Timestamp) -> Bytes {
        let served = self
            .served
            .take()
            .filter(|(at, _)| at.as_second() == now.as_second());
        let served = served.unwrap_or_else(|| (now, self.page(now).into()));
        self.served.insert(served).1.clone()
    }

    pub fn page(&self, now: Timestamp) -> String {
        let age = |since| (time::seconds_between(since, now).max(0.0) * 1000.0).round() / 1000.0;
        let subnet = self
            .subnet
            .as_ref()
            .filter(|(at, _)| age(*at) <= self.shelf_life);
        let mut own = Gauges::default();

        if let Some(is_up) = self.is_api_up {
            own.named(UP, "Whether the last look at the API worked.")
                .set(is_up && subnet.is_some());
            own.named(LAST_SUCCESS, "When a look at the API last worked.")
                .set(self.last_success);
            own.named(
                "trajrl_data_age_seconds",
                "How long it is since a look at the API worked.",
            )
            .set(self.last_success.or(self.started_at).map(age));
        }
        if let Some(is_up) = self.is_chain_up {
            own.named(CHAIN_UP, "Whether the last look read a recent block.")
                .set(is_up && subnet.is_some());
            own.named(
                "trajrl_chain_block_timestamp_seconds",
                "When the node's newest final block was made.",
            )
            .set(self.block_time);
            own.named("trajrl_chain_block_age_seconds", "How old that block is.")
                .set(self.block_time.map(age));
        }

        own.into_text() + subnet.map_or("", |(_, text)| text) + &self.statement_page(now)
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
            subnet: Some((start, "trajrl_epoch 7\n".to_owned())),
            is_api_up: Some(true),
            last_success: Some(start),
            ..Exporter::every(&SourceChoice::default(), Duration::from_secs(60), start)
        };

        let fresh = exporter.page(time::shift(start, 180.0));
        assert!(fresh.contains("\ntrajrl_up 1\n") && fresh.contains("trajrl_epoch"));

        let stale = exporter.page(time::shift(start, 181.0));
        assert!(stale.contains("\ntrajrl_up 0\n") && !stale.contains("trajrl_epoch"));
        assert!(stale.contains("\ntrajrl_data_age_seconds 181\n"));
    }
}
