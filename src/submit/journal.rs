//! The record of fees paid, which is what keeps one from being paid twice. `docs/formats.md` describes it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::{Position, Signed};
use crate::error::{Absent, Error, OrNone, Result};
use crate::files::{self, Existing, MIB};
use crate::rules::queue::RECEIPT_SECONDS;
use crate::time;

const VERSION: u32 = 1;
const FOLDER: &str = "receipts";
/// The platform looks at a receipt some minutes after the upload, and one that has expired by then ends the pack.
pub const EXPIRY_MARGIN_SECONDS: f64 = 600.0;

/// Every member is required, and no other allowed: a journal that has lost one must not pass for a shorter history.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    genesis: String,
    netuid: u16,
    hotkey: String,
    payments: Vec<Payment>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    pub signed_at: Timestamp,
    /// In billionths of an alpha, as is `burned`.
    pub amount: u64,
    pub extrinsic: Signed,
    pub state: State,
    /// The packs that were uploaded with its receipt, each noted before it was sent.
    pub packs: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// It may or may not have been sent, or have landed.
    Signed,
    /// It burned nothing, and never will.
    Void,
    Paid {
        position: Position,
        burned: u64,
        /// Known to be spent, or given up by the user. An open receipt is spent too if one of its packs was queued.
        is_closed: bool,
    },
}

impl Payment {
    /// Counted from the signature, which is a little before the block.
    pub fn expires_at(&self) -> Timestamp {
        time::shift(self.signed_at, RECEIPT_SECONDS - EXPIRY_MARGIN_SECONDS)
    }

    /// Where it landed and what it burned, if that may still back a pack.
    pub fn live_receipt(&self, now: Timestamp) -> Option<(Position, Alpha)> {
        match self.state {
            State::Paid {
                position,
                burned,
                is_closed: false,
            } if now < self.expires_at() => Some((position, Alpha(burned))),
            _ => None,
        }
    }

    pub fn close(&mut self) {
        if let State::Paid { is_closed, .. } = &mut self.state {
            *is_closed = true;
        }
    }
}

pub struct Journal {
    pub path: PathBuf,
    stored: Stored,
}

impl Journal {
    /// An empty one if there is none yet.
    pub fn open(data_folder: &Path, genesis: &str, netuid: u16, hotkey: Address) -> Result<Self> {
        let chain = genesis.trim_start_matches("0x");
        let path = data_folder
            .join(FOLDER)
            .join(format!("{hotkey}-{netuid}-{chain:.16}.json"));
        let empty = Stored {
            version: VERSION,
            genesis: genesis.to_owned(),
            netuid,
            hotkey: hotkey.to_string(),
            payments: Vec::new(),
        };
        match Self::read(&path).or_none(Absent::LocalFile)? {
            Some(Self { stored, .. })
                if (&stored.genesis, stored.netuid, &stored.hotkey)
                    != (&empty.genesis, netuid, &empty.hotkey) =>
            {
                Err(damaged(
                    &path,
                    "it belongs to another chain, subnet or hotkey",
                ))
            }
            found => Ok(found.unwrap_or(Self {
                path,
                stored: empty,
            })),
        }
    }

    /// The journals of `hotkey` on every chain and subnet.
    pub fn all_of(data_folder: &Path, hotkey: &str) -> Vec<Result<Self>> {
        let paths = fs::read_dir(data_folder.join(FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        let is_own =
            |name: &str| name.starts_with(&format!("{hotkey}-")) && name.ends_with(".json");
        paths
            .filter(|entry| is_own(&entry.file_name().to_string_lossy()))
            .map(|entry| Self::read(&entry.path()))
            .collect()
    }

    fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, 16 * MIB)?;
        let text = crate::text::decode(&bytes).map_err(|fault| damaged(path, fault))?;
        let version = serde_json::from_str::<serde_json::Value>(&text)
            .ok()
            .and_then(|value| value["version"].as_u64());
        if let Some(version) = version.filter(|version| *version != u64::from(VERSION)) {
            return Err(
                Error::refused(format!("{} has format version {version}", path.display())).hint(
                    format!("this release reads version {VERSION}; upgrade trajrl"),
                ),
            );
        }
        Ok(Self {
            path: path.to_owned(),
            stored: serde_json::from_str(&text).map_err(|error| damaged(path, error))?,
        })
    }

    pub fn netuid(&self) -> u16 {
        self.stored.netuid
    }

    pub fn payments(&self) -> &[Payment] {
        &self.stored.payments
    }

    /// Changes last only as long as this value unless it is saved.
    pub fn payments_mut(&mut self) -> &mut Vec<Payment> {
        &mut self.stored.payments
    }

    /// Returns only once the journal would survive a power cut.
    pub fn save(&self) -> Result<()> {
        let folder = files::folder_of(&self.path);
        fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, error))?;
        files::write(
            &self.path,
            &files::pretty_json(&self.stored)?,
            Existing::Replace,
        )?;
        // The new name, and the folders if they are new too, are on disk only when their parents are.
        #[cfg(unix)]
        for folder in folder.ancestors().take(3) {
            File::open(folder)
                .and_then(|folder| folder.sync_all())
                .map_err(|error| Error::io("flush", folder, error))?;
        }
        Ok(())
    }
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::refused(format!("the journal of fees at {} is damaged, so no fee will be paid", path.display())).cause(cause).hint(
        "look in a block explorer for a recycle_alpha by your coldkey in the last 24 hours; if there is an unspent one, \
         give it as --receipt BLOCK-INDEX; otherwise move the journal away and run again",
    )
}

/// Keeps any other run from submitting for this hotkey. The system frees it when the process ends, however it ends.
pub struct Lock {
    _held: File,
}

impl Lock {
    pub fn take(data_folder: &Path, hotkey: Address) -> Result<Self> {
        let folder = data_folder.join(FOLDER);
        let path = folder.join(format!("{hotkey}.lock"));
        let file = fs::create_dir_all(&folder)
            .and_then(|()| File::options().create(true).append(true).open(&path));
        let file = file.map_err(|error| {
            Error::io("write", &path, error).context("no fee is paid without a journal")
        })?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _held: file }),
            Err(TryLockError::Error(error)) => Err(Error::io("lock", &path, error)),
            Err(TryLockError::WouldBlock) => Err(Error::refused(format!(
                "another run is submitting for {hotkey}"
            ))
            .hint("wait for it to finish; `trajrl subnet position` then shows the result")),
        }
    }
}
