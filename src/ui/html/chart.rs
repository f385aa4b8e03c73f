//! Charts as inline SVG. Places are percentages and text keeps its size, so that a chart is as
//! legible on a phone as on a desk.

use super::text::escaped;
use crate::ui::chart::{Axis, Chart, Histogram, Scale, Series, Shape};

const INTERVALS: usize = 6;
/// The characters of labels that fit along the horizontal axis. A narrow screen shows a third.
const LABEL_ROOM: usize = 96;
/// `style.css` has this many colours for lines, and for dots.
const COLOURS: usize = 4;
/// With more steps than this, dots are smaller and say nothing when pointed at.
const MOST_LARGE_DOTS: usize = 300;

pub fn draw(chart: &Chart) -> String {
    let Some(axis) = chart.axis(INTERVALS) else {
        return "<p class=\"note\">Nothing to draw.</p>\n".to_owned();
    };
    let plot = Plot { chart, axis };

    let mut shapes = vertical_axis(&plot.axis) + &plot.horizontal_axis() + &plot.marks();
    let mut legend = String::new();
    for (shape, kind) in [(Shape::Line, "line"), (Shape::Dots, "dots")] {
        let of_shape = chart.drawn_series().filter(|series| series.shape == shape);
        for (index, series) in of_shape.enumerate() {
            let class = format!("{kind} c{}", index % COLOURS);
            let drawn = match shape {
                Shape::Line => plot.line(series),
                Shape::Dots => plot.dots(series, series.points()),
            };
            shapes += &format!("<g class=\"{class}\">\n{drawn}</g>\n");
            legend += &legend_entry(&class, series.name.short_text());
        }
    }
    for series in chart.drawn_series() {
        if let Some(highlight) = &series.highlight {
            let chosen = series.points().filter(|it| series.is_highlighted(it.0));
            shapes += &format!(
                "<g class=\"dots chosen\">\n{}</g>\n",
                plot.dots(series, chosen)
            );
            legend += &legend_entry("dots chosen", highlight.name.short_text());
        }
    }

    let names: Vec<_> = chart
        .drawn_series()
        .map(|it| it.name.short_text())
        .collect();
    let step_name = chart.step_name.short_text();
    let description = format!("{}, by {}", names.join(" and "), step_name.to_lowercase());
    figure(&description, &shapes, step_name, &legend)
}

pub fn draw_histogram(histogram: &Histogram) -> String {
    let tallest = histogram.tallest() as f64;
    let axis = Axis::spanning(0.0, tallest, Scale::Count, INTERVALS);
    let width = 100.0 / histogram.bins.len() as f64;
    let counted = histogram.counted.to_lowercase();

    let mut shapes = vertical_axis(&axis);
    for (index, bin) in histogram.bins.iter().enumerate() {
        let height = axis.place_of(bin.count as f64) * 100.0;
        shapes += &format!(
            "<rect class=\"bin\" x=\"{:.2}%\" y=\"{:.2}%\" width=\"{:.2}%\" \
             height=\"{height:.2}%\" rx=\"2\">\
             <title>{} to {}: {} {counted}</title></rect>\n",
            width * (index as f64 + 0.04),
            100.0 - height,
            width * 0.92,
            bin.from,
            bin.to,
            bin.count,
        );
    }

    let edges = histogram.bins.iter().map(|bin| bin.from);
    let edges = edges.chain(histogram.bins.last().map(|bin| bin.to));
    let is_crowded = histogram.bins.len() > 6;
    for (index, edge) in edges.enumerate() {
        let is_spare = is_crowded && index % 2 == 1;
        shapes += &step_label(width * index as f64, &edge.to_string(), is_spare);
    }

    let description = format!(
        "{}, by {}",
        histogram.counted,
        histogram.measure.to_lowercase()
    );
    let legend = legend_entry("bins", &counted);
    figure(&description, &shapes, histogram.measure, &legend)
}

fn figure(description: &str, shapes: &str, axis_name: &str, legend: &str) -> String {
    format!(
        "<figure>\n<figcaption>{legend}</figcaption>\n\
         <div class=\"plot\"><svg role=\"img\" aria-label=\"{}\">\n{shapes}\
         <text class=\"step\" x=\"50%\" y=\"100%\" dy=\"38\">{}</text>\n</svg></div>\n</figure>\n",
        escaped(description),
        escaped(axis_name)
    )
}

