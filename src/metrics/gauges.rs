//! A set of gauges, and its text.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, prometheus_text};
use prometheus_client::metrics::MetricType;
use prometheus_client::registry::Registry;

use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Labels(Vec<(&'static str, String)>);

impl Labels {
    pub fn with(&self, name: &'static str, value: impl ToString) -> Self {
        self.with_optional(name, Some(value))
    }

    /// The encoder escapes what would end a label, but not what a terminal would obey.
    pub fn with_optional(&self, name: &'static str, value: Option<impl ToString>) -> Self {
        let mut labels = self.clone();
        if let Some(value) = value {
            labels.0.push((name, text::harmless(&value.to_string())));
        }
        labels
    }
}

/// In the order of their names and labels, so that two readings can be compared by eye.
#[derive(Debug, Default)]
pub struct Gauges(BTreeMap<&'static str, Gauge>);

#[derive(Debug)]
pub struct Gauge {
    help: &'static str,
    samples: BTreeMap<Labels, f64>,
}

impl Gauges {
    pub fn named(&mut self, name: &'static str, help: &'static str) -> &mut Gauge {
        let samples = BTreeMap::new();
        self.0.entry(name).or_insert(Gauge { help, samples })
    }

    pub fn into_text(self) -> String {
        let mut registry = Registry::default();
        registry.register_collector(Box::new(self));

        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_text::encode(&mut text, &registry);
        text
    }
}

impl Gauge {
    pub fn set(&mut self, value: impl Figure) {
        self.set_for(&Labels::default(), value);
    }

    pub fn set_for(&mut self, labels: &Labels, value: impl Figure) {
        if let Some(value) = value.figure().filter(|value| value.is_finite()) {
            self.samples.insert(labels.clone(), value);
        }
    }

    pub fn increment(&mut self, labels: Labels) {
        *self.samples.entry(labels).or_default() += 1.0;
    }
}

impl Collector for Gauges {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        for (name, gauge) in &self.0 {
            if gauge.samples.is_empty() {
                continue;
            }
            let mut family =
                encoder.encode_descriptor(name, gauge.help, None, MetricType::Gauge)?;
            for (labels, value) in &gauge.samples {
                let mut sample = family.encode_family(&labels.0)?;
                // The encoder would write 1.0, where scripts look for `trajrl_up 1`.
                let whole = *value as i64;
                if whole as f64 == *value {
                    sample.encode_gauge(&whole)?;
                } else {
                    sample.encode_gauge(value)?;
                }
            }
        }
        Ok(())
    }
}

/// What can be a gauge's value. `None` leaves the sample out.
pub trait Figure {
    fn figure(self) -> Option<f64>;
}

macro_rules! numbers_are_figures {
    ($($number:ty),+) => {$(
        impl Figure for $number {
            fn figure(self) -> Option<f64> {
                Some(self as f64)
            }
        }
    )+};
}
numbers_are_figures!(f64, u16, u64, usize);

impl Figure for bool {
    fn figure(self) -> Option<f64> {
        Some(self.into())
    }
}

impl Figure for Timestamp {
    fn figure(self) -> Option<f64> {
        Some(self.as_second() as f64)
    }
}

impl<T: Figure> Figure for Option<T> {
    fn figure(self) -> Option<f64> {
        self?.figure()
    }
}
