//! The subnet's health as Prometheus reads it: as text, in a file, or from a listener.
//!
//! A figure whose input is missing is left out. It is never 0, and never its last value.

mod chain;
pub mod exporter;
mod gauges;
pub mod listener;
mod statement;
mod subnet;
pub mod textfile;
