//! A small chart of values against a moving line, drawn in characters.

use super::lines::Lines;
use super::paint::{self, painted};
use crate::ui::cell::Tone;
use crate::ui::chart::Point;

const HEIGHT: usize = 9;
const ROWS_PER_FIGURE: usize = 4;
const AXIS_WIDTH: usize = 8;
const WIDEST_STEP: usize = 3;

/// Draws as many of the last `points` as fit.
pub fn draw(lines: &mut Lines, points: &[Point]) {
    let room = lines.width - AXIS_WIDTH;
    let points = &points[points.len().saturating_sub(room)..];
    let Some(axis) = Axis::spanning(points) else {
        return;
    };
    let step = (room / points.len()).min(WIDEST_STEP);

    for row in (0..HEIGHT).rev() {
        let mut line = axis.label(row);
        for point in points {
            line += &draw_point(point, &axis, row, step);
        }
        lines.push(line.trim_end().to_owned());
    }
}

/// The `step` characters that a point takes up in one row.
fn draw_point(point: &Point, axis: &Axis, row: usize, step: usize) -> String {
    let is_in_row = |value: Option<f64>| value.is_some_and(|value| axis.row_of(value) == row);

    let ground = if is_in_row(point.line) {
        painted("─", paint::style(Tone::Caution))
    } else {
        " ".to_owned()
    };
    if !is_in_row(point.value) {
        return ground.repeat(step);
    }

    let marker = if point.is_marked {
        painted("◆", paint::style(Tone::Good))
    } else {
        "●".to_owned()
    };
    marker + &ground.repeat(step - 1)
}

/// The vertical axis. Row 0 is at the bottom.
struct Axis {
    low: f64,
    span: f64,
}

impl Axis {
    /// `None` if there is nothing to draw.
    fn spanning(points: &[Point]) -> Option<Self> {
        let values = points.iter().flat_map(|point| [point.value, point.line]);
        let low = values.clone().flatten().reduce(f64::min)?;
        let high = values.flatten().reduce(f64::max)?;
        Some(Self {
            low,
            span: (high - low).max(f64::EPSILON),
        })
    }

    fn row_of(&self, value: f64) -> usize {
        ((value - self.low) / self.span * (HEIGHT - 1) as f64).round() as usize
    }

    fn label(&self, row: usize) -> String {
        let mut figure = String::new();
        if row.is_multiple_of(ROWS_PER_FIGURE) {
            let value = self.low + self.span * row as f64 / (HEIGHT - 1) as f64;
            figure = format!("{value:.2}");
        }
        painted(&format!("{figure:>6.6} │"), paint::style(Tone::Quiet))
    }
}
