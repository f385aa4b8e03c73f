//! The `trajrl` command. Its interface is the command line; this library exports only what `main`,
//! the tests and the benchmarks need.

mod address;
mod alerts;
mod analysis;
mod api;
mod archive;
mod chain;
mod commands;
mod error;
mod files;
#[cfg(test)]
mod fuzz;
mod gaps;
mod history;
mod http;
mod ids;
mod interrupt;
mod lenient;
mod local_runs;
mod metrics;
mod pack;
mod provider;
mod pyjson;
mod reports;
mod rules;
mod settings;
mod skills;
mod soma;
mod statement;
mod stats;
mod submit;
mod sync;
mod text;
mod time;
mod ui;
mod wallet;
mod yaml;

pub use commands::{command, run};

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(11);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
