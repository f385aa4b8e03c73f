//! Being told to stop: by Ctrl-C, SIGTERM or SIGHUP, or by losing whoever reads the output.
//!
//! A signal ends the program at once, except while something has to be put back or said first. It
//! is then only noted, and the command is dropped at its next wait, so that destructors run. A
//! signal that was ignored when the program began stays ignored, which is how `nohup` works.

#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(not(unix))]
#[path = "windows.rs"]
mod system;

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use signal_hook::{flag, low_level};
use tokio::sync::Notify;

use crate::error::{Error, Kind, Result};

const LOOK_INTERVAL: Duration = Duration::from_millis(50);
/// How long a command gets to tidy up. It runs out if, say, a terminal has stopped reading.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub enum Stop {
    /// A terminal that closes counts as SIGHUP, whether or not one comes.
    Signal(c_int),
    /// Stdout is a pipe that nobody reads.
    ReaderGone,
}

#[derive(Default)]
struct Flags {
    end_at_once: Arc<AtomicBool>,
    /// 0 until one comes.
    signal: Arc<AtomicUsize>,
    /// What it means to lose stdout's other end, for a command that minds.
    if_reader_goes: OnceLock<Stop>,
    has_lost_reader: AtomicBool,
    deferrals: Mutex<usize>,
}

/// Most commands never touch this, and so pay nothing for it.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags::default();
    flags.end_at_once.store(true, SeqCst);

    // Should a handler not install, the signal keeps its usual effect.
    if std::thread::Builder::new().spawn(keep_watch).is_ok() {
        for signal in system::signals_to_heed() {
            let _ = flag::register_conditional_default(signal, flags.end_at_once.clone())
                .and_then(|_| flag::register_usize(signal, flags.signal.clone(), signal as usize));
        }
    }
    flags
});
static NOTICED: Notify = Notify::const_new();
static UNSETTLED: Mutex<Option<(Error, Deferred)>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn asked_stop() -> Option<Stop> {
    if let signal @ 1.. = FLAGS.signal.load(SeqCst) {
        return Some(Stop::Signal(signal as c_int));
    }
    let stop = FLAGS.if_reader_goes.get().copied();
    stop.filter(|_| FLAGS.has_lost_reader.load(SeqCst))
}

fn keep_watch() {
    let stop = loop {
        if let Some(stop) = asked_stop() {
            break stop;
        }
        if FLAGS.if_reader_goes.get().is_some() && system::has_lost_reader() {
            FLAGS.has_lost_reader.store(true, SeqCst);
            continue;
        }
        std::thread::sleep(LOOK_INTERVAL);
    };

    NOTICED.notify_one();
    std::thread::sleep(GRACE);
    if let Stop::Signal(signal) = stop {
        let _ = low_level::emulate_default_handler(signal);
    }
    std::process::exit(stop.error().kind.exit_code().into());
}

/// Waits for a stop that has not ended the program at once.
pub async fn noticed() -> Stop {
    loop {
        NOTICED.notified().await;
        if let Some(stop) = asked_stop() {
            return stop;
        }
    }
}

impl Stop {
    /// For when the command has been dropped. With nothing to report, the program dies of its
    /// signal here, as shells and service managers expect.
    pub fn obey(self) -> Error {
        if let Self::Signal(signal) = self {
            if let Some((unsettled, _deferred)) = &*lock(&UNSETTLED) {
                return unsettled.clone();
            }
            let _ = low_level::emulate_default_handler(signal);
        }
        self.error()
    }

    fn error(self) -> Error {
        match self {
            Self::Signal(_) => interrupted(),
            Self::ReaderGone => Error::new(Kind::StdoutClosed, "stdout is closed"),
        }
    }
}

pub fn interrupted() -> Error {
    Error::new(Kind::Interrupted, "interrupted")
}

/// Ends the command, quietly, once nobody can read its output. It is for one that waits or follows,
/// and so may not write again for hours. One that has an errand to finish must not call it.
pub fn end_with_reader() {
    let mut stop = Stop::ReaderGone;
    if io::stdout().is_terminal() {
        stop = Stop::Signal(system::HANG_UP);
    }
    let _ = FLAGS.if_reader_goes.set(stop);
}

/// The stop for a terminal that has closed. A write that was under way fails before [`noticed`]
/// can tell of it.
pub fn hang_up() -> Option<Stop> {
    let stop = FLAGS.if_reader_goes.get().copied();
    stop.filter(|stop| matches!(stop, Stop::Signal(_)) && system::has_lost_reader())
}

/// For just before something is sent that cannot be called back. From now on a signal ends the
/// program with this message and next step, as an outcome that is unknown.
pub fn leave_unsettled(message: &str, hint: &str) {
    let error = Error::new(Kind::OutcomeUnknown, message).hint(hint);
    *lock(&UNSETTLED) = Some((error, defer()));
}

/// While one of these lives, a signal does not end the program at once. Code that runs long without
/// awaiting calls [`Deferred::check`].
pub struct Deferred(());

pub fn defer() -> Deferred {
    let mut deferrals = lock(&FLAGS.deferrals);
    *deferrals += 1;
    FLAGS.end_at_once.store(false, SeqCst);
    Deferred(())
}

impl Deferred {
    pub fn check(&self) -> Result<()> {
        match asked_stop() {
            Some(stop) => Err(stop.error()),
            None => Ok(()),
        }
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        let mut deferrals = lock(&FLAGS.deferrals);
        *deferrals -= 1;
        FLAGS.end_at_once.store(*deferrals == 0, SeqCst);
    }
}
