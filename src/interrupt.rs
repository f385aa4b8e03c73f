//! Ctrl-C ends the program at once, except where something has to be put back first.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::error::{Error, Kind, Result};

struct SignalFlags {
    end_at_once: Arc<AtomicBool>,
    received: Arc<AtomicBool>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags {
        end_at_once: Arc::new(true.into()),
        received: Arc::default(),
    };

    for signal in [SIGINT, SIGTERM] {
        // Should a handler not install, the signal keeps its usual effect.
        let _ = flag::register_conditional_default(signal, flags.end_at_once.clone())
            .and_then(|_| flag::register(signal, flags.received.clone()));
    }
    flags
});

/// While this lives, a signal only makes [`Deferred::check`] fail, so that destructors get to run.
pub struct Deferred {
    /// What to go back to, since one of these can live inside another.
    ended_at_once_before: bool,
}

pub fn defer() -> Deferred {
    Deferred {
        ended_at_once_before: FLAGS.end_at_once.swap(false, SeqCst),
    }
}

pub fn interrupted() -> Error {
    Error::new(Kind::Interrupted, "interrupted")
}

impl Deferred {
    pub fn check(&self) -> Result<()> {
        if FLAGS.received.load(SeqCst) {
            return Err(interrupted());
        }
        Ok(())
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        FLAGS.end_at_once.store(self.ended_at_once_before, SeqCst);
    }
}
