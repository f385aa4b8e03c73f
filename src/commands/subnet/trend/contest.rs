//! The contest's part of a trend.

use jiff::Timestamp;

use crate::analysis::trend::{Grain, Trend, TrendPeriod, ValidatorWork};
use crate::time::{self, DAY};
use crate::ui::chart::{Chart, Scale};
use crate::ui::{Cell, Page, Table, View, cell};

/// As many as fit beside a name in 80 columns.
const PERIODS_OF_A_VALIDATOR: usize = 5;
/// A server's wrong date must not make a chart of a million empty days.
const MOST_EMPTY_STEPS: usize = 400;

impl View for Trend {
    fn render(&self, page: &mut Page) {
        if self.periods.is_empty() {
            return page.note("No epoch ended in this window.");
        }

        let steps = self.steps();
        let series = |value: fn(&TrendPeriod) -> Option<f64>| {
            steps.iter().map(move |step| step.period.and_then(value))
        };
        page.heading("Scores, as a share of the ceiling");
        page.chart(
            self.chart(&steps, Scale::Percent)
                .line("the seat", series(|period| period.seat_share))
                .dots(
                    "the median challenger",
                    series(|period| period.median_share),
                ),
        );

        let counts = |count: fn(&TrendPeriod) -> usize| {
            steps
                .iter()
                .map(move |step| Some(step.period.map_or(0, count) as f64))
        };
        page.heading("Epochs");
        page.chart(
            self.chart(&steps, Scale::Count)
                .line("ended", counts(|period| period.epochs))
                .dots("missed quorum", counts(|period| period.missed_quorum))
                .height(5),
        );

        page.heading("Periods, with the seat and the median as shares of the ceiling");
        page.table(self.period_table());
        self.render_validators(page);
    }
}

type Figure = fn(&ValidatorWork) -> Cell;

/// A place on the time axis. A day or a week without an epoch has no period.
struct Step<'a> {
    label: String,
    period: Option<&'a TrendPeriod>,
}

impl Trend {
    fn label(&self, period: &TrendPeriod) -> String {
        match (self.by, period.spec) {
            (Grain::Spec, Some(spec)) => format!("spec {spec}"),
            _ => month_and_day(period.start),
        }
    }

    fn steps(&self) -> Vec<Step<'_>> {
        let length = if self.by == Grain::Week {
            7.0 * DAY
        } else {
            DAY
        };
        let mut steps = Vec::new();
        for (place, period) in self.periods.iter().enumerate() {
            let earlier = self.periods[..place]
                .last()
                .filter(|_| self.by != Grain::Spec);
            if let Some((end, start)) = earlier.and_then(|earlier| earlier.end).zip(period.start) {
                let skipped = (time::seconds_between(end, start) / length) as usize;
                steps.extend((1..=skipped.min(MOST_EMPTY_STEPS)).rev().map(|back| Step {
                    label: month_and_day(Some(time::shift(start, -length * back as f64))),
                    period: None,
                }));
            }
            steps.push(Step {
                label: self.label(period),
                period: Some(period),
            });
        }
        steps
    }

    /// With a mark at each change of spec, unless every step is one.
    fn chart(&self, steps: &[Step<'_>], scale: Scale) -> Chart {
        let step_name = match self.by {
            Grain::Day => "Day",
            Grain::Week => "Week",
            Grain::Spec => "Spec",
        };
        let mut chart = Chart::over(step_name, scale, steps.iter().map(|step| &step.label));

        let mut spec = self.periods[0].spec;
        for (place, step) in steps.iter().enumerate() {
            if let Some(period) = step.period.filter(|period| period.spec != spec) {
                spec = period.spec;
                if self.by != Grain::Spec {
                    let name =
                        spec.map_or("another spec".to_owned(), |spec| format!("spec {spec}"));
                    chart = chart.mark(place, name);
                }
            }
        }
        chart
    }

    fn period_table(&self) -> Table<'_, TrendPeriod> {
        let missed = |row: &TrendPeriod| {
            Cell::from(row.missed_quorum).styled_if(row.missed_quorum > 0, cell::CAUTION)
        };
        Table::of(&self.periods)
            .left("From", |row| cell::date(row.start))
            .right("Spec", |row| row.spec)
            .right("Epochs", |row| row.epochs)
            .right("No quorum", missed)
            .right("Challengers", |row| row.challengers)
            .right("Seat", |row| cell::percent(row.seat_share))
            .right("Median", |row| cell::percent(row.median_share))
            .right("Takeovers", |row| row.takeovers)
            .optional()
            .right("Seat's score", |row| cell::score(row.seat_score))
            .optional()
            .right("Median score", |row| cell::score(row.median_score))
            .optional()
            .right("Ceiling", |row| cell::decimal(row.ceiling, 0))
            .optional()
    }

    fn render_validators(&self, page: &mut Page) {
        let figures: [(&str, Figure); 3] = [
            ("Participation: the share of epochs with its vote", |work| {
                cell::heat(cell::percent(work.participation), work.participation)
            }),
            (
                "Bias: how far above its peers it scores, as a share of the ceiling",
                |work| cell::signed_percent(work.bias),
            ),
            ("Spend: what its model calls cost", |work| {
                cell::usd_to_the_cent(work.spend_usd)
            }),
        ];
        let newest = &self.periods[self.periods.len().saturating_sub(PERIODS_OF_A_VALIDATOR)..];

        for (title, figure) in figures {
            let mut table = Table::of(&self.validators)
                .left("Validator", |row| {
                    cell::named(&row.validator.name, &row.validator.hotkey)
                })
                .right("Overall", figure)
                .or_say("No validator voted.");
            for (place, period) in newest.iter().enumerate() {
                let in_period = |row: &ValidatorWork| {
                    let mut own = period.validators.iter();
                    own.find(|own| own.validator.hotkey == row.validator.hotkey)
                        .map(figure)
                };
                table = table
                    .right(self.column_name(newest, place), in_period)
                    .one_of_many();
            }
            page.heading(title);
            page.table(table);
        }
    }

    /// A change of spec can put two periods on one date.
    fn column_name(&self, periods: &[TrendPeriod], place: usize) -> String {
        let label = self.label(&periods[place]);
        let is_repeated = periods[..place]
            .iter()
            .any(|other| self.label(other) == label);
        match periods[place].spec {
            Some(spec) if is_repeated => format!("{label}, spec {spec}"),
            _ => label,
        }
    }
}

fn month_and_day(at: Option<Timestamp>) -> String {
    at.map_or("?".to_owned(), |at| at.strftime("%-d %b").to_string())
}
