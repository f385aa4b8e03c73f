//! Charts, drawn in characters. Where steps outnumber columns they share them, and every value is
//! still drawn, so that no peak is averaged away.

use console::{measure_text_width, truncate_str};

use super::lines::{GUTTER, Lines};
use super::paint::{self, painted};
use crate::ui::cell::Tone;
use crate::ui::chart::{Axis, Chart, Series, Shape};

/// Series differ in their characters too, for those who see no colour.
const DOTS: [(char, Tone); 3] = [('●', Tone::Plain), ('○', Tone::Accent), ('▲', Tone::Bad)];
/// Across, upright, and the corners: top left, top right, bottom left, bottom right.
const PENS: [([char; 6], Tone); 4] = [
    (['─', '│', '╭', '╮', '╰', '╯'], Tone::Caution),
    (['━', '┃', '┏', '┓', '┗', '┛'], Tone::Accent),
    (['═', '║', '╔', '╗', '╚', '╝'], Tone::Quiet),
    (['╌', '╎', '┌', '┐', '└', '┘'], Tone::Bad),
];
const HIGHLIGHT: Glyph = ('◆', Tone::Good);
const MARK: Glyph = ('┊', Tone::Quiet);
/// The least space between two labels of the horizontal axis.
const LABEL_SPACING: usize = 4;

type Glyph = (char, Tone);

pub fn draw(lines: &mut Lines, chart: &Chart) {
    let Some(axis) = chart.axis((chart.height - 1) / 2) else {
        return lines.note("Nothing to draw.");
    };
    let widest_figure = axis.ticks().map(|(_, figure)| figure.len()).max();
    let figure_width = widest_figure.unwrap_or(0).min(lines.width / 2);
    let margin = " ".repeat(figure_width + 2);

    let mut plot = Plot::new(chart, &axis, lines.width - margin.len());
    let mut legend = plot.draw_series();

    if !chart.marks.is_empty() {
        let (labels, unlabelled) = plot.mark_labels();
        lines.push(quiet(&format!("{margin}{labels}")));
        legend.extend(unlabelled);
    }
    for row in (0..chart.height).rev() {
        let side = match axis.ticks().find(|(place, _)| plot.row_at(*place) == row) {
            Some((_, figure)) => format!("{figure:>figure_width$.figure_width$} ┤"),
            None => format!("{:figure_width$} │", ""),
        };
        lines.push(quiet(&side) + &plot.painted_row(row));
    }

    let (rule, labels) = plot.horizontal_axis();
    lines.push(quiet(&format!("{:figure_width$} └{rule}", "")));
    lines.push(quiet(&format!("{margin}{labels}")));
    draw_legend(lines, &margin, &legend);
}

fn quiet(text: &str) -> String {
    painted(text, paint::style(Tone::Quiet))
}

fn draw_legend(lines: &mut Lines, margin: &str, legend: &[(Glyph, String)]) {
    let room = lines.width - margin.len();
    let mut line = String::new();

    for ((symbol, tone), name) in legend {
        let symbol = painted(&symbol.to_string(), paint::style(*tone));
        let entry = format!("{symbol} {}", quiet(&truncate_str(name, room - 2, "…")));
        if line.is_empty() {
            line = entry;
        } else if measure_text_width(&line) + GUTTER + measure_text_width(&entry) <= room {
            line += &format!("{:GUTTER$}{entry}", "");
        } else {
            lines.push(format!("{margin}{line}"));
            line = entry;
        }
    }
    lines.push(format!("{margin}{line}"));
}

/// The area between the axes. Row 0 is at the bottom.
struct Plot<'a> {
    chart: &'a Chart,
    axis: &'a Axis,
    width: usize,
    rows: Vec<Vec<Option<Glyph>>>,
}

impl<'a> Plot<'a> {
    fn new(chart: &'a Chart, axis: &'a Axis, width: usize) -> Self {
        let mut plot = Self {
            chart,
            axis,
            width,
            rows: vec![vec![None; width]; chart.height],
        };
        for mark in &chart.marks {
            for row in 0..chart.height {
                plot.put(plot.column_of(mark.step), row, MARK);
            }
        }
        plot
    }

    /// Each step has an equal share of the width, and stands in the middle of it.
    fn column_of(&self, step: usize) -> usize {
        (2 * step + 1) * self.width / (2 * self.chart.steps.len())
    }

