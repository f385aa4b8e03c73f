//! The main reports, on subnets that are built by hand. `tests/cli` has how they are loaded and shown.

mod findings;
mod miners;
mod overviews;

use super::Report;
use crate::gaps::Subject;

fn lacks<T>(report: &Report<T>) -> Vec<Subject> {
    report
        .gaps
        .missing
        .iter()
        .map(|gap| gap.what.clone())
        .collect()
}
