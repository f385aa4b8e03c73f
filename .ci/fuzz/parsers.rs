//! One binary for every target in `src/fuzz`, so that the library is instrumented and linked once.

#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("TRAJRL_FUZZ_TARGET").unwrap_or_default();
    trajrl::fuzz_target(&name).expect("TRAJRL_FUZZ_TARGET should name a folder in tests/data/fuzz")
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));