    fn row_at(&self, place: f64) -> usize {
        (place * (self.chart.height - 1) as f64).round() as usize
    }

    fn row_of(&self, value: f64) -> usize {
        self.row_at(self.axis.place_of(value))
    }

    fn put(&mut self, column: usize, row: usize, glyph: Glyph) {
        self.rows[row][column] = Some(glyph);
    }

    /// Lines lie under dots, and an earlier series over a later. Returns the legend.
    fn draw_series(&mut self) -> Vec<(Glyph, String)> {
        let chart = self.chart;
        let of_shape = |shape| chart.drawn_series().filter(move |it| it.shape == shape);
        let lines: Vec<_> = of_shape(Shape::Line).zip(PENS.iter().cycle()).collect();
        let dots: Vec<_> = of_shape(Shape::Dots).zip(DOTS.iter().cycle()).collect();

        for (series, (pen, tone)) in lines.iter().rev() {
            self.draw_line(series, pen, *tone);
        }
        for (series, glyph) in dots.iter().rev() {
            for (step, value) in series.points() {
                self.put(self.column_of(step), self.row_of(value), **glyph);
            }
        }

        let mut legend = Vec::new();
        for (series, glyph) in dots {
            legend.push((*glyph, series.name.to_string()));
        }
        for series in chart.drawn_series() {
            let Some(highlight) = &series.highlight else {
                continue;
            };
            for (step, value) in series.points().filter(|it| series.is_highlighted(it.0)) {
                self.put(self.column_of(step), self.row_of(value), HIGHLIGHT);
            }
            legend.push((HIGHLIGHT, highlight.name.to_string()));
        }
        for (series, (pen, tone)) in lines {
            legend.push(((pen[0], *tone), series.name.to_string()));
        }
        legend
    }

    fn draw_line(&mut self, series: &Series, pen: &[char; 6], tone: Tone) {
        let [
            across,
            upright,
            top_left,
            top_right,
            bottom_left,
            bottom_right,
        ] = *pen;

        for (column, visited) in self.rows_visited(series).iter().enumerate() {
            let (Some(&entry), Some(&exit)) = (visited.first(), visited.last()) else {
                continue;
            };
            let lowest = visited.iter().fold(entry, |a, b| a.min(*b));
            let highest = visited.iter().fold(entry, |a, b| a.max(*b));

            for row in lowest..=highest {
                let symbol = match (row == entry, row == exit) {
                    _ if lowest == highest => across,
                    (true, false) if row == lowest => bottom_right,
                    (true, false) if row == highest => top_right,
                    (false, true) if row == lowest => bottom_left,
                    (false, true) if row == highest => top_left,
                    _ => upright,
                };
                self.put(column, row, (symbol, tone));
            }
        }
    }

    /// For each column, the rows that a line passes through there, in order.
    fn rows_visited(&self, series: &Series) -> Vec<Vec<usize>> {
        let mut visited = vec![Vec::new(); self.width];

        for (step, value) in series.points() {
            let end = self.column_of(step);
            if let Some(before) = step.checked_sub(1).and_then(|step| series.values[step]) {
                let start = self.column_of(step - 1);
                let row_in = |column: usize| {
                    let progress = (column - start) as f64 / (end - start) as f64;
                    self.row_of(before + (value - before) * progress)
                };
                for (column, rows) in visited.iter_mut().enumerate().take(end + 1).skip(start + 1) {
                    rows.extend([row_in(column - 1), row_in(column)]);
                }
            }
            visited[end].push(self.row_of(value));
        }
        visited
    }

    fn painted_row(&self, row: usize) -> String {
        let mut line = String::new();
        for run in self.rows[row].chunk_by(|a, b| a.map(|it| it.0) == b.map(|it| it.0)) {
            line += &match run[0] {
                Some((symbol, tone)) => {
                    painted(&symbol.to_string().repeat(run.len()), paint::style(tone))
                }
                None => " ".repeat(run.len()),
            };
        }
        line.trim_end().to_owned()
    }

