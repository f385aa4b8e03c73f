//! A statement as the provider sent it.

use super::envelope::Envelope;
use crate::gaps::{Gaps, WarningKind};

pub struct ServedStatement {
    pub tempo: u64,
    pub envelope: Envelope,
    /// As it came.
    pub body: Vec<u8>,
    /// If it was served as the latest, a newer tempo that the provider had already served.
    pub newer_tempo_seen: Option<u64>,
}

impl ServedStatement {
    pub fn warn_if_older(&self, gaps: &mut Gaps) {
        if let Some(newer) = self.newer_tempo_seen {
            let message = format!(
                "the provider's latest statement, of tempo {}, is older than one already seen, of \
                 tempo {newer}; a validator that applied that one ignores it",
                self.tempo
            );
            gaps.add_warning(WarningKind::OlderStatement, message);
        }
    }
}
