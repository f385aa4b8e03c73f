//! Windows ends a program whose console closes, and tells of a closed pipe only on a write.

use std::ffi::c_int;

use signal_hook::consts::{SIGINT, SIGTERM};

pub const HANG_UP: c_int = SIGTERM;

pub fn signals_to_heed() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}

pub fn has_lost_reader() -> bool {
    false
}