    /// The line of labels above the marks, and legend entries for those that found no room in it.
    fn mark_labels(&self) -> (String, Vec<(Glyph, String)>) {
        let mut line = String::new();
        let mut unlabelled = Vec::new();

        for mark in &self.chart.marks {
            let label = mark.label.short_text();
            if !self.append_label(&mut line, self.column_of(mark.step), label, 1) {
                let step = &self.chart.steps[mark.step];
                unlabelled.push((MARK, format!("{label} at {step}")));
            }
        }
        (line, unlabelled)
    }

    /// The rule with its ticks, and the labels under them. They are counted back from the newest
    /// step, which matters most.
    fn horizontal_axis(&self) -> (String, String) {
        let steps = &self.chart.steps;
        let widths = steps.iter().map(|it| measure_text_width(it.short_text()));
        let widest = widths.max().unwrap_or(0);
        // The last label is pushed left by up to half its width.
        let pitch = widest + widest / 2 + LABEL_SPACING;
        let stride = (pitch * steps.len()).div_ceil(self.width);

        let mut rule = vec!['─'; self.width];
        let mut labels = String::new();
        for step in ((steps.len() - 1) % stride..steps.len()).step_by(stride) {
            let column = self.column_of(step);
            if self.append_label(&mut labels, column, steps[step].short_text(), GUTTER) {
                rule[column] = '┬';
            }
        }
        (rule.into_iter().collect(), labels)
    }

    /// Centres a label on a column, unless it would come within `space` of the one before.
    fn append_label(&self, line: &mut String, column: usize, label: &str, space: usize) -> bool {
        let width = measure_text_width(label);
        let Some(latest_start) = self.width.checked_sub(width) else {
            return false;
        };
        let start = column.saturating_sub(width / 2).min(latest_start);

        let taken = measure_text_width(line);
        if taken > 0 && start < taken + space {
            return false;
        }
        *line += &format!("{:padding$}{label}", "", padding = start - taken);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::chart::Scale;

    fn drawn(chart: &Chart, width: usize) -> String {
        let mut lines = Lines::new(width);
        draw(&mut lines, chart);
        anstream::adapter::strip_str(&lines.finish()).to_string()
    }

    #[test]
    fn a_chart_has_axes_marks_and_a_legend() {
        let seat = [
            Some(12.0),
            Some(12.0),
            Some(16.0),
            None,
            Some(16.0),
            Some(14.0),
        ];
        let chart = Chart::over("Week", Scale::Score, 1..=6_u32)
            .line("seat", seat)
            .line("unknown", [None])
            .dots("best", [10.0, 11.0, 16.0, 13.0, 15.0, 12.0].map(Some))
            .highlight("won", [false, false, true])
            .mark(4, "spec 21");
        let expected = "                               spec 21
16 ┤                ◆             ──╮
   │               ╭╯             ● ╰─╮
   │              ╭╯              ┊   ╰─╮
14 ┤             ╭╯               ┊     ╰
   │           ╭─╯         ●      ┊
12 ┤   ────────╯                  ┊     ●
   │                              ┊
   │          ●                   ┊
10 ┤   ●                          ┊
   └───┬──────┬─────┬──────┬──────┬─────┬───
       1      2     3      4      5     6
    ● best  ◆ won  ─ seat
";
        assert_eq!(drawn(&chart, 44), expected);
    }

    #[test]
    fn one_peak_among_thousands_shows_at_any_width() {
        let values = (0..5000).map(|step| Some(if step == 1234 { 1.0 } else { 0.1 }));
        let chart = Chart::over("Epoch", Scale::Percent, 0..5000_u32)
            .line("a series with a very long name indeed", values)
            .mark(4998, "spec 20")
            .mark(4999, "spec 21");

        for width in [20, 21, 37, 80, 300] {
            let text = drawn(&chart, width);
            assert!(
                text.lines().all(|line| measure_text_width(line) <= width),
                "{text}"
            );
            let top = text.lines().find(|line| line.starts_with("100%")).unwrap();
            assert!(top.contains('│'), "{text}");
            assert!(text.contains("4999") && text.contains("spec 21"), "{text}");
        }
    }

    #[test]
    fn absurd_values_are_left_out() {
        let values = [f64::NAN, f64::INFINITY, 1e300].map(Some);
        let chart = Chart::over("Epoch", Scale::Score, 0..3_u32).dots("score", values);
        assert_eq!(drawn(&chart, 40), "Nothing to draw.\n");
    }
}