fn legend_entry(class: &str, name: &str) -> String {
    format!("<span><i class=\"{class}\"></i>{}</span> ", escaped(name))
}

fn vertical_axis(axis: &Axis) -> String {
    let tick = |(place, figure): (f64, String)| {
        let y = 100.0 - place * 100.0;
        let class = if place == 0.0 { "base" } else { "grid" };
        format!(
            "<line class=\"{class}\" x2=\"100%\" y1=\"{y:.2}%\" y2=\"{y:.2}%\"/>\
             <text class=\"value\" x=\"-8\" y=\"{y:.2}%\" dy=\"4\">{figure}</text>\n"
        )
    };
    axis.ticks().map(tick).collect()
}

/// A narrow screen does without a label that `is_spare`.
fn step_label(x: f64, label: &str, is_spare: bool) -> String {
    let class = if is_spare { "step spare" } else { "step" };
    let label = escaped(label);
    format!("<text class=\"{class}\" x=\"{x:.2}%\" y=\"100%\" dy=\"18\">{label}</text>\n")
}

struct Plot<'a> {
    chart: &'a Chart,
    axis: Axis,
}

impl Plot<'_> {
    fn x(&self, step: usize) -> f64 {
        (step as f64 + 0.5) * 100.0 / self.chart.steps.len() as f64
    }

    fn y(&self, value: f64) -> f64 {
        100.0 - self.axis.place_of(value) * 100.0
    }

    /// Labels are counted back from the newest step, which matters most.
    fn horizontal_axis(&self) -> String {
        let steps = &self.chart.steps;
        let widest = steps.iter().map(|it| it.short_text().len()).max();
        let pitch = widest.unwrap_or(0) + 4;
        let stride = (pitch * steps.len()).div_ceil(LABEL_ROOM);
        let all_fit_a_phone = 3 * pitch * steps.len() <= LABEL_ROOM;

        let mut labels = String::new();
        for (index, step) in (0..steps.len()).rev().step_by(stride).enumerate() {
            let is_spare = !all_fit_a_phone && index % 3 != 0;
            labels += &step_label(self.x(step), steps[step].short_text(), is_spare);
        }
        labels
    }

    fn marks(&self) -> String {
        let mut marks = String::new();
        for (index, mark) in self.chart.marks.iter().enumerate() {
            let x = self.x(mark.step);
            let (anchor, dx) = if x > 70.0 { ("end", -5) } else { ("start", 5) };
            // Neighbours stand at different heights, so that they do not overlap.
            let y = 12 + 14 * (index % 4);
            marks += &format!(
                "<line class=\"mark\" x1=\"{x:.2}%\" x2=\"{x:.2}%\" y2=\"100%\"/>\
                 <text x=\"{x:.2}%\" dx=\"{dx}\" y=\"{y}\" text-anchor=\"{anchor}\">{}</text>\n",
                escaped(mark.label.short_text())
            );
        }
        marks
    }

    /// A path cannot take percentages, so it is drawn in a square that is stretched to fit.
    fn line(&self, series: &Series) -> String {
        let mut path = String::new();
        for (step, value) in series.points() {
            let place = format!("{:.2} {:.2}", self.x(step), self.y(value));
            if step > 0 && series.values[step - 1].is_some() {
                path += &format!("L{place}");
            } else {
                // With round caps, a point that has no neighbour still shows.
                path += &format!("M{place}h0");
            }
        }
        format!(
            "<svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\"><path d=\"{path}\"/></svg>\n"
        )
    }

    fn dots(&self, series: &Series, points: impl Iterator<Item = (usize, f64)>) -> String {
        let dot = |(step, value)| {
            let place = format!("cx=\"{:.2}%\" cy=\"{:.2}%\"", self.x(step), self.y(value));
            if self.chart.steps.len() > MOST_LARGE_DOTS && !series.is_highlighted(step) {
                return format!("<circle {place} r=\"1.5\"/>\n");
            }

            let Chart {
                step_name,
                steps,
                scale,
                ..
            } = self.chart;
            let value = scale.cell(Some(value));
            let tip = escaped(&format!(
                "{step_name} {}: {} {value}",
                steps[step], series.name
            ));
            format!("<circle {place} r=\"4\"><title>{tip}</title></circle>\n")
        };
        points.map(dot).collect()
    }
}
