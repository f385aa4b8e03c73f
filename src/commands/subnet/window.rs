//! The flags that say which epochs a report covers.

use jiff::Timestamp;

use super::arguments::timestamp;
use crate::error::{Error, Result};
use crate::subnet::span::{Period, Span};
use crate::time::{self, DAY, HOUR};

const USUAL_HOURS: f64 = 24.0;

#[derive(clap::Args)]
pub struct PeriodArgs {
    /// Cover the epochs that ended within this length of time: 36h, 7d, 2w, or a number of hours
    #[arg(long, value_name = "DURATION", value_parser = hours, conflicts_with = "from")]
    last: Option<f64>,
    /// Cover the epochs that ended at this time or later, in UTC unless it has a zone
    #[arg(long, value_name = "TIME", value_parser = timestamp)]
    from: Option<Timestamp>,
    /// Cover the epochs that ended before this time; a date means the start of that day
    #[arg(long, value_name = "TIME", value_parser = timestamp)]
    to: Option<Timestamp>,
    /// Cover only the epochs of this spec
    #[arg(long, value_name = "N")]
    spec: Option<u64>,
}

impl PeriodArgs {
    /// With `count`, only so many of the newest.
    pub fn span(&self, count: Option<u64>) -> Result<Span> {
        if let Some((from, to)) = self.from.zip(self.to).filter(|(from, to)| from >= to) {
            let (from, to) = (time::to_minute(from), time::to_minute(to));
            return Err(
                Error::usage(format!("the period from {from} to {to} is empty")).hint(
                    "--to must be later than --from; for one whole day, give the next day's \
                         date as --to",
                ),
            );
        }

        if let Some(from) = self
            .from
            .filter(|from| *from > time::shift(Timestamp::now(), DAY))
        {
            let message = format!("{} is in the future", time::to_minute(from));
            return Err(Error::usage(message).hint("check the date in --from"));
        }

        let period = Period {
            from: self.from,
            to: self.to,
            hours: self.last,
            spec: self.spec,
            count,
        };
        let is_plain = self.from.is_none() && self.to.is_none() && self.spec.is_none();
        Ok(match (self.last, count) {
            (Some(hours), None) if is_plain => Span::Hours(hours),
            (None, Some(count)) if is_plain => Span::Epochs(count),
            _ => Span::Period(period),
        })
    }

    pub fn is_given(&self) -> bool {
        self.last.is_some() || self.from.is_some() || self.to.is_some() || self.spec.is_some()
    }
}

#[derive(clap::Args)]
pub struct WindowArgs {
    #[command(flatten)]
    period: PeriodArgs,
    /// Cover the N newest ended epochs, whatever --last says
    #[arg(long, value_name = "N", value_parser = epoch_count)]
    epochs: Option<u64>,
}

impl WindowArgs {
    /// `None` if no flag was given.
    pub fn given(&self) -> Result<Option<Span>> {
        if !self.period.is_given() && self.epochs.is_none() {
            return Ok(None);
        }
        let period = PeriodArgs {
            last: self.period.last.filter(|_| self.epochs.is_none()),
            ..self.period
        };
        period.span(self.epochs).map(Some)
    }

    /// For a report that covers a day unless told otherwise.
    pub fn span(&self) -> Result<Span> {
        Ok(match self.given()? {
            None => Span::Recent,
            Some(Span::Period(period)) if Period { to: None, ..period } == Period::default() => {
                Span::Period(Period {
                    hours: Some(USUAL_HOURS),
                    ..period
                })
            }
            Some(span) => span,
        })
    }
}

pub fn hours(text: &str) -> Result<f64, &'static str> {
    let seconds = time::parse_length(text);
    seconds
        .map(|seconds| seconds / HOUR)
        .ok_or("expected a number of hours above 0, or a length such as 36h, 7d or 2w")
}

pub fn epoch_count(text: &str) -> Result<u64, &'static str> {
    let count = text.parse().ok().filter(|count| *count > 0);
    count.ok_or("expected a whole number above 0")
}
