//! The ways in which a statement fails.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Failure {
    /// The failed check, as the reference validator names it, such as `price_band:tdx.c3-4:move`.
    pub rail: String,
    /// What is wrong, in words.
    pub detail: String,
    /// The first few figures that do not follow from the statement's inputs.
    pub differences: Vec<Difference>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Difference {
    /// The hotkey or coldkey that the figure belongs to. Null for a figure of the whole statement.
    pub key: Option<String>,
    /// The figure's name, such as `gross_uusd` or `weight`. A name ending in `_uusd` is in
    /// millionths of a US dollar, and one in `_ppm` in parts per million.
    pub field: &'static str,
    /// The figure that the statement gives. Null if it is absent, or not a whole number.
    pub stated: Option<u64>,
    /// The figure that follows from the inputs. Null if there should be no such figure.
    pub derived: Option<u64>,
}

impl Failure {
    pub fn new(rail: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            rail: rail.into(),
            detail: detail.into(),
            differences: Vec::new(),
        }
    }
}

/// In order of name. Of several with one name, the first is kept.
#[derive(Default)]
pub(super) struct Failures(BTreeMap<String, Failure>);

impl Failures {
    pub fn add(&mut self, rail: impl Into<String>, detail: impl Into<String>) {
        self.push(Failure::new(rail, detail));
    }

    pub fn push(&mut self, failure: Failure) {
        self.0.entry(failure.rail.clone()).or_insert(failure);
    }

    pub fn into_list(self) -> Vec<Failure> {
        self.0.into_values().collect()
    }
}

/// Why nothing can be derived from a statement.
#[derive(Debug, PartialEq)]
pub enum Underivable {
    /// The statement's fault. `place` leads to the input, as in `accounts[2].opening_uusd`.
    BadInput { place: String, problem: String },
    /// Our limit: the reference has integers of any size, and may well pass it.
    Overflow,
}

impl Underivable {
    pub(super) fn input(place: impl Into<String>, problem: impl Into<String>) -> Self {
        Self::BadInput {
            place: place.into(),
            problem: problem.into(),
        }
    }

    pub(super) fn within(self, outer: &str) -> Self {
        match self {
            Self::BadInput { place, problem } => Self::input(format!("{outer}.{place}"), problem),
            Self::Overflow => Self::Overflow,
        }
    }
}
