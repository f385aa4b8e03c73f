//! The `trajrl` command. Its interface is the command line; this library exports only what `main`,
//! the tests and the benchmarks need.

#![cfg_attr(fuzzing, allow(dead_code, unused_imports))]

mod address;

mod analysis;
mod api;
mod archive;
mod cache;
mod chain;
mod commands;
mod danger;
#[cfg(test)]
mod dice;
mod error;
mod files;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod gaps;
mod history;
mod http;
mod ids;
mod interrupt;
mod lenient;
mod load;
mod local_runs;
mod metrics;
mod pace;
mod pack;
mod patience;
mod provider;
mod pyjson;
mod reports;
mod rules;
mod schema;
mod secrets;
mod settings;
mod skills;
mod soma;
mod statement;
mod stats;
mod submit;
mod subnet;
mod sync;
mod text;
mod time;
mod ui;
mod wallet;
mod watch;
mod yaml;

// The fuzzer runs no command, and builds much sooner without them.
#[cfg(not(fuzzing))]
pub use commands::{command, run};
#[cfg(fuzzing)]
pub use fuzz::target as fuzz_target;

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
