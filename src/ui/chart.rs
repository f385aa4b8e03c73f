//! A small chart of values against a moving line.

use super::Page;
use super::cell::{self, Cell};

const HEIGHT: usize = 9;
const AXIS_WIDTH: usize = 8;

pub struct Point {
    pub value: Option<f64>,
    pub line: Option<f64>,
    pub is_marked: bool,
}

/// Draws as many of the last `points` as fit.
pub fn draw(page: &mut Page, points: &[Point]) {
    let room = page.width - AXIS_WIDTH;
    let points = &points[points.len().saturating_sub(room)..];
    let step = (room / points.len().max(1)).min(3);
    let values = || {
        points
            .iter()
            .flat_map(|point| [point.value, point.line])
            .flatten()
    };
    let Some((low, high)) = values().reduce(f64::min).zip(values().reduce(f64::max)) else {
        return;
    };
    let span = (high - low).max(f64::EPSILON);
    let level = |value: Option<f64>| {
        value.map(|value| ((value - low) / span * (HEIGHT - 1) as f64).round() as usize)
    };
    for row in (0..HEIGHT).rev() {
        let figure =
            (row % 4 == 0).then(|| format!("{:.2}", low + span * row as f64 / (HEIGHT - 1) as f64));
        let mut cells = vec![cell::styled(
            format!("{:>6.6} │", figure.unwrap_or_default()),
            cell::DIM,
        )];
        for point in points {
            let ground = cell::styled(
                if level(point.line) == Some(row) {
                    "─"
                } else {
                    " "
                },
                cell::CAUTION,
            );
            cells.push(match (level(point.value) == Some(row), point.is_marked) {
                (true, true) => cell::styled("◆", cell::GOOD),
                (true, false) => Cell::from("●"),
                (false, _) => ground.clone(),
            });
            cells.extend(std::iter::repeat_n(ground, step - 1));
        }
        page.push(
            cells
                .iter()
                .map(|cell| {
                    if cell.text == " " {
                        cell.text.clone()
                    } else {
                        cell.paint(&cell.text)
                    }
                })
                .collect::<String>()
                .trim_end()
                .to_owned(),
        );
    }
}
