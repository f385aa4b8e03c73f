//! A chart, as a document: named series of values over a row of labelled steps.
//!
//! ```text
//! Chart::over("Week", Scale::Score, weeks)
//!     .line("seat", seat_scores)
//!     .dots("best challenger", best_scores)
//!     .highlight("took the seat", took_the_seat)
//!     .mark(12, "spec 21")
//! ```

use super::cell::{self, Cell};
use super::table::{Grid, Table};

/// A value beyond this is a server's mistake, and would flatten every other.
const LARGEST_DRAWN: f64 = 1e15;
const USUAL_HEIGHT: usize = 9;

pub struct Chart {
    /// What a step is, such as "Epoch".
    pub(super) step_name: Cell,
    pub(super) steps: Vec<Cell>,
    pub(super) scale: Scale,
    pub(super) series: Vec<Series>,
    pub(super) marks: Vec<Mark>,
    pub(super) height: usize,
}

/// What the values are, and so how the vertical axis writes them.
#[derive(Clone, Copy)]
pub enum Scale {
    Score,
    /// Fractions, from 0 to 1.
    Percent,
    /// Whole numbers, on an axis that starts at 0.
    Count,
}

impl Scale {
    pub(super) fn cell(self, value: Option<f64>) -> Cell {
        match self {
            Self::Score => cell::score(value),
            Self::Percent => cell::percent(value),
            Self::Count => cell::amount(value, 0),
        }
    }
}

pub(super) struct Series {
    pub name: Cell,
    pub shape: Shape,
    /// One for each step.
    pub values: Vec<Option<f64>>,
    pub highlight: Option<Highlight>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Line,
    Dots,
}

/// The points of a series that stand out.
pub(super) struct Highlight {
    pub name: Cell,
    pub steps: Vec<usize>,
}

/// A vertical line at one step.
pub(super) struct Mark {
    pub step: usize,
    pub label: Cell,
}

impl Chart {
    /// `steps` label the horizontal axis, oldest first.
    pub fn over<C: Into<Cell>>(
        step_name: &str,
        scale: Scale,
        steps: impl IntoIterator<Item = C>,
    ) -> Self {
        Self {
            step_name: step_name.into(),
            steps: steps.into_iter().map(Into::into).collect(),
            scale,
            series: Vec::new(),
            marks: Vec::new(),
            height: USUAL_HEIGHT,
        }
    }

    /// Adds a series whose points are joined. An unknown value breaks the line.
    pub fn line(self, name: &str, values: impl IntoIterator<Item = Option<f64>>) -> Self {
        self.with_series(name, Shape::Line, values)
    }

    /// Adds a series whose points have nothing to do with their neighbours.
    pub fn dots(self, name: &str, values: impl IntoIterator<Item = Option<f64>>) -> Self {
        self.with_series(name, Shape::Dots, values)
    }

    fn with_series(
        mut self,
        name: &str,
        shape: Shape,
        values: impl IntoIterator<Item = Option<f64>>,
    ) -> Self {
        let drawable = |value: Option<f64>| value.filter(|value| value.abs() <= LARGEST_DRAWN);
        let mut values: Vec<_> = values.into_iter().map(drawable).collect();
        values.resize(self.steps.len(), None);

        self.series.push(Series {
            name: name.into(),
            shape,
            values,
            highlight: None,
        });
        self
    }

    /// Makes points of the last series stand out. `is_chosen` has an answer for each step.
    pub fn highlight(mut self, name: &str, is_chosen: impl IntoIterator<Item = bool>) -> Self {
        let Some(series) = self.series.last_mut() else {
            return self;
        };

        let chosen = series.points().map(|(step, _)| step);
        let is_chosen: Vec<bool> = is_chosen.into_iter().collect();
        let steps: Vec<_> = chosen
            .filter(|step| is_chosen.get(*step) == Some(&true))
            .collect();
        if !steps.is_empty() {
            let name = name.into();
            series.highlight = Some(Highlight { name, steps });
        }
        self
    }

    /// Draws a labelled vertical line at the step of this index.
    pub fn mark(mut self, step: usize, label: impl Into<Cell>) -> Self {
        if step < self.steps.len() {
            let label = label.into();
            self.marks.push(Mark { step, label });
            self.marks.sort_by_key(|mark| mark.step);
        }
        self
    }

    /// How many lines a terminal gives to the values. The axis, its labels and the legend take
    /// three more, and marks another.
    pub fn height(mut self, lines: usize) -> Self {
        self.height = lines.max(3);
        self
    }

    /// The series that have something to draw.
    pub(super) fn drawn_series(&self) -> impl Iterator<Item = &Series> {
        let series = self.series.iter();
        series.filter(|series| series.points().next().is_some())
    }

