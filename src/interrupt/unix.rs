//! What a Unix tells of signals and of stdout's other end.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

pub const HANG_UP: c_int = SIGHUP;

/// All that stop a program, but for those that it was started ignoring.
pub fn signals_to_heed() -> Vec<c_int> {
    let mut signals = vec![SIGINT, SIGTERM, SIGHUP];

    if let Some(ignored) = ignored_signals() {
        signals.retain(|signal| ignored & (1 << (signal - 1)) == 0);
    } else if !io::stderr().is_terminal() {
        // `nohup` always takes stderr off the terminal, so this may be its doing.
        signals.retain(|signal| *signal != SIGHUP);
    }
    signals
}

/// A bit for each. Asking `sigaction` takes unsafe code, so this is known only on Linux.
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// A file or /dev/null never loses its reader.
pub fn has_lost_reader() -> bool {
    let stdout = io::stdout();
    let gone = PollFlags::POLLHUP | PollFlags::POLLERR;

    let mut watched = [PollFd::new(stdout.as_fd(), gone)];
    let is_ready = poll(&mut watched, PollTimeout::ZERO) == Ok(1);
    is_ready
        && watched[0]
            .revents()
            .is_some_and(|seen| seen.intersects(gone))
}
