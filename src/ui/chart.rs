//! What a chart is drawn from.

/// One step of a chart of values against a moving line.
pub struct Point {
    pub value: Option<f64>,
    pub line: Option<f64>,
    /// Whether the value stands out from the others.
    pub is_marked: bool,
}