    /// A vertical axis of about so many intervals. `None` if there is nothing to draw.
    pub(super) fn axis(&self, intervals: usize) -> Option<Axis> {
        let values = || self.series.iter().flat_map(Series::points).map(|it| it.1);
        let low = values().reduce(f64::min)?;
        let high = values().reduce(f64::max)?;
        Some(Axis::spanning(low, high, self.scale, intervals))
    }
}

impl Series {
    /// Each known value, with the index of its step.
    pub fn points(&self) -> impl Iterator<Item = (usize, f64)> {
        let values = self.values.iter().enumerate();
        values.filter_map(|(step, value)| Some((step, (*value)?)))
    }

    pub fn is_highlighted(&self, step: usize) -> bool {
        let highlight = self.highlight.as_ref();
        highlight.is_some_and(|highlight| highlight.steps.binary_search(&step).is_ok())
    }
}

/// How many things fall in each of a row of equal ranges.
pub struct Histogram {
    /// What the ranges are of, such as "Score".
    pub measure: &'static str,
    /// What is counted, such as "Packs".
    pub counted: &'static str,
    pub bins: Vec<Interval>,
}

pub struct Interval {
    pub from: f64,
    pub to: f64,
    pub count: usize,
}

impl Histogram {
    pub(super) fn tallest(&self) -> usize {
        self.bins.iter().map(|bin| bin.count).max().unwrap_or(0)
    }

    /// For a layout that draws in characters.
    pub(super) fn to_bars(&self) -> Grid {
        let tallest = self.tallest() as f64;
        Table::of(&self.bins)
            .right(self.measure, |bin| format!("{} to {}", bin.from, bin.to))
            .right(self.counted, |bin| bin.count)
            .left("", |bin| cell::histogram_bar(bin.count as f64 / tallest))
            .optional()
            .into_grid()
    }
}

/// A vertical axis that starts and ends on round figures.
pub(super) struct Axis {
    low: f64,
    interval: f64,
    intervals: usize,
    scale: Scale,
}

impl Axis {
    pub fn spanning(low: f64, high: f64, scale: Scale, intervals: usize) -> Self {
        let (low, finest) = match scale {
            Scale::Score | Scale::Percent => (low, 0.001),
            Scale::Count => (low.min(0.0), 1.0),
        };
        // Values that hardly differ would otherwise fill the height and look like a swing.
        let span = (high - low).max(high.abs() / 50.0);
        let interval = round_interval((span / intervals.max(1) as f64).max(finest));

        // Division leaves dust, which must not cost a whole interval.
        let first = (low / interval + 1e-9).floor();
        let last = (high / interval - 1e-9).ceil();
        Self {
            low: first * interval,
            interval,
            intervals: ((last - first) as usize).max(1),
            scale,
        }
    }

    /// How far up a value is, from 0 to 1.
    pub fn place_of(&self, value: f64) -> f64 {
        ((value - self.low) / (self.interval * self.intervals as f64)).clamp(0.0, 1.0)
    }

    /// The round figures from the bottom up, each with its place.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=self.intervals).map(|index| {
            let value = self.low + self.interval * index as f64;
            (index as f64 / self.intervals as f64, self.figure(value))
        })
    }

    fn figure(&self, value: f64) -> String {
        let places = |interval: f64| (-(interval.log10() + 1e-9).floor()).max(0.0) as usize;
        match self.scale {
            Scale::Score | Scale::Count => cell::amount(value, places(self.interval)).to_string(),
            Scale::Percent => format!("{:.*}%", places(self.interval * 100.0), value * 100.0),
        }
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
fn round_interval(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let mut candidates = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
    let round = candidates.find(|interval| *interval >= least * (1.0 - 1e-9));
    round.unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(low: f64, high: f64, scale: Scale) -> String {
        let axis = Axis::spanning(low, high, scale, 4);
        let figures: Vec<_> = axis.ticks().map(|(_, figure)| figure).collect();
        figures.join(" ")
    }

    #[test]
    fn an_axis_has_round_figures() {
        assert_eq!(figures(8.775, 18.563, Scale::Score), "5 10 15 20");
        assert_eq!(figures(0.61, 0.93, Scale::Score), "0.6 0.7 0.8 0.9 1.0");
        assert_eq!(figures(0.0, 1.0, Scale::Percent), "0% 50% 100%");
        assert_eq!(figures(2.0, 3.0, Scale::Count), "0 1 2 3");
        assert_eq!(figures(18.234, 18.234, Scale::Score), "18.2 18.3");
        assert_eq!(figures(0.0, 0.0, Scale::Count), "0 1");
    }
}
