//! The digest first seen for each tempo. A provider that signs two statements for one tempo can be
//! caught in no other way, nor can one that goes back to an older tempo. `docs/formats.md`
//! describes the file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files::{MIB, StoredFormat};
use crate::gaps::{Gaps, WarningKind};
use crate::statement::envelope::{Envelope, SignatureState};

const FORMAT: StoredFormat = StoredFormat {
    name: "the record of digests",
    version: 1,
    version_key: "version",
    // A century of tempos.
    max_bytes: 64 * MIB,
    is_private: false,
    remedy: "move it away to start afresh",
};

pub struct SeenDigests {
    /// `None` where nothing is to be remembered, as in a replay.
    path: Option<PathBuf>,
    provider: String,
    netuid: u16,
    unsaved: Vec<Sighting>,
}

/// A statement that was served in a sound envelope.
struct Sighting {
    tempo: u64,
    digest: String,
    is_pinned: bool,
}

#[derive(Serialize, Deserialize)]
struct DigestFile {
    version: u32,
    provider: String,
    netuid: u16,
    digests: BTreeMap<u64, String>,
    /// The tempos that were seen only with no signer pinned.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unpinned: BTreeSet<u64>,
}

impl SeenDigests {
    pub fn new(data_folder: Option<&Path>, provider: String, netuid: u16) -> Self {
        let site = hex::encode(&Sha256::digest(&provider)[..8]);
        let name = format!("{site}-{netuid}.json");
        Self {
            path: data_folder.map(|folder| folder.join("statement-digests").join(name)),
            provider,
            netuid,
            unsaved: Vec::new(),
        }
    }

    pub fn note(&mut self, envelope: &Envelope) {
        self.unsaved.extend(sighting(envelope));
    }

    pub fn compare(&self, envelope: &Envelope, gaps: &mut Gaps) {
        let Some(path) = &self.path else { return };
        let Some(seen) = sighting(envelope) else {
            return;
        };

        match self.read(path) {
            Ok(file) => file.warn_if_changed(&seen, gaps),
            Err(error) => warn_of_failure(&error, gaps),
        }
    }

    /// The newest tempo that an earlier run saw. A forgery may claim any number, so once a signer
    /// is pinned, what was seen without one does not count.
    pub fn newest_tempo(&self, is_pinned: bool) -> Option<u64> {
        // `save` warns of a file that cannot be read.
        let file = self.read(self.path.as_ref()?).ok()?;
        let counts = |tempo: &u64| !is_pinned || !file.unpinned.contains(tempo);
        file.digests.keys().copied().rfind(counts)
    }

    pub fn save(&mut self, gaps: &mut Gaps) {
        let sightings = std::mem::take(&mut self.unsaved);
        if let Some(path) = &self.path
            && let Err(error) = self.add_to_file(path, sightings, gaps)
        {
            warn_of_failure(&error, gaps);
        }
    }

    fn add_to_file(&self, path: &Path, sightings: Vec<Sighting>, gaps: &mut Gaps) -> Result<()> {
        let mut file = self.read(path)?;
        let mut has_news = false;
        for seen in sightings {
            file.warn_if_changed(&seen, gaps);
            has_news |= file.add(seen);
        }
        if has_news {
            FORMAT.write(path, &file)?;
        }
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<DigestFile> {
        Ok(FORMAT.read(path)?.unwrap_or_else(|| DigestFile {
            version: FORMAT.version,
            provider: self.provider.clone(),
            netuid: self.netuid,
            digests: BTreeMap::new(),
            unpinned: BTreeSet::new(),
        }))
    }
}

impl DigestFile {
    /// Returns whether the file has changed.
    fn add(&mut self, seen: Sighting) -> bool {
        if self.digests.contains_key(&seen.tempo) {
            return seen.is_pinned && self.unpinned.remove(&seen.tempo);
        }

        if !seen.is_pinned {
            self.unpinned.insert(seen.tempo);
        }
        self.digests.insert(seen.tempo, seen.digest);
        true
    }

    fn warn_if_changed(&self, seen: &Sighting, gaps: &mut Gaps) {
        let Sighting { tempo, digest, .. } = seen;
        if let Some(first) = self.digests.get(tempo).filter(|first| *first != digest) {
            let message = format!(
                "tempo {tempo} has two statements: its digest is {digest}, but was {first} when \
                 first seen"
            );
            gaps.add_warning(WarningKind::DigestChanged, message);
        }
    }
}

/// The digest on an envelope that fails proves nothing.
fn sighting(envelope: &Envelope) -> Option<Sighting> {
    envelope.content.as_ref().ok()?;
    Some(Sighting {
        tempo: envelope.tempo?,
        digest: envelope.digest.clone()?,
        is_pinned: envelope.signature == SignatureState::Verified,
    })
}

fn warn_of_failure(error: &Error, gaps: &mut Gaps) {
    let remedy = error.next_step();
    let message = format!("a statement that is replaced may go unnoticed: {error}; {remedy}");
    gaps.add_warning(WarningKind::DigestsNotKept, message);
}
